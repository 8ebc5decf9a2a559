//! How registers contain one another: sub- and super-registers, indices, units and lanes.
//!
//! None of this depends on the classes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::concatenation;
use super::indices::{self, Index, IndexTable};
use super::lanes::Lanes;
use super::nesting::{self, Nested};
use crate::description::Description;
use crate::ids::{IdVec, IndexId, RegId, UnitId};
use crate::parallel::both;
use crate::problem::{Problem, Subject};
use crate::release::Release;

/// Sub-registers with their indices.
pub(super) type SubRegisters = Vec<(IndexId, RegId)>;

/// What follows from a description's registers and indices.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Structure {
    /// The declared indices, then the inferred ones.
    pub indices: IdVec<IndexId, Index>,
    /// Where each register stands among the others.
    pub registers: IdVec<RegId, Relatives>,
    /// The units that stand for storage.
    pub units: IdVec<UnitId, Unit>,
    /// The lanes of the indices.
    pub lanes: Lanes,
    /// The indices before all compositions were known, which is how class inference sees them.
    pub(super) early_indices: IdVec<IndexId, Index>,
    pub(super) outermost_first: Vec<IndexId>,
    /// The registers, each after its sub-registers.
    pub(super) inside_out: Vec<RegId>,
    pub(crate) warnings: Vec<Problem>,
}

/// The registers and units that one register overlaps by containment.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Relatives {
    /// All sub-registers, ordered by index.
    pub subs: Vec<(IndexId, RegId)>,
    /// All sub-registers as the tables list them: each declared one before its own, then the rest.
    pub listed_subs: Vec<(IndexId, RegId)>,
    /// All super-registers, each after those that it contains.
    pub supers: Vec<RegId>,
    /// The units, in ascending order.
    pub units: Vec<UnitId>,
    /// Whether two sub-registers do not overlap.
    pub has_disjoint_parts: bool,
}

/// The smallest piece of storage that registers can share.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Unit {
    /// The register that the unit was made for.
    pub root: RegId,
    /// The alias that shares it with `root`.
    pub alias: Option<RegId>,
    /// Whether either of them is artificial.
    pub artificial: bool,
}

/// As much of a structure as class inference needs.
pub(crate) struct Containment<'a> {
    /// The indices before all compositions are known.
    pub(super) indices: &'a IdVec<IndexId, Index>,
    pub(super) outermost_first: &'a [IndexId],
    pub(super) subs: IdVec<RegId, &'a [(IndexId, RegId)]>,
}

/// With fewer sub-registers in all, a second thread costs more than it saves.
const MANY_SUB_REGISTERS: usize = 20_000;

impl Structure {
    /// Derives the structure of `description` as `release` does. If it is large, `meanwhile` runs
    /// beside the last steps.
    pub(crate) fn derive<T>(
        description: &Description,
        release: Release,
        meanwhile: impl FnOnce(&Containment) -> T,
    ) -> Result<(Self, Option<T>), Problem> {
        description.validate()?;
        let mut table = IndexTable::declared(description, release)?;
        let (mut nested, units) = nesting::close(description, release, &mut table)?;
        table.flatten_parts()?;
        concatenation::add_contained_registers(description, &mut table, &mut nested)?;

        let declared = &description.registers;
        let mut is_real = table.all.map(|index| !index.artificial);
        for (_, register) in nested.entries().filter(|&(reg, _)| !declared[reg].artificial) {
            for &(index, sub) in &register.subs {
                if !is_real[index] && !declared[sub].artificial {
                    (is_real[index], table.all[index].artificial) = (true, false);
                }
            }
        }
        let early_indices = table.all.clone();
        let outermost_first = indices::outermost_first(&early_indices);

        let subs = nested.iter().map(|register| &register.subs[..]).collect();
        let early =
            Containment { indices: &early_indices, outermost_first: &outermost_first, subs };
        let finish = || {
            let inside_out = inside_out(&nested);
            let lists = relate(description, &early.subs, &inside_out)?;
            let warnings = compose_indices(description, &early, &lists, &inside_out, &mut table)?;
            Ok::<_, Problem>((inside_out, lists, warnings, Lanes::derive(&table.all, release)?))
        };
        let is_large =
            early.subs.iter().map(|subs| subs.len()).sum::<usize>() >= MANY_SUB_REGISTERS;
        let (other, finished) = both(is_large, || is_large.then(|| meanwhile(&early)), finish);
        let (inside_out, lists, warnings, lanes) = finished?;

        let join = |(Nested { subs, units, has_disjoint_parts }, Lists { listed_subs, supers })| {
            Relatives { subs, listed_subs, supers, units, has_disjoint_parts }
        };
        let structure = Self {
            indices: table.all,
            registers: nested.into_iter().zip(lists).map(join).collect(),
            units,
            lanes,
            early_indices,
            outermost_first,
            inside_out,
            warnings,
        };
        Ok((structure, other))
    }

    pub(crate) fn containment(&self) -> Containment<'_> {
        Containment {
            indices: &self.early_indices,
            outermost_first: &self.outermost_first,
            subs: self.registers.iter().map(|register| &register.subs[..]).collect(),
        }
    }
}

