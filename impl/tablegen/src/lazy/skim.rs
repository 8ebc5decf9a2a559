//! Finds every [`Statement`] and makes the [`Outline`], in one pass. Statements are read token by token, but argument lists and
//! record bodies, which are most of the text, only for their brackets and for `Name<`.

use rustc_hash::FxHashSet;

use super::outline::{Declares, NameHash, Outline};
use crate::error::Result;
use crate::text::{Kind, Pos, Preprocessor, Statement, Token};

/// A number with this many characters can be a count of millions.
const LONG_NUMBER: usize = 7;

/// Skims the whole input. Gives `None` if it does not consist of whole statements.
pub(crate) fn skim(input: &mut Preprocessor<'_>) -> Result<Option<Outline>> {
    outline(input).map_err(|error| input.blame_nul(error))
}

fn outline(input: &mut Preprocessor<'_>) -> Result<Option<Outline>> {
    let token = input.next()?;
    let mut skimmer = Skimmer {
        input,
        token,
        name: None,
        outline: Outline::new(),
        depth: 0,
        open: Vec::new(),
        multiclass_depth: None,
        locals: FxHashSet::default(),
        previous_name: None,
        is_broken: false,
    };
    skimmer.statements()?;
    skimmer.input.skip_all()?;
    Ok((!skimmer.is_broken).then(|| skimmer.outline.finish()))
}

struct Skimmer<'i, 'a> {
    input: &'i mut Preprocessor<'a>,
    token: Token,
    /// The token, if it is a name.
    name: Option<NameHash>,
    outline: Outline,
    /// The open blocks of statements.
    depth: usize,
    /// Each statement whose body is being read, and whether that is in braces.
    open: Vec<(usize, bool)>,
    /// The depth outside the open multiclass.
    multiclass_depth: Option<usize>,
    /// The variables that the top-level statement has declared so far.
    locals: FxHashSet<NameHash>,
    /// The token before this one, if it was a name.
    previous_name: Option<NameHash>,
    is_broken: bool,
}

impl Skimmer<'_, '_> {
    #[inline]
    fn move_to(&mut self, token: Token) {
        let name = (token.kind == Kind::Name).then(|| NameHash::of(self.input.spelling(token)));
        (self.previous_name, self.name, self.token) = (self.name, name, token);
    }

    fn advance(&mut self) -> Result<()> {
        self.input.next().map(|token| self.move_to(token))
    }

    fn statements(&mut self) -> Result<()> {
        let mut is_between = true;
        while !self.is_broken {
            let keyword = self.token.kind;
            if keyword == Kind::End {
                self.is_broken = self.depth > 0 || !is_between;
                break;
            }
            if is_between && self.depth == 0 && keyword.starts_statement() {
                self.outline.begin_statement(self.input.mark(self.token));
                self.locals.clear();
                if self.open.is_empty() {
                    self.input.forget_unkept_statements();
                }
            } else if self.outline.len() == 0 {
                self.is_broken = true;
                break;
            }
            let within = self.open.last().map(|&(statement, _)| statement);
            if keyword.starts_statement() {
                let start = self.input.position(self.token);
                let statement = Statement { keyword, defines: None, extent: start..start, within };
                self.input.statements().push(statement);
            }
            is_between = matches!(keyword, Kind::Def | Kind::Defm) && self.plain_record()? || {
                self.advance()?;
                self.after(keyword)?
            };
            self.nest(keyword, within, is_between);
        }
        Ok(())
    }

    /// Notes which statements the next one stands in, after a `keyword` that stood `within` one.
    fn nest(&mut self, keyword: Kind, within: Option<usize>, has_ended: bool) {
        let statements = self.input.statements();
        match keyword {
            Kind::OpenBrace => self.open.last_mut().into_iter().for_each(|last| last.1 = true),
            Kind::CloseBrace => drop(self.open.pop()),
            Kind::Else => {
                let is_its = |it: &Statement| it.keyword == Kind::If && it.within == within;
                self.open.extend(statements.iter().rposition(is_its).map(|at| (at, false)));
            }
            _ if has_ended => {}
            _ => self.open.push((statements.len() - 1, false)),
        }
        while self.open.pop_if(|(_, is_braced)| has_ended && !*is_braced).is_some() {}
    }

    /// Notes where the statement ends, or its body of statements starts.
    fn end_at(&mut self, end: Pos) {
        self.input.statements().last_mut().into_iter().for_each(|last| last.extent.end = end);
    }

