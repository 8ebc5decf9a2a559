//! The flags that say how to read a target's `.td` files, and the reading itself.

use std::path::{Path, PathBuf};

use reginc_tablegen::{Diagnostic, Severity, Sources};
use reginc_tables::{Generated, Release, SourceOptions};

use crate::error::{Error, Result};
use crate::{console, inputs};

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
}

impl SourceArgs {
    pub fn options(&self, release: Option<Release>) -> SourceOptions {
        let mut options = SourceOptions::default();
        options.include_dirs.clone_from(&self.include_dirs);
        options.defines.clone_from(&self.defines);
        (options.release, options.strict) = (release, self.strict);
        options
    }

    /// Builds the tables, and shows the warnings on standard error.
    pub fn generate(&self, td: &Path, release: Option<Release>) -> Result<Generated> {
        let generated = build(td, &inputs::read_limited, &self.options(release))?;
        generated.diagnostics.iter().for_each(show);
        Ok(generated)
    }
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
    Error::new(with_printable_paths(failure))
}

/// Writes a diagnostic to standard error.
pub fn show(diagnostic: &Diagnostic) {
    let text = with_printable_paths(diagnostic.clone()).to_string();
    match diagnostic.severity {
        Severity::Error => console::error(text.trim_start_matches("error: ")),
        Severity::Warning => console::warning(text.trim_start_matches("warning: ")),
        _ => text.lines().for_each(|line| console::say(console::inert(line))),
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
pub fn release(major: &str) -> std::result::Result<Release, String> {
    major.parse().ok().and_then(Release::new).ok_or_else(|| {
        let majors: Vec<u32> = Release::all().map(Release::major).collect();
        format!("the supported releases are {} to {}", majors[0], majors[majors.len() - 1])
    })
}
