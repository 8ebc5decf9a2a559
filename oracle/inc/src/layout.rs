//! Which release prints what, and which releases could have printed a given text.
//!
//! [`CHANGES`] is the only place where the reader knows release numbers.

use crate::cursor::{Cursor, between, contains, number};
use crate::decode::Input;
use crate::scan::Form;
use crate::{Content, Part, TableKind};

/// Something that a release began to print and that all later ones still do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    /// Composition rows hold names, not numbers.
    NamedCompositions,
    /// `enum RegisterPressureSets`.
    PressureSetEnum,
    /// Names are string literals, unless the build asks for lists of characters.
    StringLiterals,
    /// Lane masks have 64 bits.
    WideLanes,
    /// `int *p`, not `int* p`, and no tab after `NUM_TARGET_REGS`.
    TidySpacing,
    /// Costs and allocatability have a table each.
    CostTable,
    /// MC class rows hold a size.
    McClassSize,
    /// Classes hold `TSFlags`.
    ClassFlags,
    /// `isFixedRegister` and its siblings.
    Categories,
    /// `isConstantPhysReg`.
    ConstantPredicate,
    /// Classes hold `GlobalPriority`.
    GlobalPriority,
    /// `getSubRegisterClass`.
    SubRegisterClasses,
    /// `std::size`, not `array_lengthof`.
    StdSize,
    /// Differences are signed, and a descriptor holds the first unit, not a scale.
    SignedDiffs,
    /// Class infos hold an offset into `VTLists`, not a pointer.
    TypeOffsets,
    /// Index ranges are in the target part, once per mode.
    RangesPerMode,
    /// Descriptors hold the constant flag.
    ConstantFlag,
    /// MC class rows hold the base-class flag.
    BaseClassFlag,
    /// `enum : unsigned`.
    TypedRegisterEnum,
    /// Descriptors hold the artificial flag.
    ArtificialFlag,
    /// The pools of lane masks and sub-register indices have no terminators.
    BarePools,
    /// Super-class lists hold IDs and have a count, not a terminator.
    CountedSuperClasses,
    /// `isGeneralPurposeRegisterClass`.
    ClassPredicate,
    /// `reverseComposeSubRegIndicesImpl`.
    ReverseComposition,
    /// Order selectors take `Rev`.
    ReversibleOrders,
    /// Each part is a file, with no guard of its own.
    SplitFiles,
    /// All class data is in one `MCRegisterClassStorage`, and index names are pooled.
    ClassStorage,
    /// Index ranges have 32 bits.
    WideRanges,
}

use Feature::*;

/// Each release prints what the one before does, and these. The first row stands for the releases
/// that are older than the supported ones but can be read in the same way.
const CHANGES: &[(u32, &[Feature])] = &[
    (9, &[]),
    (10, &[NamedCompositions]),
    (11, &[PressureSetEnum, StringLiterals, WideLanes]),
    (12, &[TidySpacing]),
    (13, &[CostTable, McClassSize]),
    (14, &[ClassFlags]),
    (15, &[Categories]),
    (16, &[ConstantPredicate, GlobalPriority, SubRegisterClasses, StdSize]),
    (17, &[SignedDiffs]),
    (18, &[TypeOffsets]),
    (19, &[RangesPerMode, ConstantFlag, BaseClassFlag]),
    (20, &[TypedRegisterEnum, ArtificialFlag, BarePools, CountedSuperClasses, ClassPredicate]),
    (21, &[ReverseComposition, ReversibleOrders]),
    (22, &[SplitFiles]),
    (23, &[ClassStorage, WideRanges]),
];

/// The newest release whose layout is known.
pub const NEWEST_RELEASE: u32 = CHANGES[CHANGES.len() - 1].0;

/// The features of one release: a row of [`CHANGES`] and all before it.
#[derive(Clone, Copy)]
pub(crate) struct Layout(usize);

