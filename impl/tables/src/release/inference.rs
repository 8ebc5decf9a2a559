//! What each release derives from a description.

/// Where an inferred class gets its properties.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Inheritance {
    /// From the last super-class.
    Nearest,
    /// From the last super-class, but it is allocatable if any super-class is.
    NearestOrAnyAllocatable,
    /// From the last allocatable super-class, if there is one.
    NearestAllocatable,
}

#[derive(Clone, Copy)]
pub(crate) struct Inference {
    pub lane_bits: u32,
    /// One lane more than there are bits is accepted, and shares bit 0.
    pub tolerates_surplus_lane: bool,
    /// The value of an unknown offset or size, which is also the largest that fits.
    pub unknown_range: u32,
    /// A concatenation with a part of unknown size has unknown size and offset.
    pub unknown_size_spreads: bool,
    /// A sub-register with an artificial part is no concatenation. Earlier, the part is skipped.
    pub artificial_parts_block_concatenation: bool,
    /// A class whose members all have an artificial index counts as having that index.
    pub classes_support_artificial_indices: bool,
    /// A leaf register has its own unit besides those that it shares with aliases.
    pub aliased_leaves_own_a_unit: bool,
    /// A unit's lanes are those common to its leaves, or all. Earlier, their union, or none.
    pub unit_lanes_intersect: bool,
    /// Indices are matched outermost first, those implied are skipped, and names are shortened.
    pub matches_outer_indices_first: bool,
    /// A shortened class name that is taken gives way to the long one.
    pub avoids_short_name_clashes: bool,
    /// Artificial members play no part in a class's identity, sub-classes or weight.
    pub ignores_artificial_members: bool,
    pub inheritance: Inheritance,
    /// Candidates for `getSubRegisterClass` go through an unstable sort.
    pub unstable_sub_register_classes: bool,
    pub base_class_order_breaks_ties: bool,
    /// Inheriting units weighs the register's own group anew, even the unallocatable one.
    pub reweighs_own_group: bool,
    pub pressure_set_joiner: &'static str,
    pub requires_a_pressure_set: bool,
    pub rejects_oversized_sub_registers: bool,
}

pub(super) const V10: Inference = Inference {
    lane_bits: 32,
    tolerates_surplus_lane: true,
    unknown_range: u16::MAX as u32,
    unknown_size_spreads: false,
    artificial_parts_block_concatenation: false,
    classes_support_artificial_indices: false,
    aliased_leaves_own_a_unit: false,
    unit_lanes_intersect: false,
    matches_outer_indices_first: false,
    avoids_short_name_clashes: false,
    ignores_artificial_members: false,
    inheritance: Inheritance::Nearest,
    unstable_sub_register_classes: false,
    base_class_order_breaks_ties: false,
    reweighs_own_group: false,
    pressure_set_joiner: "+",
    requires_a_pressure_set: false,
    rejects_oversized_sub_registers: false,
};
pub(super) const V11: Inference = Inference { lane_bits: 64, pressure_set_joiner: "_with_", ..V10 };
pub(super) const V13: Inference =
    Inference { inheritance: Inheritance::NearestOrAnyAllocatable, ..V11 };
pub(super) const V14: Inference = Inference { requires_a_pressure_set: true, ..V13 };
pub(super) const V16: Inference =
    Inference { unknown_size_spreads: true, unstable_sub_register_classes: true, ..V14 };
pub(super) const V18: Inference =
    Inference { unit_lanes_intersect: true, unstable_sub_register_classes: false, ..V16 };
pub(super) const V20: Inference = Inference {
    artificial_parts_block_concatenation: true,
    classes_support_artificial_indices: true,
    ..V18
};
pub(super) const V21: Inference = Inference {
    aliased_leaves_own_a_unit: true,
    matches_outer_indices_first: true,
    inheritance: Inheritance::NearestAllocatable,
    ..V20
};
pub(super) const V23: Inference = Inference {
    tolerates_surplus_lane: false,
    unknown_range: u32::MAX,
    avoids_short_name_clashes: true,
    ignores_artificial_members: true,
    base_class_order_breaks_ties: true,
    reweighs_own_group: true,
    rejects_oversized_sub_registers: true,
    ..V21
};
