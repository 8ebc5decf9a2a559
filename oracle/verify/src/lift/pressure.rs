//! Finds the classes that were declared with `GeneratePressureSet = 0`.

use reginc_inc::RegisterInfo;
use reginc_tables::bank::{Class, PressureSet, Weights, derive_sets};
use reginc_tables::ids::{ClassId, DeclaredClassId, Id, IdVec, PressureSetId, UnitId};
use reginc_tables::{IdSet, Release};
use rustc_hash::{FxHashMap, FxHashSet};

use super::distance::unmatched;
use super::search::Derived;
use super::{assume, ours};

/// The pairs of classes whose overlap a search may examine in all.
const EFFORT: usize = 20_000_000;
/// With this many distinct classes for each printed set, most of them must generate none.
const SPARSE_RATIO: usize = 8;
/// The most classes for which every choice is tried.
const MOST_TRIED_IN_FULL: usize = 12;
/// Among more classes, no search is made for a wrong limit: only hidden units could explain it.
const MANY_CLASSES: usize = 200;

/// Which declared classes generate a set.
type Choice = IdVec<DeclaredClassId, bool>;

struct Search<'a> {
    /// The classes that can generate a set, with their units.
    seeds: Vec<(&'a Class, (ClassId, IdSet<UnitId>))>,
    classes: &'a IdVec<ClassId, Class>,
    weights: &'a Weights,
    release: Release,
    /// Each printed set's name, limit and visible units.
    printed: Vec<(&'a str, u32, IdSet<UnitId>)>,
    visible_units: usize,
    effort_left: usize,
}

pub(super) fn find_generators(
    derived: &mut Derived,
    info: &RegisterInfo,
    release: Release,
    assumptions: &mut Vec<String>,
) {
    let Derived { description, stages } = derived;
    let (classes, weights) = (stages.classes(), stages.weights());
    let mut printed: Vec<_> = info
        .pressure_sets
        .iter()
        .map(|set| (set.name.as_str(), set.limit.unwrap_or(0), IdSet::default()))
        .collect();
    for (id, unit) in info.units.entries() {
        unit.pressure_sets
            .iter()
            .flatten()
            .for_each(|&set| printed[ours::<_, PressureSetId>(set).position()].2.insert(ours(id)));
    }
    let candidates = classes.entries().filter(|(_, class)| class.allocatable && !class.artificial);
    let mut search = Search {
        seeds: candidates.map(|(id, class)| (class, (id, weights.units_of_class(class)))).collect(),
        classes,
        weights,
        release,
        printed,
        visible_units: info.units.len(),
        effort_left: EFFORT,
    };
    let possible = possible(description.classes.len(), classes, info);
    let choice = search.run(possible.clone());
    let choice = search.with_defaults(choice, &possible);
    description
        .classes
        .iter_mut()
        .zip(&choice)
        .for_each(|(class, &on)| class.traits.generates_pressure_set = on);
    let silent = description.classes.iter().filter(|class| !class.traits.generates_pressure_set);
    assume(assumptions, "declared with GeneratePressureSet = 0", silent.map(|class| &class.name));
}

/// Whether the file has a pressure set that is called after `class`.
pub(super) fn names_a_set(info: &RegisterInfo, class: &str) -> bool {
    info.pressure_sets.iter().any(|set| set.name == class)
}

/// A class that generates a set is within that set, or within the one that absorbed it.
fn possible(declared: usize, classes: &IdVec<ClassId, Class>, info: &RegisterInfo) -> Choice {
    let mut choice: Choice = vec![true; declared].into();
    for (class, printed) in classes.iter().zip(&info.classes) {
        // A set of no units has a name, but no class is listed as within it.
        let is_in_no_set = printed.pressure_sets.as_ref().is_some_and(Vec::is_empty)
            && !names_a_set(info, &class.name);
        if class.allocatable && !class.artificial && is_in_no_set && !info.pressure_sets.is_empty()
        {
            choice[class.traits_of] = false;
        }
    }
    choice
}

impl Search<'_> {
    /// The choice that gives the printed sets or, if none is found, the closest first guess.
    fn run(&mut self, possible: Choice) -> Choice {
        let mut named = possible.map(|_| false);
        for (class, _) in
            self.seeds.iter().filter(|(class, _)| self.is_in_a_printed_name(&class.name))
        {
            named[class.traits_of] = possible[class.traits_of];
        }
        let distinct =
            self.seeds.iter().map(|(_, (_, units))| units).collect::<FxHashSet<_>>().len();
        let mut starts = [possible.clone(), named];
        if distinct > SPARSE_RATIO * self.printed.len() {
            starts.reverse();
        }

        let mut measured = Vec::new();
        for start in starts {
            match self.differences(&start) {
                0 => return start,
                _ if self.seeds.len() > MANY_CLASSES && self.fits_but_for_limits(&start) => {
                    return start;
                }
                differences => measured.push((differences, start)),
            }
        }
        let narrowed = self.without_unprinted(possible.clone());
        let found = [narrowed, measured[0].1.clone(), measured[1].1.clone()]
            .into_iter()
            .find_map(|start| self.climb(start, &possible));
        found
            .or_else(|| self.try_all(&possible))
            .or_else(|| Some(measured.into_iter().min_by_key(|(differences, _)| *differences)?.1))
            .unwrap_or(possible)
    }

    /// Switches on every class that makes no difference, so that two files which differ elsewhere
    /// get the same guess. One can make way for another, by absorbing its set.
    fn with_defaults(&mut self, mut choice: Choice, possible: &Choice) -> Choice {
        let mut is_open = self.seeds.len() <= MANY_CLASSES;
        while std::mem::take(&mut is_open) {
            for id in
                self.free(&choice.ids().map(|id| possible[id] && !choice[id]).collect()).iter()
            {
                choice[id] = true;
                choice[id] = self.effort_left > 0 && self.differences(&choice) == 0;
                is_open |= choice[id];
            }
        }
        choice
    }

    /// Whether a printed set has this name, or that of a union with it.
    fn is_in_a_printed_name(&self, name: &str) -> bool {
        let is_class = |name: &str| self.seeds.iter().any(|(class, _)| class.name == name);
        self.printed.iter().any(|&(printed, ..)| {
            let after = printed.strip_prefix(name).and_then(|rest| rest.strip_prefix("_with_"));
            let before = printed.strip_suffix(name).and_then(|rest| rest.strip_suffix("_with_"));
            printed == name || (after.or(before).is_some_and(is_class) && !is_class(printed))
        })
    }

    fn sets(&mut self, choice: &Choice) -> Option<IdVec<PressureSetId, PressureSet>> {
        let seeds = self.seeds.iter().filter(|(class, _)| choice[class.traits_of]);
        self.effort_left = self
            .effort_left
            .saturating_sub((seeds.clone().count() + self.printed.len() + 10).pow(2));
        let seeds = seeds.map(|(_, (id, units))| (*id, units));
        derive_sets(self.classes, seeds, self.weights, self.release, None).ok()
    }

    fn visible(&self, set: &PressureSet) -> IdSet<UnitId> {
        set.units.iter().filter(|unit| unit.position() < self.visible_units).collect()
    }

    fn fits_but_for_limits(&mut self, choice: &Choice) -> bool {
        let Some(sets) = self.sets(choice) else { return false };
        let printed = self.printed.iter().map(|(name, _, units)| (*name, units.clone()));
        printed.eq(sets.iter().map(|set| (set.name.as_str(), self.visible(set))))
    }

    fn differences(&mut self, choice: &Choice) -> usize {
        let Some(sets) = self.sets(choice) else { return usize::MAX };
        let derived: Vec<_> =
            sets.iter().map(|set| (set.name.as_str(), set.limit, self.visible(set))).collect();
        let units = |sets: &'_ [(&str, u32, IdSet<UnitId>)]| {
            Vec::from_iter(sets.iter().map(|(.., units)| units.clone()))
        };
        unmatched(derived.iter(), self.printed.iter())
            + unmatched(units(&derived).into_iter(), units(&self.printed).into_iter())
            + usize::from(derived != self.printed)
    }

    /// Switches off the classes that name a set which the file lacks, until none does.
    fn without_unprinted(&mut self, mut choice: Choice) -> Choice {
        while let Some(sets) = self.sets(&choice).filter(|_| self.effort_left > 0) {
            let names: FxHashSet<&str> = sets.iter().map(|set| set.name.as_str()).collect();
            let before = choice.clone();
            for (class, _) in &self.seeds {
                choice[class.traits_of] &=
                    !names.contains(class.name.as_str()) || self.is_in_a_printed_name(&class.name);
            }
            if choice == before {
                break;
            }
        }
        choice
    }

    /// The classes for which it matters whether they generate a set, and is not known.
    fn free(&self, possible: &Choice) -> IdSet<DeclaredClassId> {
        self.seeds.iter().map(|(class, _)| class.traits_of).filter(|&id| possible[id]).collect()
    }

    /// Tries every choice, if there are few.
    fn try_all(&mut self, possible: &Choice) -> Option<Choice> {
        let free = Some(self.free(possible)).filter(|free| free.len() <= MOST_TRIED_IN_FULL)?;
        let mut choices = (0..1_u32 << free.len()).map(|off| {
            let mut choice = possible.clone();
            free.iter().enumerate().for_each(|(bit, id)| choice[id] = off >> bit & 1 == 0);
            choice
        });
        choices.find(|choice| self.effort_left > 0 && self.differences(choice) == 0)
    }

    /// Flips one class at a time, or failing that two, while that brings the sets closer.
    fn climb(&mut self, mut choice: Choice, possible: &Choice) -> Option<Choice> {
        let free = self.free(possible);
        let singles = free.iter().map(|id| vec![id]);
        let pairs =
            free.iter().flat_map(|a| free.iter().filter(move |&b| a < b).map(move |b| vec![a, b]));
        let (mut singles, mut pairs) =
            (Vec::from_iter(singles), Vec::from_iter(pairs.take(EFFORT / 1000)));
        // Two classes with the same units give one set, which goes only if neither generates it.
        let declared = self.seeds.iter().filter(|(class, _)| class.declared().is_some());
        let units = FxHashMap::from_iter(declared.map(|(class, it)| (class.traits_of, &it.1)));
        pairs.sort_by_key(|pair| units.get(&pair[0]) != units.get(&pair[1]));
        let mut best = self.differences(&choice);
        while best > 0 {
            let at;
            (choice, best, at) =
                singles.iter().chain(&pairs).enumerate().find_map(|(at, flip)| {
                    let mut candidate = choice.clone();
                    flip.iter().for_each(|&id| candidate[id] ^= true);
                    let differences =
                        (self.effort_left > 0).then(|| self.differences(&candidate))?;
                    (differences < best).then_some((candidate, differences, at))
                })?;
            // The flips that have just failed will most likely fail again.
            let tried = singles.len().min(at + 1);
            singles.rotate_left(tried);
        }
        Some(choice)
    }
}
