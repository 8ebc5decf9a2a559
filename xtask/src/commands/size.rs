//! `reginc size`.

use std::io::{self, Write};
use std::path::PathBuf;

use reginc_inc::EntityKind;
use reginc_inspect::size::{self, Size};
use reginc_target::Loaded;
use serde::Serialize;

use super::show::Format;
use crate::console::{self, printable};
use crate::error::{Error, Result};
use crate::outputs;
use crate::report::write_json;
use crate::side::{Needs, Side, TargetArgs, say_assumed};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  reginc size --inc new/ARMGenRegisterInfo.inc
  reginc size --td llvm-project --target AMDGPU --format json";

/// How many kinds of table, and how many declarations, are listed without `--all`.
const LISTED: usize = 10;

/// Say how large each table is, what causes that, and how full the format's fields are
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A register file, a folder of them, a target's top .td file or an LLVM source tree
    #[arg(long, visible_alias = "td", value_name = "PATH")]
    inc: PathBuf,
    /// The form of the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// List every table and every declaration
    #[arg(long)]
    all: bool,
    /// Accept a lone part or an excerpt
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    targets: TargetArgs,
}

#[derive(Serialize)]
struct Measured {
    target: String,
    #[serde(flatten)]
    size: Size,
    #[serde(skip)]
    assumed: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    let needs = Needs { partial: args.partial, ..Needs::default() };
    let results = args.targets.each(std::slice::from_ref(&args.inc), needs, measure)?;
    let results: Vec<_> = results.into_iter().map(|(_, result)| result).collect::<Result<_>>()?;
    say_assumed(results.iter().flat_map(|result| &result.assumed));
    #[derive(Serialize)]
    struct Answer<'a> {
        results: &'a [Measured],
    }
    outputs::write(args.output.as_deref(), |out| match args.format {
        Format::Text => results.iter().try_for_each(|result| write_text(result, args.all, out)),
        Format::Json => write_json(out, &Answer { results: &results }),
    })?;
    Ok(Status::Passed)
}

fn measure(mut side: Side) -> Result<Measured> {
    if let Some(damage) = &side.damage {
        return Err(Error::new(format_args!("{damage}; damaged tables cannot be measured")));
    }
    let caveat = match side.info().unknown.len() {
        _ if side.sizes.is_empty() => "only the text of LLVM 10 or later shows each table's bytes",
        0 => "",
        _ => "it has tables or columns that reginc does not know, and these are not counted",
    };
    if !caveat.is_empty() {
        console::warning(Error::at(&side.path, caveat));
    }
    let tables = std::mem::take(&mut side.sizes);
    let mut size = size::size(side.info(), tables, side.tables.behaviours(), side.sources());
    size.bytes = size.bytes.or(side.tables.bytes);
    Ok(Measured { target: side.name().to_owned(), size, assumed: side.assumed })
}

fn write_text(
    Measured { target, size, .. }: &Measured,
    all: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    match size.bytes {
        Some(bytes) => writeln!(out, "{}: {bytes} bytes of tables", printable(target))?,
        None => writeln!(out, "{}", printable(target))?,
    }
    let mut tables = Vec::<(u64, String)>::new();
    for table in &size.tables {
        let title = if all { &table.name } else { table.kind.title() };
        match tables.iter_mut().filter(|_| !all).find(|row| row.1 == title) {
            Some(row) => row.0 = row.0.saturating_add(table.bytes),
            None => tables.push((table.bytes, title.to_owned())),
        }
    }
    tables.sort_by_key(|row| std::cmp::Reverse(row.0));
    let declarations = size.declarations.iter().map(|cost| {
        let (what, derived) = match (cost.entity, cost.derived) {
            (entity, 0) => (entity.noun(), String::new()),
            (EntityKind::Register, count) => {
                ("tuples", format!(": {}", cost.entity.counted(count)))
            }
            (entity, count) => (entity.noun(), format!(", with {count} inferred")),
        };
        let place = cost.place.as_ref().map_or(String::new(), |place| format!("  {place}"));
        (cost.bytes, format!("{what} {}{derived}{place}", cost.name))
    });
    for (heading, mut rows) in [("table", tables), ("declaration", declarations.collect())] {
        if !all && rows.len() > LISTED + 1 {
            let rest = rows.split_off(LISTED);
            let bytes = rest.iter().map(|row| row.0).fold(0, u64::saturating_add);
            rows.push((bytes, format!("{} more", rest.len())));
        }
        if !rows.is_empty() {
            writeln!(out, "  {:>9}  share  {heading}", "bytes")?;
        }
        for (bytes, title) in rows {
            let share = percent(bytes, size.bytes.unwrap_or(0));
            writeln!(out, "  {bytes:>9}  {share:>4.0}%  {}", printable(&title))?;
        }
    }
    writeln!(out, "  {:>9}   full  {:>9}  {:17}  needed most by", "used", "limit", "field")?;
    for field in &size.fields {
        let users = field.users.iter().map(|user| format!("{} ({})", user.class, user.used));
        let (used, limit, users) = (field.used, field.limit, Vec::from_iter(users).join(", "));
        let line = format!(
            "{used:>9}  {:>4.0}%  {limit:>9}  {:17}  {users}",
            percent(used, limit),
            field.name
        );
        writeln!(out, "  {}", printable(line.trim_end()))?;
    }
    Ok(())
}

fn percent(part: u64, whole: u64) -> f64 {
    part as f64 * 100.0 / whole.max(1) as f64
}
