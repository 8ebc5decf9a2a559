//! Pressure sets: groups of units that compete, taken from the classes and from their overlaps.

use rustc_hash::FxHashSet;

use super::classes::Class;
use super::structure::Structure;
use super::weights::Weights;
use super::why::{SetStep, note};
use crate::behaviour::Behaviour;
use crate::description::Description;
use crate::id_set::IdSet;
use crate::ids::{ClassId, Id, IdVec, PressureSetId, UnitId};
use crate::limits;
use crate::problem::{Problem, Subject};
use crate::release::Release;

/// A set is absorbed by a superset with at most this many more units.
const ABSORBED_GAP: usize = 2;

/// The pressure sets of a target, and what counts against them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pressure {
    /// The sets, smallest first.
    pub sets: IdVec<PressureSetId, PressureSet>,
    /// The pressure of each class.
    pub of_class: IdVec<ClassId, ClassPressure>,
    /// The sets that each unit of the structure is in.
    pub of_unit: IdVec<UnitId, Vec<PressureSetId>>,
}

/// Units that compete with one another.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PressureSet {
    /// The name of a class, or of two.
    pub name: String,
    /// The units.
    pub units: IdSet<UnitId>,
    /// The weight of all units together.
    pub limit: u32,
    /// How many sets were made before it, those that were dropped included.
    pub serial: usize,
}

/// How a class counts against the pressure sets.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ClassPressure {
    /// The weight of one member.
    pub weight: u32,
    /// The weight of the whole class.
    pub limit: u32,
    /// The real units of the members.
    pub units: IdSet<UnitId>,
    /// The sets that have all those units, if the class is allocatable.
    pub sets: Vec<PressureSetId>,
}

impl Pressure {
    /// Derives the pressure sets as `release` does.
    pub(crate) fn derive(
        description: &Description,
        structure: &Structure,
        classes: &IdVec<ClassId, Class>,
        weights: &Weights,
        release: Release,
        journal: Option<&mut Vec<SetStep>>,
    ) -> Result<Self, Problem> {
        let class_units = classes.map(|class| weights.units_of_class(class));
        let seeds = classes.entries().filter(|(_, class)| {
            class.allocatable
                && !class.artificial
                && class.traits(description).generates_pressure_set
        });
        let sets = derive_sets(
            classes,
            seeds.map(|(id, _)| (id, &class_units[id])),
            weights,
            release,
            journal,
        )?;

        let of_class = classes.iter().zip(class_units).map(|(class, units)| {
            let declared = class.declared().and_then(|id| description.classes[id].weight);
            let competes = class.allocatable && !units.is_empty();
            ClassPressure {
                weight: declared.unwrap_or_else(|| weights.of_member(description, class, release)),
                limit: if class.artificial { 0 } else { weights.total(units.iter()) },
                sets: sets
                    .ids()
                    .filter(|&id| competes && units.is_subset(&sets[id].units))
                    .collect(),
                units,
            }
        });
        let of_class = of_class.collect();

        let mut of_unit = structure.units.map(|_| Vec::new());
        for (id, set) in sets.entries() {
            let visible =
                set.units.iter().take_while(|unit| unit.position() < structure.units.len());
            visible.for_each(|unit| of_unit[unit].push(id));
        }
        Ok(Self { sets, of_class, of_unit })
    }

    /// Of the classes that count against a set, the first with the highest limit.
    pub fn largest_class(&self, set: PressureSetId) -> Option<ClassId> {
        let counted = self.of_class.entries().filter(|(_, class)| class.sets.contains(&set));
        counted.min_by_key(|(_, class)| std::cmp::Reverse(class.limit)).map(|(id, _)| id)
    }
}

