//! The calling conventions and kinds of interrupt handler that a subtarget accepts.

use rayon::prelude::*;

use rustc_hash::FxHashSet;

use super::conventions::CHECK;
use crate::fault::Outcome;
use crate::mir::Function;
use crate::plan::Format;
use crate::survey::Convention;
use crate::trial::{FINAL, Trial};

pub const GUARD: &str = "cfguard_checkcc";

/// What a function attribute is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Callee,
    Handler,
    /// A handler for which the hardware switches to other copies of some registers.
    BankedHandler,
    /// It only changes what is reserved.
    Frame,
}

/// The attributes by which IR asks for other registers to be saved or reserved. LLVM has no list
/// of them. Each is tried on every target, and counts where it has an effect.
pub const ATTRIBUTES: &[(&str, Role)] = &[
    ("frame-pointer=all", Role::Frame),
    ("no_caller_saved_registers=", Role::Callee),
    ("no_callee_saved_registers=", Role::Callee),
    ("interrupt=", Role::Handler),
    ("signal=", Role::Handler),
    ("interrupt=IRQ", Role::Handler),
    ("interrupt=FIQ", Role::BankedHandler),
    ("interrupt=SWI", Role::Handler),
    ("interrupt=IRQ save-fp=", Role::Handler),
    ("interrupt=machine", Role::Handler),
    ("interrupt=supervisor", Role::Handler),
    ("interrupt=rnmi", Role::Handler),
    ("interrupt=qci-nest", Role::Handler),
    ("interrupt=SiFive-CLIC-preemptible", Role::Handler),
    ("interrupt=eic", Role::Handler),
];

/// A way to declare a function.
#[derive(Clone, Copy)]
pub struct Kind<'a> {
    pub convention: &'a Convention,
    pub role: Role,
    parameters: &'static str,
}

impl<'a> Kind<'a> {
    fn new(convention: &'a Convention) -> Self {
        let is_handler = ["intr", "signal"].iter().any(|word| convention.keyword.contains(word));
        let attribute = ATTRIBUTES.iter().find(|one| one.0 == convention.attribute);
        let role =
            attribute.map_or(if is_handler { Role::Handler } else { Role::Callee }, |one| one.1);
        Self { convention, role, parameters: "" }
    }

    /// Whether LLVM's register information treats it as it treats the C convention.
    pub fn is_like_c(self, trial: &Trial) -> bool {
        let (own, c) = (self.convention, &trial.survey.conventions[0]);
        own.saved == c.saved && own.mask_digest == c.mask_digest && own.reserved.is_none()
    }

    /// Windows' control flow guard is no convention anywhere else.
    fn suits(self, trial: &Trial) -> bool {
        let is_coff = trial.step.format == Some(Format::Coff);
        self.role != Role::Frame && (is_coff || self.convention.keyword != GUARD)
    }

    fn attribute(self) -> String {
        let pairs = self.convention.attribute.split(' ').filter_map(|one| one.split_once('='));
        let spelt = |(key, value)| match value {
            "" => format!(" \"{key}\""),
            _ => format!(" \"{key}\"=\"{value}\""),
        };
        pairs.map(spelt).collect()
    }

    pub fn name(self) -> String {
        let attribute = self.attribute();
        if attribute.is_empty() { &self.convention.keyword } else { attribute.trim() }.to_owned()
    }

    pub fn define(self, case: usize, result: &str, body: &str) -> String {
        let Self { convention: Convention { keyword, .. }, parameters, .. } = self;
        let attribute = self.attribute();
        format!(
            "define {keyword} {result} @case{case}({parameters}) uwtable{attribute} {{\n{body}}}\n"
        )
    }

    pub fn empty(self, case: usize) -> String {
        self.define(case, "void", "  ret void\n")
    }

    pub fn clobbering<'n>(
        self,
        case: usize,
        names: impl IntoIterator<Item = &'n String>,
    ) -> String {
        let mut seen = FxHashSet::default();
        let names = names.into_iter().filter(|name| seen.insert(*name));
        let list = names.map(|name| format!("~{{{name}}}")).collect::<Vec<_>>().join(",");
        self.define(
            case,
            "void",
            &format!("  call void asm sideeffect \"\", \"{list}\"()\n  ret void\n"),
        )
    }

    pub fn caller(self, case: usize) -> String {
        let (keyword, attribute) = (&self.convention.keyword, self.attribute());
        format!(
            "declare {keyword} void @callee{case}(){attribute}\n\
             define void @case{case}() {{\n  call {keyword} void @callee{case}(){attribute}\n  \
             ret void\n}}\n"
        )
    }
}

/// The kinds of function that llc compiles, each with its code when empty. C's comes first.
pub fn accepted<'a>(trial: &'a Trial, outcome: &mut Outcome) -> Vec<(Kind<'a>, Function)> {
    let Some(c) = trial.survey.conventions.first() else { return Vec::new() };
    let kinds = trial.survey.conventions.iter().map(Kind::new).enumerate();
    let kinds = kinds.filter(|&(position, kind)| {
        position == 0 || (kind.suits(trial) && (trial.step.is_first || !kind.is_like_c(trial)))
    });
    let kinds: Vec<_> = kinds.map(|one| one.1).collect();
    let compile = |kinds: &[Kind]| trial.compile(FINAL, kinds, |(case, kind)| kind.empty(case));
    let results = kinds.par_iter().zip(compile(&kinds)).map(|(&kind, result)| match result {
        // Some handlers must take the frame that the hardware pushed.
        Err(_) if kind.role != Role::Callee => {
            let kind = Kind { parameters: "ptr byval(i8) %frame", ..kind };
            (kind, compile(&[kind]).remove(0))
        }
        result => (kind, result),
    });

    // How an ordinary function returns may depend on which registers it saves.
    let last = |function: &Function| function.instructions.last().map(|one| one.opcode.clone());
    let saved: Vec<_> = c.saved.iter().map(|&id| trial.registers.name(id).to_owned()).collect();
    let pairs = saved.iter().map(|name| vec![&saved[0], name]);
    let samples: Vec<_> = pairs.chain([Vec::new(), saved.iter().collect()]).collect();
    let plain = trial
        .compile(FINAL, &samples, |(case, names)| kinds[0].clobbering(case, names.iter().copied()));
    let returns: Vec<_> = plain.iter().flatten().map(last).collect();

    let mut accepted = Vec::new();
    let results: Vec<_> = results.collect();
    let lists: Vec<_> =
        results.iter().filter(|one| one.1.is_ok()).map(|one| &one.0.convention.saved).collect();
    for (kind, result) in results {
        let Ok(function) = result else {
            if !lists.contains(&&kind.convention.saved) && !kind.convention.saved.is_empty() {
                let reason =
                    "it has a save list, but llc does not compile an empty function with it";
                outcome.untried.push(trial.untried(CHECK, &kind.name(), reason));
            }
            continue;
        };
        // What returns like any function, and saves hardly more of the ordinary registers, is no
        // handler here, or is one for which the hardware does the rest.
        let ordinary = c.saved.first().map(|&id| trial.family(id));
        let more = kind
            .convention
            .saved
            .iter()
            .filter(|&&id| !c.saved.contains(&id) && Some(trial.family(id)) == ordinary);
        let is_plain = more.count() <= 2 && returns.contains(&last(&function));
        if kind.role == Role::Callee || !is_plain {
            accepted.push((kind, function));
        }
    }
    accepted
}
