//! Prints what calling conventions need: save lists, call masks and the category predicates.

use super::out::put;
use super::{Printer, qualified};
use crate::behaviour::Behaviour;
use crate::ids::DeclaredClassId;

impl Printer<'_> {
    pub(super) fn abi(&mut self) {
        let description = self.description;
        for (list, mask) in description.save_lists.iter().zip(&self.tables.call_masks) {
            put!(self.out, "static const MCPhysReg ", list.name, "_SaveList[] = { ");
            self.register_list(&list.saved);
            put!(self.out, "0 };\nstatic const uint32_t ", list.name, "_RegMask[] = { ");
            self.register_bits::<4>(mask, 0..description.registers.len() + 1);
            put!(self.out, "};\n");
        }
        put!(self.out, "\n\nArrayRef<const uint32_t *> ", self.info, "::getRegMasks() const {\n");
        self.return_save_lists("const uint32_t *const ", "Masks", "", "_RegMask");
        self.predicates();
        put!(self.out, "ArrayRef<const char *> ", self.info, "::getRegMaskNames() const {\n");
        self.return_save_lists(self.spelling.name_table_element, "Names", "\"", "\"");
    }

    fn return_save_lists(&mut self, element: &str, table: &str, before: &str, after: &str) {
        let lists = &self.description.save_lists;
        if lists.is_empty() {
            return put!(self.out, "  return ", self.spelling.empty_array_ref, ";\n}\n\n");
        }
        put!(self.out, "  static ", element, table, "[] = {\n");
        lists.iter().for_each(|list| put!(self.out, "    ", before, list.name, after, ",\n"));
        put!(self.out, "  };\n  return ", self.spelling.array_ref, "(", table, ");\n}\n\n");
    }

    fn predicates(&mut self) {
        const ON_REGISTER: &str = "(const MachineFunction &MF, MCRegister PhysReg)";
        const ON_CLASS: &str = "(const TargetRegisterClass *RC)";
        const CONTAINS: &str = "contains(PhysReg)";
        const INCLUDES: &str = "hasSubClassEq(RC)";
        let (description, release) = (self.description, self.release);
        if release.has(Behaviour::Categories) {
            let general = &description.general_purpose_classes;
            self.category("isGeneralPurposeRegister", ON_REGISTER, general, CONTAINS);
            if release.has(Behaviour::ClassPredicate) {
                self.category("isGeneralPurposeRegisterClass", ON_CLASS, general, INCLUDES);
            }
            self.category("isFixedRegister", ON_REGISTER, &description.fixed_classes, CONTAINS);
        }
        if release.has(Behaviour::ArgumentPredicate) {
            let arguments = &description.argument_classes;
            self.category("isArgumentRegister", ON_REGISTER, arguments, CONTAINS);
        }
        if release.has(Behaviour::ConstantRegisters) {
            let constants =
                description.registers.entries().filter(|(_, register)| register.constant);
            let tests = constants
                .map(|(reg, _)| format!("PhysReg == {}", self.register_names[reg]))
                .collect();
            self.any_of("isConstantPhysReg", "(MCRegister PhysReg)", tests);
        }
    }

    fn category(
        &mut self,
        function: &str,
        parameters: &str,
        classes: &[DeclaredClassId],
        call: &str,
    ) {
        let test = |&id: &DeclaredClassId| {
            let class = &self.description.classes[id];
            format!("{}RegClass.{call}", qualified(&class.traits.namespace, &class.name))
        };
        self.any_of(function, parameters, classes.iter().map(test).collect());
    }

    fn any_of(&mut self, function: &str, parameters: &str, tests: Vec<String>) {
        put!(self.out, "bool ", self.info, "::\n", function, parameters, " const {\n  return\n");
        tests.iter().for_each(|test| put!(self.out, "      ", test, " ||\n"));
        put!(self.out, "      false;\n}\n\n");
    }
}
