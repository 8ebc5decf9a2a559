//! The vocabulary of a diff. The ids here appear in users' policy files, so none is ever changed.

use std::fmt;

use reginc_inc::EntityKind;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Declares an enum whose variants each have a stable id and the words that a report uses.
macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $id:literal $words:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", $id, "`: ", $words, ".")] $variant,)*
        }

        impl $name {
            /// Every variant, in the order of reports.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in policies and reports.
            pub fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }

            pub(crate) fn words(self) -> &'static str {
                match self { $(Self::$variant => $words,)* }
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.id())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                match String::deserialize(deserializer)?.as_str() {
                    $($id => Ok(Self::$variant),)*
                    other => Err(serde::de::Error::unknown_variant(other, &[$($id),*])),
                }
            }
        }
    };
}

vocabulary! {
    /// What happened to an entity, or which of its facts changed.
    Kind {
        Saved "saved" "saved registers",
        SaveOrder "save-order" "order of saving",
        Preserved "preserved" "call mask",
        Encoding "encoding" "encoding",
        Dwarf "dwarf" "DWARF number",
        DwarfReverse "dwarf-reverse" "reverse DWARF map",
        SubRegisters "sub-registers" "sub-registers",
        SuperRegisters "super-registers" "super-registers",
        Aliases "aliases" "aliases",
        Range "range" "bit range",
        Members "members" "members",
        Order "order" "allocation order",
        AltOrders "alt-orders" "alternative orders",
        OrderSelector "order-selector" "order selector",
        Size "size" "size",
        SpillSize "spill-size" "spill size",
        SpillAlignment "spill-alignment" "spill alignment",
        SpillStack "spill-stack" "spill stack",
        Types "types" "types",
        CopyCost "copy-cost" "copy cost",
        Cost "cost" "cost per use",
        Allocatable "allocatable" "allocatable",
        Constant "constant" "constant",
        Artificial "artificial" "artificial",
        Priority "priority" "allocation priority",
        GlobalPriority "global-priority" "global priority",
        TsFlags "ts-flags" "TSFlags",
        Category "category" "categories",
        BaseClass "base-class" "base class",
        MinimalClass "minimal-class" "minimal class",
        Covered "covered" "covered by sub-registers",
        Disjunct "disjunct" "has disjunct sub-registers",
        ByMode "by-mode" "register",
        AltNames "alt-names" "alternate-name indices",
        Namespace "namespace" "namespace",
        SubClasses "sub-classes" "sub-classes",
        SuperClasses "super-classes" "super-classes",
        SuperRegisterClass "super-register-class" "super-register class relation",
        SubClassWithSubReg "sub-class-with-sub-reg" "sub-class with sub-register",
        SubRegisterClass "sub-register-class" "sub-register class",
        Composition "composition" "composition",
        Lanes "lanes" "lanes",
        Units "units" "units",
        Weight "weight" "weight",
        PressureLimit "pressure-limit" "pressure limit",
        PressureSets "pressure-sets" "pressure sets",
        NameReused "name-reused" "name reused",
        Removed "removed" "removed",
        Added "added" "added",
        Renamed "renamed" "renamed",
        Renumbered "renumbered" "renumbered",
        Format "format" "text",
    }
}

impl Kind {
    /// Whether this is a changed fact of an entity that both sides have.
    pub fn is_fact(self) -> bool {
        self < Self::NameReused
    }
}

/// One difference between two sets of tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// What happened.
    pub kind: Kind,
    /// What sort of thing it happened to.
    pub entity: EntityKind,
    /// The entity's new name, or its old one if it was removed.
    pub name: String,
    /// Its old name, if it was renamed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_name: Option<String>,
    /// The mode, flavour or index that the change is limited to; otherwise empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub scope: String,
    /// The old value. For a set, the members that only the old one has.
    pub old: String,
    /// The new value. For a set, the members that only the new one has.
    pub new: String,
    /// For a set, its old and new size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counts: Option<(usize, usize)>,
    /// Whether it follows from another change, as a pressure limit does from a class's members.
    pub effect: bool,
    /// Whether LLVM inferred the entity, so that no `.td` file names it.
    pub inferred: bool,
    /// For a rename that content alone cannot decide, the other names that fit as well.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ambiguous_with: Vec<String>,
    /// The lines of the sources that cause it, the chief one first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<crate::Snippet>,
}

impl Change {
    pub(crate) fn new(kind: Kind, entity: EntityKind, name: &str) -> Self {
        Self {
            kind,
            entity,
            name: name.to_owned(),
            old_name: None,
            scope: String::new(),
            old: String::new(),
            new: String::new(),
            counts: None,
            effect: false,
            inferred: false,
            ambiguous_with: Vec::new(),
            places: Vec::new(),
        }
    }

    /// What happened, without the entity. Values longer than `width` are cut short.
    pub(crate) fn predicate(&self, width: usize) -> String {
        let (old, new) = (cut(&self.old, width), cut(&self.new, width));
        let scope =
            if self.scope.is_empty() { String::new() } else { format!(" ({})", self.scope) };
        let words = self.kind.words();
        match (self.kind, self.counts) {
            (Kind::Added | Kind::Removed, _) => words.to_owned(),
            (Kind::Format, _) => "the text differs, though no fact does".to_owned(),
            (Kind::NameReused, _) => format!("the name is reused: what it meant is now {new}"),
            (Kind::Renamed, _) if self.ambiguous_with.is_empty() => format!("renamed {}", self.new),
            (Kind::Renamed, _) => {
                let others = crate::names::abridge(&self.ambiguous_with, 3);
                format!("renamed {} (ambiguous: the same content as {others})", self.new)
            }
            (_, None) => format!("{words}{scope} {old} -> {new}"),
            (_, Some((before, after))) => {
                let sides = [("lost", old), ("gained", new)].into_iter();
                let sides = sides.filter(|side| side.1 != "none");
                let sides: Vec<_> = sides.map(|(verb, what)| format!("{verb} {what}")).collect();
                format!("{words}{scope} {before} -> {after}: {}", sides.join("; "))
            }
        }
    }

    /// The name that opens a sentence about the change.
    pub(crate) fn subject(&self) -> &str {
        if self.kind == Kind::Renamed { &self.old } else { &self.name }
    }

    pub(crate) fn sentence(&self, width: usize) -> String {
        format!("{} {}: {}", self.entity.noun(), self.subject(), self.predicate(width))
    }
}

/// The whole change in one line.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence(usize::MAX))
    }
}

/// Cuts a long list after a whole item.
fn cut(value: &str, width: usize) -> String {
    if value.len() <= width {
        return value.to_owned();
    }
    let mut commas = value.match_indices(", ").map(|(at, _)| at);
    let first = commas.next();
    match commas.take_while(|&at| at <= width).last().or(first) {
        Some(end) => format!("{}, ...", &value[..end]),
        None => value.to_owned(),
    }
}