    /// Notes that the token is the name which the statement defines.
    fn define(&mut self) {
        let name = self.input.position(self.token);
        self.input.statements().last_mut().into_iter().for_each(|last| last.defines = Some(name));
    }

    /// Reads a `def` or `defm` that has a plain name or none, and says whether it was one. Most
    /// statements are, and reading them without tokens is quicker.
    #[inline]
    fn plain_record(&mut self) -> Result<bool> {
        let Some(name) = self.input.pass_name_and_colon() else { return Ok(false) };
        match (!name.is_empty()).then(|| NameHash::of(name)) {
            Some(name) if self.locals.contains(&name) => {
                self.outline.note_use(Some(NameHash::UNFORESEEN));
            }
            _ if self.multiclass_depth.is_some() => {}
            Some(name) if self.token.kind == Kind::Def => self.outline.declare(name, Declares::Def),
            Some(name) => self.outline.declare(name, Declares::Family),
            None => self.outline.note_unnamed(),
        }
        let open = self.input.pass_parents(|word| self.outline.note_use(Some(NameHash::of(word))));
        match (open == 0).then(|| self.input.pass_to_def()).flatten() {
            Some((semicolon, keyword)) => {
                self.end_at(semicolon);
                self.token = keyword;
            }
            None => {
                self.close(open)?;
                self.parents()?;
                self.body()?;
            }
        }
        Ok(true)
    }

    /// Reads up to the next statement or brace, and says whether a statement has ended.
    fn after(&mut self, keyword: Kind) -> Result<bool> {
        match keyword {
            Kind::Def | Kind::Defm => {
                self.record_name(keyword)?;
                self.parents()?;
                self.body()?;
            }
            Kind::Class | Kind::Multiclass if self.multiclass_depth.is_none() => {
                return self.template(keyword);
            }
            Kind::Defvar => {
                self.variable();
                self.pass(Kind::Semicolon)?;
            }
            Kind::Deftype => {
                self.name.into_iter().for_each(|it| self.outline.declare(it, Declares::Template));
                self.pass(Kind::Semicolon)?;
            }
            Kind::Assert | Kind::Dump => {
                if self.multiclass_depth.is_none() {
                    self.outline.always_evaluate();
                }
                self.pass(Kind::Semicolon)?;
            }
            Kind::CloseBrace if self.depth > 0 => {
                self.depth -= 1;
                if self.multiclass_depth.take_if(|outside| *outside == self.depth).is_some() {
                    self.outline.end_template();
                }
            }
            _ => return self.opening(keyword).map(|()| false),
        }
        Ok(true)
    }

    /// What stands before an inner statement or block.
    fn opening(&mut self, keyword: Kind) -> Result<()> {
        match keyword {
            Kind::OpenBrace => self.depth += 1,
            Kind::Else => {}
            Kind::Let => self.pass(Kind::In)?,
            Kind::If => self.pass(Kind::Then)?,
            Kind::Foreach => self.loop_header()?,
            Kind::Defset => {
                self.step()?;
                if self.token.kind == Kind::OpenAngle {
                    self.step()?;
                }
                self.variable();
                self.pass(Kind::Equals)?;
            }
            _ => self.is_broken = true,
        }
        Ok(())
    }

    fn template(&mut self, keyword: Kind) -> Result<bool> {
        let Some(name) = self.name else {
            self.is_broken = true;
            return Ok(true);
        };
        self.define();
        let is_class = keyword == Kind::Class;
        self.outline.declare(name, if is_class { Declares::Class } else { Declares::Template });
        self.outline.begin_template(name);
        self.advance()?;
        self.previous_name = None;
        self.parents()?;
        if !is_class && self.token.kind == Kind::OpenBrace {
            self.multiclass_depth = Some(self.depth);
            self.end_at(self.input.position(self.token));
            return Ok(false);
        }
        self.body()?;
        self.outline.end_template();
        Ok(true)
    }

    fn variable(&mut self) {
        let Some(name) = self.name else { return };
        self.define();
        self.locals.insert(name);
        if self.multiclass_depth.is_none() {
            let what = if self.depth == 0 { Declares::Variable } else { Declares::InnerVariable };
            self.outline.declare(name, what);
        }
    }

    fn loop_header(&mut self) -> Result<()> {
        self.locals.extend(self.name);
        while !matches!(self.token.kind, Kind::In | Kind::End) {
            match self.token.kind {
                Kind::Number if self.input.spelling(self.token).len() >= LONG_NUMBER => {
                    self.outline.always_evaluate();
                }
                Kind::OpenAngle => self.outline.note_use(self.previous_name),
                _ => {}
            }
            self.advance()?;
        }
        self.pass(Kind::In)
    }

