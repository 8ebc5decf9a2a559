//! Prints classes in the layout that has arrays for each class, in both the MC and the target part.

use super::Printer;
use super::out::put;
use super::pools::Ending;
use crate::bank::Class;
use crate::behaviour::Behaviour;
use crate::description::{Form, SETTINGS};
use crate::ids::{Id, ModeId};

impl Printer<'_> {
    /// The size that the MC layer knows, which is none if it depends on the mode.
    pub(super) fn mc_size(&self, class: &Class) -> u32 {
        let declared = &self.description.classes[class.sized_like];
        if declared.sized_by_mode { 0 } else { declared.sizes[ModeId::DEFAULT].register }
    }

    pub(super) fn copy_cost(&self, class: &Class) -> i32 {
        let cost = class.traits(self.description).copy_cost;
        if self.release.has(Behaviour::UnsignedCopyCost) { cost & 0xFF } else { cost }
    }

    /// Whether some member has disjoint sub-registers, and whether all are covered by theirs.
    pub(super) fn coverage(&self, class: &Class) -> (bool, bool) {
        let (declared, derived) = (&self.description.registers, &self.bank.structure.registers);
        (
            class.order.iter().any(|&reg| derived[reg].has_disjoint_parts),
            class.order.iter().all(|&reg| declared[reg].covered_by_sub_registers),
        )
    }

    /// The columns of the class's settings, each with its comma.
    pub(super) fn settings(&self, class: &Class) -> Vec<String> {
        let all = SETTINGS.iter().zip(class.traits(self.description).settings);
        let printed = all.filter(|(setting, _)| setting.exists_in(self.release));
        let column = printed.map(|(setting, value)| match setting.form {
            Form::Priority => format!("{value},"),
            Form::Flag => format!("{},", value != 0),
            Form::Byte => format!("{value}, /* {} */", setting.field),
            Form::Bits => format!("{value:#04x}, /* {} */", setting.field),
        });
        column.collect()
    }

    /// The sub-class mask, then a mask of super-register classes for each index that has some.
    pub(super) fn class_masks(&mut self, class: &Class, line_start: &str) {
        let count = self.bank.classes.len();
        self.words(&class.sub_classes, count);
        for (index, wholes) in &class.super_register_classes {
            put!(self.out, line_start);
            self.words(wholes, count);
            put!(self.out, "// ", self.bank.structure.indices[*index].name);
        }
    }

    pub(super) fn class_name_pool(&mut self) {
        let declaration = format!("extern const char {}RegClassStrings[]", self.target);
        self.string_pool(&declaration, &self.tables.classes.names);
    }

    pub(super) fn super_register_index_rows(&mut self) {
        let indices = &self.tables.classes.super_register_indices;
        self.pool_rows(indices, Ending::Terminator("0"), |index| index);
    }

    pub(super) fn mc_classes(&mut self) {
        let (classes, release) = (&self.bank.classes, self.release);
        let has_arrays =
            |class: &Class| !(class.order.is_empty() && release.has(Behaviour::NullEmptyClasses));
        put!(self.out, "namespace {     // Register classes...\n");
        for class in classes.iter().filter(|class| has_arrays(class)) {
            let name = &class.name;
            write!(
                self.out,
                "  // {name} Register Class...\n  const MCPhysReg {name}[] = {{\n    "
            );
            self.register_list(&class.order);
            write!(
                self.out,
                "\n  }};\n\n  // {name} Bit set.\n  const uint8_t {name}Bits[] = {{\n    "
            );
            self.register_bits::<1>(&class.members, self.member_span(&class.members));
            put!(self.out, "\n  };\n\n");
        }
        put!(self.out, "} // end anonymous namespace\n\n");
        self.class_name_pool();

        put!(self.out, "extern const MCRegisterClass ", self.target, "MCRegisterClasses[] = {\n");
        for (id, class) in classes.entries() {
            let (name, size) = (&class.name, class.order.len());
            let name_offset = self.tables.classes.names.offsets()[id.position()];
            if has_arrays(class) {
                write!(
                    self.out,
                    "  {{ {name}, {name}Bits, {name_offset}, {size}, sizeof({name}Bits), "
                );
            } else {
                write!(self.out, "  {{ nullptr, nullptr, {name_offset}, 0, 0, ");
            }
            put!(self.out, self.class_names[id], "RegClassID, ");
            if release.has(Behaviour::McClassSize) {
                put!(self.out, self.mc_size(class), ", ");
            }
            put!(self.out, self.copy_cost(class), ", ", class.allocatable);
            if release.has(Behaviour::BaseClassFlag) {
                put!(self.out, ", ", class.base_class_order(self.description).is_some());
            }
            put!(self.out, " },\n");
        }
        put!(self.out, "};\n\n");
    }

    pub(super) fn class_relations(&mut self) {
        let (classes, by_id) =
            (&self.bank.classes, self.release.has(Behaviour::CountedSuperClasses));
        if !by_id {
            put!(self.out, "\nstatic const TargetRegisterClass *const NullRegClasses[] = ");
            put!(self.out, "{ nullptr };\n\n");
        }
        for class in classes {
            put!(self.out, "static const uint32_t ", class.name, "SubClassMask[] = {\n  ");
            self.class_masks(class, "\n  ");
            put!(self.out, "\n};\n\n");
        }
        put!(self.out, "static const uint16_t SuperRegIdxSeqs[] = {\n");
        self.super_register_index_rows();
        put!(self.out, "};\n\n");

        let [element, before, after, end] = if by_id {
            ["unsigned const", "  ", "RegClassID,\n", ""]
        } else {
            ["const TargetRegisterClass *const", "  &", "RegClass,\n", "  nullptr\n"]
        };
        for class in classes.iter().filter(|class| !class.super_classes.is_empty()) {
            put!(self.out, "static ", element, " ", class.name, "Superclasses[] = {\n");
            for &id in &class.super_classes {
                put!(self.out, before, self.class_names[id], after);
            }
            put!(self.out, end, "};\n\n");
        }
    }

    pub(super) fn class_instances(&mut self) {
        let (target, release, namespace) = (self.target, self.release, self.class_namespace());
        write!(self.out, "\nnamespace {namespace} {{   // Register class instances\n");
        let index_lists = self.tables.classes.super_register_indices.offsets();
        for (class, index_list) in self.bank.classes.iter().zip(index_lists) {
            let (name, traits) = (&class.name, class.traits(self.description));
            let lanes = self.mask(class.lane_mask(&self.bank.structure));
            write!(
                self.out,
                "  extern const TargetRegisterClass {name}RegClass = {{
    &{target}MCRegisterClasses[{name}RegClassID],
    {name}SubClassMask,
    SuperRegIdxSeqs + {index_list},
    {lanes},\n"
            );
            self.settings(class).iter().for_each(|column| put!(self.out, "    ", column, "\n"));
            let (disjoint, covered) = self.coverage(class);
            put!(self.out, "    ", disjoint, ", /* HasDisjunctSubRegs */\n");
            put!(self.out, "    ", covered, ", /* CoveredBySubRegs */\n");
            match (release.has(Behaviour::CountedSuperClasses), class.super_classes.len()) {
                (true, 0) => put!(self.out, "    nullptr, 0,\n"),
                (true, count) => put!(self.out, "    ", name, "Superclasses,  ", count, ",\n"),
                (false, 0) => put!(self.out, "    NullRegClasses,\n"),
                (false, _) => put!(self.out, "    ", name, "Superclasses,\n"),
            }
            if traits.order_selector.is_empty() {
                put!(self.out, "    nullptr\n  };\n\n");
            } else {
                put!(self.out, "    ", name, "GetRawAllocationOrder\n  };\n\n");
            }
        }
        let (pointer, prefix) = (self.spelling.pointer, self.prefix);
        write!(
            self.out,
            "}} // end namespace {namespace}\n\n\
             namespace {{\n  const TargetRegisterClass{pointer}const {prefix}RegisterClasses[] = {{\n"
        );
        self.class_names.iter().for_each(|name| put!(self.out, "    &", name, "RegClass,\n"));
        put!(self.out, "  };\n} // end anonymous namespace\n");
    }
}
