//! Splits bytes into tokens. Scanning keeps no state and allocates nothing.

use super::runs::{
    blanks_end, is_in_word, line_end, name_end, plain_end, verbatim_end, word_start,
};
use crate::Dialect;
use crate::dialect::Feature;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Name,
    /// `$name`
    DagName,
    /// `!name`
    Bang,
    Number,
    /// `0b...`
    Binary,
    Quoted,
    /// `[{ ... }]`
    Fragment,

    OpenParen,
    OpenSquare,
    OpenBrace,
    OpenAngle,
    CloseParen,
    CloseSquare,
    CloseBrace,
    CloseAngle,
    Colon,
    Semicolon,
    Comma,
    Dot,
    Ellipsis,
    Equals,
    Question,
    Paste,
    Minus,

    Assert,
    Class,
    Def,
    Defm,
    Defset,
    Deftype,
    Defvar,
    Dump,
    Foreach,
    If,
    Let,
    Multiclass,

    Bit,
    Bits,
    Code,
    Dag,
    Else,
    False,
    Field,
    In,
    Int,
    List,
    String,
    Then,
    True,

    Include,
    End,
    StrayCharacter,
    UnendedComment,
    UnendedFragment,
    UnendedString,
    BadEscape,
}

impl Kind {
    pub(crate) fn starts_statement(self) -> bool {
        (Self::Assert as u8..=Self::Multiclass as u8).contains(&(self as u8))
    }

