//! Prints the functions that choose among a class's allocation orders.

use super::Printer;
use super::out::put;
use crate::behaviour::Behaviour;

impl Printer<'_> {
    pub(super) fn order_selectors(&mut self) {
        let (target, release, array_ref) = (self.target, self.release, self.spelling.array_ref);
        let (parameters, arguments) = if release.has(Behaviour::ReversibleOrders) {
            ("const MachineFunction &MF, bool Rev", "MF, Rev")
        } else {
            ("const MachineFunction &MF", "MF")
        };
        let class_parameter =
            release.choose(&[(Behaviour::ClassStorage, "const TargetRegisterClass &RC, ")], "");
        for (id, class) in self.bank.classes.entries() {
            let (name, code) = (&class.name, &class.traits(self.description).order_selector);
            if code.is_empty() {
                continue;
            }
            write!(
                self.out,
                "\nstatic inline unsigned {name}AltOrderSelect({parameters}) {{{code}}}\n\n\
                 static ArrayRef<MCPhysReg> {name}GetRawAllocationOrder({class_parameter}{parameters}) {{\n"
            );
            let orders = class.alternative_orders.iter().zip(1..);
            for (order, number) in orders.clone().filter(|(order, _)| !order.is_empty()) {
                let names: Vec<&str> =
                    order.iter().map(|&reg| self.register_names[reg].as_str()).collect();
                let names = names.join(", ");
                writeln!(self.out, "  static const MCPhysReg AltOrder{number}[] = {{ {names} }};");
            }
            if release.has(Behaviour::ClassStorage) {
                put!(self.out, "  const ArrayRef<MCPhysReg> Order[] = {\n    RC.getRegisters()");
            } else {
                let qualified = &self.class_names[id];
                write!(
                    self.out,
                    "  const MCRegisterClass &MCR = {target}MCRegisterClasses[{qualified}RegClassID];
  const ArrayRef<MCPhysReg> Order[] = {{
    {array_ref}(MCR.begin(), MCR.getNumRegs())"
                );
            }
            for (order, number) in orders {
                if order.is_empty() {
                    put!(self.out, ",\n    ArrayRef<MCPhysReg>()");
                } else {
                    write!(self.out, ",\n    {array_ref}(AltOrder{number})");
                }
            }
            write!(
                self.out,
                "
  }};
  const unsigned Select = {name}AltOrderSelect({arguments});
  assert(Select < {});
  return Order[Select];
}}\n",
                class.alternative_orders.len() + 1
            );
        }
    }

    /// Whether a method leads from a class to its selector, as the class has no pointer to it.
    pub(super) fn has_order_switch(&self) -> bool {
        let mut selectors =
            self.description.classes.iter().map(|class| &class.traits.order_selector);
        self.release.has(Behaviour::ClassStorage) && selectors.any(|code| !code.is_empty())
    }

    pub(super) fn order_switch(&mut self) {
        if !self.has_order_switch() {
            return;
        }
        put!(self.out, "ArrayRef<MCPhysReg> ", self.info, "::getRawAllocationOrder(");
        put!(self.out, "const TargetRegisterClass &RC, ");
        put!(self.out, "const MachineFunction &MF, bool Rev) const {\n  switch (RC.getID()) {\n");
        for (id, class) in self.bank.classes.entries() {
            if !class.traits(self.description).order_selector.is_empty() {
                put!(self.out, "  case ", self.class_names[id], "RegClassID:\n");
                put!(self.out, "    return ", class.name, "GetRawAllocationOrder(RC, MF, Rev);\n");
            }
        }
        put!(self.out, "  }\n  return RC.getRegisters();\n}\n\n");
    }
}
