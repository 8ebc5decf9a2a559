//! Writes a description as TableGen that a release's own llvm-tblgen reads back to the same tables.

use std::fmt::{self, Write};

use rustc_hash::FxHashMap;

use super::tuples::Tuples;
use super::{Description, RENAMED_TYPES, Register, RegisterClass, SETTINGS, SubRegIndex};
use crate::behaviour::Behaviour;
use crate::ids::{DeclaredClassId, Id, IdVec, IndexId, ModeId, RegId, TypeId};
use crate::lineage::parents_first;
use crate::release::Release;

/// Begins the names of the records that only the text needs.
pub(super) const HELPER: &str = "Lifted";

impl Description {
    /// The text of a `.td` file that includes LLVM's `Target.td` and states this description.
    pub fn to_tablegen(&self, release: Release) -> String {
        let mut writer = Writer {
            description: self,
            release,
            tuples: Tuples::of(self),
            helpers: FxHashMap::default(),
            text: String::new(),
        };
        writer.write().expect("a string takes any text");
        writer.text
    }

    /// The name of the record that stands for a type in LLVM's `ValueTypes.td`.
    pub fn type_record(&self, id: TypeId, release: Release) -> &str {
        let printed = self.types[id].as_str();
        let mut renamed = RENAMED_TYPES.iter().skip(release.has(Behaviour::GlueType).into());
        renamed.find(|pair| pair.1 == printed).map_or(printed, |pair| pair.0)
    }
}

struct Writer<'a> {
    description: &'a Description,
    release: Release,
    tuples: Tuples,
    /// The name of each helper record so far, by its parent.
    helpers: FxHashMap<String, String>,
    text: String,
}

fn quoted(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    format!("\"{escaped}\"")
}

fn is_plain(name: &str) -> bool {
    const KEYWORDS: &str = "assert bit bits class code dag def defm defset deftype defvar dump else \
        false field foreach if in include int let list multiclass string then true";
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        && !KEYWORDS.split(' ').any(|keyword| keyword == name)
}

/// The name as it follows `def`.
fn defined(name: &str) -> String {
    if is_plain(name) { name.to_owned() } else { quoted(name) }
}

/// A value that refers to the record `name` of `class`.
pub(super) fn reference(class: &str, name: &str) -> String {
    if is_plain(name) { name.to_owned() } else { format!("!cast<{class}>({})", quoted(name)) }
}

fn list<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", "))
}

/// All IDs below `count`, each after those that it `needs`. TableGen has no forward references.
pub(super) fn needed_first<I: Id>(count: usize, needs: impl Fn(I) -> Vec<I>) -> Vec<I> {
    parents_first((0..count).map(I::new), needs)
}