    /// Notes how the names of the records start or, if the text does not show that, that they may
    /// be any. In a multiclass they start with `NAME`, unless the name has that further on.
    fn record_name(&mut self, keyword: Kind) -> Result<()> {
        let is_own_name = |this: &Self| this.input.spelling(this.token) == b"NAME";
        let (first, starts_with_own_name) = (self.name, is_own_name(self));
        let (mut tokens, mut brackets, mut is_pasted, mut may_hold_own_name) = (0, 0, true, false);
        loop {
            match self.token.kind {
                Kind::End => break,
                Kind::Colon | Kind::Semicolon | Kind::OpenBrace if brackets == 0 => break,
                Kind::OpenParen | Kind::OpenSquare => brackets += 1,
                Kind::CloseParen | Kind::CloseSquare => brackets -= 1,
                // Arguments are not looked into.
                Kind::OpenAngle | Kind::OpenBrace => may_hold_own_name = true,
                Kind::Name if self.multiclass_depth.is_some() => {
                    may_hold_own_name |=
                        is_own_name(self) || self.name.is_some_and(|it| self.locals.contains(&it));
                }
                _ => {}
            }
            is_pasted &= tokens != 1 || self.token.kind == Kind::Paste;
            tokens += 1;
            self.step()?;
        }
        let start = first.filter(|name| is_pasted && !self.locals.contains(name));
        match (self.multiclass_depth, start) {
            (Some(_), _) if !may_hold_own_name || (start.is_some() && starts_with_own_name) => {}
            (None, _) if tokens == 0 => self.outline.note_unnamed(),
            (None, Some(start)) => {
                let is_whole = keyword == Kind::Def && tokens == 1;
                self.outline
                    .declare(start, if is_whole { Declares::Def } else { Declares::Family });
            }
            _ => self.outline.note_use(Some(NameHash::UNFORESEEN)),
        }
        Ok(())
    }

    /// Reads up to the body of a record.
    fn parents(&mut self) -> Result<()> {
        loop {
            match self.token.kind {
                Kind::Semicolon | Kind::OpenBrace | Kind::End => return Ok(()),
                Kind::Name => {
                    self.outline.note_use(self.name);
                    self.name = None;
                    self.advance()?;
                }
                Kind::Colon | Kind::Comma => {
                    let note = |word: &[u8]| self.outline.note_use(Some(NameHash::of(word)));
                    let open = self.input.pass_parents(note);
                    self.close(open)?;
                }
                _ => self.step()?,
            }
        }
    }

    fn body(&mut self) -> Result<()> {
        self.is_broken |= self.token.kind == Kind::End;
        let open = self.count_bracket(0);
        self.find_partner(open)?;
        self.end_at(self.input.position(self.token));
        self.advance()
    }

    /// Reads up to and including the next `end`.
    fn pass(&mut self, end: Kind) -> Result<()> {
        while self.token.kind != end && !self.is_broken {
            self.is_broken = self.token.kind == Kind::End || self.token.kind.starts_statement();
            self.step()?;
        }
        self.end_at(self.input.position(self.token));
        self.advance()
    }

    /// Passes over one token or, at `<` or `{`, over all up to its partner.
    #[inline]
    fn step(&mut self) -> Result<()> {
        let open = self.count_bracket(0);
        self.close(open)
    }

    /// Goes on to the first token after the brackets that are open.
    #[inline]
    fn close(&mut self, open: usize) -> Result<()> {
        if open > 0 {
            self.find_partner(open)?;
        }
        self.advance()
    }

    #[inline(never)]
    fn find_partner(&mut self, mut open: usize) -> Result<()> {
        while open > 0 {
            let note = |word: &[u8]| self.outline.note_use(Some(NameHash::of(word)));
            let token = self.input.next_nested(&mut open, note)?;
            self.move_to(token);
            open = self.count_bracket(open);
        }
        Ok(())
    }

    /// How many brackets are open after the token.
    #[inline]
    fn count_bracket(&mut self, open: usize) -> usize {
        match self.token.kind {
            Kind::OpenAngle => {
                self.outline.note_use(self.previous_name);
                open + 1
            }
            Kind::OpenBrace => open + 1,
            Kind::CloseAngle | Kind::CloseBrace if open > 0 => open - 1,
            Kind::CloseAngle | Kind::CloseBrace | Kind::End => {
                self.is_broken = true;
                0
            }
            _ => open,
        }
    }
}
