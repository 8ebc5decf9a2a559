//! Prints the enums.

use super::Printer;
use super::out::put;
use crate::behaviour::Behaviour;
use crate::ids::Id;

impl Printer<'_> {
    pub(super) fn enums(&mut self) {
        let (target, release, description) = (self.target, self.release, self.description);
        let namespace = self.register_namespace();
        put!(self.out, "class MCRegisterClass;\n");
        if release.has(Behaviour::ClassStorage) {
            writeln!(self.out, "const MCRegisterClass &get{target}MCRegisterClass(unsigned RC);");
        } else {
            write!(self.out, "extern const MCRegisterClass {target}MCRegisterClasses[];\n\n");
        }

        self.open_namespace(namespace);
        put!(self.out, self.spelling.register_enum, " {\n  NoRegister,\n");
        for (reg, register) in description.registers.entries() {
            put!(self.out, "  ", register.name, " = ", reg.number(), ",\n");
        }
        let tab = if release.has(Behaviour::TidyEnums) { "" } else { "\t" };
        put!(self.out, "  NUM_TARGET_REGS ", tab, "// ", description.registers.len() + 1, "\n};\n");
        self.close_namespace(namespace, "");

        put!(self.out, "\n// Register classes\n\n");
        self.open_namespace(namespace);
        put!(self.out, "enum {\n");
        for (id, class) in self.bank.classes.entries() {
            put!(self.out, "  ", class.name, "RegClassID = ", id.position(), ",\n");
        }
        put!(self.out, if release.has(Behaviour::TidyEnums) { "\n};\n" } else { "\n  };\n" });
        self.close_namespace(namespace, "\n");

        let alt_names = &description.alt_name_indices;
        if alt_names.len() > 1 {
            put!(self.out, "\n// Register alternate name indices\n\n");
            self.open_namespace(namespace);
            put!(self.out, "enum {\n");
            for (at, name) in alt_names.iter().enumerate() {
                put!(self.out, "  ", name, ",\t// ", at, "\n");
            }
            put!(self.out, "  NUM_TARGET_REG_ALT_NAMES = ", alt_names.len(), "\n};\n");
            self.close_namespace(namespace, "\n");
        }

        let indices = &self.bank.structure.indices;
        if let Some(first) = description.indices.first() {
            put!(self.out, "\n// Subregister indices\n\n");
            self.open_namespace(&first.namespace);
            put!(self.out, self.spelling.index_enum, " {\n  NoSubRegister,\n");
            for (id, index) in indices.entries() {
                put!(self.out, "  ", index.name, ",\t// ", id.number(), "\n");
            }
            put!(self.out, "  NUM_TARGET_SUBREGS\n};\n");
            self.close_namespace(&first.namespace, "\n");
        }

        if release.has(Behaviour::PressureSetEnum) {
            put!(self.out, "// Register pressure sets enum.\n");
            self.open_namespace(namespace);
            put!(self.out, "enum RegisterPressureSets {\n");
            for (id, set) in self.bank.pressure.sets.entries() {
                put!(self.out, "  ", set.name, " = ", id.position(), ",\n");
            }
            put!(self.out, "};\n");
            self.close_namespace(namespace, "");
            put!(self.out, if release.has(Behaviour::PaddedNamespaces) { "" } else { "\n" });
        }

        if !description.registers_by_mode.is_empty() {
            let namespace = format!("{namespace}::RegisterByHwMode");
            put!(self.out, "// Registers by HwMode\nclass MCRegister;\n");
            self.open_namespace(&namespace);
            for choice in &description.registers_by_mode {
                put!(self.out, "LLVM_READONLY MCRegister get", choice.name, "(unsigned HwMode);\n");
            }
            self.close_namespace(&namespace, "");
        }
    }
}
