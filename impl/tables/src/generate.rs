//! The whole way from a `.td` file to its tables.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use reginc_tablegen::{Diagnostic, Dialect, Evaluation, Options, Severity, Sources};

use crate::includes::{TD_FILES, release_of_includes};
use crate::release::Release;
use crate::source;
use crate::tables::Tables;
use crate::target::{Origins, Target};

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
}

/// The tables of a target, and what came up while reading its sources.
#[non_exhaustive]
pub struct Generated {
    /// The tables, and through [`Tables::target`] the lines that they come from.
    pub tables: Tables,
    /// Warnings, and the notes of `dump` statements.
    pub diagnostics: Vec<Diagnostic>,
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

/// Builds the tables of the target that the file at `main` describes.
pub fn generate(
    main: &Path,
    sources: &dyn Sources,
    options: &SourceOptions,
) -> Result<Generated, Diagnostic> {
    let error = |message: String| Diagnostic::new(Severity::Error, message);
    let of_includes = release_of_includes(&options.include_dirs, sources);
    let release = options.release.or(of_includes).ok_or_else(|| {
        error(format!(
            "no include folder has LLVM's {}, so the release must be given",
            TD_FILES.join(", ")
        ))
    })?;
    let mismatch = of_includes.filter(|&found| found.major() != release.major()).map(|found| {
        format!(
            "acting as {release}, but the include files are those of {found}; \
             llvm-tblgen would write wrong types"
        )
    });

    let dialect = Dialect::of_release(release.major())
        .ok_or_else(|| error(format!("the language of {release} is not known")))?;
    let mut language = Options::new(dialect);
    language.include_dirs.clone_from(&options.include_dirs);
    language.defines.clone_from(&options.defines);
    if !options.strict {
        language.evaluation = Evaluation::Only(source::selection());
    }
    let started = Instant::now();
    let records = reginc_tablegen::evaluate(main, sources, &language)?;
    let (description, declarations) = match source::describe(&records, release) {
        // A `sequence` can name any record, also one that was skipped.
        Err(_) if !options.strict => {
            return generate(main, sources, &SourceOptions { strict: true, ..options.clone() });
        }
        described => described?,
    };
    let described = Instant::now();
    let origins = Origins { records, declarations };
    let target = Target::derive(description, release)
        .map_err(|problem| origins.locate(&problem, Severity::Error))?;
    let inferred = Instant::now();
    let mut tables = Tables::pack(target);
    let times = PhaseTimes {
        records: described - started,
        inference: inferred - described,
        packing: inferred.elapsed(),
    };

    let mut diagnostics =
        Vec::from_iter(mismatch.map(|message| Diagnostic::new(Severity::Warning, message)));
    diagnostics.extend_from_slice(origins.records.diagnostics());
    diagnostics
        .extend(tables.warnings().iter().map(|problem| origins.locate(problem, Severity::Warning)));
    let included_files = origins.records.included_files().to_vec();
    tables.target.origins = Some(origins);
    Ok(Generated { tables, diagnostics, included_files, times })
}
