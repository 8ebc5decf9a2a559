//! The release table of the language. Nothing else in the crate knows a version number.

use crate::operator::Op;

/// The TableGen language as one LLVM release understands it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    features: u64,
    operators: u64,
}

/// A way in which the language of some release differs from that of LLVM 10.
#[derive(Clone, Copy)]
pub(crate) enum Feature {
    /// `# x` is no longer a value.
    NoLeadingPaste,
    /// `assert`, `true` and `false` are keywords.
    AssertAndBooleans,
    /// `code` is only another spelling of `string`, and operators refuse it.
    CodeIsString,
    /// `a...b` is a range.
    DottedRanges,
    /// In `list # x`, `x` may be a global, and is not taken for a string.
    ListPasteTakesValue,
    /// A class passes its assertions on.
    InheritedAssertions,
    /// Template arguments are cast to their parameters' types where they are written.
    EarlyArgumentCasts,
    /// The name of an unnamed def stays symbolic until the def is complete.
    LateAnonymousNames,
    /// `def.field` folds when the field is concrete, not when it is free of `?`.
    ConcreteFieldAccess,
    /// `[a, b][0]` is `a`, not `[a]`.
    LiteralIndexGivesElement,
    /// A default argument cannot be a list that holds `?`.
    UnsetElementsAreIncomplete,
    /// A `defm` inside a `foreach` may leave its own loops for later.
    DeferredLoopsInDefm,
    /// A parameter that its class or multiclass never uses draws a warning.
    UnusedParameterWarnings,
    /// The innermost declaration of a name wins, whatever its kind.
    LexicalScopes,
    /// `Class<name = value>`.
    NamedArguments,
    /// List subscripts are expressions.
    ComputedSubscripts,
    /// `!cast` and `!exists` find defs when they stand outside any record.
    LookupsOutsideRecords,
    /// The condition of an `if` statement gets a final resolution.
    FinalConditions,
    /// Decimal and binary numbers can use all 64 bits, and no more, instead of saturating.
    UnsignedLiterals,
    /// The `dump` statement.
    Dump,
    /// `!range` takes a step.
    RangeStep,
    /// The `deftype` statement.
    Deftype,
    /// `!and(0, x)` and `!or(-1, x)` fold while `x` is unknown.
    AbsorbingLogic,
    /// The macros that are defined from the start must have valid names.
    CheckedMacroNames,
    /// A list can be a dag's operator.
    ListOperators,
    /// An absorbed operand is not even resolved.
    ShortCircuitLogic,
    /// `!isa` does not answer no for a record that is still unknown.
    PatientIsA,
    /// `!cond` resolves each value right after its condition.
    PairwiseCond,
    /// A record may reach a class through several parents.
    Diamonds,
    /// `!foreach` keeps the name of a dag's operator, which prints with its `$`.
    OperatorNames,
    /// `!con` keeps the name of a dag's operator.
    ConKeepsOperatorName,
    /// Shifting by less than 0 or more than 63 is an error.
    CheckedShifts,
    /// `!getop` and `!setop` are gone.
    NoOldDagSpellings,
    /// `!cond` resolves nothing after a true condition.
    ShortCircuitCond,
    /// A `!cond` or `!foldl` of type `bit` is its own bit 0.
    BareBitOperators,
    /// `let append` and `let prepend`.
    LetModes,
    /// A `let` statement selects bits with `{}`, not `<>`.
    BracedLetRanges,
    /// The arguments of a multiclass's parent are cast like any others.
    ParentMulticlassCasts,
}

const OLDEST: u32 = 10;

/// What each release, from [`OLDEST`] on, adds to the one before.
#[rustfmt::skip]
const CHANGES: &[(&[Feature], &[Op])] = {
    use {Feature::*, Op::*};
    &[
        /* 10 */ (&[], &[
            Add, And, Cast, Con, Cond, Dag, Empty, Eq, Foldl, Foreach, Ge, GetDagOp, Gt, Head, If,
            IsA, Le, ListConcat, ListSplat, Lt, Mul, Ne, Or, SetDagOp, Shl, Size, Sra, Srl,
            StrConcat, Subst, Tail,
        ]),
        /* 11 */ (&[NoLeadingPaste], &[]),
        /* 12 */ (
            &[AssertAndBooleans, CodeIsString, DottedRanges, ListPasteTakesValue],
            &[Filter, Interleave, Not, Sub, Substr, Xor],
        ),
        /* 13 */ (
            &[
                InheritedAssertions, EarlyArgumentCasts, LateAnonymousNames, ConcreteFieldAccess,
                LiteralIndexGivesElement, UnsetElementsAreIncomplete, DeferredLoopsInDefm,
            ],
            &[Find],
        ),
        /* 14 */ (&[UnusedParameterWarnings],  &[]),
        /* 15 */ (&[], &[Exists]),
        /* 16 */ (&[], &[Div, ListRemove, LogTwo]),
        /* 17 */ (
            &[
                LexicalScopes, NamedArguments, ComputedSubscripts, LookupsOutsideRecords,
                FinalConditions,
            ],
            &[GetDagArg, GetDagName, Range, SetDagArg, SetDagName, ToLower, ToUpper],
        ),
        /* 18 */ (&[UnsignedLiterals, Dump, RangeStep], &[Repr]),
        /* 19 */ (&[Deftype], &[]),
        /* 20 */ (
            &[AbsorbingLogic, CheckedMacroNames, ListOperators],
            &[Initialized, ListFlatten],
        ),
        /* 21 */ (
            &[ShortCircuitLogic, PatientIsA, PairwiseCond, Diamonds, OperatorNames],
            &[Instances, Match],
        ),
        /* 22 */ (&[ConKeepsOperatorName, CheckedShifts, NoOldDagSpellings], &[GetDagOpName, SetDagOpName]),
        /* 23 */ (
            &[
                ShortCircuitCond, BareBitOperators, LetModes, BracedLetRanges,
                ParentMulticlassCasts,
            ],
            &[Sort, Switch],
        ),
    ]
};

impl Dialect {
    /// The dialect of an LLVM major release, if it is supported.
    pub fn of_release(major: u32) -> Option<Self> {
        CHANGES.get(..=major.checked_sub(OLDEST)? as usize).map(Self::after)
    }

    /// The dialect of the newest supported release.
    pub fn newest() -> Self {
        Self::after(CHANGES)
    }

    fn after(changes: &[(&[Feature], &[Op])]) -> Self {
        let features = changes.iter().flat_map(|row| row.0);
        let operators = changes.iter().flat_map(|row| row.1);
        Self {
            features: features.fold(0, |set, &feature| set | 1 << feature as u32),
            operators: operators.fold(0, |set, &op| set | 1 << op as u32),
        }
    }

    pub(crate) fn has(self, feature: Feature) -> bool {
        self.features >> feature as u32 & 1 != 0
    }

    pub(crate) fn has_operator(self, op: Op) -> bool {
        self.operators >> op as u32 & 1 != 0
    }
}
