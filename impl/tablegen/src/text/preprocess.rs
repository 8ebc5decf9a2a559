//! Follows `include` and `#ifdef`, yields the live tokens and records where they lie.
//!
//! Every lexical error is found here, so later readers of the [`Text`] meet none.

use std::path::{Path, PathBuf};

use bytes::Bytes;
use rustc_hash::FxHashSet;

use super::includes::{included_name, search};
use super::runs::{line_end, name_end};
use super::token::{
    comment_end, describe_character, following_def, name_and_colon, pass_nested, pass_parents,
    run_end, scan, starts_name,
};
use super::{File, Kind, Mark, Pos, Segment, Statement, Text, Token};
use crate::dialect::Feature;
use crate::error::{At, Error, Remark, Result, fail};
use crate::{Options, Severity, Sources, limits};

#[derive(Clone, Copy, PartialEq)]
enum Directive {
    Ifdef,
    Ifndef,
    Else,
    Endif,
    Define,
}

/// An `#ifdef` or `#ifndef` that awaits its `#endif`.
struct Conditional {
    pos: Pos,
    had_else: bool,
}

/// A file that is being read.
#[derive(Default)]
struct Open {
    file: usize,
    bytes: Bytes,
    offset: usize,
    conditionals: Vec<Conditional>,
    /// How many macros were defined when it was opened.
    macros: usize,
}

pub(crate) struct Preprocessor<'a> {
    sources: &'a dyn Sources,
    options: &'a Options,
    text: Text,
    macros: FxHashSet<Vec<u8>>,
    current: Open,
    includers: Vec<Open>,
    segment_start: usize,
}

impl<'a> Preprocessor<'a> {
    /// What it reads is added to `text`.
    pub(crate) fn new(sources: &'a dyn Sources, options: &'a Options, text: Text) -> Self {
        Self {
            sources,
            options,
            macros: options.defines.iter().map(|name| name.clone().into_bytes()).collect(),
            current: Open { file: text.files.len(), ..Open::default() },
            text,
            includers: Vec::new(),
            segment_start: 0,
        }
    }

    pub(crate) fn open_main(&mut self, path: &Path, bytes: Bytes) -> Result<()> {
        let checks_names = self.options.dialect.has(Feature::CheckedMacroNames);
        for name in self.options.defines.iter().filter(|_| checks_names) {
            if !name.bytes().next().is_some_and(starts_name)
                || name_end(name.as_bytes(), 0) != name.len()
            {
                fail!("`{name}` is not a valid macro name");
            }
        }
        self.current = self.open(path.to_owned(), bytes, None)?;
        Ok(())
    }

    /// Puts the real cause for an `error` in a file with NUL bytes. Those are an error anywhere.
    #[cold]
    pub(crate) fn blame_nul(&self, error: Box<Error>) -> Box<Error> {
        let files = self.includers.iter().chain([&self.current]);
        let mut files = files.filter_map(|open| self.text.files.get(open.file));
        let Some(file) = files.find(|file| file.bytes.contains(&0)) else { return error };
        let path = file.path.display();
        let error = Error::new(format_args!(
            "{path} is binary or UTF-16, not TableGen text: it has NUL bytes"
        ));
        file.included_at.into_iter().fold(error, Error::at)
    }

