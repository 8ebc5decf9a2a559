//! What a skim of the input shows: where each top-level statement starts, which names it declares, and which
//! classes and multiclasses it makes records of.
//!
//! Names are kept as hashes. A collision makes a statement look more needed than it is, no more.

use std::cell::OnceCell;
use std::hash::Hasher;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use super::ExpectedName;
use crate::store::Moment;
use crate::text::Mark;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct NameHash(u32);

impl NameHash {
    /// Stands among the uses for a `def` or `defm` whose name cannot be told from how it starts.
    pub(super) const UNFORESEEN: Self = Self(0);

    pub(super) fn of(name: &[u8]) -> Self {
        let mut hasher = FxHasher::default();
        hasher.write(name);
        Self(hasher.finish() as u32)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Declares {
    Class,
    /// A multiclass or a type.
    Template,
    /// A `defvar` or a `defset`.
    Variable,
    /// One inside a block, which may or may not be global.
    InnerVariable,
    /// A def of just this name.
    Def,
    /// Defs whose names start with this one, unless a multiclass makes them unforeseen.
    Family,
}

impl Declares {
    pub(super) fn can_be(self, sought: ExpectedName) -> bool {
        match self {
            Self::Class | Self::Template => matches!(sought, ExpectedName::Template),
            Self::Variable | Self::InnerVariable => {
                matches!(sought, ExpectedName::Global | ExpectedName::Variable)
            }
            Self::Def | Self::Family => {
                matches!(sought, ExpectedName::Global | ExpectedName::Def(_))
            }
        }
    }
}

struct Declaration {
    what: Declares,
    statement: Moment,
    name: NameHash,
    /// The one before it in its bucket.
    previous: u32,
}

/// A class or multiclass, and the part of [`Outline::uses`] that lies inside it.
struct Template {
    name: NameHash,
    uses: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Outline {
    /// The start of each statement in the text, and in `uses`.
    statements: Vec<(Mark, u32)>,
    /// Each name that is written as a parent or as `Name<...>`.
    uses: Vec<NameHash>,
    templates: Vec<Template>,
    declarations: Vec<Declaration>,
    /// For each bucket of names, its latest declaration. Few are looked up, so buckets are shared.
    latest: Vec<u32>,
    /// The latest class and the latest variable of each name.
    changeable: FxHashMap<(NameHash, Declares), Moment>,
    /// Statements that count whether or not a record needs them: an `assert` or a `dump`, a loop
    /// that may run past the limits, and those that declare one name twice.
    pub(super) always_evaluated: Vec<Moment>,
    /// The statements with an unnamed `def` or `defm`, in order.
    pub(super) unnamed: Vec<Moment>,
    unforeseen: OnceCell<Vec<Moment>>,
}

/// A few names, among which very many others are sought.
struct Names {
    all: FxHashSet<NameHash>,
    /// Whether any has these low bits.
    may_have: [bool; 1 << 12],
}

impl Default for Names {
    fn default() -> Self {
        Self { all: FxHashSet::default(), may_have: [false; _] }
    }
}

impl Names {
    fn insert(&mut self, name: NameHash) {
        self.may_have[name.0 as usize % self.may_have.len()] = true;
        self.all.insert(name);
    }

    fn contains(&self, name: NameHash) -> bool {
        self.may_have[name.0 as usize % self.may_have.len()] && self.all.contains(&name)
    }
}

/// The end of a chain of declarations.
const NONE: u32 = u32::MAX;

/// Passes over the templates before every statement is taken for a producer. One more is needed
/// for each link of a chain of forward declarations.
const MOST_ROUNDS: usize = 16;

impl Outline {
    /// It has room for LLVM's include files, since growing would touch twice the memory.
    pub(super) fn new() -> Self {
        const STATEMENTS: usize = 1 << 15;
        Self {
            statements: Vec::with_capacity(STATEMENTS),
            uses: Vec::with_capacity(4 * STATEMENTS),
            declarations: Vec::with_capacity(STATEMENTS),
            ..Self::default()
        }
    }

    pub(super) fn begin_statement(&mut self, start: Mark) {
        self.statements.push((start, self.uses.len() as u32));
    }

    fn last_statement(&self) -> Moment {
        Moment(self.statements.len() as u32 - 1)
    }

    pub(super) fn always_evaluate(&mut self) {
        self.always_evaluated.push(self.last_statement());
    }

    pub(super) fn note_unnamed(&mut self) {
        self.unnamed.push(self.last_statement());
    }

    pub(super) fn begin_template(&mut self, name: NameHash) {
        self.templates.push(Template { name, uses: self.uses.len()..self.uses.len() });
    }

    pub(super) fn end_template(&mut self) {
        self.templates.last_mut().into_iter().for_each(|last| last.uses.end = self.uses.len());
    }

    pub(super) fn note_use(&mut self, name: Option<NameHash>) {
        self.uses.extend(name);
    }

    #[inline]
    pub(super) fn declare(&mut self, name: NameHash, what: Declares) {
        let statement = self.last_statement();
        self.declarations.push(Declaration { what, statement, name, previous: NONE });
        // A class can be declared before it is defined, and a second variable is a mistake.
        if matches!(what, Declares::Class | Declares::Variable)
            && let Some(earlier) = self.changeable.insert((name, what), statement)
        {
            self.always_evaluated.extend([earlier, statement]);
        }
    }

    /// Makes the declarations ready to be looked up.
    pub(super) fn finish(mut self) -> Self {
        self.latest = vec![NONE; (self.declarations.len() / 2).next_power_of_two()];
        for at in 0..self.declarations.len() {
            let bucket = self.bucket(self.declarations[at].name);
            self.declarations[at].previous = std::mem::replace(&mut self.latest[bucket], at as u32);
        }
        self
    }

    fn bucket(&self, name: NameHash) -> usize {
        name.0 as usize & (self.latest.len() - 1)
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
        let get = |index: u32| self.declarations.get(index as usize);
        std::iter::successors(get(self.latest[self.bucket(name)]), move |it| get(it.previous))
            .filter(move |declaration| declaration.name == name)
            .map(|declaration| (declaration.what, declaration.statement))
    }

    /// The statements whose defs have names that start as `name` does, the likeliest first.
    pub(super) fn families_of<'a>(&'a self, name: &'a [u8]) -> impl Iterator<Item = Moment> {
        let prefixes = (1..name.len()).rev().map(|len| NameHash::of(&name[..len]));
        let declarations = prefixes.flat_map(|prefix| self.declarations_of(prefix));
        declarations.filter(|it| it.0 == Declares::Family).map(|it| it.1)
    }

    /// The statements that can make a def of any name at all, in order.
    pub(super) fn unforeseen(&self) -> &[Moment] {
        self.unforeseen.get_or_init(|| self.producers([NameHash::UNFORESEEN].into_iter()))
    }

    /// Every statement that can make a record which derives from one of these classes, in order.
    pub(super) fn producers(&self, classes: impl Iterator<Item = NameHash>) -> Vec<Moment> {
        let mut producing = Names::default();
        classes.for_each(|class| producing.insert(class));
        let produces =
            |uses: &[NameHash], producing: &Names| uses.iter().any(|&it| producing.contains(it));
        let is_settled = (0..MOST_ROUNDS).any(|_| {
            let before = producing.all.len();
            for template in &self.templates {
                if produces(&self.uses[template.uses.clone()], &producing) {
                    producing.insert(template.name);
                }
            }
            producing.all.len() == before
        });
        if !is_settled {
            return (0..self.len() as u32).map(Moment).collect();
        }
        let (mut producers, mut from) = (Vec::new(), 0);
        while let Some(further) = self.uses[from..].iter().position(|&it| producing.contains(it)) {
            let next = self.statements.partition_point(|it| it.1 as usize <= from + further);
            producers.push(Moment(next as u32 - 1));
            from = self.statements.get(next).map_or(self.uses.len(), |it| it.1 as usize);
        }
        producers
    }
}
