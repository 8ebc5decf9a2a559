//! Verifies files from before LLVM 10, edited copies, and hardware-number switches.
//!
//! Their text is not rebuilt. Instead, whatever one table repeats or implies about another is
//! derived again, packed as LLVM packs it, and compared entry by entry. A table is called rebuilt
//! only if a check says so, and one that no check names is reported as not checked.
//!
//! Checks run in stages, and a stage runs only if all before it found nothing, so that one wrong
//! entry is not buried under its consequences.

mod calls;
mod checker;
mod classes;
mod dwarf;
mod encodings;
mod hashes;
mod indices;
mod lanes;
mod packing;
mod pools;
mod pressure;
mod relations;
mod sub_classes;
mod units;

use crate::{Level, Outcome, Proof, Verdict, VerifyOptions};
use checker::Checker;
use reginc_inc::legacy::{Layout, OldFile};
use reginc_inc::{Gap, Part, Reading, RegisterInfo};
use reginc_tables::Description;

/// The most [`work`] that is taken on.
const MAX_WORK: usize = 1 << 25;

const STAGES: [&[fn(&mut Checker)]; 5] = [
    &[relations::check, classes::check_members, dwarf::check],
    &[units::check, relations::check_aliases, indices::check_lookups],
    &[packing::check, hashes::check, indices::check_composition, sub_classes::check, calls::check],
    &[classes::check_by_index, classes::check_flags, pressure::check],
    &[lanes::check, packing::check_class_pools],
];

/// The verdict on an old file. `source` is what its `.td` describes, if one was given.
pub(crate) fn verify(
    reading: &Reading,
    file: &OldFile,
    source: Option<&Description>,
    options: &VerifyOptions,
) -> Verdict {
    let name = reading.documents.first().map_or("", |document| document.name());
    let format = reading.old_format.as_deref().unwrap_or_default();
    let unchecked = |why: &str| Verdict::new(Outcome::Unchecked, format!("{name}: {why}"));
    let mut checker = Checker::new(reading, file);
    match (file.layout, source) {
        (Layout::Switch, Some(source)) => encodings::check(&mut checker, source),
        (Layout::Switch, None) => {}
        (_, Some(_)) => {
            return unchecked(&format!("--td needs LLVM 10 or later, not the {format}"));
        }
        (_, None) if options.release.is_some() => {
            return unchecked(&format!(
                "this is not the release that --llvm names, but the {format}"
            ));
        }
        (_, None) if work(&reading.info) > MAX_WORK => {
            return unchecked(
                "its registers nest too deeply, or it has too many classes, to check",
            );
        }
        (_, None) => run_stages(&mut checker),
    }

    let (tables, findings, assumptions) = checker.finish();
    let failed = findings.iter().any(|finding| finding.level == Level::Error);
    let rebuilt = tables.iter().filter(|table| table.proof == Proof::Rebuilt).count();
    let count = reading.info.registers.len();
    let level = match file.layout {
        Layout::Switch => format!("{count} registers listed once each, numbers not confirmed"),
        _ if rebuilt == 0 => "names only, with no table to rebuild".to_owned(),
        Layout::Hashed => "tables rebuilt slot by slot, text not compared".to_owned(),
        _ => "tables rebuilt entry by entry, text not compared".to_owned(),
    };
    let (outcome, summary) = match (source, file.unknown_tables().first()) {
        (Some(_), _) if failed => {
            (Outcome::Differs, format!("differs ({format}; against the .td)"))
        }
        _ if failed => (Outcome::Differs, format!("inconsistent ({format})")),
        (_, Some(table)) => {
            let why = format!("{}: no known layout has this table", table.place(0));
            (Outcome::Unchecked, why)
        }
        (Some(_), None) => (
            Outcome::PartMatchesSource,
            format!("all {count} numbers match ({format}; against the .td)"),
        ),
        _ if options.partial => (Outcome::PartConsistent, format!("partial: {level} ({format})")),
        _ => {
            let why = format!("the whole file cannot be rebuilt ({format})");
            return unchecked(&format!("{why}; pass --partial to accept this level: {level}"));
        }
    };
    let parts = Part::ALL.into_iter().filter(|_| file.layout != Layout::Switch);
    let absent = parts.filter(|part| !reading.info.parts.contains(part));
    let absent = absent.map(|part| Gap::Missing(part).to_string()).collect();
    let from_source = source.is_some();
    Verdict { tables, findings, assumptions, absent, from_source, ..Verdict::new(outcome, summary) }
}

/// The checks visit each part of each part of a register, and each pair of classes.
fn work(info: &RegisterInfo) -> usize {
    let parts = info.registers.iter().flat_map(|register| &register.sub_registers);
    let nested: usize = parts.map(|sub| info.registers[sub.register].sub_registers.len()).sum();
    nested + info.classes.len().pow(2)
}

fn run_stages(checker: &mut Checker) {
    for stage in STAGES {
        if checker.has_errors() {
            return;
        }
        stage.iter().for_each(|check| check(checker));
    }
}