    /// Reads to the end of the input.
    pub(crate) fn skip_all(&mut self) -> Result<()> {
        while self.next()?.kind != Kind::End {}
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Text {
        self.end_segment(self.current.offset);
        self.text
    }

    #[inline]
    pub(crate) fn next(&mut self) -> Result<Token> {
        loop {
            let gap_start = self.current.offset;
            let token = scan(&self.current.bytes, gap_start, self.options.dialect);
            self.current.offset = token.end;
            let is_plain = token.kind != Kind::Paste && (token.kind as u8) < Kind::Include as u8;
            if is_plain || !self.act_on(token, gap_start)? {
                return Ok(token);
            }
        }
    }

    /// As [`next`](Self::next), after [`pass_nested`].
    #[inline]
    pub(crate) fn next_nested(
        &mut self,
        open: &mut usize,
        note: impl FnMut(&[u8]),
    ) -> Result<Token> {
        self.current.offset = pass_nested(&self.current.bytes, self.current.offset, open, note);
        self.next()
    }

    /// Does [`pass_parents`], and gives the number of brackets that it left open.
    #[inline]
    pub(crate) fn pass_parents(&mut self, note: impl FnMut(&[u8])) -> usize {
        let open;
        (self.current.offset, open) = pass_parents(&self.current.bytes, self.current.offset, note);
        open
    }

    /// Passes over what [`name_and_colon`] finds, and gives the name.
    #[inline]
    pub(crate) fn pass_name_and_colon(&mut self) -> Option<&[u8]> {
        let Open { bytes, offset, .. } = &mut self.current;
        let name;
        (name, *offset) = name_and_colon(bytes, *offset, self.options.dialect)?;
        Some(name)
    }

    /// Passes over what [`following_def`] finds, and gives the position of its `;` too.
    #[inline]
    pub(crate) fn pass_to_def(&mut self) -> Option<(Pos, Token)> {
        let token = following_def(&self.current.bytes, self.current.offset)?;
        let semicolon = std::mem::replace(&mut self.current.offset, token.end);
        Some((self.pos(semicolon), token))
    }

    /// Forgets the statements noted so far, unless they are to be kept.
    pub(crate) fn forget_unkept_statements(&mut self) {
        if !self.options.keeps_statements {
            self.text.statements.clear();
        }
    }

    /// The statements noted so far.
    pub(crate) fn statements(&mut self) -> &mut Vec<Statement> {
        &mut self.text.statements
    }

    /// The position of the token that was just returned.
    pub(crate) fn position(&self, token: Token) -> Pos {
        self.pos(token.start)
    }

    /// The spelling of the token that was just returned.
    pub(crate) fn spelling(&self, token: Token) -> &[u8] {
        &self.current.bytes[token.start..token.end]
    }

    /// A mark for the token that was just returned.
    pub(crate) fn mark(&self, token: Token) -> Mark {
        Mark { segment: self.text.segments.len() as u32, offset: token.start as u32 }
    }

    fn pos(&self, offset: usize) -> Pos {
        self.text.files[self.current.file].pos(offset)
    }

    fn end_segment(&mut self, end: usize) {
        let start = self.segment_start.min(end);
        self.text.segments.push(Segment { file: self.current.file, start, end });
    }

    /// Acts on a token that may be meant for the preprocessor, and says whether it was.
    #[inline(never)]
    fn act_on(&mut self, token: Token, gap_start: usize) -> Result<bool> {
        let pos = self.pos(token.start);
        if token.kind == Kind::StrayCharacter {
            self.refuse_stray(token.start)?;
        }
        if let Some(complaint) = token.kind.complaint() {
            fail!(at pos, "{complaint}");
        }
        match token.kind {
            Kind::Include => {
                self.end_segment(token.start);
                self.include(pos).at(pos)?;
            }
            Kind::End => {
                if let Some(open) = self.current.conditionals.last() {
                    fail!(at open.pos, "the file ends before this conditional's `#endif`");
                }
                let Some(includer) = self.includers.pop() else { return Ok(false) };
                self.end_segment(token.start);
                self.current = includer;
            }
            _ => {
                let gap = &self.current.bytes[gap_start..token.start];
                let starts_line = gap_start == 0 || gap.contains(&b'\n') || gap.contains(&b'\r');
                let Some(directive) = starts_line.then(|| self.directive()).flatten() else {
                    return Ok(false);
                };
                self.end_segment(token.start);
                if !self.obey(directive, pos)? {
                    self.skip_dead_lines()?;
                }
            }
        }
        self.segment_start = self.current.offset;
        Ok(true)
    }

    /// Fails if no token can start with the next character from `offset` on.
    fn refuse_stray(&self, offset: usize) -> Result<()> {
        let bytes = &self.current.bytes;
        let Token { kind, start, .. } = scan(bytes, offset, self.options.dialect);
        if kind == Kind::StrayCharacter {
            fail!(at self.pos(start), "unexpected character {}", describe_character(&bytes[start..]));
        }
        Ok(())
    }

    fn include(&mut self, pos: Pos) -> Result<()> {
        let token = scan(&self.current.bytes, self.current.offset, self.options.dialect);
        if token.kind != Kind::Quoted {
            self.refuse_stray(token.start)?;
            fail!("expected a file name in quotes after `include`");
        }
        self.current.offset = token.end;
        let name = included_name(&self.current.bytes, token);
        let (path, bytes) = search(self.sources, &self.options.include_dirs, &name)?;

        // With a new macro in between, a guard may yet end the repetition.
        let repeats = |open: &Open| {
            open.macros == self.macros.len() && self.text.files[open.file].path == path
        };
        if self.includers.iter().chain([&self.current]).any(repeats) {
            fail!("include cycle: {} includes itself", path.display());
        }
        if self.includers.len() >= limits::INCLUDE_DEPTH {
            fail!("includes nest deeper than the limit of {}", limits::INCLUDE_DEPTH);
        }
        if self.text.files.len() > limits::INCLUDES {
            fail!("the number of includes exceeds the limit of {}", limits::INCLUDES);
        }
        let open = self.open(path, bytes, Some(pos))?;
        self.includers.push(std::mem::replace(&mut self.current, open));
        Ok(())
    }

    fn open(&mut self, path: PathBuf, mut bytes: Bytes, at: Option<Pos>) -> Result<Open> {
        if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
            fail!("{} is UTF-16; save it as UTF-8", path.display());
        }
        if bytes.starts_with("\u{feff}".as_bytes()) {
            bytes = bytes.slice(3..);
        }
        let file = self.text.files.len();
        let base = self.text.next_base;
        self.text.next_base += bytes.len() + 1;
        if self.text.next_base > limits::SOURCE_BYTES {
            let limit = limits::SOURCE_BYTES >> 20;
            fail!("with {}, the source exceeds the limit of {limit} MiB", path.display());
        }
        self.text.files.push(File { path, bytes: bytes.clone(), base, included_at: at });
        Ok(Open { file, bytes, offset: 0, conditionals: Vec::new(), macros: self.macros.len() })
    }

