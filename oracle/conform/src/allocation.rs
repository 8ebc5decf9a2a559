//! Which registers and classes a subtarget can use.
//!
//! The tables hold the registers of every subtarget, and a target need not reserve those that one
//! lacks: it is enough that no value is ever put in their class. So a class counts only if
//! instruction selection gives it to a legal type, if it holds tuples of such registers and needs
//! no other type, or if the target reserves all of it by default and this subtarget does not.

use reginc_inc::{ClassId, IdSet, IdVec, RegId};

use crate::registers::Registers;
use crate::survey::Limits;

pub struct Allocation {
    pub reserved: IdSet<RegId>,
    /// The registers that the subtarget has for values, reserved or not.
    pub present: IdSet<RegId>,
    /// Those that the allocator can hand out.
    pub usable: IdSet<RegId>,
    /// Those that consist of several others of `present`.
    pub tuples: IdSet<RegId>,
    /// For each class that can be used, the members that can be handed out.
    pub members: IdVec<ClassId, Vec<RegId>>,
    /// The classes of legal types, each with such a type as IR spells it.
    types: Vec<(ClassId, String)>,
}

impl Allocation {
    /// `reserved_by_default` is what the triple's default subtarget reserves.
    pub fn new(registers: &Registers, limits: &Limits, reserved_by_default: &IdSet<RegId>) -> Self {
        let info = registers.info;
        let allocatable = || info.classes.entries().filter(|one| one.1.allocatable == Some(true));
        // Selection may avoid an inferred class, as it does misaligned tuples on some subtargets.
        let is_declared = |id: ClassId| !registers.structure.inferred_class[id];
        let selected = limits.types.iter().flat_map(|one| &info.classes[one.1].sub_classes);
        let mut classes: IdSet<ClassId> = selected.flat_map(IdSet::iter).collect();
        let mut types: Vec<_> = limits.types.iter().map(|one| (one.1, one.0.1.clone())).collect();
        for (id, class) in allocatable() {
            let is_unlocked = is_declared(id)
                && class.members.iter().all(|&one| reserved_by_default.contains(one))
                && class.members.iter().any(|&one| !limits.reserved.contains(one));
            let own = || class.layouts.iter().flat_map(|layout| &layout.types);
            let legal = limits.types.iter().filter(|_| is_unlocked);
            let legal = legal.filter(|one| own().any(|name| *name == one.0.0));
            types.extend(legal.map(|one| (id, one.0.1.clone())));
        }

        let typed: IdSet<ClassId> = types.iter().map(|one| one.0).collect();
        typed.iter().for_each(|id| classes.insert(id));
        let members_of = |classes: &IdSet<ClassId>| -> IdSet<RegId> {
            classes.iter().flat_map(|id| &info.classes[id].members).copied().collect()
        };
        let direct = members_of(&typed);
        let is_tuple = |&id: &RegId| {
            let parts = || info.sub_registers(id).filter(|&part| direct.contains(part));
            parts().all(|part| registers.units(part).len() < registers.units(id).len())
                && registers.consists_of(id, parts())
        };
        let tuples: IdSet<RegId> = info.registers.ids().filter(is_tuple).collect();
        for (id, class) in allocatable() {
            let is_legal = |name: &String| limits.types.iter().any(|one| one.0.0 == *name);
            let mut own = class.layouts.iter().flat_map(|layout| &layout.types);
            if own.all(|name| {
                name.eq_ignore_ascii_case("untyped") || (is_declared(id) && is_legal(name))
            }) && class.members.iter().all(|&one| tuples.contains(one))
            {
                classes.insert(id);
            }
        }

        let mut members: IdVec<ClassId, Vec<RegId>> = vec![vec![]; info.classes.len()].into();
        for (id, class) in allocatable().filter(|one| classes.contains(one.0)) {
            let omitted = limits.omitted.iter().find(|one| one.0 == id);
            members[id] = class.members.clone();
            members[id].retain(|&one| {
                !limits.reserved.contains(one) && omitted.is_none_or(|all| !all.1.contains(one))
            });
        }
        Self {
            reserved: limits.reserved.clone(),
            present: members_of(&classes),
            usable: members.iter().flatten().copied().collect(),
            tuples,
            members,
            types,
        }
    }

    /// The classes that can hand out `register`.
    pub fn classes_of<'a>(
        &'a self,
        registers: &'a Registers,
        register: RegId,
    ) -> impl Iterator<Item = ClassId> + 'a {
        let classes = registers.structure.classes_of[register].iter().copied();
        classes.filter(move |&class| self.members[class].contains(&register))
    }

    /// An IR type that lives in `register`.
    pub fn type_of(&self, registers: &Registers, register: RegId) -> Option<&str> {
        let holds = |class: ClassId| registers.structure.members[class].contains(register);
        let found = self.types.iter().rfind(|(class, name)| !name.is_empty() && holds(*class));
        found.map(|one| one.1.as_str())
    }

    /// Whether the subtarget has this type, as IR spells it.
    pub fn has_type(&self, name: &str) -> bool {
        self.types.iter().any(|one| one.1 == name)
    }

    /// A word that is the same for registers whose faults are likely to have one cause.
    pub fn family(&self, registers: &Registers, register: RegId) -> String {
        if self.tuples.contains(register) {
            return "tuples".into();
        }
        let wholes = registers
            .wholes(register)
            .filter(|&id| self.usable.contains(id) && !self.tuples.contains(id));
        let widest = wholes.max_by_key(|&id| registers.info.registers[id].sub_registers.len());
        let classes = registers.structure.classes_of[widest.unwrap_or(register)].iter();
        let classes = classes.map(|&id| &registers.info.classes[id]);
        let classes = classes.filter(|class| class.allocatable == Some(true));
        let largest = classes.rev().max_by_key(|class| class.members.len());
        largest.map_or("", |class| &class.name).to_owned()
    }
}
