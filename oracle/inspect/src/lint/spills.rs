//! Rules on spill slots.

use reginc_inc::{Class, EntityKind, IdVec, ModeId, RegId, SubRegister, UnitId};
use reginc_target::Level;
use reginc_target::structure::Structure;

use super::{Linter, Rule};

pub(super) const SPILL_TOO_SMALL: Rule = Rule {
    id: "spill-too-small",
    level: Level::Warning,
    explanation: "The spill slot of an allocatable class is smaller than one of its types, or than \
        the parts of one of its registers together. A spill then overwrites the next slot, or \
        loses bits. Set Size, or RegInfos if the type depends on the hardware mode.",
    check: small_slots,
};

pub(super) const SPILL_MISALIGNED: Rule = Rule {
    id: "spill-misaligned",
    level: Level::Warning,
    explanation: "The spill slot of an allocatable class is aligned more loosely than any class of \
        one of its parts allows. Spilling it part by part, or folding a part's reload, then uses \
        an aligned access on a slot that is not. Raise the class's alignment.",
    check: loose_slots,
};

/// The bits of a value type, as far as its name tells: `i32`, `v4f16`, and at least for `nxv2i64`.
fn bits_of(name: &str) -> Option<u64> {
    let (count, element) = match name.strip_prefix("nx").unwrap_or(name).strip_prefix('v') {
        Some(rest) => rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?),
        None => ("1", name),
    };
    let width = ["i", "f", "bf", "ppcf"].iter().find_map(|kind| element.strip_prefix(kind))?;
    count.parse::<u64>().ok()?.checked_mul(width.parse().ok()?)
}

/// For each register, the least that any of its allocatable classes asks of a slot in each mode.
pub(super) struct SlotMinimums {
    least: IdVec<RegId, Vec<Slot>>,
    /// Of each register, the outermost parts that are spilled in their own right.
    parts: IdVec<RegId, Vec<SubRegister>>,
}

/// In bits.
#[derive(Clone, Copy, Default)]
struct Slot {
    size: u32,
    alignment: u32,
}

impl SlotMinimums {
    fn new(linter: &Linter) -> Self {
        let target = linter.target;
        let registers = &target.info.registers;
        let mut least: IdVec<RegId, Vec<Slot>> = vec![Vec::new(); registers.len()].into();
        for class in linter.allocatable_classes().map(|class| &target.info.classes[class]) {
            for &member in &class.members {
                let unbounded = Slot { size: u32::MAX, alignment: u32::MAX };
                least[member].resize(class.layouts.len(), unbounded);
                for (least, layout) in least[member].iter_mut().zip(&class.layouts) {
                    least.size = least.size.min(layout.spill_size);
                    least.alignment = least.alignment.min(layout.spill_alignment);
                }
            }
        }
        let mut taken_in: IdVec<UnitId, _> = vec![None; target.info.units.len()].into();
        // The list has each part before its own, and inferred ones last.
        let spilled_parts = |whole: RegId| {
            let is_next = |part: &SubRegister| {
                let units = target.info.register_units(part.register).unwrap_or_default();
                let is_free =
                    !units.is_empty() && units.iter().all(|&unit| taken_in[unit] != Some(whole));
                units.iter().filter(|_| is_free).for_each(|&unit| taken_in[unit] = Some(whole));
                is_free
            };
            let parts = registers[whole].sub_registers.iter().copied();
            parts.filter(|part| !least[part.register].is_empty()).filter(is_next).collect()
        };
        let parts = registers.ids().map(spilled_parts).collect();
        Self { least, parts }
    }

    fn of(&self, id: RegId, mode: ModeId) -> Slot {
        self.least[id].get(usize::from(mode.0)).copied().unwrap_or_default()
    }

    /// What the parts of a register take side by side. A part's own slot may be wider than it is.
    fn together(&self, target: &Structure, whole: RegId, mode: ModeId) -> u64 {
        let bits = |part: &SubRegister| {
            let size = part.index.and_then(|index| target.range(index, mode)?.size);
            u64::from(self.of(part.register, mode).size.min(size.unwrap_or(u32::MAX)))
        };
        self.parts[whole].iter().map(bits).sum()
    }
}

/// The widest type that does not fit the slot. A class may list a further type just for patterns
/// to match, if values of that type live in another class of the same registers.
fn oversized_type<'a>(
    target: &Structure<'a>,
    class: &'a Class,
    mode: ModeId,
) -> Option<(u64, &'a str)> {
    let layout = class.layouts.get(mode)?;
    let lives_elsewhere = |name: &String, bits| {
        let others = class.members.iter().flat_map(|&member| &target.classes_of[member]);
        let mut layouts = others.filter_map(|&other| target.info.class_layout(other, mode));
        layouts.any(|other| u64::from(other.spill_size) >= bits && other.types.contains(name))
    };
    let oversized = layout.types.iter().enumerate().filter_map(|(position, name)| {
        let bits = bits_of(name).filter(|&bits| bits > layout.spill_size.into())?;
        (position == 0 || !lives_elsewhere(name, bits)).then_some((bits, name.as_str()))
    });
    oversized.max()
}

fn small_slots(linter: &mut Linter) {
    let target = linter.target;
    let demands = linter.shared.slots.get_or_init(|| SlotMinimums::new(linter));
    for class in linter.allocatable_classes().map(|class| &target.info.classes[class]) {
        let name = &class.name;
        linter.report_by_mode(EntityKind::Class, &[name], |mode| {
            let layout = class.layouts.get(mode)?;
            let slot = layout.spill_size;
            if let Some((bits, widest)) = oversized_type(target, class, mode) {
                return Some(format!(
                    "class {name} spills {slot} bits, but its type {widest} has {bits}"
                ));
            }
            // A class of scalars may use just the bottom of wide registers.
            let is_scalar = layout.types.iter().all(|one| bits_of(one).is_some());
            let mut wholes =
                class.members.iter().filter(|&&id| !is_scalar || demands.parts[id].len() > 1);
            let &whole =
                wholes.find(|&&whole| demands.together(target, whole, mode) > slot.into())?;
            let (bits, whole) = (demands.together(target, whole, mode), target.name(whole));
            Some(format!("class {name} spills {slot} bits, but the parts of {whole} take {bits}"))
        });
    }
}

fn loose_slots(linter: &mut Linter) {
    let target = linter.target;
    let demands = linter.shared.slots.get_or_init(|| SlotMinimums::new(linter));
    for class in linter.allocatable_classes().map(|class| &target.info.classes[class]) {
        let name = &class.name;
        linter.report_by_mode(EntityKind::Class, &[name], |mode| {
            let alignment = class.layouts.get(mode)?.spill_alignment;
            let parts = class.members.iter().flat_map(|&whole| &demands.parts[whole]);
            let part = parts
                .map(|part| part.register)
                .find(|&part| demands.of(part, mode).alignment > alignment)?;
            let (needed, part) = (demands.of(part, mode).alignment, target.name(part));
            Some(format!(
                "class {name} spills at {alignment}-bit alignment, but holds {part}, whose classes \
                 need {needed}"
            ))
        });
    }
}

#[cfg(test)]
mod tests {
    use super::bits_of;

    #[test]
    fn a_type_is_as_wide_as_its_name_says() {
        let sized = ["i1", "f80", "bf16", "ppcf128", "v3i32", "v8bf16", "nxv2i64"].map(bits_of);
        assert_eq!(sized, [1, 80, 16, 128, 96, 128, 128].map(Some));
        assert_eq!(["Untyped", "iPTR", "funcref", "v", "x86mmx"].map(bits_of), [None; 5]);
    }
}
