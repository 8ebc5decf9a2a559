//! Divides documents into the stub, the four parts and whatever else they hold.

use crate::cursor::{contains, lossy};
use crate::document::LARGE;
use crate::lex::{self, Kind};
use crate::near::{self, Block};
use crate::{Document, Part, ReadError, Source};
use std::ops::Range;

/// What a [`Section`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// The `#include` lines that lead the five-file form.
    Stub,
    /// A part, from its banner on.
    Part(Part),
    /// Code under no banner: an excerpt, or something added to the file.
    Loose,
}

/// A stretch of one document. Between a document's sections there are only comments.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section {
    /// What it holds.
    pub content: Content,
    /// Its position in [`Reading::documents`](crate::Reading::documents).
    pub document: usize,
    /// Its offsets in the document's text.
    pub range: Range<usize>,
    /// Those offsets, and the ones of the comments that stand around it.
    pub with_comments: Range<usize>,
    /// Whether it opens with `#ifdef`, as a stub does, and each part of a single file.
    pub guarded: bool,
    /// Whether it reaches the line that closes it.
    pub complete: bool,
    /// Where it has C++ that was pasted from the `.td`.
    pub verbatim: Vec<Range<usize>>,
}

impl Part {
    fn title(self) -> &'static str {
        match self {
            Part::Enums => "Target Register Enum Values",
            Part::McDesc => "MC Register Information",
            Part::Header => "Register Information Header Fragment",
            Part::TargetDesc => "Target Register and Register Classes Information",
        }
    }
}

/// A stub has twenty lines, and this leaves room for any licence.
const LARGEST_STUB: usize = 1 << 20;

/// The paths of the parts that a stub includes, as they are spelt in the `#include` lines that a
/// compiler would see. There are none if the file is no stub, or holds its parts as well.
pub fn stub_includes(bytes: &[u8]) -> Vec<String> {
    let small = (bytes.len() <= LARGEST_STUB).then_some(Source { name: "", bytes });
    let Some(Ok(document)) = small.map(Document::open) else { return Vec::new() };
    match &pieces(&document)[..] {
        [only] => included_parts(document.text(), only.clone()),
        _ => Vec::new(),
    }
}

fn included_parts(text: &[u8], range: Range<usize>) -> Vec<String> {
    let tokens = Vec::from_iter(lex::code(text, range).take(1000));
    let paths = tokens.windows(3).filter_map(|line| match line {
        [hash, word, path] if hash.opens_directive() && word.text == b"include" => {
            path.text.strip_prefix(b"\"")?.strip_suffix(b"\"").map(lossy)
        }
        _ => None,
    });
    let names = |path: &str, part: &Part| path.ends_with(&format!("{}.inc", part.name()));
    paths.filter(|path| Part::ALL.iter().any(|part| names(path, part))).collect()
}

fn is_guarded(text: &[u8], range: Range<usize>) -> bool {
    let mut head = lex::code(text, range.clone()).take(100);
    // The search spares most parts without a guard their tokens.
    (range.len() > LARGE || contains(&text[range], "GET_REGINFO_"))
        && head.any(|token| token.text.starts_with(b"GET_REGINFO_"))
}

/// Whether a line is the last of a part: `#endif` or `}`, then comments that say what it closes.
fn closes_part(text: &[u8], from: Range<usize>, guarded: bool) -> bool {
    let mut tokens = lex::tokens(text, from).skip_while(|token| token.kind == Kind::Comment);
    let code: &[&[u8]] = if guarded { &[b"#", b"endif"] } else { &[b"}"] };
    if !tokens.by_ref().take(code.len()).map(|token| token.text).eq(code.iter().copied()) {
        return false;
    }
    let comments = tokens.take_while(|token| token.kind == Kind::Comment);
    let words = Vec::from_iter(comments.flat_map(|it| lex::comment_words(it.text)).take(100));
    let is_guard = |word: &&[u8]| {
        let ending = word.strip_prefix(b"GET_REGINFO_").unwrap_or_default();
        matches!(ending, b"ENUM" | b"MC_DESC" | b"HEADER" | b"TARGET_DESC")
    };
    match guarded {
        true => words.iter().any(is_guard),
        false => words.windows(2).any(|pair| pair == [&b"namespace"[..], b"llvm"]),
    }
}

/// The words of a banner between its first line and its warning.
fn banner_title(banner: &[u8]) -> Option<String> {
    let mut end = 0;
    let words = std::iter::from_fn(move || {
        let start = near::first(banner, end, |block| !block.blanks());
        end = near::first(banner, start, Block::blanks);
        (start < end).then(|| &banner[start..end])
    });
    let mut words = words.filter(|word| word.iter().any(u8::is_ascii_alphanumeric)).map(|word| {
        let is_frame = |byte: &&u8| b"|*".contains(byte);
        let word = &word[word.iter().take_while(is_frame).count()..];
        &word[..word.len() - word.iter().rev().take_while(is_frame).count()]
    });
    words.find(|&word| word == b"C++")?;
    let length = words.clone().position(|word| word == b"Automatically")?;
    Some(lossy(&Vec::from_iter(words.take(length)).join(&b' ')))
}

