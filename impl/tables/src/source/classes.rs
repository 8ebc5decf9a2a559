//! Reads the classes, and the records that refer to classes or to sets of registers.

use reginc_tablegen::{Record, Value};

use super::Reader;
use super::fields::{Fields, Read, optional_def, when};
use super::modes::{Choice, printed_name};
use super::sets::Item;
use crate::behaviour::Behaviour;
use crate::description::{
    ClassSize, ClassTraits, Form, Register, RegisterByMode, RegisterClass, SETTINGS, SaveList,
    Settings,
};
use crate::ids::{DeclaredClassId, IdVec, ModeId, RegId, TypeId};
use crate::limits;

impl<'a> Reader<'a> {
    pub(super) fn classes(&mut self) -> Read<IdVec<DeclaredClassId, RegisterClass>> {
        let records = self.in_record_order("RegisterClass");
        if let Some(surplus) = records.get(limits::CLASSES) {
            return Err(surplus
                .error(format!("too many register classes: the limit is {}", limits::CLASSES)));
        }
        self.declarations.classes = records.iter().map(|record| record.id()).collect();
        records.into_iter().map(|record| self.class(record)).collect()
    }

    fn members(&mut self, set: Value<'a>, owner: Record<'a>) -> Read<Vec<RegId>> {
        let items = self.sets.evaluate(set, owner)?;
        self.register_ids(&items, owner)
    }

    fn class(&mut self, record: Record<'a>) -> Read<RegisterClass> {
        let types =
            record.defs("RegTypes")?.into_iter().map(|listed| self.modes.type_choice(listed));
        let types = types.collect::<Read<Vec<_>>>()?;
        let Some(first_type) = types.first() else {
            return Err(record.error(format!("class {} must have a type", record.name())));
        };
        let by_mode = self.modes.choice(optional_def(record, "RegInfos"))?;
        let size = |mode| match by_mode.get_or_default(mode) {
            Some(info) => Ok(ClassSize {
                register: info.int("RegSize")? as u32,
                spill: info.int("SpillSize")? as u32,
                alignment: info.int("SpillAlignment")? as u32,
            }),
            None => self.plain_size(record, first_type),
        };
        let sizes = self.modes.names.ids().map(size).collect::<Read<_>>()?;
        let members = self.members(Value::Def(record), record)?;
        let orders =
            record.values("AltOrders")?.into_iter().map(|order| self.members(order, record));
        let alternative_orders = orders.collect::<Read<_>>()?;
        let weight =
            self.field_of(Behaviour::ClassWeights, record, "Weight", Fields::optional_int)?;
        let base_class_order =
            self.field_of(Behaviour::BaseClasses, record, "BaseClassOrder", Fields::optional_int)?;
        Ok(RegisterClass {
            name: record.name().to_owned(),
            members,
            alternative_orders,
            sizes,
            sized_by_mode: by_mode.names_other_modes(),
            weight: weight.map(|weight| weight as u32),
            base_class_order: base_class_order.map(|order| order as i32),
            traits: self.traits(record, &types)?,
        })
    }

    /// The size that the class states, or else that of its first type.
    fn plain_size(&self, record: Record<'a>, first_type: &Choice<'a>) -> Read<ClassSize> {
        let mut bits = record.int("Size")?;
        if bits == 0 {
            let ambiguous =
                first_type.names_other_modes() && self.release.has(Behaviour::RequiredClassSize);
            let Some(plain) = first_type.0.iter().flatten().next().filter(|_| !ambiguous) else {
                return Err(record.error(format!(
                    "class {} needs a size, as its first type has none",
                    record.name()
                )));
            };
            bits = self.types.sizes[self.types.id(*plain, record)?];
        }
        Ok(ClassSize {
            register: bits as u32,
            spill: bits as u32,
            alignment: record.int("Alignment")? as u32,
        })
    }

