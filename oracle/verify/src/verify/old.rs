//! The verdict on a file from before LLVM 10, an edited copy, or a hardware-number switch.
//!
//! Their text is not rebuilt, so it rests on the [invariants](crate::invariants) alone.

use crate::invariants::{self, Checked};
use crate::{Outcome, Proof, Verdict, VerifyOptions};
use reginc_inc::legacy::{Layout, OldFile};
use reginc_inc::{Gap, Part, Reading};
use reginc_tables::Description;
use reginc_target::Level;

/// The verdict on an old file. `source` is what its `.td` describes, if one was given.
pub(super) fn verify(
    reading: &Reading,
    file: &OldFile,
    source: Option<&Description>,
    options: &VerifyOptions,
) -> Verdict {
    let name = reading.documents.first().map_or("", |document| document.name());
    let format = reading.old_format.as_deref().unwrap_or_default();
    let unchecked = |why: &str| Verdict::new(Outcome::Unchecked, format!("{name}: {why}"));
    let Checked { tables, findings, assumptions } = match (file.layout, source) {
        (Layout::Switch, _) => invariants::check_switch(reading, source),
        (_, Some(_)) => {
            return unchecked(&format!("--td needs LLVM 10 or later, not the {format}"));
        }
        (_, None) if options.release.is_some() => {
            return unchecked(&format!(
                "this is not the release that --llvm names, but the {format}"
            ));
        }
        (_, None) if invariants::is_too_large(&reading.info) => {
            return unchecked(
                "its registers nest too deeply, or it has too many classes, to check",
            );
        }
        (_, None) => invariants::run(reading),
    };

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
