//! Checks and regenerates LLVM's register tables byte for byte.
//!
//! This is what the programs `reginc` and `reginc-tblgen` share, and no API. It reads
//! their arguments and writes their reports; `reginc-load` gets their inputs.

mod commands;
mod comparison;
mod console;
pub mod dropin;
mod outputs;
mod probe;
mod product;
mod progress;
mod report;
mod side;
mod sources;
mod status;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use reginc_load::{error, inputs, overrides, process, search, tblgen};

use crate::commands::Command;
use crate::error::Error;
use crate::status::Status;

const HELP_INSTEAD: ErrorKind = ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;

/// The program `reginc`.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments.get(1).is_some_and(|first| first == dropin::AS_DROP_IN) {
        return dropin::main_with(&arguments[2..]);
    }
    let error = match Command::read(arguments.clone()) {
        Ok(command) => {
            let outcome = command.run();
            console::say_held_warnings();
            match outcome {
                Ok(status) => return status.into(),
                Err(error) => error,
            }
        }
        Err(usage) if usage.use_stderr() && usage.kind() != HELP_INSTEAD => {
            Error::new(usage.to_string().trim_end())
        }
        Err(help) => help.exit(),
    };
    console::report(&error);
    report::replace_stale(&arguments, &error);
    Status::Unchecked.into()
}
