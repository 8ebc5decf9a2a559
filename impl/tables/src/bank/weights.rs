//! Weighs the units so that all registers of overlapping allocatable classes weigh the same.
//!
//! A light register makes its only unit heavier or, if that would upset others, adopts a hidden
//! unit. LLVM weighs everything again after each such step. Here only the registers that a step
//! touched are weighed again, at the same moments, which gives the same weights.
//!
//! Where a register must weigh as much as one of its own parts, LLVM's weights grow without end,
//! or so fast that they wrap round 32 bits and settle on nonsense. The latter is reproduced.

use rustc_hash::FxHashSet;

use super::classes::Class;
use super::intervals;
use super::structure::Structure;
use super::why::{Adjustment, note};
use crate::behaviour::Behaviour;
use crate::description::Description;
use crate::id_set::{IdSet, WORD_BITS};
use crate::ids::{ClassId, GroupId, Id, IdVec, RegId, UnitId};
use crate::problem::{Problem, Subject};
use crate::release::Release;

/// Passes after which the weights are taken to grow for ever. Upstream targets need three.
const MOST_PASSES: usize = 64;

/// Further passes for each bit of the heaviest weight, since fast growth ends by wrapping round.
const PASSES_PER_BIT: usize = 4;

/// Further passes times registers once a weight has wrapped, as it may do so again before settling.
const WORK_AFTER_OVERFLOW: usize = 20_000;

/// The weights of all units, and which registers have the hidden ones.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Weights {
    /// The weight of each unit. Hidden units follow those of the structure.
    pub of_unit: IdVec<UnitId, u32>,
    /// The units of each register, hidden ones included, in ascending order.
    pub units: IdVec<RegId, Vec<UnitId>>,
    /// The same without the artificial ones, as sets.
    real_units: IdVec<RegId, IdSet<UnitId>>,
    /// The first register whose weight wrapped round, which makes all weights meaningless.
    pub overflowed: Option<RegId>,
}

/// Registers that must weigh the same.
#[derive(Default)]
struct Group {
    weight: u32,
    /// The member that gave it that weight.
    heaviest: RegId,
    members: Vec<RegId>,
    /// Members whose weight changed since the group was last weighed.
    changed: Vec<RegId>,
    /// Units that alone give a member the group's weight, and so must not grow.
    pinned: FxHashSet<UnitId>,
}

struct Balancer<'a> {
    structure: &'a Structure,
    reweighs_own_group: bool,
    weights: Weights,
    register_weights: IdVec<RegId, u32>,
    owners: IdVec<UnitId, Vec<RegId>>,
    groups: IdVec<GroupId, Group>,
    group_of: IdVec<RegId, GroupId>,
    changed_groups: Vec<GroupId>,
    /// Whether a register is among the changed ones of its group.
    is_changed: IdVec<RegId, bool>,
    /// Registers whose sub-registers may have units that they lack.
    behind: IdVec<RegId, bool>,
    /// The hidden units that each register adopted itself, and those that it shares with aliases.
    /// A super-register can lack no others.
    extra_units: IdVec<RegId, Vec<UnitId>>,
    /// How many units there were when each register last took those of its sub-registers. Weights
    /// that run away make thousands, so none may be looked at twice.
    caught_up: IdVec<RegId, usize>,
    /// Counts the walks from a top register; marks what the current one has been through.
    walk: usize,
    register_walks: IdVec<RegId, usize>,
    unit_walks: IdVec<UnitId, usize>,
    last_adjusted: Option<RegId>,
    journal: Option<&'a mut Vec<Adjustment>>,
}

/// The group of the registers that no allocatable class has.
fn unallocatable() -> GroupId {
    GroupId::new(0)
}

impl Weights {
    /// Weighs the units as `release` does. If the description asks for intervals, the units of
    /// `structure` are then renumbered.
    pub(crate) fn derive(
        description: &Description,
        structure: &mut Structure,
        classes: &IdVec<ClassId, Class>,
        release: Release,
    ) -> Result<Self, Problem> {
        let mut weights = Self::balanced(description, structure, classes, release, None)?;
        if description.units_are_intervals {
            intervals::make_consecutive(description, structure, &mut weights)?;
        }
        weights.real_units = weights.units.map(|units| {
            IdSet::of(units.iter().copied().filter(|&unit| !is_artificial(structure, unit)))
        });
        Ok(weights)
    }

