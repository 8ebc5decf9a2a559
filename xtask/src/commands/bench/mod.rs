//! `reginc bench`: llvm-tblgen and reginc side by side.
//!
//! All run as fresh processes that write files, in turns, so that they meet the same conditions.
//! The outputs of every round are compared: a time counts only for the right answer.

mod figures;
mod jobs;

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Instant;

use reginc_tables::{PhaseTimes, PrintOptions, Release, SourceOptions, generate};

use super::corpus::read_index;
use super::show::Format;
use crate::dropin::AS_DROP_IN;
use crate::error::{At, Error, Result};
use crate::outputs::same_content;
use crate::product::Action;
use crate::progress::Progress;
use crate::status::Status;
use crate::tblgen::{Tblgen, probe};
use crate::{console, inputs, process, report};
use figures::{ActionTimes, Cost, Figures, Phases, TargetFigures, Timed, median};
use jobs::{Checkout, JOBS};

const OUTPUT: &str = "GenRegisterInfo.inc";

const EXAMPLES: &str = "\
Examples:
  reginc bench reference --tblgen build/bin/llvm-tblgen --target AMDGPU
  reginc bench lib/Target/ARM/ARM.td -I lib/Target/ARM -I include --tblgen llvm-tblgen --runs 9";

/// Time llvm-tblgen and each command of reginc side by side, and compare their outputs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A target's top .td file, or a folder made by `reginc corpus build`
    input: PathBuf,
    /// The llvm-tblgen to compare with; from a folder, the targets of its release are taken
    #[arg(long, value_name = "PATH")]
    tblgen: PathBuf,
    /// Only this target of the folder; may be repeated
    #[arg(long, value_name = "NAME")]
    target: Vec<String>,
    /// Also search this folder for included files
    #[arg(short = 'I', value_name = "DIR")]
    include_dirs: Vec<PathBuf>,
    /// Define a preprocessor macro
    #[arg(short = 'D', value_name = "NAME")]
    defines: Vec<String>,
    /// How often to run each program
    #[arg(long, value_name = "N", default_value = "3")]
    runs: NonZero<usize>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

