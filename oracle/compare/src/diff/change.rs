//! The vocabulary of a diff. The ids here appear in users' policy files, so none is ever changed.

use std::fmt;
use std::sync::LazyLock;

use reginc_inc::{ClassSetting, EntityKind};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Declares [`Kind`], whose variants each have a stable id and the words that a report uses.
macro_rules! kinds {
    ($($early:ident $early_id:literal $early_words:literal,)*;
     $($late:ident $late_id:literal $late_words:literal,)*) => {
        /// What happened to an entity, or which of its facts changed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = concat!("`", $early_id, "`: ", $early_words, ".")] $early,)*
            /// The setting of a class at this position of [`ClassSetting::ALL`].
            Setting(usize),
            $(#[doc = concat!("`", $late_id, "`: ", $late_words, ".")] $late,)*
        }

        impl Kind {
            /// Every kind, in the order of reports.
            pub fn all() -> impl Iterator<Item = Self> {
                let settings = (0..ClassSetting::ALL.len()).map(Self::Setting);
                [$(Self::$early),*].into_iter().chain(settings).chain([$(Self::$late),*])
            }

            /// Its name in policies and reports.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$early => $early_id,)*
                    Self::Setting(at) => ClassSetting::ALL[at].id,
                    $(Self::$late => $late_id,)*
                }
            }

            pub(crate) fn words(self) -> &'static str {
                match self {
                    $(Self::$early => $early_words,)*
                    Self::Setting(at) => ClassSetting::ALL[at].title,
                    $(Self::$late => $late_words,)*
                }
            }
        }
    };
}

kinds! {
    Conflict "conflict" "changed by the fork and by upstream",
    UnknownText "unknown-text" "unknown text",
    Saved "saved" "saved registers",
    SaveOrder "save-order" "order of saving",
    Preserved "preserved" "call mask",
    CalleeSaved "callee-saved" "callee-saved registers of C",
    CallPreserved "call-preserved" "call mask of C",
    Reserved "reserved" "reserved",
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
    Types "types" "types",
    CopyCost "copy-cost" "copy cost",
    Cost "cost" "cost per use",
    Allocatable "allocatable" "allocatable",
    Constant "constant" "constant",
    Artificial "artificial" "artificial",
    ;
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

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static IDS: LazyLock<Vec<&str>> = LazyLock::new(|| Kind::all().map(Kind::id).collect());
        let id = String::deserialize(deserializer)?;
        let kind = Self::all().find(|kind| kind.id() == id);
        kind.ok_or_else(|| serde::de::Error::unknown_variant(&id, &IDS))
    }
}

impl Kind {
    /// Whether this is a changed fact of an entity that both sides have.
    pub fn is_fact(self) -> bool {
        (Self::Saved..Self::NameReused).contains(&self)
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
    /// For a removal that may be a rename, the new names that fit its content equally well.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ambiguous_with: Vec<String>,
    /// The lines of the sources that cause it, the chief one first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<reginc_target::Snippet>,
    /// For a set, what `old` and `new` list, one by one.
    #[serde(skip)]
    pub(crate) items: Vec<Item>,
}

/// A member that only one side of a set has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub name: String,
    pub is_gained: bool,
    /// Whether both sides have the entity, so that more happened than its coming or going.
    pub survives: bool,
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
            items: Vec::new(),
        }
    }

    /// The fact and its scope, such as `size (Wide)`.
    pub(crate) fn fact(&self) -> String {
        let Self { kind, scope, .. } = self;
        if scope.is_empty() {
            kind.words().to_owned()
        } else {
            format!("{} ({scope})", kind.words())
        }
    }

    /// What happened, without the entity. Values longer than `width` are cut short.
    pub(crate) fn predicate(&self, width: usize) -> String {
        let [old, new] = shorten(&self.old, &self.new, width);
        let fact = self.fact();
        match (self.kind, self.counts) {
            (Kind::Removed, _) if !self.ambiguous_with.is_empty() => {
                let others = reginc_target::names::abridge(&self.ambiguous_with, 3);
                format!("removed (ambiguous: the same content as {others})")
            }
            (Kind::Added | Kind::Removed, _) => fact,
            (Kind::Format, _) => "the text differs, though no fact does".to_owned(),
            (Kind::NameReused, _) => format!("the name is reused: what it meant is now {new}"),
            (Kind::Renamed, _) => format!("renamed {}", self.new),
            (Kind::Conflict, _) => {
                format!("both changed it. The fork: {}. Upstream: {}", self.old, self.new)
            }
            (Kind::UnknownText, _) => match (&*old, &*new) {
                ("none", _) => format!("added, with digest {new}"),
                (_, "none") => "removed".to_owned(),
                _ if old == new => format!("unchanged, with digest {new}"),
                _ => format!("digest {old} -> {new}"),
            },
            (_, None) => format!("{fact} {old} -> {new}"),
            (_, Some((before, after))) => {
                format!("{fact} {before} -> {after}: {}", self.turnover(width))
            }
        }
    }

    /// What a set lost and gained.
    fn turnover(&self, width: usize) -> String {
        let sides = ["lost", "gained"].into_iter().zip(shorten(&self.old, &self.new, width));
        let sides = sides.filter(|side| side.1 != "none");
        Vec::from_iter(sides.map(|(verb, what)| format!("{verb} {what}"))).join("; ")
    }

    /// The name that opens a sentence about the change.
    pub(crate) fn subject(&self) -> &str {
        if self.kind == Kind::Renamed { &self.old } else { &self.name }
    }

    pub(crate) fn sentence(&self, width: usize) -> String {
        let noun =
            if self.kind == Kind::UnknownText { self.kind.words() } else { self.entity.noun() };
        format!("{noun} {}: {}", self.subject(), self.predicate(width))
    }
}

/// The whole change in one line.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence(usize::MAX))
    }
}

/// Cuts two long lists down to whole items around their first difference, which always shows.
fn shorten(old: &str, new: &str, width: usize) -> [String; 2] {
    if old.len().max(new.len()) <= width {
        return [old, new].map(str::to_owned);
    }
    let lists = [old, new].map(|value| Vec::from_iter(value.split(", ")));
    let common = lists[0].iter().zip(&lists[1]).take_while(|(a, b)| a == b).count();
    // One item in common shows where the two part.
    let start = common.saturating_sub(1);
    lists.map(|items| {
        let mut room = width;
        let fitting = items[start..].iter().take_while(|item| {
            room = room.saturating_sub(item.len() + 2);
            room > 0
        });
        let end = (start + fitting.count()).max(common + 1).min(items.len());
        let [before, after] = [start > 0, end < items.len()].map(|is_cut| is_cut.then_some("..."));
        Vec::from_iter(before.iter().chain(&items[start..end]).chain(&after).copied()).join(", ")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_values_never_shorten_to_the_same_text() {
        assert_eq!(
            shorten("A, B, C, D, E, F", "A, B, C, E, D, F", 8),
            ["..., C, D, ...", "..., C, E, ..."]
        );
        assert_eq!(shorten("A, B, C, D", "A, B, C, D, E", 8), ["..., D", "..., D, E"]);
        assert_eq!(shorten("A, B, C, D", "none", 8), ["A, B, ...", "none"]);
        assert_eq!(shorten("A, B", "A, C", 8), ["A, B", "A, C"]);
    }
}
