//! The real llvm-tblgen, which gets whatever is not done here.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, ExitStatus};

use crate::error::{At, Error, Result};
use crate::inputs;

const VARIABLE: &str = "REGINC_TBLGEN";
/// The file beside this program that holds the tool's path.
const NAMING_FILE: &str = "reginc-tblgen.path";
/// Tells a `reginc-tblgen` further down which tool is already being run.
const RUNNING: &str = "REGINC_TBLGEN_RUNNING";

pub struct Tool {
    pub path: PathBuf,
}

impl Tool {
    pub fn find() -> Result<Self> {
        let named = match env::var_os(VARIABLE).filter(|name| !name.is_empty()) {
            Some(name) => name.into(),
            None => named_beside_us()?,
        };
        let path = which::which(&named).map_err(|_| {
            Error::at(&named, "this is named as the real llvm-tblgen, but is no program")
        })?;
        if env::var_os(RUNNING).is_some_and(|running| running == path) {
            return Err(Error::at(&path, "this is reginc-tblgen, and not the real llvm-tblgen"));
        }
        Ok(Self { path })
    }

    pub fn is_script(&self) -> bool {
        let mut start = [0; 2];
        let read = File::open(&self.path).and_then(|mut file| file.read_exact(&mut start));
        let is_batch = self.path.extension().is_some_and(|end| end == "bat" || end == "cmd");
        is_batch || (read.is_ok() && start == *b"#!")
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.env(RUNNING, &self.path);
        command
    }

    /// The command as the build gave it. `input` is what has been read of standard input.
    pub fn as_asked(&self, arguments: &[OsString], input: Option<&[u8]>) -> Result<Command> {
        let mut command = self.command();
        command.args(arguments);
        if let Some(input) = input {
            let copy = tempfile::tempfile().and_then(|mut file| {
                file.write_all(input)?;
                file.rewind().map(|()| file)
            });
            command.stdin(copy.at(&env::temp_dir())?);
        }
        Ok(command)
    }

    /// Becomes the tool where the system can, so that signals and the exit status are its own.
    pub fn hand_on(&self, arguments: &[OsString], input: Option<&[u8]>) -> Result<ExitCode> {
        let mut command = self.as_asked(arguments, input)?;
        #[cfg(unix)]
        let status = Err(std::os::unix::process::CommandExt::exec(&mut command));
        #[cfg(not(unix))]
        let status = command.status();
        status.map(exit_code).at(&self.path)
    }
}

pub fn exit_code(status: ExitStatus) -> ExitCode {
    status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from)
}

/// A link to this program has a file of its own, so one installation can serve several builds.
fn named_beside_us() -> Result<PathBuf> {
    let called = env::args_os().next().and_then(|name| which::which(name).ok());
    let programs = called.into_iter().chain(env::current_exe());
    let Some(file) = programs.map(|it| it.with_file_name(NAMING_FILE)).find(|it| it.exists())
    else {
        return Err(Error::new(format_args!(
            "name the real llvm-tblgen in {VARIABLE}, or in a file {NAMING_FILE} beside reginc-tblgen"
        )));
    };
    match String::from_utf8_lossy(&inputs::read_text(&file)?).trim() {
        "" => Err(Error::at(&file, "this should hold the path of the real llvm-tblgen")),
        name => Ok(file.parent().unwrap_or(Path::new(".")).join(name)),
    }
}
