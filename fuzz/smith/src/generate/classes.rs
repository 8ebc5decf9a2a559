//! Classes, save lists and categories, cut out of the families with set expressions.
//!
//! Allocatable classes join only families of one rank. LLVM gives all registers that such
//! classes connect the same weight, and never finishes if one of them is part of another.

use super::Generator;
use super::families::{Family, Rank};
use crate::sketch::{Def, Value};

/// Types that every release has, with their sizes.
const TYPES: &[(&str, usize)] = &[
    ("i32", 32),
    ("i1", 1),
    ("i8", 8),
    ("i16", 16),
    ("f16", 16),
    ("v16i1", 16),
    ("f32", 32),
    ("v2i16", 32),
    ("i64", 64),
    ("f64", 64),
    ("v2f32", 64),
    ("v8i8", 64),
    ("f80", 80),
    ("v3i32", 96),
    ("i128", 128),
    ("v4i32", 128),
    ("v2f64", 128),
    ("v8f32", 256),
    ("v16i32", 512),
];

/// Types from which LLVM cannot take the size of a class.
const UNSIZED_TYPES: &[&str] = &["untyped", "nxv4i32"];

/// Every value type that a sound description can name.
pub(crate) fn type_names() -> Vec<&'static str> {
    TYPES.iter().map(|sized| sized.0).chain(UNSIZED_TYPES.iter().copied()).collect()
}

const SELECTORS: &[&str] = &[
    "[{ return 1; }]",
    "[{\n    if (MF.getFunction().hasOptSize()) { return 1; }\n    return 0;\n  }]",
    "[{ /* } */ return \"{\"[0] == '}'; }]",
];

/// A named class, as far as later definitions need to know it.
#[derive(Clone)]
pub(super) struct Class {
    name: String,
    rank: Rank,
    artificial: bool,
}

impl Generator<'_, '_> {
    pub(super) fn add_classes(&mut self) -> Vec<Class> {
        let mut classes = Vec::new();
        let families = self.families.clone();
        for (position, family) in families.iter().enumerate() {
            // LLVM needs one pressure set, so the first class is left plain.
            if position == 0 || !self.dice.chance(if family.artificial { 50 } else { 12 }) {
                let class = self.add_class(family, family.set.clone(), position == 0, false);
                self.add_register_by_mode(family, class.as_ref());
                classes.extend(class);
            }
        }
        for _ in 0..self.settings.extra_classes {
            let family = self.dice.pick(&families);
            let mixes_ranks = self.dice.chance(self.settings.unallocatable / 2);
            let mixes_artificial = mixes_ranks && self.dice.chance(3 * self.settings.oddities);
            let fits = |rank, artificial| {
                (mixes_ranks || rank == family.rank())
                    && (mixes_artificial || artificial == family.artificial)
            };
            let operands = operands(&families, &classes, self.settings.oddities > 0, fits);
            let members = self.set_expression(&operands, 2);
            // A class that might be empty is rare, because most releases mishandle it.
            let members = match self.dice.chance(self.settings.oddities) {
                true => members,
                false => Value::Dag("add", vec![members, self.one_member(&family)]),
            };
            classes.extend(self.add_class(&family, members, false, mixes_ranks));
        }
        classes
    }

    fn one_member(&mut self, family: &Family) -> Value {
        let position = self.dice.below(family.members.len());
        if !family.is_tuples {
            return Value::name(&family.members[position].name);
        }
        let rest = Value::Dag("shl", vec![family.set.clone(), Value::int(position)]);
        Value::Dag("trunc", vec![rest, Value::Int(1)])
    }

    fn set_expression(&mut self, operands: &[Value], depth: usize) -> Value {
        if depth == 0 || !self.dice.chance(80) {
            return self.dice.pick(operands);
        }
        let first = self.set_expression(operands, depth - 1);
        let operator = self.dice.pick(&[
            "trunc",
            "shl",
            "decimate",
            "decimate",
            "rotl",
            "rotr",
            "add",
            "add",
            "sub",
            "and",
            "interleave",
        ]);
        let second = match operator {
            "add" | "sub" | "and" | "interleave" => self.set_expression(operands, depth - 1),
            "decimate" => Value::int(self.dice.within(2..=4)),
            "rotl" | "rotr" => Value::Int(self.dice.pick(&[1, 2, -1, 0, 19])),
            _ => Value::int(self.dice.within(1..=5)),
        };
        Value::Dag(operator, vec![first, second])
    }

