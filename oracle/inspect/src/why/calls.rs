//! Why a call mask has a register, or lacks it.

use reginc_inc::EntityKind;
use reginc_tables::bank::{Kept, constant_registers};
use reginc_tables::ids::RegId;
use reginc_tables::{IdSet, Kind};

use super::Chain;

/// What follows from one of the three lists that make a mask.
struct Closure<'a> {
    /// What is said of a listed register.
    claim: &'static str,
    /// The field of the save list; none for the constant registers.
    field: Option<&'static str>,
    list: &'a str,
    kept: Vec<(RegId, Kept)>,
}

impl Closure<'_> {
    fn cause(&self, reg: RegId) -> Option<Kept> {
        self.kept.iter().find(|kept| kept.0 == reg).map(|kept| kept.1)
    }
}

impl<'a> Chain<'a> {
    fn closures(&self, at: usize) -> [Closure<'a>; 3] {
        let list = &self.description.save_lists[at];
        let closure = |claim, field, listed: &[RegId]| {
            let mut kept = Vec::new();
            let note = |reg, cause| kept.push((reg, cause));
            self.bank.structure.trace_preserved(self.description, listed, note);
            Closure { claim, field, list: &list.name, kept }
        };
        [
            closure("saved", Some("SaveList"), &list.saved),
            closure("OtherPreserved", Some("OtherPreserved"), &list.otherwise_preserved),
            closure("isConstant", None, &constant_registers(self.description)),
        ]
    }

    fn state_listed(&mut self, closure: &Closure, registers: &[RegId]) {
        let text =
            format!("declared as {}: {}", closure.claim, self.register_list(registers.to_vec()));
        let source = match closure.field {
            Some(field) => (Kind::SaveList, closure.list, field),
            None => (Kind::Register, self.register_name(registers[0]), "isConstant"),
        };
        self.written("listed", source, text);
    }

    pub(super) fn call_mask(&mut self, at: usize) -> String {
        self.topic = "mask";
        let mut all = IdSet::default();
        for closure in self.closures(at).iter().filter(|closure| !closure.kept.is_empty()) {
            all.extend(closure.kept.iter().map(|kept| kept.0));
            let those = |is_wanted: fn(Kept) -> bool| {
                Vec::from_iter(closure.kept.iter().filter(|it| is_wanted(it.1)).map(|it| it.0))
            };
            self.state_listed(closure, &those(|cause| cause == Kept::Listed));
            for (rule, words, mut registers) in [
                ("part-of", "their sub-registers", those(|it| matches!(it, Kept::PartOf(_)))),
                ("covered", "covered by those", those(|cause| cause == Kept::Covered)),
            ] {
                registers.sort_unstable();
                if !registers.is_empty() {
                    self.step(rule, format!("{words}: {}", self.register_list(registers)));
                }
            }
        }
        let name = &self.description.save_lists[at].name;
        format!("the call mask of {name} preserves {}", EntityKind::Register.counted(all.len()))
    }

    pub(super) fn preservation(&mut self, reg: RegId, at: usize) -> (bool, String) {
        self.topic = "mask";
        let (name, closures) = (self.register_name(reg), self.closures(at));
        let list = closures[0].list;
        let subs = Vec::from_iter(self.bank.structure.registers[reg].subs.iter().map(|sub| sub.1));
        let Some((closure, cause)) = closures.iter().find_map(|it| Some((it, it.cause(reg)?)))
        else {
            let text = format!("neither {name} nor a super-register is listed or constant");
            self.written("unlisted", (Kind::SaveList, list, "SaveList"), text);
            self.state_loss(reg, &subs, &closures);
            return (false, format!("{list} does not preserve {name}"));
        };
        let giver = |reg: RegId| match closure.cause(reg)? {
            Kept::Listed => Some(reg),
            Kept::PartOf(whole) => Some(whole),
            Kept::Covered => None,
        };
        let givers = giver(reg).map_or_else(
            || subs.iter().filter_map(|&sub| giver(sub)).collect(),
            |giver| IdSet::from_iter([giver]),
        );
        self.state_listed(closure, &Vec::from_iter(givers.iter()));
        if let Kept::PartOf(whole) = cause {
            let whole = self.register_name(whole);
            let text = format!("{name} is a sub-register of {whole}");
            self.written("part-of", (Kind::Register, whole, "SubRegs"), text);
        } else if cause == Kept::Covered {
            let text = format!("that keeps every part of {name}, which is CoveredBySubRegs");
            self.written("covered", (Kind::Register, name, "CoveredBySubRegs"), text);
        }
        (true, format!("{list} preserves {name}"))
    }

    /// Why a register does not keep its value through its sub-registers either.
    fn state_loss(&mut self, reg: RegId, subs: &[RegId], closures: &[Closure]) {
        let is_lost = |sub: &RegId| closures.iter().all(|closure| closure.cause(*sub).is_none());
        let (name, lost) =
            (self.register_name(reg), Vec::from_iter(subs.iter().copied().filter(is_lost)));
        if lost.len() == subs.len() {
            return;
        }
        if !lost.is_empty() {
            let text =
                format!("some of its parts are preserved, but not {}", self.register_list(lost));
            self.step("lost-parts", text);
        } else if !self.description.registers[reg].covered_by_sub_registers {
            let text = format!("all its parts are preserved, but {name} is not CoveredBySubRegs");
            self.written("uncovered", (Kind::Register, name, "CoveredBySubRegs"), text);
        } else {
            let text = "all its parts are preserved, but for different reasons: LLVM closes the \
                        saved, the OtherPreserved and the constant registers one by one";
            self.step("mixed-parts", text.to_owned());
        }
    }
}
