//! Walks a C initialiser without building it, and reads the literals in it.
//!
//! A cursor never leaves its text and always advances, whatever the bytes are.

use crate::LaneMask;
use crate::lex::{self, Kind, comment_end, literal_end};
use crate::near::{self, Block};
use memchr::memmem;

/// A position inside the braces of an initialiser, or the parentheses of a call.
#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    text: &'a [u8],
    at: usize,
    /// The number in a block comment in front of the current entry.
    label: Option<&'a [u8]>,
}

impl<'a> Cursor<'a> {
    /// A cursor at `at`, just after an opening bracket.
    pub(crate) fn new(text: &'a [u8], at: usize) -> Self {
        Self { text, at, label: None }
    }

    /// Moves to the next entry and returns its offset, or `None` at the end of the list.
    #[inline]
    pub(crate) fn peek(&mut self) -> Option<usize> {
        loop {
            match *self.text.get(self.at)? {
                b' ' | b',' | b'\t'..=b'\r' => self.at += 1,
                b'\\' if self.text.get(self.at + 1) == Some(&b'\n') => self.at += 2,
                b'}' | b')' | b';' => return None,
                b'/' => {
                    let Some(end) = comment_end(self.text, self.at) else { return Some(self.at) };
                    if let [b'/', b'*', label @ .., b'*', b'/'] = &self.text[self.at..end] {
                        self.label = lone_number(label).or(self.label);
                    }
                    self.at = end;
                }
                _ => return Some(self.at),
            }
        }
    }

    /// Where the cursor stands.
    pub(crate) fn offset(&self) -> usize {
        self.at
    }

    /// Takes the offset last passed, such as the `12` of `/* 12 */`.
    pub(crate) fn take_label(&mut self) -> Option<&'a [u8]> {
        self.label.take()
    }

    /// The text of the next entry. A nested list comes whole, braces included.
    #[inline]
    pub(crate) fn value(&mut self) -> Option<&'a [u8]> {
        let start = self.peek()?;
        // Most entries of the large tables are just this.
        if let [zero @ b'0', b',', ..] = &self.text[start..] {
            self.at = start + 1;
            return Some(std::slice::from_ref(zero));
        }
        self.at = near::first(self.text, start, ends_or_opens);
        if self.text.get(self.at) != Some(&b',') {
            self.pass_value();
        }
        Some(self.text[start..self.at].trim_ascii_end())
    }

    #[inline(never)]
    fn pass_value(&mut self) {
        let (mut depth, mut at) = (0usize, self.at);
        while let Some(&byte) = self.text.get(at) {
            match byte {
                b',' | b'}' | b')' if depth == 0 => break,
                b';' => break,
                b'{' | b'(' => depth += 1,
                b'}' | b')' => depth -= 1,
                b'"' | b'\'' => at = literal_end(self.text, at) - 1,
                b'/' => match comment_end(self.text, at) {
                    Some(_) if depth == 0 => break,
                    Some(end) => at = end - 1,
                    None => {}
                },
                _ => {}
            }
            at = near::first(self.text, at + 1, ends_or_opens);
        }
        self.at = at;
    }

    /// The offset and text of each entry up to the end of a text without comments. Here a second
    /// comma gives an empty entry, and one with a stray bracket takes in all that follows.
    pub(crate) fn strictly(mut self) -> impl Iterator<Item = (usize, &'a [u8])> {
        std::iter::from_fn(move || {
            let start = self.text.len() - self.text.get(self.at..)?.trim_ascii_start().len();
            self.pass_value();
            let end = if self.text.get(self.at) == Some(&b',') { self.at } else { self.text.len() };
            self.at = end + 1;
            (start < self.text.len()).then(|| (start, self.text[start..end].trim_ascii_end()))
        })
    }

    /// Steps into the next entry if it is a nested list. [`leave`](Self::leave) steps out again.
    pub(crate) fn enter(&mut self) -> bool {
        let opens = self.peek().is_some_and(|at| self.text[at] == b'{');
        self.at += usize::from(opens);
        opens
    }

    /// Skips the rest of a nested list and its closing brace.
    pub(crate) fn leave(&mut self) {
        while self.value().is_some() {}
        self.at += usize::from(self.text.get(self.at) == Some(&b'}'));
    }

    /// Fills `row` with the next entry's fields; a plain value counts as one field.
    pub(crate) fn row(&mut self, row: &mut Vec<&'a [u8]>) -> bool {
        row.clear();
        if !self.enter() {
            row.extend(self.value());
            return !row.is_empty();
        }
        // No real row is wider than IDs can count, and the excess must not cost memory.
        row.extend(self.by_ref().take(1 << 17));
        self.leave();
        true
    }

    /// The first word of the `//` comments after the entry just read.
    pub(crate) fn line_comment(&self) -> Option<&'a [u8]> {
        let after = lex::tokens(self.text, self.at..self.text.len());
        let comments = after.skip_while(|token| token.text == b",");
        let comments = comments.take_while(|token| token.kind == Kind::Comment);
        comments.filter_map(|it| lex::comment_words(it.text.strip_prefix(b"//")?).next()).next()
    }
}