    pub(super) fn balanced(
        description: &Description,
        structure: &Structure,
        classes: &IdVec<ClassId, Class>,
        release: Release,
        journal: Option<&mut Vec<Adjustment>>,
    ) -> Result<Self, Problem> {
        let registers = &structure.registers;
        let (group_of, group_count) =
            group(description, classes, release.has(Behaviour::IgnoredArtificialMembers));
        let mut groups: IdVec<GroupId, Group> =
            (0..group_count).map(|_| Group::default()).collect();
        let mut owners = structure.units.map(|_| Vec::new());
        for (reg, register) in registers.entries() {
            groups[group_of[reg]].members.push(reg);
            groups[group_of[reg]].changed.push(reg);
            register.units.iter().for_each(|&unit| owners[unit].push(reg));
        }
        // Only through an alias can a sub-register have a unit that its parent's parts lack.
        let has_aliases = structure.units.iter().any(|unit| unit.alias.is_some());
        let mut balancer = Balancer {
            structure,
            reweighs_own_group: release.has(Behaviour::ReweighedGroups),
            weights: Self {
                of_unit: structure.units.map(|_| 0),
                units: registers.map(|register| register.units.clone()),
                real_units: IdVec::default(),
                overflowed: None,
            },
            register_weights: registers.map(|_| 0),
            owners,
            changed_groups: groups.ids().collect(),
            is_changed: registers.map(|_| true),
            groups,
            group_of,
            behind: registers.map(|_| has_aliases),
            extra_units: registers.map(|register| {
                register
                    .units
                    .iter()
                    .copied()
                    .filter(|&unit| structure.units[unit].alias.is_some())
                    .collect()
            }),
            caught_up: registers.map(|_| 0),
            journal,
            walk: 0,
            register_walks: registers.map(|_| 0),
            unit_walks: structure.units.map(|_| 0),
            last_adjusted: None,
        };
        balancer.weigh_allocatable_groups();

        let mut passes = 0;
        loop {
            if registers.ids().any(|reg| balancer.is_unsettled(reg)) {
                registers.ids().for_each(|reg| balancer.balance_from(reg));
            }
            let Some(reg) = balancer.last_adjusted.take() else { return Ok(balancer.weights) };
            passes += 1;
            let heaviest = balancer.groups.iter().fold(1, |most, group| group.weight.max(most));
            let further = match balancer.weights.overflowed {
                Some(_) => PASSES_PER_BIT * 32 + WORK_AFTER_OVERFLOW / registers.len(),
                None => PASSES_PER_BIT * heaviest.ilog2() as usize,
            };
            if passes >= MOST_PASSES + further {
                return Err(never_settles(description, classes, reg));
            }
        }
    }

    /// The sum of the weights of `units`.
    pub fn total(&self, units: impl IntoIterator<Item = UnitId>) -> u32 {
        units.into_iter().fold(0, |sum, unit| sum.wrapping_add(self.of_unit[unit]))
    }

    /// The weight of a class that does not state one: that of its first member.
    pub fn of_member(&self, description: &Description, class: &Class, release: Release) -> u32 {
        let first = self.weighed_member(description, class, release);
        first.map_or(0, |reg| self.total(self.units[reg].iter().copied()))
    }

    /// That member.
    pub fn weighed_member(
        &self,
        description: &Description,
        class: &Class,
        release: Release,
    ) -> Option<RegId> {
        let skips = release.has(Behaviour::IgnoredArtificialMembers);
        let counts = |&reg: &RegId| !(skips && description.registers[reg].artificial);
        class.members.iter().find(counts).filter(|_| !class.artificial)
    }

    /// The units of a class's members, without the artificial ones.
    pub fn units_of_class(&self, class: &Class) -> IdSet<UnitId> {
        let mut words = vec![0; self.of_unit.len().div_ceil(WORD_BITS)];
        class
            .members
            .iter()
            .for_each(|reg| self.real_units[reg].words().for_each(|(at, bits)| words[at] |= bits));
        IdSet::from_words(0, words)
    }
}

