//! Rules on how the sub-registers of one register overlap and share lanes.

use std::collections::BTreeMap;

use reginc_inc::{EntityKind, IdVec, ModeId, RegId, RegisterInfo, SubRegIndexId, UnitId};
use reginc_target::Level;
use reginc_target::structure::{Structure, show_range};
use rustc_hash::FxHashSet;

use super::{Linter, Rule};

pub(super) const SAME_LANES: Rule = Rule {
    id: "same-lanes",
    level: Level::Warning,
    explanation: "A register has two parts of different sizes, one inside the other, and their \
        indices have the same lane mask, because the rest of the larger part has no lane. Whatever \
        tracks lanes takes a write of the smaller for a write of the larger, and drops the bits \
        between. Give the larger part an artificial sub-register for the rest.",
    check: same_lanes,
};

pub(super) const PARTS_SHARE_BITS: Rule = Rule {
    id: "parts-share-bits",
    level: Level::Warning,
    explanation: "Two parts of a register do not overlap, yet their indices claim the same bits. \
        Debug information and folded spills then read one part where the other lies. An index \
        starts at bit 0 unless it is told otherwise: give each its offset, or -1 for unknown.",
    check: shared_bits,
};

/// The sub-registers that the description names. The list has each before its own parts, and ends
/// with inferred ones, which bring no new unit.
/// `seen_in` has the last register in which each unit was seen.
fn direct_parts(
    info: &RegisterInfo,
    whole: RegId,
    seen_in: &mut IdVec<UnitId, Option<RegId>>,
) -> Vec<(SubRegIndexId, RegId)> {
    let mut direct = Vec::new();
    for sub in &info.registers[whole].sub_registers {
        let units = info.register_units(sub.register).unwrap_or_default();
        if units.iter().any(|&unit| seen_in[unit] != Some(whole)) {
            units.iter().for_each(|&unit| seen_in[unit] = Some(whole));
            direct.extend(sub.index.map(|index| (index, sub.register)));
        }
    }
    direct
}

fn same_lanes(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    // The list has each part before its own, so a part is set beside the last with its lanes.
    let mut pairs = BTreeMap::new();
    let mut shapes = FxHashSet::default();
    let mut indices = Vec::new();
    for (whole, register) in info.registers.entries() {
        indices.clear();
        indices.extend(register.sub_registers.iter().filter_map(|sub| sub.index));
        if shapes.contains(&indices) {
            continue;
        }
        shapes.insert(indices.clone());
        let is_sized =
            |&id: &SubRegIndexId| info.indices[id].ranges.iter().any(|r| r.size.is_some());
        let mut last = BTreeMap::new();
        for inner in indices.iter().copied().filter(is_sized) {
            let Some(lanes) = info.index_lanes(inner) else { continue };
            if let Some(outer) = last.insert(lanes, inner) {
                pairs.entry((inner, outer)).or_insert((whole, lanes));
            }
        }
    }
    for ((inner, outer), (whole, lanes)) in pairs {
        let about = [inner, outer].map(|id| info.indices[id].name.as_str());
        linter.report_by_mode(EntityKind::Index, &about, |mode| {
            let [small, large] = [inner, outer].map(|id| target.range(id, mode)?.size);
            let (small, large) = small.zip(large).filter(|(small, large)| small != large)?;
            let ([inner, outer], whole) = (about, target.name(whole));
            Some(format!(
                "in {whole}, indices {inner} ({small} bits) and {outer} ({large} bits) both have \
                 lanes {lanes:#x}"
            ))
        });
    }
}

/// The bits that an index surely claims: of an unknown size, only the first.
fn claimed(target: &Structure, index: SubRegIndexId, mode: ModeId) -> Option<(u64, u64)> {
    let range = target.range(index, mode)?;
    let start = u64::from(range.offset?);
    Some((start, start + u64::from(range.size.unwrap_or(1))))
}

fn shared_bits(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    let clash = |a, b, mode| {
        let both = claimed(target, a, mode).zip(claimed(target, b, mode));
        both.is_some_and(|(a, b)| a.0.max(b.0) < a.1.min(b.1))
    };
    // Each index is reported once, beside the first part that it clashes with.
    let mut clashes = BTreeMap::new();
    // The indices of the last register, if no two of them claim the same bits.
    let mut apart = Vec::new();
    let mut seen_in = vec![None; info.units.len()].into();
    for whole in info.registers.ids() {
        let parts = direct_parts(info, whole, &mut seen_in);
        if parts.iter().map(|part| &part.0).eq(&apart) {
            continue;
        }
        apart = parts.iter().map(|part| part.0).collect();
        for (position, &(index, part)) in parts.iter().enumerate() {
            let rival = parts[..position].iter().find(|&&(other, sibling)| {
                let clashes = target.modes().any(|mode| clash(index, other, mode));
                if clashes {
                    apart.clear();
                }
                clashes && !info.overlaps(part, sibling)
            });
            if let Some(&(other, sibling)) = rival {
                clashes.entry((index, other)).or_insert([whole, sibling, part]);
            }
        }
    }
    for ((index, other), registers) in clashes {
        let [whole, sibling, part] = registers.map(|id| target.name(id));
        let about = [index, other].map(|id| info.indices[id].name.as_str());
        linter.report_by_mode(EntityKind::Index, &about, |mode| {
            let [ours, theirs] = [index, other].map(|id| target.range(id, mode).map(show_range));
            let ([name, rival], ours, theirs) = (about, ours?, theirs?);
            clash(index, other, mode).then(|| {
                format!(
                    "in {whole}, {sibling} and {part} do not overlap, yet {rival} ({theirs}) and \
                     {name} ({ours}) claim the same bits"
                )
            })
        });
    }
}
