//! Runs other programs, each with a time-out.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use wait4::{ResourceUsage, Wait4};

const LONGEST_NAP: Duration = Duration::from_millis(20);

/// What the program wrote and how it ended; `None` if it had to be stopped.
pub fn run(command: &mut Command, timeout: Duration) -> io::Result<Option<Output>> {
    let nap = |so_far: Duration| (so_far / 8).clamp(Duration::from_millis(1), LONGEST_NAP);
    Ok(measure(command, timeout, nap)?.map(|(output, ..)| output))
}

/// The same with the time that it took and what it used. `nap` is the wait between two looks.
pub fn measure(
    command: &mut Command,
    timeout: Duration,
    nap: fn(Duration) -> Duration,
) -> io::Result<Option<(Output, Duration, ResourceUsage)>> {
    // Files, unlike pipes, need no reader while the program runs.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.env("LLVM_DISABLE_SYMBOLIZATION", "1").stdin(Stdio::null());
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let (start, mut child) = (Instant::now(), command.spawn()?);
    while start.elapsed() < timeout {
        if let Some(ended) = child.try_wait4()? {
            let (took, status) = (start.elapsed(), ended.status);
            let output = Output { status, stdout: contents(stdout)?, stderr: contents(stderr)? };
            return Ok(Some((output, took, ended.rusage)));
        }
        std::thread::sleep(nap(start.elapsed()));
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