impl Layout {
    fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CHANGES.len()).map(Self)
    }

    pub(crate) fn has(self, feature: Feature) -> bool {
        CHANGES[..=self.0].iter().any(|(_, features)| features.contains(&feature))
    }

    /// The release, if it is a supported one.
    pub(crate) fn release(self) -> Option<u32> {
        self.has(NamedCompositions).then_some(CHANGES[self.0].0)
    }

    pub(crate) fn lane_bits(self) -> u8 {
        if self.has(WideLanes) { 64 } else { 32 }
    }

    /// The number of fields in a row of this kind of table, where that is fixed.
    pub(crate) fn width(self, kind: TableKind) -> Option<usize> {
        let count = |features: &[Feature]| features.iter().filter(|&&f| self.has(f)).count();
        Some(match kind {
            TableKind::Descriptors => 6 + count(&[ConstantFlag, ArtificialFlag]),
            TableKind::McClasses if self.has(ClassStorage) => 21,
            TableKind::McClasses => 8 + count(&[McClassSize, BaseClassFlag]),
            TableKind::ClassInstance => {
                9 + count(&[ClassFlags, GlobalPriority, CountedSuperClasses])
            }
            TableKind::ClassInfos => 4,
            TableKind::IndexRanges
            | TableKind::UnitIntervals
            | TableKind::DwarfToRegister
            | TableKind::RegisterToDwarf
            | TableKind::LaneTransforms
            | TableKind::ClassWeights => 2,
            _ => return None,
        })
    }

    /// The tables that every target has in a part.
    pub(crate) fn required_tables(self, part: Part) -> Vec<TableKind> {
        use TableKind::*;
        match part {
            Part::Enums => vec![RegisterEnum, ClassEnum],
            Part::Header => Vec::new(),
            Part::McDesc => vec![
                DiffLists,
                LaneMaskLists,
                SubRegIndexLists,
                RegisterStrings,
                Descriptors,
                UnitRoots,
                ClassStrings,
                McClasses,
                Encodings,
            ],
            Part::TargetDesc => vec![
                TypeLists,
                IndexLaneMasks,
                ClassInfos,
                ExtraDescriptors,
                ClassWeights,
                PressureNames,
                PressureLimits,
                PressureSetLists,
                ClassPressureStarts,
                UnitPressureStarts,
                if self.has(ClassStorage) { MinimalClassMap } else { ClassList },
                if self.has(CostTable) { Costs } else { ExtraDescriptors },
                if self.has(CostTable) { Allocatable } else { ExtraDescriptors },
            ],
        }
    }

    pub(crate) fn has_rows(kind: TableKind) -> bool {
        Self(0).width(kind).is_some()
    }

    /// Whether any release prints rows of this width.
    pub(crate) fn is_known_width(kind: TableKind, width: usize) -> bool {
        Self::all().any(|layout| layout.width(kind).is_none_or(|known| known == width))
    }
}

/// For each layout, how many observations speak against it.
struct Objections([u32; CHANGES.len()]);

impl Objections {
    fn require(&mut self, fits: impl Fn(Layout) -> bool) {
        Layout::all().for_each(|layout| self.0[layout.0] += u32::from(!fits(layout)));
    }

    fn observe(&mut self, feature: Feature, seen: bool) {
        self.require(|layout| layout.has(feature) == seen);
    }

    /// Observes `feature` if the text has its new spelling or its old one.
    fn spelt(&mut self, feature: Feature, text: &[u8], new: &str, old: &str) {
        if contains(text, new) != contains(text, old) {
            self.observe(feature, contains(text, new));
        }
    }
}

/// The layouts that fit best, oldest first. Evidence is weighed, so that one damaged marker does
/// not change how the rest of the file is read.
pub(crate) fn recognise(input: &Input) -> Vec<Layout> {
    let mut objections = Objections([0; CHANGES.len()]);
    observe_sections(input, &mut objections);
    observe_tables(input, &mut objections);
    let fewest = objections.0.iter().min();
    Layout::all().filter(|layout| Some(&objections.0[layout.0]) == fewest).collect()
}

