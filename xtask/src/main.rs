//! Checks and regenerates LLVM's register tables byte for byte.
//!
//! This binary is the only part of reginc that touches files and terminals.

mod commands;
mod comparison;
mod console;
mod error;
mod inputs;
mod outputs;
mod progress;
mod report;
mod sources;
mod status;
mod targets;
mod tblgen;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Cli;
use crate::status::Status;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let status = match Cli::parse_from(commands::respell(arguments)).command.run() {
        Ok(status) => status,
        Err(error) => {
            error.report();
            Status::Unchecked
        }
    };
    status.into()
}
