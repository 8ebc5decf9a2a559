//! Runs a real llvm-tblgen. Every run has a time-out, because LLVM hangs on some descriptions.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use crate::error::{At, Error, Result};
use crate::process;

const VERSION_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Tblgen {
    pub path: PathBuf,
    /// The LLVM major release.
    pub release: u32,
    /// Where it runs.
    folder: PathBuf,
}

/// How a run ended.
pub enum Outcome {
    /// It succeeded, with this on standard output.
    Wrote(Vec<u8>),
    /// It reported an error in its input.
    Refused(String),
    Crashed(ExitStatus),
    TimedOut,
}

impl Tblgen {
    /// Asks the tool for its release.
    pub fn open(path: &Path) -> Result<Self> {
        let mut tool = Self { path: path.into(), release: 0, folder: ".".into() };
        let release = match tool.run(&["--version".into()], VERSION_TIMEOUT)? {
            Outcome::Wrote(text) => release_in(&String::from_utf8_lossy(&text)),
            _ => None,
        };
        tool.release = release.ok_or_else(|| Error::at(path, "--version names no LLVM version"))?;
        Ok(tool)
    }

    /// The same tool, run in another folder.
    pub fn in_folder(&self, folder: &Path) -> Result<Self> {
        let is_searched_for = self.path.components().count() == 1;
        let path =
            if is_searched_for { Ok(self.path.clone()) } else { std::path::absolute(&self.path) };
        Ok(Self { path: path.at(&self.path)?, release: self.release, folder: folder.into() })
    }

    /// The arguments that write a description's register tables to standard output.
    pub fn arguments(td: &Path, include_dirs: &[PathBuf], defines: &[String]) -> Vec<OsString> {
        let mut arguments = vec!["-gen-register-info".into(), td.into()];
        arguments.extend(include_dirs.iter().flat_map(|dir| ["-I".into(), dir.into()]));
        arguments.extend(defines.iter().map(|name| format!("-D{name}").into()));
        arguments
    }

    pub fn run(&self, arguments: &[OsString], timeout: Duration) -> Result<Outcome> {
        self.try_run(arguments, timeout).at(&self.path)
    }

    /// Runs the tool where anything but success is an error.
    pub fn require(&self, arguments: &[OsString], timeout: Duration) -> Result<Vec<u8>> {
        let cause = match self.run(arguments, timeout)? {
            Outcome::Wrote(text) => return Ok(text),
            Outcome::Refused(message) => message,
            Outcome::Crashed(status) => format!("crashed ({status})"),
            Outcome::TimedOut => format!("did not finish in {} s", timeout.as_secs()),
        };
        Err(Error::at(&self.path, cause))
    }

    fn try_run(&self, arguments: &[OsString], timeout: Duration) -> io::Result<Outcome> {
        let mut command = Command::new(&self.path);
        Ok(match process::run(command.args(arguments).current_dir(&self.folder), timeout)? {
            None => Outcome::TimedOut,
            Some(run) if run.status.success() => Outcome::Wrote(run.stdout),
            Some(run) if run.status.code() == Some(1) => {
                let messages = String::from_utf8_lossy(&run.stderr);
                let error = messages.lines().find(|line| line.contains("error:"));
                Outcome::Refused(error.unwrap_or(messages.trim()).to_owned())
            }
            Some(run) => Outcome::Crashed(run.status),
        })
    }
}

fn release_in(version_text: &str) -> Option<u32> {
    let (_, version) = version_text.split_once("LLVM version ")?;
    version.split('.').next()?.parse().ok()
}
