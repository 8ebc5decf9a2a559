//! Finds the enums, tables and functions of a file. Text that stops inside one of them, a
//! namespace or an `#ifdef` is refused, so a truncated file never reads as a shorter whole one.

use super::tokens::{self, Token, is_word};
use super::{Cell, Result, Table, Value, functions};
use crate::cursor::{lossy, number};
use crate::lex::{self, Kind};
use crate::scan::{Form, scan};
use crate::{Document, Part};
use std::ops::Range;
use std::sync::Arc;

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

impl Declarations {
    pub fn add(&mut self, table: Table) {
        self.tables.push(Table { position: self.tables.len(), ..table });
    }

    pub fn read(&mut self, document: &Document) -> Result<()> {
        let file = Arc::from(document.name());
        let blank = |line| Table { file: Arc::clone(&file), line, ..Table::default() };
        let cut_short = |line, what: &str| {
            blank(line).unreadable(0, format!("the file ends inside the {what} that opens here"))
        };
        let whole = lossy(document.text());
        let (mut text, all) = (whole.clone(), tokens::split(&whole));
        let hidden = self.preprocess(&all).map_err(|line| cut_short(line, "#if"))?;
        for range in &hidden {
            let spaces = whole[range.clone()].bytes().map(|b| if b == b'\n' { '\n' } else { ' ' });
            text.replace_range(range.clone(), &String::from_iter(spaces));
        }
        let tokens = if hidden.is_empty() { all } else { tokens::split(&text) };
        let position = |offset| tokens.partition_point(|token| token.start < offset);
        let line = |offset| tokens.get(position(offset)).map_or(1, |token| token.line);
        let outline = crate::outline::Outline::new(text.as_bytes(), 0);
        let items = scan(text.as_bytes(), &outline, 0..text.len()).map_err(|overflow| {
            let message = format!("past the limit of {}", overflow.limit);
            blank(line(overflow.offset)).unreadable(0, message)
        })?;
        let (mut namespaces, mut done) = (Vec::<(&str, Range<usize>)>::new(), 0);
        for item in &items {
            if item.start < done {
                continue;
            }
            namespaces.retain(|(_, body)| body.contains(&item.start));
            let head = &tokens[position(item.start)..position(item.start + item.head.len())];
            // What stands before a directive is a page's title.
            let head = head.rsplit(|token| token.text.starts_with('#')).next().unwrap_or(head);
            let (open, close) = (position(item.body.start - 1), position(item.body.end));
            match (item.form, head) {
                (Form::Statement, _) => self.statement(head, blank(line(item.body.end))),
                (_, [.., keyword]) if keyword.text == "namespace" => {
                    namespaces.push(("", item.body.clone()));
                }
                (_, [.., keyword, name]) if keyword.text == "namespace" => {
                    self.outer_namespace.get_or_insert_with(|| name.text.into());
                    namespaces.push((name.text, item.body.clone()));
                }
                _ => {
                    let line = line(item.body.start - 1);
                    let braces = tokens.get(open..=close).filter(|_| item.closed && open < close);
                    let braces =
                        braces.filter(|all| [all[0].text, tokens[close].text] == ["{", "}"]);
                    let braces = braces.ok_or_else(|| cut_short(line, "brace"))?;
                    let namespace = namespaces.iter().skip(1).rfind(|(name, _)| !name.is_empty());
                    self.braced(head, braces, namespace.map(|it| it.0), &text, blank(line));
                    done = item.body.end;
                }
            }
        }
        let open = items.iter().rfind(|item| item.form == Form::Block && !item.closed);
        open.map_or(Ok(()), |item| Err(cut_short(line(item.body.start - 1), "namespace")))
    }

    /// Notes the parts and finds what `#if 0` hides. Fails with the line of an unclosed `#if`.
    fn preprocess(&mut self, tokens: &[Token]) -> std::result::Result<Vec<Range<usize>>, usize> {
        let (mut open, mut hidden) = (Vec::<(usize, Option<usize>)>::new(), Vec::new());
        for token in tokens {
            let Some(directive) = token.text.strip_prefix('#') else { continue };
            let mut words = directive.split_whitespace();
            match (words.next(), words.next()) {
                (Some("if" | "ifdef" | "ifndef"), condition) => {
                    open.push((token.line, (condition == Some("0")).then_some(token.start)));
                    self.parts.extend(condition.and_then(part_of_macro));
                }
                (Some(end @ ("else" | "endif")), _) => {
                    if let Some(start) = open.last_mut().and_then(|(_, start)| start.take()) {
                        while hidden
                            .pop_if(|inner: &mut Range<usize>| inner.start > start)
                            .is_some()
                        {}
                        hidden.push(start..token.start);
                    }
                    open.pop_if(|_| end == "endif");
                }
                _ => {}
            }
        }
        open.first().map_or(Ok(hidden), |&(line, _)| Err(line))
    }

