//! Values that do not fit the C++ field that holds them. A release build of llvm-tblgen does not
//! check, so its tables then hold another value, or do not compile.

use std::ops::RangeInclusive;

use crate::bank::{IndexCause, StoredRange};
use crate::behaviour::Behaviour;
use crate::ids::{Id, IndexId, ModeId};
use crate::problem::{Problem, Subject};
use crate::tables::Tables;
use crate::target::Target;

const BYTE: RangeInclusive<i64> = 0..=u8::MAX as i64;
const HALF_WORD: RangeInclusive<i64> = 0..=u16::MAX as i64;

impl Tables {
    /// The values that do not fit their fields. With any, the tables are wrong, although they are
    /// what llvm-tblgen writes.
    pub fn overflows(&self) -> Vec<Problem> {
        let target = &self.target;
        let misfits = target.origins.iter().flat_map(|origins| &origins.misfits);
        let noted = target.bank.structure.lanes.overflow.iter().chain(&self.packing_overflows);
        let mut found = Overflows(misfits.chain(noted).cloned().collect());
        found.weights(target);
        found.registers(target);
        found.classes(target);
        found.indices(target);
        found.0
    }
}

/// The values found so far.
#[derive(Default)]
pub(crate) struct Overflows(pub Vec<Problem>);

impl Overflows {
    /// Notes the `field` of `owner` unless `value` is in `range`.
    pub fn fit(
        &mut self,
        (subject, owner): (Subject, &str),
        field: &str,
        value: i64,
        range: RangeInclusive<i64>,
    ) {
        if !range.contains(&value) {
            let (low, high) = range.into_inner();
            let message = format!(
                "{field} {value} of {owner} does not fit its field, which holds {low} to {high}"
            );
            self.0.push(Problem::new(subject, message));
        }
    }

    fn weights(&mut self, Target { description, bank, .. }: &Target) {
        if let Some(reg) = bank.weights.overflowed {
            let message = format!(
                "the weight of register {} overflows, so the pressure tables are meaningless: \
                 allocatable classes join it with a register that it overlaps",
                description.registers[reg].name
            );
            return self.0.push(Problem::new(Subject::Register(reg), message));
        }
        for (unit, &weight) in bank.structure.units.iter().zip(&bank.weights.of_unit) {
            let owner = (Subject::Register(unit.root), &*description.registers[unit.root].name);
            self.fit(owner, "unit weight", weight.into(), BYTE);
        }
    }

    fn registers(&mut self, target: &Target) {
        for (id, register) in target.description.registers.entries() {
            let owner = (Subject::Register(id), &*register.name);
            for &cost in &register.costs {
                self.fit(owner, "cost per use", cost.cast_signed().into(), BYTE);
            }
            self.fit(owner, "encoding", register.encoding.cast_signed(), HALF_WORD);
        }
    }

    fn classes(&mut self, Target { description, release, .. }: &Target) {
        let costs = if release.has(Behaviour::UnsignedCopyCost) { -1..=255 } else { -128..=127 };
        for (id, class) in description.classes.entries() {
            let owner = (Subject::Class(id), &*class.name);
            self.fit(owner, "copy cost", class.traits.copy_cost.into(), costs.clone());
            if release.has(Behaviour::McClassSize) && !class.sized_by_mode {
                let size = class.sizes[ModeId::DEFAULT].register.into();
                self.fit(owner, "size", size, 0..=release.unknown_range().into());
            }
        }
    }

    fn indices(&mut self, Target { description, bank, release, .. }: &Target) {
        let (indices, unknown) = (&bank.structure.indices, release.unknown_range());
        for (id, index) in indices.entries() {
            let owner = (Subject::Index(id), &*index.name);
            // Nothing can be said of a sum with an unknown part.
            let sum = |parts: &[IndexId], mode, field: fn(StoredRange) -> u32| {
                let values = parts.iter().map(|&part| field(indices[part].ranges[mode]));
                let known = values.map(|value| (value != unknown).then_some(i64::from(value)));
                known.sum::<Option<i64>>().unwrap_or(-1)
            };
            for mode in description.modes.ids() {
                let (offset, size) = match &index.cause {
                    IndexCause::Declared => {
                        let range = description.indices.as_slice()[id.position()].ranges[mode];
                        (range.offset, range.size)
                    }
                    &IndexCause::Composed { outer, inner, .. } => {
                        (sum(&[outer, inner], mode, |range| range.offset), -1)
                    }
                    IndexCause::Concatenated { parts, .. } => {
                        (-1, sum(parts, mode, |range| range.size))
                    }
                };
                let before = self.0.len();
                self.fit(owner, "offset", offset, -1..=unknown.into());
                self.fit(owner, "size", size, -1..=unknown.into());
                if self.0.len() > before {
                    break;
                }
            }
        }
    }
}
