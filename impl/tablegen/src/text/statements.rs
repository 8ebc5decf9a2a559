//! Where each statement of a text that evaluated is, and which others it stands in.

use std::ops::Range;

use super::token::scan;
use super::{Cursor, Kind, Mark, Pos, Text};
use crate::Dialect;

pub(crate) struct Statement<'t> {
    pub(crate) keyword: Kind,
    /// The name that it gives to a class, multiclass or variable.
    pub(crate) defines: Option<&'t [u8]>,
    /// All of it but the statements that it holds.
    pub(crate) extent: Range<Pos>,
    /// The position of the `let`, `foreach`, `if`, `defset` or `multiclass` around it.
    pub(crate) within: Option<usize>,
}

pub(crate) type Spelt<'t> = (Kind, Pos, &'t [u8]);

/// How much deeper in brackets a token leads.
pub(crate) fn nesting(kind: Kind) -> isize {
    match kind {
        Kind::OpenParen | Kind::OpenSquare | Kind::OpenBrace | Kind::OpenAngle => 1,
        Kind::CloseParen | Kind::CloseSquare | Kind::CloseBrace | Kind::CloseAngle => -1,
        _ => 0,
    }
}

impl Text {
    /// The live statements, in the order of evaluation.
    pub(crate) fn statements(&self, dialect: Dialect) -> Vec<Statement<'_>> {
        let mut cursor = Cursor::new(self, dialect, Mark::default());
        let mut statements: Vec<Statement> = Vec::new();
        // Each statement whose body is being read, and whether that is in braces.
        let mut open: Vec<(usize, bool)> = Vec::new();
        loop {
            let (keyword, start, _) = cursor.next();
            let within = open.last().map(|&(statement, _)| statement);
            match keyword {
                Kind::End => return statements,
                Kind::OpenBrace => {
                    open.last_mut().into_iter().for_each(|last| last.1 = true);
                    continue;
                }
                Kind::Else => {
                    let is_its = |it: &Statement| it.keyword == Kind::If && it.within == within;
                    open.extend(statements.iter().rposition(is_its).map(|at| (at, false)));
                    continue;
                }
                Kind::CloseBrace => drop(open.pop()),
                _ if keyword.starts_statement() => {
                    let (defines, (last, end, _)) = rest_of(keyword, &mut cursor);
                    statements.push(Statement { keyword, defines, extent: start..end, within });
                    if !matches!(last, Kind::Semicolon | Kind::CloseBrace) {
                        open.push((statements.len() - 1, last == Kind::OpenBrace));
                        continue;
                    }
                }
                _ => {}
            }
            while open.pop_if(|(_, is_braced)| !*is_braced).is_some() {}
        }
    }

    /// The tokens from one position to another, or to the end of its file, each with the number
    /// of line ends between it and the first.
    pub(crate) fn tokens(&self, extent: &Range<Pos>, dialect: Dialect) -> Vec<(Spelt<'_>, usize)> {
        let file = self.file(extent.start);
        let (mut offset, mut lines, mut tokens) = (extent.start.0 as usize - file.base, 0, vec![]);
        loop {
            let token = scan(&file.bytes, offset, dialect);
            if token.kind == Kind::End || file.pos(token.start) >= extent.end {
                return tokens;
            }
            let ends = |range| memchr::memchr_iter(b'\n', &file.bytes[range]).count();
            lines += ends(offset..token.start);
            let spelt = (token.kind, file.pos(token.start), &file.bytes[token.start..token.end]);
            tokens.push((spelt, lines));
            lines += ends(token.start..token.end);
            offset = token.end;
        }
    }
}

/// Reads on to the token that ends a statement or leads to its body. Gives the name defined too.
fn rest_of<'t>(keyword: Kind, cursor: &mut Cursor<'t>) -> (Option<&'t [u8]>, Spelt<'t>) {
    let (mut depth, mut name) = (0, None);
    let defines = matches!(keyword, Kind::Class | Kind::Multiclass | Kind::Defvar | Kind::Defset);
    loop {
        let token @ (kind, _, spelling) = cursor.next();
        if defines && kind == Kind::Name && depth == 0 {
            name.get_or_insert(spelling);
        }
        depth += nesting(kind);
        let is_last = match (keyword, kind) {
            (_, Kind::End) => true,
            (Kind::Multiclass, Kind::OpenBrace) => depth == 1,
            (Kind::Class | Kind::Def, Kind::CloseBrace)
            | (Kind::Let | Kind::Foreach, Kind::In)
            | (Kind::If, Kind::Then)
            | (Kind::Defset, Kind::Equals)
            | (_, Kind::Semicolon) => depth == 0,
            _ => false,
        };
        if is_last {
            return (name, token);
        }
    }
}
