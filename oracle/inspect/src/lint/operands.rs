//! Rules on how instructions encode and decode register operands. They need sources.

use std::collections::{BTreeMap, BTreeSet};

use reginc_inc::{ClassId, EntityKind, IdSet, RegId};
use reginc_target::inference::without_anonymous_number;
use reginc_target::{Level, names};
use rustc_hash::FxHashSet;

use super::instructions::Decoded;
use super::{Linter, Rule};

pub(super) const RULES: &[&Rule] = &[&DECODER_SHARED, &SAME_ENCODING, &ENCODING_TOO_WIDE];

pub(super) const DECODER_SHARED: Rule = Rule {
    id: "decoder-shared",
    level: Level::Warning,
    explanation: "Two classes with different members name one DecoderMethod. It cannot know which \
        it is decoding, so it accepts a register that one class lacks, or rejects one that the \
        other has. Give each class its own decoder.",
    check: shared_decoders,
};

pub(super) const SAME_ENCODING: Rule = Rule {
    id: "operand-same-encoding",
    level: Level::Warning,
    explanation: "An instruction copies a register's HWEncoding into its bits, and two registers \
        of the operand's class that do not overlap have the same one, as when it was never set. \
        Both assemble to the same instruction. Give each its own HWEncoding, or the operand an \
        EncoderMethod.",
    check: same_encodings,
};

pub(super) const ENCODING_TOO_WIDE: Rule = Rule {
    id: "operand-too-narrow",
    level: Level::Warning,
    explanation: "An instruction has fewer bits for an operand than the HWEncoding of some \
        registers of its class needs, so they assemble as other registers. Widen the field, or \
        give the operand a smaller class or an EncoderMethod.",
    check: narrow_fields,
};

fn shared_decoders(linter: &mut Linter) {
    /// A decoder for more operands than this is a general one, which others check after it.
    const MOST_USERS: usize = 4;
    let (target, used) = (linter.target, &linter.uses.operands);
    let mut users = BTreeMap::<&str, Vec<(&str, ClassId)>>::new();
    for Decoded { operand, class, method } in &linter.uses.decoded {
        let user = target.info.class_by_name(class).map(|class| (&**operand, class));
        users.entry(method).or_default().extend(user);
    }
    let mut found = Vec::new();
    for (decoder, mut users) in users.into_iter().filter(|one| one.1.len() <= MOST_USERS) {
        users.retain(|(name, _)| used.is_empty() || used.contains(*name));
        users.sort_by_key(|&(name, class)| (std::cmp::Reverse(target.members[class].len()), name));
        let Some((&(widest, all), rest)) = users.split_first() else { continue };
        let mut reported = BTreeSet::new();
        for &(name, class) in rest {
            let extra =
                target.members[all].iter().filter(|&id| !target.members[class].contains(id));
            let extra: Vec<_> = extra.map(|id| target.name(id)).collect();
            if !extra.is_empty() && reported.insert(class) {
                let extra = names::abridge(extra, 3);
                let [widest, name] = [widest, name].map(without_anonymous_number);
                let message = format!(
                    "{widest} and {name} are both decoded by {decoder}, though only {widest} has {extra}"
                );
                found.push((decoder, class, message));
            }
        }
    }
    // A target that does this with many decoders checks the class after decoding.
    if found.chunk_by(|a, b| a.0 == b.0).count() <= MOST_USERS {
        for (decoder, class, message) in found {
            linter.report(EntityKind::Class, &[&target.info.classes[class].name, decoder], message);
        }
    }
}

/// A register with its `HWEncoding`.
type Encoded = (RegId, u16);

/// The members of a class that an instruction can name, by rising encoding.
fn encoded(linter: &Linter, class: ClassId) -> Vec<Encoded> {
    let info = linter.target.info;
    let members = linter.target.members[class].iter();
    let members = members.filter(|&id| info.registers[id].artificial != Some(true));
    let mut members: Vec<_> = members.filter_map(|id| Some((id, info.encoding(id)?))).collect();
    members.sort_by_key(|member| member.1);
    members
}

/// The registers that C++ must replace before an instruction is encoded: those with a name that is
/// no word, or that other registers with other encodings have too, and their wholes.
fn stand_ins(linter: &Linter) -> IdSet<RegId> {
    let info = linter.target.info;
    let name = |id| Some((id, linter.sources?.assembly_name(info.register_name(id))?));
    let named = info.registers.ids().filter_map(name);
    let (zeros, others): (Vec<_>, Vec<_>) = named.partition(|it| info.encoding(it.0) == Some(0));
    let others = FxHashSet::from_iter(others.into_iter().map(|it| it.1));
    let mut found = IdSet::default();
    for (id, name) in zeros {
        if name.contains(' ') || (name.contains(char::is_alphabetic) && others.contains(name)) {
            info.super_registers(id).chain([id]).for_each(|whole| found.insert(whole));
        }
    }
    found
}

/// Whether a field that the target added to its registers numbers all of these differently.
fn has_own_numbers(linter: &Linter, registers: &[RegId]) -> bool {
    let Some(records) = linter.sources.and_then(|sources| sources.records()) else { return false };
    let defs: Option<Vec<_>> =
        registers.iter().map(|&id| records.def(linter.target.name(id))).collect();
    let Some((defs, base)) = defs.zip(records.class("Register")) else { return false };
    let mut own =
        defs[0].fields().filter(|(name, value)| !base.has_field(name) && value.as_bits().is_some());
    own.any(|(name, _)| {
        let numbers: BTreeSet<_> =
            defs.iter().filter_map(|def| def.field(name)?.as_int()).collect();
        // Such a class may hold other names for some of its registers.
        numbers.len() > 1 && numbers.len() * 2 > defs.len()
    })
}