#[inline(never)]
fn lone_number(comment: &[u8]) -> Option<&[u8]> {
    let mut words = lex::comment_words(comment);
    words.next().filter(|word| word[0].is_ascii_digit() && words.next().is_none())
}

/// The bytes that can end a value, or open something in it.
#[inline]
fn ends_or_opens(block: Block) -> u32 {
    block.any_of(b",;{}()\"'/")
}

impl<'a> Iterator for Cursor<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        self.value()
    }
}

/// The value of an integer literal, `true` or `false`. `-2U` is -2, and 64-bit hex wraps.
#[inline]
pub(crate) fn number(text: &[u8]) -> Option<i64> {
    // The short forms that fill the large tables can neither overflow nor have a suffix.
    let short = |digits: &[u8], radix: u32| {
        let add = |sum, &digit: &u8| Some(sum * radix + char::from(digit).to_digit(radix)?);
        digits.iter().try_fold(0, add).map(i64::from)
    };
    let quick = match text {
        [b'0', b'x', hex @ ..] if (1..=8).contains(&hex.len()) => short(hex, 16),
        [b'1'..=b'9', ..] if text.len() <= 9 => short(text, 10),
        b"0" => Some(0),
        _ => None,
    };
    quick.or_else(|| any_number(text))
}

fn any_number(text: &[u8]) -> Option<i64> {
    let digits = |digits: &[u8], radix: u32| {
        let add = |value: u64, &digit: &u8| {
            value.checked_mul(radix.into())?.checked_add(char::from(digit).to_digit(radix)?.into())
        };
        digits.iter().try_fold(0, add).filter(|_| !digits.is_empty()).map(|value| value as i64)
    };
    let suffix = text.iter().rev().take_while(|byte| b"uUlL".contains(byte)).count();
    match &text[..text.len() - suffix] {
        [b'0', b'x' | b'X', hex @ ..] => digits(hex, 16),
        octal @ [b'0', ..] => digits(octal, 8),
        [b'-', b'0'..=b'9', ..] => number(&text[1..]).map(i64::wrapping_neg),
        b"true" => Some(1),
        b"false" => Some(0),
        decimal => digits(decimal, 10),
    }
}

/// The value of a `LaneBitmask` expression, in a release whose masks have `bits` bits.
pub(crate) fn lane_mask(text: &[u8], bits: u8) -> Option<LaneMask> {
    match text.strip_prefix(b"LaneBitmask")?.trim_ascii_start() {
        [b'(', value @ .., b')'] => number(value.trim_ascii()).map(|value| value as u64),
        call if qualified(call) == (b"", b"getAll()") => Some(u64::MAX >> (64 - bits)),
        call if qualified(call) == (b"", b"getNone()") => Some(0),
        _ => None,
    }
}

/// Appends the characters of one string or character literal, and returns its length in `text`.
pub(crate) fn unquote(text: &[u8], mut push: impl FnMut(u8)) -> Option<usize> {
    let quote = *text.first().filter(|byte| b"\"'".contains(byte))?;
    let end = literal_end(text, 0);
    let mut rest = text[1..end].strip_suffix(&[quote])?;
    while let [first, tail @ ..] = rest {
        rest = tail;
        if *first != b'\\' {
            push(*first);
            continue;
        }
        let octal = tail.iter().take(3).take_while(|byte| matches!(byte, b'0'..=b'7')).count();
        push(match (octal, *tail.first()?) {
            (0, b'n') => b'\n',
            (0, b't') => b'\t',
            (0, other) => other,
            _ => tail[..octal].iter().fold(0u8, |sum, digit| sum << 3 | (digit - b'0')),
        });
        rest = &tail[octal.max(1)..];
    }
    Some(end)
}

