//! `reginc-tblgen`: does llvm-tblgen's two register actions, and hands on all else.
//!
//! It writes only what it has grounds to think that the real tool would write. Any doubt about an
//! option, the tool or the description costs time and nothing else, since the tool then runs.

mod arguments;
mod check;
mod memory;
mod probe;
mod tool;

use std::ffi::OsString;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::{env, mem};

use reginc_tables::{Release, SourceOptions};

use self::arguments::Request;
use self::probe::Learnt;
use self::tool::Tool;
use crate::error::{At, Result};
use crate::product::{Content, Product};
use crate::status::Status;
use crate::{console, inputs};

/// Why the real tool must do the work.
type Doubt = String;

fn doubt<T>(reason: impl Display) -> std::result::Result<T, Doubt> {
    Err(reason.to_string())
}

/// The program `reginc-tblgen`.
pub fn main() -> ExitCode {
    let outcome = run(&Vec::from_iter(env::args_os().skip(1)));
    console::say_held_warnings();
    outcome.unwrap_or_else(|error| {
        error.report();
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

    let product = match probe::learn(&tool, &request, request.action) {
        // A check has nothing to lose by comparing with the closest behaviours.
        Ok(Learnt { release, .. }) if is_check => build(&request, input, release, false),
        Ok(Learnt { release, doubt: None }) => build(&request, input, release, true),
        Ok(Learnt { doubt: Some(reason), .. }) | Err(reason) => Err(reason),
    };
    let allows_overflow = is_set("REGINC_ALLOW_OVERFLOW");
    if product.as_ref().is_ok_and(|it| !it.fits(allows_overflow, "REGINC_ALLOW_OVERFLOW=1")) {
        log(&request, "refused: a value does not fit its field");
        return Ok(Status::Failed.into());
    }
    if is_check {
        return check::run(&tool, tool.as_asked(arguments, input)?, &request, product);
    }
    match product.and_then(|product| unfamiliar(&product).map_or(Ok(product), doubt)) {
        Ok(product) => {
            product.show_warnings(request.warns_of_unused_arguments);
            product.deliver(&request.destination)?;
            log(&request, format_args!("ours ({})", product.release()));
            mem::forget(product);
            Ok(ExitCode::SUCCESS)
        }
        Err(reason) => {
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
) -> std::result::Result<Product, Doubt> {
    let odd_file = OnceLock::new();
    let read = |path: &Path| {
        let bytes = match input.filter(|_| path == request.td) {
            Some(input) => input.to_vec(),
            None if is_wary && path.exists() && !path.is_file() => {
                // What is read from a pipe would be lost to the tool.
                odd_file.get_or_init(|| path.to_owned());
                return Err(io::Error::other("it is no regular file"));
            }
            None => inputs::read_limited(path)?,
        };
        let is_plain = |text: &str| !text.starts_with('\u{feff}') && !text.contains('\r');
        if is_wary && !str::from_utf8(&bytes).is_ok_and(is_plain) {
            odd_file.get_or_init(|| path.to_owned());
        }
        Ok(bytes)
    };
    let mut options = request.source_options(Some(release));
    options.allow_unknown_fields = !is_wary;
    let built = Product::build(request.action, &request.td, &read, &options);
    match odd_file.get() {
        Some(path) => doubt(format_args!("{} is no UTF-8 file with LF line ends", path.display())),
        None => built.map_err(|error| error.message),
    }
}

/// What the description has that the probe cannot vouch for.
fn unfamiliar(product: &Product) -> Option<&'static str> {
    let (description, classes) = match &product.content {
        Content::Tables(tables) => (tables.description(), &tables.bank().classes),
        Content::Banks(banks) => (banks.target().description(), banks.target().classes()),
    };
    let mut names = description.registers.iter().map(|register| &register.name);
    if names.any(|name| name.starts_with(|first: char| first.is_ascii_digit())) {
        Some("the name of a register starts with a digit")
    } else if classes.iter().any(|class| class.members.is_empty()) {
        Some("a class is empty")
    } else if description.save_lists.is_empty() && product.release() != product.release().preset() {
        Some("there is no save list, and the tool is between two releases")
    } else {
        (classes.len() == usize::from(u8::MAX)).then_some("there are exactly 255 classes")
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