    fn traits(&self, record: Record<'a>, types: &[Choice<'a>]) -> Read<ClassTraits> {
        let release = self.release;
        let at_most = |field: &str, highest: u8| {
            let value =
                u8::try_from(record.int(field)? as i32).ok().filter(|&value| value <= highest);
            value.ok_or_else(|| {
                record.error(format!("{field} of {} must be from 0 to {highest}", record.name()))
            })
        };
        let copy_cost = record.int("CopyCost")? as i32;
        if release.has(Behaviour::UnsignedCopyCost) && copy_cost >= 0 {
            at_most("CopyCost", u8::MAX)?;
        }
        let highest_priority = if release.has(Behaviour::NarrowPriority) { 31 } else { 63 };
        let mut settings = Settings::default();
        for (value, setting) in settings.iter_mut().zip(SETTINGS) {
            let read = |record: Record<'a>, field: &str| match setting.form {
                Form::Priority => at_most(field, highest_priority).map(u32::from),
                Form::Byte => at_most(field, u8::MAX).map(u32::from),
                Form::Flag => record.flag(field).map(u32::from),
                Form::Bits => record.known_bits(field).map(|bits| u32::from(bits as u8)),
            };
            *value = match setting.behaviour {
                Some(behaviour) => self.field_of(behaviour, record, setting.field, read)?,
                None => read(record, setting.field)?,
            };
        }
        let declines_pressure_set = self.field_of(
            Behaviour::OptionalPressureSets,
            record,
            "GeneratePressureSet",
            |record, field| record.flag(field).map(|generates| !generates),
        )?;
        let first = types.first().filter(|first| !first.names_other_modes());
        let first = first.and_then(|first| first.0[ModeId::DEFAULT]);
        Ok(ClassTraits {
            namespace: record.text("Namespace")?.to_owned(),
            types: self
                .modes
                .names
                .ids()
                .map(|mode| self.types_in(mode, types, record))
                .collect::<Read<_>>()?,
            has_one_sized_type: first.is_some_and(|plain| printed_name(plain) != "Untyped"),
            copy_cost,
            allocatable: record.flag("isAllocatable")?,
            order_selector: record.text("AltOrderSelect")?.to_owned(),
            settings,
            generates_pressure_set: !declines_pressure_set,
        })
    }

    fn types_in(&self, mode: ModeId, types: &[Choice<'a>], class: Record<'a>) -> Read<Vec<TypeId>> {
        let present: Vec<_> =
            types.iter().filter_map(|choice| choice.get_or_default(mode)).collect();
        if present.len() < types.len() && self.release.has(Behaviour::RequiredTypes) {
            let (class_name, mode) = (class.name(), &self.modes.names[mode]);
            return Err(
                class.error(format!("a type of class {class_name} has no entry for {mode}"))
            );
        }
        present.into_iter().map(|plain| self.types.id(plain, class)).collect()
    }

    pub(super) fn save_lists(&mut self) -> Read<Vec<SaveList>> {
        let lists = self.in_record_order("CalleeSavedRegs").into_iter().map(|record| {
            let others = record.value("OtherPreserved")?;
            Ok(SaveList {
                name: record.name().to_owned(),
                saved: self.members(Value::Def(record), record)?,
                otherwise_preserved: when(others.as_dag().is_some(), || {
                    self.members(others, record)
                })?,
            })
        });
        lists.collect()
    }

    fn class_id(&self, class: Record<'a>) -> Option<DeclaredClassId> {
        self.declarations
            .classes
            .entries()
            .find(|&(_, &record)| record == class.id())
            .map(|(id, _)| id)
    }

    /// The classes of the category called `name`. Other categories leave no trace in the tables.
    pub(super) fn category(&self, name: &str) -> Read<Vec<DeclaredClassId>> {
        match self.records.def(name).filter(|record| {
            self.release.has(Behaviour::Categories) && record.is_a("RegisterCategory")
        }) {
            Some(record) => {
                record.list("Classes", "a list of classes", |class| self.class_id(class.as_def()?))
            }
            None => Ok(Vec::new()),
        }
    }

    /// Refuses a class without real registers in any category, even one that leaves no trace.
    pub(super) fn check_categories(
        &self,
        registers: &IdVec<RegId, Register>,
        classes: &IdVec<DeclaredClassId, RegisterClass>,
    ) -> Read<()> {
        for category in self.in_record_order("RegisterCategory") {
            for id in self.category(category.name())? {
                let class @ RegisterClass { name, .. } = &classes[id];
                if class.is_artificial(registers) {
                    return Err(category.error(format!(
                        "class {name} has no real register, so it cannot be in a category"
                    )));
                }
            }
        }
        Ok(())
    }

    pub(super) fn registers_by_mode(
        &self,
        registers: &IdVec<RegId, Register>,
        classes: &IdVec<DeclaredClassId, RegisterClass>,
    ) -> Read<Vec<RegisterByMode>> {
        let records = when(self.release.has(Behaviour::RegistersByMode), || {
            Ok(self.in_record_order("RegisterByHwMode"))
        })?;
        let read = |record: Record<'a>| {
            let class = record.typed("RegClass", "a class", Value::as_def)?;
            let class_by_mode =
                self.modes.choice(Some(class).filter(|class| class.is_a("RegClassByHwMode")))?;
            let choice = self.modes.choice(Some(record))?;
            let plain = choice.0.iter().any(Option::is_some).then_some(&class);
            let mut named = class_by_mode.0.iter().flatten().chain(plain);
            let is_artificial = |id| RegisterClass::is_artificial(&classes[id], registers);
            if let Some(class) = named.find(|it| self.class_id(**it).is_some_and(is_artificial)) {
                let (class, user) = (class.name(), record.name());
                let message =
                    format!("class {class} has no real register, so {user} cannot use it");
                return Err(record.error(message));
            }
            let register = |mode, chosen: Record<'a>| {
                let reg = self.register_id(Item::Def(chosen.id()), record)?;
                let class = class_by_mode.get_or_default(mode).unwrap_or(class);
                if self.class_id(class).is_some_and(|id| classes[id].members.contains(&reg)) {
                    return Ok(reg);
                }
                let [chosen, user, class] = [chosen, record, class].map(|it| it.name());
                Err(record.error(format!("{chosen} in {user} is not in class {class}")))
            };
            let registers = choice
                .0
                .entries()
                .map(|(mode, chosen)| chosen.map(|def| register(mode, def)).transpose());
            Ok(RegisterByMode {
                name: record.name().to_owned(),
                registers: registers.collect::<Read<_>>()?,
            })
        };
        records.into_iter().map(read).collect()
    }
}
