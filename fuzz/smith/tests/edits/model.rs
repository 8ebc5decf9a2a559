//! A description in which every definition keeps its identity through edits, whatever its name.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use reginc_inc::EntityKind;
use reginc_tables::Description;
use reginc_tables::ids::{Id, ModeId};

/// A position in [`Model::defs`].
pub type DefId = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    Text(String),
    /// Other definitions, as a list.
    List(Vec<DefId>),
    /// Registers, as `(add ...)`.
    Set(Vec<DefId>),
    Sets(Vec<Vec<DefId>>),
    /// Text in which each `$` stands for the next of these definitions.
    Template(String, Vec<DefId>),
}

/// The kind of a class that is computed from another, and that the editor of plain classes leaves alone.
pub const DERIVED_CLASS: EntityKind = EntityKind::ClassByMode;

#[derive(Clone, Debug, PartialEq)]
pub struct Def {
    pub kind: EntityKind,
    pub name: String,
    pub fields: BTreeMap<&'static str, Value>,
}

impl Def {
    pub fn new<const N: usize>(
        kind: EntityKind,
        name: &str,
        fields: [(&'static str, Value); N],
    ) -> Self {
        Self { kind, name: name.into(), fields: fields.into() }
    }

    /// The definitions that a field names.
    pub fn refs(&self, field: &str) -> Vec<DefId> {
        match self.fields.get(field) {
            Some(Value::List(ids) | Value::Set(ids) | Value::Template(_, ids)) => ids.clone(),
            Some(Value::Sets(sets)) => sets.concat(),
            _ => Vec::new(),
        }
    }

    pub fn number(&self, field: &str) -> i64 {
        if let Some(&Value::Number(number)) = self.fields.get(field) { number } else { 0 }
    }

    pub fn all_refs(&self) -> Vec<DefId> {
        self.fields.keys().flat_map(|field| self.refs(field)).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Model {
    /// `None` once removed.
    pub defs: Vec<Option<Def>>,
    pub release: u32,
    /// How many anonymous records come before all others.
    pub padding: usize,
}

/// The text of a model, and the line of each definition and, under its name, of each field.
pub struct Written {
    pub text: String,
    pub lines: BTreeMap<(DefId, &'static str), usize>,
}

impl Model {
    /// The default mode of a description, with its tuples as plain registers.
    pub fn of(description: &Description, release: u32) -> Self {
        use Value::{List, Number, Set, Sets, Text};
        let Description { indices, registers, classes, save_lists, .. } = description;
        let regs = |ids: &[reginc_tables::ids::RegId]| {
            Vec::from_iter(ids.iter().map(|id| indices.len() + id.position()))
        };
        let mut defs = Vec::new();
        for index in indices.iter() {
            let range = index.ranges[ModeId::DEFAULT];
            let composed =
                index.composed_of.iter().flat_map(|&(a, b)| [a.position(), b.position()]);
            defs.push(Def::new(
                EntityKind::Index,
                &index.name,
                [
                    ("Size", Number(range.size)),
                    ("Offset", Number(range.offset)),
                    ("ComposedOf", List(composed.collect())),
                    (
                        "CoveringSubRegIndices",
                        List(index.covered_by.iter().map(|it| it.position()).collect()),
                    ),
                ],
            ));
        }
        for register in registers.iter() {
            // Two registers with one number would be a fault, which any rename could move.
            let dwarf = Vec::from_iter(register.dwarf_numbers.first().map(|_| defs.len()));
            let (at, parts): (Vec<_>, Vec<_>) = register.sub_registers.iter().copied().unzip();
            defs.push(Def::new(
                EntityKind::Register,
                &register.name,
                [
                    ("HWEncoding", Number(register.encoding as i64 % 1000)),
                    ("DwarfNumbers", Text(format!("{dwarf:?}"))),
                    ("CostPerUse", Text(format!("[{}]", register.costs.first().unwrap_or(&0)))),
                    ("SubRegs", List(regs(&parts))),
                    ("SubRegIndices", List(at.iter().map(|it| it.position()).collect())),
                    ("Aliases", List(regs(&register.aliases))),
                    ("CoveredBySubRegs", Number(register.covered_by_sub_registers.into())),
                    ("isArtificial", Number(register.artificial.into())),
                    ("isConstant", Number(register.constant.into())),
                ],
            ));
        }
        for class in classes.iter() {
            let (size, traits) = (class.sizes[ModeId::DEFAULT], &class.traits);
            let mut def = Def::new(
                EntityKind::Class,
                &class.name,
                [
                    ("MemberList", Set(regs(&class.members))),
                    (
                        "AltOrders",
                        Sets(class.alternative_orders.iter().map(|it| regs(it)).collect()),
                    ),
                    (
                        "AltOrderSelect",
                        Text(format!(
                            "[{{{}}}]",
                            if class.alternative_orders.is_empty() { "" } else { " return 1; " }
                        )),
                    ),
                    ("RegTypes", Text("[untyped]".into())),
                    ("Size", Number(size.register.max(8).into())),
                    ("Alignment", Number(size.alignment.max(8).into())),
                    ("CopyCost", Number(traits.copy_cost.clamp(-1, 9).into())),
                    ("isAllocatable", Number(traits.allocatable.into())),
                    ("GeneratePressureSet", Number(traits.generates_pressure_set.into())),
                    ("AllocationPriority", Number(traits.settings[0].min(9).into())),
                    ("TSFlags", Number(0)),
                ],
            );
            def.fields.extend(class.weight.map(|it| ("Weight", Number(it.into()))));
            def.fields
                .extend(class.base_class_order.map(|it| ("BaseClassOrder", Number(it.into()))));
            defs.push(def);
        }
        for list in save_lists {
            defs.push(Def::new(
                EntityKind::SaveList,
                &list.name,
                [
                    ("SaveList", Set(regs(&list.saved))),
                    ("OtherPreserved", Set(regs(&list.otherwise_preserved))),
                ],
            ));
        }
        defs.push(Def::new(EntityKind::Target, "Toy", []));
        Self { defs: defs.into_iter().map(Some).collect(), release, padding: 0 }
    }

    pub fn def(&self, id: DefId) -> &Def {
        self.defs[id].as_ref().expect("the definition was not removed")
    }

    pub fn def_mut(&mut self, id: DefId) -> &mut Def {
        self.defs[id].as_mut().expect("the definition was not removed")
    }

    pub fn ids(&self) -> impl Iterator<Item = DefId> {
        (0..self.defs.len()).filter(|&id| self.defs[id].is_some())
    }

    /// The definitions that name `id` in one of these fields.
    pub fn users(&self, id: DefId, fields: &[&str]) -> Vec<DefId> {
        let uses = |user: &DefId| fields.iter().any(|it| self.def(*user).refs(it).contains(&id));
        self.ids().filter(uses).collect()
    }

    pub fn write(&self) -> Written {
        let mut text = String::from(
            "include \"llvm/Target/Target.td\"\ndef Instrs : InstrInfo;\nclass CCAction;\n\
             class CCAssignToReg<list<Register> all> : CCAction { list<Register> RegList = all; }\n\
             class CallingConv { list<CCAction> Actions; }\nclass Own { int OwnField = 0; }\n",
        );
        text += &"def : Own;\n".repeat(self.padding);
        let mut written = Written { text: text.clone(), lines: BTreeMap::new() };
        let (mut seen, mut line) = (BTreeSet::new(), text.lines().count());
        self.ids().for_each(|id| self.write_def(id, &mut seen, &mut line, &mut written));
        written
    }

    fn write_def(
        &self,
        id: DefId,
        seen: &mut BTreeSet<DefId>,
        line: &mut usize,
        out: &mut Written,
    ) {
        if !seen.insert(id) {
            return;
        }
        let def = self.def(id);
        def.all_refs().into_iter().for_each(|needed| self.write_def(needed, seen, line, out));
        let names =
            |ids: &[DefId]| Vec::from_iter(ids.iter().map(|&id| &*self.def(id).name)).join(", ");
        let set = |ids: &Vec<DefId>| format!("(add {})", names(ids));
        let head = match def.kind {
            EntityKind::Target => "Target { let InstructionSet = Instrs;",
            EntityKind::Index => "SubRegIndex<8>, Own { let Namespace = \"Toy\";",
            EntityKind::Register => "Register<\"\">, Own { let Namespace = \"Toy\";",
            EntityKind::Class | DERIVED_CLASS => "RegisterClass<\"Toy\", [i8], 8, (add)>, Own {",
            EntityKind::Mode if self.release < 17 => "HwMode<\"\">, Own {",
            EntityKind::Mode if self.release < 22 => "HwMode<\"\", []>, Own {",
            EntityKind::Mode => "HwMode<[]>, Own {",
            EntityKind::RegisterByMode => "RegisterByHwMode<?, [?, ?], [?, ?]>, Own {",
            EntityKind::Bank => "RegisterBank<\"Bank\", []>, Own {",
            EntityKind::Category => "RegisterCategory<[]> {",
            EntityKind::AltNameIndex => "RegAltNameIndex, Own {",
            EntityKind::CallingConvention => "CallingConv, Own {",
            _ => "CalleeSavedRegs<(add)>, Own {",
        };
        let mut put = |field, text: String| {
            *line += 1;
            out.lines.insert((id, field), *line);
            writeln!(out.text, "{text}").unwrap();
        };
        put("def", format!("def {} : {head}", def.name));
        for (&field, value) in &def.fields {
            let value = match value {
                Value::Number(number) => number.to_string(),
                Value::Text(text) => text.clone(),
                Value::List(ids) => format!("[{}]", names(ids)),
                Value::Set(ids) => set(ids),
                Value::Template(text, ids) => ids
                    .iter()
                    .fold(text.clone(), |text, &id| text.replacen('$', &self.def(id).name, 1)),
                Value::Sets(sets) => {
                    format!("[{}]", Vec::from_iter(sets.iter().map(set)).join(", "))
                }
            };
            if value != "[]" {
                // A field with a type is declared here.
                let keyword = if field.contains(' ') { "" } else { "let " };
                put(field, format!("  {keyword}{field} = {value};"));
            }
        }
        put("end", "}".into());
    }
}
