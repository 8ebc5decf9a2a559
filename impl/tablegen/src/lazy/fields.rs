//! Works out which fields the wanted ones can depend on, so that the parser can pass over the rest.
//!
//! An instruction's `Inst` and operand lists need about a third of its fields, and none of its
//! patterns or assembly strings. A value can read a field only by spelling its name. So a field is
//! needed if it is wanted, if a needed field's value spells it, or if anything spells it outside
//! the value of a field, as a template argument or a `defvar` may.

use rustc_hash::{FxHashMap, FxHashSet};

use super::outline::NameHash;
use crate::Dialect;
use crate::eval::ANONYMOUS;
use crate::text::{Cursor, Kind, Mark, Text, nesting};

/// The names that may be those of needed fields.
#[derive(Clone)]
pub(crate) struct NeededFields(FxHashSet<NameHash>);

/// Stands for whatever shows all of a record's fields or an anonymous record's number.
const EVERYTHING: NameHash = NameHash::UNFORESEEN;

/// Whether a token that stands in `depth` brackets of a field's value comes after that value.
pub(crate) fn ends_value(kind: Kind, depth: isize) -> bool {
    kind == Kind::End || (depth <= 0 && matches!(kind, Kind::Semicolon | Kind::Comma | Kind::In))
}

fn mention(kind: Kind, spelling: &[u8]) -> Option<NameHash> {
    let is_numbered = |text: &[u8]| text.starts_with(ANONYMOUS.as_bytes());
    match kind {
        Kind::Name if is_numbered(spelling) => Some(EVERYTHING),
        Kind::Name => Some(NameHash::of(spelling)),
        Kind::Quoted if is_numbered(&spelling[1..]) => Some(EVERYTHING),
        Kind::Bang if spelling == b"!repr" => Some(EVERYTHING),
        _ => None,
    }
}

impl NeededFields {
    /// Gives `None` if all may be.
    pub(super) fn of(text: &Text, dialect: Dialect, wanted: &[String]) -> Option<Self> {
        let mut needed = Vec::from_iter(wanted.iter().map(|it| NameHash::of(it.as_bytes())));
        let mut mentions = FxHashMap::<NameHash, Vec<NameHash>>::default();
        let mut cursor = Cursor::new(text, dialect, Mark::default());
        // The name that was just declared, or that a `let` sets, unless that is a variable's.
        let mut field = None;
        let (mut before, mut brackets, mut in_variable) = (Kind::Semicolon, 0, false);
        loop {
            let (mut kind, _, spelling) = cursor.next();
            match kind {
                Kind::End => break,
                Kind::Name if brackets == 0 && !in_variable && precedes_field(before) => {
                    field = Some(NameHash::of(spelling));
                }
                Kind::Equals if brackets == 0 && !std::mem::take(&mut in_variable) => {
                    let (mentions, mut depth) = (mentions.entry(field.take()?).or_default(), 0);
                    kind = loop {
                        match cursor.next() {
                            // One `let` may set several fields.
                            (Kind::Comma, ..) if depth <= 0 => break Kind::Let,
                            (kind, ..) if ends_value(kind, depth) => break kind,
                            (kind, _, spelling) => {
                                depth += nesting(kind);
                                mentions.extend(mention(kind, spelling));
                            }
                        }
                    };
                }
                Kind::Defvar | Kind::Defset | Kind::Deftype | Kind::Foreach => in_variable = true,
                Kind::OpenBrace | Kind::CloseBrace => {}
                _ => {
                    brackets += nesting(kind);
                    needed.extend(mention(kind, spelling));
                }
            }
            before = kind;
        }
        let mut all = FxHashSet::default();
        while let Some(name) = needed.pop() {
            if all.insert(name) {
                needed.extend(mentions.remove(&name).unwrap_or_default());
            }
        }
        (!all.contains(&EVERYTHING)).then_some(Self(all))
    }

    pub(crate) fn has(&self, name: &[u8]) -> bool {
        self.0.contains(&NameHash::of(name))
    }
}

/// Whether a name after this token is that of a field which is being declared or set. A class is a
/// type too, and `let append` may come before the name.
fn precedes_field(before: Kind) -> bool {
    use Kind::*;
    matches!(before, Bit | Code | Dag | Int | String | CloseAngle | Name | Let)
}
