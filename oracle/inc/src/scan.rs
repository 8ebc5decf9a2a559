//! Finds the declarations in generated C++ in one pass, without looking inside the tables.
//!
//! Every byte that is not a comment, a preprocessor line or a closing brace belongs to exactly one
//! [`Item`]. The scanner knows nothing of registers, except that an order selector's body is C++
//! pasted from the `.td`, whose braces need not balance.

use crate::lex::{self, Kind, is_word};
use crate::near;
use crate::outline::Outline;
use memchr::{memchr3, memmem, memrchr};
use std::ops::Range;

/// Generated code nests four deep.
const MAX_DEPTH: usize = 64;
/// A target with 65,535 classes has about a quarter of this.
const MAX_ITEMS: usize = 1 << 21;

/// Up to this distance, reading on is quicker than finding where a line starts.
const FAR: usize = 256;

/// What kind of C++ an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// `head = { body }`
    Initialiser,
    /// `enum head { body }`
    Enum,
    /// The head of a function's definition. Its body follows as items of its own.
    Function,
    /// `head { body }`, where the body is verbatim text.
    Selector,
    /// The head of a namespace, a struct or a nested block.
    Block,
    /// Anything that ends with `;`.
    Statement,
}

/// One declaration or statement.
#[derive(Clone, Debug)]
pub(crate) struct Item<'a> {
    pub(crate) form: Form,
    /// The text up to the `{` or `;`.
    pub(crate) head: &'a [u8],
    /// The declared name, without qualifier or dimensions.
    pub(crate) name: &'a [u8],
    /// The offset of `head`.
    pub(crate) start: usize,
    /// What lies between its braces, up to the end of the text if they are not closed.
    pub(crate) body: Range<usize>,
    /// Whether the closing brace was found.
    pub(crate) closed: bool,
    /// The function that it is in.
    pub(crate) function: Option<&'a [u8]>,
    /// The innermost namespace, unless that is the outermost, which is LLVM's own.
    pub(crate) namespace: &'a [u8],
}

/// The text at `offset` is past one of the scanner's limits.
pub(crate) struct Overflow {
    pub(crate) offset: usize,
    pub(crate) limit: String,
}

#[derive(Clone, Copy, Default)]
struct Scope<'a> {
    function: Option<&'a [u8]>,
    namespace: Option<&'a [u8]>,
    /// The position of the item that opened it, unless that has no head.
    item: Option<usize>,
}

/// The items in `text[range]`, in order, with offsets into `text`.
pub(crate) fn scan<'a>(
    text: &'a [u8],
    outline: &Outline,
    range: Range<usize>,
) -> Result<Vec<Item<'a>>, Overflow> {
    let text = &text[..range.end];
    let (mut items, mut scopes, mut at) = (Vec::<Item>::new(), Vec::<Scope>::new(), range.start);
    loop {
        let start = skip_trivia(text, at.min(text.len()));
        if start == text.len() {
            return Ok(items);
        }
        let end = next_punctuation(text, start);
        let head = text[start..end].trim_ascii_end();
        let scope = scopes.last().copied().unwrap_or_default();
        let mut item = Item {
            form: Form::Statement,
            head,
            name: declared_name(head),
            start,
            body: end..end,
            closed: end < text.len(),
            function: scope.function,
            namespace: scope.namespace.unwrap_or_default(),
        };
        at = end + 1;
        match text.get(end) {
            Some(b'{') => {
                item.form = form_of(&item);
                match item.form {
                    Form::Initialiser | Form::Enum => {
                        at = close_table(text, outline, at, &mut item)
                    }
                    Form::Selector => at = close_selector(text, at, &mut item),
                    _ => {
                        (item.body, item.closed) = (at..text.len(), false);
                        let position = (!head.is_empty()).then_some(items.len());
                        scopes.push(Scope { item: position, ..inner_scope(scope, &item) });
                    }
                }
            }
            Some(b'}') => {
                if let Some(opener) = scopes.pop().and_then(|scope| scope.item) {
                    (items[opener].body.end, items[opener].closed) = (end, true);
                }
            }
            _ => {}
        }
        if !head.is_empty() {
            items.push(item);
        }
        if scopes.len() > MAX_DEPTH {
            return Err(Overflow { offset: start, limit: format!("{MAX_DEPTH} nested braces") });
        }
        if items.len() > MAX_ITEMS {
            return Err(Overflow { offset: start, limit: format!("{MAX_ITEMS} declarations") });
        }
    }
}

/// The next token that is in no directive.
fn skip_trivia(text: &[u8], mut at: usize) -> usize {
    loop {
        at = near::first(text, at, |block| !block.blanks());
        if text.get(at).is_none_or(|&byte| is_word(byte) || byte == b'}') {
            return at;
        }
        match lex::tokens(text, at..text.len()).next() {
            Some(token) if token.kind == Kind::Comment => at = token.end(),
            Some(token) if token.text == b"#" => at = lex::line_end(text, token.start, drop),
            token => return token.map_or(text.len(), |token| token.start),
        }
    }
}