/// The text of a string literal, or of several that stand side by side.
pub(crate) fn string(text: &[u8]) -> Option<String> {
    let (mut bytes, mut rest) = (Vec::new(), text);
    loop {
        rest = rest[unquote(rest, |byte| bytes.push(byte))?..].trim_ascii_start();
        if rest.is_empty() {
            return Some(lossy(&bytes));
        }
    }
}

/// Splits `A::B::name` into `A::B` and `name`, dropping a leading `&`.
pub(crate) fn qualified(text: &[u8]) -> (&[u8], &[u8]) {
    let text = text.strip_prefix(b"&").unwrap_or(text).trim_ascii_start();
    match near::after_last(text, |block| block.any_of(b":")).checked_sub(1) {
        Some(colon) => {
            (text[..colon.saturating_sub(1)].trim_ascii_end(), text[colon + 1..].trim_ascii_start())
        }
        None => (&[], text),
    }
}

/// What lies between the first `open` and the next `close`.
pub(crate) fn between<'a>(text: &'a [u8], open: &str, close: &str) -> Option<&'a [u8]> {
    let rest = &text[find(text, open)? + open.len()..];
    Some(rest[..find(rest, close)?].trim_ascii())
}

/// Where `needle` first occurs in `text`.
#[inline]
pub(crate) fn find(text: &[u8], needle: &str) -> Option<usize> {
    match needle.as_bytes() {
        // Preparing `memmem` takes longer than this search of a few lines.
        needle @ [first, ..] if text.len() <= 1024 => {
            let next = |from: usize| near::first(text, from, |it| it.any_of(&[*first]));
            let starts = std::iter::successors(Some(next(0)), |&at| Some(next(at + 1)));
            let mut fitting = starts.take_while(|at| at + needle.len() <= text.len());
            let last = needle.len() - 1;
            fitting.find(|&at| text[at + last] == needle[last] && text[at..].starts_with(needle))
        }
        needle => memmem::find(text, needle),
    }
}

/// Whether `needle` occurs in `text`.
pub(crate) fn contains(text: &[u8], needle: &str) -> bool {
    find(text, needle).is_some()
}

/// Whether `name` ends with `end`. Going through a list, this spares most calls to `memcmp`.
#[inline]
pub(crate) fn ends_with(name: &[u8], end: &str) -> bool {
    let own = &name[name.len().saturating_sub(end.len())..];
    own.first() == end.as_bytes().first() && own == end.as_bytes()
}

/// Whether `name` is `known`, found out as in [`ends_with`].
#[inline]
pub(crate) fn equals(name: &[u8], known: &str) -> bool {
    name.len() == known.len() && ends_with(name, known)
}

/// Bytes as text.
pub(crate) fn lossy(text: &[u8]) -> String {
    // Checking first is several times as fast.
    str::from_utf8(text).map_or_else(|_| String::from_utf8_lossy(text).into_owned(), str::to_owned)
}

/// The start of some text on one line, to quote in a message.
pub(crate) fn quote(text: &[u8]) -> String {
    let start = lossy(&text[..text.len().min(120)]);
    let more = if text.len() > 120 { "..." } else { "" };
    format!("`{}{more}`", start.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_entries_at_top_level_commas_only() {
        let text = b"/* 0 */ f(a, b[1]), { 1, /* } */ 2 }, ',' // x, y\n 7 }; 9";
        let entries: Vec<_> = Cursor::new(text, 0).map(lossy).collect();
        assert_eq!(entries, ["f(a, b[1])", "{ 1, /* } */ 2 }", "','", "7"]);
    }

    #[test]
    fn reads_literals() {
        let numbers = ["010", "-2U", "0x1f", "true", "1x", "", "99999999999999999999"];
        let expected = [Some(8), Some(-2), Some(31), Some(1), None, None, None];
        assert_eq!(numbers.map(|text| number(text.as_bytes())), expected);
        assert_eq!(lane_mask(b"LaneBitmask::getAll()", 32), Some(0xffff_ffff));
        assert_eq!(string(br#""R1\000\"\0""#).as_deref(), Some("R1\0\"\0"));
        assert_eq!(string(br#""open"#), None);
    }
}