    fn braced(
        &mut self,
        head: &[Token],
        braces: &[Token],
        namespace: Option<&str>,
        text: &str,
        blank: Table,
    ) {
        let body = &braces[1..braces.len() - 1];
        let inside = &text[braces[0].start + 1..braces[braces.len() - 1].start];
        let owner = head.iter().find(|token| token.text.ends_with("GenRegisterInfo"));
        self.struct_name = self.struct_name.take().or(owner.map(|token| token.text.into()));
        if let Some(name) = initialised_name(head) {
            self.add(array(name, braces, text, blank));
        } else if let Some(keyword) = head.iter().rposition(|token| token.text == "enum") {
            let name = head.get(keyword + 1).map(|token| token.text).filter(|name| is_word(name));
            self.enums
                .push(Enum { table: self.tables.len(), namespace: namespace.map(Into::into) });
            self.add(Table {
                name: name.unwrap_or("enum").into(),
                cells: enumerators(body),
                ..blank
            });
        } else if let Some(function) = function_name(head) {
            if function.ends_with("AltOrderSelect") {
                self.selectors.push((function, inside.replace("\r\n", "\n")));
            } else {
                functions::read(self, head, body, text, Table { function, ..blank });
            }
        }
    }

    /// Keeps a constant, such as the size of a table, as a table of one entry.
    fn statement(&mut self, head: &[Token], blank: Table) {
        if let Some(equals) = head.iter().position(|token| token.text == "=")
            && let Some(name) = initialised_name(&head[..=equals])
            && name.ends_with("Size")
        {
            let cells = tokens::cells(&head[equals + 1..], blank.line);
            self.add(Table { name: name.into(), cells, ..blank });
        }
    }
}

fn function_name(head: &[Token]) -> Option<String> {
    match &head[..head.iter().position(|token| token.text == "(")?] {
        // LLVM 3.0 has a method of each class, which is named here as the function that replaced it.
        [.., class, _, method] if method.text == "getRawAllocationOrder" => {
            Some(format!("{}GetRawAllocationOrder", class.text.strip_suffix("Class")?))
        }
        name => name.last().map(|name| name.text.into()),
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

/// The name in `... name[..][..] =`.
pub(super) fn initialised_name<'a>(head: &[Token<'a>]) -> Option<&'a str> {
    let (_, mut rest) = head.split_last().filter(|(last, _)| last.text == "=")?;
    while rest.last()?.text == "]" {
        rest = &rest[..rest.iter().rposition(|token| token.text == "[")?];
    }
    Some(rest.last()?.text).filter(|name| is_word(name))
}

/// The table with this initialiser, which includes its braces.
pub(super) fn array(name: &str, braces: &[Token], text: &str, blank: Table) -> Table {
    let (open, close) = (braces[0], braces[braces.len() - 1]);
    let inside = lex::tokens(text.as_bytes(), open.start..close.start);
    let comments = inside.filter(|token| token.kind == Kind::Comment).map(|token| token.text);
    let label = |comment: &[u8]| {
        number(comment.strip_prefix(b"/*")?.strip_suffix(b"*/")?.trim_ascii())?.try_into().ok()
    };
    let remark = |comment: &[u8]| Some(lossy(comment.strip_prefix(b"//")?.trim_ascii()));
    Table {
        labels: comments.clone().filter_map(label).collect(),
        name: name.into(),
        line: open.line,
        cells: tokens::cells(&braces[1..braces.len() - 1], open.line),
        comments: comments.filter_map(remark).collect(),
        ..blank
    }
}

fn enumerators(body: &[Token]) -> Vec<Cell> {
    let mut next = 0;
    let enumerator = |item: &[Token]| {
        let (name, rest) = item.split_first()?;
        let number = match rest {
            [] => Value::Number(next),
            [equals, value @ ..] if equals.text == "=" => tokens::value(value),
            _ => Value::Name(String::from_iter(rest.iter().map(|token| token.text))),
        };
        next = number.number().unwrap_or(next) + 1;
        Some(Cell {
            value: Value::Row(vec![Value::Text(name.text.into()), number]),
            line: name.line,
        })
    };
    tokens::comma_separated(body).into_iter().filter_map(enumerator).collect()
}
