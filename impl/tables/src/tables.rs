//! The finished tables of one target in one release.

use crate::bank::{Bank, are_many};
use crate::description::{Description, SaveList};
use crate::id_set::IdSet;
use crate::ids::{ClassId, IndexId, RegId};
use crate::pack::classes::ClassTables;
use crate::pack::composition::CompositionTables;
use crate::pack::registers::RegisterTables;
use crate::parallel::both;
use crate::problem::Problem;
use crate::release::Release;
use crate::target::Target;

/// All that `llvm-tblgen -gen-register-info` prints, derived from a description alone.
pub struct Tables {
    pub(crate) target: Target,
    pub(crate) registers: RegisterTables,
    pub(crate) classes: ClassTables,
    pub(crate) composition: CompositionTables,
    /// For each save list, the registers that a call preserves.
    pub(crate) call_masks: Vec<IdSet<RegId>>,
    /// The fields of register descriptors that overflow.
    pub(crate) packing_overflows: Vec<Problem>,
    pub(crate) unknown_fields: Vec<String>,
}

impl Tables {
    /// Infers and packs the tables that `release` writes for `description`.
    pub fn build(description: Description, release: Release) -> Result<Self, Problem> {
        Target::derive(description, release).map(Self::pack)
    }

    /// Packs what was inferred.
    pub fn pack(target: Target) -> Self {
        let (description, bank, release) = (&target.description, &target.bank, target.release);
        let mut packing_overflows = Vec::new();
        let of_registers =
            || RegisterTables::pack(description, bank, release, &mut packing_overflows);
        let others = || {
            // The classes come last, since any core that is free can help with them.
            let (masks, composition) =
                (call_masks(description, bank), CompositionTables::pack(&bank.structure));
            (masks, composition, ClassTables::pack(description, bank, release))
        };
        let (registers, (call_masks, composition, classes)) =
            both(are_many(&bank.classes), of_registers, others);
        Self {
            target,
            registers,
            classes,
            composition,
            call_masks,
            packing_overflows,
            unknown_fields: Vec::new(),
        }
    }

    /// The fields that the sources set, and that only a fork's llvm-tblgen could read.
    pub fn unknown_fields(&self) -> &[String] {
        &self.unknown_fields
    }

    /// What the tables were packed from.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// Frees the sources and records. The target then has no origins, and
    /// [`overflows`](Self::overflows) lacks the values that only the sources show.
    pub fn forget_sources(&mut self) {
        self.target.origins = None;
    }

    /// The same, without the packed tables.
    pub fn into_target(self) -> Target {
        self.target
    }

    /// The description that the tables were built from.
    pub fn description(&self) -> &Description {
        &self.target.description
    }

    /// The release that the tables were built for.
    pub fn release(&self) -> Release {
        self.target.release
    }

    /// What was inferred on the way.
    pub fn bank(&self) -> &Bank {
        &self.target.bank
    }

    /// What llvm-tblgen only warns of: compositions of indices that are ambiguous.
    pub fn warnings(&self) -> &[Problem] {
        &self.bank().structure.warnings
    }

    /// The entry of `getSubRegisterClass`, if the release has that table and the entry a class.
    pub fn sub_register_class(&self, class: ClassId, index: IndexId) -> Option<ClassId> {
        self.classes.sub_register_classes.get(class, index)
    }

    /// Makes `other` the entry of `getSubRegisterClass` if llvm-tblgen could have written it when
    /// built with another C++ library, and says whether it could.
    ///
    /// Two releases leave ties between candidates to `std::sort`. By default, the tables hold what
    /// libstdc++ gives.
    pub fn retie_sub_register_class(
        &mut self,
        class: ClassId,
        index: IndexId,
        other: ClassId,
    ) -> bool {
        self.sub_register_class(class, index).is_some()
            && self.classes.sub_register_classes.retie(
                &self.target.description,
                &self.target.bank.classes,
                (class, index),
                other,
                self.target.release,
            )
    }
}

/// The saved, the otherwise preserved and the constant registers are closed one by one: a register
/// with one half in each of two of them is not preserved.
fn call_masks(description: &Description, bank: &Bank) -> Vec<IdSet<RegId>> {
    let preserved_with = |kept: &[RegId]| bank.structure.preserved_with(description, kept);
    let constants = bank.structure.always_preserved(description);
    let mask = |list: &SaveList| {
        let mut mask = preserved_with(&list.saved);
        mask.union_with(&preserved_with(&list.otherwise_preserved));
        mask.union_with(&constants);
        mask
    };
    description.save_lists.iter().map(mask).collect()
}