pub(super) fn no_index(description: &Description, reg: RegId, sub: RegId) -> Problem {
    let [name, sub] = [reg, sub].map(|id| &description.registers[id].name);
    let message = format!("no sub-register index names {sub} within register {name}");
    Problem::new(Subject::Register(reg), message)
}

/// All registers, each after its sub-registers. This is the order of super-register lists.
fn inside_out(registers: &IdVec<RegId, Nested>) -> Vec<RegId> {
    let mut seen = registers.map(|_| false);
    let mut order = Vec::with_capacity(registers.len());
    let mut path = Vec::new();
    for root in registers.ids() {
        if !std::mem::replace(&mut seen[root], true) {
            path.push((root, registers[root].subs.iter()));
        }
        while let Some((reg, subs)) = path.last_mut() {
            if let Some(&(_, sub)) = subs.find(|&&(_, sub)| !seen[sub]) {
                seen[sub] = true;
                path.push((sub, registers[sub].subs.iter()));
            } else {
                order.push(*reg);
                path.pop();
            }
        }
    }
    order
}

/// A register's relatives in the order of the tables.
struct Lists {
    listed_subs: SubRegisters,
    supers: Vec<RegId>,
}

fn relate(
    description: &Description,
    all_subs: &IdVec<RegId, &[(IndexId, RegId)]>,
    inside_out: &[RegId],
) -> Result<IdVec<RegId, Lists>, Problem> {
    let mut super_counts = all_subs.map(|_| 0);
    all_subs.iter().copied().flatten().for_each(|&(_, sub)| super_counts[sub] += 1);
    let mut registers = super_counts
        .map(|&count| Lists { listed_subs: Vec::new(), supers: Vec::with_capacity(count) });

    let mut names = registers.map(|_| None);
    let mut listed_in = registers.map(|_| None);
    for &reg in inside_out {
        let direct = &description.registers[reg].sub_registers;
        let subs = all_subs[reg];
        direct.iter().chain(subs).for_each(|&(index, sub)| names[sub] = Some(index));
        subs.iter().for_each(|&(_, sub)| registers[sub].supers.push(reg));

        let mut listed = Vec::with_capacity(subs.len());
        let branches = direct
            .iter()
            .flat_map(|entry| [std::slice::from_ref(entry), &registers[entry.1].listed_subs]);
        for branch in branches.chain([subs]) {
            for &(_, sub) in branch {
                match names[sub].take() {
                    Some(index) => listed.push((index, sub)),
                    None if listed_in[sub] == Some(reg) => continue,
                    None => return Err(no_index(description, reg, sub)),
                }
                listed_in[sub] = Some(reg);
            }
        }
        registers[reg].listed_subs = listed;
    }
    Ok(registers)
}

/// Reads the remaining compositions off the first register of each shape. Where registers
/// disagree the first answer stands, and the disagreement is returned as a warning.
fn compose_indices(
    description: &Description,
    Containment { indices: settled, subs, .. }: &Containment,
    registers: &IdVec<RegId, Lists>,
    inside_out: &[RegId],
    table: &mut IndexTable,
) -> Result<Vec<Problem>, Problem> {
    // The shape of a leaf.
    let mut shapes = registers.map(|_| u32::MAX);
    let mut known_shapes: FxHashMap<Vec<u64>, u32> = FxHashMap::default();
    let mut shape = Vec::new();
    for &reg in inside_out.iter().filter(|&&reg| !subs[reg].is_empty()) {
        let part = |&(index, sub): &(IndexId, RegId)| {
            u64::from(index.number()) << u32::BITS | u64::from(shapes[sub])
        };
        shape.clear();
        shape.extend(subs[reg].iter().map(part));
        shapes[reg] = known_shapes.get(&shape).copied().unwrap_or_else(|| {
            let fresh = known_shapes.len() as u32;
            known_shapes.insert(shape.clone(), fresh);
            fresh
        });
    }

    let mut seen_shapes = FxHashSet::default();
    let mut conflicts = FxHashSet::default();
    let mut warnings = Vec::new();
    let mut names = registers.map(|_| None);
    for (reg, register) in registers.entries().filter(|&(reg, _)| seen_shapes.insert(shapes[reg])) {
        register.listed_subs.iter().for_each(|&(index, sub)| names[sub] = Some(index));
        for &(outer, sub) in subs[reg] {
            for &(inner, nested) in subs[sub] {
                let both = names[nested].ok_or_else(|| no_index(description, reg, nested))?;
                let first = table.record_composition(outer, inner, both);
                // A composition that the description states, or that named a register, is meant.
                if first != both
                    && settled[outer].then(inner).is_none()
                    && conflicts.insert((outer, inner))
                {
                    let [outer, inner, first, both] =
                        [outer, inner, first, both].map(|id| &table.all[id].name);
                    let message = format!(
                        "{outer} then {inner} is {both} in register {}, but {first} elsewhere",
                        description.registers[reg].name
                    );
                    warnings.push(Problem::new(Subject::Register(reg), message));
                }
            }
        }
        register.listed_subs.iter().for_each(|&(_, sub)| names[sub] = None);
    }
    Ok(warnings)
}
