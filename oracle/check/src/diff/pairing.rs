//! Matches every kind of entity, each by the content that makes it what it is.

use reginc_inc::{
    ClassId, Id, IdSet, IdVec, ModeId, PressureSetId, RegId, RegisterInfo, SubRegIndexId, UnitId,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::matching::{Candidate, Key, Matching, Side, Swaps, key};
use crate::structure::Structure;

/// A position in a list that LLVM does not number, such as the save lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ListId(u16);

impl Id for ListId {
    const FIRST: u16 = 0;
    const NOUN: &'static str = "list";

    fn new(number: u16) -> Self {
        Self(number)
    }

    fn number(self) -> u16 {
        self.0
    }
}

/// Two targets, and which entity of one is which of the other.
pub(super) struct Pairing<'a> {
    pub old: Structure<'a>,
    pub new: Structure<'a>,
    pub registers: Matching<RegId>,
    pub indices: Matching<SubRegIndexId>,
    pub indices_are_named: bool,
    pub classes: Matching<ClassId>,
    pub modes: Matching<ModeId>,
    pub units: Matching<UnitId>,
    pub pressure_sets: Matching<PressureSetId>,
    pub save_lists: Matching<ListId>,
    pub by_mode: Matching<ListId>,
}

impl<'a> Pairing<'a> {
    pub fn new(old: &'a RegisterInfo, new: &'a RegisterInfo) -> Self {
        let (old, new) = (Structure::new(old), Structure::new(new));
        let sides = [(Side::Old, &old), (Side::New, &new)];
        let shared = SharedFacts::new(&old, &new);
        let [before, after] = sides.map(|(_, target)| shared.registers(target));
        let registers = Matching::new(&before, &after, Swaps::AreChanges);
        let classes = by(sides, |side, target| classes(side, target, &registers));
        let units = by(sides, |side, target| units(side, target, &registers));
        Self {
            indices: by(sides, |side, target| indices(side, target, &registers)),
            indices_are_named: old.names_its_indices() && new.names_its_indices(),
            modes: by(sides, |side, target| modes(side, target, &classes)),
            pressure_sets: by(sides, |side, target| pressure_sets(side, target, &units)),
            save_lists: by(sides, |side, target| save_lists(side, target, &registers)),
            by_mode: by(sides, |_, target| {
                let entries = target.info.registers_by_mode.iter();
                entries.map(|entry| Candidate::new(&entry.name, None)).collect()
            }),
            registers,
            classes,
            units,
            old,
            new,
        }
    }
}

fn by<I: Id>(
    sides: [(Side, &Structure); 2],
    candidates: impl Fn(Side, &Structure) -> Vec<Candidate>,
) -> Matching<I> {
    let [old, new] = sides.map(|(side, target)| candidates(side, target));
    Matching::new(&old, &new, Swaps::AreRenames)
}

/// The key of a set, counting only the members that both sides have.
fn set_key<I: Id>(side: Side, matching: &Matching<I>, ids: impl IntoIterator<Item = I>) -> Key {
    let set: IdSet<I> = ids.into_iter().filter_map(|id| matching.shared(side, id)).collect();
    (!set.is_empty()).then(|| key(set))
}

/// What both sides know of registers, which are matched before anything else.
struct SharedFacts<'a> {
    register_names: FxHashSet<&'a str>,
    class_names: FxHashSet<&'a str>,
    encodings: bool,
    dwarf: bool,
}