    fn add_class(
        &mut self,
        family: &Family,
        members: Value,
        plain: bool,
        unallocatable: bool,
    ) -> Option<Class> {
        let anonymous = !plain && self.dice.chance(self.settings.oddities / 2);
        let name = match anonymous {
            true => String::new(),
            false if self.dice.chance(self.settings.oddities) => self.name_like_an_inferred_class(),
            false => self.names.class(&mut self.dice),
        };
        let mut def = Def::new(&name, "RegisterClass", vec![]);
        let types = self.choose_types(&mut def, family.bits);
        let alignment = Value::int(self.dice.pick(&[32, 32, 32, 32, 8, family.bits]));
        let members = Value::Dag("add", vec![members]);
        def.arguments = vec![self.namespace(), types, alignment, members.clone()];
        let usually_not = if family.artificial { 100 } else { self.settings.unallocatable };
        let odd = family.artificial && self.dice.chance(self.settings.oddities);
        if unallocatable || (!plain && !odd && self.dice.chance(usually_not)) {
            def.set("isAllocatable", Value::Int(0));
        }
        let often = self.settings.class_details;
        if !plain && self.features.pressure_controls && self.dice.chance(often) {
            def.set("GeneratePressureSet", Value::Int(0));
        }
        if self.dice.chance(often / 2) {
            self.add_alt_orders(&mut def, if anonymous { members } else { Value::name(&name) });
        }
        self.add_class_details(&mut def);
        self.sketch.defs.push(def);
        (!anonymous).then_some(Class { name, rank: family.rank(), artificial: family.artificial })
    }

    fn name_like_an_inferred_class(&mut self) -> String {
        let (joint, second) = self.dice.pick(&[("and", "RegisterClass"), ("with", "SubRegIndex")]);
        let [first, second] = ["RegisterClass", second].map(|class| {
            let defs = Vec::from_iter(self.sketch.defs.iter().filter(|def| def.class == class));
            self.dice.try_pick(&defs).map_or("K", |def| &def.name).to_owned()
        });
        self.names.unique(format!("{first}_{joint}_{second}"))
    }

    /// Chooses the types of a class, and gives it a size wherever they leave that open.
    fn choose_types(&mut self, def: &mut Def, bits: usize) -> Value {
        let any_type = |dice: &mut crate::dice::Dice<'_, '_>| Value::name(dice.pick(TYPES).0);
        let fitting: Vec<_> = TYPES.iter().filter(|(_, size)| *size == bits).collect();
        let mut types: Vec<_> = self.dice.some_of(&fitting, 60).iter().map(|t| t.0).collect();
        self.dice.shuffle(&mut types);
        let mut sized = !types.is_empty();
        if !sized {
            types.push(self.dice.pick(UNSIZED_TYPES));
        }
        let mut types: Vec<_> = types.into_iter().map(Value::name).collect();
        if self.dice.chance(self.settings.class_details) {
            types.insert(0, any_type(&mut self.dice));
        }
        let has_modes = self.settings.modes > 0;
        if has_modes && self.dice.chance(30) {
            let with_default = !(self.features.types_may_lack_a_mode && self.dice.chance(25));
            let by_mode = self.by_mode("ValueTypeByHwMode", with_default, any_type);
            let position = self.dice.within(0..=types.len());
            types.insert(position, by_mode);
            sized &= position > 0;
        }
        if has_modes && self.dice.chance(40) {
            let with_default = !self.dice.chance(25);
            let sizes = self.by_mode("RegInfoByHwMode", with_default, |dice| {
                let size = bits * dice.pick(&[1, 1, 2]);
                let info = [size, size * dice.pick(&[1, 1, 2]), dice.pick(&[32, 32, 64, 8])];
                Value::New("RegInfo", info.map(Value::int).into())
            });
            def.set("RegInfos", sizes);
            if with_default && self.dice.chance(70) {
                return Value::List(types);
            }
        }
        if !sized || self.dice.chance(self.settings.class_details) {
            def.set("Size", Value::int(bits));
        }
        Value::List(types)
    }

    fn add_alt_orders(&mut self, def: &mut Def, members: Value) {
        let orders = (0..self.dice.within(1..=3)).map(|_| {
            Value::Dag("add", vec![self.set_expression(std::slice::from_ref(&members), 2)])
        });
        def.set("AltOrders", Value::List(orders.collect()));
        if !self.dice.chance(self.settings.oddities) {
            def.set("AltOrderSelect", Value::Verbatim(self.dice.pick(SELECTORS)));
        }
    }

