//! Changes whose effect is known beforehand: ones that must be found and ones that must not be.

use std::ops::Range;
use std::sync::LazyLock;

use arbitrary::Unstructured;
use regex::Regex;

use crate::dice::Dice;
use crate::sketch::{Def, Sketch, Value};

/// Tables that follow from the rest of a file, so that no other description explains a change.
static DERIVED_TABLE: LazyLock<Regex> = LazyLock::new(|| {
    let names = "RegDiffLists|LaneMaskLists|Bits|SubClassMask|SuperRegIdxSeqs|\
                 SubRegIndexLaneMaskTable|LaneMaskComposeSequences|Table";
    let pattern = format!(r"(?-u) (\w*(?:{names}))(?:\[\w*\])+ = \{{((?u:[^;])*)\}};");
    Regex::new(&pattern).expect("the pattern is valid")
});

/// Comments come first, so that the numbers in them are passed over.
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?-u)/\*[[:ascii:]]*?\*/|//[ -~]*|\b(0x[0-9A-Fa-f]+|[0-9]+)\b"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// A register file with one wrong number.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Corruption {
    /// The whole file.
    pub text: String,
    /// The table that holds the number.
    pub table: String,
    /// The line of the number, from 1.
    pub line: usize,
}

/// Flips one bit of one entry of a derived table, if `text` has such a table.
pub fn corrupt(text: &str, bytes: &mut Unstructured<'_>) -> Option<Corruption> {
    let mut dice = Dice(bytes);
    let mut tables = Vec::new();
    for table in DERIVED_TABLE.captures_iter(text) {
        let (name, body) = (table.get(1)?.as_str(), table.get(2)?);
        // Of the other names that end so, some belong to tables that only a .td can confirm.
        if name.ends_with("Table") && name != "Table" && !name.ends_with("LaneMaskTable") {
            continue;
        }
        let numbers = NUMBER.captures_iter(body.as_str()).filter_map(|found| found.get(1));
        let places: Vec<Range<usize>> = numbers
            .map(|number| body.start() + number.start()..body.start() + number.end())
            .collect();
        if !places.is_empty() {
            tables.push((name, places));
        }
    }
    let (table, places) = dice.try_pick(&tables)?;
    let place = dice.pick(&places);
    let old = &text[place.clone()];
    let new = match old.strip_prefix("0x") {
        Some(digits) => {
            let width = digits.len();
            let flipped = u64::from_str_radix(digits, 16).ok()? ^ 1 << dice.below(4 * width);
            let upper = old.contains(|c: char| c.is_ascii_uppercase()) || table.contains("Lane");
            if upper { format!("0x{flipped:0width$X}") } else { format!("0x{flipped:0width$x}") }
        }
        None => (old.parse::<u64>().ok()? ^ 1 << dice.below(8)).to_string(),
    };
    Some(Corruption {
        line: 1 + text[..place.start].matches('\n').count(),
        text: [&text[..place.start], &new, &text[place.end..]].concat(),
        table: table.to_owned(),
    })
}

/// Changes indentation, line ends and blank lines, as editors and formatters do.
pub fn respace(text: &str, bytes: &mut Unstructured<'_>) -> String {
    let mut dice = Dice(bytes);
    let line_end = dice.pick(&["\r\n", "\n", " \n", "\n\n"]);
    let indents = [(); 7].map(|()| dice.pick(&["", "\t", " ", "        "]));
    let lines = text.lines().zip(indents.iter().cycle());
    lines.flat_map(|(line, indent)| [indent, line.trim(), line_end]).collect()
}

impl Sketch {
    /// Changes one fact that the tables hold, and gives the name of the register or class that a
    /// comparison of the two outputs must mention. The values are ones the generator never uses.
    pub fn plant_change(&mut self, bytes: &mut Unstructured<'_>) -> Option<String> {
        const NEWCOMER: &str = "Planted";
        let mut dice = Dice(bytes);
        let register = self.register_class;
        let (class, field, value) = dice.pick(&[
            (register, "HWEncoding", Value::Int(12_345)),
            (register, "DwarfNumbers", Value::List(vec![Value::Int(54_321)])),
            (register, "CostPerUse", Value::List(vec![Value::Int(9)])),
            ("RegisterClass", "CopyCost", Value::Int(5)),
            ("RegisterClass", "AllocationPriority", Value::Int(11)),
            ("CalleeSavedRegs", "SaveList", Value::set([NEWCOMER])),
        ]);
        // An alias takes its DWARF numbers from the original, whatever it says itself.
        let fits = |def: &Def| def.class == class && !def.name.is_empty() && def.mixins.is_empty();
        let fitting: Vec<_> = (0..self.defs.len()).filter(|&n| fits(&self.defs[n])).collect();
        let position = dice.try_pick(&fitting)?;
        let name = self.defs[position].name.clone();
        self.defs[position].set(field, value);
        if field == "SaveList" {
            self.defs.insert(position, Def::new(NEWCOMER, register, Vec::new()));
        }
        Some(name)
    }
}
