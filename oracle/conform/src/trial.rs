//! One subtarget under test: what is known of it, and the means to run cases on it.

use reginc_inc::{Entity, RegId};

use crate::allocation::Allocation;
use crate::batch::{self, Numbered};
use crate::checks::ATTRIBUTES;
use crate::fault::{Fault, Outcome, Reproducer, Untried};
use crate::mir;
use crate::plan::{EMPTY_FUNCTION, Step};
use crate::registers::Registers;
use crate::rules::{LLVM_FAILS, Rule};
use crate::subtarget::Subtarget;
use crate::survey::Survey;
use crate::tools::{Answer, End, Failure, FailureKind, Tool, Tools};

/// llc's options to print MIR after instruction selection, and when the code is final.
pub const SELECTED: &str = "-stop-after=finalize-isel -simplify-mir";
pub const FINAL: &str = "-stop-after=livedebugvalues -simplify-mir";

pub struct Trial<'a> {
    pub tools: &'a dyn Tools,
    pub registers: &'a Registers<'a>,
    pub step: &'a Step,
    pub survey: Survey,
    pub allocation: Allocation,
    /// What the target keeps about an empty function, which a MIR function must bring along.
    pub state: String,
}

impl<'a> Trial<'a> {
    /// Fails with the outcome that nothing could be tried.
    pub fn new(
        tools: &'a dyn Tools,
        registers: &'a Registers<'a>,
        step: &'a Step,
    ) -> Result<Self, Outcome> {
        let subtarget = &step.subtarget;
        let attributes: Vec<_> = ATTRIBUTES.iter().map(|attribute| attribute.0).collect();
        let survey = Survey::ask(tools, registers.info, "subtarget", subtarget, &attributes);
        let survey = survey.map_err(|reason| {
            let (subject, subtarget) = (String::new(), subtarget.to_string());
            let untried = vec![Untried { check: "every check", subject, reason, subtarget }];
            Outcome { untried, ..Outcome::default() }
        })?;
        let allocation = Allocation::new(registers, &survey.limits, &step.reserved_by_default);
        let empty = subtarget.run(tools, Tool::Llc, SELECTED, EMPTY_FUNCTION).text();
        let state = mir::read(registers, &empty).get(&0).map(mir::Function::state);
        Ok(Self { tools, registers, step, survey, allocation, state: state.unwrap_or_default() })
    }

    pub fn llc(&self, options: &str, input: &str) -> Answer {
        self.step.subtarget.run(self.tools, Tool::Llc, options, input)
    }

    /// Compiles the function that `write` gives for each case, and reads llc's MIR of it.
    pub fn compile<T: Sync>(
        &self,
        options: &str,
        cases: &[T],
        write: impl Fn(Numbered<T>) -> String + Sync,
    ) -> Vec<Result<mir::Function, Failure>> {
        batch::each(cases, |group| {
            let input: String = group.iter().copied().map(&write).collect();
            self.functions(&self.llc(options, &input).succeeded()?, group)
        })
    }

    /// The MIR of each case in an answer, which may be one that ended in errors.
    pub fn functions<T>(
        &self,
        answer: &Answer,
        cases: &[Numbered<T>],
    ) -> Result<Vec<mir::Function>, Failure> {
        let mut functions = mir::read(self.registers, &answer.text());
        let all: Option<_> = cases.iter().map(|case| functions.remove(&case.0)).collect();
        all.ok_or_else(|| match answer.end {
            End::Success => Failure::refused("llc printed no MIR for it"),
            _ => answer.failure(),
        })
    }

    pub fn family(&self, register: RegId) -> String {
        self.allocation.family(self.registers, register)
    }

    pub fn reproducer(&self, options: &str, input: String) -> Reproducer {
        Reproducer::new(&self.step.subtarget, options, input)
    }

    /// A fault with no context, cause or family yet.
    pub fn fault(&self, rule: &'static Rule, subject: Entity, reproducer: Reproducer) -> Fault {
        let (context, cause, family) = Default::default();
        let subtarget = self.step.subtarget.to_string();
        Fault { rule, subject, context, cause, family, subtarget, reproducer }
    }

    /// A fault that folds with those of like registers.
    pub fn register_fault(&self, rule: &'static Rule, id: RegId, reproducer: Reproducer) -> Fault {
        let subject = self.registers.info.entity(id);
        Fault { family: self.family(id), ..self.fault(rule, subject, reproducer) }
    }

    pub fn untried(&self, check: &'static str, subject: &str, reason: &str) -> Untried {
        let subtarget = self.step.subtarget.to_string();
        Untried { check, subject: subject.into(), reason: reason.into(), subtarget }
    }

    /// Records a case that gave nothing to judge: as a fault, unless LLVM refused it in good order.
    pub fn failed(
        &self,
        outcome: &mut Outcome,
        check: &'static str,
        subject: Entity,
        failure: &Failure,
        reproducer: Reproducer,
    ) {
        if failure.kind == FailureKind::Refused {
            return outcome.untried.push(self.untried(check, &subject.name, &failure.message));
        }
        let fault = self.fault(LLVM_FAILS, subject, reproducer);
        outcome.faults.push(Fault {
            context: check.into(),
            cause: failure.message.clone(),
            ..fault
        });
    }
}

impl Reproducer {
    /// A test that fails if llc does. `options` hold `-x mir` if the input is MIR.
    pub(crate) fn new(subtarget: &Subtarget, options: &str, input: String) -> Self {
        let extension = if options.contains("-x mir") { "mir" } else { "ll" };
        let arguments = command(subtarget, Tool::Llc, &options.replace("-x mir", ""));
        Self { extension, run: format!("{arguments} %s -o -"), checks: Vec::new(), input }
    }

    /// Sends the output on to another program.
    pub(crate) fn through(mut self, command: &str) -> Self {
        self.run += &format!(" | {command}");
        self
    }

    /// Has FileCheck look at the output.
    pub(crate) fn expecting(self, checks: impl IntoIterator<Item = String>) -> Self {
        Self { checks: checks.into_iter().collect(), ..self.through("FileCheck %s") }
    }
}

/// A command for a RUN line. The triple and the features are the user's words, and stay words.
pub fn command(subtarget: &Subtarget, tool: Tool, options: &str) -> String {
    let quoted = subtarget.arguments(tool, options).into_iter().map(|word| {
        let is_plain = word.chars().all(|c| c.is_ascii_alphanumeric() || "-+=_.,".contains(c));
        if is_plain {
            word
        } else {
            format!("'{}'", word.replace('\'', r"'\''").replace('%', "%%"))
        }
    });
    [tool.name().to_owned()].into_iter().chain(quoted).collect::<Vec<_>>().join(" ")
}
