//! From a `RegisterInfo` to the export's objects.

use std::collections::BTreeMap;

use reginc_inc::{
    self as inc, ByIndex, ClassId, Id, IdSet, IdVec, PressureSetId, RegId, RegisterInfo,
    SubRegIndexId, UnitId,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::json::Mask;
use super::labels::{Labels, filling_of, fresh_id};
use super::schema::*;
use super::{Export, FORMAT, SCHEMA};

/// The longest name by which a class or an index is referred to. Those that LLVM makes up run to
/// hundreds of characters, and would make AMDGPU's export several times as large.
const LONGEST_LABEL: usize = 32;

/// The most sub-registers that a register's own line lists.
const MOST_INLINE_PARTS: usize = 8;

struct Encoder<'a> {
    info: &'a RegisterInfo,
    registers: Labels<RegId>,
    units: Labels<UnitId>,
    indices: Labels<SubRegIndexId>,
    classes: Labels<ClassId>,
    pressure_sets: Labels<PressureSetId>,
}

/// All of the document but its digest and records.
pub(super) fn document(export: &Export) -> Document {
    let info = &export.info;
    let encoder = Encoder::new(info);
    let registers = || {
        let (shapes, shape_of) = encoder.shapes();
        let registers = encoder.registers(&shape_of);
        let flavours = |flavours: &[inc::DwarfFlavour]| {
            let both = flavours.iter().zip((0..).map(|at| implied_flavour(&registers, at)));
            both.map(|(own, implied)| encoder.flavour(own, &implied)).collect()
        };
        let (dwarf, eh) =
            (flavours(&info.dwarf), (info.eh != info.dwarf).then(|| flavours(&info.eh)));
        Document { dwarf, eh, registers, shapes, ..Document::default() }
    };
    let rest = || rest_of_document(export, &encoder);
    let (of_registers, (classes, rest)) =
        rayon::join(registers, || rayon::join(|| encoder.classes(), rest));
    let Document { dwarf, eh, registers, shapes, .. } = of_registers;
    Document { dwarf, eh, registers, shapes, classes, ..rest }
}

/// All but the registers and classes, which take as long each.
fn rest_of_document(export: &Export, encoder: &Encoder<'_>) -> Document {
    let info = &export.info;
    let mut document = Document {
        schema: SCHEMA,
        format: FORMAT.to_owned(),
        target: info.target.clone(),
        namespace: info.namespace.clone(),
        llvm: export.release,
        with: export.with.clone(),
        without: export.without.clone(),
        bytes: export.bytes,
        parts: inc::Part::ALL.into_iter().filter(|part| info.parts.contains(part)).collect(),
        lane_bits: info.lane_bits,
        covering_lanes: info.covering_lanes.map(Mask),
        modes: info.modes.to_vec(),
        alt_name_indices: info.alt_name_indices.clone(),
        has_base_classes: info.base_classes.is_some(),
        has_minimal_classes: info.minimal_classes.is_some(),
        has_unit_intervals: info.unit_intervals.is_some(),
        units: info.units.entries().map(|unit| encoder.unit(unit)).collect(),
        indices: info.indices.entries().map(|index| encoder.index(index)).collect(),
        categories: info.categories.as_ref().map(|all| Categories {
            general_purpose: encoder.classes.list(&all.general_purpose),
            fixed: encoder.classes.list(&all.fixed),
            argument: encoder.classes.list(&all.argument),
        }),
        pressure_sets: Vec::from_iter(info.pressure_sets.entries().map(|(id, set)| PressureSet {
            name: set.name.clone(),
            id: encoder.pressure_sets.id(id),
            largest_class: info.largest_class(id).map(|class| encoder.classes.of(class)),
        })),
        pressure_limits: (info.pressure_sets.entries())
            .filter_map(|(id, set)| Some((encoder.pressure_sets.of(id), set.limit?)))
            .collect(),
        save_lists: info.save_lists.iter().map(|list| encoder.save_list(list)).collect(),
        registers_by_mode: info.registers_by_mode.iter().map(|it| encoder.by_mode(it)).collect(),
        unknown: Vec::from_iter(info.unknown.iter().map(|piece| Unknown {
            kind: Some(piece.kind),
            name: piece.name.clone(),
            sha256: piece.digest.clone(),
        })),
        subtarget: info.subtarget.as_ref().map(|it| encoder.subtarget(it)),
        ..Document::default()
    };
    if let Some(composition) = &info.composition {
        encoder.composition(composition, &mut document);
    }
    document
}

