//! Finds the sub-registers that nobody declared: a covered register contains every other covered
//! register whose direct sub-registers it has. `D0_D1_D2` thus gains `D1_D2`.

use rustc_hash::FxHashMap;

use super::indices::IndexTable;
use super::nesting::Nested;
use super::structure::{SubRegisters, no_index};
use super::why::Site;
use crate::description::Description;
use crate::id_set::IdSet;
use crate::ids::{IdVec, IndexId, ListId, RegId, ShapeId};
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
    /// The child of each list that was asked for last. Most have only one.
    recent: IdVec<ListId, Option<(IndexId, ListId)>>,
    /// The lists that name the first parts of the current candidate, from the empty one on.
    path: Vec<ListId>,
}

/// The distinct lists of indices that registers have. Even a large target has few.
#[derive(Default)]
struct Shapes {
    /// Each as a set, and in order.
    all: IdVec<ShapeId, (IdSet<IndexId>, Vec<IndexId>)>,
    ids: FxHashMap<Vec<IndexId>, ShapeId>,
    key: Vec<IndexId>,
}

impl Shapes {
    fn of(&mut self, subs: &SubRegisters) -> ShapeId {
        self.key.clear();
        self.key.extend(subs.iter().map(|&(index, _)| index));
        self.ids.get(&self.key).copied().unwrap_or_else(|| {
            let set = IdSet::of(self.key.iter().copied());
            let id = self.all.push((set.clone(), set.iter().collect()));
            self.ids.insert(self.key.clone(), id);
            id
        })
    }
}

struct Joiner<'a> {
    description: &'a Description,
    indices: &'a mut IndexTable,
    registers: &'a mut IdVec<RegId, Nested>,
    /// Whether some candidate has the register as a part.
    is_part: IdVec<RegId, bool>,
    leaf_counts: IdVec<RegId, usize>,
    shapes: Shapes,
    shape_of: IdVec<RegId, ShapeId>,
    /// The inner indices that each index has been composed with here, and a shape among them.
    composed: IdVec<IndexId, (IdSet<IndexId>, Option<ShapeId>)>,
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
    let mut shapes = Shapes::default();
    let leaf = shapes.of(&Vec::new());
    let mut joiner = Joiner {
        description,
        by_index: indices.all.map(|_| None),
        indices,
        leaf_counts: registers.map(|it| it.subs.iter().filter(|&&(_, sub)| is_leaf[sub]).count()),
        shape_of: registers.map(|it| if it.subs.is_empty() { leaf } else { shapes.of(&it.subs) }),
        shapes,
        registers,
        is_part,
        composed: IdVec::default(),
        lists: Lists {
            wholes: vec![None].into(),
            recent: vec![None].into(),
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
            self.shape_of[reg] = self.shapes.of(subs);
            let sorted = self.shapes.all[self.shape_of[reg]].1.iter();
            let entry = |&index: &IndexId| (index, self.by_index[index].expect("an index in use"));
            self.registers[reg].subs = sorted.map(entry).collect();
        }

        direct.iter().chain(&*subs).for_each(|&(_, sub)| self.names[sub] = None);
        subs.iter().for_each(|&(index, _)| self.by_index[index] = None);
        Ok(subs.len() - nested)
    }

    /// The index that would name `candidate` within `reg`, if `reg` has its parts but not itself.
    #[inline]
    fn index_for(&mut self, candidate: &Candidate, reg: RegId) -> Result<Option<IndexId>, Problem> {
        let (names, Lists { children, wholes, recent, path }) = (&self.names, &mut self.lists);
        if names[candidate.last].is_none() || names[candidate.reg].is_some() || candidate.reg == reg
        {
            return Ok(None);
        }
        let mut list = path[path.len() - 1];
        for &(_, part) in &candidate.parts[path.len() - 1..] {
            let Some(name) = names[part] else { return Ok(None) };
            list = match recent[list] {
                Some((last, child)) if last == name => child,
                _ => {
                    let child = *children.entry((list, name)).or_insert_with(|| {
                        recent.push(None);
                        wholes.push(None)
                    });
                    recent[list].insert((name, child)).1
                }
            };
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
            self.composed.push(Default::default());
        }
        let can_skip = is_regular && !subs.iter().any(|&(id, _)| self.indices.lacks_offset[id]);
        for &(whole, contained) in &subs[nested..] {
            let (shape, (composed, known_shape)) =
                (self.shape_of[contained], &mut self.composed[whole]);
            let was_known = known_shape.replace(shape) == Some(shape);
            let inners = &self.shapes.all[shape].0;
            // With as many leaves, it might contain `reg` in turn.
            let may_contain = self.leaf_counts[contained] >= self.leaf_counts[reg];
            if can_skip && !may_contain && (was_known || inners.is_subset(composed)) {
                continue;
            }
            for &(inner, part) in &self.registers[contained].subs {
                let both = self.names[part].ok_or_else(|| no_index(self.description, reg, part))?;
                self.indices.record_composition(whole, inner, both);
            }
            composed.union_with(inners);
        }
        Ok(())
    }
}
