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
                put!(
                    self.out,
                    "static constexpr const TargetRegisterClass &",
                    class.name,
                    "RegClass = "
                );
                put!(self.out, target, "MCRegisterClassStorage.Classes[", id.position(), "];\n");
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
        let (release, unit) = (self.release, self.spelling.unit_type);
        let indices = !self.bank.structure.indices.is_empty();
        let class = format!("const TargetRegisterClass{}", self.spelling.pointer.trim_end());
        self.declare(&[
            (indices, "unsigned composeSubRegIndicesImpl(unsigned, unsigned)"),
            (
                indices && release.has(Behaviour::ReverseComposition),
                "unsigned reverseComposeSubRegIndicesImpl(unsigned, unsigned)",
            ),
            (indices, "LaneBitmask composeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask)"),
            (indices, "LaneBitmask reverseComposeSubRegIndexLaneMaskImpl(unsigned, LaneBitmask)"),
            (
                indices,
                &format!("const TargetRegisterClass *getSubClassWithSubReg({class}, unsigned)"),
            ),
            (
                indices && release.has(Behaviour::SubRegisterClasses),
                &format!("const TargetRegisterClass *getSubRegisterClass({class}, unsigned)"),
            ),
            (true, "const RegClassWeight &getRegClassWeight(const TargetRegisterClass *RC)"),
            (true, &format!("unsigned getRegUnitWeight({unit} RegUnit)")),
            (true, "unsigned getNumRegPressureSets()"),
            (true, "const char *getRegPressureSetName(unsigned Idx)"),
            (true, "unsigned getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx)"),
            (
                release.has(Behaviour::LargestClasses),
                "const TargetRegisterClass *getLargestRegClassForRegPressureSet(unsigned Idx)",
            ),
            (true, "const int *getRegClassPressureSets(const TargetRegisterClass *RC)"),
            (true, &format!("const int *getRegUnitPressureSets({unit} RegUnit)")),
            (true, "ArrayRef<const char *> getRegMaskNames()"),
            (true, "ArrayRef<const uint32_t *> getRegMasks()"),
            (
                release.has(Behaviour::Categories),
                "bool isGeneralPurposeRegister(const MachineFunction &, MCRegister)",
            ),
            (
                release.has(Behaviour::ClassPredicate),
                "bool isGeneralPurposeRegisterClass(const TargetRegisterClass *RC)",
            ),
            (
                release.has(Behaviour::Categories),
                "bool isFixedRegister(const MachineFunction &, MCRegister)",
            ),
            (
                release.has(Behaviour::ArgumentPredicate),
                "bool isArgumentRegister(const MachineFunction &, MCRegister)",
            ),
        ]);
        if release.has(Behaviour::ConstantRegisters) {
            put!(self.out, "  bool isConstantPhysReg(MCRegister PhysReg) const override final;\n");
        }
        put!(self.out, "  /// Devirtualized TargetFrameLowering.\n  static const ", self.target);
        put!(self.out, "FrameLowering *getFrameLowering(\n      const MachineFunction &MF);\n");
        self.declare(&[
            (
                self.has_order_switch(),
                " ArrayRef<MCPhysReg> getRawAllocationOrder(const TargetRegisterClass &RC, \
                 const MachineFunction &MF, bool Rev)",
            ),
            (
                !self.tables.classes.base_classes.is_empty(),
                "const TargetRegisterClass *getPhysRegBaseClass(MCRegister Reg)",
            ),
            (
                release.has(Behaviour::MinimalClasses),
                "const TargetRegisterClass *getMinimalPhysRegClass(MCRegister Reg)",
            ),
        ]);
    }

    fn declare(&mut self, methods: &[(bool, &str)]) {
        for (_, signature) in methods.iter().filter(|(present, _)| *present) {
            put!(self.out, "  ", signature, " const override;\n");
        }
    }
}