    fn add_class_details(&mut self, def: &mut Def) {
        let features = self.features;
        let details: [(bool, &'static str, &[i64]); 7] = [
            (true, "CopyCost", &[2, -1, 0, 127]),
            (true, "AllocationPriority", &[1, 7, features.highest_priority as i64]),
            (features.pressure_controls, "Weight", &[1, 0, 3, 40]),
            (features.class_flags, "TSFlags", &[1, 0x5a, 0xff]),
            (features.global_priority, "GlobalPriority", &[1]),
            (features.base_classes, "BaseClassOrder", &[1, 2, 2, 0, 32, -1]),
            (features.spill_stacks, "SpillStackID", &[1, 2]),
        ];
        for (available, field, values) in details {
            if available && self.dice.chance(self.settings.class_details) {
                def.set(field, Value::Int(self.dice.pick(values)));
            }
        }
    }

    fn add_register_by_mode(&mut self, family: &Family, class: Option<&Class>) {
        let possible = self.features.registers_by_mode && self.settings.modes > 0;
        let Some(class) = class.filter(|_| possible && !family.is_tuples) else { return };
        if self.dice.chance(25)
            && let Value::New(kind, mut arguments) =
                self.by_mode("RegisterByHwMode", true, |dice| {
                    Value::Name(dice.pick(&family.members).name)
                })
        {
            arguments.insert(0, Value::name(&class.name));
            let name = self.names.numbered(&mut self.dice, &["Pointer"]);
            self.sketch.defs.push(Def::new(name, kind, arguments));
        }
    }

    pub(super) fn add_save_lists(&mut self, classes: &[Class]) {
        let mut operands = operands(&self.families, classes, false, |_, _| true);
        for _ in 0..self.dice.within(0..=3) {
            let sets = (0..self.dice.within(0..=3)).map(|_| self.set_expression(&operands, 2));
            let saved = Value::Dag("add", sets.collect());
            let name = self.names.numbered(&mut self.dice, &["CSR_", "Saves"]);
            operands.push(Value::name(&name));
            let mut def = Def::new(name, "CalleeSavedRegs", vec![saved]);
            if self.dice.chance(25) {
                let preserved = self.set_expression(&operands, 2);
                def.set("OtherPreserved", Value::Dag("add", vec![preserved]));
            }
            self.sketch.defs.push(def);
        }
    }

    pub(super) fn add_categories(&mut self, classes: &[Class]) {
        let real: Vec<_> = classes.iter().filter(|class| !class.artificial).collect();
        for name in ["GeneralPurposeRegisters", "FixedRegisters", "ArgumentRegisters", "Others"] {
            if self.features.categories && self.dice.chance(self.settings.class_details) {
                let mut members = self.dice.some_of(&real, 40);
                self.dice.shuffle(&mut members);
                let members = Value::names(members.iter().map(|class| &class.name));
                self.sketch.defs.push(Def::new(name, "RegisterCategory", vec![members]));
            }
        }
    }

    pub(super) fn add_banks(&mut self, classes: &[Class]) {
        let may_be_artificial = self.settings.banks > 0 && self.dice.chance(self.settings.oddities);
        let classes =
            Vec::from_iter(classes.iter().filter(|it| may_be_artificial || !it.artificial));
        for _ in 0..self.settings.banks {
            let count = self.dice.pick(&[1, 1, 2, 4]);
            let listed = Vec::from_iter((0..count).map(|_| self.dice.pick(&classes).name.clone()));
            let record = self.names.numbered(&mut self.dice, &["Bank", "B", "bank_"]);
            let is_ambiguous = self.dice.chance(self.settings.oddities);
            let name =
                if is_ambiguous { listed[0].to_lowercase() } else { format!("{record}Name") };
            let arguments = vec![Value::Text(name), Value::names(listed)];
            self.sketch.defs.push(Def::new(record, "RegisterBank", arguments));
        }
    }
}

/// The classes, families and pieces of families whose rank and artificiality fit.
fn operands(
    families: &[Family],
    classes: &[Class],
    with_rare_forms: bool,
    fits: impl Fn(Rank, bool) -> bool,
) -> Vec<Value> {
    let mut operands = Vec::new();
    for family in families.iter().filter(|family| fits(family.rank(), family.artificial)) {
        operands.push(family.set.clone());
        if !family.is_tuples && family.members.len() > 1 {
            // A list cannot come first, where it would read as a slice of the operator.
            let mut last = family.members.iter().rev().take(2).map(|member| &member.name);
            let first = Value::set(last.next());
            operands.push(Value::Dag("add", vec![first, Value::names(last)]));
        }
        if let Value::Sequence(bounds, names) = &family.set {
            let backwards = [0, 2, 1].map(|n| bounds[n].clone()).into_iter().chain([Value::Int(2)]);
            let names = names.iter().rev().step_by(2).cloned().collect();
            operands.push(Value::Sequence(backwards.collect(), names));
        }
        if with_rare_forms && let Value::Sequence(bounds, names) = &family.set {
            let constant = vec![Value::Text(names[0].clone()), Value::Int(3), Value::Int(1)];
            operands.push(Value::Sequence(constant, names[..1].to_vec()));
            let away = bounds.iter().cloned().chain([Value::Int(-1)]);
            operands.push(Value::Sequence(away.collect(), names.clone()));
        }
    }
    let classes = classes.iter().filter(|class| fits(class.rank, class.artificial));
    operands.extend(classes.map(|class| Value::name(&class.name)));
    operands
}
