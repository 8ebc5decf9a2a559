//! Works out sub-classes and sub-register relations from class members and sub-register lists
//! alone.
//!
//! `diff` and `lint` compare LLVM's derived tables with these answers.

use std::sync::OnceLock;

use reginc_inc::{
    BitRange, ClassId, Id, IdSet, IdVec, LaneMask, ModeId, RegId, Register, RegisterInfo,
    SubRegIndexId, SubRegister,
};
use rustc_hash::FxHashSet;

use crate::inference::{is_compound_index, parents_of_class};

/// A target's tables, indexed for questions about members and sub-registers.
pub struct Structure<'a> {
    /// The tables.
    pub info: &'a RegisterInfo,
    /// The members of each class, as a set.
    pub members: IdVec<ClassId, IdSet<RegId>>,
    /// The classes that hold each register.
    pub classes_of: IdVec<RegId, Vec<ClassId>>,
    /// Whether LLVM made the class up, going by its name.
    pub inferred_class: IdVec<ClassId, bool>,
    /// Whether LLVM made the index up, going by its name.
    pub inferred_index: IdVec<SubRegIndexId, bool>,
    /// Each register's sub-registers, sorted by index.
    by_index: OnceLock<IdVec<RegId, Vec<(SubRegIndexId, RegId)>>>,
}

impl<'a> Structure<'a> {
    /// Indexes the tables.
    pub fn new(info: &'a RegisterInfo) -> Self {
        let members: IdVec<ClassId, IdSet<RegId>> =
            info.classes.iter().map(|class| class.members.iter().copied().collect()).collect();
        let mut classes_of: IdVec<RegId, Vec<ClassId>> = vec![vec![]; info.registers.len()].into();
        for (class, members) in members.entries() {
            members.iter().for_each(|member| classes_of[member].push(class));
        }
        let classes = FxHashSet::from_iter(info.classes.iter().map(|class| &*class.name));
        let indices = FxHashSet::from_iter(info.indices.iter().map(|index| &*index.name));
        let has_parent = |name| parents_of_class(name).any(|parent| classes.contains(parent));
        let is_compound = |name| is_compound_index(name, |part| indices.contains(part));
        Self {
            info,
            members,
            classes_of,
            inferred_class: info.classes.iter().map(|c| has_parent(&c.name)).collect(),
            inferred_index: info.indices.iter().map(|i| is_compound(&i.name)).collect(),
            by_index: OnceLock::new(),
        }
    }

    /// The name of a register.
    pub fn name(&self, register: RegId) -> &'a str {
        &self.info.registers[register].name
    }

    /// The sub-registers that have an index, sorted by it.
    pub fn parts(&self, register: RegId) -> &[(SubRegIndexId, RegId)] {
        &self.by_index()[register]
    }

    fn by_index(&self) -> &IdVec<RegId, Vec<(SubRegIndexId, RegId)>> {
        self.by_index.get_or_init(|| {
            // Neighbours mostly have the same indices, and then need no sorting of their own.
            let (mut sorted, mut before) = (Vec::new(), &[][..]);
            let parts = |register: &'a Register| {
                let subs = &register.sub_registers[..];
                if !subs
                    .iter()
                    .map(|it| it.index)
                    .eq(before.iter().map(|it: &SubRegister| it.index))
                {
                    sorted =
                        subs.iter().zip(0..).filter_map(|(it, at)| Some((it.index?, at))).collect();
                    sorted.sort_unstable();
                }
                before = subs;
                sorted.iter().map(|&(index, at): &(_, usize)| (index, subs[at].register)).collect()
            };
            self.info.registers.iter().map(parts).collect()
        })
    }

    /// The sub-register at an index.
    pub fn part(&self, register: RegId, index: SubRegIndexId) -> Option<RegId> {
        let parts = self.parts(register);
        parts.binary_search_by_key(&index, |part| part.0).ok().map(|found| parts[found].1)
    }

    /// The sub-registers at `index` of the class's members, if every member has one.
    pub fn parts_of_class(&self, class: ClassId, index: SubRegIndexId) -> Option<IdSet<RegId>> {
        self.members[class].iter().map(|member| self.part(member, index)).collect()
    }

    /// The pairs of indices that can follow one another in some register, ascending.
    pub fn composable(&self) -> Vec<(SubRegIndexId, SubRegIndexId)> {
        // Thousands of registers share a few sets of indices.
        let sets: IdVec<RegId, IdSet<SubRegIndexId>> =
            self.by_index().iter().map(|parts| parts.iter().map(|part| part.0).collect()).collect();
        let mut seconds: IdVec<SubRegIndexId, IdSet<SubRegIndexId>> =
            vec![IdSet::default(); self.info.indices.len()].into();
        for &(first, part) in self.by_index().iter().flatten() {
            if !sets[part].is_subset(&seconds[first]) {
                sets[part].iter().for_each(|second| seconds[first].insert(second));
            }
        }
        seconds.entries().flat_map(|(first, set)| set.iter().map(move |b| (first, b))).collect()
    }

    /// The register's size in a mode: that of the widest class that holds it.
    pub fn size(&self, register: RegId, mode: ModeId) -> Option<u32> {
        let classes = self.classes_of[register].iter().map(|&class| &self.info.classes[class]);
        classes.filter_map(|class| Some(class.layouts.get(mode)?.size)).max()
    }

    /// Whether the register consists of its sub-registers. Only its classes record that.
    pub fn is_covered(&self, register: RegId) -> bool {
        let mut classes = self.classes_of[register].iter();
        classes.any(|&class| self.info.classes[class].covered_by_sub_regs == Some(true))
    }

    /// Lone parts and some old files give their indices only by number.
    pub fn names_its_indices(&self) -> bool {
        !self
            .info
            .indices
            .iter()
            .any(|index| index.name.bytes().all(|c| c == b'#' || c.is_ascii_digit()))
    }

    /// The bits of an index in a mode. A single range stands for all modes.
    pub fn range(&self, index: SubRegIndexId, mode: ModeId) -> Option<BitRange> {
        let ranges = &self.info.indices[index].ranges;
        ranges.get(mode.position()).or(ranges.first()).copied()
    }

    /// Every mode; a file that names none has just the default.
    pub fn modes(&self) -> impl Iterator<Item = ModeId> + use<> {
        (0..self.info.modes.len().max(1)).map(ModeId::from_position)
    }

    /// The mask that stands for a whole register.
    pub fn all_lanes(&self) -> LaneMask {
        if self.info.lane_bits == Some(32) { u32::MAX.into() } else { LaneMask::MAX }
    }

    /// The registers that overlap this one without being its sub- or super-registers.
    pub fn unrelated_aliases(&self, register: RegId) -> Vec<RegId> {
        let info = self.info;
        let related: IdSet<RegId> =
            info.sub_registers(register).chain(info.super_registers(register)).collect();
        info.aliases(register).iter().filter(|&alias| !related.contains(alias)).collect()
    }
}

/// Shows a range as `offset 8, size 8`.
pub fn show_range(range: BitRange) -> String {
    let number = |value: Option<u32>| value.map_or("unknown".to_owned(), |value| value.to_string());
    format!("offset {}, size {}", number(range.offset), number(range.size))
}
