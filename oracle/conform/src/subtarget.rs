//! A subtarget, and how each program is told of it.

use std::fmt;

use crate::tools::{Answer, Call, Tool, Tools};

/// A triple, a processor and features.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Subtarget {
    /// The target triple.
    pub triple: String,
    /// Empty for the triple's default.
    pub cpu: String,
    /// Such as `+v,-c`.
    pub features: String,
}

impl Subtarget {
    pub(crate) fn with_feature(&self, name: &str) -> Self {
        let comma = if self.features.is_empty() { "" } else { "," };
        Self { features: format!("{}{comma}+{name}", self.features), ..self.clone() }
    }

    /// The options that name it, and then `more`, which are separated by spaces.
    pub(crate) fn arguments(&self, tool: Tool, more: &str) -> Vec<String> {
        let triple = if tool == Tool::Llc { "-mtriple" } else { "-triple" };
        let options = [(triple, &self.triple), ("-mcpu", &self.cpu), ("-mattr", &self.features)];
        let given = options.into_iter().filter(|option| !option.1.is_empty());
        let given = given.map(|(option, value)| format!("{option}={value}"));
        given.chain(more.split_whitespace().map(str::to_owned)).collect()
    }

    /// Runs llc or llvm-mc on `input`, with its output on standard output.
    pub(crate) fn run(&self, tools: &dyn Tools, tool: Tool, options: &str, input: &str) -> Answer {
        let arguments = self.arguments(tool, &format!("{options} -o -"));
        tools.run(Call { tool, arguments, input: Some(input.as_bytes()) })
    }
}

/// Shows `x86_64-unknown-unknown +egpr`.
impl fmt::Display for Subtarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.triple)?;
        let rest = [&self.cpu, &self.features].into_iter().filter(|part| !part.is_empty());
        rest.into_iter().try_for_each(|part| write!(f, " {part}"))
    }
}