impl<'a> SharedFacts<'a> {
    fn new(old: &Structure<'a>, new: &Structure<'a>) -> Self {
        let both = [old.info, new.info];
        let common = |[old, new]: [FxHashSet<&'a str>; 2]| &old & &new;
        let registers = both.map(|info| info.registers.iter().map(|r| &*r.name).collect());
        Self {
            register_names: common(registers),
            class_names: common(both.map(|info| info.classes.iter().map(|c| &*c.name).collect())),
            encodings: both.iter().all(|info| info.registers.iter().any(|r| r.encoding.is_some())),
            dwarf: both.iter().all(|info| !info.dwarf.is_empty()),
        }
    }

    fn registers(&self, target: &Structure) -> Vec<Candidate> {
        let info = target.info;
        let mut dwarf = FxHashMap::<RegId, Vec<i64>>::default();
        for &(register, number) in
            info.dwarf.iter().filter(|_| self.dwarf).flat_map(|f| &f.to_dwarf)
        {
            dwarf.entry(register).or_default().push(number);
        }
        let encoding = |id: RegId| info.registers[id].encoding.filter(|_| self.encodings);
        let own = |id: RegId| {
            let declared = target.classes_of[id].iter().filter(|&&c| !target.inferred_class[c]);
            let names = declared.map(|&class| info.classes[class].name.as_str());
            let mut classes: Vec<_> =
                names.filter(|name| self.class_names.contains(name)).collect();
            classes.sort_unstable();
            key((encoding(id), dwarf.get(&id), classes))
        };
        let own: IdVec<RegId, u64> = info.registers.ids().map(own).collect();
        // A relative that kept its name is known by it, and one that did not by its own facts.
        let known_as = own.entries().map(|(id, &own)| match target.name(id) {
            name if self.register_names.contains(name) => key(name),
            _ => own,
        });
        let known_as: IdVec<RegId, u64> = known_as.collect();
        let sum = |ids: &mut dyn Iterator<Item = RegId>| {
            ids.fold(0_u64, |sum, id| sum.wrapping_add(known_as[id]))
        };
        let candidate = |(id, register): (RegId, &reginc_inc::Register)| {
            let subs = sum(&mut register.sub_registers.iter().map(|sub| sub.register));
            let supers = sum(&mut register.super_registers.iter().copied());
            let numbered = encoding(id).is_some_and(|n| n != 0) || dwarf.contains_key(&id);
            let placed = supers != 0 || !target.classes_of[id].is_empty();
            // Being in the same classes is too little to overrule a name that both sides have.
            let contested = self.register_names.contains(&*register.name);
            let telling = numbered || subs != 0 || (placed && !contested);
            Candidate {
                exact: telling.then(|| key((own[id], subs, supers))),
                ..Candidate::new(&register.name, telling.then(|| key((own[id], subs))))
            }
        };
        info.registers.entries().map(candidate).collect()
    }
}

fn classes(side: Side, target: &Structure, registers: &Matching<RegId>) -> Vec<Candidate> {
    let candidate = |(id, class): (ClassId, &reginc_inc::Class)| {
        let members = set_key(side, registers, class.members.iter().copied());
        let layout = class.layouts.first();
        let loose = members.map(|members| key((members, layout.map(|layout| layout.size))));
        let identity = loose.map(|loose| key((loose, target.inferred_class[id])));
        let order: Vec<_> = class.members.iter().map(|&id| registers.shared(side, id)).collect();
        let exact = identity.map(|identity| key((identity, layout, order, class.allocatable)));
        Candidate { name: class.name.clone(), identity, exact, loose }
    };
    target.info.classes.entries().map(candidate).collect()
}

/// An index is the map from registers to their parts.
fn indices(side: Side, target: &Structure, registers: &Matching<RegId>) -> Vec<Candidate> {
    let info = target.info;
    let mut maps: IdVec<SubRegIndexId, Key> = vec![None; info.indices.len()].into();
    for whole in info.registers.ids() {
        for &(index, part) in target.parts(whole) {
            if let Some(pair) = registers.shared(side, whole).zip(registers.shared(side, part)) {
                maps[index] = Some(maps[index].unwrap_or(0).wrapping_add(key(pair)));
            }
        }
    }
    let candidates = info.indices.iter().zip(maps.iter());
    candidates.map(|(index, &map)| Candidate::new(&index.name, map)).collect()
}

fn modes(side: Side, target: &Structure, classes: &Matching<ClassId>) -> Vec<Candidate> {
    let candidate = |(mode, name): (ModeId, &String)| {
        let layouts = classes.pairs().map(|(old, new)| {
            target.info.classes[side.pick(old, new)].layouts.get(mode).map(|l| (l.size, &l.types))
        });
        // Modes that no class tells apart have the same content, so a kept name always wins.
        Candidate { loose: Some(key(layouts.collect::<Vec<_>>())), ..Candidate::new(name, None) }
    };
    target.info.modes.entries().map(candidate).collect()
}

/// A unit has no name of its own, and goes by its roots.
fn units(side: Side, target: &Structure, registers: &Matching<RegId>) -> Vec<Candidate> {
    let candidate = |unit: &reginc_inc::Unit| {
        let mut names: Vec<_> = unit.roots.iter().map(|&root| target.name(root)).collect();
        names.sort_unstable();
        let all_shared = unit.roots.iter().all(|&root| registers.shared(side, root).is_some());
        let roots = set_key(side, registers, unit.roots.iter().copied()).filter(|_| all_shared);
        Candidate::new(names.join("~"), roots)
    };
    target.info.units.iter().map(candidate).collect()
}

/// The units that count towards each pressure set.
pub(super) fn units_by_set(info: &RegisterInfo) -> IdVec<PressureSetId, Vec<UnitId>> {
    let mut sets: IdVec<_, Vec<_>> = vec![Vec::new(); info.pressure_sets.len()].into();
    for (id, unit) in info.units.entries() {
        unit.pressure_sets.iter().flatten().for_each(|&set| sets[set].push(id));
    }
    sets
}

fn pressure_sets(side: Side, target: &Structure, units: &Matching<UnitId>) -> Vec<Candidate> {
    let members = units_by_set(target.info);
    let candidate = |(id, set): (PressureSetId, &reginc_inc::PressureSet)| {
        // LLVM 10 spells the same union differently.
        let name = set.name.replace('+', "_with_");
        Candidate::new(name, set_key(side, units, members[id].iter().copied()))
    };
    target.info.pressure_sets.entries().map(candidate).collect()
}

fn save_lists(side: Side, target: &Structure, registers: &Matching<RegId>) -> Vec<Candidate> {
    let candidate = |list: &reginc_inc::SaveList| {
        let saved = list.saved.iter().filter_map(|&id| registers.shared(side, id));
        let saved: Vec<_> = saved.collect();
        let mask = list.preserved.as_ref().and_then(|mask| set_key(side, registers, mask.iter()));
        let identity = (saved.is_empty() == list.saved.is_empty()).then(|| key(saved));
        let exact = identity.map(|identity| key((identity, mask)));
        Candidate { exact, ..Candidate::new(&list.name, identity) }
    };
    target.info.save_lists.iter().map(candidate).collect()
}
