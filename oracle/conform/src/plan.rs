//! Chooses the subtargets of one target that are worth trying, by asking LLVM.

use rayon::prelude::*;
use reginc_inc::{ClassId, IdSet, RegId, RegisterInfo};

use crate::allocation::Allocation;
use crate::checks;
use crate::fault::{Outcome, Untried};
use crate::registers::Registers;
use crate::subtarget::Subtarget;
use crate::survey::{Limits, Processor, Survey};
use crate::tools::{Tool, Tools};
use crate::trial::Trial;

/// One of the architectures that share a target's tables.
#[derive(Clone, Debug)]
pub struct Architecture {
    /// Its triple, with no vendor or system.
    pub triple: String,
    /// Whether its pointers have 64 bits.
    pub wide: bool,
    /// Its byte order.
    pub little_endian: bool,
}

/// What the user asked for. What is left open is explored.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// The target's architectures, the usual one first.
    pub architectures: Vec<Architecture>,
    /// The only triple to try.
    pub triple: Option<String>,
    /// The processor. With this or `features`, no feature is added.
    pub cpu: Option<String>,
    /// The features.
    pub features: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Elf,
    Coff,
    MachO,
    Xcoff,
    Goff,
    Other,
}

/// For each object format but the default, a vendor and a system that have it.
const SYSTEMS: [(Format, &str); 4] = [
    (Format::Coff, "pc-windows-msvc"),
    (Format::MachO, "apple-darwin"),
    (Format::Xcoff, "ibm-aix"),
    (Format::Goff, "ibm-zos"),
];

/// How many processors with a feature are asked whether they suit a triple.
const MOST_PROCESSORS: usize = 32;

/// One subtarget to try.
pub(crate) struct Step {
    pub subtarget: Subtarget,
    /// `None` if llc writes no object file for it.
    pub format: Option<Format>,
    /// What its triple reserves by default.
    pub reserved_by_default: IdSet<RegId>,
    /// The registers and classes that no earlier step with its triple can use as it does.
    pub fresh: IdSet<RegId>,
    pub fresh_classes: IdSet<ClassId>,
    /// For the first step with a triple, what each further feature would change.
    pub features: Option<Survey>,
    /// Whether to try the conventions that LLVM's register information treats like C's.
    pub is_first: bool,
}

impl Step {
    fn new(
        subtarget: Subtarget,
        format: Option<Format>,
        reserved_by_default: IdSet<RegId>,
    ) -> Self {
        let (fresh, fresh_classes, features, is_first) = Default::default();
        Self { subtarget, format, reserved_by_default, fresh, fresh_classes, features, is_first }
    }
}

/// The subtargets of one target.
pub struct Plan<'a> {
    tools: &'a dyn Tools,
    registers: Registers<'a>,
    steps: Vec<Step>,
    untried: Vec<Untried>,
}

impl<'a> Plan<'a> {
    /// Fails if LLVM cannot be asked, or cannot compile an empty function.
    pub fn new(
        tools: &'a dyn Tools,
        info: &'a RegisterInfo,
        scope: &Scope,
    ) -> Result<Self, String> {
        let mut plan =
            Self { tools, registers: Registers::new(info), steps: vec![], untried: vec![] };
        let survey = |subtarget: &Subtarget| Survey::ask(tools, info, "features", subtarget, &[]);
        let starts = starts(tools, scope);
        let surveys: Vec<_> = starts.par_iter().map(|start| survey(&start.0)).collect();
        // A feature that is on in some architecture's default may be what selects that
        // architecture.
        let first_format = starts.first().ok_or("the target has no architecture")?.1;
        let defaults = starts.iter().zip(&surveys).filter(|(start, _)| start.1 == first_format);
        let defaults = defaults.flat_map(|(_, survey)| survey);
        let modes: Vec<_> = defaults.flat_map(|survey| survey.features_on.clone()).collect();

        for ((subtarget, format), surveyed) in starts.into_iter().zip(surveys) {
            let added = surveyed.and_then(|surveyed| {
                let is_exact = scope.cpu.is_some() || scope.features.is_some();
                let plain = Subtarget { triple: subtarget.triple.clone(), ..Subtarget::default() };
                let default = is_exact
                    .then(|| Survey::ask(tools, info, "limits", &plain, &[]).ok())
                    .flatten();
                let reserved = default.as_ref().unwrap_or(&surveyed).limits.reserved.clone();
                let may_add = |name: &String| !is_exact && !modes.contains(name);
                plan.add_triple(&subtarget, format, surveyed, reserved, may_add)
            });
            match added {
                Err(cause) if plan.steps.is_empty() => return Err(format!("{subtarget}: {cause}")),
                Err(cause) => plan.leave_out(&subtarget, cause),
                Ok(()) => {}
            }
        }
        Ok(plan)
    }

