//! Each class can be copied, spilled and reloaded, and the result passes the machine verifier.

use reginc_inc::{ClassId, IdSet, RegId};

use crate::batch::{self, Numbered};
use crate::fault::{Fault, Outcome};
use crate::mir::{self, marker};
use crate::rules::{CLASS_COPY, CLASS_SPILL, Rule};
use crate::tools::{Failure, FailureKind};
use crate::trial::Trial;

const COPIES: &str = "copies";
const SPILLS: &str = "spills";
/// Without optimisation a value that outlives its block is always spilled, and no copy is removed.
pub const PLAIN: &str = "-x mir -O0 -start-after=finalize-isel";

const VERIFY: &str = "-verify-machineinstrs";
/// The flags before an operand of inline assembly that is one register.
const INPUT: u32 = 9;
const OUTPUT: u32 = 10;

/// A copy from one register to another of its class.
#[derive(Clone, Copy)]
pub struct Move {
    class: ClassId,
    from: RegId,
    pub to: RegId,
}

/// A copy that llc compiled, with the lines of its assembly.
pub struct Compiled {
    pub copy: Move,
    pub lines: Vec<String>,
}

impl Move {
    pub fn write(self, trial: &Trial, case: usize) -> String {
        let [from, to] = [self.from, self.to].map(|id| trial.registers.mir(id));
        let copy = format!("{to} = COPY {from}");
        let block =
            [marker(&format!("implicit-def {from}")), copy, marker(&format!("implicit {to}"))];
        mir::function(case, &trial.state, &[&block])
    }
}

pub struct Classes<'a> {
    trial: &'a Trial<'a>,
    options: String,
}

impl<'a> Classes<'a> {
    /// The verifier is used unless it rejects the target's code for any function with a frame.
    pub fn new(trial: &'a Trial<'a>, outcome: &mut Outcome) -> Self {
        let framed = "stack:\n  - { id: 0, size: 8, alignment: 4 }\n".to_owned() + &trial.state;
        let framed = mir::function(0, &framed, &[&[marker("implicit-def $noreg")]]);
        let verified = format!("{PLAIN} {VERIFY}");
        if trial.llc(&verified, &framed).succeeded().is_ok() {
            return Self { trial, options: verified };
        }
        outcome.untried.push(trial.untried(
            "machine verifier",
            "",
            "it rejects a function that does nothing",
        ));
        Self { trial, options: PLAIN.into() }
    }

    /// Copies within each class, and then into each register whose class can be copied.
    pub fn copy(&self, outcome: &mut Outcome) -> Vec<Compiled> {
        let trial = self.trial;
        let (info, allocation) = (trial.registers.info, &trial.allocation);
        // From LLVM 22 the cost that forbids copies reads as 255.
        let may_copy = |class: ClassId| matches!(info.classes[class].copy_cost, Some(0..255));
        let into = |class: ClassId, to: RegId| {
            let from = allocation.members[class].iter().rfind(|&&from| !info.overlaps(from, to))?;
            may_copy(class).then_some(Move { class, from: *from, to })
        };
        let mut run = |copies: &[Move], failed: &mut IdSet<ClassId>| {
            let mut compiled = Vec::new();
            let write = |(case, copy): Numbered<Move>| copy.write(trial, case);
            for (&copy, result) in copies.iter().zip(self.assemble(&self.options, copies, write)) {
                outcome.count(COPIES, 1);
                match result {
                    Ok(lines) => compiled.push(Compiled { copy, lines }),
                    Err(failure) => {
                        failed.insert(copy.class);
                        self.record(
                            outcome,
                            (CLASS_COPY, COPIES),
                            copy.class,
                            failure,
                            copy.write(trial, 0),
                        );
                    }
                }
            }
            compiled
        };
        let mut failed = self.in_stages(|classes, failed| {
            let samples = classes
                .iter()
                .filter_map(|&class| into(class, *allocation.members[class].first()?));
            run(&samples.collect::<Vec<_>>(), failed);
        });

        let each = trial.step.fresh.iter().filter_map(|to| {
            let classes = allocation.classes_of(trial.registers, to);
            let copy = classes.filter_map(|class| into(class, to));
            let copy = copy.min_by_key(|copy| allocation.members[copy.class].len())?;
            (!self.is_within(copy.class, &failed)).then_some(copy)
        });
        run(&each.collect::<Vec<_>>(), &mut failed)
    }

