//! The command line. Each command is a module with an `Args` and a `run`.

mod behaviours;
mod bench;
mod completions;
mod conform;
mod corpus;
mod diff;
mod export;
mod fuzz;
mod gate;
mod generate;
mod impact;
mod lift;
mod lint;
mod log;
mod show;
mod size;
pub mod verify;
mod why;

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use crate::error::Result;
use crate::status::Status;

const EXIT_STATUS: &str = "\
Exit status:
  0  passed
  1  findings
  2  could not check: wrong usage, or unreadable, incomplete or unsupported input";

/// Checks and regenerates LLVM's register tables (*GenRegisterInfo.inc) byte for byte.
#[derive(Parser)]
#[command(name = "reginc", version, after_help = EXIT_STATUS)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    Verify(verify::Args),
    Gen(generate::Args),
    Lift(lift::Args),
    Diff(diff::Args),
    Gate(gate::Args),
    Impact(impact::Args),
    Log(log::Args),
    Lint(lint::Args),
    Conform(conform::Args),
    Show(show::Args),
    Why(why::Args),
    Size(size::Args),
    Export(export::Args),
    Behaviours(behaviours::Args),
    Fuzz(fuzz::Args),
    Corpus(corpus::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

/// The command line of `gen` alone. Describing every command takes a twentieth of a small run.
#[derive(Parser)]
enum Generating {
    Gen(generate::Args),
}

impl Command {
    /// Reads a command line, which may be llvm-tblgen's.
    pub fn read(arguments: Vec<OsString>) -> clap::error::Result<Self> {
        let arguments = generate::respell(arguments);
        match Generating::try_parse_from(&arguments) {
            Ok(Generating::Gen(args)) => Ok(Self::Gen(args)),
            Err(_) => Ok(Cli::try_parse_from(arguments)?.command),
        }
    }

    pub fn run(self) -> Result<Status> {
        match self {
            Self::Gen(args) => generate::run(&args),
            Self::Lift(args) => lift::run(&args),
            Self::Verify(args) => verify::run(&args),
            Self::Diff(args) => diff::run(&args),
            Self::Gate(args) => gate::run(&args),
            Self::Impact(args) => impact::run(&args),
            Self::Log(args) => log::run(&args),
            Self::Lint(args) => lint::run(&args),
            Self::Conform(args) => conform::run(&args),
            Self::Show(args) => show::run(&args),
            Self::Why(args) => why::run(&args),
            Self::Size(args) => size::run(&args),
            Self::Export(args) => export::run(&args),
            Self::Behaviours(args) => behaviours::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Fuzz(args) => fuzz::run(&args),
            Self::Corpus(args) => corpus::run(&args),
            Self::Bench(args) => bench::run(&args),
        }
    }
}
