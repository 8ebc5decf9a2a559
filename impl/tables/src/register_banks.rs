//! The register banks of GlobalISel: which classes each covers, and how large its registers are.

use crate::bank::Class;
use crate::id_set::IdSet;
use crate::ids::{ClassId, DeclaredClassId, IdVec, ModeId};
use crate::release::Release;
use crate::target::Classified;

/// A `RegisterBank` record.
pub(crate) struct DeclaredBank {
    pub record: String,
    /// Its name in MIR.
    pub name: String,
    pub classes: Vec<DeclaredClassId>,
}

pub(crate) struct RegisterBank {
    pub declared: DeclaredBank,
    /// In the order in which LLVM comes upon them, which the text shows.
    pub covered: Vec<ClassId>,
    /// The largest spill size of a covered class.
    pub sizes: IdVec<ModeId, u32>,
}

/// All that `llvm-tblgen -gen-register-bank` prints.
pub struct RegisterBanks {
    pub(crate) target: Classified,
    pub(crate) banks: Vec<RegisterBank>,
    pub(crate) release: Release,
}

impl RegisterBanks {
    pub(crate) fn derive(
        target: Classified,
        declared: Vec<DeclaredBank>,
        release: Release,
    ) -> Self {
        let (description, classes) = (target.description(), target.classes());
        let mut of_declared = description.classes.map(|_| ClassId::default());
        // For each class, those that hold what some index makes of all its members.
        let mut part_classes: IdVec<ClassId, IdSet<ClassId>> = classes.map(|_| IdSet::default());
        for (id, class) in classes.entries() {
            class.declared().into_iter().for_each(|declared| of_declared[declared] = id);
            let mut wholes = IdSet::default();
            class.super_register_classes.iter().for_each(|(_, some)| wholes.union_with(some));
            wholes.iter().for_each(|whole| part_classes[whole].insert(id));
        }
        let derive = |declared: DeclaredBank| {
            let listed = declared.classes.iter().map(|&class| of_declared[class]);
            let covered = cover(listed, classes, &part_classes);
            let sizes = description.modes.ids().map(|mode| {
                let sized_like = covered.iter().map(|&class| classes[class].sized_like);
                sized_like
                    .map(|class| description.classes[class].sizes[mode].spill)
                    .fold(0, u32::max)
            });
            RegisterBank { sizes: sizes.collect(), declared, covered }
        };
        Self { banks: declared.into_iter().map(derive).collect(), target, release }
    }

    /// The description and the classes that the banks are made of.
    pub fn target(&self) -> &Classified {
        &self.target
    }

    /// The release that the banks were built for.
    pub fn release(&self) -> Release {
        self.release
    }
}

/// A bank covers the listed classes, their sub-classes, and the classes of the parts of either,
/// but not the parts of those. The walk is depth first, and takes both kinds of neighbour in the
/// order of their IDs.
fn cover(
    listed: impl Iterator<Item = ClassId>,
    classes: &IdVec<ClassId, Class>,
    part_classes: &IdVec<ClassId, IdSet<ClassId>>,
) -> Vec<ClassId> {
    let (mut order, mut covered, mut entered) = (Vec::new(), IdSet::default(), IdSet::default());
    // Each class to come, and whether its own neighbours count. The next one is last.
    let mut pending = Vec::from_iter(listed.map(|class| (class, true)));
    pending.reverse();
    while let Some((class, spreads)) = pending.pop() {
        if !covered.contains(class) {
            covered.insert(class);
            order.push(class);
        }
        if spreads && !entered.contains(class) {
            entered.insert(class);
            let subs = classes[class].sub_classes.difference(&entered);
            let mut neighbours = part_classes[class].difference(&covered);
            neighbours.union_with(&subs);
            let first = pending.len();
            pending.extend(neighbours.iter().map(|next| (next, subs.contains(next))));
            pending[first..].reverse();
        }
    }
    order
}
