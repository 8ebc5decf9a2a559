//! Register classes: members, sizes, and how classes relate.

use crate::{
    ClassId, ClassLayout, IdSet, ModeId, PressureSetId, RegId, RegisterInfo, SubRegIndexId,
};

const DEFAULT_MODE: ModeId = ModeId(0);

/// # Classes
impl RegisterInfo {
    /// The class with this name, without `RegClass`; the first, if inference named two alike.
    pub fn class_by_name(&self, name: &str) -> Option<ClassId> {
        self.classes.entries().find(|(_, class)| class.name == name).map(|(id, _)| id)
    }

    /// `contains`.
    pub fn class_contains(&self, class: ClassId, register: RegId) -> bool {
        let class = &self.classes[class];
        match &class.member_set {
            Some(set) => set.contains(register),
            None => class.members.contains(&register),
        }
    }

    /// The classes that hold `register`, ascending.
    pub fn classes_of(&self, register: RegId) -> impl Iterator<Item = ClassId> + '_ {
        self.classes.ids().filter(move |&class| self.class_contains(class, register))
    }

    /// A class's size, spill size and alignment, all in bits, and its value types, in `mode`.
    /// `ModeId(0)` is the default mode, and the only one before LLVM 6.
    pub fn class_layout(&self, class: ClassId, mode: ModeId) -> Option<&ClassLayout> {
        self.classes[class].layouts.get(mode)
    }

    /// `hasType`: whether the class holds a value type, such as `i32`, in the default mode.
    pub fn has_type(&self, class: ClassId, value_type: &str) -> bool {
        let layout = self.class_layout(class, DEFAULT_MODE);
        layout.is_some_and(|layout| layout.types.iter().any(|name| name == value_type))
    }

    /// `getCopyCost`. "Cannot be copied" is -1 in every release, though 22 and later print 255.
    pub fn copy_cost(&self, class: ClassId) -> Option<i32> {
        self.classes[class].copy_cost.map(|cost| if cost == 255 { -1 } else { cost })
    }

    /// `hasSubClassEq`: whether `inner` is `outer` or one of its sub-classes.
    ///
    /// For a file without the target part, this asks only whether `outer` has all the members.
    pub fn is_sub_class(&self, outer: ClassId, inner: ClassId) -> bool {
        match &self.classes[outer].sub_classes {
            Some(sub_classes) => sub_classes.contains(inner),
            None => self.classes[inner].members.iter().all(|&it| self.class_contains(outer, it)),
        }
    }

    /// The proper sub-classes of `class`, ascending.
    pub fn sub_classes(&self, class: ClassId) -> impl Iterator<Item = ClassId> + '_ {
        self.classes.ids().filter(move |&other| other != class && self.is_sub_class(class, other))
    }

    /// The proper super-classes of `class`, ascending.
    pub fn super_classes(&self, class: ClassId) -> impl Iterator<Item = ClassId> + '_ {
        self.classes.ids().filter(move |&other| other != class && self.is_sub_class(other, class))
    }

    /// `getSubRegisterClass`: the class of the parts at `index` of the members of `class`.
    ///
    /// LLVM prints this up to 2.9 and from 16. In between, the answer is the smallest class that
    /// holds the part of every member, and `None` if a member has no such part.
    pub fn sub_register_class(&self, class: ClassId, index: SubRegIndexId) -> Option<ClassId> {
        if let Some(table) = &self.classes[class].sub_register_class {
            return table[index];
        }
        let parts = self.parts_at(class, index)?;
        let holders = self.classes.ids().filter(|&holder| self.holds_all(holder, &parts));
        holders.min_by_key(|&holder| self.classes[holder].members.len())
    }

    /// The classes whose members all have their part at `index` in `class`.
    pub fn super_register_classes(&self, class: ClassId, index: SubRegIndexId) -> IdSet<ClassId> {
        if let Some(masks) = &self.classes[class].super_register_classes {
            let mask = masks.iter().find(|(at, _)| *at == index);
            return mask.map(|(_, classes)| classes.clone()).unwrap_or_default();
        }
        let projects = |&outer: &ClassId| {
            self.parts_at(outer, index).is_some_and(|parts| self.holds_all(class, &parts))
        };
        self.classes.ids().filter(projects).collect()
    }

    /// `getSubClassWithSubReg`: the largest sub-class whose members all have `index`.
    pub fn sub_class_with_index(&self, class: ClassId, index: SubRegIndexId) -> Option<ClassId> {
        if let Some(table) = &self.classes[class].sub_class_with_sub_reg {
            return table[index];
        }
        let candidates = std::iter::once(class).chain(self.sub_classes(class));
        let candidates = candidates.filter(|&inner| self.parts_at(inner, index).is_some());
        candidates.min_by_key(|&inner| std::cmp::Reverse(self.classes[inner].members.len()))
    }

    /// `getMinimalPhysRegClass`: the smallest class that holds `register` and, if one is given,
    /// `value_type`. Of two classes that are unrelated, the one with the lower ID wins.
    pub fn minimal_class(&self, register: RegId, value_type: Option<&str>) -> Option<ClassId> {
        if let (Some(table), None) = (&self.minimal_classes, value_type) {
            return table[register];
        }
        let typed = |&class: &ClassId| value_type.is_none_or(|name| self.has_type(class, name));
        let narrower = |best, class| if self.is_sub_class(best, class) { class } else { best };
        self.classes_of(register).filter(typed).reduce(narrower)
    }

    /// `getLargestRegClassForRegPressureSet`, if the file has that table (after LLVM 23).
    pub fn largest_class(&self, set: PressureSetId) -> Option<ClassId> {
        self.largest_classes.as_ref()?[set]
    }

    /// `getAllocatableSet`: the members of all allocatable classes, or of `class`. If that is not
    /// allocatable, its first allocatable sub-class stands in for it.
    ///
    /// A class counts unless the file says otherwise. What a target reserves, or leaves out of an
    /// allocation order, is decided by C++ at run time and is still in the set.
    pub fn allocatable_set(&self, class: Option<ClassId>) -> IdSet<RegId> {
        let is_allocatable = |id: &ClassId| self.classes[*id].allocatable != Some(false);
        let members = |id: ClassId| self.classes[id].members.iter().copied();
        let Some(class) = class else {
            return self.classes.ids().filter(is_allocatable).flat_map(members).collect();
        };
        let chosen = std::iter::once(class).chain(self.sub_classes(class)).find(is_allocatable);
        chosen.into_iter().flat_map(members).collect()
    }

    /// The part at `index` of each member, if there are members and each has one.
    fn parts_at(&self, class: ClassId, index: SubRegIndexId) -> Option<Vec<RegId>> {
        let members = Some(&self.classes[class].members).filter(|members| !members.is_empty())?;
        members.iter().map(|&member| self.sub_register(member, index)).collect()
    }

    fn holds_all(&self, class: ClassId, registers: &[RegId]) -> bool {
        registers.iter().all(|&register| self.class_contains(class, register))
    }
}
