//! Writes small MIR functions, and reads as much of llc's MIR as the checks need.

use std::fmt::Write;

use reginc_inc::{IdSet, RegId};
use rustc_hash::FxHashMap;

use crate::registers::Registers;

/// An instruction of every target that emits nothing, and does what its operands say.
pub fn marker(operands: &str) -> String {
    format!("INLINEASM &\"\", 1, {operands}")
}

/// A function with these blocks. `state` is the target's `machineFunctionInfo`.
pub fn function(case: usize, state: &str, blocks: &[&[String]]) -> String {
    let mut text = format!("---\nname: case{case}\ntracksRegLiveness: true\n{state}body: |\n");
    for (number, block) in blocks.iter().enumerate() {
        let _ = writeln!(text, "  bb.{number}:");
        block.iter().for_each(|instruction| _ = writeln!(text, "    {instruction}"));
    }
    text + "...\n"
}

/// A function that llc printed.
#[derive(Clone)]
pub struct Function {
    head: String,
    pub instructions: Vec<Instruction>,
}

#[derive(Clone)]
pub struct Instruction {
    pub text: String,
    pub opcode: String,
    pub defs: Vec<RegId>,
    pub uses: Vec<RegId>,
}

/// The functions of llc's output, by the number of their case.
pub fn read(registers: &Registers, text: &str) -> FxHashMap<usize, Function> {
    let function = |document: &str| {
        let (head, body) = document.split_once("\nbody:")?;
        let case = head.lines().next()?.trim().strip_prefix("case")?.parse().ok()?;
        let lines = body.lines().skip(1).take_while(|line| *line != "...").map(str::trim);
        let instructions = lines.filter_map(|line| Instruction::read(registers, line)).collect();
        Some((case, Function { head: head.to_owned(), instructions }))
    };
    text.split("\nname:").skip(1).filter_map(function).collect()
}

impl Function {
    /// What the target keeps about the function, as lines for [`function`].
    pub fn state(&self) -> String {
        const KEY: &str = "machineFunctionInfo:";
        let lines = self.head.lines().skip_while(|line| *line != KEY);
        let lines = lines.take_while(|line| *line == KEY || line.starts_with(' '));
        lines.map(|line| format!("{line}\n")).collect()
    }

    /// The registers that have a place in the frame as callee-saved.
    pub fn callee_saved(&self, registers: &Registers) -> IdSet<RegId> {
        let entries = self.head.split("callee-saved-register: '$").skip(1);
        entries.filter_map(|entry| registers.by_mir_name(entry.split('\'').next()?)).collect()
    }

    /// The instructions before the first inline assembly, itself, and those after it.
    pub fn around_marker(&self) -> Option<(&[Instruction], &Instruction, &[Instruction])> {
        let at = self.instructions.iter().position(|one| one.opcode == "INLINEASM")?;
        Some((&self.instructions[..at], &self.instructions[at], &self.instructions[at + 1..]))
    }
}

impl Instruction {
    fn read(registers: &Registers, line: &str) -> Option<Self> {
        let operation = line.split(" :: ").next()?;
        let (results, rest) = operation.split_once(" = ").unwrap_or(("", operation));
        // Flags such as `frame-setup` come before the opcode, and labels have no opcode.
        let is_flag =
            |word: &&str| word.contains('-') || ["nofpexcept", "nuw", "nsw"].contains(word);
        let opcode = rest.split(' ').find(|word| !is_flag(word))?;
        if !opcode.starts_with(char::is_alphabetic) || opcode.contains(['.', ':']) {
            return None;
        }
        let (mut defs, mut uses) = (named(registers, results).collect::<Vec<_>>(), Vec::new());
        for operand in rest.split(',') {
            let is_def = operand.split(' ').any(|word| word == "implicit-def" || word == "def");
            if is_def { &mut defs } else { &mut uses }.extend(named(registers, operand));
        }
        Some(Self { text: line.to_owned(), opcode: opcode.to_owned(), defs, uses })
    }

    /// The registers that a call's register mask preserves.
    pub fn mask(&self, registers: &Registers) -> Option<IdSet<RegId>> {
        if let Some((_, list)) = self.text.split_once("CustomRegMask(") {
            return Some(named(registers, list.split(')').next()?).collect());
        }
        let is_named =
            |name: &str| self.text.split([' ', ',']).any(|w| w.eq_ignore_ascii_case(name));
        registers.info.save_lists.iter().find(|list| is_named(&list.name))?.preserved.clone()
    }
}

/// The physical registers in a piece of MIR.
fn named<'a>(registers: &'a Registers, text: &'a str) -> impl Iterator<Item = RegId> + 'a {
    text.split('$').skip(1).filter_map(|rest| {
        registers.by_mir_name(rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()?)
    })
}
