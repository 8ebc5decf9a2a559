//! What verification concludes, and how much of it was proved.

use super::text::Harmless;
use reginc_inc::{Reading, TableKind, UnknownPiece};
use reginc_tables::Release;
use reginc_target::Finding;
use serde::Serialize;

/// The answer for one register file.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[must_use]
pub struct Verdict {
    /// The answer.
    pub outcome: Outcome,
    /// The answer in one line, with all that qualifies it.
    #[serde(skip)]
    pub summary: String,
    /// The releases that give this answer, ascending.
    pub releases: Vec<u32>,
    /// The behaviours that the file has beyond those releases, by name.
    pub with: Vec<&'static str>,
    /// Those of the releases that it lacks.
    pub without: Vec<&'static str>,
    /// The set of behaviours that came closest.
    #[serde(skip)]
    pub release: Option<Release>,
    /// The text that is not known, which makes the outcome [`Outcome::Unchecked`].
    pub unknown: Vec<UnknownPiece>,
    /// The answer for all but that text.
    pub known_outcome: Outcome,
    /// Whether the tables were rebuilt from the `.td`, so that nothing had to be assumed.
    pub from_source: bool,
    /// How the llvm-tblgen that wrote the file differs from the usual build.
    pub variants: Vec<Variant>,
    /// What was set aside or tolerated, such as a title or changed line ends.
    pub ignored: Vec<String>,
    /// What a whole file would have and this one lacks.
    pub absent: Vec<String>,
    /// What is known of each kind of table in the file.
    pub tables: Vec<TableProof>,
    /// All that a description states, if one was recovered. Only the `.td` can confirm these.
    pub stated: Vec<String>,
    /// What had to be guessed to recover a description.
    pub assumptions: Vec<String>,
    /// What is wrong, root cause first.
    #[serde(skip)]
    pub findings: Vec<Finding>,
    /// How the generated text differs from the rebuilt one without meaning anything else.
    #[serde(skip)]
    pub(crate) harmless: Option<Harmless>,
    /// The values of the rebuilt tables that do not fit their fields.
    #[serde(skip)]
    pub(crate) overflows: Vec<String>,
    /// The fields of the sources that no known llvm-tblgen reads.
    #[serde(skip)]
    pub(crate) unknown_fields: Vec<String>,
}

/// The kinds of answer, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// Every byte equals the rebuilt text.
    ByteIdentical,
    /// The generated text equals the rebuilt text, but for spacing, comments or a page around it.
    IdenticalApartFromWhitespace,
    /// A part or an excerpt equals its share of the text rebuilt from the `.td`.
    PartMatchesSource,
    /// A part, an excerpt or an old file passed the checks that it allows.
    PartConsistent,
    /// The text is what llvm-tblgen writes, but a value does not fit its field.
    Overflowed,
    /// There are findings.
    Differs,
    /// The input is incomplete, or holds text that nothing accounts for.
    Unchecked,
}

impl Outcome {
    /// Whether this is one of the answers that pass.
    pub fn passed(self) -> bool {
        self < Self::Overflowed
    }
}

/// A way in which real builds of llvm-tblgen differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Variant {
    /// Names are lists of characters, as `--long-string-literals=0` writes them.
    CharacterLists,
    /// Ties in `getSubRegisterClass` fell as another C++ library's `std::sort` may let them.
    TieOrder,
}

impl Variant {
    /// Its name in a report.
    pub fn title(self) -> &'static str {
        match self {
            Self::CharacterLists => "character lists",
            Self::TieOrder => "another tie order in getSubRegisterClass",
        }
    }
}

/// What is known of one kind of table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TableProof {
    /// A stable name, which is also the id of findings in such tables.
    pub id: &'static str,
    /// What the tables hold.
    pub title: String,
    /// How far they were proved.
    pub proof: Proof,
    /// If only some of an assumed table was read from the file, that share.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assumed_share: Option<&'static str>,
}

/// How far a table was proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proof {
    /// It was derived anew and is equal.
    Rebuilt,
    /// Some or all of it was read from the file, so only the `.td` can confirm it.
    Assumed,
    /// It differs from what was derived.
    Differs,
    /// Nothing was derived to compare it with.
    NotChecked,
}

impl TableProof {
    pub(crate) fn new(id: &'static str, title: impl Into<String>, proof: Proof) -> Self {
        Self { id, title: title.into(), proof, assumed_share: None }
    }
}

impl Verdict {
    pub(crate) fn new(outcome: Outcome, summary: impl Into<String>) -> Self {
        Self {
            outcome,
            summary: summary.into(),
            releases: Vec::new(),
            with: Vec::new(),
            without: Vec::new(),
            release: None,
            unknown: Vec::new(),
            known_outcome: outcome,
            stated: Vec::new(),
            from_source: false,
            variants: Vec::new(),
            ignored: Vec::new(),
            absent: Vec::new(),
            tables: Vec::new(),
            assumptions: Vec::new(),
            findings: Vec::new(),
            harmless: None,
            overflows: Vec::new(),
            unknown_fields: Vec::new(),
        }
    }
}

/// What an equal rebuild from the file alone proves of a table, and the share of it that the
/// lifter took over if that is not all.
pub(super) fn proof_alone(kind: TableKind) -> (Proof, Option<&'static str>) {
    use TableKind::*;
    let share = match kind {
        AltNameEnum | Encodings | Costs | AltOrder | OrderList | SaveList | BaseClassList => {
            return (Proof::Assumed, None);
        }
        RegisterEnum => "names and order",
        ClassEnum | IndexEnum | IndexRanges => "the declared ones",
        SubRegIndexLists => "indices of direct sub-registers",
        Descriptors => "constant and artificial flags",
        UnitRoots => "ad-hoc aliases",
        ClassMembers | TypeLists | ClassInfos => "declared classes",
        McClasses | ClassInstance => "costs, priorities and flags of declared classes",
        DwarfToRegister | RegisterToDwarf => "the numbers",
        ExtraDescriptors => "costs",
        Compositions => "declared compositions",
        ClassWeights => "declared weights",
        PressureSetEnum | PressureNames => "which classes make a set",
        BaseClassMap => "the order of base classes",
        CallMask => "registers preserved beyond the save list",
        DiffLists | LaneMaskLists | RegisterStrings | UnitIntervals | ClassBits | ClassStrings
        | IndexNames | IndexStrings | IndexNameOffsets | IndexLaneMasks | SubClassMasks
        | SuperRegIndexLists | SuperClasses | ClassList | Allocatable | CompositionRowMap
        | ReverseCompositions | LaneTransforms | LaneTransformStarts | SubClassWithSubReg
        | SubRegisterClass | UnitWeights | PressureLimits | PressureSetLists
        | ClassPressureStarts | UnitPressureStarts | MinimalClassMap | CallMaskList
        | CallMaskNames | LargestClasses => return (Proof::Rebuilt, None),
        _ => return (Proof::NotChecked, None),
    };
    (Proof::Assumed, Some(share))
}

/// The kinds of table in the file, in the order of their first appearance.
pub(super) fn kinds(reading: &Reading) -> Vec<TableKind> {
    let mut kinds = Vec::new();
    for table in &reading.tables {
        if !kinds.contains(&table.kind) {
            kinds.push(table.kind);
        }
    }
    kinds
}

/// One line for each of the [`kinds`].
pub(super) fn proofs(reading: &Reading, proof: impl Fn(TableKind) -> Proof) -> Vec<TableProof> {
    let line = |kind: TableKind| TableProof::new(kind.id(), kind.title(), proof(kind));
    kinds(reading).into_iter().map(line).collect()
}