    pub fn spill(&self, outcome: &mut Outcome) {
        let trial = self.trial;
        let steps = |class: ClassId| {
            let name = trial.registers.info.classes[class].name.to_lowercase();
            [marker(&format!("{OUTPUT}, def %0:{name}")), marker(&format!("{INPUT}, %0"))]
        };
        let spilled = |(case, class): Numbered<ClassId>| {
            let steps = steps(*class);
            mir::function(case, &trial.state, &[&steps[..1], &steps[1..]])
        };
        let kept =
            |(case, class): Numbered<ClassId>| mir::function(case, &trial.state, &[&steps(*class)]);
        let evicted = |(case, class): Numbered<ClassId>| {
            let all = trial.allocation.members[*class]
                .iter()
                .map(|&id| format!("implicit-def {}", trial.registers.mir(id)));
            let [define, read] = steps(*class);
            mir::function(
                case,
                &trial.state,
                &[&[define, marker(&all.collect::<Vec<_>>().join(", ")), read]],
            )
        };
        self.in_stages(|classes, failed| {
            let results = classes.iter().zip(self.assemble(&self.options, classes, spilled));
            let failures: Vec<_> =
                results.filter_map(|(class, one)| Some((*class, one.err()?))).collect();
            outcome.count(SPILLS, classes.len());
            // Some values only the target's own instructions can make, and some are spilled by a
            // pass of their own. So the value must be fine in a register, and fail with both
            // allocators.
            let suspects: Vec<_> = failures.iter().map(|one| one.0).collect();
            let optimised = self.options.replace(" -O0", "");
            let controls = self.assemble(&optimised, &suspects, kept).into_iter();
            let controls = controls.zip(self.assemble(&optimised, &suspects, evicted));
            for ((class, failure), controls) in failures.into_iter().zip(controls) {
                failed.insert(class);
                let failure = match controls {
                    (Ok(_), Err(_)) => failure,
                    (Ok(_), Ok(_)) => Failure::refused("it fails, but only without optimisation"),
                    (Err(_), _) => Failure::refused("inline assembly cannot define such a value"),
                };
                self.record(outcome, (CLASS_SPILL, SPILLS), class, failure, spilled((0, &class)));
            }
        });
    }

    /// Tries the declared classes, and then the inferred ones that lie in none that failed, since
    /// those would only repeat the failure. Gives the classes that failed.
    fn in_stages(&self, mut run: impl FnMut(&[ClassId], &mut IdSet<ClassId>)) -> IdSet<ClassId> {
        let is_inferred = |&class: &ClassId| self.trial.registers.structure.inferred_class[class];
        let (mut inferred, declared): (Vec<_>, Vec<_>) =
            self.trial.step.fresh_classes.iter().partition(is_inferred);
        let mut failed = IdSet::default();
        run(&declared, &mut failed);
        inferred.retain(|&class| !self.is_within(class, &failed));
        run(&inferred, &mut failed);
        failed
    }

    fn is_within(&self, class: ClassId, classes: &IdSet<ClassId>) -> bool {
        let wholes = self.trial.registers.info.classes[class].super_classes.iter().flatten();
        wholes.chain([&class]).any(|&whole| classes.contains(whole))
    }

    fn record(
        &self,
        outcome: &mut Outcome,
        (rule, check): (&'static Rule, &'static str),
        class: ClassId,
        Failure { kind, message, .. }: Failure,
        input: String,
    ) {
        // Classes of like registers are likely to fail for one reason.
        let info = self.trial.registers.info;
        let first = info.classes[class].members.first().map_or("", |&id| info.register_name(id));
        let family = first.split(char::is_numeric).next().unwrap_or_default().to_owned();
        let class = info.entity(class);
        if kind == FailureKind::Refused {
            return outcome.untried.push(self.trial.untried(check, &class.name, &message));
        }
        let fault = self.trial.fault(rule, class, self.trial.reproducer(&self.options, input));
        outcome.faults.push(Fault { cause: message, family, ..fault });
    }

    /// Compiles each case to assembly, with the encodings in comments where the target has them.
    fn assemble<T: Sync>(
        &self,
        options: &str,
        cases: &[T],
        write: impl Fn(Numbered<T>) -> String + Sync,
    ) -> Vec<Result<Vec<String>, Failure>> {
        let encodings = if self.trial.step.format.is_some() { "-show-mc-encoding" } else { "" };
        batch::each(cases, |group| {
            let input: String = group.iter().copied().map(&write).collect();
            let answer = self.trial.llc(&format!("{options} {encodings}"), &input).succeeded()?;
            let mut functions = super::assembler::functions(&answer.text());
            let lines: Option<_> = group.iter().map(|case| functions.remove(&case.0)).collect();
            lines.ok_or_else(|| Failure::refused("llc printed no assembly for it"))
        })
    }
}
