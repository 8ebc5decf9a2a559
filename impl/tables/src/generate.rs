//! Runs the whole pipeline, from a `.td` file to its tables.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use reginc_tablegen::{
    Diagnostic, Dialect, Evaluation, Options, Records, Selection, Severity, Sources,
};

use crate::behaviour::{Behaviour, Sign};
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
    /// Behaviours to add to the release, or to take from it.
    pub adjustments: Vec<(Behaviour, bool)>,
    /// Fields that a fork added to LLVM's classes, and that play no part in its register tables.
    pub ignored_fields: Vec<String>,
    /// Give the tables even if other such fields are set, to compare them with the fork's own.
    pub allow_unknown_fields: bool,
    /// Evaluate the records of these classes too, although the tables do not depend on them.
    pub other_classes: Vec<String>,
    /// Do not keep the place of each statement, which only serves to trace a change to its line.
    #[doc(hidden)]
    pub forgets_statements: bool,
}

impl SourceOptions {
    /// The behaviours that [`generate`] acts with.
    pub fn behaviours(&self, sources: &dyn Sources) -> Result<Release, Diagnostic> {
        Ok(Emulation::of(sources, self)?.release)
    }

    /// `release` with the [`adjustments`](Self::adjustments).
    pub fn adjust(&self, release: Release) -> Result<Release, Diagnostic> {
        let asked = self.adjustments.iter();
        let release = asked.fold(release, |release, &(it, present)| release.set(it, present));
        let wanted = || self.adjustments.iter().filter(|it| it.1).map(|it| it.0);
        let unwanted = self.adjustments.iter().filter(|it| !it.1).map(|it| it.0);
        for absent in unwanted {
            if let Some(present) = wanted().find(|&it| it.builds_on(absent)) {
                let message = format!("{present} needs {absent}, so no llvm-tblgen is like that");
                return Err(Diagnostic::new(Severity::Error, message));
            }
        }
        Ok(release)
    }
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
    let emulation @ Emulation { release, .. } = Emulation::of(sources, options)?;
    let started = Instant::now();
    let mut selection = source::selection();
    selection.unnumbered_classes.extend_from_slice(&options.other_classes);
    build(read(main, sources, options, emulation, selection)?, release, options, started)
}

/// Evaluates some records of the file at `main`, in the language that [`generate`] reads it in.
pub fn evaluate_selected(
    main: &Path,
    sources: &dyn Sources,
    options: &SourceOptions,
    selection: Selection,
) -> Result<Records, Diagnostic> {
    Emulation::of(sources, options)?.read(options, |mut language| {
        language.evaluation = Evaluation::Only(selection.clone());
        language.keeps_statements = false;
        reginc_tablegen::evaluate(main, sources, &language)
    })
}

/// As [`generate`], from records that have been evaluated already.
pub fn generate_from(records: Records, release: Release) -> Result<Generated, Diagnostic> {
    let started = Instant::now();
    let described = source::describe(&records, release)?;
    build((records, described), release, &SourceOptions::default(), started)
}