fn is_artificial(structure: &Structure, unit: UnitId) -> bool {
    structure.units.get(unit.position()).is_some_and(|unit| unit.artificial)
}

fn never_settles(
    description: &Description,
    classes: &IdVec<ClassId, Class>,
    reg: RegId,
) -> Problem {
    let name = &description.registers[reg].name;
    let mut holders =
        classes.iter().filter(|class| class.allocatable && class.members.contains(reg));
    let (subject, peers) = match holders.next() {
        Some(class) => (Subject::Class(class.traits_of), format!("class {}", class.name)),
        None => (Subject::Register(reg), "the unallocatable registers".to_owned()),
    };
    let message = format!(
        "register {name} can never weigh as much as the rest of {peers}: it is artificial, or it \
         overlaps a register that must weigh the same (llvm-tblgen does not terminate on this)"
    );
    Problem { topic: Some(reginc_tablegen::Topic::Hang), ..Problem::new(subject, message) }
}

/// Joins the members of each allocatable class into one group, and counts the groups.
fn group(
    description: &Description,
    classes: &IdVec<ClassId, Class>,
    ignores_artificial_members: bool,
) -> (IdVec<RegId, GroupId>, usize) {
    let mut group_of = description.registers.map(|_| unallocatable());
    let mut members: IdVec<GroupId, Vec<RegId>> = vec![Vec::new()].into();
    for class in classes.iter().filter(|class| class.allocatable) {
        let counts =
            |&reg: &RegId| !(ignores_artificial_members && description.registers[reg].artificial);
        let existing = class.members.iter().filter(counts).map(|reg| group_of[reg]);
        let largest =
            existing.filter(|&id| id != unallocatable()).max_by_key(|&id| members[id].len());
        let joint = largest.unwrap_or_else(|| members.push(Vec::new()));
        for reg in class.members.iter().filter(counts) {
            let newcomers = match group_of[reg] {
                id if id == joint => continue,
                id if id == unallocatable() => vec![reg],
                id => std::mem::take(&mut members[id]),
            };
            newcomers.iter().for_each(|&newcomer| group_of[newcomer] = joint);
            members[joint].extend(newcomers);
        }
    }
    (group_of, members.len())
}