impl Writer<'_> {
    /// Writes a record with those of its `fields` that have a value.
    fn def(&mut self, name: &str, parents: &str, fields: &[(&str, Option<String>)]) -> fmt::Result {
        write!(self.text, "def {} : {parents}", defined(name))?;
        let mut fields =
            fields.iter().filter_map(|(field, value)| Some((field, value.as_ref()?))).peekable();
        if fields.peek().is_none() {
            return writeln!(self.text, ";");
        }
        writeln!(self.text, " {{")?;
        fields.try_for_each(|(field, value)| writeln!(self.text, "  let {field} = {value};"))?;
        writeln!(self.text, "}}")
    }

    /// The name of a record that is just `class<arguments>`. An anonymous one could take the number
    /// that the name of a class has.
    fn helper(&mut self, class: &str, arguments: &[String]) -> Result<String, fmt::Error> {
        let parent = format!("{class}<{}>", arguments.join(", "));
        if let Some(name) = self.helpers.get(&parent) {
            return Ok(name.clone());
        }
        let name = format!("{HELPER}{class}{}", self.helpers.len());
        self.def(&name, &parent, &[])?;
        self.helpers.insert(parent, name.clone());
        Ok(name)
    }

    /// A helper that picks a `class` by mode, given each mode's arguments.
    fn by_mode<const N: usize>(
        &mut self,
        class: &str,
        choices: impl Iterator<Item = (ModeId, [i64; N])>,
    ) -> Result<String, fmt::Error> {
        let (mut modes, mut records) = (Vec::new(), Vec::new());
        for (mode, numbers) in choices {
            modes.push(mode);
            records.push(self.helper(class, &numbers.map(|number| number.to_string()))?);
        }
        self.helper(&format!("{class}ByHwMode"), &[self.mode_list(modes), list(records)])
    }

    fn write(&mut self) -> fmt::Result {
        let description = self.description;
        writeln!(
            self.text,
            "// The register file of a target, for llvm-tblgen of {}.",
            self.release
        )?;
        writeln!(self.text, "include \"llvm/Target/Target.td\"\n")?;
        let instructions = format!("{HELPER}Instructions");
        self.def(&instructions, "InstrInfo", &[])?;
        let intervals = ("RegistersAreIntervals", flag(description.units_are_intervals));
        self.def(
            &description.target,
            "Target",
            &[("InstructionSet", Some(instructions)), intervals],
        )?;
        let blank_mode = self.release.choose(
            &[
                (Behaviour::FeaturelessModes, "HwMode<[]>"),
                (Behaviour::ModePredicates, "HwMode<\"\", []>"),
            ],
            "HwMode<\"\">",
        );
        for mode in description.modes.iter().skip(1) {
            self.def(mode, blank_mode, &[])?;
        }
        for name in description.alt_name_indices.iter().filter(|&name| name != "NoRegAltName") {
            self.def(name, "RegAltNameIndex", &[])?;
        }

        let indices = &description.indices;
        let needs = |id| {
            let index: &SubRegIndex = &indices[id];
            index
                .composed_of
                .iter()
                .flat_map(|&(a, b)| [a, b])
                .chain(index.covered_by.clone())
                .collect()
        };
        needed_first(indices.len(), needs)
            .into_iter()
            .try_for_each(|id| self.index(&indices[id]))?;

        let needs = |reg: RegId| description.registers[reg].references().collect();
        let order = needed_first(description.registers.len(), needs);
        let plain = self.tuples.first;
        order
            .into_iter()
            .filter(|reg| reg.position() < plain)
            .try_for_each(|reg| self.register(reg))?;
        for (name, indices, sets) in self.tuples.records(description) {
            let indices = self.index_list(&indices);
            self.def(&name, &format!("RegisterTuples<{indices}, {}>", list(sets)), &[])?;
        }
        description.classes.iter().try_for_each(|class| self.class(class))?;
        self.lists()
    }

    fn index_list(&self, ids: &[IndexId]) -> String {
        list(ids.iter().map(|&id| reference("SubRegIndex", &self.description.indices[id].name)))
    }

    fn register_list(&self, ids: impl IntoIterator<Item = RegId>) -> String {
        list(ids.into_iter().map(|id| reference("Register", &self.description.registers[id].name)))
    }

    fn class_list(&self, ids: impl IntoIterator<Item = DeclaredClassId>) -> String {
        list(
            ids.into_iter()
                .map(|id| reference("RegisterClass", &self.description.classes[id].name)),
        )
    }

    fn mode_list(&self, modes: impl IntoIterator<Item = ModeId>) -> String {
        list(modes.into_iter().map(|mode| match mode {
            ModeId::DEFAULT => "DefaultMode".to_owned(),
            _ => reference("HwMode", &self.description.modes[mode]),
        }))
    }

    fn index(&mut self, index: &SubRegIndex) -> fmt::Result {
        let default = index.ranges[ModeId::DEFAULT];
        let ranges = index.ranges.entries().map(|(mode, range)| (mode, [range.size, range.offset]));
        let varies = index.ranges.iter().any(|&range| range != default);
        let by_mode = varies.then(|| self.by_mode("SubRegRange", ranges)).transpose()?;
        let fields = [
            ("Namespace", Some(quoted(&index.namespace))),
            ("SubRegRanges", by_mode),
            (
                "ComposedOf",
                index.composed_of.map(|(outer, inner)| self.index_list(&[outer, inner])),
            ),
            (
                "CoveringSubRegIndices",
                (!index.covered_by.is_empty()).then(|| self.index_list(&index.covered_by)),
            ),
        ];
        self.def(
            &index.name,
            &format!("SubRegIndex<{}, {}>", default.size, default.offset),
            &fields,
        )
    }

    fn register(&mut self, reg: RegId) -> fmt::Result {
        let register: &Register = &self.description.registers[reg];
        let (indices, subs): (Vec<_>, Vec<_>) = register.sub_registers.iter().copied().unzip();
        let costs = match register.costs[..] {
            [] | [0] => None,
            [cost] if !self.release.has(Behaviour::CostTable) => Some(cost.to_string()),
            _ => Some(list(&register.costs)),
        };
        let position = self.tuples.positions[reg];
        let fields = [
            ("Namespace", Some(quoted(&register.namespace))),
            ("SubRegIndices", (!subs.is_empty()).then(|| self.index_list(&indices))),
            ("SubRegs", (!subs.is_empty()).then(|| self.register_list(subs.clone()))),
            ("CoveredBySubRegs", flag(register.covered_by_sub_registers)),
            (
                "Aliases",
                (!register.aliases.is_empty())
                    .then(|| self.register_list(register.aliases.clone())),
            ),
            ("HWEncoding", nonzero(register.encoding)),
            (
                "DwarfNumbers",
                (!register.dwarf_numbers.is_empty()).then(|| list(&register.dwarf_numbers)),
            ),
            ("CostPerUse", costs),
            ("isArtificial", flag(register.artificial)),
            ("isConstant", flag(register.constant)),
            ("PositionOrder", nonzero(position)),
        ];
        let mut parents = format!("Register<{}>", quoted(&register.name));
        if let Some(alias) = register.dwarf_alias {
            write!(
                parents,
                ", DwarfRegAlias<{}>",
                reference("Register", &self.description.registers[alias].name)
            )?;
        }
        self.def(&register.name, &parents, &fields)
    }

    /// The class's list of types. One that depends on the mode gets a record of its own.
    fn types(&mut self, by_mode: &IdVec<ModeId, Vec<TypeId>>) -> Result<String, fmt::Error> {
        let Self { description, release, .. } = *self;
        let name = |id: TypeId| reference("ValueType", description.type_record(id, release));
        let mut listed = Vec::new();
        for at in 0..by_mode.iter().map(Vec::len).fold(0, usize::max) {
            let present =
                by_mode.entries().filter_map(|(mode, types)| Some((mode, *types.get(at)?)));
            let (modes, types): (Vec<ModeId>, Vec<TypeId>) = present.unzip();
            if modes.len() == by_mode.len() && types.iter().all(|&id| id == types[0]) {
                listed.push(name(types[0]));
            } else {
                let arguments = [self.mode_list(modes), list(types.into_iter().map(name))];
                listed.push(self.helper("ValueTypeByHwMode", &arguments)?);
            }
        }
        Ok(list(listed))
    }

    fn class(&mut self, class: &RegisterClass) -> fmt::Result {
        let (traits, default) = (&class.traits, class.sizes[ModeId::DEFAULT]);
        let types = self.types(&traits.types)?;
        let is_plain =
            !class.sized_by_mode && default.register == default.spill && default.register != 0;
        let sizes = class.sizes.entries().take(if class.sized_by_mode { usize::MAX } else { 1 });
        let sizes =
            sizes.map(|(mode, it)| (mode, [it.register, it.spill, it.alignment].map(i64::from)));
        let infos = (!is_plain).then(|| self.by_mode("RegInfo", sizes)).transpose()?;
        let set = |registers: &Vec<RegId>| self.tuples.set(self.description, registers);
        let code = &traits.order_selector;
        let selector = if code.contains("}]") || code.ends_with('}') {
            quoted(code)
        } else {
            format!("[{{{code}}}]")
        };
        let mut fields = vec![
            ("Size", is_plain.then(|| default.register.to_string())),
            ("RegInfos", infos),
            ("CopyCost", (traits.copy_cost != 1).then(|| traits.copy_cost.to_string())),
            ("isAllocatable", (!traits.allocatable).then(|| "0".to_owned())),
            (
                "AltOrders",
                (!class.alternative_orders.is_empty())
                    .then(|| list(class.alternative_orders.iter().map(set))),
            ),
            ("AltOrderSelect", (!code.is_empty()).then_some(selector)),
            ("GeneratePressureSet", (!traits.generates_pressure_set).then(|| "0".to_owned())),
            ("Weight", class.weight.map(|weight| weight.to_string())),
            ("BaseClassOrder", class.base_class_order.map(|order| order.to_string())),
        ];
        let settings = SETTINGS.iter().zip(traits.settings);
        fields.extend(settings.map(|(setting, value)| (setting.field, nonzero(value.into()))));
        let (namespace, members) = (quoted(&traits.namespace), set(&class.members));
        self.def(
            &class.name,
            &format!("RegisterClass<{namespace}, {types}, {}, {members}>", default.alignment),
            &fields,
        )
    }

    /// The records that list registers or classes.
    fn lists(&mut self) -> fmt::Result {
        let description = self.description;
        for saves in &description.save_lists {
            let others = &saves.otherwise_preserved;
            let others = (!others.is_empty()).then(|| self.tuples.set(description, others));
            let parent = format!("CalleeSavedRegs<{}>", self.tuples.set(description, &saves.saved));
            self.def(&saves.name, &parent, &[("OtherPreserved", others)])?;
        }
        for (name, classes) in [
            ("GeneralPurposeRegisters", &description.general_purpose_classes),
            ("FixedRegisters", &description.fixed_classes),
            ("ArgumentRegisters", &description.argument_classes),
        ] {
            if !classes.is_empty() {
                self.def(
                    name,
                    &format!("RegisterCategory<{}>", self.class_list(classes.clone())),
                    &[],
                )?;
            }
        }
        for (at, choice) in description.registers_by_mode.iter().enumerate() {
            let chosen = choice.registers.entries().filter_map(|(mode, reg)| Some((mode, (*reg)?)));
            let (modes, registers): (Vec<ModeId>, Vec<RegId>) = chosen.unzip();
            let holder = |reg| {
                description.classes.ids().find(|&id| description.classes[id].members.contains(reg))
            };
            let (modes, classes) =
                (self.mode_list(modes), self.class_list(registers.iter().filter_map(holder)));
            let class = format!("{HELPER}Class{at}");
            self.def(&class, &format!("RegClassByHwMode<{modes}, {classes}>"), &[])?;
            self.def(
                &choice.name,
                &format!("RegisterByHwMode<{class}, {modes}, {}>", self.register_list(registers)),
                &[],
            )?;
        }
        Ok(())
    }
}

fn flag(is_set: bool) -> Option<String> {
    nonzero(is_set.into())
}

fn nonzero(value: u64) -> Option<String> {
    (value != 0).then(|| value.to_string())
}