    /// Adds a subtarget, and then the least features that between them make all the registers
    /// usable that any feature does.
    fn add_triple(
        &mut self,
        base: &Subtarget,
        format: Option<Format>,
        mut survey: Survey,
        reserved_by_default: IdSet<RegId>,
        may_add: impl Fn(&String) -> bool,
    ) -> Result<(), String> {
        compiles(self.tools, base)?;
        survey
            .processors
            .sort_by(|a, b| (a.features.len(), &a.name).cmp(&(b.features.len(), &b.name)));
        let first = self.steps.len();
        let mut earlier = Vec::new();
        let allocation = |registers: &Registers, limits: &Limits| {
            Allocation::new(registers, limits, &reserved_by_default)
        };
        let step = |subtarget| Step::new(subtarget, format, reserved_by_default.clone());
        let usual = allocation(&self.registers, &survey.limits);
        let mut offered = usual.usable.clone();
        self.add(step(base.clone()), usual, &mut earlier);

        let mut features: Vec<_> =
            survey.features.iter().filter(|one| may_add(&one.name)).collect();
        let has = |feature: &str, processor: &Processor| {
            processor.features.iter().any(|one| one == feature)
        };
        features.sort_by_cached_key(|one| {
            let least = survey.processors.iter().position(|processor| has(&one.name, processor));
            (least.unwrap_or(usize::MAX), one.bits, &one.name)
        });
        for feature in features {
            let usable = allocation(&self.registers, &feature.limits).usable;
            if usable.is_subset(&offered) {
                continue;
            }
            // On the default processor a feature may give a machine that nobody has built, and that
            // LLVM need not handle. So it is tried on the least processor that has it and suits the
            // triple, if there is one.
            let alone = base.with_feature(&feature.name);
            let processors = survey.processors.iter().filter(|one| has(&feature.name, one));
            let mut choices: Vec<_> = processors
                .map(|one| Subtarget { cpu: one.name.clone(), ..alone.clone() })
                .collect();
            choices.truncate(MOST_PROCESSORS);
            choices.push(alone.clone());
            let Some(subtarget) = choices.into_iter().find(|one| compiles(self.tools, one).is_ok())
            else {
                self.leave_out(&alone, "llc fails on an empty function".into());
                continue;
            };
            match Survey::ask(self.tools, self.registers.info, "limits", &subtarget, &[]) {
                Ok(real) => {
                    let real = allocation(&self.registers, &real.limits);
                    usable.iter().chain(real.usable.iter()).for_each(|id| offered.insert(id));
                    self.add(step(subtarget), real, &mut earlier);
                }
                Err(cause) => self.leave_out(&subtarget, cause),
            }
        }
        self.steps[first].features = Some(survey);
        Ok(())
    }

    /// Adds a step, unless the `earlier` ones with its triple can use all that it can.
    fn add(&mut self, mut step: Step, allocation: Allocation, earlier: &mut Vec<Allocation>) {
        let is_fresh = |&id: &RegId| earlier.iter().all(|one| !one.usable.contains(id));
        step.fresh = allocation.usable.iter().filter(is_fresh).collect();
        let classes = allocation.members.entries().filter(|(id, members)| {
            !members.is_empty() && earlier.iter().all(|one| one.members[*id] != **members)
        });
        step.fresh_classes = classes.map(|class| class.0).collect();
        step.is_first = self.steps.is_empty();
        if earlier.is_empty() || !step.fresh.is_empty() {
            self.steps.push(step);
            earlier.push(allocation);
        }
    }

