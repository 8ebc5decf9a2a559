//! Prints the functions that describe register pressure.

use super::out::put;
use super::pools::Ending;
use super::{Printer, unsigned_type};
use crate::behaviour::Behaviour;
use crate::ids::Id;

impl Printer<'_> {
    pub(super) fn pressure(&mut self) {
        self.weights();
        self.pressure_sets();
        if self.release.has(Behaviour::LargestClasses) {
            self.largest_classes();
        }
        self.pressure_lists();
    }

    /// What follows the name of a function that takes a unit.
    fn unit_function_head(&self) -> String {
        let (unit, number) = (self.spelling.unit_type, self.spelling.unit_as_number);
        let count = self.bank.structure.units.len();
        format!(
            "({unit} RegUnit) const {{\n  assert({number} < {count} && \"invalid register unit\");"
        )
    }

    fn weights(&mut self) {
        let (info, bank) = (&self.info, self.bank);
        write!(
            self.out,
            "/// Get the weight in units of pressure for this register class.
const RegClassWeight &{info}::
getRegClassWeight(const TargetRegisterClass *RC) const {{
  static const RegClassWeight RCWeightTable[] = {{\n"
        );
        for (class, pressure) in bank.classes.iter().zip(&bank.pressure.of_class) {
            writeln!(
                self.out,
                "    {{{}, {}}},  \t// {}",
                pressure.weight, pressure.limit, class.name
            );
        }
        let head = self.unit_function_head();
        write!(
            self.out,
            "  }};
  return RCWeightTable[RC->getID()];
}}

/// Get the weight in units of pressure for this register unit.
unsigned {info}::
getRegUnitWeight{head}\n"
        );
        let weights = &bank.weights.of_unit.as_slice()[..bank.structure.units.len()];
        if weights.iter().all(|&weight| weight <= 1) {
            put!(self.out, "  // All register units have unit weight.\n  return 1;\n}\n\n");
        } else {
            put!(self.out, "  static const uint8_t RUWeightTable[] = {\n    ");
            weights.iter().for_each(|weight| put!(self.out, weight, ", "));
            write!(
                self.out,
                "}};\n  return RUWeightTable[{}];\n}}\n\n",
                self.spelling.unit_as_number
            );
        }
    }

    fn pressure_sets(&mut self) {
        let (info, sets, element) =
            (&self.info, &self.bank.pressure.sets, self.spelling.name_table_element);
        write!(
            self.out,
            "
// Get the number of dimensions of register pressure.
unsigned {info}::getNumRegPressureSets() const {{
  return {};
}}

// Get the name of this register unit pressure set.
const char *{info}::
getRegPressureSetName(unsigned Idx) const {{
  static {element}PressureNameTable[] = {{\n",
            sets.len()
        );
        sets.iter().for_each(|set| put!(self.out, "    \"", set.name, "\",\n"));
        let limit_type =
            unsigned_type(sets.iter().map(|set| set.limit as usize).fold(0, usize::max));
        write!(
            self.out,
            "  }};
  return PressureNameTable[Idx];
}}

// Get the register unit pressure limit for this dimension.
// This limit must be adjusted dynamically for reserved registers.
unsigned {info}::
getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const {{
  static const {limit_type} PressureLimitTable[] = {{\n"
        );
        for (id, set) in sets.entries() {
            put!(self.out, "    ", set.limit, ",  \t// ", id.position(), ": ", set.name, "\n");
        }
        put!(self.out, "  };\n  return PressureLimitTable[Idx];\n}\n\n");
    }

    fn largest_classes(&mut self) {
        let (info, pressure) = (&self.info, &self.bank.pressure);
        let id_type = unsigned_type(self.bank.classes.len() - 1);
        write!(
            self.out,
            "/// Get the register class for this pressure set with the largest
/// `RegClassWeight::WeightLimit`.
const TargetRegisterClass *{info}::
getLargestRegClassForRegPressureSet(unsigned Idx) const {{
  static const {id_type} PSetRegClassTable[] = {{\n"
        );
        for (id, set) in pressure.sets.entries() {
            let class = pressure.largest_class(id).expect("a set without a class was refused");
            let (class, at) = (&self.class_names[class], id.position());
            put!(self.out, "    ", class, "RegClassID,  \t// ", at, ": ", set.name, "\n");
        }
        put!(self.out, "  };\n  return getRegClass(PSetRegClassTable[Idx]);\n}\n\n");
    }

    fn pressure_lists(&mut self) {
        let lists = &self.tables.classes.pressure_lists;
        put!(self.out, "/// Table of pressure sets per register class or unit.\n");
        put!(self.out, "static const int RCSetsTable[] = {\n");
        self.pool_rows(lists, Ending::Terminator("-1"), Id::position);
        put!(self.out, "};\n\n");

        let (of_classes, of_units) = lists.offsets().split_at(self.bank.classes.len());
        let class_head = "getRegClassPressureSets(const TargetRegisterClass *RC) const {";
        let unit_head = format!("getRegUnitPressureSets{}", self.unit_function_head());
        let (info, offset_type) = (&self.info, unsigned_type(lists.size() - 1));
        let pointer = self.spelling.pointer;
        for (what, head, table, subscript, offsets) in [
            ("class", class_head, "RCSetStartTable", "RC->getID()", of_classes),
            ("unit", &unit_head, "RUSetStartTable", self.spelling.unit_as_number, of_units),
        ] {
            write!(
                self.out,
                "/// Get the dimensions of register pressure impacted by this register {what}.
/// Returns a -1 terminated array of pressure set IDs
const int{pointer}{info}::
{head}
  static const {offset_type} {table}[] = {{\n    "
            );
            offsets.iter().for_each(|offset| put!(self.out, offset, ","));
            write!(self.out, "}};\n  return &RCSetsTable[{table}[{subscript}]];\n}}\n\n");
        }
    }
}
