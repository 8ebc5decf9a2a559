//! Finds the sub-registers that nobody declared: a covered register contains every other covered
//! register whose direct sub-registers it has. `D0_D1_D2` thus gains `D1_D2`.

use rustc_hash::FxHashMap;

use super::indices::IndexTable;
use super::nesting::Nested;
use super::structure::{SubRegisters, no_index};
use super::why::Site;
use crate::description::Description;
use crate::id_set::IdSet;
use crate::ids::{IdVec, IndexId, ListId, RegId};
use crate::limits;
use crate::problem::Problem;

/// A covered register with several parts.
struct Candidate<'a> {
    reg: RegId,
    /// Its last part, for a quick no.
    last: RegId,
    parts: &'a [(IndexId, RegId)],
    /// How many of them begin the candidate before it too.
    shared: usize,
}

/// The lists of indices that have been concatenated, as a tree in which a child is one longer.
#[derive(Default)]
struct Lists {
    children: FxHashMap<(ListId, IndexId), ListId>,
    wholes: IdVec<ListId, Option<IndexId>>,
    /// The lists that name the first parts of the current candidate, from the empty one on.
    path: Vec<ListId>,
}

struct Joiner<'a> {
    description: &'a Description,
    indices: &'a mut IndexTable,
    registers: &'a mut IdVec<RegId, Nested>,
    /// Whether some candidate has the register as a part.
    is_part: IdVec<RegId, bool>,
    leaf_counts: IdVec<RegId, usize>,
    /// The indices of each register.
    index_sets: IdVec<RegId, IdSet<IndexId>>,
    /// The inner indices that each index has been composed with here.
    composed: IdVec<IndexId, IdSet<IndexId>>,
    lists: Lists,
    /// The index of each sub-register of the current register, and the inverse.
    names: IdVec<RegId, Option<IndexId>>,
    by_index: IdVec<IndexId, Option<RegId>>,
}

pub(super) fn add_contained_registers(
    description: &Description,
    indices: &mut IndexTable,
    registers: &mut IdVec<RegId, Nested>,
) -> Result<(), Problem> {
    let declared = &description.registers;
    let covered = || declared.entries().filter(|(_, register)| register.covered_by_sub_registers);
    let mut beginning_with = declared.map(|_| Vec::new());
    let mut is_part = declared.map(|_| false);
    for (reg, register) in covered() {
        if let parts @ &[(_, first), .., (_, last)] = &register.sub_registers[..] {
            let before = beginning_with[first].last().map_or(&[][..], |it: &Candidate| it.parts);
            let shared = parts.iter().zip(before).take_while(|(a, b)| a.1 == b.1).count();
            beginning_with[first].push(Candidate { reg, last, parts, shared });
            parts.iter().for_each(|&(_, part)| is_part[part] = true);
        }
    }

    let mut pairs: usize = registers.iter().map(|register| register.subs.len()).sum();
    let is_leaf = registers.map(|register| register.subs.is_empty());
    let mut joiner = Joiner {
        description,
        by_index: indices.all.map(|_| None),
        indices,
        leaf_counts: registers.map(|it| it.subs.iter().filter(|&&(_, sub)| is_leaf[sub]).count()),
        index_sets: registers.map(|it| IdSet::of(it.subs.iter().map(|&(index, _)| index))),
        registers,
        is_part,
        composed: IdVec::default(),
        lists: Lists {
            wholes: vec![None].into(),
            path: vec![ListId::default()],
            ..Lists::default()
        },
        names: declared.map(|_| None),
    };
    let mut subs = Vec::new();
    for (reg, _) in covered() {
        pairs += joiner.extend(reg, &beginning_with, &mut subs)?;
        Problem::check_limit("sub-registers in all", pairs, limits::SUB_REGISTER_PAIRS)?;
    }
    Ok(())
}