    fn leave_out(&mut self, subtarget: &Subtarget, reason: String) {
        let (subject, subtarget) = (String::new(), subtarget.to_string());
        self.untried.push(Untried { check: "every check", subject, reason, subtarget });
    }

    /// Whether llc gives physical registers to values. Some targets leave that to a later compiler.
    pub fn allocates_registers(&self) -> bool {
        let answer = self.steps[0].subtarget.run(self.tools, Tool::Llc, PIPELINE, EMPTY_FUNCTION);
        answer.stderr.lines().any(|line| line.contains("Register Allocator"))
    }

    /// The subtargets that will be tried.
    pub fn subtargets(&self) -> impl ExactSizeIterator<Item = &Subtarget> {
        self.steps.iter().map(|step| &step.subtarget)
    }

    /// Tries them all, and calls `done` after each.
    pub fn run(&self, done: impl Fn(&Subtarget) + Sync) -> Outcome {
        let run = |step: &Step| {
            let outcome = match Trial::new(self.tools, &self.registers, step) {
                Ok(trial) => checks::run(&trial),
                Err(outcome) => outcome,
            };
            done(&step.subtarget);
            outcome
        };
        let outcomes: Vec<_> = self.steps.par_iter().with_max_len(1).map(run).collect();
        let left_out = Outcome { untried: self.untried.clone(), ..Outcome::default() };
        outcomes.into_iter().fold(left_out, Outcome::merge)
    }
}

pub(crate) const EMPTY_FUNCTION: &str = "define void @case0() {\n  ret void\n}\n";
const PIPELINE: &str = "-debug-pass=Structure";

fn compiles(tools: &dyn Tools, subtarget: &Subtarget) -> Result<(), String> {
    let answer = subtarget.run(tools, Tool::Llc, "", EMPTY_FUNCTION).succeeded();
    answer
        .map(drop)
        .map_err(|failure| format!("llc fails on an empty function: {}", failure.message))
}

/// The triples to start from: each architecture but for its byte order, and for each other object
/// format and width, the first architecture for which llc writes such a file.
fn starts(tools: &dyn Tools, scope: &Scope) -> Vec<(Subtarget, Option<Format>)> {
    let start = |triple: String| {
        let [cpu, features] = [&scope.cpu, &scope.features].map(|t| t.clone().unwrap_or_default());
        let subtarget = Subtarget { triple, cpu, features };
        let object = subtarget.run(tools, Tool::Llc, "-filetype=obj", EMPTY_FUNCTION).succeeded();
        (subtarget, object.ok().map(|object| format_of(&object.stdout)))
    };
    if let Some(triple) = &scope.triple {
        return vec![start(triple.clone())];
    }
    // A processor or a feature belongs to one architecture.
    let is_exact = scope.cpu.is_some() || scope.features.is_some();
    let all = &scope.architectures[..if is_exact { 1 } else { scope.architectures.len() }];
    let is_twin = |one: &&Architecture| {
        !one.little_endian && all.iter().any(|other| other.wide == one.wide && other.little_endian)
    };
    let plain = all.iter().filter(|one| !is_twin(one));
    let mut starts: Vec<_> = plain.map(|one| start(one.triple.clone())).collect();
    let systems = SYSTEMS.par_iter().flat_map(|system| [(system, true), (system, false)]);
    starts.par_extend(systems.filter_map(|((format, system), wide)| {
        let names = all.iter().filter(|one| one.wide == wide);
        let names = names.filter_map(|one| one.triple.split('-').next());
        names.map(|name| start(format!("{name}-{system}"))).find(|one| one.1 == Some(*format))
    }));
    starts
}

fn format_of(object: &[u8]) -> Format {
    match object {
        [0x7f, b'E', b'L', b'F', ..] => Format::Elf,
        [0xce | 0xcf, 0xfa, 0xed, 0xfe, ..] | [0xfe, 0xed, 0xfa, 0xce | 0xcf, ..] => Format::MachO,
        [0x01, 0xdf | 0xf7, ..] => Format::Xcoff,
        [0x03, 0xf0, ..] => Format::Goff,
        // COFF opens with a machine's number, so it is known by its first section's name.
        _ if object.get(20..25) == Some(b".text") => Format::Coff,
        _ => Format::Other,
    }
}
