//! Matches each old entity with a new one. A wrong match would hide a change, so an uncertain one
//! is reported as removed and added.
//!
//! 1. A declared name that both sides have is one entity, unless [`swaps`] proves otherwise.
//! 2. A declared name that went and one that came are a rename if their [`Evidence`] is the same.
//! 3. Inferred classes and indices are matched by content first, since nobody chose their names. So
//!    are anonymous records, whose numbers change whenever an earlier one is added.

mod evidence;
mod likeness;
mod pairs;
mod swaps;

use reginc_inc::{
    ClassId, EntityKind, Id, IdSet, IdVec, ModeId, PressureSetId, RegId, RegisterInfo,
    SubRegIndexId, UnitId,
};
use reginc_target::records::{Entry, Field};
use reginc_target::structure::Structure;

use evidence::{Evidence, OwnFacts, STRENGTHS};
use pairs::key;
pub(crate) use pairs::{Clue, Delta, Matching, OldOrNew};
use swaps::Fingerprint;

/// Each round of renames can bring evidence for the next. Real chains are short.
const MOST_ROUNDS: usize = 16;

/// A position in a list that LLVM does not number, such as the save lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ListId(u16);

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
pub(crate) struct Pairing<'a> {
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
    pub fn new(old: &'a RegisterInfo, new: &'a RegisterInfo, records: [&[Entry]; 2]) -> Self {
        let index = |info, other| {
            let target = Structure::new(info);
            (OwnFacts::new(&target, other), target)
        };
        let (before, after) = rayon::join(|| index(old, new), || index(new, old));
        let (own, mut pairing) = ([before.0, after.0], Self::by_name(before.1, after.1));
        pairing.match_by_assembly_name(records);
        // Registers are known by what holds them, and the reverse, so the two take turns.
        pairing.find_swaps_of_holders(&own, true);
        pairing.find_renames(&own);
        if pairing.find_swaps_of_registers(&own) | pairing.find_swaps_of_holders(&own, false) {
            pairing.find_renames(&own);
        }
        pairing.find_reused_list_names(&own);
        // Anonymous records that their content did not settle are paired in order.
        pairing.registers.link_namesakes(|_, _| Some(()));
        pairing.save_lists.link_namesakes(|_, _| Some(()));
        pairing.by_mode.link_namesakes(|_, _| Some(()));
        pairing.match_indices(&own);
        pairing.match_inferred_classes();
        pairing.match_modes(records);
        pairing.match_units();
        pairing.match_pressure_sets();
        pairing
    }

    pub fn side(&self, side: OldOrNew) -> &Structure<'a> {
        side.pick(&self.old, &self.new)
    }

    fn by_name(old: Structure<'a>, new: Structure<'a>) -> Self {
        fn named<I: Id>(
            sides: [&RegisterInfo; 2],
            names: impl Fn(&RegisterInfo) -> IdVec<I, String>,
        ) -> Matching<I> {
            Matching::new(sides.map(names))
        }
        let sides = [old.info, new.info];
        let unit_name = |info: &RegisterInfo, unit: &reginc_inc::Unit| {
            let mut roots = Vec::from_iter(unit.roots.iter().map(|&id| info.register_name(id)));
            roots.sort_unstable();
            roots.join("~")
        };
        // LLVM 10 spells the same union differently.
        let set_name = |set: &reginc_inc::PressureSet| set.name.replace('+', "_with_");
        let mut pairing = Self {
            registers: named(sides, |it| it.registers.iter().map(|it| it.name.clone()).collect()),
            indices: named(sides, |it| it.indices.iter().map(|it| it.name.clone()).collect()),
            indices_are_named: old.names_its_indices() && new.names_its_indices(),
            classes: named(sides, |it| it.classes.iter().map(|it| it.name.clone()).collect()),
            modes: named(sides, |it| it.modes.clone()),
            units: named(sides, |info| info.units.iter().map(|it| unit_name(info, it)).collect()),
            pressure_sets: named(sides, |it| it.pressure_sets.iter().map(set_name).collect()),
            save_lists: named(sides, |it| it.save_lists.iter().map(|it| it.name.clone()).collect()),
            by_mode: named(sides, |info| {
                info.registers_by_mode.iter().map(|it| it.name.clone()).collect()
            }),
            old,
            new,
        };
        let Self { old, new, registers, indices, classes, modes, save_lists, by_mode, .. } =
            &mut pairing;
        let (old, new) = (&*old, &*new);
        registers.link_named(|_, _| true);
        modes.link_named(|_, _| true);
        save_lists.link_named(|_, _| true);
        by_mode.link_named(|_, _| true);
        indices.link_named(|side, id| !side.pick(old, new).inferred_index[id]);
        classes.link_named(|side, id| !side.pick(old, new).inferred_class[id]);
        pairing
    }

    /// A register's record may be renamed freely, but its assembly name is what programs spell.
    fn match_by_assembly_name(&mut self, records: [&[Entry]; 2]) {
        // Each side's entries open with those of its registers, in order.
        let groups = self.registers.groups(|side, id| {
            let entry = records[side.pick(0, 1)].get(id.position())?;
            let is_named = |it: &&Field| matches!(it, Field::Text(name) if !name.is_empty());
            Some(Clue::of(entry.fields.get("AsmName").filter(is_named)?, true))
        });
        self.registers.link_groups(groups);
    }

    fn evidence<'b>(&'b self, own: &'b [OwnFacts; 2], is_wary: bool) -> [Evidence<'b>; 2] {
        OldOrNew::BOTH.map(|side| Evidence::new(side, self, own, is_wary))
    }

    fn find_renames(&mut self, own: &[OwnFacts; 2]) {
        for _ in 0..MOST_ROUNDS {
            if !(0..STRENGTHS).any(|strength| self.rename_by_clues(own, strength)) {
                break;
            }
        }
    }

    fn rename_by_clues(&mut self, own: &[OwnFacts; 2], strength: usize) -> bool {
        let Self { registers, classes, save_lists, .. } = &*self;
        if !(registers.is_open() || classes.is_open() || save_lists.is_open()) {
            return false;
        }
        let [old, new] = &self.evidence(own, false);
        let of_registers = registers
            .is_open()
            .then(|| registers.groups(|side, id| side.pick(old, new).register_clue(id, strength)));
        let of_classes = classes.groups(|side, id| side.pick(old, new).class_clue(id, strength));
        let of_lists =
            save_lists.groups(|side, id| side.pick(old, new).save_list_clue(id, strength));
        // The others are known by their registers, so they wait until those are settled.
        self.registers.link_groups(of_registers.unwrap_or_default())
            || (self.classes.link_groups(of_classes) | self.save_lists.link_groups(of_lists))
    }

    fn find_swaps_of_registers(&mut self, own: &[OwnFacts; 2]) -> bool {
        let [old, new] = &self.evidence(own, true);
        let swaps = swaps::find(
            &self.registers,
            |from, to| old.is_register_like(from, new, to),
            |side, id| side.pick(old, new).register_fingerprint(id),
        );
        swaps.iter().for_each(|&(from, to)| self.registers.link(from, to));
        !swaps.is_empty()
    }

    fn find_swaps_of_holders(&mut self, own: &[OwnFacts; 2], is_wary: bool) -> bool {
        let [old, new] = &self.evidence(own, is_wary);
        let classes = swaps::find(
            &self.classes,
            |from, to| old.is_class_like(from, new, to),
            |side, id| side.pick(old, new).class_fingerprint(id),
        );
        let lists = swaps::find(
            &self.save_lists,
            |_, _| false,
            |side, id| side.pick(old, new).save_list_fingerprint(id),
        );
        let range = |side, id| key(self.side(side).range(id, ModeId(0)));
        let indices = swaps::find(
            &self.indices,
            |from, to| range(OldOrNew::Old, from) == range(OldOrNew::New, to),
            |side, id| {
                let (range, map) = (range(side, id), side.pick(old, new).index_map(id));
                Fingerprint { core: key((range, map)), aspects: vec![vec![range], vec![map]] }
            },
        );
        classes.iter().for_each(|&(from, to)| self.classes.link(from, to));
        lists.iter().for_each(|&(from, to)| self.save_lists.link(from, to));
        indices.iter().for_each(|&(from, to)| self.indices.link(from, to));
        !(classes.is_empty() && lists.is_empty() && indices.is_empty())
    }

    /// A save list is nothing but its registers. If just those now go by a new name, and the old
    /// name has others, then the name was reused.
    fn find_reused_list_names(&mut self, own: &[OwnFacts; 2]) {
        let lists = &self.save_lists;
        if lists.added().next().is_none() {
            return;
        }
        let [old, new] = &self.evidence(own, false);
        let changed = lists.pairs().filter(|&(from, to)| {
            lists.old_names[from] == lists.new_names[to]
                && old.save_list_fingerprint(from) != new.save_list_fingerprint(to)
        });
        let open = [changed.map(|pair| pair.0).collect(), IdSet::from_iter(lists.added())];
        let mut trial = Matching::new([lists.old_names.clone(), lists.new_names.clone()]);
        trial.link_groups(trial.groups(|side, id| {
            let is_open = open[side.pick(0, 1)].contains(id);
            side.pick(old, new).save_list_clue(id, 0).filter(|_| is_open)
        }));
        trial.pairs().for_each(|(from, to)| self.save_lists.link(from, to));
    }

    /// An index is the map from registers to their parts.
    fn match_indices(&mut self, own: &[OwnFacts; 2]) {
        let [old, new] = self.evidence(own, false);
        let maps = <[_; 2]>::from(rayon::join(|| old.index_maps(), || new.index_maps()));
        let map = |side: OldOrNew, id: SubRegIndexId| maps[side.pick(0, 1)][id];
        let Self { old, new, indices, registers, .. } = self;
        let (old, new) = (&*old, &*new);
        let range = |side: OldOrNew, id| key(side.pick(old, new).range(id, ModeId(0)));
        let is_inferred = |side: OldOrNew, id| side.pick(old, new).inferred_index[id];
        indices.link_namesakes(|side, id| Some(map(side, id)));
        let mut groups =
            indices.groups(|side, id| (map(side, id) != 0).then(|| Clue::of(map(side, id), true)));
        // A declared index is gone even if LLVM now makes up its like.
        groups.retain(|[olds, news]| {
            is_inferred(OldOrNew::Old, olds[0].0) || !is_inferred(OldOrNew::New, news[0].0)
        });
        indices.link_groups(groups);
        // A rename reorders the indices, which can change the one that reaches a nested part. The
        // renamed one still reaches the part that it was declared for.
        for (from, to) in indices.is_open().then(|| registers.pairs()).into_iter().flatten() {
            let declared = |side: OldOrNew, id| {
                let whole = side.pick(from, to);
                let part =
                    side.pick(old, new).part(whole, id).filter(|_| !is_inferred(side, id))?;
                Some(Clue::of((range(side, id), registers.shared(side, part)?), true))
            };
            if old.parts(from).iter().any(|part| indices.to_new(part.0).is_none()) {
                indices.link_groups(indices.groups(declared));
            }
        }
        indices.link_groups(
            indices.groups(|side, id| {
                (!is_inferred(side, id)).then(|| Clue::of(range(side, id), false))
            }),
        );
        indices.link_namesakes(|_, _| Some(()));
    }

    fn match_inferred_classes(&mut self) {
        let Self { old, new, registers, classes, .. } = self;
        let (old, new) = (&*old, &*new);
        match_made_up(classes, |side, id| {
            let target = side.pick(old, new);
            let class = Some(&target.info.classes[id]).filter(|_| target.inferred_class[id])?;
            let size = class.layouts.first().map(|it| (it.size, it.spill_size, it.spill_alignment));
            let (members, count) = content(side, registers, &class.members)?;
            Some((key((members, size)), count))
        });
    }

    fn match_modes(&mut self, records: [&[Entry]; 2]) {
        let Self { old, new, classes, indices, modes, .. } = self;
        let (old, new) = (&*old, &*new);
        let layouts = |side: OldOrNew, mode: ModeId| {
            let own = side.pick(old, new);
            let sizes = classes.pairs().map(|(a, b)| own.info.class_layout(side.pick(a, b), mode));
            let ranges = indices.pairs().map(|(a, b)| own.range(side.pick(a, b), mode));
            key((Vec::from_iter(sizes), Vec::from_iter(ranges)))
        };
        modes.link_namesakes(|side, mode| {
            let name = &side.pick(old, new).info.modes[mode];
            let is_it = |entry: &&Entry| entry.kind == EntityKind::Mode && entry.name == *name;
            Some(&records[side.pick(0, 1)].iter().find(is_it)?.fields)
        });
        modes.link_namesakes(|side, mode| Some(layouts(side, mode)));
        modes.link_groups(modes.groups(|side, mode| {
            Some(Clue::of(layouts(side, mode), layouts(side, mode) != layouts(side, ModeId(0))))
        }));
        modes.link_namesakes(|_, _| Some(()));
    }

    /// A unit has no name of its own, and goes by its roots.
    fn match_units(&mut self) {
        let Self { old, new, registers, units, .. } = self;
        let (old, new) = (old.info, new.info);
        match_made_up(units, |side, id| {
            let (roots, count) = content(side, registers, &side.pick(old, new).units[id].roots)?;
            let unit = &side.pick(old, new).units[id];
            let are_matched = unit.roots.iter().all(|&root| registers.shared(side, root).is_some());
            are_matched.then_some((roots, count))
        });
    }

    fn match_pressure_sets(&mut self) {
        let members = [self.old.info, self.new.info].map(units_by_set);
        match_made_up(&mut self.pressure_sets, |side, id| {
            content(side, &self.units, &members[side.pick(0, 1)][id])
        });
    }
}

