//! Every change that LLVM made to `-gen-register-info` and `-gen-register-bank` since release 10,
//! each declared once.
//!
//! LLVM changes one commit at a time and forks pick commits in any order, so code asks about one of
//! these and never about a release.

use std::fmt;
use std::ops::RangeInclusive;

/// Where a behaviour shows, which decides how it can be told from a generated file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// In the tokens of the file.
    Text,
    /// Only in its whitespace.
    Spacing,
    /// Only in the values of its tables, so that it has to be tried.
    Values,
    /// In what a `.td` file can state.
    Input,
    /// Only in that some `.td` files are refused.
    Refusal,
    /// Only in the text of the register banks.
    Banks,
}

/// Text that LLVM's include files have exactly if llvm-tblgen has a behaviour.
#[derive(Clone, Copy)]
pub(crate) enum Marker {
    /// In the `.td` files.
    Td(&'static str),
    /// In the C++ headers that the generated code is compiled against.
    Header(&'static str),
}

struct Declaration {
    name: &'static str,
    meaning: &'static str,
    releases: RangeInclusive<u32>,
    sign: Sign,
    needs: &'static [Behaviour],
    marker: Option<Marker>,
}

macro_rules! behaviours {
    ($(
        $(#[doc = $meaning:literal])+
        $variant:ident $name:literal: $sign:ident, $first:literal $(to $last:literal)?
        $(, needs $($need:ident)&+)? $(, in $place:ident $marker:literal)?;
    )*) => {
        /// One change that LLVM made to what llvm-tblgen reads, infers or prints.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Behaviour {
            $($(#[doc = $meaning])+ $variant,)*
        }

        impl Behaviour {
            /// All of them, oldest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The behaviour with this name.
            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }

        const DECLARATIONS: &[Declaration] = &[$(Declaration {
            name: $name,
            meaning: concat!($($meaning),+),
            releases: $first..=[$($last,)? u32::MAX][0],
            sign: Sign::$sign,
            needs: &[$($(Behaviour::$need),+)?],
            marker: [$(Some(Marker::$place($marker)),)? None][0],
        }),*];
    };
}

// Exports store these names, so they never change.
behaviours! {
    /// A type that has no entry for a mode is refused. Later, it is left out of that mode's list.
    RequiredTypes "required-types": Refusal, 10 to 16;

    /// Pools of names are string literals, unless the build asks for lists of characters.
    StringLiterals "string-literals": Text, 11;
    /// A list of characters ends with a blank line.
    PaddedCharacterLists "padded-character-lists": Spacing, 11 to 22;
    /// The enum of sub-register indices is a `uint16_t`.
    TypedIndexEnum "typed-index-enum": Text, 11;
    /// Pressure sets have an enum, so a union is named `A_with_B` and not `A+B`.
    PressureSetEnum "pressure-set-enum": Text, 11;
    /// Lane masks have 64 bits, not 32.
    WideLanes "wide-lanes": Text, 11, in Header "using Type = uint64_t";
    /// A class can state its `Weight`.
    ClassWeights "class-weights": Input, 11, in Td "int Weight";
    /// A class can decline to generate a pressure set.
    OptionalPressureSets "optional-pressure-sets": Input, 11, in Td "bit GeneratePressureSet";

    /// The enums have no stray tab or indentation.
    TidyEnums "tidy-enums": Spacing, 12;
    /// Pointers are spelt `T *p`, not `T* p`.
    TidyPointers "tidy-pointers": Spacing, 12;
    /// The enum of banks is an `unsigned` with stated values and `InvalidRegBankID`.
    TypedBankEnum "typed-bank-enum": Banks, 12;

    /// `CostPerUse` is a list with a table of its own, and a tuple has its first part's cost.
    CostTable "cost-table": Text, 13, in Td "list<int> CostPerUse";
    /// An MC class row has the size in bits.
    McClassSize "mc-class-size": Text, 13, in Header "RegSizeInBits;";
    /// An inferred class is allocatable if any super-class is.
    InheritedAllocatable "inherited-allocatable": Values, 13;

    /// A class has `TSFlags`.
    ClassFlags "class-flags": Text, 14, in Td "bits<8> TSFlags";
    /// A target without any pressure set is refused.
    RequiredPressureSet "required-pressure-set": Refusal, 14;

    /// Categories give `isGeneralPurposeRegister` and `isFixedRegister`.
    Categories "categories": Text, 15, in Td "class RegisterCategory";
    /// A category gives `isArgumentRegister`.
    ArgumentPredicate "argument-predicate": Text, 15, needs Categories;
    /// Sequences of lane transforms are found by offset, not by pointer.
    LaneSequenceOffsets "lane-sequence-offsets": Text, 15;
    /// An empty class has no arrays.
    NullEmptyClasses "null-empty-classes": Text, 15;
    /// Tables of names hold `const char *`, not `const char *const`.
    PlainNameTables "plain-name-tables": Text, 15;
    /// `composeSubRegIndicesImpl` casts its first argument to `void`.
    UnusedArgumentCast "unused-argument-cast": Text, 15;
    /// A list of characters ends with one more zero.
    TerminatedCharacterLists "terminated-character-lists": Text, 15 to 22;
    /// The constructor of the banks checks their IDs with `enumerate`.
    EnumeratedBanks "enumerated-banks": Banks, 15;

    /// Constant registers give `isConstantPhysReg`, and join every call mask.
    ConstantRegisters "constant-registers": Text, 16, in Td "bit isConstant ";
    /// A class has `GlobalPriority`.
    GlobalPriority "global-priority": Text, 16, in Td "bit GlobalPriority";
    /// An allocation priority goes up to 31, not 63.
    NarrowPriority "narrow-priority": Refusal, 16;
    /// There is a table for `getSubRegisterClass`.
    SubRegisterClasses "sub-register-classes": Text, 16, in Header "getSubRegisterClass(";
    /// `BaseClassOrder` gives `getPhysRegBaseClass`.
    BaseClasses "base-classes": Text, 16, in Td "int BaseClassOrder";
    /// A table of 8-bit class numbers serves 255 classes, not 254.
    FullClassTables "full-class-tables": Text, 16 to 22;
    /// `std::size` replaces `array_lengthof`.
    StdSize "std-size": Text, 16;
    /// `ArrayRef` replaces `makeArrayRef`.
    DeducedArrayRef "deduced-array-ref": Text, 16;
    /// An empty array is `std::nullopt`, not `None`.
    NulloptArrays "nullopt-arrays": Text, 16;
    /// A concatenation with a part of unknown size has an unknown size and offset.
    UnknownSizeSpreads "unknown-size-spreads": Values, 16;

    /// Diff lists are signed, which reorders their pool.
    SignedDiffs "signed-diffs": Text, 17, in Header "const int16_t *DiffLists";
    /// A descriptor holds the register's first unit, in place of a scale factor.
    FirstUnit "first-unit": Text, 17, in Header "RegUnitBits";
    /// Records are visited in natural name order, in which `R2` comes before `R10`.
    NaturalOrder "natural-order": Values, 17;
    /// A hardware mode has predicates.
    ModePredicates "mode-predicates": Input, 17;
    /// Banks are `const`.
    ConstBanks "const-banks": Banks, 17;
    /// The sizes of the banks are in a table, once for each mode.
    BankSizes "bank-sizes": Banks, 17;

    /// Class sizes refer to their types by offset, not by pointer.
    TypeOffsets "type-offsets": Text, 18, in Header "VTListOffset";
    /// The base-class map holds class IDs, one register to a line.
    BaseClassIds "base-class-ids": Text, 18;
    /// Registers are sorted by `PositionOrder` first.
    PositionOrder "position-order": Input, 18, in Td "int PositionOrder";
    /// Tuples sort among the plain registers if the first of those is an `X86Reg`.
    InterleavedTuples "interleaved-tuples": Values, 18;
    /// A unit's lanes are those common to its leaves, or all. Earlier, their union, or none.
    IntersectedUnitLanes "intersected-unit-lanes": Values, 18;
    /// Tied candidates for `getSubRegisterClass` keep their order, whatever the C++ library.
    StableClassTies "stable-class-ties": Values, 18;
    /// Banks are `constexpr`.
    ConstexprBanks "constexpr-banks": Banks, 18, needs ConstBanks;
    /// A bank names a class without a namespace as `C`, not `::C`.
    BareBankClasses "bare-bank-classes": Banks, 18;

    /// Index ranges are in the target part, once for each mode.
    RangesByMode "ranges-by-mode": Text, 19, in Td "class SubRegRange";
    /// An MC class row says whether it is a base class.
    BaseClassFlag "base-class-flag": Text, 19, needs BaseClasses, in Header "bool BaseClass;";
    /// A descriptor has the constant flag.
    ConstantFlag "constant-flag": Text, 19, needs ConstantRegisters, in Header "bool IsConstant;";
    /// Two tuples with one name are refused.
    UniqueTuples "unique-tuples": Refusal, 19;
    /// The record of the glue type is `Glue`, not `FlagVT`.
    GlueType "glue-type": Input, 19, in Td "def Glue";

    /// A category gives `isGeneralPurposeRegisterClass`.
    ClassPredicate "class-predicate": Text, 20, needs Categories,
        in Header "isGeneralPurposeRegisterClass";
    /// A descriptor has the artificial flag.
    ArtificialFlag "artificial-flag": Text, 20, needs ConstantFlag, in Header "bool IsArtificial;";
    /// The lists of unit lane masks have no terminators.
    BareLaneLists "bare-lane-lists": Text, 20;
    /// The lists of sub-register indices have no terminators.
    BareIndexLists "bare-index-lists": Text, 20;
    /// Super-classes are IDs with a count, not pointers with a terminator.
    CountedSuperClasses "counted-super-classes": Text, 20, in Header "SuperClassesSize";
    /// Names end with `\000`, not `\0`.
    OctalTerminators "octal-terminators": Text, 20;
    /// The enum of registers is an `unsigned`.
    TypedRegisterEnum "typed-register-enum": Text, 20;
    /// An empty array is `{}`.
    BracedArrays "braced-arrays": Text, 20;
    /// A sub-register with an artificial part is no concatenation. Earlier, the part is skipped.
    ArtificialPartsBlock "artificial-parts-block": Values, 20;
    /// A class whose members all have an artificial index counts as having that index.
    ArtificialIndicesCount "artificial-indices-count": Values, 20;
    /// There is a table for `getRegBankFromRegClass`.
    BankOfClass "bank-of-class": Banks, 20;

    /// There is a table for `reverseComposeSubRegIndicesImpl`.
    ReverseComposition "reverse-composition": Text, 21, in Header "reverseComposeSubRegIndicesImpl";
    /// An order selector takes `Rev`.
    ReversibleOrders "reversible-orders": Text, 21;
    /// A class map is subscripted with `Reg.id()`.
    RegisterIdSubscripts "register-id-subscripts": Text, 21;
    /// A leaf register has its own unit besides those that it shares with aliases.
    AliasedLeafUnits "aliased-leaf-units": Values, 21;
    /// Classes are inferred from the outermost index inwards, which gives them shorter names.
    OuterIndicesFirst "outer-indices-first": Values, 21;
    /// An inferred class takes its properties from the nearest allocatable super-class.
    AllocatableParents "allocatable-parents": Values, 21, needs InheritedAllocatable;

    /// Each part is a file, which a stub includes.
    SplitFiles "split-files": Text, 22;
    /// A copy cost is a byte, so -1 prints as 255 and more than 255 is refused.
    UnsignedCopyCost "unsigned-copy-cost": Text, 22, in Header "uint8_t CopyCost";
    /// Functions take a unit as `MCRegUnit`.
    TypedUnits "typed-units": Text, 22, in Header "getRegUnitWeight(MCRegUnit";
    /// A unit is cast to `unsigned` where it is a subscript.
    UnitCasts "unit-casts": Text, 22;
    /// Value types have no `Value`, and are numbered in the order of their definitions.
    UnnumberedTypes "unnumbered-types": Input, 22;
    /// A hardware mode has no string of features.
    FeaturelessModes "featureless-modes": Input, 22, in Td "class HwMode<list<Predicate>";
    /// A choice that lists a mode twice is refused.
    UniqueModes "unique-modes": Refusal, 22;
    /// A class without a size whose first type depends on the mode is refused.
    RequiredClassSize "required-class-size": Refusal, 22;

    /// The stub has blank lines, and a comment after each `#endif`.
    SpacedStub "spaced-stub": Text, 23;
    /// Namespaces have blank lines inside, and none around them.
    PaddedNamespaces "padded-namespaces": Text, 23;
    /// The default mode is called `DefaultMode` in comments.
    DefaultModeName "default-mode-name": Text, 23;
    /// File-local tables begin with the target's name.
    PrefixedTables "prefixed-tables": Text, 23;
    /// The tables by class and index are `constexpr`.
    ConstexprClassTables "constexpr-class-tables": Text, 23;
    /// The names of indices are in a pool.
    PooledIndexNames "pooled-index-names": Text, 23, in Header "SubRegIndexStrings";
    /// Offsets and sizes have 32 bits, not 16.
    WideRanges "wide-ranges": Text, 23, in Header "uint32_t Offset;";
    /// A class has `SpillStackID`.
    SpillStacks "spill-stacks": Text, 23, in Td "int SpillStackID";
    /// There is a table for `getMinimalPhysRegClass`.
    MinimalClasses "minimal-classes": Text, 23,
        in Header "getMinimalPhysRegClass(MCRegister Reg) const = 0";
    /// A target can ask for the units of each register to be consecutive.
    UnitIntervals "unit-intervals": Text, 23, in Td "RegistersAreIntervals";
    /// A name can stand for another register in each mode.
    RegistersByMode "registers-by-mode": Text, 23, in Td "class RegisterByHwMode";
    /// All data of the classes is in one `MCRegisterClassStorage`.
    ClassStorage "class-storage": Text, 23, needs McClassSize & CountedSuperClasses,
        in Header "MCRegisterClassStorage";
    /// A shortened class name that is taken gives way to the long one.
    UniqueShortNames "unique-short-names": Values, 23;
    /// Artificial members play no part in a class's identity, sub-classes or weight.
    IgnoredArtificialMembers "ignored-artificial-members": Values, 23;
    /// Base-class order decides between tied candidates for `getSubRegisterClass`.
    BaseClassTies "base-class-ties": Values, 23, needs StableClassTies;
    /// A register that inherits units has its own group weighed anew, even the unallocatable one.
    ReweighedGroups "reweighed-groups": Values, 23;
    /// One lane more than a mask has bits is refused. Earlier it shares bit 0.
    NoSurplusLane "no-surplus-lane": Refusal, 23;
    /// Sub-registers that reach past the end of their register are refused.
    NoOversizedParts "no-oversized-parts": Refusal, 23;
    /// A depfile lists the main file besides the included ones.
    MainFileDependency "main-file-dependency": Input, 23;
    /// The sections and namespaces of the banks have blank lines inside.
    PaddedBankSections "padded-bank-sections": Banks, 23;

    // Main since 23 branched. No preset has these.
    /// There is a table for `getLargestRegClassForRegPressureSet`.
    LargestClasses "largest-classes": Text, 24, in Header "getLargestRegClassForRegPressureSet";
    /// A class's bit set starts at its lowest member, and its size is in bits.
    RebasedBitSets "rebased-bit-sets": Text, 24, needs ClassStorage, in Header "RegSetBegin";
    /// The units of an uncovered sub-register get those of its lanes that none of them has.
    BackfilledUnitLanes "backfilled-unit-lanes": Values, 24,
        needs IntersectedUnitLanes & RebasedBitSets;
}

impl Behaviour {
    fn declaration(self) -> &'static Declaration {
        &DECLARATIONS[self as usize]
    }

    /// Its name on the command line, in reports and in exports.
    pub fn name(self) -> &'static str {
        self.declaration().name
    }

    /// What changed, in a sentence or two.
    pub fn meaning(self) -> &'static str {
        self.declaration().meaning.trim_start()
    }

    /// The major releases that have it.
    pub fn releases(self) -> RangeInclusive<u32> {
        self.declaration().releases.clone()
    }

    /// Where it shows.
    pub fn sign(self) -> Sign {
        self.declaration().sign
    }

    /// The behaviours that it builds on, so that no llvm-tblgen has it without them.
    pub fn needs(self) -> &'static [Self] {
        self.declaration().needs
    }

    /// Whether it is `other`, or needs that directly or not.
    pub fn builds_on(self, other: Self) -> bool {
        self == other || self.needs().iter().any(|need| need.builds_on(other))
    }

    /// Whether LLVM's headers declare what it prints, so that it is more than a way to spell.
    pub fn is_declared(self) -> bool {
        matches!(self.marker(), Some(Marker::Header(_)))
    }

    pub(crate) fn marker(self) -> Option<Marker> {
        self.declaration().marker
    }
}

impl fmt::Display for Behaviour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