fn masks(masks: &Option<Vec<inc::LaneMask>>) -> Option<Vec<Mask>> {
    masks.as_ref().map(|masks| masks.iter().copied().map(Mask).collect())
}

impl<'a> Encoder<'a> {
    fn new(info: &'a RegisterInfo) -> Self {
        let registers = Labels::new(info.registers.iter().map(|it| &it.name), usize::MAX);
        let units = info.units.iter().map(|unit| {
            Vec::from_iter(unit.roots.iter().map(|&root| registers.of(root))).join("~")
        });
        Self {
            info,
            units: Labels::new(units, usize::MAX),
            registers,
            indices: Labels::new(info.indices.iter().map(|it| &it.name), LONGEST_LABEL),
            classes: Labels::new(info.classes.iter().map(|it| &it.name), LONGEST_LABEL),
            pressure_sets: Labels::new(info.pressure_sets.iter().map(|it| &it.name), LONGEST_LABEL),
        }
    }

    /// The inside of a register, with the given spelling of its sub-registers and units.
    fn inside(
        &self,
        register: &inc::Register,
        part: impl Fn(RegId) -> String,
        unit: impl Fn(UnitId) -> String,
    ) -> Shape {
        let index = |sub: &inc::SubRegister| sub.index.map(|index| self.indices.of(index));
        let subs = register.sub_registers.iter();
        Shape {
            id: Label::new(),
            sub_registers: subs.map(|sub| (index(sub), part(sub.register))).collect(),
            units: register.units.as_ref().map(|all| all.iter().copied().map(unit).collect()),
            unit_lanes: masks(&register.unit_lane_masks),
        }
    }

    /// The shapes of the large registers, and each register's.
    fn shapes(&self) -> (Vec<Shape>, IdVec<RegId, Option<Label>>) {
        let (mut shapes, mut known) = (Vec::new(), FxHashMap::default());
        let mut taken = FxHashSet::default();
        let shape_of = self.info.registers.iter().map(|register| {
            if register.sub_registers.len() <= MOST_INLINE_PARTS {
                return None;
            }
            let filling = filling_of(&register.name);
            let subs = register.sub_registers.iter();
            let subs = subs.map(|sub| (sub.index, self.registers.form(sub.register, filling)));
            let units = (register.units.as_ref())
                .map(|all| Vec::from_iter(all.iter().map(|&it| self.units.form(it, filling))));
            let key = (Vec::from_iter(subs), units, &register.unit_lane_masks);
            let id = known.entry(key).or_insert_with(|| {
                let part = |id| self.registers.pattern(id, filling);
                let shape = self.inside(register, part, |id| self.units.pattern(id, filling));
                let id = fresh_id(register.name.as_bytes(), &mut taken);
                shapes.push(Shape { id: id.clone(), ..shape });
                id
            });
            Some(id.clone())
        });
        let shape_of = shape_of.collect();
        (shapes, shape_of)
    }

    fn registers(&self, shape_of: &IdVec<RegId, Option<Label>>) -> Vec<Register> {
        let info = self.info;
        let implied = super::implied_super_registers(&info.registers);
        let encode = |(id, register): (RegId, &inc::Register)| {
            let inside = match shape_of[id] {
                Some(_) => Shape::default(),
                None => self.inside(register, |id| self.registers.of(id), |id| self.units.of(id)),
            };
            let class_in = |map: &Option<IdVec<RegId, Option<ClassId>>>| {
                Some(self.classes.of(map.as_ref()?[id]?))
            };
            let mut supers = register.super_registers.clone();
            supers.sort_unstable();
            let others = register.other_indices.iter();
            Register {
                name: register.name.clone(),
                id: self.registers.id(id),
                namespace: register.namespace.clone(),
                encoding: register.encoding,
                dwarf: Vec::new(),
                dwarf_one_way: Vec::new(),
                costs: register.costs.clone(),
                allocatable: register.allocatable,
                constant: register.constant,
                artificial: register.artificial,
                base_class: class_in(&info.base_classes),
                minimal_class: class_in(&info.minimal_classes),
                shape: shape_of[id].clone(),
                sub_registers: inside.sub_registers,
                units: inside.units,
                unit_lanes: inside.unit_lanes,
                unit_interval: (info.unit_intervals.as_ref().map(|all| all[id]))
                    .filter(|&own| Some(own) != super::implied_interval(register)),
                super_registers: (supers != implied[id]).then(|| self.registers.list(&supers)),
                aliases: register.aliases.as_deref().map(|all| self.registers.list(all)),
                other_indices: Vec::from_iter(
                    others.map(|&(index, to)| (self.indices.of(index), self.registers.of(to))),
                ),
            }
        };
        let mut lines: Vec<_> = info.registers.entries().map(encode).collect();
        for (at, flavour) in info.dwarf.iter().enumerate() {
            let maps_back: FxHashSet<_> = flavour.to_register.iter().collect();
            for &(id, number) in &flavour.to_dwarf {
                let line = &mut lines[id.position()];
                line.dwarf.resize(at + 1, None);
                line.dwarf[at] = Some(number);
                if number >= 0 && !maps_back.contains(&(number, id)) {
                    line.dwarf_one_way.push(at);
                }
            }
        }
        lines
    }

