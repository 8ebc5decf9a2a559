//! Finds the enums, tables and functions of a file. Text that stops inside one of them, a
//! namespace or an `#ifdef` is refused, so a truncated file never reads as a shorter whole one.

use super::tokens::{self, Token, closing, is_word};
use super::{Cell, Result, Table, Value, functions};
use crate::Part;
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

    pub fn read(&mut self, file: &str, text: &str) -> Result<()> {
        let file = Arc::from(file);
        let blank = |line| Table { file: Arc::clone(&file), line, ..Table::default() };
        let cut_short = |line, what: &str| {
            blank(line).unreadable(0, format!("the file ends inside the {what} that opens here"))
        };
        let tokens = self.preprocess(tokens::split(text)).map_err(|at| cut_short(at, "#if"))?;
        let mut namespaces: Vec<(&str, usize)> = Vec::new();
        let (mut start, mut at) = (0, 0);
        while let Some(&Token { text: word, line, .. }) = tokens.get(at) {
            let head = &tokens[start..at];
            match (word, head) {
                ("{", [.., keyword]) if keyword.text == "namespace" => namespaces.push(("", line)),
                ("{", [.., keyword, name]) if keyword.text == "namespace" => {
                    self.outer_namespace.get_or_insert_with(|| name.text.into());
                    namespaces.push((name.text, line));
                }
                ("{", _) => {
                    let length = closing(&tokens[at..]).ok_or_else(|| cut_short(line, "brace"))?;
                    let namespace = namespaces.iter().skip(1).rfind(|(name, _)| !name.is_empty());
                    let braces = &tokens[at..=at + length];
                    self.braced(head, braces, namespace.map(|&(name, _)| name), text, blank(line));
                    at += length;
                }
                ("}", _) => drop(namespaces.pop()),
                (";", _) => self.statement(head, blank(line)),
                _ if word.starts_with('#') => {}
                _ => {
                    at += 1;
                    continue;
                }
            }
            at += 1;
            start = at;
        }
        namespaces.last().map_or(Ok(()), |&(_, line)| Err(cut_short(line, "namespace")))
    }

    /// Notes the parts and drops what `#if 0` hides. Fails with the line of an unclosed `#if`.
    fn preprocess<'a>(
        &mut self,
        mut tokens: Vec<Token<'a>>,
    ) -> std::result::Result<Vec<Token<'a>>, usize> {
        let mut open: Vec<usize> = Vec::new();
        let mut hidden_from = None;
        tokens.retain(|token| {
            let Some(directive) = token.text.strip_prefix('#') else {
                return hidden_from.is_none();
            };
            let mut words = directive.split_whitespace();
            match (words.next(), words.next()) {
                (Some("if" | "ifdef" | "ifndef"), condition) => {
                    open.push(token.line);
                    hidden_from = hidden_from.or((condition == Some("0")).then_some(open.len()));
                    self.parts.extend(condition.and_then(part_of_macro));
                }
                (Some(end @ ("else" | "endif")), _) => {
                    hidden_from = hidden_from.filter(|&depth| depth != open.len());
                    open.pop_if(|_| end == "endif");
                }
                _ => {}
            }
            true
        });
        open.first().map_or(Ok(tokens), |&line| Err(line))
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
    let comments = text[open.start..close.start].lines().filter_map(|line| line.split_once("//"));
    let labels = text[open.start..close.start].split("/*").skip(1);
    Table {
        labels: labels.filter_map(|it| it.split_once("*/")?.0.trim().parse().ok()).collect(),
        name: name.into(),
        line: open.line,
        cells: tokens::cells(&braces[1..braces.len() - 1], open.line),
        comments: comments.map(|(_, comment)| comment.trim().into()).collect(),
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
