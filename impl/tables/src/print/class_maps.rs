//! Prints the functions that look up a class: by class and index, or by register.

use super::out::put;
use super::{Printer, qualified, unsigned_type};
use crate::behaviour::Behaviour;
use crate::ids::{ClassId, IdVec, IndexId, RegId};
use crate::pack::classes::minimal_classes;

impl Printer<'_> {
    pub(super) fn class_by_index_tables(&mut self) {
        let (classes, packed) = (&self.bank.classes, &self.tables.classes);
        self.class_by_index("getSubClassWithSubReg", false, |class, index| {
            classes[class].with_index[index]
        });
        if self.release.has(Behaviour::SubRegisterClasses) {
            self.class_by_index("getSubRegisterClass", true, |class, index| {
                packed.sub_register_classes.get(class, index)
            });
        }
    }

    /// These two tables are three quarters of the largest files.
    fn class_by_index(
        &mut self,
        function: &str,
        repeats_class: bool,
        cell: impl Fn(ClassId, IndexId) -> Option<ClassId>,
    ) {
        let (classes, indices) = (&self.bank.classes, &self.bank.structure.indices);
        let (info, rows, columns) = (&self.info, classes.len(), indices.len());
        let cell_type =
            unsigned_type(rows + usize::from(!self.release.has(Behaviour::FullClassTables)));
        let [constant, before_end, after_end] = if self.release.has(Behaviour::ConstexprClassTables)
        {
            ["constexpr", "\n", ""]
        } else {
            ["const", "", "\n\n"]
        };
        write!(
            self.out,
            "const TargetRegisterClass *{info}::{function}(const TargetRegisterClass *RC, unsigned Idx) const {{
  static {constant} {cell_type} Table[{rows}][{columns}] = {{\n"
        );
        let indent = if self.bare_cells { "" } else { "      " };
        let starts = IdVec::<ClassId, _>::from_iter((1..=rows).map(|it| format!("{indent}{it}")));
        let ends = classes.map(|class| format!(" -> {}\n", class.name));
        for (id, class) in classes.entries() {
            put!(self.out, "    {\t// ", class.name, "\n");
            let comment =
                if repeats_class { format!(",\t// {}:", class.name) } else { ",\t// ".to_owned() };
            let empty_cell = format!("      0{comment}");
            for (index_id, index) in indices.entries() {
                match cell(id, index_id) {
                    None if self.bare_cells => put!(self.out, "0,\n"),
                    Some(found) if self.bare_cells => put!(self.out, starts[found], ",\n"),
                    None => put!(self.out, empty_cell, index.name, "\n"),
                    Some(found) => put!(self.out, starts[found], comment, index.name, ends[found]),
                }
            }
            put!(self.out, "    },\n");
        }
        write!(
            self.out,
            "{before_end}  }};
  assert(RC && \"Missing regclass\");
  if (!Idx) return RC;
  --Idx;
  assert(Idx < {columns} && \"Bad subreg\");
  unsigned TV = Table[RC->getID()][Idx];
  return TV ? getRegClass(TV - 1) : nullptr;
}}{after_end}"
        );
    }

    pub(super) fn base_class_map(&mut self) {
        let bases = &self.tables.classes.base_classes;
        if bases.is_empty() {
            return;
        }
        let ranks = self.tables.classes.base_class_ranks(self.bank);
        put!(self.out, "\n// Register to base register class mapping\n\n\n");
        self.class_by_register_head("getPhysRegBaseClass");
        if self.release.has(Behaviour::BaseClassIds) {
            return self.class_by_register(&ranks.map(|rank| rank.map(|rank| bases[rank])));
        }
        let count = bases.len() + 1;
        put!(self.out, "  static const TargetRegisterClass *BaseClasses[", count, "] = {\n");
        put!(self.out, "    nullptr,\n");
        bases.iter().for_each(|&id| put!(self.out, "    &", self.class_names[id], "RegClass,\n"));
        put!(self.out, "  };\n  static const uint8_t Mapping[", ranks.len() + 1, "] = {\n    0,");
        ranks.iter().for_each(|rank| put!(self.out, rank.map_or(0, |rank| (rank + 1) as u8), ","));
        put!(self.out, "  };\n\n  assert(Reg < sizeof(Mapping));\n");
        put!(self.out, "  return BaseClasses[Mapping[Reg]];\n}\n");
    }

    pub(super) fn minimal_class_map(&mut self) {
        if self.release.has(Behaviour::MinimalClasses) {
            put!(self.out, "\n// Register to minimal register class mapping\n\n");
            self.class_by_register_head("getMinimalPhysRegClass");
            self.class_by_register(&minimal_classes(self.bank));
        }
    }

    fn class_by_register_head(&mut self, function: &str) {
        let name = qualified(&self.info, function);
        writeln!(self.out, "const TargetRegisterClass *{name}(MCRegister Reg) const {{");
    }

    fn class_by_register(&mut self, map: &IdVec<RegId, Option<ClassId>>) {
        put!(self.out, "  static const uint16_t InvalidRegClassID = UINT16_MAX;\n\n");
        put!(self.out, "  static const uint16_t Mapping[", map.len() + 1, "] = {\n");
        put!(self.out, "    InvalidRegClassID,  // NoRegister\n");
        for (class, register) in map.iter().zip(&self.description.registers) {
            let name = class.map_or("Invalid", |id| &self.class_names[id]);
            put!(self.out, "    ", name, "RegClassID,  // ", register.name, "\n");
        }
        let subscript = self.spelling.register_as_subscript;
        let classes = if self.release.has(Behaviour::ClassStorage) {
            format!("&{}MCRegisterClassStorage.Classes", self.target)
        } else {
            format!("{}RegisterClasses", self.prefix)
        };
        write!(
            self.out,
            "  }};

  assert(Reg < ArrayRef(Mapping).size());
  unsigned RCID = Mapping[{subscript}];
  if (RCID == InvalidRegClassID)
    return nullptr;
  return {classes}[RCID];
}}\n"
        );
    }
}
