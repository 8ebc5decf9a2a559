//! Finds the sub-registers that nobody declared: a covered register contains every other covered
//! register whose direct sub-registers it has. `D0_D1_D2` thus gains `D1_D2`.

use super::indices::IndexTable;
use super::nesting::Nested;
use super::structure::no_index;
use super::why::Site;
use crate::description::Description;
use crate::ids::{Id, IdVec, IndexId, RegId};
use crate::limits;
use crate::problem::Problem;

pub(super) fn add_contained_registers(
    description: &Description,
    indices: &mut IndexTable,
    registers: &mut IdVec<RegId, Nested>,
) -> Result<(), Problem> {
    let declared = &description.registers;
    // The candidates that begin with each register, each with its last part for a quick no.
    let mut beginning_with = declared.map(|_| Vec::new());
    for (reg, register) in declared.entries() {
        if let [(_, first), .., (_, last)] = register.sub_registers[..]
            && register.covered_by_sub_registers
        {
            beginning_with[first].push((reg, last));
        }
    }

    let mut names: IdVec<RegId, Option<IndexId>> = declared.map(|_| None);
    let mut taken = vec![false; limits::INDICES];
    let mut pairs: usize = registers.iter().map(|register| register.subs.len()).sum();
    let mut parts = Vec::new();
    for (reg, register) in declared.entries().filter(|(_, r)| r.covered_by_sub_registers) {
        let mut subs = registers[reg].subs.clone();
        let nested = subs.len();
        register.sub_registers.iter().chain(&subs).for_each(|&(i, sub)| names[sub] = Some(i));
        subs.iter().for_each(|&(index, _)| taken[index.position()] = true);

        let mut next = 0;
        while let Some(&(_, first)) = subs.get(next) {
            next += 1;
            for &(candidate, last) in &beginning_with[first] {
                if names[last].is_none() || names[candidate].is_some() || candidate == reg {
                    continue;
                }
                parts.clear();
                let has_all = declared[candidate].sub_registers.iter().all(|&(_, part)| {
                    names[part]
                        .map(|index| indices.push_smallest_parts(index, &mut parts))
                        .is_some()
                });
                if !has_all {
                    continue;
                }
                let whole = indices.concatenation(&parts, Site { whole: reg, sub: candidate })?;
                if !std::mem::replace(&mut taken[whole.position()], true) {
                    names[candidate] = Some(whole);
                    subs.push((whole, candidate));
                }
            }
        }

        for &(whole, contained) in &subs[nested..] {
            for &(inner, part) in &registers[contained].subs {
                let both = names[part].ok_or_else(|| no_index(description, reg, part))?;
                indices.record_composition(whole, inner, both);
            }
        }

        register.sub_registers.iter().chain(&subs).for_each(|&(_, sub)| names[sub] = None);
        subs.iter().for_each(|&(index, _)| taken[index.position()] = false);
        pairs += subs.len() - nested;
        Problem::check_limit("sub-registers in all", pairs, limits::SUB_REGISTER_PAIRS)?;
        subs.sort_unstable();
        subs.shrink_to_fit();
        registers[reg].subs = subs;
    }
    Ok(())
}
