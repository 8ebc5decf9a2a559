//! Finds the fields that a fork added to LLVM's own classes, and that its llvm-tblgen may read.
//!
//! A field that a target's own class adds is for other backends: the register backend cannot count
//! on every record having it.

use reginc_tablegen::{Record, Records, Value};

use crate::description::SETTINGS;

/// The classes, with each field that some release declares in them.
const KNOWN: [(&str, &str); 4] = [
    (
        "Register",
        "Aliases AltNames AsmName CostPerUse CoveredBySubRegs DwarfNumbers HWEncoding Namespace \
         PositionOrder RegAltNameIndices SubRegIndices SubRegs isArtificial isConstant",
    ),
    ("RegisterTuples", "PositionOrder RegAsmNames SubRegIndices SubRegs"),
    (
        "RegisterClass",
        "Alignment AltOrderSelect AltOrders BaseClassOrder CopyCost DecoderMethod DiagnosticString \
         DiagnosticType GeneratePressureSet MemberList Namespace OperandNamespace RegInfos RegTypes \
         Size Weight altNameIndex hasCompleteDecoder isAllocatable",
    ),
    ("SubRegIndex", "ComposedOf CoveringSubRegIndices Namespace Offset Size SubRegRanges"),
];

/// The class that only the banks are made from.
const KNOWN_TO_BANKS: (&str, &str) = ("RegisterBank", "Name RegisterClasses");

/// Whether a value says no more than `default`. One that the class computes has no single default,
/// and is harmless only where it comes to nothing.
fn is_default(value: Value, default: Value) -> bool {
    let is_computed = match default {
        Value::Bits(bits) => bits.iter().any(|bit| matches!(bit, Value::Unresolved(_))),
        _ => matches!(default, Value::Unresolved(_)),
    };
    match value {
        _ if !is_computed => value.to_string() == default.to_string(),
        Value::Unset | Value::String("") => true,
        Value::List(list) => list.iter().next().is_none(),
        _ => value.as_int() == Some(0),
    }
}

/// Each such field that some record sets to other than its default, with the first that does.
pub(crate) fn unknown_fields(records: &Records, of_banks: bool) -> Vec<(&str, Record<'_>)> {
    let mut found = Vec::new();
    for (class, known) in KNOWN.into_iter().chain(of_banks.then_some(KNOWN_TO_BANKS)) {
        let defaults = records.class(class).into_iter().flat_map(|class| class.defaults());
        let settings = SETTINGS.iter().filter(|_| class == "RegisterClass").map(|it| it.field);
        let known = Vec::from_iter(known.split_ascii_whitespace().chain(settings));
        for (field, default) in defaults.filter(|(field, _)| !known.contains(field)) {
            let sets =
                |record: &Record| record.field(field).is_some_and(|it| !is_default(it, default));
            let setters = records.derived_from(class).into_iter().filter(sets);
            found.extend(setters.min_by_key(|it| it.creation_order()).map(|first| (field, first)));
        }
    }
    found
}
