//! The flags that say how to read a target's `.td` files, and the reading itself.

use std::path::{Path, PathBuf};

use reginc_tablegen::{Diagnostic, Severity, Sources};
use reginc_tables::{Behaviour, Generated, Release, SourceOptions};

use crate::console;
use crate::error::{Error, Result};
use crate::like::Likeness;

#[derive(Clone, clap::Args)]
pub struct SourceArgs {
    /// Search this folder for included files
    #[arg(short = 'I', value_name = "DIR")]
    pub include_dirs: Vec<PathBuf>,
    /// Define a preprocessor macro
    #[arg(short = 'D', value_name = "NAME")]
    pub defines: Vec<String>,
    /// Evaluate every record, also those that the register tables cannot depend on
    #[arg(long)]
    pub strict: bool,
    /// Act as the llvm-tblgen that wrote this generated file
    #[arg(long, value_name = "FILE", conflicts_with = "llvm")]
    pub like: Option<PathBuf>,
    /// Add a behaviour to the release; `reginc behaviours` lists them
    #[arg(long, value_name = "NAME", value_parser = behaviour, value_delimiter = ',')]
    with: Vec<Behaviour>,
    /// Take a behaviour from the release
    #[arg(long, value_name = "NAME", value_parser = behaviour, value_delimiter = ',')]
    without: Vec<Behaviour>,
    /// Go on although records set this field, which a fork added to LLVM's register classes
    #[arg(long = "ignore-field", value_name = "NAME")]
    pub ignored_fields: Vec<String>,
}

impl SourceArgs {
    /// The options, and what was found in the file that `--like` names, which may be made of `td`.
    pub fn options(
        &self,
        release: Option<Release>,
        td: Option<&Path>,
    ) -> Result<(SourceOptions, Option<Likeness>)> {
        let mut options = SourceOptions::default();
        options.include_dirs.clone_from(&self.include_dirs);
        options.defines.clone_from(&self.defines);
        options.ignored_fields.clone_from(&self.ignored_fields);
        (options.release, options.strict) = (release, self.strict);
        let like = self.like.as_deref().map(|file| Likeness::of(file, td.map(|td| (td, &options))));
        let like = like.transpose()?;
        if let Some(like) = &like {
            (options.release, options.any_includes) = (Some(like.release), true);
        }
        let added = self.with.iter().map(|&behaviour| (behaviour, true));
        options.adjustments = added.chain(self.without.iter().map(|&it| (it, false))).collect();
        Ok((options, like))
    }
}

/// The options for a release with the embedded stand-in for its include files.
pub fn embedded(major: u32) -> SourceOptions {
    let mut options = SourceOptions::default();
    options.include_dirs = vec![reginc_corpus::PRELUDE.into()];
    options.defines = vec![reginc_corpus::release_macro(major)];
    options.release = Release::new(major);
    options
}

/// The options for tables that are only compared with a file, under behaviours that may explain it.
pub fn trying(options: &SourceOptions, release: Option<Release>) -> SourceOptions {
    let mut options = options.clone();
    options.any_includes |= options.release.is_none() && options.adjustments.is_empty();
    (options.release, options.allow_unknown_fields) = (release, true);
    options
}

/// Builds the tables, or gives an error that names a file. Whoever reads them judges an overflow.
pub fn build(td: &Path, files: &dyn Sources, options: &SourceOptions) -> Result<Generated> {
    let mut options = options.clone();
    options.allow_overflow = true;
    reginc_tables::generate(td, files, &options).map_err(|failure| error(td, failure))
}

/// The error for a failure to read `td`.
pub fn error(td: &Path, mut failure: Diagnostic) -> Error {
    if failure.location.is_none() && !failure.message.contains(&*td.to_string_lossy()) {
        failure.message = format!("{}: {}", td.display(), failure.message);
    }
    with_printable_paths(failure).into()
}

/// Writes a diagnostic to standard error.
pub fn show(diagnostic: &Diagnostic) {
    let shown = with_printable_paths(diagnostic.clone());
    match diagnostic.severity {
        Severity::Error => console::error(format_args!("{shown:#}")),
        Severity::Warning => console::warning(format_args!("{shown:#}")),
        _ => shown.to_string().lines().for_each(|line| console::say(console::inert(line))),
    }
}

/// A diagnostic takes several lines, so a line end in a path must be spelt out beforehand.
fn with_printable_paths(mut diagnostic: Diagnostic) -> Diagnostic {
    if let Some(location) = &mut diagnostic.location {
        let includers = location.included_from.iter_mut().map(|(path, _)| path);
        for path in includers.chain([&mut location.path]) {
            *path = console::printable(&path.to_string_lossy()).into_owned().into();
        }
    }
    diagnostic.notes = diagnostic.notes.into_iter().map(with_printable_paths).collect();
    diagnostic
}

/// Parses the value of `--llvm`.
pub fn release(text: &str) -> std::result::Result<Release, String> {
    Release::parse(text).ok_or_else(|| {
        let (first, last) = Release::MAJORS.into_inner();
        format!("the supported releases are {first} to {last}, and may go on `, plus BEHAVIOUR`")
    })
}

fn behaviour(name: &str) -> std::result::Result<Behaviour, String> {
    Behaviour::named(name).ok_or_else(|| {
        let names = Behaviour::ALL.iter().map(|behaviour| behaviour.name());
        let shares_a_word =
            |known: &&str| name.split('-').any(|word| known.split('-').any(|it| it == word));
        let alike = Vec::from_iter(names.filter(shares_a_word).take(5)).join(", ");
        let such_as = if alike.is_empty() { alike } else { format!(", such as {alike}") };
        format!("`reginc behaviours` lists the names{such_as}")
    })
}
