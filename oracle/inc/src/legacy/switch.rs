//! A function that maps registers to hardware numbers with one `switch`: a plain file, or a patch
//! that adds it, even with its lines run together.
//!
//! The order of the cases means nothing, so registers are numbered in the order of their names.

use super::code::{Code, error, value_of, words};
use super::{Cell, Layout, OldFile, Result, Role, Table, Value, enums};
use crate::scan::{Form, Item};
use crate::{Damage, Document, EntityKind, Part, Reading, Register, RegisterInfo, lex};
use std::collections::BTreeMap;

/// The label of the cases that are not listed. It has a row like any other.
const DEFAULT: &str = "default";

pub(super) fn read(document: &Document) -> Result<Reading<'static>> {
    let mut code = Code::new(document);
    // A patch marks each line that it adds, and with its lines run together has no directives.
    let is_mark = |it: &lex::Token| it.text == b"+" || it.text == b"#" && !it.opens_line;
    let marks = lex::code(document.text(), 0..document.text().len()).filter(is_mark);
    code.bare.blank(marks.map(|mark| mark.start..mark.end()));
    let items = code.items()?;
    let mut switches = items.iter().filter(|item| lex::spells(item.head, "switch ("));
    let switch = switches.next().ok_or_else(|| error(document, 0, "there is no switch"))?;
    if !switch.closed || switch.form == Form::Statement {
        return Err(error(document, switch.start, "the file ends inside this switch"));
    }
    if let Some(second) = switches.find(|item| item.start > switch.body.end) {
        let message = "a second switch; give each one a file of its own";
        return Err(error(document, second.start, message));
    }

    // `Class::function(`
    let before = words(&code.bare.text()[..switch.start]);
    let signature = before.windows(4).rfind(|it| it[1] == "::" && it[3] == "(");
    let (owner, function) = signature.map_or(("", "switch"), |it| (it[0], it[2]));
    let (cells, namespace) = cases(&code, switch)?;
    let table = Table { cells, ..code.table(function, switch.start) };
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

/// A row of name and number for each label, and the namespace of the first.
fn cases<'a>(code: &'a Code, switch: &Item) -> Result<(Vec<Cell>, &'a str)> {
    let (mut cells, mut labels, mut namespace) = (Vec::new(), Vec::new(), None);
    for (offset, words) in code.clauses(switch.body.clone()) {
        match words[..] {
            ["case", .., space, "::", name, ":"] => {
                namespace.get_or_insert(space);
                labels.push((name, offset));
            }
            ["case", name, ":"] | [name @ DEFAULT, ":"] => labels.push((name, offset)),
            ["return", ref number @ .., ";"] => {
                let number = value_of(number);
                let row = |name: &str| Value::Row(vec![Value::Text(name.into()), number.clone()]);
                let cell = |(name, at)| Cell { value: row(name), line: code.document.line(at) };
                cells.extend(labels.drain(..).map(cell));
            }
            ["break", ";"] if labels.is_empty() => {}
            // An unlisted register may be an error and have no number.
            ["assert" | "llvm_unreachable", "(", .., ";"]
                if matches!(labels[..], [(DEFAULT, _)]) =>
            {
                labels.clear();
            }
            _ => {
                let text = words[..words.len().min(12)].join(" ");
                let message = format!("`{text}` is neither a case nor a return");
                return Err(error(code.document, offset, message));
            }
        }
    }
    if let Some(&(name, offset)) = labels.first() {
        return Err(error(code.document, offset, format!("the case of {name} returns nothing")));
    }
    Ok((cells, namespace.unwrap_or_default()))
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
