//! Names on which LLVM's orders disagree: by bytes, by natural order and by register order.
//! No name is given twice, and none is defined by LLVM's own include files.

use std::collections::BTreeSet;

use crate::dice::Dice;

const REGISTER_PREFIXES: &[&str] =
    &["R", "D", "Q", "r", "x", "RA", "R_", "A1B", "A10B", "A2_", "Z", "_T", "VS", "V", "R0x"];
const REGISTER_SUFFIXES: &[&str] = &["", "", "", "", "H", "_LO", "_2", "b10", "L"];
const CLASS_STEMS: &[&str] = &["GPR", "G", "FPR", "gpr", "GPR_", "Acc", "LongClassName", "K"];

#[derive(Default)]
pub(super) struct Names {
    taken: BTreeSet<String>,
}

/// The names of a family: a prefix, a running number and a suffix.
pub(super) struct Pattern {
    pub prefix: String,
    pub suffix: &'static str,
    pub first: usize,
    /// Numbers are padded with zeros to this many digits.
    pub digits: usize,
    pub is_hexadecimal: bool,
}

impl Pattern {
    pub fn name(&self, position: usize) -> String {
        let Self { prefix, suffix, first, digits, .. } = self;
        match self.is_hexadecimal {
            true => format!("{prefix}{:0digits$X}{suffix}", first + position),
            false => format!("{prefix}{:0digits$}{suffix}", first + position),
        }
    }

    /// The same for `sequence`.
    pub fn format(&self) -> String {
        let padding = if self.digits > 1 { format!("0{}", self.digits) } else { String::new() };
        let letter = if self.is_hexadecimal { 'X' } else { 'u' };
        format!("{}%{padding}{letter}{}", self.prefix, self.suffix)
    }
}

impl Names {
    /// Takes all the names, or none if any is taken already.
    pub fn take_all(&mut self, names: &[String]) -> bool {
        let free = names.iter().all(|name| !self.taken.contains(name));
        if free {
            self.taken.extend(names.iter().cloned());
        }
        free
    }

    pub fn unique(&mut self, mut name: String) -> String {
        while !self.taken.insert(name.clone()) {
            name.push('x');
        }
        name
    }

    pub fn numbered(&mut self, dice: &mut Dice<'_, '_>, stems: &[&str]) -> String {
        let number = dice.pick(&["1", "2", "8", "9", "10", "16", "32", "100", "02", "", "N"]);
        self.unique(format!("{}{number}", dice.pick(stems)))
    }

    pub fn class(&mut self, dice: &mut Dice<'_, '_>) -> String {
        self.numbered(dice, CLASS_STEMS)
    }

    pub fn mode(&mut self, dice: &mut Dice<'_, '_>) -> String {
        self.numbered(dice, &["Mode", "Big"])
    }

    pub fn family(&mut self, dice: &mut Dice<'_, '_>, count: usize) -> Pattern {
        let (prefix, suffix) = (dice.pick(REGISTER_PREFIXES).into(), dice.pick(REGISTER_SUFFIXES));
        let first = dice.pick(&[0, 0, 0, 1, 7, 97]);
        let digits = if dice.chance(8) { 3 } else { 1 };
        let is_hexadecimal = digits > 1 && first == 7;
        let mut pattern = Pattern { prefix, suffix, first, digits, is_hexadecimal };
        while !self.take_all(&(0..count).map(|n| pattern.name(n)).collect::<Vec<_>>()) {
            pattern.prefix.push('W');
        }
        pattern
    }
}