    fn flavour(&self, own: &inc::DwarfFlavour, implied: &inc::DwarfFlavour) -> Flavour {
        let to_dwarf = own.to_dwarf.iter().map(|&(id, number)| (self.registers.of(id), number));
        let back = own.to_register.iter().map(|&(number, id)| (number, self.registers.of(id)));
        Flavour {
            to_dwarf: (own.to_dwarf != implied.to_dwarf).then(|| to_dwarf.collect()),
            to_register: (own.to_register != implied.to_register).then(|| back.collect()),
        }
    }

    fn unit(&self, (id, unit): (UnitId, &inc::Unit)) -> Unit {
        Unit {
            roots: unit.roots.iter().map(|&root| self.registers.of(root)).collect(),
            id: self.units.id(id),
            weight: unit.weight,
            pressure_sets: unit.pressure_sets.as_deref().map(|it| self.pressure_sets.ascending(it)),
        }
    }

    fn index(&self, (id, index): (SubRegIndexId, &inc::SubRegIndex)) -> Index {
        let step = |step: &inc::LaneTransform| (Mask(step.mask), step.rotate_left);
        Index {
            name: index.name.clone(),
            id: self.indices.id(id),
            namespace: index.namespace.clone(),
            ranges: index.ranges.iter().map(|range| (range.offset, range.size)).collect(),
            lanes: index.lane_mask.map(Mask),
            lane_transforms: (index.lane_transforms.as_ref())
                .map(|steps| steps.iter().map(step).collect()),
            ..Index::default()
        }
    }

    fn answers<I: Id>(&self, row: &ByIndex<I>, labels: &Labels<I>) -> Answers {
        let mut asked = BTreeMap::<I, Vec<SubRegIndexId>>::new();
        for (index, answer) in row.entries() {
            answer.iter().for_each(|&answer| asked.entry(answer).or_default().push(index));
        }
        asked.into_iter().map(|(answer, at)| (labels.of(answer), self.indices.set(at))).collect()
    }

    /// A row goes by the first index that has it.
    fn composition(&self, composition: &inc::Composition, document: &mut Document) {
        let row =
            |id: Label, results| Row { id, results: Some(self.answers(results, &self.indices)) };
        let mut taken: FxHashSet<_> =
            self.info.indices.ids().map(|it| self.indices.of(it)).collect();
        let rows = composition.rows.iter().enumerate().map(|(position, results)| {
            let first = composition.row_of.entries().find(|(_, at)| **at == position);
            let id = first.map_or_else(|| fresh_id(b"", &mut taken), |it| self.indices.of(it.0));
            row(id, results)
        });
        let rows: Vec<_> = rows.collect();
        for (line, &position) in document.indices.iter_mut().zip(composition.row_of.iter()) {
            line.composition_row.clone_from(&rows[position].id);
        }
        document.composition_rows = Some(rows);

        let Some(reverse) = &composition.reverse else { return };
        let (rows, mut known) = (document.reverse_rows.insert(Vec::new()), FxHashMap::default());
        for (line, (index, results)) in document.indices.iter_mut().zip(reverse.entries()) {
            let first = *known.entry(results).or_insert(index);
            line.reverse_row = self.indices.of(first);
            rows.extend((first == index).then(|| row(self.indices.of(first), results)));
        }
    }