/// A digest of the matched members of a set, if it has any, and how many it has in all.
fn content<I: Id>(side: OldOrNew, matching: &Matching<I>, ids: &[I]) -> Option<(u64, u64)> {
    // As a bit set, each unit's one root would take room for all the registers before it.
    let mut set =
        Vec::from_iter(ids.iter().filter_map(|&id| Some(matching.shared(side, id)?.number())));
    set.sort_unstable();
    set.dedup();
    (!set.is_empty()).then(|| (key(set), ids.len() as u64))
}

/// Matches entities that LLVM names. `content` gives what makes one what it is, and the details
/// that must agree as well before a name that both sides have is overruled.
fn match_made_up<I: Id>(
    matching: &mut Matching<I>,
    content: impl Fn(OldOrNew, I) -> Option<(u64, u64)>,
) {
    matching.link_namesakes(|side, id| Some(content(side, id)?.0));
    matching.link_groups(matching.groups(|side, id| Some(Clue::of(content(side, id)?, true))));
    matching.link_namesakes(|_, _| Some(()));
    matching.link_groups(matching.groups(|side, id| Some(Clue::of(content(side, id)?.0, true))));
}

/// The units that count towards each pressure set.
pub(crate) fn units_by_set(info: &RegisterInfo) -> IdVec<PressureSetId, Vec<UnitId>> {
    let mut sets: IdVec<_, Vec<_>> = vec![Vec::new(); info.pressure_sets.len()].into();
    for (id, unit) in info.units.entries() {
        unit.pressure_sets.iter().flatten().for_each(|&set| sets[set].push(id));
    }
    sets
}
