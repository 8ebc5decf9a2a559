//! The words of `Target.td` with which each fact is written: fields, and classes that set them.

use reginc_tables::description::SETTINGS;

use crate::diff::Kind;

pub(super) const CATEGORIES: [&str; 3] =
    ["GeneralPurposeRegisters", "FixedRegisters", "ArgumentRegisters"];

const DWARF: &[&str] = &["DwarfNumbers", "DwarfAlias", "DwarfRegNum", "DwarfRegAlias"];
const RANGE: &[&str] = &["Size", "Offset", "SubRegRanges"];
const PARTS: &[&str] = &["SubRegs", "SubRegIndices"];

pub(super) fn of_change(kind: Kind) -> Vec<&'static str> {
    let fields: &[&str] = match kind.id() {
        "saved" | "save-order" => &["SaveList"],
        "preserved" => &["SaveList", "OtherPreserved"],
        "encoding" => &["HWEncoding"],
        "dwarf" | "dwarf-reverse" => DWARF,
        "sub-registers" | "super-registers" | "disjunct" => PARTS,
        "aliases" | "units" => &["Aliases"],
        "range" => RANGE,
        "members" | "order" => &["MemberList"],
        "alt-orders" => &["AltOrders"],
        "order-selector" => &["AltOrderSelect"],
        "size" | "spill-size" => &["Size", "RegInfos"],
        "spill-alignment" => &["Alignment", "RegInfos"],
        "types" => &["RegTypes"],
        "copy-cost" => &["CopyCost"],
        "cost" => &["CostPerUse"],
        "allocatable" => &["isAllocatable"],
        "constant" => &["isConstant"],
        "artificial" => &["isArtificial"],
        "category" => &["Classes"],
        "base-class" => &["BaseClassOrder"],
        "covered" => &["CoveredBySubRegs"],
        "namespace" => &["Namespace"],
        "composition" => &["ComposedOf", "CoveringSubRegIndices"],
        "weight" => &["Weight"],
        "pressure-sets" => &["GeneratePressureSet"],
        id => {
            let word = id.replace('-', "");
            let mut fields = SETTINGS.iter().map(|setting| setting.field);
            return Vec::from_iter(fields.find(|field| field.to_lowercase().contains(&word)));
        }
    };
    fields.to_vec()
}

/// Rules are named after their subject.
pub(super) fn of_rule(id: &str) -> &'static [&'static str] {
    let subjects = [("dwarf", DWARF), ("index", RANGE), ("encoding", &["HWEncoding"][..])];
    subjects.iter().find(|subject| id.contains(subject.0)).map_or(&[], |subject| subject.1)
}
