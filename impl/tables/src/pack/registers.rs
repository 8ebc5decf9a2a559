//! Packs each register's name, relatives, units and lanes into the shared tables.

use super::pool::Pool;
use crate::bank::{Bank, LaneMask, Relatives};
use crate::behaviour::Behaviour;
use crate::description::Description;
use crate::ids::{Id, IdVec, RegId};
use crate::problem::{Problem, Subject};
use crate::release::Release;

/// Bits of a descriptor's unit field that hold the first unit.
const FIRST_UNIT_BITS: u32 = 12;
/// Bits that hold the scale factor instead, in the releases that have one.
const SCALE_BITS: u32 = 4;

/// The tables that a register descriptor points into.
pub(crate) struct RegisterTables {
    pub diff_lists: Pool<i32>,
    pub lane_lists: Pool<LaneMask>,
    pub index_lists: Pool<u32>,
    pub names: Pool<i8>,
    pub descriptors: IdVec<RegId, Descriptor>,
    /// Where the name of "no register" starts.
    pub empty_name: usize,
}

/// A register's offsets into the shared tables.
pub(crate) struct Descriptor {
    pub name: usize,
    pub subs: usize,
    pub supers: usize,
    pub indices: usize,
    pub units: u32,
    pub lanes: usize,
}

impl RegisterTables {
    pub fn pack(
        description: &Description,
        bank: &Bank,
        release: Release,
        overflows_found: &mut Vec<Problem>,
    ) -> Self {
        let registers = &bank.structure.registers;
        let signed = release.has(Behaviour::SignedDiffs);
        let holds_first_unit = release.has(Behaviour::FirstUnit);
        // The low bits of the unit field, from which the runtime computes the first unit.
        let seeds: IdVec<RegId, u32> = if holds_first_unit {
            registers.map(|register| register.units[0].position() as u32)
        } else {
            registers.ids().map(|reg| scale(registers, reg)).collect()
        };
        let diff_lists = registers.entries().flat_map(|(reg, register)| {
            let subs = register.listed_subs.iter().map(|&(_, sub)| sub.number());
            let supers = register.supers.iter().map(|whole| whole.number());
            let units = register.units.iter().map(|unit| unit.position() as u32);
            let units = if holds_first_unit {
                diffs(seeds[reg], units.skip(1), signed)
            } else {
                diffs(seeds[reg] * reg.number(), units, signed)
            };
            [diffs(reg.number(), subs, signed), diffs(reg.number(), supers, signed), units]
        });
        let diff_lists = Pool::pack(diff_lists, true);
        let lane_lists = registers
            .ids()
            .map(|reg| bank.weights.unit_lanes(description, &bank.structure, reg, release));
        let lane_lists = Pool::pack(lane_lists, !release.has(Behaviour::BareLaneLists));
        let index_lists = registers.iter().map(|register| {
            register.listed_subs.iter().map(|(index, _)| index.number()).collect::<Vec<_>>()
        });
        let index_lists = Pool::pack(index_lists, !release.has(Behaviour::BareIndexLists));
        let names = description.registers.iter().map(|register| register.name.as_str());
        let names = Pool::of_names(names.chain([""]));

        let seed_bits = if holds_first_unit { FIRST_UNIT_BITS } else { SCALE_BITS };
        let mut overflows = Vec::new();
        let descriptors = registers.ids().zip(diff_lists.offsets().as_chunks().0);
        let descriptors = descriptors.map(|(reg, &[subs, supers, units])| {
            let lanes = lane_lists.offsets()[reg.position()];
            let fields = [
                ("first unit", seeds[reg] as usize, seed_bits),
                ("unit list's offset", units, u32::BITS - seed_bits),
                ("lane list's offset", lanes, u16::BITS),
            ];
            overflows.extend(
                fields
                    .into_iter()
                    .filter(|(_, value, bits)| value >> bits != 0)
                    .map(|field| (reg, field)),
            );
            Descriptor {
                name: names.offsets()[reg.position()],
                subs,
                supers,
                indices: index_lists.offsets()[reg.position()],
                units: (units as u32) << seed_bits | seeds[reg],
                lanes,
            }
        });
        let descriptors = descriptors.collect();
        if let Some(&(reg, (field, value, bits))) = overflows.first() {
            let message = format!(
                "the {field} of register {}, {value}, does not fit its {bits} bits; \
                 descriptor fields that overflow: {}",
                description.registers[reg].name,
                overflows.len()
            );
            overflows_found.push(Problem::new(Subject::Register(reg), message));
        }
        let empty_name = names.offsets()[registers.len()];
        Self { diff_lists, lane_lists, index_lists, names, descriptors, empty_name }
    }
}

/// The 16-bit steps from `start` through `values`. Whether they are signed changes a pool's order.
fn diffs(start: u32, values: impl Iterator<Item = u32>, signed: bool) -> Vec<i32> {
    let mut last = start;
    let step = |value: u32| {
        let step = value.wrapping_sub(std::mem::replace(&mut last, value)) as u16;
        if signed { i32::from(step.cast_signed()) } else { i32::from(step) }
    };
    values.map(step).collect()
}

/// The step in first units from or to a neighbour with as many units. With the register's number
/// times that step taken off, neighbours get the same list.
fn scale(registers: &IdVec<RegId, Relatives>, reg: RegId) -> u32 {
    let at = reg.position();
    let neighbours = &registers.as_slice()[at.saturating_sub(1)..registers.len().min(at + 2)];
    let alike = neighbours.windows(2).filter(|pair| pair[0].units.len() == pair[1].units.len());
    let steps = alike
        .filter_map(|pair| pair[1].units[0].position().checked_sub(pair[0].units[0].position()));
    steps.min().filter(|step| step >> SCALE_BITS == 0).unwrap_or(0) as u32
}