/// The body, cut before each banner that has code under it. The first piece may have no banner.
fn pieces(document: &Document) -> Vec<Range<usize>> {
    let (body, banners) = (document.body(), &document.outline.banners);
    let starts = [body.start].into_iter().chain(banners.iter().map(|banner| banner.start));
    let starts = Vec::from_iter(starts.filter(|&start| start < body.end));
    let ends = starts.iter().skip(1).copied().chain([body.end]);
    let ranges = starts.iter().zip(ends).map(|(&start, end)| start..end);
    let has_code =
        |range: &Range<usize>| lex::code(document.text(), range.clone()).next().is_some();
    // Seven pieces already hold a repeated part.
    let starts = Vec::from_iter(ranges.filter(has_code).map(|range| range.start).take(7));
    let ends = starts.iter().skip(1).copied().chain([body.end]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}

/// The sections of all documents, in order. Each part occurs at most once.
pub(crate) fn divide(documents: &[Document]) -> Result<Vec<Section>, ReadError> {
    let mut sections = Vec::<Section>::new();
    for (position, document) in documents.iter().enumerate() {
        let file = || document.name().to_owned();
        let pieces = pieces(document);
        if pieces.is_empty() {
            // A lone banner may still say what the file is.
            if let Some(banner) = document.outline.banners.first() {
                content_of(document, banner.clone())?;
            }
            return Err(ReadError::Unrelated { file: file() });
        }
        for (n, piece) in pieces.into_iter().enumerate() {
            let content = content_of(document, piece.clone())?;
            if content != Content::Loose && sections.iter().any(|other| other.content == content) {
                return Err(ReadError::Repeated { file: file(), line: document.line(piece.start) });
            }
            let guarded = is_guarded(document.text(), piece.clone());
            let with_comments = if n == 0 { document.body().start } else { piece.start }..piece.end;
            let start = match content {
                Content::Part(_) => piece.start,
                _ => first_line(document, piece.clone(), content),
            };
            let is_bare = document.text()[with_comments.start..start].trim_ascii().is_empty();
            let start = if is_bare { with_comments.start } else { start };
            sections.push(Section {
                content,
                document: position,
                range: start..end_of_code(document, piece.clone()),
                with_comments,
                guarded,
                complete: is_complete(document, piece, content, guarded),
                verbatim: Vec::new(),
            });
        }
    }
    Ok(sections)
}

fn content_of(document: &Document, piece: Range<usize>) -> Result<Content, ReadError> {
    let text = document.text();
    let banner = document.outline.banners.iter().find(|banner| banner.start == piece.start);
    let title = banner.and_then(|banner| banner_title(&text[banner.clone()]));
    if let Some(part) = Part::ALL.into_iter().find(|part| Some(part.title()) == title.as_deref()) {
        return Ok(Content::Part(part));
    }
    if is_guarded(text, piece.clone()) && !included_parts(text, piece).is_empty() {
        return Ok(Content::Stub);
    }
    let other = |title| Err(ReadError::OtherOutput { file: document.name().to_owned(), title });
    title.map_or(Ok(Content::Loose), other)
}

/// Where code under no banner starts. The indented comments above an excerpt are from its table.
fn first_line(document: &Document, piece: Range<usize>, content: Content) -> usize {
    let text = document.text();
    let code = lex::code(text, piece.clone()).next().map_or(piece.start, |token| token.start);
    let mut lines = document.outline.lines_backward(text, piece.start..code);
    let own = lines.next().filter(|line| !text[line.clone()].contains(&b'\n'));
    let Some(own) = own.filter(|_| content == Content::Loose) else { return code };
    let is_indented = |line: &Range<usize>| text[line.clone()].starts_with(b"  // ");
    lines.take_while(is_indented).last().unwrap_or(own).start
}

/// Where the comments after the last line of code start.
fn end_of_code(document: &Document, piece: Range<usize>) -> usize {
    let last = document.code_lines_backward(piece.clone()).next();
    let after = last.map_or(piece.end, |line| line.end)..piece.end;
    lex::tokens(document.text(), after).next().map_or(piece.end, |comment| comment.start)
}

/// Whether the closing line is there. Text after it is not a sign of truncation.
fn is_complete(document: &Document, piece: Range<usize>, content: Content, guarded: bool) -> bool {
    let text = document.text();
    match content {
        Content::Part(_) => {
            let mut lines = document.code_lines_backward(piece.clone()).take(1000);
            lines.any(|line| closes_part(text, line.start..piece.end, guarded))
        }
        Content::Stub => {
            lex::code(text, piece).filter(|token| token.text == b"endif").count() >= Part::ALL.len()
        }
        Content::Loose => false,
    }
}
