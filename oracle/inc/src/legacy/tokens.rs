//! Splits C or C++ into tokens, and evaluates the expressions that tables hold. Any text has
//! tokens, so a page title around a file is no obstacle.

use super::{Cell, Value};
use crate::cursor::{comment_end, literal_end};
use crate::scan::is_word as is_word_byte;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    /// A word, a literal with its quotes, `::`, one other character, or a whole directive.
    pub text: &'a str,
    pub line: usize,
    pub start: usize,
}

/// Deeper nesting than any table has, and shallow enough for recursion.
const MAX_DEPTH: usize = 8;

pub(super) fn is_word(text: &str) -> bool {
    text.bytes().next().is_some_and(is_word_byte)
}

pub(super) fn split(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let (length, kept) = match rest.as_bytes() {
            _ if first.is_whitespace() => (first.len_utf8(), false),
            bytes @ [b'/', b'/' | b'*', ..] => (comment_end(bytes, 0).unwrap_or(2), false),
            [b'#', ..] => (rest.find('\n').unwrap_or(rest.len()), true),
            bytes @ [b'"', ..] => (literal_end(bytes, 0), true),
            [b'\'', b'\\', 0..128, b'\'', ..] => (4, true),
            [b'\'', 0..128, b'\'', ..] => (3, true),
            [b':', b':', ..] => (2, true),
            bytes if is_word(rest) => {
                (bytes.iter().take_while(|&&b| is_word_byte(b)).count(), true)
            }
            _ => (first.len_utf8(), true),
        };
        if kept {
            tokens.push(Token { text: &rest[..length], line, start });
        }
        line += rest[..length].matches('\n').count();
        start += length;
    }
    tokens
}

/// The position of the bracket that closes the one that `tokens` starts with.
pub(super) fn closing(tokens: &[Token]) -> Option<usize> {
    let open = tokens.first()?.text;
    let close = if open == "{" { "}" } else { ")" };
    let mut depth = 0;
    tokens.iter().position(|token| {
        depth += i64::from(token.text == open) - i64::from(token.text == close);
        depth == 0
    })
}

/// Splits at the commas outside brackets. A last comma ends nothing.
pub(super) fn comma_separated<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let mut items = Vec::from_iter(tokens.split(|token| {
        depth += i64::from(matches!(token.text, "{" | "("));
        depth -= i64::from(matches!(token.text, "}" | ")"));
        depth == 0 && token.text == ","
    }));
    items.pop_if(|last| last.is_empty());
    items
}

/// The entries of a list, given what is between its brackets.
pub(super) fn cells(tokens: &[Token], mut line: usize) -> Vec<Cell> {
    let cell = |item: &[Token]| {
        line = item.first().map_or(line, |first| first.line);
        Cell { value: value(item), line }
    };
    comma_separated(tokens).into_iter().map(cell).collect()
}

pub(super) fn value(tokens: &[Token]) -> Value {
    evaluate(tokens, MAX_DEPTH)
}

fn evaluate(tokens: &[Token], depth: usize) -> Value {
    let row = |inner: &[Token]| {
        let items = comma_separated(inner).into_iter();
        Value::Row(items.map(|item| evaluate(item, depth - 1)).collect())
    };
    let words = Vec::from_iter(tokens.iter().map(|token| token.text));
    let evaluated = match words[..] {
        _ if depth == 0 => None,
        ["{", .., "}"] => Some(row(&tokens[1..tokens.len() - 1])),
        ["MCRegisterClass", "(", .., ")"] => Some(row(&tokens[2..tokens.len() - 1])),
        ["true"] | ["false"] => Some(Value::Flag(words[0] == "true")),
        ["NULL" | "nullptr"] | ["LaneBitmask", "::", "getNone", "(", ")"] => Some(Value::Number(0)),
        ["~", "0u" | "0U"] | ["LaneBitmask", "::", "getAll", "(", ")"] => {
            Some(Value::Number(u32::MAX.into()))
        }
        // `LaneBitmask(0x3)`, or a macro that lets a C copy leave out its strings.
        [word] | [_, "(", word, ")"] => literal(word),
        ["-", word] => integer(word).map(|number| Value::Number(-number)),
        [table, "+", word] | ["&", table, "[", word, "]"] if integer(word).is_some() => {
            integer(word).map(|offset| Value::Offset(table.into(), offset))
        }
        _ => None,
    };
    evaluated.unwrap_or_else(|| Value::Name(words.strip_prefix(&["&"]).unwrap_or(&words).concat()))
}

fn literal(word: &str) -> Option<Value> {
    match *word.as_bytes() {
        [b'"', .., b'"'] => Some(Value::Text(word[1..word.len() - 1].into())),
        [b'\'', b'\\', b'0', b'\''] => Some(Value::Number(0)),
        [b'\'', .., byte, b'\''] => Some(Value::Number(byte.into())),
        _ => integer(word).map(Value::Number),
    }
}

fn integer(word: &str) -> Option<i64> {
    let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&digits[2..], 16),
        [b'0', _, ..] => (digits, 8),
        _ => (digits, 10),
    };
    u32::from_str_radix(digits, radix).ok().map(i64::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn expressions_are_evaluated_as_a_compiler_would() {
        let text = "010, 0x1F, -2U, '\\'', ~0u, LaneBitmask(0x3), NAME(\"a,b\"), &Seqs[4], \
                    /* 1, */ T :: R0, &T::GPRRegClass, sizeof( Bits ), { 1, { true } }, // 2,";
        let values = cells(&split(text), 1).into_iter().map(|cell| cell.value.to_string());
        assert_eq!(
            Vec::from_iter(values).join("|"),
            "8|31|-2|39|4294967295|3|\"a,b\"|Seqs + 4|T::R0|T::GPRRegClass|sizeof(Bits)|{ 1, { true } }"
        );
    }
}
