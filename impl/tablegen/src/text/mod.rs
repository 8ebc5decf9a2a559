//! Source text: the files that were read, and which parts of them the preprocessor left live.
//!
//! The [`Preprocessor`] passes over the input once. After that, a [`Cursor`] can read tokens from
//! any [`Mark`] with no preprocessor state, which is what lets a statement be evaluated late.

mod includes;
mod preprocess;
mod runs;
mod statements;
mod token;

use std::path::{Path, PathBuf};

use bytes::Bytes;

pub use includes::{include_paths, possible_includes};
pub(crate) use preprocess::Preprocessor;
pub(crate) use statements::{RawToken, Statement, nesting};
pub(crate) use token::{Kind, Token, unescape};

use crate::error::Remark;
use crate::{Diagnostic, Dialect, Location, Severity};

/// A byte of the input. Every inclusion of a file has its own range of positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pos(u32);

#[derive(Clone)]
struct File {
    path: PathBuf,
    bytes: Bytes,
    base: usize,
    included_at: Option<Pos>,
}

impl File {
    fn pos(&self, offset: usize) -> Pos {
        Pos((self.base + offset) as u32)
    }
}

/// A stretch of one file that holds no directive.
#[derive(Clone, Copy)]
struct Segment {
    file: usize,
    start: usize,
    end: usize,
}

/// Where a [`Cursor`] can start. The default is the start of the input.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mark {
    segment: u32,
    offset: u32,
}

#[derive(Clone)]
pub(crate) struct Text {
    files: Vec<File>,
    segments: Vec<Segment>,
    /// The position of the next file to be opened.
    next_base: usize,
    pub(crate) warnings: Vec<Remark>,
    /// The live statements, in the order of evaluation.
    pub(crate) statements: Vec<Statement>,
}

impl Text {
    pub(crate) const fn new() -> Self {
        Self {
            files: Vec::new(),
            segments: Vec::new(),
            next_base: 0,
            warnings: Vec::new(),
            statements: Vec::new(),
        }
    }

    /// Where whatever is read next will start.
    pub(crate) fn end(&self) -> Mark {
        Mark { segment: self.segments.len() as u32, offset: 0 }
    }

    pub(crate) fn included_files(&self) -> Vec<PathBuf> {
        let mut paths: Vec<_> = self.files.iter().skip(1).map(|file| file.path.clone()).collect();
        paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        paths.dedup_by(|a, b| a.as_os_str() == b.as_os_str());
        paths
    }

    pub(crate) fn diagnostic(
        &self,
        severity: Severity,
        message: impl Into<String>,
        pos: Pos,
    ) -> Diagnostic {
        Diagnostic { location: Some(self.locate(pos)), ..Diagnostic::new(severity, message) }
    }

    pub(crate) fn locate(&self, pos: Pos) -> Box<Location> {
        let (file, offset, line) = self.find(pos);
        let (before, after) = file.bytes.split_at(offset);
        let start = memchr::memrchr(b'\n', before).map_or(0, |at| at + 1);
        let end = offset + memchr::memchr2(b'\n', b'\r', after).unwrap_or(after.len());
        let includes = std::iter::successors(file.included_at, |&at| self.find(at).0.included_at);
        Box::new(Location {
            path: file.path.clone(),
            line,
            column: String::from_utf8_lossy(&before[start..]).chars().count() + 1,
            text: String::from_utf8_lossy(&file.bytes[start..end]).into_owned(),
            included_from: includes
                .map(|at| self.find(at))
                .map(|(file, _, line)| (file.path.clone(), line))
                .collect(),
        })
    }

    pub(crate) fn path(&self, pos: Pos) -> &Path {
        &self.file(pos).path
    }

    fn file(&self, pos: Pos) -> &File {
        &self.files[self.files.partition_point(|file| file.pos(0) <= pos) - 1]
    }

    /// The file, offset and line of a position.
    fn find(&self, pos: Pos) -> (&File, usize, usize) {
        let file = self.file(pos);
        let offset = pos.0 as usize - file.base;
        (file, offset, memchr::memchr_iter(b'\n', &file.bytes[..offset]).count() + 1)
    }
}

/// Reads the live tokens of a preprocessed [`Text`].
#[derive(Clone)]
pub(crate) struct Cursor<'t> {
    text: &'t Text,
    dialect: Dialect,
    segment: usize,
    file: &'t File,
    /// The file, up to the end of the segment.
    bytes: &'t [u8],
    offset: usize,
}

impl<'t> Cursor<'t> {
    pub(crate) fn new(text: &'t Text, dialect: Dialect, mark: Mark) -> Self {
        let segment = mark.segment as usize;
        let Segment { file, start, end } = text.segments[segment];
        let file = &text.files[file];
        let offset = start.max(mark.offset as usize);
        Self { text, dialect, segment, file, bytes: &file.bytes[..end], offset }
    }

    /// The next token's kind, position and spelling.
    pub(crate) fn next(&mut self) -> (Kind, Pos, &'t [u8]) {
        loop {
            let Token { kind, start, end } = token::scan(self.bytes, self.offset, self.dialect);
            self.offset = end;
            if kind != Kind::End || self.segment + 1 == self.text.segments.len() {
                return (kind, self.file.pos(start), &self.bytes[start..end]);
            }
            let next = Mark { segment: self.segment as u32 + 1, offset: 0 };
            *self = Self::new(self.text, self.dialect, next);
        }
    }
}
