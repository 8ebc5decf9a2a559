//! A skim of the input: where each top-level statement starts, which names it declares, and which
//! classes and multiclasses it makes records of.
//!
//! Names are kept as hashes. A collision makes a statement look more needed than it is, no more.

use std::hash::Hasher;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use crate::error::Result;
use crate::store::Moment;
use crate::text::{Kind, Mark, Preprocessor};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct NameHash(u64);

impl NameHash {
    pub(super) fn of(name: &[u8]) -> Self {
        let mut hasher = FxHasher::default();
        hasher.write(name);
        Self(hasher.finish())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Declares {
    Class,
    /// A multiclass or a type.
    Template,
    /// A `defvar` or a `defset`.
    Variable,
    /// A def of probably just this name.
    Def,
    /// Defs whose names probably start with this one.
    Family,
}

impl Declares {
    pub(super) fn is_value(self) -> bool {
        !matches!(self, Self::Class | Self::Template)
    }
}

struct Declaration {
    what: Declares,
    statement: Moment,
    /// The one before it of the same name.
    previous: Option<u32>,
}

/// A class or multiclass, and the part of [`Outline::uses`] that lies inside it.
struct Template {
    name: NameHash,
    uses: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Outline {
    /// The start of each statement in the text, and in `uses`.
    statements: Vec<(Mark, usize)>,
    /// Each name that is written as a parent or as `Name<...>`.
    uses: Vec<NameHash>,
    templates: Vec<Template>,
    declarations: Vec<Declaration>,
    latest: FxHashMap<NameHash, u32>,
    /// The latest class and the latest variable of each name.
    changeable: FxHashMap<(NameHash, Declares), Moment>,
    /// Statements that declare a name again in a way that changes its meaning.
    pub(super) redeclarations: Vec<Moment>,
    /// Loops that may run past the limits, which are to be refused whether or not they matter.
    pub(super) long_loops: Vec<Moment>,
}

/// Passes over the templates before every statement is taken for a producer. One more is needed
/// for each link of a chain of forward declarations.
const MOST_ROUNDS: usize = 16;

/// A number with this many characters can be a count of millions.
const LONG_NUMBER: usize = 7;

impl Outline {
    /// Skims the whole input. Gives `None` if its brackets do not make whole statements.
    pub(crate) fn read(input: &mut Preprocessor<'_>) -> Result<Option<Self>> {
        let mut outline = Self::default();
        let mut depth = 0usize;
        // The depth of the record header being read.
        let mut header = None;
        // The depth of the class or multiclass being read.
        let mut template_depth = None;
        let mut in_loop_header = false;
        let (mut previous, mut name, mut keyword) = (Kind::Semicolon, NameHash(0), Kind::End);
        loop {
            let token = input.next()?;
            let kind = token.kind;
            if keyword != Kind::End {
                // `name` follows `keyword`, and this token follows `name`.
                let is_whole = matches!(kind, Kind::Colon | Kind::Semicolon | Kind::OpenBrace);
                outline.declare(
                    name,
                    match keyword {
                        Kind::Def if is_whole => Declares::Def,
                        Kind::Def | Kind::Defm => Declares::Family,
                        Kind::Defvar | Kind::CloseAngle => Declares::Variable,
                        Kind::Class => Declares::Class,
                        _ => Declares::Template,
                    },
                );
                if matches!(keyword, Kind::Class | Kind::Multiclass) {
                    let start = outline.uses.len();
                    outline.templates.push(Template { name, uses: start..start });
                    template_depth = Some(depth);
                }
                (keyword, previous) = (Kind::End, Kind::End);
            }
            match kind {
                Kind::Name => {
                    name = NameHash::of(input.spelling(token));
                    match previous {
                        Kind::Colon | Kind::Comma if header == Some(depth) => {
                            outline.uses.push(name);
                            previous = Kind::End;
                            continue;
                        }
                        Kind::Class | Kind::Multiclass | Kind::Deftype => keyword = previous,
                        Kind::Def | Kind::Defm if template_depth.is_none() => keyword = previous,
                        // Only in `defset list<T> name` does a name follow `>` out here.
                        Kind::Defvar | Kind::CloseAngle if depth == 0 => keyword = previous,
                        _ => {}
                    }
                }
                Kind::OpenAngle | Kind::OpenParen | Kind::OpenSquare | Kind::OpenBrace => {
                    if kind == Kind::OpenAngle && previous == Kind::Name {
                        outline.uses.push(name);
                    } else if kind == Kind::OpenBrace && header == Some(depth) {
                        header = None;
                    }
                    depth += 1;
                }
                Kind::CloseAngle
                | Kind::CloseParen
                | Kind::CloseSquare
                | Kind::CloseBrace
                | Kind::Semicolon => {
                    if kind == Kind::Semicolon {
                        header = None;
                    } else if depth == 0 {
                        return Ok(None);
                    } else {
                        depth -= 1;
                    }
                    if template_depth == Some(depth)
                        && matches!(kind, Kind::Semicolon | Kind::CloseBrace)
                        && let Some(template) = outline.templates.last_mut()
                    {
                        (template.uses.end, template_depth) = (outline.uses.len(), None);
                    }
                }
                Kind::End => {
                    let is_whole =
                        depth == 0 && matches!(previous, Kind::Semicolon | Kind::CloseBrace);
                    return Ok(is_whole.then_some(outline));
                }
                Kind::Class | Kind::Def | Kind::Defm | Kind::Multiclass => header = Some(depth),
                Kind::Foreach | Kind::In => in_loop_header = kind == Kind::Foreach,
                Kind::Number if in_loop_header && input.spelling(token).len() >= LONG_NUMBER => {
                    outline.long_loops.push(Moment(outline.statements.len() as u32 - 1));
                }
                _ => {}
            }
            if depth == 0
                && matches!(previous, Kind::Semicolon | Kind::CloseBrace)
                && kind.starts_statement()
            {
                outline.statements.push((input.mark(token), outline.uses.len()));
            } else if outline.statements.is_empty() {
                return Ok(None);
            }
            previous = kind;
        }
    }

    fn declare(&mut self, name: NameHash, what: Declares) {
        let statement = Moment(self.statements.len() as u32 - 1);
        let previous = self.latest.insert(name, self.declarations.len() as u32);
        self.declarations.push(Declaration { what, statement, previous });
        // A class can be declared before it is defined, and a def hides a variable.
        let changed = if what == Declares::Def { Declares::Variable } else { what };
        if previous.is_some()
            && let Some(&earlier) = self.changeable.get(&(name, changed))
        {
            self.redeclarations.extend([earlier, statement]);
        }
        if matches!(what, Declares::Class | Declares::Variable) {
            self.changeable.insert((name, what), statement);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.statements.len()
    }

    pub(super) fn start(&self, statement: Moment) -> Mark {
        self.statements[statement.0 as usize].0
    }

    /// The latest first.
    pub(super) fn declarations_of(
        &self,
        name: NameHash,
    ) -> impl Iterator<Item = (Declares, Moment)> {
        let get = |index: u32| &self.declarations[index as usize];
        std::iter::successors(self.latest.get(&name).copied().map(get), move |it| {
            it.previous.map(get)
        })
        .map(|declaration| (declaration.what, declaration.statement))
    }

    /// Every statement that can make a record which derives from one of these classes, in order.
    pub(super) fn producers(&self, classes: impl Iterator<Item = NameHash>) -> Vec<Moment> {
        let mut producing: FxHashSet<_> = classes.collect();
        let produces = |uses: &[NameHash], producing: &FxHashSet<_>| {
            uses.iter().any(|it| producing.contains(it))
        };
        let is_settled = (0..MOST_ROUNDS).any(|_| {
            let before = producing.len();
            for template in &self.templates {
                if produces(&self.uses[template.uses.clone()], &producing) {
                    producing.insert(template.name);
                }
            }
            producing.len() == before
        });
        let ends = self.statements.iter().skip(1).map(|it| it.1).chain([self.uses.len()]);
        let uses = self.statements.iter().zip(ends).map(|(it, end)| &self.uses[it.1..end]);
        let numbered = (0..).map(Moment).zip(uses);
        numbered.filter(|it| !is_settled || produces(it.1, &producing)).map(|it| it.0).collect()
    }
}
