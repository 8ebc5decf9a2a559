//! Finds the generated text in a file as somebody saved it.
//!
//! A [`Document`] has the same lines as the saved file, so line numbers stay true. Only text that
//! cannot be C++ is ever set aside as a title or a footer.

use crate::ReadError;
use crate::cursor::{contains, number};
use memchr::{memchr, memchr_iter, memmem, memrchr};
use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

/// How much of a file decides what kind of file it is.
const HEAD: usize = 64 << 10;
/// Line ends are counted once per block of this size.
const BLOCK: usize = 64 << 10;
const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();
pub(crate) const BANNER: &str = "/*===- TableGen'erated file";

/// A file's name and contents.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// The name to show in places and errors.
    pub name: &'a str,
    /// The file as it was saved.
    pub bytes: &'a [u8],
}

/// What saving a file added to the generated text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Additions {
    /// A UTF-8 byte-order mark.
    pub byte_order_mark: bool,
    /// No-break spaces, or bare carriage returns as line ends.
    pub odd_whitespace: bool,
    /// Line numbers, plain or in a Markdown table.
    pub line_numbers: bool,
    /// Prose or comments before the text.
    pub title: bool,
    /// Prose or comments after it.
    pub footer: bool,
}

/// One saved file, with its additions set aside.
#[derive(Clone, Debug)]
pub struct Document<'a> {
    name: String,
    text: Cow<'a, [u8]>,
    body: Range<usize>,
    additions: Additions,
    /// For a listing, the number in front of each line.
    listed: Vec<Option<u32>>,
    /// The number of line ends before each block.
    line_ends: OnceLock<Vec<usize>>,
}

impl<'a> Document<'a> {
    /// Refuses a file that is empty or is not text.
    pub fn open(source: Source<'a>) -> Result<Self, ReadError> {
        let file = || source.name.to_owned();
        let unmarked = source.bytes.strip_prefix(b"\xef\xbb\xbf");
        let bytes = unmarked.unwrap_or(source.bytes);
        let head = &bytes[..bytes.len().min(HEAD)];
        match head {
            [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [1..=255, 0, 1..=255, 0, ..]
            | [0, 1..=255, 0, 1..=255, ..] => {
                return Err(ReadError::Utf16 { file: file() });
            }
            _ if head.contains(&0) => return Err(ReadError::Binary { file: file() }),
            _ if bytes.trim_ascii().is_empty() => return Err(ReadError::Empty { file: file() }),
            _ => {}
        }
        let plain = plain_whitespace(bytes, head);
        let odd_whitespace = matches!(plain, Cow::Owned(_));
        let (text, listed) = match unlist(&plain) {
            Some((text, listed)) => (Cow::Owned(text), listed),
            None => (plain, Vec::new()),
        };
        let body = generated_range(&text);
        let additions = Additions {
            byte_order_mark: unmarked.is_some(),
            odd_whitespace,
            line_numbers: !listed.is_empty(),
            title: body.start > 0,
            footer: body.end < text.len(),
        };
        Ok(Self { name: file(), text, body, additions, listed, line_ends: OnceLock::new() })
    }

    /// The name that the file was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text that all offsets refer to: the file without byte-order mark and line numbers.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// The part of [`text`](Self::text) between title and footer.
    pub fn body(&self) -> Range<usize> {
        self.body.clone()
    }

    /// What was set aside.
    pub fn additions(&self) -> Additions {
        self.additions
    }

    /// The line of the saved file, from 1, that holds `offset`.
    pub fn line(&self, offset: usize) -> usize {
        let count = |text: &[u8]| memchr_iter(b'\n', text).count();
        let line_ends = self.line_ends.get_or_init(|| {
            let totals = self.text.chunks(BLOCK).scan(0, |total, block| {
                *total += count(block);
                Some(*total)
            });
            std::iter::once(0).chain(totals).collect()
        });
        let offset = offset.min(self.text.len());
        1 + line_ends[offset / BLOCK] + count(&self.text[offset / BLOCK * BLOCK..offset])
    }

    /// The number that a listing shows in front of a line of the saved file.
    pub fn listed_number(&self, line: usize) -> Option<u32> {
        *self.listed.get(line.checked_sub(1)?)?
    }
}

fn plain_whitespace<'a>(bytes: &'a [u8], head: &[u8]) -> Cow<'a, [u8]> {
    let bare_returns = head.contains(&b'\r') && !head.contains(&b'\n');
    if !bare_returns && memmem::find(head, NO_BREAK_SPACE).is_none() {
        return Cow::Borrowed(bytes);
    }
    let mut text = Vec::with_capacity(bytes.len());
    for &byte in bytes {
        text.push(if bare_returns && byte == b'\r' { b'\n' } else { byte });
        if text.ends_with(NO_BREAK_SPACE) {
            text.truncate(text.len() - NO_BREAK_SPACE.len());
            text.push(b' ');
        }
    }
    Cow::Owned(text)
}

