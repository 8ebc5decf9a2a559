//! The whole way from a `.td` file to its tables.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use reginc_tablegen::{
    Diagnostic, Dialect, Evaluation, Options, Records, Selection, Severity, Sources,
};

use crate::includes::{TD_FILES, release_of_includes};
use crate::register_banks::RegisterBanks;
use crate::release::Release;
use crate::source::{self, Described};
use crate::tables::Tables;
use crate::target::{Origins, Structured, Target};

/// How to read a target's sources.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SourceOptions {
    /// The folders that included files are searched in (`-I`).
    pub include_dirs: Vec<PathBuf>,
    /// The preprocessor macros (`-D`).
    pub defines: Vec<String>,
    /// The release to act as. By default, the one that LLVM's include files belong to.
    pub release: Option<Release>,
    /// Evaluate every record, and so report mistakes in those that the tables do not depend on.
    pub strict: bool,
    /// Give llvm-tblgen's tables even if a value does not fit its field, which makes them wrong.
    pub allow_overflow: bool,
    /// Take the value types from the include files even if those are of another release than
    /// `release`, as is right for an llvm-tblgen that was built from a tree between two releases.
    pub any_includes: bool,
}

/// The tables of a target, and what came up while reading its sources.
#[non_exhaustive]
pub struct Generated {
    /// The tables, and through [`Tables::target`] the lines that they come from.
    pub tables: Tables,
    /// Warnings, and the notes of `dump` statements.
    pub diagnostics: Vec<Diagnostic>,
    /// The error that only [`SourceOptions::allow_overflow`] let pass.
    pub overflow: Option<Diagnostic>,
    /// The included files, as a depfile lists them.
    pub included_files: Vec<PathBuf>,
    /// Where the time went.
    pub times: PhaseTimes,
}

/// The wall time of each step of [`generate`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PhaseTimes {
    /// Evaluating the records, and reading them as a description.
    pub records: Duration,
    /// Deriving the [`Bank`](crate::bank::Bank).
    pub inference: Duration,
    /// Packing it into tables.
    pub packing: Duration,
}

/// The register banks of a target, and what came up while reading its sources.
#[non_exhaustive]
pub struct GeneratedBanks {
    /// The banks.
    pub banks: RegisterBanks,
    /// Warnings, and the notes of `dump` statements.
    pub diagnostics: Vec<Diagnostic>,
    /// The included files, as a depfile lists them.
    pub included_files: Vec<PathBuf>,
}

/// Builds the tables of the target that the file at `main` describes. A value that does not fit
/// its field is an error.
pub fn generate(
    main: &Path,
    sources: &dyn Sources,
    options: &SourceOptions,
) -> Result<Generated, Diagnostic> {
    let release = release(sources, options)?;
    let started = Instant::now();
    let (records, Described { description, declarations, misfits }) =
        read(main, sources, options, release, source::selection())?;
    let described = Instant::now();
    let origins = Origins { records, declarations, misfits };
    let target = Target::derive(description, release)
        .map_err(|problem| origins.locate(&problem, Severity::Error))?;
    let inferred = Instant::now();
    let mut tables = Tables::pack(target);
    let times = PhaseTimes {
        records: described - started,
        inference: inferred - described,
        packing: inferred.elapsed(),
    };

    let mut diagnostics = origins.records.diagnostics().to_vec();
    let warnings = tables.warnings().iter();
    diagnostics.extend(warnings.map(|problem| origins.locate(problem, Severity::Warning)));
    let included_files = origins.records.included_files().to_vec();
    tables.target.origins = Some(origins);
    let mut overflow = overflow_error(&tables);
    if let Some(error) = overflow.take_if(|_| !options.allow_overflow) {
        return Err(error);
    }
    Ok(Generated { tables, diagnostics, overflow, included_files, times })
}

/// Builds what `llvm-tblgen -gen-register-bank` writes for the file at `main`.
pub fn generate_banks(
    main: &Path,
    sources: &dyn Sources,
    options: &SourceOptions,
) -> Result<GeneratedBanks, Diagnostic> {
    let release = release(sources, options)?;
    let mut selection = source::selection();
    selection.classes.push("RegisterBank".into());
    let (records, Described { description, declarations, misfits }) =
        read(main, sources, options, release, selection)?;
    let (declared, warnings) =
        source::register_banks(&records, &description, &declarations, release)?;
    let origins = Origins { records, declarations, misfits };
    let target = Structured::derive(description, release)
        .and_then(Structured::classify)
        .map_err(|problem| origins.locate(&problem, Severity::Error))?;
    Ok(GeneratedBanks {
        banks: RegisterBanks::derive(target, declared, release),
        diagnostics: [origins.records.diagnostics(), &warnings].concat(),
        included_files: origins.records.included_files().to_vec(),
    })
}

/// The release to act as.
fn release(sources: &dyn Sources, options: &SourceOptions) -> Result<Release, Diagnostic> {
    if let Some(release) = options.release.filter(|_| options.any_includes) {
        return Ok(release);
    }
    // A mixture of behaviours belongs to a tree between two releases, which may look like either.
    let leeway = |given: Release| u32::from(given != given.preset());
    let message = match (options.release, release_of_includes(&options.include_dirs, sources)) {
        (Some(given), Some(found)) if given.major().abs_diff(found.major()) > leeway(given) => {
            format!(
                "the include files are those of {found}, whose value types llvm-tblgen {} numbers \
             otherwise, so it would write wrong types",
                given.major()
            )
        }
        (Some(release), _) | (None, Some(release)) => return Ok(release),
        (None, None) => format!(
            "no include folder has LLVM's {}, so the release must be given",
            TD_FILES.join(", ")
        ),
    };
    Err(Diagnostic::new(Severity::Error, message))
}

fn read(
    main: &Path,
    sources: &dyn Sources,
    options: &SourceOptions,
    release: Release,
    selection: Selection,
) -> Result<(Records, Described), Diagnostic> {
    let dialect = Dialect::of_release(release.major()).ok_or_else(|| {
        Diagnostic::new(Severity::Error, format!("the language of {release} is not known"))
    })?;
    let mut language = Options::new(dialect);
    language.include_dirs.clone_from(&options.include_dirs);
    language.defines.clone_from(&options.defines);
    if !options.strict {
        language.evaluation = Evaluation::Only(selection);
        let records = reginc_tablegen::evaluate(main, sources, &language)?;
        // Otherwise, a `sequence` may have named a record that was skipped.
        if let Ok(described) = source::describe(&records, release) {
            return Ok((records, described));
        }
        language.evaluation = Evaluation::Everything;
    }
    let records = reginc_tablegen::evaluate(main, sources, &language)?;
    let described = source::describe(&records, release)?;
    Ok((records, described))
}

/// The first overflow, with notes on the others.
fn overflow_error(tables: &Tables) -> Option<Diagnostic> {
    const MOST_NOTES: usize = 4;
    let (overflows, origins) = (tables.overflows(), tables.target.origins.as_ref()?);
    let (first, others) = overflows.split_first()?;
    let mut error = origins.locate(first, Severity::Error);
    let noted = others.iter().take(MOST_NOTES);
    error.notes.extend(noted.map(|problem| origins.locate(problem, Severity::Note)));
    if others.len() > MOST_NOTES {
        let message = format!("{} more values do not fit", others.len() - MOST_NOTES);
        error.notes.push(Diagnostic::new(Severity::Note, message));
    }
    Some(error)
}
