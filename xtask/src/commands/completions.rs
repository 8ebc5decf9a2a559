//! `reginc completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use crate::console;
use crate::error::Result;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  reginc completions bash > ~/.local/share/bash-completion/completions/reginc
  reginc completions fish > ~/.config/fish/completions/reginc.fish";

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to complete for
    shell: Shell,
}

pub fn run(args: &Args) -> Result<Status> {
    // The generator panics on a write error, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "reginc", &mut script);
    console::print(|out| out.write_all(&script))?;
    Ok(Status::Passed)
}
