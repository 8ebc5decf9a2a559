//! Runs other programs.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::time::{Duration, Instant};

use wait4::{ResourceUsage, Wait4};

const LONGEST_NAP: Duration = Duration::from_millis(20);

/// What the program wrote and how it ended; `None` if it had to be stopped.
pub fn run(command: &mut Command, timeout: Duration) -> io::Result<Option<Output>> {
    let (start, mut child, output) = spawn(command)?;
    while start.elapsed() < timeout {
        if let Some(status) = child.try_wait()? {
            return output(status).map(Some);
        }
        std::thread::sleep((start.elapsed() / 8).clamp(Duration::from_millis(1), LONGEST_NAP));
    }
    child.kill()?;
    child.wait().map(|_| None)
}

/// Runs a program to its end, and gives the time that it took and what it used too.
pub fn measure(command: &mut Command) -> io::Result<(Output, Duration, ResourceUsage)> {
    let (start, mut child, output) = spawn(command)?;
    let (ended, took) = (child.wait4()?, start.elapsed());
    Ok((output(ended.status)?, took, ended.rusage))
}

/// When the program was started, the program, and what gives its output once it has ended.
fn spawn(
    command: &mut Command,
) -> io::Result<(Instant, Child, impl FnOnce(ExitStatus) -> io::Result<Output> + use<>)> {
    // Files, unlike pipes, need no reader while the program runs.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.env("LLVM_DISABLE_SYMBOLIZATION", "1").stdin(Stdio::null());
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    Ok((Instant::now(), command.spawn()?, |status| {
        Ok(Output { status, stdout: contents(stdout)?, stderr: contents(stderr)? })
    }))
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}
