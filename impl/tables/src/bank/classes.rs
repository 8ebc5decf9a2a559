//! The register classes, declared and inferred, and how they relate.

mod drafts;
mod hierarchy;
mod implied;
mod inference;
mod introsort;
mod matching;
mod sub_register_class;

use super::lanes::LaneMask;
use super::structure::{Containment, Structure};
use super::why::ClassCause;
use crate::behaviour::Behaviour;
use crate::description::{ClassTraits, Description, RegisterClass};
use crate::id_set::IdSet;
use crate::ids::{ClassId, DeclaredClassId, IdVec, IndexId, RegId};
use crate::problem::Problem;
use crate::release::Release;

pub use hierarchy::slot_misfit;
pub(crate) use implied::{AllMatches, DirectMatches};
pub use sub_register_class::SubRegisterClasses;

/// A declared or inferred class.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Class {
    /// The name in the enum, without `RegClassID`.
    pub name: String,
    /// Why the class exists.
    pub cause: ClassCause,
    /// For an inferred class, the super-class whose order and traits it takes over.
    pub inherits_from: Option<ClassId>,
    /// The declared class whose sizes this one has.
    pub sized_like: DeclaredClassId,
    /// The declared class whose traits this one has, apart from `allocatable`.
    pub traits_of: DeclaredClassId,
    /// Whether the allocator may use the class.
    pub allocatable: bool,
    /// Whether no member is a real register. An empty class is artificial.
    pub artificial: bool,
    /// The members.
    pub members: IdSet<RegId>,
    /// The members in allocation order.
    pub order: Vec<RegId>,
    /// The alternative allocation orders.
    pub alternative_orders: Vec<Vec<RegId>>,
    /// The classes that can stand in for this one, itself included.
    pub sub_classes: IdSet<ClassId>,
    /// The other classes that this one can stand in for, in ascending order.
    pub super_classes: Vec<ClassId>,
    /// For each index, the largest sub-class whose members all have it.
    pub with_index: IdVec<IndexId, Option<ClassId>>,
    /// For some indices, in order, the classes that the index maps wholly into this one.
    pub super_register_classes: Vec<(IndexId, IdSet<ClassId>)>,
}

impl Class {
    /// The declaration, unless the class is inferred.
    pub fn declared(&self) -> Option<DeclaredClassId> {
        self.cause.declared()
    }

    /// The properties that this class declares or inherits.
    pub fn traits<'a>(&self, description: &'a Description) -> &'a ClassTraits {
        &description.classes[self.traits_of].traits
    }

    /// The class's rank as a base class, if it is one.
    pub fn base_class_order(&self, description: &Description) -> Option<i32> {
        description.classes[self.declared()?].base_class_order
    }

    /// In how many of the properties that an inferred class inherits this one is unlike `stated`.
    pub fn differences_from(&self, description: &Description, stated: &RegisterClass) -> usize {
        // Every field is named, so that a new one cannot be left out unseen.
        let RegisterClass {
            members,
            alternative_orders,
            sizes,
            sized_by_mode,
            traits,
            name: _,
            weight: _,
            base_class_order: _,
        } = stated;
        let ClassTraits {
            namespace,
            types,
            copy_cost,
            allocatable,
            order_selector,
            settings,
            has_one_sized_type: _,
            generates_pressure_set: _,
        } = traits;
        let (sized, inherited) = (&description.classes[self.sized_like], self.traits(description));
        let differences = [
            self.order != *members,
            self.alternative_orders != *alternative_orders,
            self.allocatable != *allocatable,
            (&sized.sizes, sized.sized_by_mode) != (sizes, *sized_by_mode),
            inherited.namespace != *namespace,
            inherited.types != *types,
            inherited.copy_cost != *copy_cost,
            inherited.order_selector != *order_selector,
        ];
        let settings = inherited.settings.iter().zip(settings).map(|(own, other)| own != other);
        differences.into_iter().chain(settings).filter(|&differs| differs).count()
    }

    /// The lanes that members can have. A class without sub-registers has the first lane.
    pub fn lane_mask(&self, structure: &Structure) -> LaneMask {
        let supported = self.with_index.entries().filter(|(_, class)| class.is_some());
        supported.fold(0, |mask, (index, _)| mask | structure.lanes.masks[index]).max(1)
    }
}

/// Whether the tables by class and index are so large that a second thread pays.
pub(crate) fn are_many(classes: &[Class]) -> bool {
    classes.first().is_some_and(|first| classes.len() * first.with_index.len() >= 20_000)
}

/// The classes, and what will give them their super-register classes.
pub(crate) type Inferred = (IdVec<ClassId, Class>, DirectMatches);

/// Infers the classes that `description` lacks, then orders and relates them all.
pub(crate) fn derive_classes(
    description: &Description,
    containment: &Containment,
    release: Release,
) -> Result<Inferred, Problem> {
    let drafts = inference::infer(description, containment, release)?;
    let (classes, numbers) = hierarchy::arrange(description, &drafts, release)?;
    let matches = drafts.into_iter().map(|draft| draft.super_register_classes).collect();
    let skipped = release
        .has(Behaviour::OuterIndicesFirst)
        .then(|| (containment.indices.clone(), containment.outermost_first.to_vec()));
    Ok((classes, DirectMatches { matches, numbers, skipped }))
}
