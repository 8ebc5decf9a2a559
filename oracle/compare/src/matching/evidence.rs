//! The evidence that an old and a new entity are the same, other than their names.
//!
//! That is their own fields and their neighbours: a register's sub-registers, super-registers,
//! classes and callee-saved lists, or the registers of a class, index or list. Only neighbours that
//! are already matched count, so one match can lead to more.

use std::sync::OnceLock;

use reginc_inc::{ClassId, ClassSetting, Id, IdSet, IdVec, RegId, RegisterInfo, SubRegIndexId};
use reginc_target::structure::Structure;
use rustc_hash::{FxHashMap, FxHashSet};

use super::likeness::Likeness;
use super::pairs::{Clue, Matching, OldOrNew, key};
use super::swaps::Fingerprint;
use super::{ListId, Pairing};

/// How many clues an entity has at most. Each is tried before any weaker one.
pub(super) const STRENGTHS: usize = 7;

/// The facts of one side's entities that do not depend on any match.
pub(super) struct OwnFacts {
    registers: IdVec<RegId, u64>,
    /// The registers that have an encoding other than 0, or a DWARF number.
    numbered: IdSet<RegId>,
    wholes: OnceLock<IdVec<RegId, Vec<Whole>>>,
    classes: IdVec<ClassId, u64>,
    /// The declared classes whose members no other declared class has.
    sole: IdSet<ClassId>,
}

/// A super-register, and the index that leads from it.
type Whole = (RegId, Option<SubRegIndexId>);

/// A fact counts only if the other side records it too.
fn if_shared<T>(own: Option<T>, other: Option<T>) -> Option<T> {
    other.and(own)
}

impl OwnFacts {
    pub fn new(target: &Structure, other: &RegisterInfo) -> Self {
        let info = target.info;
        let mut dwarf = FxHashMap::<RegId, Vec<i64>>::default();
        let flavours = info.dwarf.iter().zip(&other.dwarf);
        for (own, _) in flavours.filter(|(_, theirs)| !theirs.to_dwarf.is_empty()) {
            own.to_dwarf.iter().for_each(|&(id, number)| dwarf.entry(id).or_default().push(number));
        }
        let sample = other.registers.first();
        let encoding = |id: RegId| if_shared(info.registers[id].encoding, sample?.encoding);
        let register = |(id, own): (RegId, &reginc_inc::Register)| {
            let constant = if_shared(own.constant, sample.and_then(|it| it.constant));
            let costs = if_shared(crate::diff::costs(own), sample.and_then(crate::diff::costs));
            key((encoding(id), dwarf.get(&id), constant, costs))
        };
        let is_numbered = |id: &RegId| {
            encoding(*id).is_some_and(|number| number != 0)
                || dwarf.get(id).is_some_and(|all| all.iter().any(|&number| number >= 0))
        };
        let class = |(id, own): (ClassId, &reginc_inc::Class)| {
            let (theirs, sample) = other.classes.entries().next()?;
            let settings =
                ClassSetting::ALL.iter().map(|it| if_shared((it.get)(own), (it.get)(sample)));
            Some(key((
                if_shared(own.layouts.first(), sample.layouts.first()),
                if_shared(info.copy_cost(id), other.copy_cost(theirs)),
                if_shared(own.allocatable, sample.allocatable),
                Vec::from_iter(settings),
            )))
        };
        let mut holders = FxHashMap::<_, Vec<ClassId>>::default();
        for (id, members) in target.members.entries().filter(|it| !target.inferred_class[it.0]) {
            holders.entry(members).or_default().push(id);
        }
        Self {
            registers: info.registers.entries().map(register).collect(),
            numbered: info.registers.ids().filter(is_numbered).collect(),
            wholes: OnceLock::new(),
            classes: info.classes.entries().map(|it| class(it).unwrap_or(0)).collect(),
            sole: holders.values().filter(|all| all.len() == 1).map(|all| all[0]).collect(),
        }
    }
}

/// One side's entities, as the matches so far let them be described.
pub(super) struct Evidence<'a> {
    side: OldOrNew,
    pairing: &'a Pairing<'a>,
    target: &'a Structure<'a>,
    own: &'a OwnFacts,
    /// The other side's facts, if a register whose own changed is not to be trusted as a
    /// neighbour, since it may be half of a swap.
    wary_of: Option<&'a OwnFacts>,
    /// The own facts of the other side's unmatched registers, where they have numbers.
    strays: FxHashSet<u64>,
    // Most pairings need neither of these.
    holders: OnceLock<Holders>,
    index_maps: OnceLock<IdVec<SubRegIndexId, u64>>,
}

