//! `reginc-tblgen`: does llvm-tblgen's two register actions, and passes every other call to the
//! real tool.
//!
//! It also runs the real tool whenever it is unsure of an option, the tool or the description, so
//! being unsure only costs time.

mod arguments;
mod check;
mod memory;
mod tool;

use std::ffi::OsString;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::{env, mem};

use reginc_tablegen::SharedSources;
use reginc_tables::{Release, SourceOptions};

use self::arguments::Request;
use self::tool::Tool;
use crate::error::{At, Result};
use crate::product::Product;
use crate::status::Status;
use crate::tblgen::probe::{self, ProbeResult};
use crate::{console, inputs};

/// As its first argument, this makes `reginc` act as `reginc-tblgen`, so that `bench` times the
/// drop-in of its own build.
pub(crate) const AS_DROP_IN: &str = "--as-reginc-tblgen";

/// Why the real tool must do the work.
type HandOverReason = String;

fn hand_over_because<T>(reason: impl Display) -> std::result::Result<T, HandOverReason> {
    Err(reason.to_string())
}

/// The program `reginc-tblgen`.
pub fn main() -> ExitCode {
    main_with(&Vec::from_iter(env::args_os().skip(1)))
}

pub(crate) fn main_with(arguments: &[OsString]) -> ExitCode {
    let outcome = run(arguments);
    console::say_held_warnings();
    outcome.unwrap_or_else(|error| {
        crate::console::report(&error);
        Status::Unchecked.into()
    })
}

fn run(arguments: &[OsString]) -> Result<ExitCode> {
    let tool = Tool::find()?;
    let request = match Request::parse(arguments) {
        Ok(request) => request,
        Err(reason) => {
            write_log(format_args!("handed on: {reason}"));
            return tool.hand_on(arguments, None);
        }
    };
    let mut input = None;
    if request.td == Path::new("-") {
        io::stdin().read_to_end(input.insert(Vec::new())).at(Path::new("standard input"))?;
    }
    let (input, is_check) = (input.as_deref(), is_set("REGINC_CHECK"));

    if tool.is_script() && !is_check {
        log(&request, "handed on: the tool is a script, which may run another each time");
        return tool.hand_on(arguments, input);
    }
    let learn = |rarities: &[&str]| match memory::learn(&tool, &request, request.action, rarities)?
    {
        // A check has nothing to lose by comparing with the closest behaviours.
        ProbeResult { hand_over_reason: Some(reason), .. } if !is_check => Err(reason),
        ProbeResult { release, .. } => Ok(release),
    };
    let product = learn(&[]).and_then(|usual| {
        let product = build(&request, input, usual, !is_check)?;
        // Such a name breaks LLVM's order of registers, in ways that no one probe shows.
        let mut names = product.target().0.registers.iter().map(|register| &register.name);
        if !is_check && names.any(|name| name.starts_with(|first: char| first.is_ascii_digit())) {
            return hand_over_because("the name of a register starts with a digit");
        }
        let rarities = probe::rarities(&product);
        let settled = if rarities.is_empty() { usual } else { learn(&rarities)? };
        if settled == usual { Ok(product) } else { build(&request, input, settled, !is_check) }
    });
    let allows_overflow = is_set("REGINC_ALLOW_OVERFLOW");
    if product
        .as_ref()
        .is_ok_and(|it| !crate::product::fits(it, allows_overflow, "REGINC_ALLOW_OVERFLOW=1"))
    {
        log(&request, "refused: a value does not fit its field");
        return Ok(Status::Failed.into());
    }
    if is_check {
        return check::run(&tool, tool.as_asked(arguments, input)?, &request, product);
    }
    let record = product.as_ref().ok().map(|it| memory::Record::of(&tool, &request, it));
    match (product, record.as_ref().and_then(memory::Record::agrees)) {
        (Ok(product), None) => {
            let agrees =
                check::first_time(&tool, tool.as_asked(arguments, input)?, &request, &product)?;
            agrees.iter().zip(&record).for_each(|(&agrees, record)| record.keep(agrees));
            Ok(agrees.map_or_else(|failure| failure, |_| ExitCode::SUCCESS))
        }
        (Ok(_), Some(false)) => {
            log(&request, "handed on: the tool has written something else for this target");
            tool.hand_on(arguments, input)
        }
        (Ok(product), Some(true)) => {
            crate::product::show_warnings(&product, request.warns_of_unused_arguments);
            crate::product::deliver(&product, &request.destination)?;
            log(&request, format_args!("ours ({})", product.release()));
            mem::forget(product);
            Ok(ExitCode::SUCCESS)
        }
        (Err(reason), _) => {
            log(&request, format_args!("handed on: {reason}"));
            tool.hand_on(arguments, input)
        }
    }
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty() && value != "0")
}

impl Request {
    fn source_options(&self, release: Option<Release>) -> SourceOptions {
        let mut options = SourceOptions::default();
        options.include_dirs.clone_from(&self.include_dirs);
        options.defines.clone_from(&self.defines);
        // The probe shows whether the tool has the value types of the include files.
        (options.release, options.any_includes) = (release, true);
        let ignored = env::var("REGINC_IGNORE_FIELDS").unwrap_or_default();
        options.ignored_fields = ignored.split(',').map(|name| name.trim().into()).collect();
        options
    }
}

/// Our own answer. If `is_wary`, there is none for sources that the tool may read otherwise.
fn build(
    request: &Request,
    input: Option<&[u8]>,
    release: Release,
    is_wary: bool,
) -> std::result::Result<Product, HandOverReason> {
    let odd_file = OnceLock::new();
    let read = |path: &Path| {
        let bytes = match input.filter(|_| path == request.td) {
            Some(input) => input.to_vec().into(),
            None if is_wary && path.exists() && !path.is_file() => {
                // What is read from a pipe would be lost to the tool.
                odd_file.get_or_init(|| path.to_owned());
                return Err(io::Error::other("it is no regular file"));
            }
            None => inputs::map(path)?,
        };
        let is_plain = |text: &str| !text.starts_with('\u{feff}') && !text.contains('\r');
        if is_wary && !str::from_utf8(&bytes).is_ok_and(is_plain) {
            odd_file.get_or_init(|| path.to_owned());
        }
        Ok(bytes)
    };
    let mut options = request.source_options(Some(release));
    options.allow_unknown_fields = !is_wary;
    let built = Product::build(request.action, &request.td, &SharedSources(read), &options);
    match odd_file.get() {
        Some(path) => {
            hand_over_because(format_args!("{} is no UTF-8 file with LF line ends", path.display()))
        }
        None => built.map_err(|error| error.message),
    }
}

fn log(request: &Request, outcome: impl Display) {
    let output = request.destination.output.as_deref().unwrap_or(Path::new("-"));
    write_log(format_args!("{} {}: {outcome}", request.action.option(), output.display()));
}

/// One write for each line, so that those of parallel jobs stay whole.
fn write_log(entry: impl Display) {
    let Some(path) = env::var_os("REGINC_LOG").filter(|path| !path.is_empty()) else { return };
    let line = format!("{}\n", console::printable(&entry.to_string()));
    let opened = File::options().append(true).create(true).open(&path);
    if let Err(error) =
        opened.and_then(|mut file| file.write_all(line.as_bytes())).at(path.as_ref())
    {
        console::warning(error);
    }
}
