//! The assembler reads each register's printed name back as that register.
//!
//! llc prints a copy into each register beside its encoding. llvm-mc must take the same text, and
//! give it the same encoding.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::classes::{Compiled, PLAIN};
use crate::batch::{self, Numbered};
use crate::fault::{Fault, Outcome};
use crate::plan::EMPTY_FUNCTION;
use crate::rules::NAME_NOT_READ;
use crate::tools::{End, Tool};
use crate::trial::{Trial, command};

const CHECK: &str = "assembler";
const OTHER_ENCODING: &str = "it gives another encoding";

/// What the assembly of the copies showed.
#[derive(Default)]
pub struct Assembly {
    /// The words that llc printed in instructions, without signs such as `%`.
    pub words: FxHashSet<String>,
    /// Whether the assembler takes none of llc's output, so that its names mean nothing here.
    pub is_foreign: bool,
}

/// The lines of each case's function in an assembly file, without directives and labels.
pub fn functions(text: &str) -> FxHashMap<usize, Vec<String>> {
    static LABEL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^[_.#\x22]*case(\d+)\x22?(:| DS )").unwrap());
    let (mut functions, mut current) = (FxHashMap::<usize, Vec<String>>::default(), None);
    for line in text.lines() {
        if let Some(case) =
            LABEL.captures(line.trim_start()).and_then(|found| found[1].parse().ok())
        {
            functions.entry(case).or_default();
            current = Some(case);
        } else if line.contains("-- End function") {
            current = None;
        } else if let Some(case) = current.filter(|_| line.starts_with([' ', '\t']))
            && !line.trim_start().starts_with('.')
        {
            functions.entry(case).or_default().push(line.trim().to_owned());
        }
    }
    functions
}

fn encodings(lines: &[String]) -> Vec<&str> {
    lines.iter().filter_map(|line| Some(line.split_once("encoding: ")?.1)).collect()
}

pub fn check(trial: &Trial, copies: &[Compiled], outcome: &mut Outcome) -> Assembly {
    let lines = copies.iter().flat_map(|copy| &copy.lines);
    let code = lines.filter(|line| line.starts_with(char::is_alphanumeric));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let mut assembly = Assembly { words: words.map(str::to_owned).collect(), is_foreign: false };

    let mut subtarget = trial.step.subtarget.clone();
    if subtarget.cpu.is_empty() {
        subtarget.cpu.clone_from(&trial.survey.cpu);
    }
    let name = |copy: &Compiled| trial.registers.name(copy.copy.to);
    let (copies, unencoded): (Vec<_>, Vec<_>) =
        copies.iter().partition(|copy| !encodings(&copy.lines).is_empty());
    let untried =
        unencoded.iter().map(|copy| trial.untried(CHECK, name(copy), "llc shows no encoding"));
    outcome.untried.extend(untried);

    let read_back = |group: &[Numbered<&[String]>]| {
        let mut input = String::new();
        for (case, lines) in group {
            input += &format!("case{case}:\n\t{}\n", lines.join("\n\t"));
        }
        let answer = subtarget.run(trial.tools, Tool::LlvmMc, "-show-encoding", &input);
        // It goes on after a line that it refuses, and says where that was.
        if answer.end != End::Success
            && !(answer.end == End::Error && answer.stderr.contains(": error: "))
        {
            return Err(answer.failure());
        }
        let (mut functions, mut first_line) = (functions(&answer.text()), 1);
        let errors = errors(&answer.stderr);
        let results = group.iter().map(|(case, lines)| {
            let numbers = first_line..=first_line + lines.len();
            first_line = numbers.end() + 1;
            let error = errors.iter().find(|error| numbers.contains(&error.0));
            let read = functions.remove(case).unwrap_or_default();
            match error {
                Some(error) => Some(error.1.to_owned()),
                None if encodings(&read) == encodings(lines) => None,
                None => Some(OTHER_ENCODING.to_owned()),
            }
        });
        Ok(results.collect::<Vec<_>>())
    };
    if copies.is_empty() {
        return assembly;
    }
    let empty = functions(&trial.llc("-show-mc-encoding", EMPTY_FUNCTION).text())
        .remove(&0)
        .unwrap_or_default();
    let objection = read_back(&[(0, &&empty[..])])
        .map_or_else(|failure| Some(failure.message), |mut one| one.remove(0));
    // The assembler may fill the delay slot of a return in its own way.
    if let Some(objection) = objection.filter(|objection| objection != OTHER_ENCODING) {
        assembly.is_foreign = true;
        let reason = format!("llvm-mc does not take an empty function from llc: {objection}");
        outcome.untried.push(trial.untried(CHECK, "", &reason));
        return assembly;
    }
    let texts: Vec<_> = copies.iter().map(|copy| &copy.lines[..]).collect();
    let results = batch::each(&texts, read_back);

    for (copy, result) in copies.iter().zip(results) {
        let reproducer = || {
            let expected = encodings(&copy.lines).into_iter();
            (trial.reproducer(PLAIN, copy.copy.write(trial, 0)))
                .through(&command(&subtarget, Tool::LlvmMc, "-show-encoding"))
                .expecting(expected.map(|encoding| format!("CHECK: encoding: {encoding}")))
        };
        match result {
            Ok(None) => outcome.count(CHECK, 1),
            Ok(Some(cause)) => {
                outcome.count(CHECK, 1);
                let fault = trial.register_fault(NAME_NOT_READ, copy.copy.to, reproducer());
                outcome.faults.push(Fault { cause, ..fault });
            }
            Err(failure) => {
                let subject = trial.registers.info.entity(copy.copy.to);
                trial.failed(outcome, CHECK, subject, &failure, reproducer());
            }
        }
    }
    assembly
}

/// The line and the message of each error.
fn errors(stderr: &str) -> Vec<(usize, &str)> {
    let error = |line| {
        let (place, message) = str::split_once(line, ": error: ")?;
        Some((place.rsplit(':').nth(1)?.parse().ok()?, message))
    };
    stderr.lines().filter_map(error).collect()
}
