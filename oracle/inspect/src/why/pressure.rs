//! Why a pressure set has its units, its name and its limit.

use reginc_inc::EntityKind;
use reginc_tables::Behaviour;
use reginc_tables::bank::SetStep;
use reginc_tables::ids::PressureSetId;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Chain, listed};

impl Chain<'_> {
    pub(super) fn pressure_set(&mut self, id: PressureSetId) -> String {
        let pressure = &self.bank.pressure;
        let set = &pressure.sets[id];
        self.topic = "members";
        self.set_origin(set.serial);
        let counted = pressure.of_class.entries().filter(|(_, class)| class.sets.contains(&id));
        let counted = listed(counted.map(|(class, _)| self.class_name(class)));
        let text = format!(
            "the allocatable classes whose units are all in it count against it: {counted}"
        );
        self.step("counted-classes", text);

        let has_table = self.why.target.release().has(Behaviour::LargestClasses);
        if let Some(class) = pressure.largest_class(id).filter(|_| has_table) {
            let (name, limit) = (self.class_name(class), pressure.of_class[class].limit);
            let text = format!(
                "its largest class is {name}, the first of those with the highest weight limit, \
                 {limit}"
            );
            self.step("largest-class", text).with("class", name);
        }

        self.topic = "limit";
        self.unit_weights(&set.units);
        let (units, limit) = (EntityKind::Unit.counted(set.units.len()), set.limit);
        self.step("limit", format!("the limit is the sum, {limit}")).with("total", limit);
        format!("pressure set {} has {units}, and the limit {limit}", set.name)
    }

    /// The steps that made the set, or a set that it is made of or named after.
    fn set_origin(&mut self, serial: usize) {
        let steps = &self.why.causes().set_steps;
        // Going backwards leaves out what happened to a set after it had played its part.
        let mut relevant = FxHashSet::from_iter([serial]);
        let mut is_shown = vec![false; steps.len()];
        for (step, is_shown) in steps.iter().zip(&mut is_shown).rev() {
            let (set, sources) = match step {
                SetStep::Seeded { set, .. } => (set, &[][..]),
                SetStep::Joined { set, parts, .. } => (set, &parts[..]),
                SetStep::Absorbed { set, host, renames: true } => (host, std::slice::from_ref(set)),
                SetStep::Absorbed { .. } => continue,
            };
            *is_shown = relevant.contains(set);
            relevant.extend(sources.iter().filter(|_| *is_shown));
        }

        let (mut names, mut dropped) = (FxHashMap::<usize, &str>::default(), Vec::new());
        for (step, is_shown) in steps.iter().zip(is_shown) {
            match *step {
                SetStep::Seeded { set, class } => {
                    let name = self.class_name(class);
                    names.insert(set, name);
                    if is_shown {
                        self.class_origin(class);
                        let units = self.bank.pressure.of_class[class].units.len();
                        let units = EntityKind::Unit.counted(units);
                        let text =
                            format!("{name} is allocatable, so a set is made of its {units}");
                        self.step("seeded", text).with("set", set).with("class", name);
                    }
                }
                SetStep::Joined { set, ref name, parts } => {
                    names.insert(set, name);
                    if is_shown {
                        let [a, b] = parts.map(|part| names[&part]);
                        let text =
                            format!("{a} and {b} overlap, so their union is a set too: {name}");
                        self.step("joined", text).with("set", set).with("parts", parts);
                    }
                }
                SetStep::Absorbed { set, host, renames: true } => {
                    let (name, former) = (names[&set], names[&host]);
                    names.insert(host, name);
                    if is_shown {
                        let text = format!(
                            "{former} has at most two units more than {name}, so it replaces that \
                             set and takes its shorter name"
                        );
                        self.step("renamed", text).with("set", host).with("after", set);
                    }
                }
                SetStep::Absorbed { set, host, .. } => {
                    dropped.extend((host == serial).then_some(names[&set]));
                }
            }
        }
        if !dropped.is_empty() {
            let text = format!("it replaces sets with one or two units fewer: {}", listed(dropped));
            self.step("absorbed", text);
        }
    }
}
