//! The flags that say how to read a target's `.td` files, and the reading itself.

use std::path::{Path, PathBuf};

use reginc_tablegen::Severity;
use reginc_tables::{Generated, Release, SourceOptions};

use crate::error::{Error, Result};
use crate::{console, inputs};

#[derive(clap::Args)]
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
    /// Builds the tables, and shows the warnings that `is_wanted` on standard error.
    pub fn generate(
        &self,
        td: &Path,
        release: Option<Release>,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<Generated> {
        let mut options = SourceOptions::default();
        options.include_dirs.clone_from(&self.include_dirs);
        options.defines.clone_from(&self.defines);
        (options.release, options.strict) = (release, self.strict);
        let read = |path: &Path| inputs::read_limited(path);
        let generated = reginc_tables::generate(td, &read, &options).map_err(|mut failure| {
            if failure.location.is_none() && !failure.message.contains(&*td.to_string_lossy()) {
                failure.message = format!("{}: {}", td.display(), failure.message);
            }
            Error::new(failure)
        })?;
        for diagnostic in generated.diagnostics.iter().filter(|found| is_wanted(&found.message)) {
            let text = diagnostic.to_string();
            match diagnostic.severity {
                Severity::Warning => console::warning(text.trim_start_matches("warning: ")),
                _ => text.lines().for_each(|line| console::say(console::printable(line))),
            }
        }
        Ok(generated)
    }
}

/// Parses the value of `--llvm`.
pub fn release(major: &str) -> std::result::Result<Release, String> {
    major.parse().ok().and_then(Release::new).ok_or_else(|| {
        let majors: Vec<u32> = Release::all().map(Release::major).collect();
        format!("the supported releases are {} to {}", majors[0], majors[majors.len() - 1])
    })
}
