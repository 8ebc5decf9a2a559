//! Divides documents into the stub, the four parts and whatever else they hold.

use crate::cursor::{between, contains, lossy};
use crate::document::{BANNER, is_closing_line, lines_backward};
use crate::{Document, Part, ReadError};
use memchr::memmem;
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

/// A stretch of one document. Together, a document's sections are its whole body.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section {
    /// What it holds.
    pub content: Content,
    /// Its position in [`Reading::documents`](crate::Reading::documents).
    pub document: usize,
    /// Its offsets in the document's text.
    pub range: Range<usize>,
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

/// Whether a part opens with its own `#ifdef`, as it does in a single file.
pub(crate) fn is_guarded(text: &[u8]) -> bool {
    contains(&text[..text.len().min(1024)], "GET_REGINFO_")
}

fn is_stub(text: &[u8]) -> bool {
    let mut lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    lines.all(|line| matches!(line, [] | [b'#', ..] | [b'/', b'/', ..]))
        && is_guarded(text)
        && contains(text, "#include")
}

/// Whether the closing line is there. Text after it is not a sign of truncation.
fn is_complete(text: &[u8]) -> bool {
    let guarded = is_guarded(text);
    lines_backward(text).take(1000).any(|(_, line)| {
        let closes_guard = line.trim_ascii_start().starts_with(b"#");
        is_closing_line(line)
            && closes_guard == guarded
            && (!guarded || line.trim_ascii_end().ends_with(b"_DESC") || {
                contains(line, "GET_REGINFO_ENUM") || contains(line, "GET_REGINFO_HEADER")
            })
    })
}

/// The first line of text in a banner, with its spaces collapsed.
fn banner_title(text: &[u8]) -> Option<String> {
    let lines = text[..text.len().min(1024)].split(|&byte| byte == b'\n').skip(1);
    let mut cells = lines.filter_map(|line| between(line, "|*", "*|"));
    let title = lossy(cells.find(|cell| !cell.is_empty())?);
    Some(title.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The sections of all documents, in order. Each part occurs at most once.
pub(crate) fn divide(documents: &[Document]) -> Result<Vec<Section>, ReadError> {
    let mut sections = Vec::<Section>::new();
    for (position, document) in documents.iter().enumerate() {
        let body = document.body();
        let banners = memmem::find_iter(&document.text()[body.clone()], BANNER);
        let mut starts = vec![body.start];
        // Six banners already hold a repeated part.
        starts.extend(banners.take(6).map(|at| body.start + at));
        if let [lead, banner, ..] = starts[..]
            && document.text()[lead..banner].trim_ascii().is_empty()
        {
            starts.remove(1);
        }
        let ends = starts.iter().skip(1).copied().chain([body.end]);
        for range in starts.iter().zip(ends).map(|(&start, end)| start..end) {
            let text = &document.text()[range.clone()];
            let content = content_of(document, text)?;
            if content != Content::Loose && sections.iter().any(|other| other.content == content) {
                let (file, line) = (document.name().to_owned(), document.line(range.start));
                return Err(ReadError::Repeated { file, line });
            }
            let complete = match content {
                Content::Part(_) => is_complete(text),
                Content::Stub => memmem::find_iter(text, "#endif").count() >= Part::ALL.len(),
                Content::Loose => false,
            };
            sections.push(Section {
                content,
                document: position,
                range,
                complete,
                verbatim: Vec::new(),
            });
        }
    }
    Ok(sections)
}

fn content_of(document: &Document, text: &[u8]) -> Result<Content, ReadError> {
    let file = document.name().to_owned();
    let text = text.trim_ascii_start();
    if text.is_empty() {
        return Err(ReadError::Unrelated { file });
    }
    if !text.starts_with(BANNER.as_bytes()) {
        return Ok(if is_stub(text) { Content::Stub } else { Content::Loose });
    }
    let Some(title) = banner_title(text) else { return Ok(Content::Loose) };
    let part = Part::ALL.into_iter().find(|part| part.title() == title);
    part.map(Content::Part).ok_or(ReadError::OtherOutput { file, title })
}
