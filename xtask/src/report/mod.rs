//! One model for the reports of `verify`, `diff`, `gate` and `lint`, and its renderings.
//!
//! The model holds plain text. Each renderer escapes all of it, so a name from a file stays text
//! in every format.

mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use reginc_check::Finding;
use serde::Serialize;

use crate::error::{Error, Result};
use crate::status::Status;
use crate::{console, outputs};

/// The version of every JSON report.
pub const SCHEMA: u32 = 1;

/// What one run of a command found.
pub struct Report {
    command: &'static str,
    sections: Vec<Section>,
}

/// The result for one target.
#[derive(Serialize)]
pub struct Section {
    /// The target, or the path where the target is not known.
    pub name: String,
    /// The paths that were read.
    pub inputs: Vec<String>,
    pub status: Status,
    /// The answer in one line, such as `byte-identical (LLVM 21)`.
    pub verdict: String,
    /// Root causes first.
    pub findings: Vec<Finding>,
    pub lists: Vec<List>,
    /// Whatever else the command has to tell programs. Only JSON shows it.
    #[serde(flatten)]
    pub data: serde_json::Map<String, serde_json::Value>,
}

/// Lines under a title, such as the tables that were assumed.
#[derive(Serialize)]
pub struct List {
    pub title: String,
    pub items: Vec<String>,
    /// Whether the reader sees just the title and a count until they ask for more.
    #[serde(skip)]
    pub folded: bool,
}

impl Section {
    pub fn new(name: impl Into<String>, status: Status, verdict: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            inputs: Vec::new(),
            status,
            verdict: verdict.into(),
            findings: Vec::new(),
            lists: Vec::new(),
            data: serde_json::Map::new(),
        }
    }

    /// The section for an input that could not be checked. The error also goes to standard error
    /// when the report is emitted.
    pub fn unchecked(path: &Path, error: &Error) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        Self::new(name, Status::Unchecked, error.to_string()).input(path)
    }

    pub fn input(mut self, path: &Path) -> Self {
        self.inputs.push(path.display().to_string());
        self
    }

    pub fn findings(mut self, findings: impl IntoIterator<Item = Finding>) -> Self {
        self.findings.extend(findings);
        self
    }

    /// Adds a list that is shown, unless it is empty.
    pub fn list(self, title: impl Into<String>, items: Vec<String>) -> Self {
        self.push_list(List { title: title.into(), items, folded: false })
    }

    /// Adds a list that is shown as a count, unless it is empty.
    pub fn folded_list(self, title: impl Into<String>, items: Vec<String>) -> Self {
        self.push_list(List { title: title.into(), items, folded: true })
    }

    fn push_list(mut self, list: List) -> Self {
        if !list.items.is_empty() {
            self.lists.push(list);
        }
        self
    }

    /// Adds a member to the section's JSON object.
    pub fn data(mut self, key: &str, value: impl Serialize) -> Self {
        let value = serde_json::to_value(value).expect("report data has only string keys");
        self.data.insert(key.to_owned(), value);
        self
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// The options of every command that writes a [`Report`].
#[derive(clap::Args)]
#[command(next_help_heading = "Report")]
pub struct ReportArgs {
    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    /// Write the report to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Expand everything that is folded into a count
    #[arg(long)]
    pub all: bool,
}

impl Report {
    pub fn new(command: &'static str, sections: Vec<Section>) -> Self {
        Self { command, sections }
    }

    fn status(&self) -> Status {
        self.sections.iter().map(|section| section.status).max().unwrap_or(Status::Unchecked)
    }

    /// Writes the report and gives the status to exit with.
    pub fn emit(&self, args: &ReportArgs) -> Result<Status> {
        for section in self.sections.iter().filter(|s| s.status == Status::Unchecked) {
            Error::new(&section.verdict).report();
        }
        let colour = args.output.is_none() && console::stdout_has_colour();
        let written = outputs::write(args.output.as_deref(), |out| match args.format {
            Format::Text => text::write(self, args.all, colour, out),
            Format::Json => self.write_json(out),
        });
        match written {
            // `reginc ... | head` does not change the answer.
            Ok(()) | Err(Error::ClosedPipe) => Ok(self.status()),
            Err(error) => Err(error),
        }
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Document<'a> {
            command: &'a str,
            status: Status,
            results: &'a [Section],
        }
        let Self { command, sections } = self;
        write_json(out, &Document { command, status: self.status(), results: sections })
    }
}

/// Writes an object as JSON, with `"schema"` as its first member.
pub fn write_json(out: &mut dyn Write, object: &impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        schema: u32,
        #[serde(flatten)]
        object: &'a T,
    }
    serde_json::to_writer_pretty(&mut *out, &Versioned { schema: SCHEMA, object })?;
    writeln!(out)
}
