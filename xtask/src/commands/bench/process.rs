//! Runs a program and measures what it took.

use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

use super::figures::Cost;
use crate::error::{At, Result};

/// Enough for a debug build of llvm-tblgen on the largest target.
const TIMEOUT: Duration = Duration::from_secs(1800);

/// The end of a run is noticed within this fraction of its length.
const PRECISION: u32 = 200;

/// The cost of one run, which has to end with one of the exit codes in `accepted`.
pub fn measure(command: &mut Command, accepted: &[i32]) -> Result<Cost> {
    try_measure(command, accepted).at(Path::new(command.get_program()))
}

fn try_measure(command: &mut Command, accepted: &[i32]) -> io::Result<Cost> {
    let mut messages = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(messages.try_clone()?);
    let start = Instant::now();
    let mut child = command.spawn()?;
    let ended = loop {
        if let Some(ended) = child.try_wait4()? {
            break ended;
        }
        if start.elapsed() > TIMEOUT {
            child.kill()?;
            child.wait()?;
            return Err(io::Error::other(format!("did not finish in {} s", TIMEOUT.as_secs())));
        }
        std::thread::sleep(start.elapsed() / PRECISION);
    };
    let seconds = start.elapsed().as_secs_f64();

    if !ended.status.code().is_some_and(|code| accepted.contains(&code)) {
        let mut text = Vec::new();
        messages.rewind()?;
        messages.read_to_end(&mut text)?;
        let text = String::from_utf8_lossy(&text);
        let cause = text.lines().find(|line| line.contains("error")).unwrap_or(text.trim());
        return Err(io::Error::other(format!("failed ({}): {cause}", ended.status)));
    }
    let usage = ended.rusage;
    Ok(Cost {
        seconds,
        cpu_seconds: (usage.utime + usage.stime).as_secs_f64(),
        peak_bytes: usage.maxrss,
    })
}
