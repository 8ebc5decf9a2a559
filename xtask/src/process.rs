//! Runs other programs, each with a time-out.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::time::{Duration, Instant};

const LONGEST_NAP: Duration = Duration::from_millis(20);

/// What the program wrote and how it ended; `None` if it had to be stopped.
pub fn run(command: &mut Command, timeout: Duration) -> io::Result<Option<Output>> {
    // Files, unlike pipes, need no reader while the program runs.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut child = command
        .env("LLVM_DISABLE_SYMBOLIZATION", "1")
        .stdin(Stdio::null())
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?)
        .spawn()?;
    let Some(status) = wait(&mut child, timeout)? else { return Ok(None) };
    Ok(Some(Output { status, stdout: contents(stdout)?, stderr: contents(stderr)? }))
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
