//! `reginc show`.

use std::io::{self, Write};
use std::num::ParseIntError;
use std::path::PathBuf;

use reginc_inspect::show::{self, Entry, Query, Value};
use reginc_target::Loaded;
use reginc_target::flag_word::FlagWord;
use serde::Serialize;

use crate::console::{self, printable};
use crate::error::{Error, Result};
use crate::report::write_json;
use crate::side::{Needs, Side, TargetArgs};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  reginc show --inc new/ARMGenRegisterInfo.inc Q0
  reginc show --inc new/ARMGenRegisterInfo.inc ARM::GPRRegClassID --format json
  reginc show --td llvm-project --target X86 '$eax'
  reginc show --inc new/X86GenRegisterInfo.inc --dwarf 7
  reginc show --git HEAD~5 --target RISCV --flag-word 4063242";

/// Look up a register, class, sub-register index, unit, save list or pressure set
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A register file, any part of one, an export, a target's top .td file or an LLVM source tree
    #[arg(long, visible_alias = "td", value_name = "PATH", required_unless_present = "git")]
    inc: Option<PathBuf>,
    /// Read the sources in this revision of the checkout
    #[arg(long, value_name = "REV")]
    git: Option<String>,
    #[command(flatten)]
    wanted: Wanted,
    /// The form of the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Do not warn that the file is a lone part or an excerpt
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    targets: TargetArgs,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Wanted {
    /// A name as in the .td file, C++ or MIR, or with sources as in assembly
    name: Option<String>,
    /// The register with this enum value
    #[arg(long, value_name = "N", value_parser = number)]
    register: Option<u32>,
    /// The class with this ID
    #[arg(long, value_name = "N", value_parser = number)]
    class: Option<u32>,
    /// The sub-register index with this enum value
    #[arg(long, value_name = "N", value_parser = number)]
    index: Option<u32>,
    /// The register unit with this number
    #[arg(long, value_name = "N", value_parser = number)]
    unit: Option<u32>,
    /// The registers with this DWARF number
    #[arg(long, value_name = "N", value_parser = number)]
    dwarf: Option<u32>,
    /// The registers with this hardware encoding
    #[arg(long, value_name = "N", value_parser = number)]
    encoding: Option<u32>,
    /// What this flag word of an INLINEASM means
    #[arg(long, value_name = "N", value_parser = number)]
    flag_word: Option<u32>,
}

fn number(text: &str) -> std::result::Result<u32, ParseIntError> {
    let hexadecimal = text.strip_prefix("0x").or(text.strip_prefix("0X"));
    hexadecimal.map_or_else(|| text.parse(), |digits| u32::from_str_radix(digits, 16))
}

impl Wanted {
    fn query(&self) -> Query<'_> {
        let numbers = [
            self.register.map(Query::Register),
            self.class.map(Query::Class),
            self.index.map(Query::Index),
            self.unit.map(Query::Unit),
            self.dwarf.map(Query::Dwarf),
            self.encoding.map(Query::Encoding),
            self.flag_word.map(Query::FlagWord),
        ];
        let name = Query::Name(self.name.as_deref().unwrap_or_default());
        numbers.into_iter().flatten().next().unwrap_or(name)
    }
}

/// Why a query has no answer.
fn nothing(side: &Side, query: Query) -> String {
    let info = side.info();
    let past = |what: &str, number: u32, first: usize, count: usize| match count {
        0 => format!("there is no {what} {number}, nor any other"),
        _ => format!("there is no {what} {number}; they run from {first} to {}", first + count - 1),
    };
    match query {
        Query::Register(0) | Query::Name("$noreg" | "NoRegister") => {
            "register 0 is NoRegister, which stands for none".to_owned()
        }
        Query::Register(number) if number >> 31 == 1 => {
            format!("{number} is the virtual register %{}", number ^ 1 << 31)
        }
        Query::Register(number) => past("register", number, 1, info.registers.len()),
        Query::Class(number) => past("class", number, 0, info.classes.len()),
        Query::Index(number) => past("index", number, 1, info.indices.len()),
        Query::Unit(number) => past("unit", number, 0, info.units.len()),
        Query::Dwarf(number) => format!("no register has the DWARF number {number}"),
        Query::Encoding(number) => format!("no register has the encoding {number}"),
        Query::FlagWord(number) => match FlagWord(number).class() {
            Some(class) => past("class", class.into(), 0, info.classes.len()),
            None => {
                format!("{number} is no flag word: its low three bits, which give the kind, are 0")
            }
        },
        Query::Name(name) => match &show::suggestions(info, name)[..] {
            [] if side.sources().is_none() => {
                format!("nothing is named {name}; only sources (--td) have the names of assembly")
            }
            [] => format!("nothing is named {name}"),
            near => format!("nothing is named {name}; did you mean {}?", near.join(", ")),
        },
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
}

pub fn run(args: &Args) -> Result<Status> {
    let (path, needs) = (args.inc.as_deref(), Needs { partial: true, ..Needs::default() });
    let target = match &args.git {
        Some(revision) => args.targets.only_in(revision, path, needs)?,
        None => args.targets.only(path.expect("clap requires it"), needs)?,
    };
    let path = path.unwrap_or(&target.path);
    let gap = target.gaps.first().filter(|_| !args.partial);
    for caveat in gap.into_iter().chain(&target.damage) {
        console::warning(format_args!("{}: {caveat}", path.display()));
    }
    let query = args.wanted.query();
    let entries = show::show(target.info(), target.sources(), query);
    if entries.is_empty() {
        return Err(Error::at(path, nothing(&target, query)));
    }
    #[derive(Serialize)]
    struct Answer<'a> {
        target: &'a str,
        results: &'a [Entry],
    }
    console::print(|out| match args.format {
        Format::Text => entries.iter().try_for_each(|entry| write_text(entry, out)),
        Format::Json => write_json(out, &Answer { target: target.name(), results: &entries }),
    })?;
    Ok(Status::Passed)
}

fn write_text(entry: &Entry, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{} {}", entry.entity.id(), printable(&entry.name))?;
    let width = entry.facts.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    for (label, value) in &entry.facts {
        let lines = match value {
            Value::Lines(lines) => lines.clone(),
            value => vec![value.to_string()],
        };
        for (position, line) in lines.iter().enumerate() {
            let label = printable(if position == 0 { label } else { "" });
            writeln!(out, "  {label:width$}  {}", printable(line))?;
        }
    }
    Ok(())
}