impl Joiner<'_> {
    /// Gives `reg` the registers that it contains, and counts them. `subs` is scratch space.
    fn extend(
        &mut self,
        reg: RegId,
        beginning_with: &IdVec<RegId, Vec<Candidate>>,
        subs: &mut SubRegisters,
    ) -> Result<usize, Problem> {
        let direct = &self.description.registers[reg].sub_registers;
        subs.clone_from(&self.registers[reg].subs);
        let nested = subs.len();
        direct.iter().chain(&*subs).for_each(|&(index, sub)| self.names[sub] = Some(index));
        subs.iter().for_each(|&(index, sub)| self.by_index[index] = Some(sub));

        // A regular register is sure to have every sub-register of those that it contains.
        let mut is_regular = direct.iter().all(|&(index, sub)| self.by_index[index] == Some(sub));
        let mut next = 0;
        while let Some(&(_, first)) = subs.get(next) {
            next += 1;
            for candidate in &beginning_with[first] {
                self.lists.path.truncate(candidate.shared + 1);
                let Some(whole) = self.index_for(candidate, reg)? else { continue };
                let is_free = self.by_index[whole].is_none();
                if is_free {
                    (self.names[candidate.reg], self.by_index[whole]) =
                        (Some(whole), Some(candidate.reg));
                    subs.push((whole, candidate.reg));
                }
                is_regular &= is_free && !self.is_part[candidate.reg];
            }
        }
        if subs.len() > nested {
            self.compose(reg, subs, nested, is_regular)?;
            let own = &mut self.index_sets[reg];
            *own = IdSet::of(subs.iter().map(|&(index, _)| index));
            let mut sorted = Vec::with_capacity(subs.len());
            sorted.extend(own.iter().filter_map(|index| Some((index, self.by_index[index]?))));
            self.registers[reg].subs = sorted;
        }

        direct.iter().chain(&*subs).for_each(|&(_, sub)| self.names[sub] = None);
        subs.iter().for_each(|&(index, _)| self.by_index[index] = None);
        Ok(subs.len() - nested)
    }

    /// The index that would name `candidate` within `reg`, if `reg` has its parts but not itself.
    #[inline]
    fn index_for(&mut self, candidate: &Candidate, reg: RegId) -> Result<Option<IndexId>, Problem> {
        let (names, Lists { children, wholes, path }) = (&self.names, &mut self.lists);
        if names[candidate.last].is_none() || names[candidate.reg].is_some() || candidate.reg == reg
        {
            return Ok(None);
        }
        let mut list = path[path.len() - 1];
        for &(_, part) in &candidate.parts[path.len() - 1..] {
            let Some(name) = names[part] else { return Ok(None) };
            list = *children.entry((list, name)).or_insert_with(|| wholes.push(None));
            path.push(list);
        }
        if wholes[list].is_none() {
            let mut smallest = Vec::new();
            let parts = candidate.parts.iter().filter_map(|&(_, part)| names[part]);
            parts.for_each(|part| self.indices.push_smallest_parts(part, &mut smallest));
            let site = Site { whole: reg, sub: candidate.reg };
            wholes[list] = Some(self.indices.concatenation(&smallest, site)?);
            while self.by_index.len() < self.indices.all.len() {
                self.by_index.push(None);
            }
        }
        Ok(wholes[list])
    }

    /// Composes the index of each contained register with those of its own sub-registers.
    ///
    /// The first answer for a pair stands. A later one can only give an index its offset or find a
    /// sub-register without a name, so it is not worked out where neither can happen.
    fn compose(
        &mut self,
        reg: RegId,
        subs: &SubRegisters,
        nested: usize,
        is_regular: bool,
    ) -> Result<(), Problem> {
        while self.composed.len() < self.indices.all.len() {
            self.composed.push(IdSet::default());
        }
        let can_skip = is_regular && !subs.iter().any(|&(id, _)| self.indices.lacks_offset[id]);
        for &(whole, contained) in &subs[nested..] {
            let (inners, parts) = (&self.index_sets[contained], &self.registers[contained].subs);
            // With as many leaves, it might contain `reg` in turn.
            let may_contain = self.leaf_counts[contained] >= self.leaf_counts[reg];
            if can_skip && !may_contain && inners.is_subset(&self.composed[whole]) {
                continue;
            }
            for &(inner, part) in parts {
                let both = self.names[part].ok_or_else(|| no_index(self.description, reg, part))?;
                self.indices.record_composition(whole, inner, both);
            }
            self.composed[whole].union_with(inners);
        }
        Ok(())
    }
}