    /// A set of classes by its largest ones, if it has all their sub-classes.
    fn with_sub_classes(&self, set: &IdSet<ClassId>) -> Regular {
        let (mut tops, mut covered) = (Vec::new(), IdSet::default());
        for class in set.iter() {
            if !covered.contains(class) {
                tops.push(class);
                let subs = self.info.classes[class].sub_classes.iter().flat_map(IdSet::iter);
                subs.chain([class]).for_each(|sub| covered.insert(sub));
            }
        }
        match covered == *set {
            true => Regular::Usual(self.classes.set(tops)),
            false => Regular::Odd { exactly: self.classes.set(set.iter()) },
        }
    }

    fn classes(&self) -> Vec<Class> {
        fn implied<I: Id>(own: &IdSet<I>, other: &IdSet<I>, labels: &Labels<I>) -> Implied<List> {
            if own == other { Implied::Repeats(true) } else { Implied::Own(labels.set(own.iter())) }
        }
        let sub_classes = super::implied_sub_classes(&self.info.classes);
        let layout = |layout: &inc::ClassLayout| Layout {
            size: layout.size,
            spill_size: layout.spill_size,
            spill_alignment: layout.spill_alignment,
            types: layout.types.clone(),
        };
        let answers = |row: &Option<_>| row.as_ref().map(|row| self.answers(row, &self.classes));
        let relation = |(index, wholes): &(SubRegIndexId, IdSet<ClassId>)| {
            (self.indices.of(*index), self.with_sub_classes(wholes))
        };
        let encode = |(id, class): (ClassId, &inc::Class)| Class {
            name: class.name.clone(),
            id: self.classes.id(id),
            namespace: class.namespace.clone(),
            members: self.registers.list(&class.members),
            member_set: (class.member_set.as_ref())
                .map(|set| implied(set, &class.members.iter().copied().collect(), &self.registers)),
            mc_size: class.mc_size,
            layouts: class.layouts.iter().map(layout).collect(),
            copy_cost: class.copy_cost,
            allocatable: class.allocatable,
            base_class: class.is_base_class,
            settings: (inc::ClassSetting::ALL.iter())
                .filter_map(|setting| Some((setting.id.to_owned(), (setting.get)(class)?)))
                .collect(),
            disjunct: class.has_disjunct_sub_regs,
            covered: class.covered_by_sub_regs,
            lanes: class.lane_mask.map(Mask),
            weight: class.weight,
            weight_limit: class.weight_limit,
            pressure_sets: (class.pressure_sets.as_deref())
                .map(|sets| self.pressure_sets.ascending(sets)),
            order_selector: class.alt_orders.as_ref().map(|alt| alt.selector.clone()),
            alt_orders: (class.alt_orders.iter().flat_map(|alt| &alt.orders))
                .map(|order| self.registers.list(order))
                .collect(),
            sub_classes: (class.sub_classes.as_ref())
                .map(|set| implied(set, &sub_classes[id], &self.classes)),
            super_classes: class.super_classes.as_deref().map(|all| self.classes.ascending(all)),
            super_register_classes: (class.super_register_classes.as_ref())
                .map(|relations| relations.iter().map(relation).collect()),
            sub_class_with_sub_reg: answers(&class.sub_class_with_sub_reg),
            sub_register_class: answers(&class.sub_register_class),
        };
        self.info.classes.entries().map(encode).collect()
    }

    fn save_list(&self, list: &inc::SaveList) -> SaveList {
        let preserved = list.preserved.as_ref().map(|mask| self.registers.set(mask.iter()));
        SaveList { name: list.name.clone(), saved: self.registers.list(&list.saved), preserved }
    }

    fn subtarget(&self, subtarget: &inc::Subtarget) -> Subtarget {
        Subtarget {
            triple: subtarget.triple.clone(),
            cpu: subtarget.cpu.clone(),
            features: subtarget.features.clone(),
            mode: subtarget.mode,
            cost_table: subtarget.cost_table,
            reserved: self.registers.set(subtarget.reserved.iter()),
            callee_saved: self.registers.list(&subtarget.callee_saved),
            call_preserved: self.registers.set(subtarget.call_preserved.iter()),
        }
    }

    fn by_mode(&self, entry: &inc::RegisterByMode) -> ByMode {
        let registers = entry.registers.iter().map(|&(mode, id)| (mode.0, self.registers.of(id)));
        ByMode { name: entry.name.clone(), registers: registers.collect() }
    }
}
