//! Finds the enums, tables and functions of a file. Text that stops inside one of them, a
//! namespace or an `#ifdef` is refused, so a truncated file never reads as a shorter whole one.

use super::code::{Code, error, value_of, words};
use super::{Result, Table, Value, functions};
use crate::cursor::{find, lossy};
use crate::scan::{Form, Item};
use crate::{Document, Part, ReadError, lex};

/// What a file set declares.
#[derive(Default)]
pub(super) struct Declarations {
    pub tables: Vec<Table>,
    pub enums: Vec<Enum>,
    /// The name and the body of each `AltOrderSelect` function.
    pub selectors: Vec<(String, String)>,
    /// The name of the `GenRegisterInfo` struct, which opens with the target's.
    pub struct_name: Option<String>,
    /// The outermost namespace, which LLVM prints as `llvm`.
    pub outer_namespace: Option<String>,
    pub parts: Vec<Part>,
}

pub(super) struct Enum {
    /// The position of its table, which has a row of name and number for each enumerator.
    pub table: usize,
    /// The target's namespace, if that holds it.
    pub namespace: Option<String>,
}

fn cut_short(document: &Document, offset: usize, what: &str) -> ReadError {
    error(document, offset, format!("the file ends inside the {what} that opens here"))
}

impl Declarations {
    pub fn add(&mut self, table: Table) {
        self.tables.push(Table { position: self.tables.len(), ..table });
    }

    pub fn read(&mut self, document: &Document) -> Result<()> {
        let live = self.preprocess(document)?;
        let code = Code::new(&live);
        let items = code.items()?;
        let mut rest = &items[..];
        while let [item, others @ ..] = rest {
            rest = others;
            match (item.form, &words(item.head)[..]) {
                (Form::Statement, _) => self.constant(&code, item),
                (_, [.., "namespace"]) => {}
                (_, &[.., "namespace", name]) => {
                    self.outer_namespace.get_or_insert_with(|| name.into());
                }
                (_, head) => {
                    let (inside, after) =
                        rest.split_at(rest.partition_point(|it| it.start < item.body.end));
                    rest = after;
                    if let Some(open) = [item].into_iter().chain(inside).find(|it| !it.closed) {
                        return Err(cut_short(document, open.body.start, "brace"));
                    }
                    self.braced(&code, item, head, inside);
                }
            }
        }
        let open = items.iter().rfind(|item| item.form == Form::Block && !item.closed);
        open.map_or(Ok(()), |item| Err(cut_short(document, item.body.start, "namespace")))
    }

    /// Notes the parts, and gives the document without what `#if 0` hides.
    fn preprocess<'a>(&mut self, document: &Document<'a>) -> Result<Document<'a>> {
        let (mut live, text) = (document.clone(), document.text());
        // Where each open `#if` starts, and which of them is the outermost `#if 0`.
        let (mut open, mut hiding, mut hidden) = (Vec::new(), None, Vec::new());
        let mut at = 0;
        while at < text.len() {
            let sign = lex::find_outside(text, at, b"#", drop);
            at = lex::line_end(text, sign, drop);
            match words(&text[document.outline.line_start(text, sign)..at])[..] {
                ["#", "if" | "ifdef" | "ifndef", condition, ..] => {
                    open.push(sign);
                    hiding = hiding.or((condition == "0").then_some(sign));
                    self.parts.extend(part_of_macro(condition));
                }
                ["#", end @ ("else" | "endif"), ..] => {
                    let start = hiding.take_if(|start| open.last() == Some(start));
                    hidden.extend(start.map(|start| start..sign));
                    open.pop_if(|_| end == "endif");
                }
                _ => {}
            }
        }
        live.blank(hidden);
        open.first().map_or(Ok(live), |&start| Err(cut_short(document, start, "#if")))
    }

    fn braced(&mut self, code: &Code, item: &Item, head: &[&str], inside: &[Item]) {
        let owner = head.iter().find(|word| word.ends_with("GenRegisterInfo"));
        self.struct_name = self.struct_name.take().or(owner.map(|&word| word.into()));
        if item.form == Form::Initialiser {
            self.add(code.initialiser(item));
        } else if let Some(keyword) = head.iter().rposition(|&word| word == "enum") {
            let name = head.get(keyword + 1).filter(|name| lex::is_word(name.as_bytes()[0]));
            let namespace = Some(lossy(item.namespace)).filter(|name| !name.is_empty());
            self.enums.push(Enum { table: self.tables.len(), namespace });
            let mut next = 0;
            let cells = code.cells(item.body.clone(), |text| enumerator(&words(text), &mut next));
            self.add(Table { cells, ..code.table(name.unwrap_or(&"enum"), item.body.start) });
        } else if item.form == Form::Selector {
            let body = lossy(&code.document.text()[item.body.clone()]);
            self.selectors.push((lossy(item.name), body.replace("\r\n", "\n")));
        } else if item.form == Form::Function {
            functions::read(code, item, inside).into_iter().for_each(|table| self.add(table));
        }
    }

    /// Keeps a constant, such as the size of a table, as a table of one entry.
    fn constant(&mut self, code: &Code, item: &Item) {
        if let Some(equals) = find(item.head, "=").filter(|_| item.name.ends_with(b"Size")) {
            self.add(code.array(&lossy(item.name), item.start + equals + 1..item.body.end));
        }
    }
}

fn part_of_macro(name: &str) -> Option<Part> {
    match name.strip_prefix("GET_REGINFO_")? {
        "ENUM" => Some(Part::Enums),
        "MC_DESC" => Some(Part::McDesc),
        "HEADER" => Some(Part::Header),
        "TARGET_DESC" => Some(Part::TargetDesc),
        _ => None,
    }
}

/// A row of name and number. `next` is the number of an enumerator that states none.
fn enumerator(words: &[&str], next: &mut i64) -> Value {
    let (&name, rest) = words.split_first().unwrap_or((&"", &[]));
    let number = match rest {
        [] => Value::Number(*next),
        ["=", value @ ..] => value_of(value),
        _ => Value::Name(rest.concat()),
    };
    *next = number.number().unwrap_or(*next) + 1;
    Value::Row(vec![Value::Text(name.into()), number])
}