fn build(
    (records, Described { description, declarations, misfits }): (Records, Described),
    release: Release,
    options: &SourceOptions,
    started: Instant,
) -> Result<Generated, Diagnostic> {
    let unknown_fields = unknown_fields(&records, options, false)?;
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
    (tables.target.origins, tables.unknown_fields) = (Some(origins), unknown_fields);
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
    let emulation @ Emulation { release, .. } = Emulation::of(sources, options)?;
    let mut selection = source::selection();
    selection.classes.push("RegisterBank".into());
    let (records, Described { description, declarations, misfits }) =
        read(main, sources, options, emulation, selection)?;
    unknown_fields(&records, options, true)?;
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

/// How the llvm-tblgen that is stood in for behaves.
#[derive(Clone, Copy)]
struct Emulation {
    release: Release,
    /// For a tree between two releases, the one that its include files look like.
    tree: Option<u32>,
}

impl Emulation {
    /// A tree between two releases speaks the language of one of them, as far as its files use it.
    fn read<T>(
        self,
        options: &SourceOptions,
        read: impl Fn(Options) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let Self { release, tree } = self;
        let read_as = |dialect| {
            let mut language = Options::new(dialect);
            language.include_dirs.clone_from(&options.include_dirs);
            language.defines.clone_from(&options.defines);
            language.keeps_statements = !options.forgets_statements;
            read(language)
        };
        let likeliest = Dialect::of_release(tree.unwrap_or(release.major())).ok_or_else(|| {
            Diagnostic::new(Severity::Error, format!("the language of {release} is not known"))
        })?;
        read_as(likeliest).or_else(|error| {
            let neighbours = tree.into_iter().flat_map(|major| [major + 1, major - 1]);
            let mut dialects = neighbours.filter_map(Dialect::of_release);
            dialects.find_map(|dialect| read_as(dialect).ok()).ok_or(error)
        })
    }

    fn of(sources: &dyn Sources, options: &SourceOptions) -> Result<Self, Diagnostic> {
        let included = release_of_includes(&options.include_dirs, sources);
        let error = |message| Err(Diagnostic::new(Severity::Error, message));
        let release = match (options.release, included) {
            (Some(given), Some(found)) if options.any_includes => {
                let inputs = Behaviour::ALL.iter().filter(|it| it.sign() == Sign::Input);
                inputs.fold(given, |release, &it| release.set(it, found.has(it)))
            }
            (Some(release), _) | (None, Some(release)) => release,
            (None, None) => {
                let files = TD_FILES.join(", ");
                return error(format!(
                    "no include folder has LLVM's {files}, so the release must be given"
                ));
            }
        };
        let release = options.adjust(release)?;
        // A mixture of behaviours belongs to a tree between two releases, which may look like either.
        let is_between = options.any_includes || release != release.preset();
        match included {
            Some(found)
                if !options.any_includes
                    && release.major().abs_diff(found.major()) > is_between.into() =>
            {
                error(format!(
                    "the include files are those of {found}, whose value types llvm-tblgen {} \
                     numbers otherwise, so it would write wrong types",
                    release.major()
                ))
            }
            _ => Ok(Self { release, tree: included.filter(|_| is_between).map(Release::major) }),
        }
    }
}

/// The fields that a fork added and set. They are an error unless the options allow them.
fn unknown_fields(
    records: &Records,
    options: &SourceOptions,
    of_banks: bool,
) -> Result<Vec<String>, Diagnostic> {
    let mut found = source::unknown_fields(records, of_banks);
    found.retain(|(field, _)| !options.ignored_fields.iter().any(|ignored| ignored == field));
    let mut errors = found.iter().map(|(field, record)| {
        record.error(format!(
            "{} sets {field}, which no known llvm-tblgen reads; if yours does, its tables may \
             differ. If it does not, pass --ignore-field {field}",
            record.name()
        ))
    });
    if let Some(mut first) = errors.next().filter(|_| !options.allow_unknown_fields) {
        first.notes.extend(errors.map(|mut other| {
            other.severity = Severity::Note;
            other
        }));
        return Err(first);
    }
    Ok(found.iter().map(|(field, _)| (*field).to_owned()).collect())
}

fn read(
    main: &Path,
    sources: &dyn Sources,
    options: &SourceOptions,
    emulation: Emulation,
    selection: Selection,
) -> Result<(Records, Described), Diagnostic> {
    emulation.read(options, |mut language| {
        if !options.strict {
            language.evaluation = Evaluation::Only(selection.clone());
            let records = reginc_tablegen::evaluate(main, sources, &language)?;
            // Otherwise, a `sequence` may have named a record that was skipped.
            if let Ok(described) = source::describe(&records, emulation.release) {
                return Ok((records, described));
            }
            language.evaluation = Evaluation::Everything;
        }
        let records = reginc_tablegen::evaluate(main, sources, &language)?;
        let described = source::describe(&records, emulation.release)?;
        Ok((records, described))
    })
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
