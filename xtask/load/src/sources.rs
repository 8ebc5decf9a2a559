//! Builds a target's tables from its `.td` files.

use std::path::Path;

use reginc_tablegen::{Diagnostic, Sources};
use reginc_tables::{Generated, Release, SourceOptions};

use crate::error::{Error, Result, printable};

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

/// A diagnostic takes several lines, so a line end in a path must be spelt out beforehand.
pub fn with_printable_paths(mut diagnostic: Diagnostic) -> Diagnostic {
    if let Some(location) = &mut diagnostic.location {
        let includers = location.included_from.iter_mut().map(|(path, _)| path);
        for path in includers.chain([&mut location.path]) {
            *path = printable(&path.to_string_lossy()).into_owned().into();
        }
    }
    diagnostic.notes = diagnostic.notes.into_iter().map(with_printable_paths).collect();
    diagnostic
}
