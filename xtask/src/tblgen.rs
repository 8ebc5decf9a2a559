//! Runs a real llvm-tblgen. Every run has a time-out, because LLVM hangs on some descriptions.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use crate::error::{At, Error, Result};

const VERSION_TIMEOUT: Duration = Duration::from_secs(30);
const LONGEST_NAP: Duration = Duration::from_millis(20);

pub struct Tblgen {
    pub path: PathBuf,
    /// The LLVM major release.
    pub release: u32,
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
        let mut tool = Self { path: path.into(), release: 0 };
        let release = match tool.run(&["--version".into()], VERSION_TIMEOUT)? {
            Outcome::Wrote(text) => release_in(&String::from_utf8_lossy(&text)),
            _ => None,
        };
        tool.release = release.ok_or_else(|| Error::at(path, "--version names no LLVM version"))?;
        Ok(tool)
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
        // Files, unlike pipes, need no reader while the tool runs.
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut child = Command::new(&self.path)
            .args(arguments)
            .env("LLVM_DISABLE_SYMBOLIZATION", "1")
            .stdin(Stdio::null())
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?)
            .spawn()?;
        Ok(match wait(&mut child, timeout)? {
            None => Outcome::TimedOut,
            Some(status) if status.success() => Outcome::Wrote(contents(stdout)?),
            Some(status) if status.code() == Some(1) => {
                let messages = String::from_utf8_lossy(&contents(stderr)?).into_owned();
                let error = messages.lines().find(|line| line.contains("error:"));
                Outcome::Refused(error.unwrap_or(messages.trim()).to_owned())
            }
            Some(status) => Outcome::Crashed(status),
        })
    }
}

fn release_in(version_text: &str) -> Option<u32> {
    let (_, version) = version_text.split_once("LLVM version ")?;
    version.split('.').next()?.parse().ok()
}

fn wait(child: &mut Child, timeout: Duration) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    while start.elapsed() < timeout {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        std::thread::sleep((start.elapsed() / 8).clamp(Duration::from_millis(1), LONGEST_NAP));
    }
    child.kill()?;
    child.wait().map(|_| None)
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