/// Splits `12 text`, `12: text` or `| 12 | text |` into the number and the text.
fn numbered(line: &[u8]) -> Option<(u32, &[u8])> {
    let line = line.trim_ascii();
    let cells = line.strip_prefix(b"|").map(<[u8]>::trim_ascii_start);
    let start = cells.unwrap_or(line);
    let (digits, rest) = start.split_at(start.iter().take_while(|b| b.is_ascii_digit()).count());
    let text = match (cells, rest) {
        (Some(_), _) => {
            let cell = rest.trim_ascii_start().strip_prefix(b"|")?;
            match cell.strip_suffix(b"|").unwrap_or(cell).trim_ascii() {
                [b'`', code @ .., b'`'] | code => code,
            }
        }
        (None, []) => rest,
        (None, [b' ', b'|', b' ', text @ ..] | [b' ' | b'\t' | b':', text @ ..]) => {
            if text == b"|" { &[] } else { text }
        }
        _ => return None,
    };
    Some((number(digits)?.try_into().ok()?, text))
}

fn is_table_rule(line: &[u8]) -> bool {
    contains(line, "|") && contains(line, "--") && line.iter().all(|b| b"|-: \r".contains(b))
}

/// The text of a numbered listing and the number of each line, if this is one.
fn unlist(text: &[u8]) -> Option<(Vec<u8>, Vec<Option<u32>>)> {
    fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.split(|&byte| byte == b'\n').map(|line| if is_table_rule(line) { &[] } else { line })
    }
    let opening = lines(&text[..text.len().min(HEAD)]).take(200).enumerate();
    let opening: Vec<_> = opening.filter(|(_, line)| !line.trim_ascii().is_empty()).collect();
    let (first_line, first_number) = opening.windows(2).find_map(|pair| {
        let (first, second) = (numbered(pair[0].1)?.0, numbered(pair[1].1)?.0);
        (first.checked_add(1) == Some(second)).then_some((pair[0].0, first))
    })?;
    let (mut plain, mut listed) = (Vec::with_capacity(text.len()), Vec::new());
    for (position, line) in lines(text).enumerate() {
        let split = if position + 1 == first_line {
            // A browser runs the page's title and the first number together.
            let previous = first_number.checked_sub(1);
            let at = previous.and_then(|n| memmem::find(line, n.to_string().as_bytes()));
            let glued = at.and_then(|at| numbered(&line[at..]));
            numbered(line).or(glued.filter(|split| Some(split.0) == previous && is_code(split.1)))
        } else {
            numbered(line).filter(|_| position >= first_line)
        };
        listed.push(split.map(|(number, _)| number));
        let mut rest = split.map_or(line, |(_, text)| text);
        while let Some(escape) = memmem::find(rest, b"\\|").filter(|_| line.starts_with(b"|")) {
            plain.extend_from_slice(&rest[..escape]);
            rest = &rest[escape + 1..];
        }
        plain.extend_from_slice(rest);
        plain.push(b'\n');
    }
    Some((plain, listed))
}

/// Whether a line must be taken for C++: no declaration or directive can do without one.
fn is_code(line: &[u8]) -> bool {
    const DIRECTIVES: [&str; 8] =
        ["define", "undef", "include", "if", "el", "endif", "pragma", "error"];
    let mut line = line.trim_ascii();
    while let Some(comment) = line.strip_prefix(b"/*") {
        let end = memmem::find(comment, b"*/").map_or(comment.len(), |n| n + 2);
        line = comment[end..].trim_ascii_start();
    }
    if let Some(word) = line.strip_prefix(b"#").map(<[u8]>::trim_ascii_start) {
        return DIRECTIVES.iter().any(|directive| word.starts_with(directive.as_bytes()));
    }
    let comment = line.windows(2).position(|pair| pair == b"//" || pair == b"/*");
    match line[..comment.unwrap_or(line.len())].trim_ascii_end() {
        [b'*', ..] => false,
        code => matches!(code, [b'{' | b'}', ..] | [.., b';' | b'{' | b'}']),
    }
}