fn observe_sections(input: &Input, objections: &mut Objections) {
    for (section, items) in input.sections.iter().zip(&input.items) {
        let document = &input.documents[section.document];
        let text = &document.text()[section.range.clone()];
        if let Some(diffs) = items.iter().find(|item| item.name.ends_with(b"RegDiffLists")) {
            objections.spelt(SignedDiffs, diffs.head, " int16_t", "MCPhysReg");
        }
        let Content::Part(part) = section.content else {
            if section.content == Content::Stub {
                objections.observe(SplitFiles, true);
            } else {
                observe_excerpt(text, objections);
            }
            continue;
        };
        let named = |name: &str| items.iter().any(|item| item.name == name.as_bytes());
        let heads = items.iter().filter(|item| item.function.is_none() && item.head.len() < 200);
        let heads = heads.map(|item| item.head).collect::<Vec<_>>().join(&b'\n');
        if !items.is_empty() {
            objections.observe(SplitFiles, !section.guarded);
        }
        objections.spelt(StdSize, &heads, "std::size(", "array_lengthof(");
        if let Some(selector) = items.iter().find(|item| item.form == Form::Selector) {
            objections.observe(ReversibleOrders, contains(selector.head, "Rev"));
        }
        if !section.complete {
            continue;
        }
        let storage = if part == Part::Enums { "MCRegisterClass(" } else { "ClassStorage" };
        objections.observe(ClassStorage, contains(&heads, storage));
        match part {
            Part::Enums => {
                objections.observe(PressureSetEnum, named("RegisterPressureSets"));
                objections.observe(TypedRegisterEnum, named("unsigned"));
                if contains(text, "NUM_TARGET_REGS \t") {
                    objections.observe(TidySpacing, false);
                }
            }
            Part::McDesc => {
                objections.observe(RangesPerMode, !contains(&heads, "SubRegIdxRanges"));
            }
            Part::Header | Part::TargetDesc => {
                objections.observe(Categories, named("isFixedRegister"));
                objections.observe(ConstantPredicate, named("isConstantPhysReg"));
                objections.observe(ClassPredicate, named("isGeneralPurposeRegisterClass"));
                if named("composeSubRegIndicesImpl") {
                    let reverse = named("reverseComposeSubRegIndicesImpl");
                    objections.observe(ReverseComposition, reverse);
                    objections.observe(SubRegisterClasses, named("getSubRegisterClass"));
                }
                if part == Part::Header {
                    objections.spelt(TidySpacing, &heads, "Class *, unsigned", "Class*, unsigned");
                } else {
                    objections.observe(CostTable, contains(&heads, "CostPerUseTable"));
                    objections.spelt(TidySpacing, &heads, "const int *", "const int* ");
                }
            }
        }
    }
}

fn observe_excerpt(text: &[u8], objections: &mut Objections) {
    if contains(text, "VTLists+") {
        objections.observe(TypeOffsets, contains(text, "VTLists+*/"));
    }
    if contains(text, "ClassStorage") {
        objections.observe(ClassStorage, true);
    }
    observe_lanes(text, objections);
}

fn observe_lanes(text: &[u8], objections: &mut Objections) {
    if let Some(digits) = between(text, "LaneBitmask(0x", ")") {
        objections.observe(WideLanes, digits.len() > 8);
    }
}

fn observe_tables(input: &Input, objections: &mut Objections) {
    let mut seen = Vec::new();
    for table in input.tables.iter().filter(|table| table.closed) {
        if seen.contains(&table.kind) {
            continue;
        }
        seen.push(table.kind);
        let body = &input.documents[table.document].text()[table.body.clone()];
        if let Some(width) =
            Layout::has_rows(table.kind).then(|| table.width(input.documents)).flatten()
        {
            objections.require(|layout| layout.width(table.kind).is_none_or(|w| w == width));
        }
        match table.kind {
            TableKind::ClassInstance => objections.observe(ClassStorage, false),
            TableKind::TypeLists => objections.observe(ClassStorage, table.name != "VTLists"),
            _ => {}
        }
        let mut row = Vec::new();
        match table.kind {
            TableKind::LaneMaskLists | TableKind::IndexLaneMasks | TableKind::ClassInstance => {
                observe_lanes(body, objections);
            }
            TableKind::ClassInfos if Cursor::new(body, 0).row(&mut row) => {
                objections.observe(TypeOffsets, row.last().and_then(|f| number(f)).is_some());
            }
            TableKind::Compositions => {
                let mut cursor = Cursor::new(body, 0);
                let mut cells = Vec::new();
                while cells.len() < 2 && cursor.row(&mut row) {
                    cells.extend(row.iter().filter(|cell| **cell != b"0").take(2).copied());
                }
                if !cells.is_empty() {
                    let named = cells.iter().any(|cell| number(cell).is_none());
                    objections.observe(NamedCompositions, named);
                }
            }
            _ => {}
        }
    }
}