fn same_encodings(linter: &mut Linter) {
    let target = linter.target;
    let info = target.info;
    if linter.uses.operands.is_empty() {
        return;
    }
    let stand_ins = linter.shared.stand_ins.get_or_init(|| stand_ins(linter));
    let stem = |id| {
        target
            .name(id)
            .trim_end_matches(|c: char| !c.is_alphabetic())
            .split(char::is_numeric)
            .next()
    };
    let numbered: IdSet<RegId> =
        info.dwarf.iter().flat_map(|one| &one.to_dwarf).map(|one| one.0).collect();
    let mut reported = BTreeSet::new();
    for (class, _, instructions) in linter.uses.fields_in(info) {
        let mut members = encoded(linter, class);
        let is_mapped = members.iter().any(|member| stand_ins.contains(member.0));
        members.retain(|member| !stand_ins.contains(member.0));
        let groups = members.chunk_by(|a, b| a.1 == b.1).map(|group| {
            let others = group[1..].iter().filter(|other| !info.overlaps(other.0, group[0].0));
            [group[0]].iter().chain(others).map(|one| one.0).collect::<Vec<_>>()
        });
        let groups: Vec<_> = groups.filter(|group| group.len() > 1).collect();
        // Two files in one class are told apart elsewhere, and a system register may have two
        // names. Where C++ replaces stand-ins, each subtarget may have only one of a pair.
        let is_pairing = |group: &Vec<RegId>| group.len() == 2 && stem(group[0]) != stem(group[1]);
        let is_unnumbered = |&id: &RegId| !numbered.is_empty() && !numbered.contains(id);
        let is_system = info.classes[class].allocatable != Some(true)
            || groups.iter().flatten().all(is_unnumbered);
        if groups.iter().all(is_pairing) && (groups.len() >= 8 || is_mapped || is_system) {
            continue;
        }
        // A sub-class repeats what its class says.
        let mut groups = groups.iter().filter(|group| !has_own_numbers(linter, group));
        let Some(same) = groups.find(|group| group.iter().any(|id| !reported.contains(id))) else {
            continue;
        };
        reported.extend(target.members[class].iter());
        let (name, users) = (&info.classes[class].name, &instructions.names);
        let message = format!(
            "{users} cannot tell {} of {name} apart: each has HWEncoding {}",
            names::abridge(same.iter().map(|&id| target.name(id)), 4),
            info.encoding(same[0]).unwrap_or(0)
        );
        linter.report(EntityKind::Class, &[name], message);
    }
}

fn narrow_fields(linter: &mut Linter) {
    /// Where this many instructions lose most of a class, C++ renumbers it, or nothing would work.
    const HABIT: usize = 8;
    // A target that is only ever disassembled puts no register into a field.
    if linter.uses.is_decoded && !linter.uses.is_encoded {
        return;
    }
    let target = linter.target;
    if linter.uses.operands.is_empty() {
        return;
    }
    let stand_ins = linter.shared.stand_ins.get_or_init(|| stand_ins(linter));
    let (mut found, mut banked) = (Vec::new(), IdSet::default());
    for (class, mask, instructions) in linter.uses.fields_in(target.info) {
        let members = encoded(linter, class);
        let mut lost = Vec::from_iter(members.iter().copied().filter(|it| it.1 & !mask != 0));
        let none_fits = lost.len() == members.len();
        // The field must tell the registers apart. Then, if none fits, the upper bits are flags or
        // are implied; and if they count up from 0, that is how the short form numbers them.
        let values: BTreeSet<_> = members.iter().map(|member| member.1 & mask).collect();
        let are_apart = values.len() == members.chunk_by(|a, b| a.1 == b.1).count();
        let counts_up = values.len() == 1 << mask.count_ones()
            || values.iter().zip(0..).all(|(&value, at)| value == at);
        if (are_apart && (none_fits || counts_up))
            || members.iter().any(|it| stand_ins.contains(it.0))
        {
            continue;
        }
        let is_habit = instructions.count >= HABIT
            && (lost.len() * 2 > members.len() || members.len() <= 1 << mask.count_ones());
        if none_fits {
            // The first register of each value is the one that the field means.
            let mut seen = BTreeSet::new();
            lost.retain(|member| !seen.insert(member.1 & mask));
        }
        match is_habit {
            true => lost.iter().filter(|_| none_fits).for_each(|member| banked.insert(member.0)),
            false => found.push((class, mask, instructions, lost)),
        }
    }
    for (class, mask, instructions, mut lost) in found {
        // C++ selects the bank of a register for every instruction alike.
        let is_banked =
            |id| target.info.sub_registers(id).chain([id]).any(|it| banked.contains(it));
        lost.retain(|member| !is_banked(member.0));
        let Some(&(first, encoding)) = lost.first() else { continue };
        let width = mask.count_ones();
        let all = names::abridge(lost.iter().map(|member| target.name(member.0)), 3);
        let (name, users) = (&target.info.classes[class].name, &instructions.names);
        let message = format!(
            "{users} cannot encode {all} of {name} in {width} bit{}: {} has HWEncoding {encoding}, \
             and comes out as {}",
            if width == 1 { "" } else { "s" },
            target.name(first),
            encoding & mask,
        );
        linter.report(EntityKind::Class, &[name, &format!("bits {mask:#x}")], message);
    }
}
