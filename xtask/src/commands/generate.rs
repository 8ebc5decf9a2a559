//! `reginc gen`, which also answers to llvm-tblgen's own command line.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::BoolishValueParser;
use reginc_tables::{Behaviour, Generated, Part, PrintOptions, Release};

use crate::console;
use crate::error::{Error, Result};
use crate::outputs::Outputs;
use crate::sources::{self, SourceArgs};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  reginc gen lib/Target/ARM/ARM.td -I lib/Target/ARM -I include -o ARMGenRegisterInfo.inc
  reginc -gen-register-info -I lib/Target/ARM -I include lib/Target/ARM/ARM.td \\
      --write-if-changed -o ARMGenRegisterInfo.inc -d ARMGenRegisterInfo.inc.d";

/// Long options that llvm-tblgen also takes with one dash.
const LONG_OPTIONS: [&str; 3] =
    ["write-if-changed", "long-string-literals", "no-warn-on-unused-template-args"];

/// Write what `llvm-tblgen -gen-register-info` writes, without LLVM
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, args_override_self = true)]
pub struct Args {
    /// The target's top .td file
    td: PathBuf,
    #[command(flatten)]
    sources: SourceArgs,
    /// The release to act as [default: that of LLVM's include files]
    #[arg(long, value_name = "N", value_parser = sources::release)]
    llvm: Option<Release>,
    /// The file to write; from LLVM 22 four more go beside it [default: standard output]
    #[arg(short, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Write a depfile that lists the included files
    #[arg(short, value_name = "FILE", requires = "output")]
    depfile: Option<PathBuf>,
    /// Leave a file's time stamp alone if its content would not change
    #[arg(long)]
    write_if_changed: bool,
    /// With =0, write names as lists of characters, as builds with MSVC do
    #[arg(
        long,
        value_name = "BOOL",
        num_args = 0..=1,
        require_equals = true,
        default_value = "1",
        default_missing_value = "1",
        value_parser = BoolishValueParser::new(),
        action = clap::ArgAction::Set,
        hide_possible_values = true
    )]
    long_string_literals: bool,
    /// Do not warn of template arguments that a class never uses
    #[arg(long)]
    no_warn_on_unused_template_args: bool,
}

/// Turns `reginc -gen-register-info ...` into `reginc gen ...`. Other commands stay as they are.
pub fn respell(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let action = |word: &OsString| word == "-gen-register-info" || word == "--gen-register-info";
    if let Some(at) = arguments.iter().position(action) {
        arguments.remove(at);
        if arguments.get(1).is_none_or(|command| command != "gen") {
            arguments.insert(1, "gen".into());
        }
    }
    if arguments.get(1).is_some_and(|command| command == "gen") {
        for word in &mut arguments {
            let Some(name) = word.to_str().and_then(|word| word.strip_prefix('-')) else {
                continue;
            };
            if LONG_OPTIONS.iter().any(|option| name.starts_with(option)) {
                *word = format!("--{name}").into();
            }
        }
    }
    arguments
}

pub fn run(args: &Args) -> Result<Status> {
    let output = args.output.as_deref().filter(|path| *path != Path::new("-"));
    if output.is_none() && args.depfile.is_some() {
        return Err(Error::new("-d needs -o to name a file"));
    }
    let silenced =
        |message: &str| args.no_warn_on_unused_template_args && message.contains("unused template");
    let generated = args.sources.generate(&args.td, args.llvm, |message| !silenced(message))?;
    let tables = &generated.tables;
    let mut options = PrintOptions::default();
    options.character_lists = !args.long_string_literals;
    let Some(output) = output else {
        console::print(|out| tables.write_all(&options, out))?;
        return Ok(Status::Passed);
    };

    let stem = output.file_stem().unwrap_or_default();
    options.stem = stem.to_string_lossy().into_owned();
    let mut outputs = Outputs::default();
    outputs.stage(output, |out| tables.write_main(&options, out))?;
    for part in Part::ALL.into_iter().filter(|_| tables.release().splits_output()) {
        let name = OsString::from_iter([stem, part.file_suffix().as_ref()]);
        outputs
            .stage(&output.with_file_name(name), |out| tables.write_part(part, &options, out))?;
    }
    if let Some(depfile) = &args.depfile {
        outputs.stage(depfile, |out| write_depfile(output, &args.td, &generated, out))?;
    }
    if args.write_if_changed { outputs.commit_changed() } else { outputs.commit() }?;
    Ok(Status::Passed)
}

/// One rule in the syntax of make, which Ninja reads too.
fn write_depfile(
    output: &Path,
    td: &Path,
    generated: &Generated,
    out: &mut dyn Write,
) -> io::Result<()> {
    let word = |path: &Path| {
        path.to_string_lossy().replace('$', "$$").replace(' ', "\\ ").replace('#', "\\#")
    };
    write!(out, "{}:", word(output))?;
    let main = generated.tables.release().has(Behaviour::MainFileDependency).then_some(td);
    for file in main.into_iter().chain(generated.included_files.iter().map(PathBuf::as_path)) {
        write!(out, " {}", word(file))?;
    }
    writeln!(out)
}