struct Target {
    name: String,
    td: PathBuf,
    include_dirs: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status> {
    let tblgen = Tblgen::open(&args.tblgen)?;
    let mut options = SourceOptions::default();
    if !args.input.is_dir() {
        (options.include_dirs, options.defines) = (args.include_dirs.clone(), args.defines.clone());
    }
    let (release, _) = tblgen.behaviours(&options, probe::TIMEOUT)?;
    let targets = targets(args, release.major())?;
    if cfg!(debug_assertions) {
        console::warning("this is a debug build of reginc, so its times mean little");
    }

    let progress = Progress::new("timing", 2 * targets.len());
    let mut rows = Vec::new();
    for target in &targets {
        rows.push(progress.step(&target.name, || race(args, &tblgen, release, target))?);
    }
    // Only now may this process grow, because a child's peak memory starts at its parent's.
    for (target, row) in targets.iter().zip(&mut rows) {
        row.phases = progress.step(&target.name, || phases(args, release, target))?;
    }
    drop(progress);

    let all_agree = rows.iter().all(|row| row.outputs_equal);
    let figures = Figures::new(release, args.runs.get(), rows);
    console::print(|out| match args.format {
        Format::Text => figures.write(out),
        Format::Json => report::write_json(out, &figures),
    })?;
    Ok(if all_agree { Status::Passed } else { Status::Failed })
}

fn targets(args: &Args, release: u32) -> Result<Vec<Target>> {
    let input = &args.input;
    let mut targets = Vec::new();
    if input.is_dir() {
        for row in read_index(input)?.into_iter().filter(|row| row.release.major() == release) {
            let include_dirs = row.include_dirs.iter().map(|dir| input.join(dir)).collect();
            targets.push(Target { name: row.target, td: input.join(row.td), include_dirs });
        }
    } else {
        let name = input.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        targets.push(Target { name, td: input.clone(), include_dirs: Vec::new() });
    }
    if let Some(name) = args.target.iter().find(|name| targets.iter().all(|it| it.name != **name)) {
        return Err(Error::at(input, format_args!("no target of LLVM {release} is called {name}")));
    }
    if targets.is_empty() {
        return Err(Error::at(input, format_args!("no target is of LLVM {release}")));
    }
    targets.retain(|target| args.target.is_empty() || args.target.contains(&target.name));
    targets.iter_mut().for_each(|target| target.include_dirs.extend_from_slice(&args.include_dirs));
    Ok(targets)
}

fn race(args: &Args, tblgen: &Tblgen, release: Release, target: &Target) -> Result<TargetFigures> {
    let program = std::env::current_exe().map_err(Error::new)?;
    let scratch = || tempfile::tempdir().at(&std::env::temp_dir());
    let (memory, llvm) = (scratch()?, format!("--llvm={}", release.spelt()));
    let log = memory.path().join("log");
    let common = Tblgen::arguments(&target.td, &target.include_dirs, &args.defines);
    let reginc = |first: &[&str]| {
        let mut command = Command::new(&program);
        command.args(first).env("REGINC_TBLGEN", &tblgen.path).env("REGINC_LOG", &log);
        command.env("XDG_CACHE_HOME", memory.path()).env_remove("REGINC_CHECK");
        // The bytes to match are LLVM's, even where they are wrong.
        command.env("REGINC_ALLOW_OVERFLOW", "1");
        command
    };
    let generate = || reginc(&["gen", &llvm, "--allow-overflow"]);
    let write = |mut command: Command, action: Action| {
        let dir = scratch()?;
        command.arg(action.option()).args(&common[1..]).arg("-o").arg(dir.path().join(OUTPUT));
        Ok::<_, Error>((measure(&mut command, &[0])?.0, dir))
    };

    let checkout = Checkout::new(target, &args.defines, generate)?;
    let (mut outputs_equal, mut strict) = (true, Vec::new());
    let mut job_samples = vec![Vec::new(); JOBS.len()];
    let mut race = |action| {
        // The drop-in gets to know the tool in a run that is not timed.
        write(reginc(&[AS_DROP_IN]), action)?;
        let mut samples: [Vec<Cost>; 3] = Default::default();
        for _ in 0..args.runs.get() {
            let (cost, expected) = write(Command::new(&tblgen.path), action)?;
            samples[0].push(cost);
            let mut ours = |command| {
                let (cost, found) = write(command, action)?;
                outputs_equal &= same_files(expected.path(), found.path()).at(found.path())?;
                Ok::<_, Error>(cost)
            };
            samples[1].push(ours(generate())?);
            samples[2].push(ours(reginc(&[AS_DROP_IN]))?);
            if action == Action::RegisterInfo {
                strict.push(ours(reginc(&["gen", &llvm, "--allow-overflow", "--strict"]))?);
                for (job, samples) in JOBS.iter().zip(&mut job_samples) {
                    let mut command = reginc(&[]);
                    checkout.prepare(&mut command, job, &expected.path().join(OUTPUT), &llvm);
                    // A run with findings is a whole run too, and one that could not check is none.
                    let (cost, output) = measure(&mut command, &[0, 1, 2])?;
                    let is_right = String::from_utf8_lossy(&output.stdout).contains(job.says);
                    samples.extend((is_right && output.status.code() != Some(2)).then_some(cost));
                }
            }
        }
        let [llvm, generate, drop_in] = samples.map(|runs| Cost::summary(&runs));
        Ok::<_, Error>(ActionTimes { llvm, generate, drop_in })
    };
    let tables = race(Action::RegisterInfo)?;
    // LLVM's build skips this action for a target without banks. Every bank has such a table.
    let banks = generate().arg("--bank").args(&common[1..]).output().at(&program)?;
    let has_banks = String::from_utf8_lossy(&banks.stdout).contains("CoverageData");
    let banks = has_banks.then(|| race(Action::RegisterBank)).transpose()?;
    let log = fs::read_to_string(&log).at(&log)?;
    let handed_on = log.lines().find_map(|line| Some(line.split_once("handed on: ")?.1.to_owned()));
    let mut commands = vec![
        Timed { key: "gen", line: "gen", cost: Some(tables.generate) },
        Timed { key: "gen_strict", line: "gen --strict", cost: Some(Cost::summary(&strict)) },
        Timed { key: "drop_in", line: "reginc-tblgen", cost: Some(tables.drop_in) },
    ];
    commands.extend(JOBS.iter().zip(job_samples).map(|(job, runs)| {
        let cost = (runs.len() == args.runs.get()).then(|| Cost::summary(&runs));
        Timed { key: job.key, line: job.line, cost }
    }));
    let (name, llvm, phases) = (target.name.clone(), tables.llvm, Phases::default());
    Ok(TargetFigures { name, outputs_equal, llvm, commands, banks, handed_on, phases })
}

/// The cost and output of one run, which has to end with one of the exit codes in `accepted`.
fn measure(command: &mut Command, accepted: &[i32]) -> Result<(Cost, Output)> {
    let program = PathBuf::from(command.get_program());
    let (output, took, usage) = process::measure(command).at(&program)?;
    if !output.status.code().is_some_and(|code| accepted.contains(&code)) {
        let text = String::from_utf8_lossy(&output.stderr);
        let cause = text.lines().find(|line| line.contains("error")).unwrap_or(text.trim());
        return Err(Error::at(&program, format_args!("failed ({}): {cause}", output.status)));
    }
    let [seconds, cpu_seconds] = [took, usage.utime + usage.stime].map(|it| it.as_secs_f64());
    Ok((Cost { seconds, cpu_seconds, peak_bytes: usage.maxrss }, output))
}

/// Whether two folders hold the same files. They are streamed, to keep this process small.
fn same_files(left: &Path, right: &Path) -> io::Result<bool> {
    let names = |dir| -> io::Result<BTreeSet<_>> {
        fs::read_dir(dir)?.map(|entry| Ok(entry?.file_name())).collect()
    };
    let mut are_same = names(left)? == names(right)?;
    for name in names(left)? {
        are_same = are_same && same_content(&left.join(&name), &right.join(&name))?;
    }
    Ok(are_same)
}

/// Times the steps of `gen` inside this process.
fn phases(args: &Args, release: Release, target: &Target) -> Result<Phases> {
    let mut options = SourceOptions::default();
    options.include_dirs.clone_from(&target.include_dirs);
    options.defines.clone_from(&args.defines);
    (options.release, options.allow_overflow) = (Some(release), true);
    let read = reginc_tablegen::SharedSources(inputs::map);

    let mut samples = Vec::new();
    for _ in 0..args.runs.get() {
        let generated = generate(&target.td, &read, &options)?;
        let started = Instant::now();
        generated.tables.write_all(&PrintOptions::default(), &mut io::sink()).at(&target.td)?;
        let PhaseTimes { records, inference, packing, .. } = generated.times;
        samples.push([records, inference, packing, started.elapsed()].map(|it| it.as_secs_f64()));
    }
    let [records, inference, packing, printing] =
        std::array::from_fn(|phase| median(samples.iter().map(|sample| sample[phase])));
    Ok(Phases { records, inference, packing, printing })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_differ_by_a_byte_a_length_or_a_file() {
        let long = "x".repeat(200_000);
        let folder = |files: &[(&str, &str)]| {
            let dir = tempfile::tempdir().unwrap();
            files.iter().for_each(|(name, end)| {
                fs::write(dir.path().join(name), long.clone() + end).unwrap()
            });
            dir
        };
        let expected = folder(&[("a", "1"), ("b", "2")]);
        let is_same = |files| same_files(expected.path(), folder(files).path()).unwrap();
        assert!(is_same(&[("a", "1"), ("b", "2")]));
        assert!(!is_same(&[("a", "1"), ("b", "3")]));
        assert!(!is_same(&[("a", ""), ("b", "2")]));
        assert!(!is_same(&[("a", "1")]));
        assert!(!is_same(&[("a", "1"), ("b", "2"), ("c", "")]));
    }
}
