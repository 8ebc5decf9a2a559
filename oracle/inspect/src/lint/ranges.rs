//! Rules on the bits that sub-register indices claim.

use reginc_inc::{EntityKind, IdVec, ModeId, RegId, SubRegIndexId};
use reginc_target::Level;
use reginc_target::structure::{Structure, show_range};
use rustc_hash::FxHashMap;

use super::{Linter, Rule};

pub(super) const INDEX_OVERRUN: Rule = Rule {
    id: "index-overrun",
    level: Level::Error,
    explanation: "A register is covered by sub-registers that follow one another without a gap, \
        and one of their indices claims bits past its end. Debug information and spills of that \
        part use the wrong bits. Correct the size or offset of the index.",
    check: overruns,
};

pub(super) const NESTED_INDEX_RANGE: Rule = Rule {
    id: "nested-index-range",
    level: Level::Error,
    explanation: "A register reaches a part of one of its parts through an index whose bits are \
        not where the two steps lead. Either one of the three is declared with the wrong range, \
        or TableGen reused the inner index, which it does whatever the offset when nothing else \
        has claimed it. Correct the range, or give the outer register an index of its own for \
        the nested part.",
    check: nested_ranges,
};

/// For each register, those of its parts that lie in no other of its parts.
pub(super) type OutermostParts = IdVec<RegId, Vec<(SubRegIndexId, RegId)>>;

fn outermost_parts(target: &Structure) -> OutermostParts {
    let registers = &target.info.registers;
    // For each register, the last whole in which it was found to lie deeper.
    let mut inner_to: IdVec<RegId, _> = vec![None; registers.len()].into();
    IdVec::from_iter(registers.entries().map(|(whole, register)| {
        // The list is in pre-order, so few entries need their own parts looked at.
        for sub in &register.sub_registers {
            if inner_to[sub.register] != Some(whole) {
                target.parts(sub.register).iter().for_each(|part| inner_to[part.1] = Some(whole));
            }
        }
        let parts = target.parts(whole).iter().copied();
        parts.filter(|part| inner_to[part.1] != Some(whole)).collect()
    }))
}

/// The first bit and the end of an index, if both are known.
fn extent(target: &Structure, index: SubRegIndexId, mode: ModeId) -> Option<(u64, u64)> {
    let range = target.range(index, mode)?;
    let offset = u64::from(range.offset?);
    Some((offset, offset + u64::from(range.size?)))
}

fn overruns(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    let outermost = linter.shared.outermost_parts.get_or_init(|| outermost_parts(target));
    for (whole, parts) in outermost.entries().filter(|it| target.is_covered(it.0)) {
        // Spaced tuples number their bits as if the registers between were there too.
        let is_contiguous = |mode| {
            let extents = parts.iter().map(|part| extent(target, part.0, mode));
            let Some(mut extents) = extents.collect::<Option<Vec<_>>>() else { return false };
            extents.sort_unstable();
            let join =
                |reach: u64, &(start, end): &(u64, u64)| (start <= reach).then(|| reach.max(end));
            extents.iter().try_fold(0, join).is_some()
        };
        let is_overrun = |mode, size: u32| {
            let mut extents = parts.iter().filter_map(|part| extent(target, part.0, mode));
            size != 0 && extents.any(|(_, end)| end > size.into()) && is_contiguous(mode)
        };
        let size = |mode| target.size(whole, mode).filter(|&size| is_overrun(mode, size));
        let sizes: Vec<_> = target.modes().map(size).collect();
        if sizes.iter().all(Option::is_none) {
            continue;
        }
        for &(index, _) in parts {
            let (name, whole) = (&info.indices[index].name, target.name(whole));
            linter.report_by_mode(EntityKind::Index, &[name, whole], |mode| {
                let ((start, end), size) =
                    extent(target, index, mode).zip(sizes[usize::from(mode.0)])?;
                (end > size.into()).then(|| {
                    format!(
                        "index {name} claims bits {start}..{} of the {size}-bit register {whole}",
                        end - 1
                    )
                })
            });
        }
    }
}

fn nested_ranges(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    // Whether it is a fault depends on the indices alone, so one register stands for all.
    let mut paths = FxHashMap::default();
    let mut index_of: IdVec<RegId, _> = vec![None; info.registers.len()].into();
    // For each outer index, the paths through it in the last register. The next has mostly the same.
    let mut last: IdVec<SubRegIndexId, Vec<_>> = vec![Vec::new(); info.indices.len()].into();
    let outermost = linter.shared.outermost_parts.get_or_init(|| outermost_parts(target));
    for (whole, outermost) in outermost.entries() {
        target.parts(whole).iter().for_each(|&(index, part)| index_of[part] = Some(index));
        for &(outer, middle) in outermost {
            let (nested, last) = (target.parts(middle), &mut last[outer]);
            last.resize(nested.len(), None);
            for (&(inner, part), last) in nested.iter().zip(last) {
                if let Some(direct) = index_of[part]
                    && last.replace((direct, inner)) != Some((direct, inner))
                {
                    paths.entry((direct, outer, inner)).or_insert([whole, middle, part]);
                }
            }
        }
        target.parts(whole).iter().for_each(|&(_, part)| index_of[part] = None);
    }
    let mut paths = Vec::from_iter(paths);
    paths.sort_unstable();
    for ((direct, outer, inner), registers) in paths {
        let [whole, middle, part] = registers.map(|id| target.name(id));
        let about = [direct, outer, inner].map(|id| info.indices[id].name.as_str());
        linter.report_by_mode(EntityKind::Index, &about, |mode| {
            let ((base, _), (start, end)) =
                extent(target, outer, mode).zip(extent(target, inner, mode))?;
            let claimed = target.range(direct, mode)?;
            let [direct_name, outer, inner] = about;
            (extent(target, direct, mode)? != (base + start, base + end)).then(|| {
                format!(
                    "{whole} reaches {part} through {direct_name} ({}), but {outer} ({middle}) \
                     then {inner} is offset {}, size {}",
                    show_range(claimed),
                    base + start,
                    end - start
                )
            })
        });
    }
}
