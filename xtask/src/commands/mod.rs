//! The command line. Each command is a module with an `Args` and a `run`.

mod completions;
mod corpus;
mod fuzz;
mod generate;
mod lift;
mod verify;

use clap::{Parser, Subcommand};

pub use self::generate::respell;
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
    Gen(generate::Args),
    Lift(lift::Args),
    Verify(verify::Args),
    Completions(completions::Args),
    Fuzz(fuzz::Args),
    Corpus(corpus::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Gen(args) => generate::run(&args),
            Self::Lift(args) => lift::run(&args),
            Self::Verify(args) => verify::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Fuzz(args) => fuzz::run(&args),
            Self::Corpus(args) => corpus::run(&args),
        }
    }
}
