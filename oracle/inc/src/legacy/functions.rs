//! Turns the data in a function into tables: its local arrays, the arguments of its calls, and
//! its `switch` cases. A row of a `switch` or a mapping call opens with the enclosing case labels.

use super::code::{Code, value_of, words};
use super::{Cell, Table, Value};
use crate::cursor::{Cursor, lossy};
use crate::lex;
use crate::scan::{Form, Item};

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

/// The tables of a function, given the items `inside` it.
pub(super) fn read(code: &Code, item: &Item, inside: &[Item]) -> Vec<Table> {
    // LLVM 3.0 has a method of each class, which is named here as the function that replaced it.
    let function = match words(item.head).split(|&word| word == "(").next() {
        Some([.., class, _, "getRawAllocationOrder"]) => {
            format!("{}GetRawAllocationOrder", class.strip_suffix("Class").unwrap_or(class))
        }
        name => name.and_then(<[_]>::last).unwrap_or(&"").to_string(),
    };
    let mut tables =
        Vec::from_iter([item].into_iter().chain(inside).filter_map(|it| data(code, it)));
    let (returns, calls) = cases(code, item);
    let named = |name, cells| Table { cells, ..code.table(name, item.body.start) };
    let calls = MAPPINGS.into_iter().zip(calls).filter(|(_, rows)| !rows.is_empty());
    tables.extend(calls.map(|(name, rows)| named(name, rows)));
    tables.iter_mut().for_each(|table| table.function.clone_from(&function));
    tables.extend(SWITCHES.contains(&&*function).then(|| named(&function, returns)));
    tables
}

/// The array that an item declares, or the arguments of the constructor that it calls.
fn data(code: &Code, item: &Item) -> Option<Table> {
    if item.form == Form::Initialiser {
        return Some(code.initialiser(item));
    }
    let text = &code.bare.text()[..item.start + item.head.len()];
    let tokens = lex::code(text, item.start..text.len());
    let (name, open) = tokens.clone().zip(tokens.skip(1)).find(|(name, open)| {
        open.text == b"(" && CONSTRUCTORS.iter().any(|it| it.as_bytes() == name.text)
    })?;
    let arguments = Cursor::new(text, open.start).value()?.strip_suffix(b")")?;
    Some(code.array(&lossy(name.text), open.end()..open.start + arguments.len()))
}

/// The rows of a function's `switch`, and those of each of the [`MAPPINGS`].
fn cases(code: &Code, function: &Item) -> (Vec<Cell>, [Vec<Cell>; MAPPINGS.len()]) {
    let (mut returns, mut calls) = (Vec::new(), MAPPINGS.map(|_| Vec::new()));
    // The current label of each open brace; `None` under `default` or outside a case.
    let mut labels: Vec<Option<Value>> = Vec::new();
    let mut invalid = false;
    for (offset, words) in code.clauses(function.body.clone()) {
        let row = |rest: &[Value]| {
            let labels: Vec<_> = labels.iter().take(MAX_LABELS).cloned().collect::<Option<_>>()?;
            let value = Value::Row([&labels, rest].concat());
            Some(Cell { value, line: code.document.line(offset) })
        };
        match &words[..] {
            [.., "{"] => labels.push(None),
            [.., "}"] => drop(labels.pop()),
            [keyword @ ("case" | "default"), value @ .., ":"] => {
                invalid = false;
                if let Some(label) = labels.last_mut() {
                    *label = (*keyword == "case").then(|| value_of(value));
                }
            }
            // Before it had pair tables, LLVM spelt the DWARF number -2 as an assertion.
            ["assert", ..] => invalid = true,
            ["return", value @ .., _] if labels.len() == MAX_LABELS => {
                returns.extend(row(&[if invalid { Value::Number(-2) } else { value_of(value) }]));
            }
            // `if (SubRegNo == register) return index;`
            ["if", _, _, _, rest @ .., _] => {
                let pair = rest.split(|&word| word == ")" || word == "return");
                returns.extend(row(&Vec::from_iter(pair.step_by(2).map(value_of))));
            }
            _ => {
                for (name, rows) in MAPPINGS.into_iter().zip(&mut calls) {
                    let call = words.windows(2).position(|pair| pair == [name, "("]);
                    let arguments = call.and_then(|at| words.get(at + 2..words.len() - 2));
                    let arguments = arguments.map(|all| all.split(|&word| word == ","));
                    rows.extend(arguments.and_then(|all| row(&Vec::from_iter(all.map(value_of)))));
                }
            }
        }
    }
    (returns, calls)
}
