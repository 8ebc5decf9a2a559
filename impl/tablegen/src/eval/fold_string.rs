//! The operators on strings. Positions and lengths count bytes.

use memchr::memmem;
use regex_lite::Regex;

use super::Evaluator;
use super::fold::{Folded, known};
use crate::error::{Result, fail};
use crate::limits;
use crate::operator::Op;
use crate::store::{Form, Store, Term, Type};

impl Evaluator<'_> {
    #[inline(never)]
    pub(super) fn fold_string(&mut self, op: Op, args: &[Term]) -> Folded {
        let Self { store, buffer, .. } = self;
        let is_code = |term| store.terms.form(term) == Form::Code;
        buffer.clear();
        let is_code = match op {
            Op::StrConcat => {
                let (left, right) = (known!(store.bytes(args[0])), known!(store.bytes(args[1])));
                buffer.extend_from_slice(left);
                buffer.extend_from_slice(right);
                is_code(args[0]) || is_code(args[1])
            }
            Op::Interleave => {
                known!(interleave(store, args[0], args[1], buffer)?);
                store.terms.parts(args[0]).iter().skip(1).any(|&item| is_code(item))
            }
            Op::Substr => {
                let (text, length) =
                    (known!(store.bytes(args[0])), known!(store.terms.int(args[2])));
                let rest = rest_of(op, text, known!(store.terms.int(args[1])))?;
                let Ok(length) = usize::try_from(length) else {
                    fail!("the length in `!substr` cannot be negative");
                };
                buffer.extend_from_slice(&rest[..length.min(rest.len())]);
                is_code(args[0])
            }
            Op::ToLower | Op::ToUpper => {
                let change =
                    if op == Op::ToLower { u8::to_ascii_lowercase } else { u8::to_ascii_uppercase };
                buffer.extend(known!(store.bytes(args[0])).iter().map(change));
                false
            }
            Op::Find => {
                let (text, needle) = (known!(store.bytes(args[0])), known!(store.bytes(args[1])));
                let start = known!(store.terms.int(args[2]));
                let found = memmem::find(rest_of(op, text, start)?, needle);
                store.budget.work(text.len() / 8)?;
                return store.int(found.map_or(-1, |at| start + at as i64)).map(Some);
            }
            Op::Match => {
                let (text, pattern) =
                    (known!(store.terms.text(args[0])), known!(store.bytes(args[1])));
                let steps = (store.symbols.bytes(text).len() + 200) * pattern.len();
                let regex = posix_regex(pattern)?;
                store.budget.work(steps)?;
                return Ok(Some(Term::bit(regex.is_match(&store.spell(text)))));
            }
            _ => return self.repr(args[0]),
        };
        store.string_or_code(buffer, is_code).map(Some)
    }

    fn repr(&mut self, term: Term) -> Folded {
        if !self.store.terms.is_concrete(term) {
            return Ok(None);
        }
        let printed = self.store.print_within(limits::STRING_BYTES + 4, |printer| {
            match self.store.terms.def(term) {
                Some(def) => printer.def(def),
                None => printer.term(term),
            }
        });
        // Text that was cut short is past the limit on strings, and is refused below.
        let (Ok(text) | Err(text)) = printed;
        self.store.budget.work(text.len())?;
        if text.contains(super::names::ANONYMOUS) {
            self.require_exactness();
        }
        self.store.string(text.as_bytes()).map(Some)
    }

    pub(super) fn replace_text(&mut self, from: Term, to: Term, within: Term) -> Folded {
        let Self { store, buffer, .. } = self;
        let (from, to) = (known!(store.bytes(from)), known!(store.bytes(to)));
        let within = known!(store.bytes(within));
        if from.is_empty() {
            fail!("`!subst` cannot replace the empty string");
        }
        buffer.clear();
        let mut copied = 0;
        for at in memmem::find_iter(within, from) {
            buffer.extend_from_slice(&within[copied..at]);
            buffer.extend_from_slice(to);
            limits::string_bytes(buffer.len())?;
            copied = at + from.len();
        }
        buffer.extend_from_slice(&within[copied..]);
        store.budget.work(within.len())?;
        store.string(buffer).map(Some)
    }
}

fn interleave(store: &Store, list: Term, glue: Term, out: &mut Vec<u8>) -> Result<Option<()>> {
    let (items, glue) = (known!(store.terms.list(list)), known!(store.bytes(glue)));
    let has_strings = store.types.element(store.terms.ty(list)) == Some(Type::STRING);
    for (index, &item) in items.iter().enumerate() {
        if index > 0 {
            out.extend_from_slice(glue);
        }
        if has_strings {
            out.extend_from_slice(known!(store.bytes(item)));
        } else {
            out.extend(itoa::Buffer::new().format(known!(store.terms.number(item))).bytes());
        }
        limits::string_bytes(out.len())?;
    }
    Ok(Some(()))
}

fn rest_of(op: Op, text: &[u8], start: i64) -> Result<&[u8]> {
    match usize::try_from(start).ok().and_then(|start| text.get(start..)) {
        Some(rest) => Ok(rest),
        None => fail!("`!{}` starts at {start}, outside 0...{}", op.name(), text.len()),
    }
}

/// Compiles a POSIX extended regular expression. There, unlike in `regex_lite`, a backslash only
/// ever quotes, and is itself an ordinary character between brackets.
pub(super) fn posix_regex(pattern: &[u8]) -> Result<Regex> {
    let pattern = String::from_utf8_lossy(pattern);
    let mut translated = String::from("(?s)");
    let mut rest = &*pattern;
    let mut in_brackets = false;
    while let Some(next) = rest.chars().next() {
        let verbatim = match next {
            '[' if in_brackets && rest.starts_with("[:") => rest.find(":]").map_or(1, |at| at + 2),
            '[' if !in_brackets => {
                in_brackets = true;
                ["[^]", "[^", "[]"].iter().find(|it| rest.starts_with(*it)).map_or(1, |it| it.len())
            }
            '[' | '\\' | '&' | '~' if in_brackets => 0,
            '{' if !rest[1..].starts_with(|it: char| it.is_ascii_digit()) => 0,
            '\\' if rest.len() > 1 => {
                if rest[1..].starts_with(|it| matches!(it, '1'..='9')) {
                    fail!("`{pattern}` has a back-reference, which is not supported");
                }
                rest = &rest[1..];
                0
            }
            _ => {
                in_brackets &= next != ']';
                next.len_utf8()
            }
        };
        let (taken, after) = rest.split_at(rest.ceil_char_boundary(verbatim.max(1)));
        translated += &if verbatim == 0 { regex_lite::escape(taken) } else { taken.to_owned() };
        rest = after;
    }
    match Regex::new(&translated) {
        Ok(regex) if !pattern.is_empty() => Ok(regex),
        _ => fail!("`{pattern}` is not a valid regular expression"),
    }
}
