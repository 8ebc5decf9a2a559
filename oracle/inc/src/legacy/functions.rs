//! Turns the data in a function into tables: its local arrays, the arguments of its calls, and
//! its `switch` cases. A row of a `switch` or a mapping call opens with the enclosing case labels.

use super::declarations::{Declarations, array, initialised_name};
use super::tokens::{self, Token, closing};
use super::{Cell, Table, Value};

/// The functions whose `switch` is a table.
const SWITCHES: [&str; 4] =
    ["getSubReg", "getSubRegIndex", "composeSubRegIndices", "getDwarfRegNumFull"];

/// The calls that hand the tables to the runtime.
const CONSTRUCTORS: [&str; 3] = ["InitMCRegisterInfo", "TargetRegisterInfo", "TargetRegisterClass"];

/// The calls that are repeated for each DWARF flavour, or in LLVM 3.0 for each pair.
pub(super) const MAPPINGS: [&str; 4] = [
    "mapDwarfRegToLLVMReg",
    "mapLLVMRegToDwarfReg",
    "mapDwarfRegsToLLVMRegs",
    "mapLLVMRegsToDwarfRegs",
];

/// No generated `switch` is nested deeper.
const MAX_LABELS: usize = 2;

pub(super) fn read(
    all: &mut Declarations,
    head: &[Token],
    body: &[Token],
    text: &str,
    blank: Table,
) {
    let named = |name: &str, cells| Table { name: name.into(), cells, ..blank.clone() };
    for tokens in [head, body] {
        let mut at = 0;
        while let [word, open, ..] = &tokens[at..] {
            let opens_array = word.text == "=" && open.text == "{";
            if opens_array || CONSTRUCTORS.contains(&word.text) && open.text == "(" {
                let Some(length) = closing(&tokens[at + 1..]) else { break };
                // A declarator has at most three dimensions.
                let declared = initialised_name(&tokens[at.saturating_sub(12)..=at]);
                let brackets = &tokens[at + 1..=at + 1 + length];
                all.add(array(declared.unwrap_or(word.text), brackets, text, blank.clone()));
                at += length;
            }
            at += 1;
        }
    }
    let Cases { returns, calls } = cases(body);
    if SWITCHES.contains(&blank.function.as_str()) {
        all.add(Table { function: String::new(), ..named(&blank.function, returns) });
    }
    for (name, rows) in MAPPINGS.into_iter().zip(calls).filter(|(_, rows)| !rows.is_empty()) {
        all.add(named(name, rows));
    }
}

#[derive(Default)]
struct Cases {
    returns: Vec<Cell>,
    calls: [Vec<Cell>; MAPPINGS.len()],
}

fn cases(body: &[Token]) -> Cases {
    let mut found = Cases::default();
    // The current label of each open brace; `None` under `default` or outside a case.
    let mut labels: Vec<Option<Value>> = Vec::new();
    let mut invalid = false;
    for statement in body.split_inclusive(|token| matches!(token.text, ";" | ":" | "{" | "}")) {
        let Some((end, words)) = statement.split_last() else { continue };
        let row = |rest: Vec<Value>| {
            let labels: Option<Vec<_>> = labels.iter().take(MAX_LABELS).cloned().collect();
            Some(Cell { value: Value::Row([labels?, rest].concat()), line: statement[0].line })
        };
        let position = |text| words.iter().position(|token| token.text == text);
        match (words.first().map(|first| first.text), end.text) {
            (_, "{") => labels.push(None),
            (_, "}") => drop(labels.pop()),
            (Some(keyword @ ("case" | "default")), ":") => {
                invalid = false;
                if let Some(label) = labels.last_mut() {
                    *label = (keyword == "case").then(|| tokens::value(&words[1..]));
                }
            }
            // Before it had pair tables, LLVM spelt the DWARF number -2 as an assertion.
            (Some("assert"), _) => invalid = true,
            (Some("return"), _) if labels.len() == MAX_LABELS => {
                let value = if invalid { Value::Number(-2) } else { tokens::value(&words[1..]) };
                found.returns.extend(row(vec![value]));
            }
            // `if (SubRegNo == register) return index;`
            (Some("if"), _) => {
                if let (Some(close), Some(result)) = (position(")"), position("return"))
                    && let Some(register) = words.get(4..close)
                {
                    let pair = [register, &words[result + 1..]].map(tokens::value);
                    found.returns.extend(row(pair.into()));
                }
            }
            _ => {
                for (name, rows) in MAPPINGS.into_iter().zip(&mut found.calls) {
                    let arguments =
                        position(name).and_then(|at| words.get(at + 2..words.len() - 1));
                    let arguments = arguments.map(tokens::comma_separated);
                    let values = arguments.map(|all| all.into_iter().map(tokens::value).collect());
                    rows.extend(values.and_then(row));
                }
            }
        }
    }
    found
}