    /// Consumes the word after a `#`, if it makes a directive.
    fn directive(&mut self) -> Option<Directive> {
        let Open { bytes, offset, .. } = &mut self.current;
        let end = name_end(bytes, *offset);
        let directive = match &bytes[*offset..end] {
            b"ifdef" => Directive::Ifdef,
            b"ifndef" => Directive::Ifndef,
            b"else" => Directive::Else,
            b"endif" => Directive::Endif,
            b"define" => Directive::Define,
            _ => return None,
        };
        let stands_alone = matches!(
            bytes[end..],
            [] | [b' ' | b'\t' | b'\n' | b'\r', ..] | [b'/', b'/' | b'*', ..]
        );
        stands_alone.then(|| *offset = end).map(|()| directive)
    }

    /// Consumes the rest of a directive, and says whether text that was live stays so.
    fn obey(&mut self, directive: Directive, pos: Pos) -> Result<bool> {
        let stays_live = match directive {
            Directive::Ifdef | Directive::Ifndef => {
                let name = self.macro_name().at(pos)?;
                self.current.conditionals.push(Conditional { pos, had_else: false });
                self.macros.contains(&name) == (directive == Directive::Ifdef)
            }
            Directive::Else => match self.current.conditionals.last_mut() {
                None => fail!(at pos, "`#else` without `#ifdef` or `#ifndef`"),
                Some(open) if open.had_else => fail!(at pos, "a second `#else`"),
                Some(open) => {
                    open.had_else = true;
                    false
                }
            },
            Directive::Endif => match self.current.conditionals.pop() {
                None => fail!(at pos, "`#endif` without `#ifdef` or `#ifndef`"),
                Some(_) => true,
            },
            Directive::Define => {
                let name = self.macro_name().at(pos)?;
                if let Some(name) = self.macros.replace(name) {
                    let message = format!("macro {} is already defined", name.escape_ascii());
                    self.text.warnings.push(Remark::new(Severity::Warning, pos, message));
                }
                true
            }
        };
        self.skip_blanks(b" \t")?;
        match self.current.bytes[self.current.offset..] {
            [] | [b'\n' | b'\r', ..] | [b'/', b'/', ..] => Ok(stays_live),
            _ => {
                self.refuse_stray(self.current.offset)?;
                fail!(at self.pos(self.current.offset), "only a comment may follow a directive")
            }
        }
    }

    fn macro_name(&mut self) -> Result<Vec<u8>> {
        let Open { bytes, offset, .. } = &mut self.current;
        let start = run_end(bytes, *offset, |byte| matches!(byte, b' ' | b'\t'));
        if !bytes.get(start).is_some_and(|&byte| starts_name(byte)) {
            self.refuse_stray(start)?;
            fail!("expected a macro name");
        }
        *offset = name_end(bytes, start);
        Ok(bytes[start..*offset].to_vec())
    }

    /// Skips block comments and these blanks.
    fn skip_blanks(&mut self, blanks: &[u8]) -> Result<()> {
        loop {
            let Open { bytes, offset, .. } = &mut self.current;
            *offset = run_end(bytes, *offset, |byte| blanks.contains(byte));
            if !bytes[*offset..].starts_with(b"/*") {
                return Ok(());
            }
            match comment_end(bytes, *offset) {
                Some(end) => *offset = end,
                None => fail!(at self.pos(self.current.offset), "this comment has no end"),
            }
        }
    }

    /// Skips to the `#else` or `#endif` of the innermost conditional, or to the end of the file.
    fn skip_dead_lines(&mut self) -> Result<()> {
        let depth = self.current.conditionals.len();
        loop {
            self.current.offset = line_end(&self.current.bytes, self.current.offset);
            self.skip_blanks(b" \t\n\r")?;
            let pos = self.pos(self.current.offset);
            match self.current.bytes.get(self.current.offset) {
                None => return Ok(()),
                Some(0) => fail!(at pos, "a NUL byte"),
                Some(b'#') => self.current.offset += 1,
                Some(_) => continue,
            }
            if let Some(directive) = self.directive().filter(|&found| found != Directive::Define) {
                let is_ours = self.current.conditionals.len() == depth;
                self.obey(directive, pos)?;
                if is_ours && matches!(directive, Directive::Else | Directive::Endif) {
                    return Ok(());
                }
            }
        }
    }
}
