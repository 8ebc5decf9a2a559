//! The supported LLVM releases, each as one row of named behaviours per stage.
//!
//! No other code looks at a release's number. A new release is a row here, and a row in the
//! table of each stage whose behaviour changed.

mod inference;
mod layout;
mod reading;

use std::fmt;

pub(crate) use inference::{Inference, Inheritance};
pub(crate) use layout::{Files, Layout};
pub use reading::NameOrder;
pub(crate) use reading::Reading;

/// A major release of LLVM.
#[derive(Clone, Copy)]
pub struct Release {
    major: u32,
    pub(crate) reading: &'static Reading,
    pub(crate) inference: &'static Inference,
    pub(crate) layout: &'static Layout,
    /// Text that first appears in this release's include files.
    pub(crate) include_marker: &'static str,
}

const fn row(
    major: u32,
    reading: &'static Reading,
    inference: &'static Inference,
    layout: &'static Layout,
    include_marker: &'static str,
) -> Release {
    Release { major, reading, inference, layout, include_marker }
}

static RELEASES: [Release; 14] = [
    row(10, &reading::V10, &inference::V10, &layout::V10, "string AssemblerCondString"),
    row(11, &reading::V11, &inference::V11, &layout::V11, "bit GeneratePressureSet"),
    row(12, &reading::V11, &inference::V11, &layout::V12, "list<SubtargetFeature> TuneFeatures"),
    row(13, &reading::V13, &inference::V13, &layout::V13, "list<int> CostPerUse"),
    row(14, &reading::V14, &inference::V14, &layout::V14, "bits<8> TSFlags"),
    row(15, &reading::V15, &inference::V14, &layout::V15, "class RegisterCategory"),
    row(16, &reading::V16, &inference::V16, &layout::V16, "int BaseClassOrder"),
    row(17, &reading::V17, &inference::V16, &layout::V17, "string LLVMName"),
    row(18, &reading::V18, &inference::V18, &layout::V18, "int PositionOrder"),
    row(19, &reading::V19, &inference::V18, &layout::V19, "class SubRegRange"),
    row(20, &reading::V19, &inference::V20, &layout::V20, "class VTVecTup"),
    row(21, &reading::V19, &inference::V21, &layout::V21, "class CCAssignToRegTuple"),
    row(22, &reading::V22, &inference::V21, &layout::V22, "class RegisterClassLike"),
    row(23, &reading::V23, &inference::V23, &layout::V23, "int SpillStackID"),
];

impl Release {
    /// The release with this major version, if it is supported.
    pub fn new(major: u32) -> Option<Self> {
        Self::all().find(|release| release.major == major)
    }

    /// Every supported release, oldest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        RELEASES.iter().copied()
    }

    /// The major version.
    pub fn major(self) -> u32 {
        self.major
    }

    /// Whether the output is a stub and four parts, and not one file.
    pub fn splits_output(self) -> bool {
        self.layout.files != Files::Single
    }

    /// Whether a class can state its weight and decline to generate a pressure set.
    pub fn has_pressure_controls(self) -> bool {
        self.reading.pressure_fields
    }

    /// Whether base-class orders decide between tied candidates for `getSubRegisterClass`.
    pub fn base_class_order_breaks_ties(self) -> bool {
        self.inference.base_class_order_breaks_ties
    }

    /// Whether a depfile lists the main file besides the included ones.
    pub fn lists_main_file_as_dependency(self) -> bool {
        self.layout.main_file_in_depfile
    }

    /// The order in which the release visits classes, tuples, modes and save lists.
    pub fn record_order(self) -> NameOrder {
        self.reading.record_order
    }
}

impl PartialEq for Release {
    fn eq(&self, other: &Self) -> bool {
        self.major == other.major
    }
}

impl Eq for Release {}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LLVM {}", self.major)
    }
}

impl fmt::Debug for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
