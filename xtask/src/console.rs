//! Standard output and standard error. Unlike `println!`, nothing here panics when a pipe is
//! closed or a disk is full. Colour is used only on a terminal, and never under `NO_COLOR`.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::sync::{Mutex, PoisonError};

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};

use crate::error::{Error, Result};

pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();
pub const CYAN: Style = AnsiColor::Cyan.on_default().bold();
pub const BOLD: Style = Style::new().bold();

/// Lets `write` stream to standard output, and flushes it.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    say_held_warnings();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).map_err(|cause| match cause.kind() {
        io::ErrorKind::BrokenPipe => Error::ClosedPipe,
        _ => Error::new(format_args!("standard output: {cause}")),
    })
}

pub fn stdout_has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn say(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Warnings from parallel work. They wait here, so that every run gives them in one order.
static HELD: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn warning(message: impl Display) {
    match rayon::current_thread_index() {
        Some(_) => HELD.lock().unwrap_or_else(PoisonError::into_inner).push(message.to_string()),
        None => labelled(YELLOW, "warning", message),
    }
}

pub fn say_held_warnings() {
    let mut held = std::mem::take(&mut *HELD.lock().unwrap_or_else(PoisonError::into_inner));
    held.sort();
    held.iter().for_each(|message| labelled(YELLOW, "warning", message));
}

pub fn note(message: impl Display) {
    labelled(CYAN, "note", message);
}

pub fn error(message: impl Display) {
    labelled(RED, "error", message);
}

fn labelled(style: Style, label: &str, message: impl Display) {
    let message = message.to_string();
    let lines: Vec<_> = message.lines().map(inert).collect();
    say(format_args!("{style}{label}{style:#}: {}", lines.join("\n")));
}

/// Spells out control characters, so that text from a file cannot drive the terminal or start a
/// line of its own, and breaks up the `##[` that CI runners obey anywhere in a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    // XML has no way to write the last two.
    let is_unfit = |c: char| c.is_control() || c == '\u{fffe}' || c == '\u{ffff}';
    if !text.contains(is_unfit) && !text.contains("##[") {
        return text.into();
    }
    let spelt = |c: char| if is_unfit(c) { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(spelt).collect::<String>().replace("##[", "##\\[").into()
}

/// [`printable`], for text that opens a line, where `::` would be a command to GitHub.
pub fn inert(text: &str) -> Cow<'_, str> {
    match printable(text) {
        text if text.trim_start().starts_with("::") => text.replacen("::", "\\::", 1).into(),
        text => text,
    }
}
