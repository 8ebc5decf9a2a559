//! The release table of the generator: what a description may say to each LLVM release.

/// How `HwMode` is declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModeParameters {
    Features,
    FeaturesAndPredicates,
    Predicates,
}

/// What one LLVM release lets a register description say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features {
    pub(crate) lanes: usize,
    pub(crate) highest_priority: usize,
    pub(crate) mode_parameters: ModeParameters,
    pub(crate) pressure_controls: bool,
    pub(crate) cost_lists: bool,
    pub(crate) class_flags: bool,
    pub(crate) categories: bool,
    pub(crate) constants: bool,
    pub(crate) global_priority: bool,
    pub(crate) base_classes: bool,
    pub(crate) types_may_lack_a_mode: bool,
    pub(crate) position_order: bool,
    pub(crate) ranges_by_mode: bool,
    pub(crate) aliases_keep_own_units: bool,
    pub(crate) spill_stacks: bool,
    pub(crate) unit_intervals: bool,
    pub(crate) registers_by_mode: bool,
}

const OLDEST: u32 = 10;
const NEWEST: u32 = 23;

const OLDEST_FEATURES: Features = Features {
    lanes: 32,
    highest_priority: 63,
    mode_parameters: ModeParameters::Features,
    pressure_controls: false,
    cost_lists: false,
    class_flags: false,
    categories: false,
    constants: false,
    global_priority: false,
    base_classes: false,
    types_may_lack_a_mode: false,
    position_order: false,
    ranges_by_mode: false,
    aliases_keep_own_units: false,
    spill_stacks: false,
    unit_intervals: false,
    registers_by_mode: false,
};

type Change = fn(Features) -> Features;

const CHANGES: &[(u32, Change)] = &[
    (11, |f| Features { lanes: 64, pressure_controls: true, ..f }),
    (13, |f| Features { cost_lists: true, ..f }),
    (14, |f| Features { class_flags: true, ..f }),
    (15, |f| Features { categories: true, ..f }),
    (16, |f| Features { constants: true, base_classes: true, ..f }),
    (16, |f| Features { highest_priority: 31, global_priority: true, ..f }),
    (17, |f| Features { mode_parameters: ModeParameters::FeaturesAndPredicates, ..f }),
    (17, |f| Features { types_may_lack_a_mode: true, ..f }),
    (18, |f| Features { position_order: true, ..f }),
    (19, |f| Features { ranges_by_mode: true, ..f }),
    (21, |f| Features { aliases_keep_own_units: true, ..f }),
    (22, |f| Features { mode_parameters: ModeParameters::Predicates, ..f }),
    (23, |f| Features { spill_stacks: true, unit_intervals: true, registers_by_mode: true, ..f }),
];

impl Features {
    /// The LLVM major releases that descriptions can be generated for.
    pub const RELEASES: std::ops::RangeInclusive<u32> = OLDEST..=NEWEST;

    /// The features of an LLVM major release, if it is one of [`Self::RELEASES`].
    pub fn of_release(major: u32) -> Option<Self> {
        let changes = CHANGES.iter().filter(|(since, _)| *since <= major);
        let features = changes.fold(OLDEST_FEATURES, |features, (_, change)| change(features));
        Self::RELEASES.contains(&major).then_some(features)
    }
}
