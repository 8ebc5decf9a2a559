//! Gets the tables out of a built or installed LLVM, through a small C++ program that links to it.
//!
//! Each target is asked in a process of its own, so that a crash in one leaves the others whole.

mod compile;
mod tools;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Duration;

use rayon::prelude::*;
use reginc_compare::runtime;
use reginc_inc::RegisterInfo;
use reginc_target::export::Export;
use serde::Deserialize;

pub use self::tools::Toolbox;
use crate::error::{At, Error, Result};
use crate::progress::Progress;
use crate::report::Section;
use crate::status::Status;
use crate::{console, process};

const TIMEOUT: Duration = Duration::from_secs(300);
/// How much of a failed program's complaints is passed on.
const LINES_SHOWN: usize = 12;

#[derive(clap::Args)]
#[command(next_help_heading = "A built or installed LLVM")]
pub struct ProbeArgs {
    /// The llvm-config of the LLVM to ask; needs a C++ compiler, which CXX may name
    #[arg(long, value_name = "PATH")]
    pub llvm_config: Option<PathBuf>,
    /// The triple to ask about [default: the target's 64-bit little-endian one, with no system]
    #[arg(long, requires = "llvm_config")]
    triple: Option<String>,
    /// The processor to ask about [default: the triple's]
    #[arg(long, value_name = "NAME", requires = "llvm_config")]
    cpu: Option<String>,
    /// Features to turn on and off, such as +v,-c
    #[arg(long, value_name = "LIST", requires = "llvm_config")]
    #[arg(allow_hyphen_values = true, value_parser = features)]
    features: Option<String>,
}

/// LLVM takes a feature without a sign as turned off.
fn features(list: &str) -> std::result::Result<String, &'static str> {
    let signed = list.split_terminator(',').all(|feature| feature.starts_with(['+', '-']));
    if signed { Ok(list.into()) } else { Err("each feature starts with + or -") }
}

/// One architecture that a backend serves, as the probe lists it.
#[derive(Deserialize)]
struct Architecture {
    /// The name that the backend registers, which is meant to be that of its tables.
    backend: String,
    /// The backend's name in LLVM's build.
    component: String,
    name: String,
    triple: String,
    wide: bool,
    little_endian: bool,
    registers: usize,
}

/// An LLVM that is ready to be asked.
pub struct Llvm<'a> {
    config: &'a Path,
    args: &'a ProbeArgs,
    version: String,
    program: PathBuf,
    /// By the name that its tables have, the architecture that stands for each target.
    targets: BTreeMap<String, Architecture>,
}

impl ProbeArgs {
    /// Compiles the probe if need be, and lists the targets; just that of `--triple`, if given.
    pub fn open(&self) -> Result<Option<Llvm<'_>>> {
        let Some(path) = &self.llvm_config else { return Ok(None) };
        let config = compile::Config(path);
        let version = config.version()?;
        if major(&version).is_none() {
            return Err(Error::at(path, "--version names no LLVM version; is this llvm-config?"));
        }
        let program = compile::program(&config, compile::PROBE)?;
        let list = |triple: Option<&String>| {
            output_of(Command::new(&program).arg("targets").args(triple), TIMEOUT).at(path)
        };
        let mut targets = name_targets(serde_json::from_slice(&list(None)?.stdout).at(path)?);
        if let Some(triple) = &self.triple {
            let asked: Architecture =
                serde_json::from_slice(&list(Some(triple))?.stdout).at(path)?;
            targets.retain(|_, one| one.shares_tables_with(&asked));
            targets.values_mut().for_each(|one| one.triple.clone_from(&asked.triple));
        }
        Ok(Some(Llvm { config: path, args: self, version, program, targets }))
    }
}

fn major(version: &str) -> Option<u32> {
    version.split_once('.')?.0.parse().ok()
}

impl Architecture {
    fn shares_tables_with(&self, other: &Self) -> bool {
        self.backend == other.backend && self.registers == other.registers
    }
}

/// A library does not keep the name of its tables. They go by the backend's name in the build,
/// unless it registers a name of their own, as PowerPC does with `PPC`. One that only repeats the
/// architecture, such as `XTENSA` or `DXIL`, is no such name. Where a backend has a second, smaller
/// set, as AMDGPU has for `r600`, that goes by the architecture's name in capitals.
fn name_targets(mut architectures: Vec<Architecture>) -> BTreeMap<String, Architecture> {
    architectures.sort_by_key(|one| {
        (std::cmp::Reverse(one.registers), !one.wide, !one.little_endian, one.triple.clone())
    });
    let mut targets = BTreeMap::<String, Architecture>::new();
    for one in architectures {
        if !targets.values().any(|known| known.shares_tables_with(&one)) {
            let repeats = |other: &String| other.eq_ignore_ascii_case(&one.backend);
            let name = if targets.values().any(|known| known.backend == one.backend) {
                one.name.to_uppercase()
            } else if repeats(&one.name) || repeats(&one.component) {
                one.component.clone()
            } else {
                one.backend.clone()
            };
            targets.insert(name, one);
        }
    }
    targets
}