    /// What is wrong, if this is a token that does not end as it should.
    pub(super) fn complaint(self) -> Option<&'static str> {
        Some(match self {
            Self::UnendedComment => "this comment has no end",
            Self::UnendedFragment => "this code block has no closing `}]`",
            Self::UnendedString => "this string does not end on its line",
            Self::BadEscape => r#"a string allows only the escapes \\, \', \", \t and \n"#,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(super) start: usize,
    pub(super) end: usize,
}

pub(super) fn starts_name(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

#[inline]
pub(super) fn run_end(bytes: &[u8], mut at: usize, belongs: impl Fn(&u8) -> bool) -> usize {
    while bytes.get(at).is_some_and(&belongs) {
        at += 1;
    }
    at
}

/// Passes over the text from `from` on, while `open` counts `<` and `{` less their partners and
/// stays above zero. `note` is told of each word before a `<`.
///
/// It stops early at what only [`scan`] can judge, or else at the word before that.
#[inline]
pub(super) fn pass_nested(
    bytes: &[u8],
    mut from: usize,
    open: &mut usize,
    mut note: impl FnMut(&[u8]),
) -> usize {
    loop {
        let stop = plain_end(bytes, from);
        let run = || bytes[from..stop].trim_ascii_end();
        let word = || {
            let end = from + run().len();
            word_start(bytes, end).max(from)..end
        };
        let follows_word = || run().last().is_some_and(is_in_word);
        from = match bytes[stop..] {
            [b'>' | b'}', ..] if *open == 1 => return stop,
            [b'>' | b'}', ..] => {
                *open -= 1;
                stop + 1
            }
            [b'{', ..] if bytes[from..stop].ends_with(b"[") => return stop - 1,
            [b'{', ..] => {
                *open += 1;
                stop + 1
            }
            [b'<', ..] => match word() {
                word if word.is_empty() || bytes[word.start].is_ascii_digit() => return word.start,
                word => {
                    note(&bytes[word]);
                    *open += 1;
                    stop + 1
                }
            },
            [b'"', ..] if !follows_word() => match quoted(bytes, stop + 1) {
                (Kind::Quoted, end) => end,
                _ => return stop,
            },
            [b'/', b'/', ..] if !follows_word() => line_end(bytes, stop),
            _ => return word().start,
        };
    }
}

/// The name in ` Name :` from `from` on, and the end of the colon, if the text is just that. The
/// name may be empty.
#[inline]
pub(super) fn name_and_colon(
    bytes: &[u8],
    from: usize,
    dialect: Dialect,
) -> Option<(&[u8], usize)> {
    let [b' ', first, ..] = bytes[from..] else { return None };
    let end = name_end(bytes, from + 1);
    let (name, colon) = (&bytes[from + 1..end], blanks_end(bytes, end));
    let is_name = !first.is_ascii_digit() && keyword(name, dialect) == Kind::Name;
    (is_name && bytes.get(colon) == Some(&b':')).then_some((name, colon + 1))
}

/// The keyword in `; def ` or `; defm ` from `from` on, if the text is just that.
#[inline]
pub(super) fn following_def(bytes: &[u8], from: usize) -> Option<Token> {
    let start = (bytes.get(from) == Some(&b';')).then(|| blanks_end(bytes, from + 1))?;
    match bytes[start..].first_chunk()? {
        [b'd', b'e', b'f', b' ', _] => Some(Token { kind: Kind::Def, start, end: start + 3 }),
        b"defm " => Some(Token { kind: Kind::Defm, start, end: start + 4 }),
        _ => None,
    }
}

/// Passes over `Name<...>, Name` for as long as the text is as plain as that, and tells `note` of
/// each parent and of each word before a `<`. Gives where it stopped, and in how many brackets.
#[inline]
pub(super) fn pass_parents(
    bytes: &[u8],
    mut from: usize,
    mut note: impl FnMut(&[u8]),
) -> (usize, usize) {
    loop {
        let start = blanks_end(bytes, from);
        let mut end = name_end(bytes, start);
        match bytes[end..] {
            [b'<' | b',' | b';', ..] if starts_name(bytes[start]) => note(&bytes[start..end]),
            _ => return (from, 0),
        }
        if bytes[end] == b'<' {
            let mut open = 1;
            let stop = pass_nested(bytes, end + 1, &mut open, &mut note);
            if (open, bytes.get(stop)) != (1, Some(&b'>')) {
                return (stop, open);
            }
            end = stop + 1;
        }
        if bytes.get(end) != Some(&b',') {
            return (end, 0);
        }
        from = end + 1;
    }
}

/// The first token at or after `start`.
#[inline(always)]
pub(super) fn scan(bytes: &[u8], mut start: usize, dialect: Dialect) -> Token {
    loop {
        start = blanks_end(bytes, start);
        let Some(&first) = bytes.get(start) else {
            return Token { kind: Kind::End, start, end: start };
        };
        let next = start + 1;
        let second = || bytes.get(next).copied().unwrap_or(0);
        let (kind, end) = match first {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => {
                let end = name_end(bytes, next);
                (keyword(&bytes[start..end], dialect), end)
            }
            b',' => (Kind::Comma, next),
            b'(' => (Kind::OpenParen, next),
            b')' => (Kind::CloseParen, next),
            b'<' => (Kind::OpenAngle, next),
            b'>' => (Kind::CloseAngle, next),
            b'[' if second() == b'{' => fragment(bytes, next + 1),
            b'[' => (Kind::OpenSquare, next),
            b']' => (Kind::CloseSquare, next),
            b'{' => (Kind::OpenBrace, next),
            b'}' => (Kind::CloseBrace, next),
            b':' => (Kind::Colon, next),
            b';' => (Kind::Semicolon, next),
            b'=' => (Kind::Equals, next),
            b'?' => (Kind::Question, next),
            b'#' => (Kind::Paste, next),
            b'.' if bytes[next..].starts_with(b"..") && dialect.has(Feature::DottedRanges) => {
                (Kind::Ellipsis, next + 2)
            }
            b'.' => (Kind::Dot, next),
            b'"' => quoted(bytes, next),
            b'$' if starts_name(second()) => (Kind::DagName, name_end(bytes, next)),
            b'!' if second().is_ascii_alphabetic() => {
                (Kind::Bang, run_end(bytes, next, u8::is_ascii_alphabetic))
            }
            b'0'..=b'9' => number(bytes, start),
            b'-' | b'+' if second().is_ascii_digit() => {
                (Kind::Number, run_end(bytes, next, u8::is_ascii_digit))
            }
            b'-' => (Kind::Minus, next),
            b'/' if second() == b'/' => {
                start = line_end(bytes, next);
                continue;
            }
            b'/' if second() == b'*' => match comment_end(bytes, start) {
                Some(end) => {
                    start = end;
                    continue;
                }
                None => (Kind::UnendedComment, next),
            },
            _ => (Kind::StrayCharacter, next),
        };
        return Token { kind, start, end };
    }
}

#[inline]
fn keyword(word: &[u8], dialect: Dialect) -> Kind {
    let may_be = word.first().is_some_and(u8::is_ascii_lowercase);
    if may_be { lower_case_word(word, dialect) } else { Kind::Name }
}

#[inline(never)]
fn lower_case_word(word: &[u8], dialect: Dialect) -> Kind {
    match word {
        b"assert" if dialect.has(Feature::AssertAndBooleans) => Kind::Assert,
        b"bit" => Kind::Bit,
        b"bits" => Kind::Bits,
        b"class" => Kind::Class,
        b"code" => Kind::Code,
        b"dag" => Kind::Dag,
        b"def" => Kind::Def,
        b"defm" => Kind::Defm,
        b"defset" => Kind::Defset,
        b"deftype" if dialect.has(Feature::Deftype) => Kind::Deftype,
        b"defvar" => Kind::Defvar,
        b"dump" if dialect.has(Feature::Dump) => Kind::Dump,
        b"else" => Kind::Else,
        b"false" if dialect.has(Feature::AssertAndBooleans) => Kind::False,
        b"field" => Kind::Field,
        b"foreach" => Kind::Foreach,
        b"if" => Kind::If,
        b"in" => Kind::In,
        b"include" => Kind::Include,
        b"int" => Kind::Int,
        b"let" => Kind::Let,
        b"list" => Kind::List,
        b"multiclass" => Kind::Multiclass,
        b"string" => Kind::String,
        b"then" => Kind::Then,
        b"true" if dialect.has(Feature::AssertAndBooleans) => Kind::True,
        _ => Kind::Name,
    }
}

/// The end of the block comment that opens at `start`. Block comments nest.
pub(super) fn comment_end(bytes: &[u8], start: usize) -> Option<usize> {
    let (mut at, mut depth) = (start, 0usize);
    loop {
        match bytes.get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            [0, _] => return None,
            _ => at += 1,
        }
    }
}

fn fragment(bytes: &[u8], mut at: usize) -> (Kind, usize) {
    // As in LLVM, the byte after a `}` is never itself a candidate, so `}}]` does not close.
    let start = at;
    while let Some(brace) = bytes.get(at..).and_then(|rest| memchr::memchr(b'}', rest)) {
        at += brace + 2;
        if bytes.get(at - 1) == Some(&b']') {
            let has_nul = bytes[start..at].contains(&0);
            return (if has_nul { Kind::UnendedFragment } else { Kind::Fragment }, at);
        }
    }
    (Kind::UnendedFragment, bytes.len())
}

fn quoted(bytes: &[u8], mut at: usize) -> (Kind, usize) {
    loop {
        at = verbatim_end(bytes, at);
        match bytes[at..] {
            [b'"', ..] => return (Kind::Quoted, at + 1),
            [b'\\', b'\\' | b'\'' | b'"' | b't' | b'n', ..] => at += 2,
            [b'\\', ..] => return (Kind::BadEscape, at),
            _ => return (Kind::UnendedString, at),
        }
    }
}

/// Appends the contents of a [`Kind::Quoted`] token.
pub(crate) fn unescape(spelling: &[u8], out: &mut Vec<u8>) {
    let mut rest = &spelling[1..spelling.len() - 1];
    while let Some(at) = memchr::memchr(b'\\', rest) {
        out.extend_from_slice(&rest[..at]);
        out.push(match rest[at + 1] {
            b't' => b'\t',
            b'n' => b'\n',
            other => other,
        });
        rest = &rest[at + 2..];
    }
    out.extend_from_slice(rest);
}

/// A number, or a name that starts with digits, such as `8bit`.
fn number(bytes: &[u8], start: usize) -> (Kind, usize) {
    let end = run_end(bytes, start, u8::is_ascii_digit);
    let is_binary = |byte: &u8| matches!(byte, b'0' | b'1');
    let (kind, is_digit): (_, fn(&u8) -> bool) = match &bytes[end..] {
        [b'x', digit, ..] if digit.is_ascii_hexdigit() => (Kind::Number, u8::is_ascii_hexdigit),
        [b'b', digit, ..] if is_binary(digit) => (Kind::Binary, is_binary),
        [next, ..] if starts_name(*next) => return (Kind::Name, name_end(bytes, end)),
        _ => return (Kind::Number, end),
    };
    match &bytes[start..end] {
        b"0" => (kind, run_end(bytes, end + 1, is_digit)),
        _ => (Kind::Number, end),
    }
}

/// Names the character that `bytes` start with. Those that a word processor or a web page brings
/// along look like others, or like nothing.
pub(super) fn describe_character(bytes: &[u8]) -> String {
    let decoded = bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
    // A byte that is not UTF-8 is most likely Latin-1.
    let character = decoded.unwrap_or(char::from(bytes.first().copied().unwrap_or(0)));
    let what = match character {
        '!'..='~' => return format!("`{character}`"),
        '\u{a0}' | '\u{202f}' => ", a no-break space; write a plain space",
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => ", which is invisible; remove it",
        '\u{feff}' => ", a byte-order mark in the middle of a file; remove it",
        '\u{2018}'..='\u{201f}' => ", a typographic quotation mark; write a plain `\"`",
        '\u{2010}'..='\u{2015}' | '\u{2212}' => ", a typographic dash; write a plain `-`",
        '\u{2026}' => ", an ellipsis; write three dots",
        _ if character.is_whitespace() => {
            ", a space that TableGen does not know; write a plain one"
        }
        _ => "",
    };
    format!("U+{:04X}{what}", u32::from(character))
}
