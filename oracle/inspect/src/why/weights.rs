//! Why units, and so registers and classes, weigh what they do.

use std::collections::BTreeMap;

use reginc_inc::EntityKind;
use reginc_tables::bank::Adjustment;
use reginc_tables::ids::{ClassId, RegId, UnitId};
use reginc_tables::{IdSet, Kind};

use super::{Chain, listed};

impl Chain<'_> {
    pub(super) fn class_weight(&mut self, id: ClassId) {
        let (class, pressure) = (&self.bank.classes[id], &self.bank.pressure.of_class[id]);
        let (weight, weights) = (pressure.weight, &self.bank.weights);
        let stated = class.declared().and_then(|id| self.description.classes[id].weight);
        match weights.weighed_member(self.description, class, self.why.target.release()) {
            _ if stated.is_some() => {
                let text = format!("it is declared with Weight = {weight}");
                self.written("declared-weight", (Kind::Class, &class.name, "Weight"), text)
            }
            Some(first) => {
                self.unit_weights(&weights.units[first].iter().copied().collect());
                let first = self.register_name(first);
                let text =
                    format!("a member weighs {weight}, going by the first in the enum, {first}");
                self.step("member-weight", text).with("register", first)
            }
            None => self.step("member-weight", "it has no real member, and weighs 0".to_owned()),
        }
        .with("total", weight);

        self.topic = "limit";
        if !class.artificial {
            self.unit_weights(&pressure.units);
        }
        let sets = pressure.sets.iter().map(|&set| &self.bank.pressure.sets[set].name);
        let sets = match class.allocatable {
            true => format!("the pressure sets that have all those units are: {}", listed(sets)),
            false => "it is not allocatable, so it counts against no pressure set".to_owned(),
        };
        let text = format!("all members together weigh {}; {sets}", pressure.limit);
        self.step("limit", text).with("total", pressure.limit);
    }

    /// States where the weights of `units` come from, and gives their sum.
    pub(super) fn unit_weights(&mut self, units: &IdSet<UnitId>) -> u32 {
        let (weights, visible) = (&self.bank.weights, &self.bank.structure.units);
        // Only a weight above 1 or a hidden unit takes an adjustment, and noting those takes time.
        let is_plain = units.iter().all(|unit| visible.has(unit) && weights.of_unit[unit] <= 1);
        let adjustments = if is_plain { &[][..] } else { &self.why.causes().adjustments };
        let mut first_weights =
            BTreeMap::from_iter(units.iter().map(|it| (it, weights.of_unit[it])));
        let mut alike: BTreeMap<_, Vec<RegId>> = BTreeMap::new();
        for &Adjustment { register, heaviest, weight, unit, extra, .. } in adjustments {
            if let Some(first) = first_weights.get_mut(&unit) {
                *first = first.wrapping_sub(extra);
                let key = (weight, heaviest, !visible.has(unit), extra);
                alike.entry(key).or_default().push(register);
            }
        }

        first_weights.retain(|&unit, _| visible.has(unit));
        let weightless = first_weights.values().filter(|&&weight| weight == 0).count();
        for (count, each, why) in [
            (first_weights.len() - weightless, 1, "as do all that allocatable registers have"),
            (weightless, 0, "being artificial or in no allocatable register"),
        ] {
            if count > 0 {
                let verb = if count == 1 { "starts" } else { "start" };
                let text =
                    format!("{} {verb} at weight {each}, {why}", EntityKind::Unit.counted(count));
                self.step("first-weight", text).with("adds", count * each);
            }
        }
        for ((weight, heaviest, is_hidden, extra), registers) in alike {
            self.state_adjustment(&registers, (heaviest, weight), is_hidden, extra);
        }
        if let Some(reg) = weights.overflowed {
            let reg = self.register_name(reg);
            self.step("overflow", format!("the weight of {reg} overflows, so all are meaningless"));
        }
        weights.total(units.iter())
    }

    fn state_adjustment(
        &mut self,
        registers: &[RegId],
        (heaviest, weight): (RegId, u32),
        is_hidden: bool,
        extra: u32,
    ) {
        let mut allocatable = self.bank.classes.iter().filter(|class| class.allocatable);
        let joint = allocatable
            .clone()
            .find(|class| class.members.contains(heaviest) && class.members.contains(registers[0]));
        let (link, class) = match joint {
            Some(class) => (format!("the allocatable class {} joins", class.name), joint),
            None => {
                let own = allocatable.find(|class| class.members.contains(registers[0]));
                let link =
                    own.map(|it| format!("{} and the allocatable classes around it join", it.name));
                (link.unwrap_or("being in no allocatable class joins".to_owned()), own)
            }
        };
        let (each, names) = (
            if registers.len() > 1 { "each" } else { "it" },
            self.register_list(registers.to_vec()),
        );
        let (rule, remedy) = match is_hidden {
            true => ("hidden-unit", format!("{each} gets a hidden unit of weight {extra}")),
            false => ("heavier-unit", format!("{each} has its only unit raised by {extra}")),
        };
        let heaviest = self.register_name(heaviest);
        let text = format!("{link} {names} with {heaviest}, which weighs {weight}, so {remedy}");
        let source = (Kind::Class, class.map_or("", |class| &class.name), "MemberList");
        let adds = registers.len() as u64 * u64::from(extra);
        self.written(rule, source, text).with("adds", adds).with("heaviest", heaviest);
    }
}