impl Llvm<'_> {
    /// The targets with these names, or else all that have tables.
    pub fn choose(&self, names: &[String]) -> Result<Vec<&str>> {
        let mut chosen: Vec<_> = names.iter().map(|name| self.find(name)).collect::<Result<_>>()?;
        chosen.sort_unstable();
        chosen.dedup();
        if names.is_empty() {
            for (name, architecture) in &self.targets {
                match architecture.registers {
                    0 => console::say(format_args!("{name} is left out: it registers no tables")),
                    _ => chosen.push(name),
                }
            }
        }
        if chosen.is_empty() {
            return Err(Error::at(self.config, "no target of this LLVM has tables to export"));
        }
        if chosen.len() > 1 && (self.args.cpu.is_some() || self.args.features.is_some()) {
            return Err(Error::new(
                "--cpu and --features need one target: add --target or --triple",
            ));
        }
        Ok(chosen)
    }

    pub fn export(&self, chosen: &[&str]) -> Vec<Result<Export>> {
        let progress = Progress::new("asking", chosen.len());
        let export = |name: &&str| {
            let tables = progress.step(name, || self.tables(name))?;
            Ok(Export::new(tables, major(&self.version), None))
        };
        chosen.par_iter().with_max_len(1).map(export).collect()
    }

    /// Adds to what `verify` says of a file whether this LLVM holds the same tables.
    pub fn confirm(&self, file: &RegisterInfo, mut section: Section) -> Section {
        let library = match self.find(&file.target).and_then(|name| self.tables(name)) {
            Ok(library) => library,
            Err(error) => {
                section.status = Status::Unchecked;
                section.verdict = format!("{error}; the file itself is {}", section.verdict);
                return section;
            }
        };
        let witness = runtime::compare(file, &library);
        let agrees = witness.findings.is_empty();
        let version = &self.version;
        section.status = section.status.max(Status::passed_if(agrees));
        section.verdict = if agrees {
            format!("{}; the library of LLVM {version} holds its tables", section.verdict)
        } else {
            format!(
                "the library of LLVM {version} holds other tables; the file itself is {}",
                section.verdict
            )
        };
        section
            .input(self.config)
            .findings(witness.findings)
            .list("asked of the library", vec![witness.subtarget])
            .list("not compared, since the library does not reveal them", witness.unrevealed)
            .list("answered otherwise, as the target's C++ may", witness.overridden)
            .data("library_agrees", agrees)
    }

    /// A target by the name of its tables, of its default architecture or in the build, in any case.
    fn find(&self, asked: &str) -> Result<&str> {
        let is_asked = |name: &String| name.eq_ignore_ascii_case(asked);
        let named = self.targets.iter().find(|(name, one)| is_asked(name) || is_asked(&one.name));
        let found = named.or_else(|| self.targets.iter().find(|(_, one)| is_asked(&one.component)));
        found.map(|(name, _)| name.as_str()).ok_or_else(|| {
            let names = self.targets.keys().cloned().collect::<Vec<_>>().join(", ");
            let owner = self.args.triple.as_deref().unwrap_or("this LLVM");
            Error::at(self.config, format_args!("{owner} has no target `{asked}`, only {names}"))
        })
    }

    pub fn tables(&self, name: &str) -> Result<RegisterInfo> {
        let Architecture { triple, registers, .. } = &self.targets[name];
        let failure = |cause: &str| Error::new(format_args!("{name} ({triple}): {cause}"));
        if *registers == 0 {
            return Err(failure("the backend registers no tables"));
        }
        let [cpu, features] =
            [&self.args.cpu, &self.args.features].map(|text| text.as_deref().unwrap_or_default());
        let mut command = Command::new(&self.program);
        let answer = output_of(command.args(["tables", triple, cpu, features]), TIMEOUT)
            .map_err(|cause| failure(&format!("the probe failed: {cause}")))?;
        // LLVM only warns of a feature that it does not know, and answers without it.
        let warnings = String::from_utf8_lossy(&answer.stderr);
        let is_unknown = |one: &&str| warnings.contains(&format!("'{one}' is not a recognized"));
        if let Some(unknown) = features.split(',').find(is_unknown) {
            return Err(failure(&format!("there is no feature `{unknown}`")));
        }
        runtime::read_answer(name, &answer.stdout).map_err(|cause| failure(&cause))
    }
}

/// Runs a program, and words any end but success.
fn output_of(command: &mut Command, timeout: Duration) -> std::result::Result<Output, String> {
    match process::run(command, timeout).map_err(|cause| cause.to_string())? {
        None => Err(format!("it did not finish in {} s", timeout.as_secs())),
        Some(output) if output.status.success() => Ok(output),
        Some(output) => {
            let complaints = String::from_utf8_lossy(&output.stderr);
            // A compiler leads up to its first error with pages of context.
            let start = complaints.lines().position(|line| line.contains("error:")).unwrap_or(0);
            let lines = complaints.lines().skip(start.saturating_sub(2)).take(LINES_SHOWN);
            let lines: String = lines.map(|line| format!("\n  {line}")).collect();
            Err(format!("{}{lines}", output.status))
        }
    }
}