impl Balancer<'_> {
    fn shortfall(&self, reg: RegId) -> u32 {
        self.groups[self.group_of[reg]].weight.saturating_sub(self.register_weights[reg])
    }

    fn is_unsettled(&self, reg: RegId) -> bool {
        self.behind[reg] || self.shortfall(reg) > 0
    }

    fn balance_from(&mut self, top: RegId) {
        let subs = &self.structure.registers[top].subs;
        let has_unsettled_part = subs.iter().any(|&(_, sub)| self.is_unsettled(sub));
        if has_unsettled_part || self.is_unsettled(top) {
            self.walk += 1;
            // A walk through settled parts only marks their units, which matters to a lone unit.
            if has_unsettled_part || self.weights.units[top].len() == 1 {
                self.balance(top);
            } else {
                self.settle(top);
            }
        }
    }

    fn balance(&mut self, reg: RegId) {
        self.register_walks[reg] = self.walk;
        let subs = &self.structure.registers[reg].subs;
        for &(_, sub) in subs {
            if self.register_walks[sub] != self.walk {
                self.balance(sub);
            }
        }
        self.settle(reg);
    }

    fn settle(&mut self, reg: RegId) {
        if std::mem::take(&mut self.behind[reg]) {
            self.catch_up(reg);
        }
        let shortfall = self.shortfall(reg);
        if shortfall > 0 {
            self.last_adjusted = Some(reg);
            let Group { ref pinned, weight, heaviest, .. } = self.groups[self.group_of[reg]];
            let unit = match self.weights.units[reg][..] {
                [only] if self.unit_walks[only] != self.walk && !pinned.contains(&only) => {
                    self.add_weight(only, shortfall);
                    self.weigh_allocatable_groups();
                    only
                }
                _ => self.adopt_hidden_unit(reg, shortfall),
            };
            let extra = shortfall;
            note(&mut self.journal, || Adjustment { register: reg, heaviest, weight, unit, extra });
        }
        let native = &self.weights.units[reg][..self.native_count(reg)];
        native.iter().for_each(|&unit| self.unit_walks[unit] = self.walk);
    }

    /// How many of a register's units are not hidden. Only those can be unweighed or its only one.
    fn native_count(&self, reg: RegId) -> usize {
        self.weights.units[reg].partition_point(|unit| unit.position() < self.structure.units.len())
    }

    fn adopt_hidden_unit(&mut self, reg: RegId, weight: u32) -> UnitId {
        self.owners.push(Vec::new());
        let hidden = self.weights.of_unit.push(weight);
        self.give(reg, hidden);
        self.extra_units[reg].push(hidden);
        self.structure.registers[reg].supers.iter().for_each(|&whole| self.behind[whole] = true);
        hidden
    }

    /// Gives `reg` the units that its sub-registers have gained.
    fn catch_up(&mut self, reg: RegId) {
        let units = &self.weights.units;
        let seen = std::mem::replace(&mut self.caught_up[reg], self.weights.of_unit.len());
        let theirs = self.structure.registers[reg].subs.iter().flat_map(|&(_, sub)| {
            self.extra_units[sub].iter().rev().take_while(move |unit| unit.position() >= seen)
        });
        let lacking: IdSet<UnitId> =
            theirs.copied().filter(|unit| units[reg].binary_search(unit).is_err()).collect();
        if lacking.is_empty() {
            return;
        }
        lacking.iter().for_each(|unit| self.give(reg, unit));
        if self.reweighs_own_group {
            self.weigh(self.group_of[reg]);
        } else {
            self.weigh_allocatable_groups();
        }
    }

    fn give(&mut self, reg: RegId, unit: UnitId) {
        let units = &mut self.weights.units[reg];
        units.insert(units.partition_point(|&other| other < unit), unit);
        self.owners[unit].push(reg);
        self.note_heavier(reg, self.weights.of_unit[unit]);
    }

    /// An artificial unit never weighs anything.
    fn add_weight(&mut self, unit: UnitId, extra: u32) {
        if !is_artificial(self.structure, unit) {
            self.weights.of_unit[unit] = self.weights.of_unit[unit].wrapping_add(extra);
            (0..self.owners[unit].len())
                .for_each(|at| self.note_heavier(self.owners[unit][at], extra));
        }
    }

    fn note_heavier(&mut self, reg: RegId, extra: u32) {
        let (weight, wrapped) = self.register_weights[reg].overflowing_add(extra);
        self.register_weights[reg] = weight;
        self.weights.overflowed = self.weights.overflowed.or(wrapped.then_some(reg));
        let id = self.group_of[reg];
        if self.groups[id].changed.is_empty() {
            self.changed_groups.push(id);
        }
        if !std::mem::replace(&mut self.is_changed[reg], true) {
            self.groups[id].changed.push(reg);
        }
    }

    fn weigh_allocatable_groups(&mut self) {
        while let Some(id) = self.changed_groups.pop() {
            if id != unallocatable() {
                self.weigh(id);
            }
        }
    }

    /// Gives the group's unweighed units weight 1, and the group the weight of its heaviest member.
    fn weigh(&mut self, id: GroupId) {
        let mut changed = IdSet::default();
        while let Some(reg) = self.groups[id].changed.pop() {
            self.is_changed[reg] = false;
            if !changed.contains(reg) {
                changed.insert(reg);
                for at in 0..self.native_count(reg) {
                    let unit = self.weights.units[reg][at];
                    if self.weights.of_unit[unit] == 0 {
                        self.add_weight(unit, 1);
                    }
                }
            }
        }
        let group = &mut self.groups[id];
        if self.weights.overflowed.is_some() {
            // Weights no longer only grow, so a member that did not change may now be the heaviest.
            changed.extend(group.members.iter().copied());
            group.weight = 0;
        }
        for reg in changed.iter() {
            if self.register_weights[reg] > group.weight {
                (group.weight, group.heaviest) = (self.register_weights[reg], reg);
            }
        }
        for reg in changed.iter().filter(|&reg| self.register_weights[reg] == group.weight) {
            if let [only] = self.weights.units[reg][..] {
                group.pinned.insert(only);
            }
        }
    }
}
