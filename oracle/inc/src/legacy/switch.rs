//! A function that maps registers to hardware numbers with one `switch`: a plain file, or a patch
//! that adds it, even with its lines run together.
//!
//! The order of the cases means nothing, so registers are numbered in the order of their names.

use super::tokens::{self, Token};
use super::{Cell, Layout, OldFile, Result, Role, Table, Value, enums};
use crate::{Damage, Document, EntityKind, Part, ReadError, Reading, Register, RegisterInfo};
use std::collections::BTreeMap;

/// The label of the cases that are not listed. It has a row like any other.
const DEFAULT: &str = "default";

pub(super) fn read(document: &Document) -> Result<Reading<'static>> {
    let text = String::from_utf8_lossy(document.text());
    let unreadable = |line, message: &str| error(document, line, message.into());
    let mut all = tokens::split(&text);
    // A patch marks each line that it adds.
    all.retain(|token| token.text != "+");
    let is_switch = |pair: &[Token]| pair[0].text == "switch" && pair[1].text == "(";
    let start = all.windows(2).position(is_switch).ok_or(unreadable(1, "there is no switch"))?;
    let line = all[start].line;
    let open = all[start..].iter().position(|token| token.text == "{").map(|open| start + open);
    let close = open.and_then(|open| Some(open + tokens::closing(&all[open..])?));
    let (open, close) =
        open.zip(close).ok_or(unreadable(line, "the file ends inside this switch"))?;
    if let Some([second, _]) = all[close..].windows(2).find(|pair| is_switch(pair)) {
        return Err(unreadable(second.line, "a second switch; give each one a file of its own"));
    }

    // `Class::function(`
    let signature = all[..start].windows(4).rfind(|it| it[1].text == "::" && it[3].text == "(");
    let (owner, function) = signature.map_or(("", "switch"), |it| (it[0].text, it[2].text));
    let (cells, namespace) = cases(document, &all[open + 1..close])?;
    let table = Table {
        name: function.into(),
        file: document.name().into(),
        line,
        cells,
        ..Table::default()
    };
    let (registers, damage) = registers(&table)?;
    let target = owner.strip_suffix("RegisterInfo").filter(|target| !target.is_empty());
    let info = RegisterInfo {
        target: target.unwrap_or(namespace).into(),
        namespace: namespace.into(),
        parts: vec![Part::Enums],
        registers: registers.into(),
        modes: vec!["Default".to_owned()].into(),
        ..RegisterInfo::default()
    };
    let roles = [((Role::Encodings, 0), 0)].into();
    let old =
        OldFile { layout: Layout::Switch, tables: vec![table], roles, columns: BTreeMap::new() };
    let old_format = Some("hardware-number switch".into());
    Ok(Reading { info, damage, old: Some(old), old_format, ..Reading::default() })
}

fn error(document: &Document, line: usize, message: String) -> ReadError {
    ReadError::Old { file: document.name().into(), line, message }
}

/// A row of name and number for each label, and the namespace of the first.
fn cases<'a>(document: &Document, body: &[Token<'a>]) -> Result<(Vec<Cell>, &'a str)> {
    let (mut cells, mut labels, mut namespace) = (Vec::new(), Vec::new(), None);
    for statement in body.split_inclusive(|token| matches!(token.text, ":" | ";")) {
        let (line, words) = (statement[0].line, Vec::from_iter(statement.iter().map(|it| it.text)));
        match words[..] {
            ["case", .., space, "::", name, ":"] => {
                namespace.get_or_insert(space);
                labels.push((name, line));
            }
            ["case", name, ":"] | [name @ DEFAULT, ":"] => labels.push((name, line)),
            ["return", .., ";"] if !labels.is_empty() => {
                let number = tokens::value(&statement[1..statement.len() - 1]);
                let row = |name: &str| Value::Row(vec![Value::Text(name.into()), number.clone()]);
                cells.extend(labels.drain(..).map(|(name, line)| Cell { value: row(name), line }));
            }
            ["break", ";"] if labels.is_empty() => {}
            // An unlisted register may be an error and have no number.
            ["assert" | "llvm_unreachable", "(", .., ";"]
                if matches!(labels[..], [(DEFAULT, _)]) =>
            {
                labels.clear();
            }
            ["return", .., ";"] => {}
            _ => {
                let text = words[..words.len().min(12)].join(" ");
                return Err(error(
                    document,
                    line,
                    format!("`{text}` is neither a case nor a return"),
                ));
            }
        }
    }
    match labels.first() {
        Some((name, line)) => {
            Err(error(document, *line, format!("the case of {name} returns nothing")))
        }
        None => Ok((cells, namespace.unwrap_or_default())),
    }
}

fn registers(table: &Table) -> Result<(Vec<Register>, Vec<Damage>)> {
    let (mut numbers, mut damage) = (BTreeMap::new(), Vec::new());
    for (entry, value) in table.values().enumerate() {
        let [Value::Text(name), number] = value.fields() else { continue };
        let encoding = number.number().and_then(|number| u16::try_from(number).ok());
        let message = match numbers.get(&sort_key(name)) {
            _ if name == DEFAULT => continue,
            Some((_, first)) => format!("{name} is listed twice, with {first} and with {number}"),
            None => {
                let register = Register { encoding, ..enums::register(name) };
                numbers.insert(sort_key(name), (register, number));
                match encoding {
                    Some(_) => continue,
                    None => format!("the number of {name}, `{number}`, does not fit in 16 bits"),
                }
            }
        };
        if damage.len() < Damage::LIMIT {
            let entity = Some(EntityKind::Register.named(name));
            damage.push(Damage { entity, ..table.damage(Role::Encodings, entry, message) });
        }
    }
    if numbers.len() > usize::from(u16::MAX) {
        return Err(table.unreadable(0, "there are more registers than 16 bits can number"));
    }
    Ok((numbers.into_values().map(|(register, _)| register).collect(), damage))
}

/// Puts `R2` before `R10`.
fn sort_key(name: &str) -> Vec<(usize, &[u8])> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { 0 }, run)).collect()
}
