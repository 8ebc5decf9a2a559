//! Evaluates the expressions that old tables hold, from tokens that know their lines.

use super::{Cell, Value};
use crate::cursor::number;
use crate::lex;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    /// A token, or a whole directive.
    pub text: &'a str,
    pub line: usize,
    pub start: usize,
}

/// Deeper nesting than any table has, and shallow enough for recursion.
const MAX_DEPTH: usize = 8;

pub(super) fn is_word(text: &str) -> bool {
    text.bytes().next().is_some_and(lex::is_word)
}

pub(super) fn split(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut line, mut last) = (Vec::new(), 1, 0..0);
    for token in lex::code(text.as_bytes(), 0..text.len()) {
        if token.start < last.end {
            continue;
        }
        line += text[last.start..token.start].bytes().filter(|&byte| byte == b'\n').count();
        last = token.start..token.end();
        if token.opens_directive() {
            last.end = lex::line_end(text.as_bytes(), token.start, drop);
        }
        tokens.push(Token { text: &text[last.clone()], line, start: token.start });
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
    let is_literal = word.starts_with(|first: char| first.is_ascii_digit());
    number(word.as_bytes()).filter(|&value| is_literal && u32::try_from(value).is_ok())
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