/// Whether a line could be from the inside of a table or a function.
fn may_be_code(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    is_code(line)
        || line.ends_with(b",")
        || line.ends_with(b"||")
        || line.starts_with(b"/* ") && line.get(3).is_some_and(u8::is_ascii_digit)
        || [" // ", "\t// ", "::"].iter().any(|sign| contains(line, sign))
}

/// Whether a line is the last of a part or of a stub.
pub(crate) fn is_closing_line(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    line.starts_with(b"#endif") || line.starts_with(b"}") && line.ends_with(b"namespace llvm")
}

/// The lines of `text` with their offsets, first to last.
fn lines_forward(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let starts = std::iter::once(0).chain(memchr_iter(b'\n', text).map(|end| end + 1));
    starts.map(|start| (start, line_at(text, start)))
}

/// The lines of `text` with their offsets, last to first.
pub(crate) fn lines_backward(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let starts = memchr_iter(b'\n', text).rev().map(|end| end + 1).chain([0]);
    starts.map(|start| (start, line_at(text, start)))
}

fn line_at(text: &[u8], start: usize) -> &[u8] {
    let rest = &text[start..];
    &rest[..memchr(b'\n', rest).unwrap_or(rest.len())]
}

fn generated_range(text: &[u8]) -> Range<usize> {
    let first = |test: fn(&[u8]) -> bool, end: usize| {
        lines_forward(&text[..end]).find(|(_, line)| test(line)).map(|(start, _)| start)
    };
    let banner = memmem::find(text, BANNER.as_bytes());
    let code = first(is_code, banner.unwrap_or(text.len()));
    let start = match code {
        Some(code) if text[code..].trim_ascii_start().starts_with(b"#ifdef GET_REGINFO_") => code,
        None if banner.is_some() => banner.unwrap_or_default(),
        _ => first(may_be_code, text.len()).unwrap_or(text.len()),
    };
    let start = if text[..start].trim_ascii().is_empty() { 0 } else { start };
    let rest = &text[start..];
    let last = |test: fn(&[u8]) -> bool| lines_backward(rest).find(|(_, line)| test(line));
    let closing = last(is_code).filter(|(_, line)| is_closing_line(line));
    let Some((at, line)) = closing.or_else(|| last(may_be_code)) else { return start..text.len() };
    let after = start + at + line.len();
    let footer = text.len() - text[after..].trim_ascii_start().len();
    if footer == text.len() {
        return start..footer;
    }
    start..memrchr(b'\n', &text[..footer]).map_or(footer, |n| n + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cursor::lossy;

    fn body(saved: &str) -> String {
        let document = Document::open(Source { name: "f", bytes: saved.as_bytes() }).unwrap();
        lossy(&document.text()[document.body()])
    }

    #[test]
    fn sets_prose_aside_but_never_code() {
        let text = format!("{BANNER} */\nint a;\n#endif\n");
        assert_eq!(body(&format!("Dear Ann,\n// (the \"License\");\n{text}Page 1, of 2,\n")), text);
        for code in ["#define A 1\n", "int b; // more\n"] {
            assert_eq!(body(&format!("{text}{code}")), format!("{text}{code}"));
            assert_eq!(body(&format!("{code}{text}")), format!("{code}{text}"));
        }
    }

    #[test]
    fn removes_line_numbers() {
        assert_eq!(body("title.inc9 { 1 },\n10 { 2 },\n11 { 3 },"), "{ 1 },\n{ 2 },\n{ 3 },\n");
        assert_eq!(body("| 1 | a \\|\\| |\n|---|---|\n| 2 | b; |\n| 3 |"), "a ||\n\nb;\n\n");
        assert_eq!(body("  1,\n  2,\n"), "  1,\n  2,\n");
    }
}