/// The pressure sets that these classes, each with its units, give rise to.
pub fn derive_sets<'a>(
    classes: &IdVec<ClassId, Class>,
    seeds: impl Iterator<Item = (ClassId, &'a IdSet<UnitId>)>,
    weights: &Weights,
    release: Release,
    mut journal: Option<&mut Vec<SetStep>>,
) -> Result<IdVec<PressureSetId, PressureSet>, Problem> {
    let joiner = if release.has(Behaviour::PressureSetEnum) { "_with_" } else { "+" };
    let new_set = |serial, name, units: IdSet<UnitId>| PressureSet {
        serial,
        name,
        limit: weights.total(units.iter()),
        units,
    };
    let mut known = FxHashSet::default();
    let seeds: Vec<_> = seeds.filter(|&(_, units)| known.insert(units)).collect();
    if seeds.is_empty() && release.has(Behaviour::RequiredPressureSet) {
        let message = "no allocatable class generates a register pressure set";
        return Err(Problem::new(Subject::Target, message));
    }
    // LLVM reads the first unit of an empty set, but uses it only where another could absorb the
    // set. Elsewhere some builds drop the read, and write tables.
    let needs_units = release.has(Behaviour::LargestClasses)
        || seeds.iter().any(|(_, units)| (1..=ABSORBED_GAP).contains(&units.len()));
    if let Some(&(class, _)) = seeds.iter().find(|(_, units)| units.is_empty() && needs_units) {
        let class = &classes[class];
        let message = format!(
            "class {} is allocatable, but all its units are artificial, so its pressure set is \
             empty (llvm-tblgen crashes on this)",
            class.name
        );
        return Err(Problem::new(Subject::Class(class.traits_of), message));
    }
    let mut sets = Vec::new();
    for (set, &(class, units)) in seeds.iter().enumerate() {
        sets.push(new_set(set, classes[class].name.clone(), units.clone()));
        note(&mut journal, || SetStep::Seeded { set, class });
    }
    absorb_near_copies(&mut sets, weights, &mut journal);

    let originals = sets.len();
    let mut known: FxHashSet<_> = sets.iter().map(|set| set.units.clone()).collect();
    for (first, second) in (0..originals).flat_map(|a| (a + 1..originals).map(move |b| (a, b))) {
        let (first, second) = (&sets[first], &sets[second]);
        let (a, b) = (&first.units, &second.units);
        if a.intersects(b) && !a.is_subset(b) && !b.is_subset(a) {
            let mut units = a.clone();
            units.union_with(b);
            if !known.contains(&units) {
                known.insert(units.clone());
                let name = [&*first.name, &second.name].join(joiner);
                let (set, parts) =
                    (seeds.len() + sets.len() - originals, [first.serial, second.serial]);
                note(&mut journal, || SetStep::Joined { set, name: name.clone(), parts });
                sets.push(new_set(set, name, units));
                Problem::check_limit("pressure sets", sets.len(), limits::PRESSURE_SETS)?;
            }
        }
    }
    absorb_near_copies(&mut sets, weights, &mut journal);
    sets.sort_by_cached_key(|set| set.units.len());
    Ok(sets.into())
}

/// Drops each set that the first slightly larger set of like weight can stand for. The shorter
/// name survives, and can be handed on to a set further up.
fn absorb_near_copies(
    sets: &mut Vec<PressureSet>,
    weights: &Weights,
    journal: &mut Option<&mut Vec<SetStep>>,
) {
    let weight_of = |unit: Option<UnitId>| unit.map(|unit| weights.of_unit[unit]);
    let outlines: Vec<_> = sets
        .iter()
        .map(|set| (set.units.len(), weight_of(set.units.first()), weight_of(set.units.last())))
        .collect();
    let mut kept = Vec::with_capacity(sets.len());
    for (at, &(size, weight, _)) in outlines.iter().enumerate() {
        let host = outlines.iter().enumerate().position(|(other, &(other_size, first, last))| {
            (size + 1..=size + ABSORBED_GAP).contains(&other_size)
                && (first, last) == (weight, weight)
                && sets[at].units.is_subset(&sets[other].units)
        });
        if let Some(host) = host {
            let renames = sets[at].name.len() < sets[host].name.len();
            if renames {
                sets[host].name = sets[at].name.clone();
            }
            let (set, host) = (sets[at].serial, sets[host].serial);
            note(journal, || SetStep::Absorbed { set, host, renames });
        }
        kept.push(host.is_none());
    }
    let mut kept = kept.into_iter();
    sets.retain(|_| kept.next() == Some(true));
}
