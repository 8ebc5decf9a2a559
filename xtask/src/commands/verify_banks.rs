//! `reginc verify` of a `*GenRegisterBank.inc`.

use std::path::Path;

use reginc_tables::{Release, SourceOptions, generate_banks};
use reginc_verify::{Verdict, bank_release, verify_banks};

use crate::error::{Error, Result};
use crate::report::Section;
use crate::status::Status;
use crate::{inputs, sources};

pub fn section(
    path: &Path,
    text: &[u8],
    td: Option<&Path>,
    options: &SourceOptions,
) -> Result<Section> {
    let td = td.ok_or_else(|| {
        Error::at(path, "these are register banks, which only their sources can confirm; pass --td")
    })?;
    let attempt = |release| attempt(path, text, td, options, release);
    let (target, verdict) = match options.behaviours(&inputs::read_limited) {
        Err(_) if options.release.is_none() => {
            // Nothing tells the release, so each that writes banks in this manner is tried.
            let distance = |&preset: &Release| {
                let shown = bank_release(text, preset);
                shown.added().chain(shown.removed()).count()
            };
            let least = Release::all().map(|preset| distance(&preset)).min();
            let fitting = Release::all().rev().filter(|preset| Some(distance(preset)) == least);
            let attempts = fitting.map(|release| attempt(Some(release)));
            let best = attempts.min_by_key(|it| it.as_ref().map(|it| it.1.outcome).map_err(drop));
            best.unwrap_or_else(|| attempt(None))?
        }
        _ => attempt(options.release)?,
    };
    let status = Status::passed_if(verdict.outcome.passed());
    let section = Section::new(format!("{target} banks"), status, &verdict.summary).input(path);
    Ok(section.findings(verdict.findings.clone()).data("verification", &verdict))
}

/// The name of the target, and the verdict.
fn attempt(
    path: &Path,
    text: &[u8],
    td: &Path,
    given: &SourceOptions,
    release: Option<Release>,
) -> Result<(String, Verdict)> {
    let mut options = given.clone();
    options.release = release;
    let generated = generate_banks(td, &inputs::read_limited, &options);
    let banks = generated.map_err(|failure| sources::error(td, failure))?.banks;
    let (name, release) = (path.display().to_string(), banks.release());
    let verdict = verify_banks(&name, text, &banks, release);

    // A stale file cannot be told from that of a commit next to the release.
    let shown = bank_release(text, release);
    let mut changes = shown.beyond(release).chain(release.beyond(shown));
    let near = release.major()..=release.major() + 1;
    if !verdict.outcome.passed()
        && given.release.is_none()
        && changes.all(|behaviour| near.contains(behaviour.releases().start()))
        && verify_banks(&name, text, &banks, shown).outcome.passed()
    {
        return Err(Error::at(
            path,
            format_args!(
                "the sources look like {release}, but these banks are right only for {shown}; \
                 if that is your llvm-tblgen, say so with --with or --without"
            ),
        ));
    }
    Ok((banks.target().description().target.clone(), verdict))
}
