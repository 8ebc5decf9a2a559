//! The old or new value of a change. Exceptions pin its text, so how a value is shown never changes.

use std::fmt;

use reginc_target::names;
use serde::{Serialize, Serializer};

/// The value of a fact.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Value {
    /// There is none.
    #[default]
    None,
    /// True or false.
    Flag(bool),
    /// A number.
    Number(i64),
    /// A name, code or other words.
    Text(String),
    /// Entities, shown with runs such as `R0-R7`.
    Names(Vec<String>),
    /// Any other list.
    List(Vec<String>),
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        }
    )*};
}
from_numbers!(u16, u32, i32, i64);

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        if text.is_empty() { Self::None } else { Self::Text(text) }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, T::into)
    }
}

impl Value {
    /// Whether it is absent, or an empty list.
    pub fn is_none(&self) -> bool {
        matches!(self, Self::None)
            || matches!(self, Self::Names(all) | Self::List(all) if all.is_empty())
    }

    /// The pieces that it is shown in, and what stands between them.
    fn pieces(&self) -> (Vec<String>, &'static str) {
        match self {
            Self::Flag(flag) => (vec![flag.to_string()], ""),
            Self::Number(number) => (vec![number.to_string()], ""),
            Self::Text(text) => (text.split(' ').map(str::to_owned).collect(), " "),
            Self::Names(all) if !all.is_empty() => (names::runs(all, usize::MAX).0, ", "),
            Self::List(all) if !all.is_empty() => (all.clone(), ", "),
            _ => (vec!["none".to_owned()], ""),
        }
    }

    /// The names and numbers in it, as a `.td` file would spell them.
    pub(crate) fn words(&self) -> Vec<String> {
        let all = if let Self::Names(all) = self { all.clone() } else { self.pieces().0 };
        let words = all.iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pieces, gap) = self.pieces();
        f.write_str(&pieces.join(gap))
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Cuts two long values down to whole pieces around their first difference, which always shows.
pub(super) fn shorten(old: &Value, new: &Value, width: usize) -> [String; 2] {
    let both = [old, new].map(Value::pieces);
    let whole = both.each_ref().map(|(pieces, gap)| pieces.join(gap));
    if whole.iter().all(|text| text.len() <= width) {
        return whole;
    }
    let common = both[0].0.iter().zip(&both[1].0).take_while(|(a, b)| a == b).count();
    // One piece in common shows where the two part.
    let start = common.saturating_sub(1);
    both.map(|(pieces, gap)| {
        let mut room = width;
        let fitting = pieces[start..].iter().take_while(|piece| {
            room = room.saturating_sub(piece.len() + gap.len());
            room > 0
        });
        let end = (start + fitting.count()).max(common + 1).min(pieces.len());
        let [before, after] = [start > 0, end < pieces.len()].map(|is_cut| is_cut.then_some("..."));
        let kept = pieces[start..end].iter().map(String::as_str);
        Vec::from_iter(before.into_iter().chain(kept).chain(after)).join(gap)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_values_never_shorten_to_the_same_text() {
        let shorten = |old: &str, new: &str| {
            let [old, new] =
                [old, new].map(|it| Value::List(it.chars().map(String::from).collect()));
            shorten(&old, &new, 8)
        };
        assert_eq!(shorten("ABCDEF", "ABCEDF"), ["..., C, D, ...", "..., C, E, ..."]);
        assert_eq!(shorten("ABCD", "ABCDE"), ["..., D", "..., D, E"]);
        assert_eq!(shorten("ABCD", ""), ["A, B, ...", "none"]);
        assert_eq!(shorten("AB", "AC"), ["A, B", "A, C"]);
    }
}
