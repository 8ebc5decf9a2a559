//! `reginc gen`, which also answers to llvm-tblgen's own command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::BoolishValueParser;
use reginc_load::provenance::Provenance;
use reginc_tablegen::SharedSources;
use reginc_tables::{Part, PrintOptions, Release, SourceOptions};

use crate::error::{Error, Result};
use crate::product::{Action, Content, Destination, Product};
use crate::sources::{self, SourceArgs};
use crate::status::Status;
use crate::{console, inputs, overrides};

const EXAMPLES: &str = "\
Examples:
  reginc gen lib/Target/ARM/ARM.td -I lib/Target/ARM -I include -o ARMGenRegisterInfo.inc
  reginc gen --bank lib/Target/ARM/ARM.td -I lib/Target/ARM -I include -o ARMGenRegisterBank.inc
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
    /// The release to act as [default: that of TableGen's sources, or else of LLVM's include files]
    #[arg(long, value_name = "N", value_parser = sources::release)]
    llvm: Option<Release>,
    /// Write the register banks instead, as `llvm-tblgen -gen-register-bank` does
    #[arg(long)]
    bank: bool,
    /// Write llvm-tblgen's tables even if a value does not fit its field, which makes them wrong
    #[arg(long)]
    allow_overflow: bool,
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
    let action = |word: &OsString| {
        let word = word.to_str()?;
        let word = word.strip_prefix('-').filter(|rest| rest.starts_with('-')).unwrap_or(word);
        Action::ALL.into_iter().find(|action| action.option() == word)
    };
    if let Some(at) = arguments.iter().position(|word| action(word).is_some()) {
        if action(&arguments.remove(at)) == Some(Action::RegisterBank) {
            arguments.insert(at, "--bank".into());
        }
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
    let (options, like) = args.sources.options(args.llvm, Some(&args.td))?;
    let destination = Destination {
        output: args.output.clone().filter(|path| path != Path::new("-")),
        depfile: args.depfile.clone(),
        write_if_changed: args.write_if_changed,
        character_lists: !args.long_string_literals || like.is_some_and(|it| it.character_lists),
        unescaped_depfile: false,
    };
    if destination.output.is_none() && args.depfile.is_some() {
        return Err(Error::new("-d needs -o to name a file"));
    }
    let action = if args.bank { Action::RegisterBank } else { Action::RegisterInfo };
    let product = build(action, &args.td, &options)?;
    if let Content::Tables(tables) = &product.content {
        let mut header = Vec::new();
        tables
            .write_part(Part::Header, &PrintOptions::default(), &mut header)
            .map_err(Error::new)?;
        overrides::check(&header, &args.td, &options.include_dirs)?;
    }
    crate::product::show_warnings(&product, !args.no_warn_on_unused_template_args);
    if !crate::product::fits(&product, args.allow_overflow, "--allow-overflow") {
        return Ok(Status::Failed);
    }
    crate::product::deliver(&product, &destination)?;
    // The system frees all of it faster than its destructors would.
    std::mem::forget(product);
    Ok(Status::Passed)
}

/// Acts as the tree's own llvm-tblgen, unless the options say how to act.
fn build(action: Action, td: &Path, options: &SourceOptions) -> Result<Product> {
    let build = |options: &SourceOptions| {
        Product::build(action, td, &SharedSources(inputs::map), options)
            .map_err(|failure| sources::error(td, failure))
    };
    if options.release.is_some() || !options.adjustments.is_empty() {
        return build(options);
    }
    // The include files nearly always agree with TableGen, which takes as long to read as a target.
    let (product, provenance) =
        rayon::join(|| build(options), || Provenance::of(&options.include_dirs));
    match (product, provenance?) {
        (Ok(product), Provenance::Upstream(release)) if product.release() != release => {
            let mut options = options.clone();
            (options.release, options.any_includes) = (Some(release), true);
            build(&options)
        }
        (Ok(product), Provenance::Altered) => {
            console::warning(format_args!(
                "this is what {} writes, but the tree's TableGen is no release's and may write \
                 something else; --like or --llvm says how it behaves",
                product.release()
            ));
            Ok(product)
        }
        (product, _) => product,
    }
}