/// The next `{`, `}` or `;` outside comments and literals.
fn next_punctuation(text: &[u8], at: usize) -> usize {
    lex::find_outside(text, at, b"{};", drop)
}

/// The last word before the first `(`, `[` or `=`.
fn declared_name(head: &[u8]) -> &[u8] {
    let before = head[..near::first(head, 0, |block| block.any_of(b"([="))].trim_ascii_end();
    &before[near::after_last(before, lex::outside_words)..]
}

fn after_keyword<'a>(head: &'a [u8], keyword: &str) -> Option<&'a [u8]> {
    let rest = head.strip_prefix(keyword.as_bytes())?;
    rest.first().is_none_or(|&byte| !is_word(byte)).then(|| rest.trim_ascii())
}

fn form_of(item: &Item) -> Form {
    if item.head.ends_with(b"=") {
        Form::Initialiser
    } else if after_keyword(item.head, "enum").is_some() {
        Form::Enum
    } else if item.function.is_some() || !item.head.contains(&b'(') {
        Form::Block
    } else if item.name.ends_with(b"AltOrderSelect") {
        Form::Selector
    } else {
        Form::Function
    }
}

fn inner_scope<'a>(outer: Scope<'a>, item: &Item<'a>) -> Scope<'a> {
    match after_keyword(item.head, "namespace") {
        Some(name) => {
            let name = if outer.namespace.is_some() { name } else { &[] };
            Scope { namespace: Some(name), ..outer }
        }
        None if item.form == Form::Function => Scope { function: Some(item.name), ..outer },
        None => outer,
    }
}

/// Finds the brace that closes a table. No table holds a `;`, so one ends it even if a brace was
/// lost, and the damage stays local.
fn close_table(text: &[u8], outline: &Outline, start: usize, item: &mut Item) -> usize {
    let (mut depth, mut at) = (1usize, start);
    loop {
        // Only the line of the next brace is read closely, to see whether a comment holds it.
        let next = memchr3(b'{', b'}', b';', &text[at..]).map_or(text.len(), |n| at + n);
        if next > at + FAR {
            at = outline.line_start(text, next).max(at);
        }
        at = next_punctuation(text, at);
        match text.get(at) {
            Some(b'{') => depth += 1,
            Some(b'}') if depth > 1 => depth -= 1,
            end => {
                item.body = start..at;
                item.closed = end == Some(&b'}');
                return (at + 1).min(text.len());
            }
        }
        at += 1;
    }
}

/// A selector ends at the last `}` before the function that calls it.
fn close_selector(text: &[u8], start: usize, item: &mut Item) -> usize {
    let class = &item.name[..item.name.len() - "AltOrderSelect".len()];
    // In LLVM 3.0 that is a method.
    let callers: [&[u8]; 2] = [b"GetRawAllocationOrder(", b"Class::getRawAllocationOrder("];
    let next = callers.iter().find_map(|end| memmem::find(&text[start..], &[class, end].concat()));
    let close = next.and_then(|next| memrchr(b'}', &text[start..start + next]));
    item.closed = close.is_some();
    item.body = start..close.map_or(text.len(), |n| start + n);
    item.body.end + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cursor::lossy;

    #[test]
    fn a_brace_in_a_comment_far_into_a_table_does_not_close_it() {
        let rows = "1, // one\n".repeat(FAR);
        for hidden in ["// }\n", "/*\n}\n*/", "// \\\n}\n", "'}',", "R\"(\n})\""] {
            let text = format!("int T[] = {{ {rows} {hidden} {rows} }};").into_bytes();
            let items = scan(&text, &Outline::new(&text, 0), 0..text.len()).ok().unwrap();
            assert_eq!(items[0].body.end, text.len() - 2, "{hidden}");
        }
    }

    #[test]
    fn finds_tables_in_functions_and_skips_selector_code() {
        let text = b"namespace llvm { namespace X { enum : unsigned { A }; }
            static inline unsigned GAltOrderSelect(int MF) { if (a) { // it's }\n}
            static int GGetRawAllocationOrder(int MF) { const int T[2] = { {1}, {2} }; } }";
        let items = scan(text, &Outline::new(text, 0), 0..text.len()).ok().unwrap();
        let find = |form| items.iter().find(|item| item.form == form).unwrap();
        assert_eq!(find(Form::Enum).namespace, b"X");
        assert_eq!(lossy(&text[find(Form::Selector).body.clone()]), " if (a) { // it's }\n");
        let table = find(Form::Initialiser);
        assert_eq!((table.name, table.function), (&b"T"[..], Some(&b"GGetRawAllocationOrder"[..])));
    }
}
