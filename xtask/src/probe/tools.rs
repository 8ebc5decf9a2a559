//! Runs the programs of a built LLVM for `conform`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use reginc_conform::{Answer, Call, End, Scope, Tool, Tools};

use super::{Architecture, Llvm, TIMEOUT, compile, output_of};
use crate::error::{At, Error, Result};
use crate::process;

pub struct Toolbox {
    folder: PathBuf,
    survey: PathBuf,
    timeout: Duration,
    architectures: Vec<Architecture>,
}

impl Llvm<'_> {
    /// Compiles the survey if need be. `timeout` is for each run of one of LLVM's own programs.
    pub fn toolbox(&self, timeout: Duration) -> Result<Toolbox> {
        let config = compile::Config(self.config);
        let folder = config.tools_folder()?;
        let llc = folder.join(Tool::Llc.name());
        output_of(Command::new(&llc).arg("--version"), TIMEOUT)
            .map_err(|cause| Error::at(&llc, format_args!("conform needs llc: {cause}")))?;
        let listed =
            output_of(Command::new(&self.program).arg("targets"), TIMEOUT).at(self.config)?;
        let architectures = serde_json::from_slice(&listed.stdout).at(self.config)?;
        let survey = compile::program(&config, compile::SURVEY)?;
        Ok(Toolbox { folder, survey, timeout, architectures })
    }

    /// What the user asked to have tried of a target.
    pub fn scope(&self, toolbox: &Toolbox, name: &str) -> Scope {
        let usual = &self.targets[name];
        let others = toolbox.architectures.iter();
        let others =
            others.filter(|one| one.shares_tables_with(usual) && one.triple != usual.triple);
        let architectures =
            [usual].into_iter().chain(others).map(|one| reginc_conform::Architecture {
                triple: one.triple.clone(),
                wide: one.wide,
                little_endian: one.little_endian,
            });
        Scope {
            architectures: architectures.collect(),
            triple: self.args.triple.as_ref().map(|_| usual.triple.clone()),
            cpu: self.args.cpu.clone(),
            features: self.args.features.clone(),
        }
    }
}

impl Toolbox {
    fn start(&self, Call { tool, arguments, input }: Call) -> io::Result<Answer> {
        let (program, timeout) = match tool {
            Tool::Survey => (self.survey.clone(), TIMEOUT),
            _ => (self.folder.join(tool.name()), self.timeout),
        };
        let mut command = Command::new(program);
        command.args(arguments);
        let mut file = tempfile::NamedTempFile::new()?;
        if let Some(input) = input {
            file.write_all(input)?;
            command.arg(file.path());
        }
        let Some(output) = process::run(&mut command, timeout)? else {
            return Ok(Answer { end: End::Timeout, stdout: Vec::new(), stderr: String::new() });
        };
        let end = match output.status.code() {
            Some(0) => End::Success,
            Some(_) => End::Error,
            None => End::Crash,
        };
        // Two runs must give the same report.
        let name = file.path().to_string_lossy();
        let stderr = String::from_utf8_lossy(&output.stderr).replace(&*name, "input");
        Ok(Answer { end, stdout: output.stdout, stderr })
    }
}

impl Tools for Toolbox {
    fn run(&self, call: Call) -> Answer {
        let name = call.tool.name();
        self.start(call).unwrap_or_else(|cause| Answer {
            end: End::NotStarted,
            stdout: Vec::new(),
            stderr: format!("cannot run {name}: {cause}"),
        })
    }
}
