//! Recovers which sub-registers were declared, and which registers are covered by theirs.

use reginc_inc::{IdVec, RegId, RegisterInfo, SubRegIndexId};

/// A sub-register with its index.
pub(super) type Named = (SubRegIndexId, RegId);

/// How a register came by its sub-registers.
#[derive(Clone, Default)]
pub(super) struct Origins {
    /// The declared ones, in order.
    pub direct: Vec<Named>,
    /// Those, and all that are declared within them.
    pub nested: Vec<Named>,
    /// Those that were added last, because the register has all their parts.
    pub contained: Vec<Named>,
}

pub(super) fn listed(info: &RegisterInfo, reg: RegId) -> impl Iterator<Item = Named> {
    info.registers[reg].sub_registers.iter().filter_map(|sub| Some((sub.index?, sub.register)))
}

/// A list has each declared sub-register followed by its own, and then the contained ones. Those
/// bring no new leaf.
pub(super) fn origins(info: &RegisterInfo) -> IdVec<RegId, Origins> {
    let registers = &info.registers;
    let marks = || IdVec::<RegId, Option<RegId>>::from(vec![None; registers.len()]);
    let (mut reached, mut nested_in) = (marks(), marks());
    let mut all: IdVec<RegId, Origins> = vec![Origins::default(); registers.len()].into();
    let mut smallest_first: Vec<RegId> = registers.ids().collect();
    smallest_first.sort_by_key(|&reg| registers[reg].sub_registers.len());

    for reg in smallest_first {
        let mut origins = Origins::default();
        for (index, sub) in listed(info, reg) {
            if reached[sub] == Some(reg) {
                continue;
            }
            let is_known_leaf = |&(_, part): &Named| {
                !registers[part].sub_registers.is_empty() || reached[part] == Some(reg)
            };
            // Whatever is within a reached part is reached too, which mostly spares the long list.
            let Origins { direct, nested, .. } = &all[sub];
            let has_parts = || direct.iter().all(|&(_, part)| reached[part] == Some(reg));
            if direct.len() > 1 && (has_parts() || nested.iter().all(is_known_leaf)) {
                continue;
            }
            origins.direct.push((index, sub));
            (reached[sub], nested_in[sub]) = (Some(reg), Some(reg));
            listed(info, sub).for_each(|(_, part)| reached[part] = Some(reg));
            all[sub].nested.iter().for_each(|&(_, part)| nested_in[part] = Some(reg));
        }
        let is_nested = |&(_, sub): &Named| nested_in[sub] == Some(reg);
        let nested = listed(info, reg).filter(is_nested).count();
        origins.nested.reserve_exact(nested);
        origins.contained.reserve_exact(registers[reg].sub_registers.len() - nested);
        for entry in listed(info, reg) {
            if is_nested(&entry) { &mut origins.nested } else { &mut origins.contained }
                .push(entry);
        }
        all[reg] = origins;
    }
    all
}

/// The registers that must be covered. Taking all others as not covered contradicts nothing but
/// the names of inferred indices.
pub(super) fn evidently_covered(
    info: &RegisterInfo,
    origins: &IdVec<RegId, Origins>,
) -> IdVec<RegId, bool> {
    let covering = info.covering_lanes.unwrap_or(0);
    let has_covering_lane =
        |&(index, _): &Named| info.indices[index].lane_mask.unwrap_or(0) & covering != 0;
    let mut covered: IdVec<RegId, bool> = origins
        .iter()
        .map(|of| !of.contained.is_empty() || of.nested.iter().any(has_covering_lane))
        .collect();
    origins.iter().flat_map(|of| &of.contained).for_each(|&(_, sub)| covered[sub] = true);
    let classes = info.classes.iter().filter(|class| class.covered_by_sub_regs == Some(true));
    classes.flat_map(|class| &class.members).for_each(|&member| covered[member] = true);
    covered
}

/// Whether a call preserves all sub-registers of `reg` for the same reason, but not `reg`.
pub(super) fn seems_uncovered(info: &RegisterInfo, reg: RegId) -> bool {
    let all_parts_within = |is_kept: &dyn Fn(&RegId) -> bool| {
        let parts = listed(info, reg).map(|(_, sub)| (sub, &info.registers[sub]));
        let mut leaves = parts.filter(|(_, part)| part.sub_registers.is_empty());
        leaves.all(|(leaf, part)| is_kept(&leaf) || part.super_registers.iter().any(is_kept))
    };
    info.save_lists.iter().any(|list| {
        list.preserved.as_ref().is_some_and(|mask| {
            !mask.contains(reg)
                && listed(info, reg).all(|(_, sub)| mask.contains(sub))
                && (all_parts_within(&|kept| list.saved.contains(kept))
                    || all_parts_within(&|&kept| info.registers[kept].constant == Some(true)))
        })
    })
}

/// The registers at the end that are named like tuples, which are always covered.
pub(super) fn likely_tuples(
    info: &RegisterInfo,
    origins: &IdVec<RegId, Origins>,
) -> impl Iterator<Item = RegId> {
    let name = |reg: RegId| info.registers[reg].name.as_str();
    info.registers.ids().rev().take_while(move |&reg| {
        let parts = Vec::from_iter(origins[reg].direct.iter().map(|&(_, part)| name(part)));
        parts.len() > 1 && parts.join("_") == name(reg)
    })
}
