//! Checks the facts that a file states twice against each other, with no rebuild.
//!
//! This is all that a lone part allows. In a whole file it names a damaged entry that has misled
//! the lifter, where the comparison would show only consequences.

use super::wording::{self, Element, elements, owners, window};
use crate::Finding;
use reginc_inc::{
    Cell, ClassId, Damage, Id, IdSet, List, Reading, RegId, Register, RegisterInfo, SubRegIndexId,
    TableKind, UnitId,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

/// A list that other tables contradict.
#[derive(Clone)]
struct Suspect {
    /// The first element that is wrong, or the length if some are only missing.
    position: usize,
    contradictions: usize,
    reason: String,
}

type Suspects = BTreeMap<(List, usize), Suspect>;

fn accuse(
    suspects: &mut Suspects,
    list: (List, usize),
    position: usize,
    reason: impl Fn() -> String,
) {
    let new = || Suspect { position, contradictions: 0, reason: reason() };
    let suspect = suspects.entry(list).or_insert_with(new);
    suspect.contradictions += 1;
    if position < suspect.position {
        (suspect.position, suspect.reason) = (position, reason());
    }
}

/// The reader's damage and every contradiction, likeliest cause first.
pub(super) fn check(reading: &Reading) -> Vec<Finding> {
    let is_walk = |list| matches!(list, List::SubRegisters | List::SuperRegisters | List::Units);
    let (mut walks, mut findings, mut later) = (Suspects::new(), Vec::new(), Vec::new());
    for damage in &reading.damage {
        match damage.list {
            Some((list, owner)) if is_walk(list) => {
                let position = elements(&reading.info, list, owner).len();
                accuse(&mut walks, (list, owner), position, || damage.problem.clone());
            }
            // How many entries these have follows from the walks.
            Some((List::SubRegisterIndices | List::UnitLaneMasks, _)) => later.push(damage.into()),
            _ => findings.push(damage.into()),
        }
    }
    if reading.tables_of(TableKind::Descriptors).next().is_some() {
        findings.extend(misplaced_terminators(reading));
        // One entry can spoil a sub-register list and the units that would testify against it. So
        // both readings are tried, and the one that needs fewer faults is taken.
        let explain = |units_are_sound| {
            let mut suspects = walks.clone();
            mirror_registers(&reading.info, units_are_sound, &mut suspects);
            blame_walks(reading, &suspects)
        };
        let usual = explain(true);
        let other = (usual.len() > 1).then(|| explain(false));
        findings.extend(other.filter(|other| other.len() < usual.len()).unwrap_or(usual));
    }
    if findings.is_empty() {
        findings.extend(cut_index_lists(reading));
    }
    findings.extend(later);
    findings.extend(bit_sets(reading));
    findings.extend(mirror_classes(reading));
    findings.extend(class_order(reading));
    findings.extend(dwarf_copies(reading));
    if findings.is_empty() && reading.gaps.is_empty() {
        findings.extend(stray_index_list(reading));
    }
    if findings.is_empty() {
        findings.extend(unused_sequences(reading));
    }
    let mut seen = FxHashSet::default();
    findings.retain(|finding| seen.insert(finding.place.to_string()));
    findings.truncate(Damage::LIMIT);
    findings
}

/// Sub-register lists and super-register lists hold the same pairs, and a register's units are
/// those whose roots it contains. Where two of the three disagree, the third decides.
fn mirror_registers(info: &RegisterInfo, units_are_sound: bool, suspects: &mut Suspects) {
    let registers = &info.registers;
    let mut implied = vec![Vec::new(); registers.len()];
    let mut pairs = FxHashSet::default();
    for (id, register) in registers.entries() {
        register.super_registers.iter().for_each(|above| implied[above.position()].push(id));
        pairs.extend(register.sub_registers.iter().map(|sub| (id, sub.register)));
    }
    let mut rooted = vec![Vec::<UnitId>::new(); registers.len()];
    for (id, unit) in info.units.entries() {
        unit.roots.iter().for_each(|root| rooted[root.position()].push(id));
    }
    let units = |id: RegId| registers[id].units.as_deref().unwrap_or_default();
    let nests = |above: RegId, below: RegId| {
        let within = units(below).iter().all(|unit| units(above).binary_search(unit).is_ok());
        (above != below && within) == units_are_sound
    };
    let name = |id: RegId| &registers[id].name;
    for (above, register) in registers.entries() {
        let implied = &implied[above.position()];
        let (own, mut agreed) = ((List::SubRegisters, above.position()), true);
        for (position, below) in register.sub_registers.iter().map(|sub| sub.register).enumerate() {
            if implied.binary_search(&below).is_err() {
                agreed = false;
                let (list, position) = match nests(above, below) {
                    true => (
                        (List::SuperRegisters, below.position()),
                        registers[below].super_registers.len(),
                    ),
                    false => (own, position),
                };
                accuse(suspects, list, position, || {
                    format!(
                        "{} lists {} as a sub-register, but not the reverse",
                        name(above),
                        name(below)
                    )
                });
            }
        }
        for &below in implied.iter().filter(|&&below| !pairs.contains(&(above, below))) {
            agreed = false;
            let listed = registers[below].super_registers.iter().position(|&other| other == above);
            let (list, position) = match nests(above, below) {
                true => (own, register.sub_registers.len()),
                false => ((List::SuperRegisters, below.position()), listed.unwrap_or(0)),
            };
            accuse(suspects, list, position, || {
                format!(
                    "{} lists {} as a super-register, but not the reverse",
                    name(below),
                    name(above)
                )
            });
        }
        if !agreed || register.units.is_none() {
            continue;
        }
        let parts = implied.iter().chain([&above]);
        let mut expected: Vec<_> =
            parts.flat_map(|part| &rooted[part.position()]).copied().collect();
        expected.sort_unstable();
        expected.dedup();
        if expected != units(above) {
            let position = expected.iter().zip(units(above)).take_while(|(a, b)| a == b).count();
            let expected: Vec<_> = expected.iter().map(|unit| Element::Unit(unit.0)).collect();
            accuse(suspects, (List::Units, above.position()), position, || {
                format!("the roots of the units give {}", window(info, &expected, position))
            });
        }
    }
}

/// A wrong entry of the pool spoils every list that passes it. So if a sound list passes the entry
/// at which a suspect goes wrong, the suspect's offset is at fault.
fn blame_walks(reading: &Reading, suspects: &Suspects) -> Vec<Finding> {
    let info = &reading.info;
    let mut vouched = FxHashSet::default();
    for list in [List::SubRegisters, List::SuperRegisters, List::Units] {
        // The units of a register with a suspect sub-register list were not checked.
        let is_suspect = |owner| {
            suspects.contains_key(&(list, owner))
                || list == List::Units && suspects.contains_key(&(List::SubRegisters, owner))
        };
        let sound =
            (0..owners(info, list)).filter(|&owner| !suspects.is_empty() && !is_suspect(owner));
        for extent in sound.filter_map(|owner| reading.extent(list, owner)) {
            vouched.extend(extent.start.entry..extent.start.entry + extent.len);
        }
    }
    let Some(descriptors) = reading.tables_of(TableKind::Descriptors).next() else {
        return Vec::new();
    };
    let mut cells = BTreeMap::<Cell, (usize, (List, usize))>::new();
    for (&(list, owner), suspect) in suspects {
        let field = [List::SubRegisters, List::SuperRegisters].iter().position(|&l| l == list);
        let pointer = descriptors.field(owner + 1, field.map_or(4, |field| field + 1));
        let entry = reading.extent(list, owner).and_then(|extent| {
            let entry = extent.start.entry + suspect.position.checked_sub(extent.in_pointer)?;
            (!vouched.contains(&entry)).then(|| extent.start.table.at(entry))
        });
        cells.entry(entry.unwrap_or(pointer)).or_insert((0, (list, owner))).0 +=
            suspect.contradictions;
    }
    let mut cells: Vec<_> = cells.into_iter().collect();
    cells.sort_by_key(|(_, (contradictions, _))| std::cmp::Reverse(*contradictions));
    let findings = cells.into_iter().take(10).map(|(cell, (_, (list, owner)))| {
        let (suspect, entity) = (&suspects[&(list, owner)], list.owner(info, owner));
        let message = format!("{} of {entity} contradict the rest of the file", list.title());
        at(reading, cell, message)
            .about(entity)
            .value("file", window(info, &elements(info, list, owner), suspect.position))
            .note(&suspect.reason)
    });
    findings.collect()
}

fn at(reading: &Reading, cell: Cell, message: String) -> Finding {
    Finding::error(reading.tables[cell.table.0].kind.id(), message).placed(reading.place(cell))
}

/// Where the printed sequences of a pool start, and after them the pool's length.
fn sequence_bounds(reading: &Reading, pool: reginc_inc::TableId) -> Vec<usize> {
    let (mut bounds, mut len) = (Vec::new(), 0);
    reading.entries(pool, |entry| {
        if entry.opens_sequence {
            bounds.push(entry.cell.entry);
        }
        len = entry.cell.entry + 1;
        true
    });
    bounds.push(len);
    bounds
}

/// Each printed diff list ends with its only 0, except that a unit list may open with one.
fn misplaced_terminators(reading: &Reading) -> Vec<Finding> {
    let Some(pool) = reading.tables_of(TableKind::DiffLists).next() else { return Vec::new() };
    let (bounds, mut findings) = (sequence_bounds(reading, pool), Vec::new());
    let may_open = reading.extent(List::Units, 0).is_none_or(|extent| extent.in_pointer == 0);
    reading.entries(pool, |entry| {
        let is_last = bounds.binary_search(&(entry.cell.entry + 1)).is_ok();
        let message = match (entry.text == b"0", is_last) {
            (false, true) => "this diff list lacks its terminator",
            (true, false) if !(may_open && entry.opens_sequence) => {
                "this diff list has a terminator in its middle"
            }
            _ => return true,
        };
        findings.push(at(reading, entry.cell, message.into()));
        findings.len() < 10
    });
    if bounds.len() > 1 { findings } else { Vec::new() }
}

/// A register's index list is the tail of a printed sequence.
fn cut_index_lists(reading: &Reading) -> Vec<Finding> {
    let Some(pool) = reading.tables_of(TableKind::SubRegIndexLists).next() else {
        return Vec::new();
    };
    let (bounds, mut terminator) = (sequence_bounds(reading, pool), 0);
    reading.entries(pool, |entry| {
        terminator = usize::from(entry.text == b"0");
        true
    });
    let list = List::SubRegisterIndices;
    let cut = (0..owners(&reading.info, list)).filter_map(|owner| {
        let extent =
            reading.extent(list, owner).filter(|extent| extent.len > 0 && bounds.len() > 1)?;
        let end = extent.start.entry + extent.len + terminator;
        let next = bounds[bounds.partition_point(|&bound| bound <= extent.start.entry)];
        (next != end).then_some((owner, extent))
    });
    let findings = cut.take(10).map(|(owner, extent)| {
        let entity = list.owner(&reading.info, owner);
        let message = format!("the index list of {entity} is not as long as its sub-register list");
        at(reading, extent.pointer, message).about(entity)
    });
    findings.collect()
}

/// A register that points at another's index list is the only one whose indices do not fit its
/// classes, or its lanes.
fn stray_index_list(reading: &Reading) -> Option<Finding> {
    let info = &reading.info;
    let indices =
        |register: &Register| register.sub_registers.iter().filter_map(|sub| sub.index).collect();
    let indices: Vec<IdSet<SubRegIndexId>> = info.registers.iter().map(indices).collect();
    let against_classes = info.classes.entries().flat_map(|(id, class)| {
        let row = class.sub_class_with_sub_reg.iter().flat_map(|row| row.entries());
        let shared: IdSet<_> =
            row.filter(|entry| *entry.1 == Some(id)).map(|entry| entry.0).collect();
        let members =
            class.members.iter().filter(|&&member| info.registers[member].artificial != Some(true));
        members
            .copied()
            .filter(|member| !shared.is_subset(&indices[member.position()]))
            .collect::<Vec<_>>()
    });
    let against_lanes = info.registers.entries().filter(|(_, register)| {
        let masks =
            || register.units.iter().flatten().zip(register.unit_lane_masks.iter().flatten());
        register.sub_registers.iter().any(|sub| {
            let lanes = sub.index.and_then(|index| info.indices[index].lane_mask);
            // An ad-hoc alias shares a unit between two leaves, which mixes their lanes.
            let own = |unit: UnitId| info.units[unit].roots == [sub.register];
            masks().any(|(&unit, &mask)| own(unit) && Some(mask) != lanes)
        })
    });
    let suspects: [(IdSet<RegId>, _); 2] = [
        (against_classes.collect(), "its classes"),
        (against_lanes.map(|entry| entry.0).collect(), "the lane masks of its units"),
    ];
    let (suspects, witness) = suspects.into_iter().find(|(suspects, _)| suspects.len() == 1)?;
    let (list, owner) = (List::SubRegisterIndices, suspects.last()?.position());
    let entity = list.owner(info, owner);
    let message = format!("sub-register indices of {entity} do not fit {witness}");
    let finding = at(reading, reading.extent(list, owner)?.pointer, message);
    Some(finding.about(entity).value("file", window(info, &elements(info, list, owner), 0)))
}

/// A pool holds a sequence only because some list is all of it.
fn unused_sequences(reading: &Reading) -> Vec<Finding> {
    use List::*;
    let groups: [&[List]; 8] = [
        &[RegisterName],
        &[SubRegisters, SuperRegisters, Units],
        &[SubRegisterIndices],
        &[UnitLaneMasks],
        &[ClassName],
        &[SuperRegisterIndices],
        &[Types],
        &[ClassPressureSets, UnitPressureSets],
    ];
    let unused = groups.into_iter().filter_map(|lists| {
        let all = lists
            .iter()
            .flat_map(|&list| (0..owners(&reading.info, list)).map(move |owner| (list, owner)));
        let starts: FxHashSet<_> = all
            .map(|(list, owner)| Some(reading.extent(list, owner)?.start))
            .collect::<Option<_>>()?;
        let pool = starts.iter().map(|start| start.table).min()?;
        let bounds = sequence_bounds(reading, pool);
        // The pressure lists of hidden units are printed, though nothing points at them.
        let checked = lists[0] != ClassPressureSets && bounds.len() > 2;
        let unused = bounds[..bounds.len() - 1]
            .iter()
            .find(|&&start| checked && !starts.contains(&pool.at(start)))?;
        Some(at(reading, pool.at(*unused), "no offset points at this sequence".into()))
    });
    unused.collect()
}

fn bit_sets(reading: &Reading) -> Vec<Finding> {
    let info = &reading.info;
    let wrong = info.classes.entries().filter_map(|(id, class)| {
        let (set, extent) =
            (class.member_set.as_ref()?, reading.extent(List::MemberSet, id.position())?);
        reading.extent(List::Members, id.position())?;
        let members: IdSet<RegId> = class.members.iter().copied().collect();
        let odd = set
            .iter()
            .find(|&r| !members.contains(r))
            .or(members.iter().find(|&r| !set.contains(r)))?;
        let cell = extent.start.table.at(extent.start.entry + usize::from(odd.0) / 8);
        let says = |set: &IdSet<RegId>| {
            format!(
                "{} {}",
                if set.contains(odd) { "has" } else { "lacks" },
                info.registers[odd].name
            )
        };
        let message = format!("the bit set of {} disagrees with its members", class.name);
        Some(
            at(reading, cell, message)
                .about(info.entity(id))
                .value("bit set", says(set))
                .value("members", says(&members)),
        )
    });
    wrong.take(10).collect()
}

/// Sub-class masks and super-class lists hold the same pairs, and `getSubClassWithSubReg` gives a
/// sub-class.
fn mirror_classes(reading: &Reading) -> Vec<Finding> {
    let info = &reading.info;
    let mut implied = FxHashMap::<ClassId, IdSet<ClassId>>::default();
    for (id, class) in info.classes.entries() {
        let Some(supers) = &class.super_classes else { return Vec::new() };
        supers.iter().chain([&id]).for_each(|&above| implied.entry(above).or_default().insert(id));
    }
    let namesakes = info.classes.iter().map(|class| &class.name).collect::<FxHashSet<_>>().len()
        < info.classes.len();
    let wrong = info.classes.entries().filter(|_| !namesakes).filter_map(|(id, class)| {
        let (mask, implied) = (class.sub_classes.as_ref()?, &implied[&id]);
        let odd = mask
            .iter()
            .find(|&c| !implied.contains(c))
            .or(implied.iter().find(|&c| !mask.contains(c)));
        let (cell, message) = if let Some(odd) = odd {
            let start = reading.extent(List::ClassMasks, id.position())?.start;
            let verb = if mask.contains(odd) { "has" } else { "lacks" };
            let (own, other) = (&class.name, &info.classes[odd].name);
            let message = format!(
                "the sub-class mask of {own} {verb} {other}, against the super-class lists"
            );
            (start.table.at(start.entry + odd.position() / 32), message)
        } else {
            let row = class.sub_class_with_sub_reg.as_ref()?;
            let column =
                row.iter().position(|entry| entry.is_some_and(|sub| !mask.contains(sub)))?;
            let cell = reading
                .tables_of(TableKind::SubClassWithSubReg)
                .next()?
                .field(id.position(), column);
            (cell, format!("{} is not one of its sub-classes", wording::subject(reading, cell).1))
        };
        Some(at(reading, cell, message).about(info.entity(id)))
    });
    wrong.take(10).collect()
}

/// Classes are numbered by rising size.
fn class_order(reading: &Reading) -> Option<Finding> {
    let table = reading.tables_of(TableKind::ClassInfos).next()?;
    let size = |class: &reginc_inc::Class| {
        class.layouts.first().map(|l| (l.size, l.spill_size, l.spill_alignment))
    };
    let classes = &*reading.info.classes;
    let row = classes.windows(2).position(|pair| size(&pair[0]) > size(&pair[1]))?;
    let (earlier, later) = (&classes[row].name, &classes[row + 1].name);
    let message =
        format!("{earlier} is larger than {later}, but classes are numbered by rising size");
    Some(at(reading, table.at(row), message).about(reading.info.numbered::<ClassId>(row)))
}

/// LLVM prints the same numbering for debug information and for exception handling.
fn dwarf_copies(reading: &Reading) -> Vec<Finding> {
    fn first_difference<T: PartialEq>(a: &[T], b: &[T]) -> Option<usize> {
        (a != b).then(|| a.iter().zip(b).take_while(|(a, b)| a == b).count())
    }
    let info = &reading.info;
    let complete = reading.sections.iter().all(|section| section.complete);
    let flavours = info.dwarf.iter().zip(&info.eh).enumerate().filter(|_| complete);
    let rows = flavours.flat_map(|(flavour, (dwarf, eh))| {
        [
            (
                TableKind::DwarfToRegister,
                flavour,
                first_difference(&dwarf.to_register, &eh.to_register),
            ),
            (TableKind::RegisterToDwarf, flavour, first_difference(&dwarf.to_dwarf, &eh.to_dwarf)),
        ]
    });
    let findings = rows.filter_map(|(kind, flavour, row)| {
        let cell = reading.tables_of(kind).nth(flavour)?.at(row?);
        Some(at(
            reading,
            cell,
            format!("{} differs from its EH copy", wording::subject(reading, cell).1),
        ))
    });
    findings.take(10).collect()
}