/// For each register, the declared classes and the save lists that hold it, and where.
struct Holders {
    classes: IdVec<RegId, Vec<(ClassId, ListPosition)>>,
    lists: IdVec<RegId, Vec<(ListId, ListPosition)>>,
}

/// Where a register stands in a list, such that others may come and go elsewhere in it.
#[derive(Clone, Copy)]
struct ListPosition {
    /// How many matched registers come before it.
    rank: u64,
    /// Its position among the unmatched ones beside it, with their number.
    among_unmatched: u64,
}

/// How a register's neighbours are taken.
#[derive(Clone, Copy, PartialEq)]
enum View {
    /// The matched ones, and where it stands in each.
    Placed,
    /// The matched ones alone.
    Unplaced,
    /// As `Placed`, and the unmatched ones by their own facts.
    Guessing,
}

/// What a matched entity is known by on both sides.
fn token<I: Id>(matching: &Matching<I>, side: OldOrNew, id: I) -> Option<u64> {
    matching.shared(side, id).map(|id| u64::from(id.number()) + 1)
}

/// Two facts as one.
fn with(first: u64, second: u64) -> u64 {
    let stir = |bits: u64| (bits ^ (bits >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    stir(stir(stir(first) ^ !second))
}

/// Each neighbour that is known and, if `placed`, the same with its place.
fn facts(placed: bool, ties: impl ExactSizeIterator<Item = (Option<u64>, u64)>) -> Vec<u64> {
    let mut facts = Vec::with_capacity(2 * ties.len());
    for (other, place) in ties.filter_map(|(other, place)| Some((other?, place))) {
        facts.push(other);
        facts.extend(placed.then(|| with(other, place)));
    }
    facts
}

fn ascending(facts: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut facts = Vec::from_iter(facts);
    facts.sort_unstable();
    facts
}

impl<'a> Evidence<'a> {
    pub fn new(
        side: OldOrNew,
        pairing: &'a Pairing<'a>,
        [old, new]: &'a [OwnFacts; 2],
        is_wary: bool,
    ) -> Self {
        let (own, other) = side.pick((old, new), (new, old));
        let target = side.pick(&pairing.old, &pairing.new);
        let strays = match side {
            OldOrNew::Old => Vec::from_iter(pairing.registers.added()),
            OldOrNew::New => Vec::from_iter(pairing.registers.removed()),
        };
        let strays = strays.into_iter().filter(|&id| other.numbered.contains(id));
        Self {
            side,
            pairing,
            target,
            own,
            wary_of: is_wary.then_some(other),
            strays: strays.map(|id| other.registers[id]).collect(),
            holders: OnceLock::new(),
            index_maps: OnceLock::new(),
        }
    }

    fn holders(&self) -> &Holders {
        self.holders.get_or_init(|| {
            let Structure { info, inferred_class, .. } = self.target;
            let count = info.registers.len();
            let mut holders =
                Holders { classes: vec![vec![]; count].into(), lists: vec![vec![]; count].into() };
            for (id, class) in info.classes.entries().filter(|it| !inferred_class[it.0]) {
                for (member, place) in self.places(&class.members) {
                    holders.classes[member].push((id, place));
                }
            }
            for (position, list) in info.save_lists.iter().enumerate() {
                for (member, place) in self.places(&list.saved) {
                    holders.lists[member].push((ListId::from_position(position), place));
                }
            }
            holders
        })
    }

    fn wholes(&self, part: RegId) -> &[Whole] {
        let registers = &self.target.info.registers;
        &self.own.wholes.get_or_init(|| {
            let mut wholes: IdVec<RegId, Vec<_>> = vec![Vec::new(); registers.len()].into();
            for (whole, own) in registers.entries() {
                own.sub_registers.iter().for_each(|it| wholes[it.register].push((whole, it.index)));
            }
            wholes
        })[part]
    }

    fn register(&self, id: RegId) -> Option<u64> {
        token(&self.pairing.registers, self.side, id)
    }

    fn trusted(&self, id: RegId) -> Option<u64> {
        let registers = &self.pairing.registers;
        let partner =
            if self.side == OldOrNew::Old { registers.to_new(id) } else { registers.to_old(id) }?;
        let is_altered = |other: &OwnFacts| other.registers[partner] != self.own.registers[id];
        self.register(id).filter(|_| !self.wary_of.is_some_and(is_altered))
    }

    fn places(&self, list: &[RegId]) -> Vec<(RegId, ListPosition)> {
        let is_open = |id: &RegId| self.register(*id).is_none();
        let (mut places, mut matched) = (Vec::with_capacity(list.len()), 0);
        for run in list.chunk_by(|a, b| is_open(a) && is_open(b)) {
            let length = if is_open(&run[0]) { run.len() as u64 } else { 0 };
            places.extend(run.iter().zip(0..).map(|(&id, at)| {
                (id, ListPosition { rank: matched, among_unmatched: with(length, at) })
            }));
            matched += u64::from(length == 0);
        }
        places
    }

    /// A register's classes, save lists, parts and wholes, each in no particular order.
    fn neighbours(&self, id: RegId, view: View) -> [Vec<u64>; 4] {
        let Self { side, pairing, own, .. } = *self;
        let (guessing, placed) = (view == View::Guessing, view != View::Unplaced);
        let register = |id| self.trusted(id).or(guessing.then(|| own.registers[id]));
        let class = |id| token(&pairing.classes, side, id).or(guessing.then(|| own.classes[id]));
        let at = |place: ListPosition| {
            if guessing { with(place.rank, place.among_unmatched) } else { place.rank }
        };
        let list = |id| token(&pairing.save_lists, side, id);
        let index =
            |id: Option<_>| id.and_then(|id| token(&pairing.indices, side, id)).unwrap_or(0);
        let parts = self.target.info.registers[id].sub_registers.iter();
        [
            facts(
                placed,
                self.holders().classes[id].iter().map(|&(it, place)| (class(it), at(place))),
            ),
            facts(
                placed,
                self.holders().lists[id].iter().map(|&(it, place)| (list(it), at(place))),
            ),
            facts(placed, parts.map(|sub| (register(sub.register), index(sub.index)))),
            facts(placed, self.wholes(id).iter().map(|&(whole, at)| (register(whole), index(at)))),
        ]
    }

    pub fn register_clue(&self, id: RegId, strength: usize) -> Option<Clue> {
        let (own, numbered) = (self.own.registers[id], self.own.numbered.contains(id));
        let view = match strength {
            0 => View::Guessing,
            1 | 5 => View::Placed,
            _ => View::Unplaced,
        };
        let neighbours = self.neighbours(id, view).map(ascending);
        let [classes, _, parts, wholes] = &neighbours;
        let part_count = self.target.info.registers[id].sub_registers.len();
        let is_tied = neighbours.iter().any(|facts| !facts.is_empty());
        // Encodings repeat from one register file to the next, so one of them needs company.
        let is_alone = self.holders().classes[id].is_empty() && self.wholes(id).is_empty();
        let telling = !parts.is_empty() || !wholes.is_empty() || (numbered && is_tied);
        match strength {
            0 | 1 => {
                Some(Clue::of((own, part_count, &neighbours), is_tied || (numbered && is_alone)))
            }
            2 => Some(Clue::of((own, classes, parts, wholes, part_count), telling)),
            3 if part_count == 0 => {
                let [.., places] = self.neighbours(id, View::Placed).map(ascending);
                (!places.is_empty()).then(|| Clue::new((own, places), Likeness::Weak))
            }
            3 => (parts.len() == part_count).then(|| Clue::new(parts, Likeness::Weak)),
            4 => Some(Clue::new((classes, wholes, part_count), Likeness::Strong)),
            // These two are 1 and 2 for a register that has gained a sub-register as well.
            5 => Some(Clue::of((own, &neighbours), is_tied)),
            _ => Some(Clue::of((own, classes, parts, wholes), telling)),
        }
    }

    /// Whether an old register has the own facts and the sub-registers of a `new` one, and stands
    /// alike in classes and lists. Then its wholes alone could differ, which proves no swap.
    pub fn is_register_like(&self, from: RegId, new: &Self, to: RegId) -> bool {
        fn stands_alike<I: Id>(all: &Matching<I>, [a, b]: [&[(I, ListPosition)]; 2]) -> bool {
            let old = a.iter().map(|(id, place)| (all.to_new(*id), place.rank));
            old.eq(b.iter().map(|(id, place)| (Some(*id), place.rank)))
        }
        let Pairing { registers, indices, classes, save_lists, .. } = self.pairing;
        let parts = self.target.info.registers[from].sub_registers.iter();
        let parts = parts.map(|it| {
            (registers.to_new(it.register), it.index.and_then(|index| indices.to_new(index)))
        });
        let new_parts = new.target.info.registers[to].sub_registers.iter().map(|it| {
            (Some(it.register), it.index.filter(|&index| indices.to_old(index).is_some()))
        });
        let (before, after) = (self.holders(), new.holders());
        self.own.registers[from] == new.own.registers[to]
            && stands_alike(classes, [&before.classes[from], &after.classes[to]])
            && stands_alike(save_lists, [&before.lists[from], &after.lists[to]])
            && parts.eq(new_parts)
    }

    pub fn is_class_like(&self, from: ClassId, new: &Self, to: ClassId) -> bool {
        let members =
            (&self.target.info.classes[from].members, &new.target.info.classes[to].members);
        self.own.classes[from] == new.own.classes[to]
            && self.pairing.registers.same_list(members.0, members.1)
    }

    pub fn register_fingerprint(&self, id: RegId) -> Fingerprint {
        let core = self.own.registers[id];
        let aspects = [vec![core]].into_iter().chain(self.neighbours(id, View::Placed));
        Fingerprint { core, aspects: aspects.collect() }
    }

    /// The matched registers of a list, in order.
    fn matched(&self, list: &[RegId]) -> Vec<u64> {
        list.iter().filter_map(|&id| self.trusted(id)).collect()
    }

    pub fn class_clue(&self, id: ClassId, strength: usize) -> Option<Clue> {
        let (own, members) = (self.own.classes[id], &self.target.info.classes[id].members);
        if self.target.inferred_class[id] {
            return None;
        }
        let matched = self.matched(members);
        let is_whole = !members.is_empty() && matched.len() == members.len();
        match strength {
            0 => {
                let known = |&id: &RegId| self.register(id).unwrap_or(self.own.registers[id]);
                Some(Clue::of(
                    (own, Vec::from_iter(members.iter().map(known))),
                    !members.is_empty(),
                ))
            }
            1 => Some(Clue::of((own, &matched), !matched.is_empty())),
            2 if self.own.sole.contains(id) => {
                is_whole.then(|| Clue::new(ascending(matched), Likeness::Weak))
            }
            3 => (!matched.is_empty()).then(|| Clue::new(ascending(matched), Likeness::Strong)),
            _ => None,
        }
    }

    /// Other members are also another order, and so proof enough.
    fn list_fingerprint(&self, own: u64, members: &[RegId]) -> Fingerprint {
        // A register that was renamed as well cannot be matched until the swap is known.
        let renamed = |id: RegId| {
            let facts = self.own.registers[id];
            (self.register(id).is_none() && self.strays.contains(&facts)).then_some(facts)
        };
        let order =
            Vec::from_iter(members.iter().filter_map(|&id| self.trusted(id).or(renamed(id))));
        let [order, set] = [key(&order), key(ascending(order))];
        Fingerprint { core: with(own, set), aspects: vec![vec![own], vec![set], vec![order]] }
    }

    pub fn class_fingerprint(&self, id: ClassId) -> Fingerprint {
        self.list_fingerprint(self.own.classes[id], &self.target.info.classes[id].members)
    }

    pub fn save_list_clue(&self, id: ListId, strength: usize) -> Option<Clue> {
        let list = &self.target.info.save_lists[id.position()];
        let saved = self.matched(&list.saved);
        let mask = list.preserved.iter().flat_map(IdSet::iter);
        let mask = ascending(mask.filter_map(|id| self.register(id)));
        // A built LLVM shows only the masks.
        let are_masks = || self.target.info.save_lists.iter().all(|list| list.saved.is_empty());
        let telling = !saved.is_empty() || (!mask.is_empty() && are_masks());
        match strength {
            0 => Some(Clue::of((&saved, list.saved.len(), &mask), telling)),
            1 => Some(Clue::of((&saved, &mask), telling)),
            2 => Some(Clue::of(&saved, !saved.is_empty())),
            3 => (!saved.is_empty()).then(|| Clue::new(ascending(saved), Likeness::Strong)),
            _ => None,
        }
    }

    pub fn save_list_fingerprint(&self, id: ListId) -> Fingerprint {
        self.list_fingerprint(0, &self.target.info.save_lists[id.position()].saved)
    }

    pub fn index_map(&self, id: SubRegIndexId) -> u64 {
        self.index_maps.get_or_init(|| self.index_maps())[id]
    }

    /// For each index, a digest of the map from matched registers to their parts; 0 if it is empty.
    pub fn index_maps(&self) -> IdVec<SubRegIndexId, u64> {
        let info = self.target.info;
        let tokens: IdVec<RegId, _> = info.registers.ids().map(|id| self.trusted(id)).collect();
        let mut maps: IdVec<SubRegIndexId, u64> = vec![0; info.indices.len()].into();
        for whole in info.registers.ids() {
            for &(index, part) in self.target.parts(whole) {
                if let Some((whole, part)) = tokens[whole].zip(tokens[part]) {
                    maps[index] = maps[index].wrapping_add(with(whole, part));
                }
            }
        }
        maps
    }
}
