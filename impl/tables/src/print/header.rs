//! Prints the declaration of the target's register info.

use super::Printer;
use super::out::put;
use crate::behaviour::Behaviour;
use crate::ids::Id;

impl Printer<'_> {
    pub(super) fn header(&mut self) {
        let (target, info, release) = (self.target, self.info.clone(), self.release);
        write!(self.out, "class {target}FrameLowering;\n\n");
        if release.has(Behaviour::ClassStorage) {
            self.storage_declaration();
            put!(self.out, "\n");
        }
        write!(
            self.out,
            "struct {info} : public TargetRegisterInfo {{
  explicit {info}(unsigned RA, unsigned D = 0, unsigned E = 0,
      unsigned PC = 0, unsigned HwMode = 0);\n"
        );
        self.overrides();
        put!(self.out, "};\n\n");

        let namespace = self.class_namespace();
        if release.has(Behaviour::ClassStorage) {
            self.open_namespace(namespace);
            put!(self.out, "// Register classes\n");
            for (id, class) in self.bank.classes.entries() {
                put!(self.out, "static constexpr const TargetRegisterClass &", class.name);
                put!(self.out, "RegClass = ", target, "MCRegisterClassStorage.Classes[");
                put!(self.out, id.position(), "];\n");
            }
            self.close_namespace(namespace, "");
        } else {
            writeln!(self.out, "namespace {namespace} {{ // Register classes");
            for class in &self.bank.classes {
                put!(self.out, "  extern const TargetRegisterClass ", class.name, "RegClass;\n");
            }
            write!(self.out, "}} // end namespace {namespace}\n\n");
        }
    }

    fn overrides(&mut self) {
        use Behaviour::*;
        const CLASS: &str = "const TargetRegisterClass *";
        const IN_FUNCTION: &str = "(const MachineFunction &, MCRegister)";
        let (release, unit) = (self.release, self.spelling.unit_type);
        let has = |behaviour| release.has(behaviour);
        let class = format!("const TargetRegisterClass{}", self.spelling.pointer.trim_end());
        let reversed = "unsigned reverseComposeSubRegIndicesImpl(unsigned, unsigned)";
        if !self.bank.structure.indices.is_empty() {
            self.declare(&[
                (true, "unsigned composeSubRegIndicesImpl(unsigned, unsigned)"),
                (has(ReverseComposition), reversed),
                (true, "LaneBitmask composeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask)"),
                (true, "LaneBitmask reverseComposeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask)"),
                (true, &format!("{CLASS}getSubClassWithSubReg({class}, unsigned)")),
                (
                    has(SubRegisterClasses),
                    &format!("{CLASS}getSubRegisterClass({class}, unsigned)"),
                ),
            ]);
        }
        let largest = format!("{CLASS}getLargestRegClassForRegPressureSet(unsigned Idx)");
        self.declare(&[
            (true, "const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC)"),
            (true, &format!("unsigned getRegUnitWeight({unit} RegUnit)")),
            (true, "unsigned getNumRegPressureSets()"),
            (true, "const char *getRegPressureSetName(unsigned Idx)"),
            (true, "unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx)"),
            (has(LargestClasses), &largest),
            (true, "const int *getRegClassPressureSets(const TargetRegisterClass *RC)"),
            (true, &format!("const int *getRegUnitPressureSets({unit} RegUnit)")),
            (true, "ArrayRef<const char *> getRegMaskNames()"),
            (true, "ArrayRef<const uint32_t *> getRegMasks()"),
            (has(Categories), &format!("bool isGeneralPurposeRegister{IN_FUNCTION}")),
            (has(ClassPredicate), &format!("bool isGeneralPurposeRegisterClass({CLASS}RC)")),
            (has(Categories), &format!("bool isFixedRegister{IN_FUNCTION}")),
            (has(ArgumentPredicate), &format!("bool isArgumentRegister{IN_FUNCTION}")),
        ]);
        if has(ConstantRegisters) {
            put!(self.out, "  bool isConstantPhysReg(MCRegister PhysReg) const override final;\n");
        }
        put!(self.out, "  /// Devirtualized TargetFrameLowering.\n  static const ", self.target);
        put!(self.out, "FrameLowering *getFrameLowering(\n      const MachineFunction &MF);\n");
        let has_bases = !self.tables.classes.base_classes.is_empty();
        self.declare(&[
            (
                self.has_order_switch(),
                " ArrayRef<MCPhysReg> getRawAllocationOrder(const TargetRegisterClass &RC, \
                 const MachineFunction &MF, bool Rev)",
            ),
            (has_bases, &format!("{CLASS}getPhysRegBaseClass(MCRegister Reg)")),
            (has(MinimalClasses), &format!("{CLASS}getMinimalPhysRegClass(MCRegister Reg)")),
        ]);
    }

    fn declare(&mut self, methods: &[(bool, &str)]) {
        for (_, signature) in methods.iter().filter(|(present, _)| *present) {
            put!(self.out, "  ", signature, " const override;\n");
        }
    }
}
