//! Three-way comparison, for a fork that moves from one version of upstream to the next.
//!
//! ```text
//!  UP_OLD ──── changes ───▶ UP_NEW
//!    │ old_fork               │ new_fork
//!   OLD ───── the rebase ───▶ NEW
//! ```
//!
//! Any of the four may have renamed things, so an entity is known here by its name in `UP_OLD`.

use reginc_inc::EntityKind;
use reginc_inspect::lint::Lint;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use crate::diff::{Change, Diff, Item, Kind};
use crate::replay::FIELDS;

/// How a fork's two versions of a target relate to upstream's.
#[derive(Debug, Default)]
pub struct Upstream {
    /// From the old upstream to the new one.
    pub changes: Diff,
    /// Whether those two are the same bytes.
    pub same_text: bool,
    /// From the old upstream to the old fork.
    pub old_fork: Diff,
    /// From the new upstream to the new fork.
    pub new_fork: Diff,
    /// The faults of the new upstream.
    pub lints: Vec<Lint>,
}

/// Whose work a change of the rebase is, or undoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Author {
    /// Upstream made the same change.
    Upstream,
    /// It loses or alters something of the fork's own.
    Fork,
    /// The two changed one fact in different ways.
    Both,
}

/// An entity, by its name in the old upstream if it has one there.
type Subject<'a> = (EntityKind, &'a str);

/// The earlier name of each entity that a diff renames.
struct Renames<'a>(FxHashMap<Subject<'a>, &'a str>);

impl<'a> Renames<'a> {
    fn of(diff: &'a Diff) -> Self {
        Self(diff.renames.iter().map(|it| ((it.entity, &*it.new), &*it.old)).collect())
    }

    fn undo(&self, (entity, name): Subject<'a>) -> Subject<'a> {
        (entity, self.0.get(&(entity, name)).copied().unwrap_or(name))
    }
}

/// The entity of a change, by its name on the old side; by its new name if it was added.
fn subject(change: &Change) -> Subject<'_> {
    (change.entity, change.old_name.as_deref().unwrap_or(&change.name))
}

/// The changes of one diff, by what they are about.
struct Index<'a>(FxHashMap<Subject<'a>, Vec<&'a Change>>);

impl<'a> Index<'a> {
    fn new(diff: &'a Diff, about: impl Fn(&'a Change) -> Subject<'a>) -> Self {
        let mut index = FxHashMap::<_, Vec<_>>::default();
        diff.changes.iter().for_each(|change| index.entry(about(change)).or_default().push(change));
        Self(index)
    }

    fn all(&self, about: Subject<'a>) -> impl Iterator<Item = &'a Change> {
        self.0.get(&about).into_iter().flatten().copied()
    }

    fn of_kind(&self, about: Subject<'a>, kind: Kind) -> Option<&'a Change> {
        self.all(about).find(|change| change.kind == kind)
    }

    /// The changes to the same fact as `like`. One without a scope is in every mode or flavour.
    fn of_fact(&self, about: Subject<'a>, like: &Change) -> Vec<&'a Change> {
        let overlaps =
            |it: &Change| it.scope == like.scope || it.scope.is_empty() || like.scope.is_empty();
        // An edit such as `Weight = 1` shows in the tables of one version and not of another.
        let shows = |edit: &Change, fact: &Change| {
            let fields =
                FIELDS.iter().filter(|it| edit.kind == Kind::Field && it.spelt[0] == edit.scope);
            fact.kind != Kind::Field && fields.into_iter().any(|it| (it.shows_as)(&fact.kind))
        };
        let is_like = |it: &&Change| {
            (it.kind == like.kind && it.items.is_empty() == like.items.is_empty() && overlaps(it))
                || shows(it, like)
                || shows(like, it)
        };
        self.all(about).filter(is_like).collect()
    }
}

fn have_same_values(a: &Change, b: &Change) -> bool {
    (&a.scope, &a.old, &a.new) == (&b.scope, &b.old, &b.new)
}

/// Whether a person wrote it, as opposed to LLVM deriving it.
fn is_edit(change: &Change) -> bool {
    !change.effect && !change.inferred && !matches!(change.kind, Kind::Renumbered | Kind::Behaviour)
}

struct ThreeWay<'a> {
    upstream: &'a Upstream,
    /// The renames from each upstream to its fork.
    renames: [Renames<'a>; 2],
    upstream_renames: Renames<'a>,
    theirs: Index<'a>,
    old_fork: Index<'a>,
    new_fork: Index<'a>,
}

impl<'a> ThreeWay<'a> {
    fn new(upstream: &'a Upstream) -> Self {
        let upstream_renames = Renames::of(&upstream.changes);
        Self {
            upstream,
            renames: [&upstream.old_fork, &upstream.new_fork].map(Renames::of),
            theirs: Index::new(&upstream.changes, subject),
            old_fork: Index::new(&upstream.old_fork, subject),
            new_fork: Index::new(&upstream.new_fork, |it| upstream_renames.undo(subject(it))),
            upstream_renames,
        }
    }

    /// The entity of a change of the rebase.
    fn about(&self, change: &'a Change) -> Subject<'a> {
        match change.kind {
            // Upstream may have had it all along, under another name.
            Kind::Added => self.upstream_renames.undo(self.renames[1].undo(subject(change))),
            _ => self.renames[0].undo(subject(change)),
        }
    }

    fn is_upstreams(&self, change: &'a Change) -> bool {
        let about = self.about(change);
        let mut theirs = self.theirs.of_fact(about, change);
        // An edit of the rebase is not upstream's just because an effect there has the same values.
        theirs.retain(|it| change.effect || !it.effect);
        let forks = [&self.old_fork, &self.new_fork].map(|it| it.of_fact(about, change)).concat();
        match change.kind {
            Kind::Format => !self.upstream.same_text,
            // A record of the fork's own gains or loses the fields of the class that it derives from.
            Kind::Field if theirs.is_empty() && (change.old.is_none() || change.new.is_none()) => {
                let is_like = |it: &Change| {
                    (it.kind, it.entity) == (change.kind, change.entity)
                        && have_same_values(it, change)
                };
                self.old_fork.of_kind(about, Kind::Added).is_some()
                    && self.upstream.changes.changes.iter().any(is_like)
            }
            _ if theirs.is_empty() => false,
            Kind::Added | Kind::Removed => true,
            // Both versions of the fork have upstream's value, but for effects of its own edits.
            kind if kind.is_fact() && forks.iter().all(|it| it.effect) => {
                !self.undoes_the_forks(change)
            }
            // Each member that joined or left must have done so upstream too.
            _ if !change.items.is_empty() => {
                let items = theirs.iter().flat_map(|it| &it.items);
                let theirs: FxHashSet<_> =
                    items.map(|it| (&*it.name, it.index.as_deref(), it.is_gained)).collect();
                let mut own = change.items.iter().filter(|it| it.survives || change.effect);
                let kinds = [EntityKind::Register, EntityKind::Class];
                own.all(|it| {
                    let undo =
                        |kind, name| self.renames[usize::from(it.is_gained)].undo((kind, name)).1;
                    let index = it.index.as_deref().map(|index| undo(EntityKind::Index, index));
                    kinds
                        .iter()
                        .any(|&kind| theirs.contains(&(undo(kind, &it.name), index, it.is_gained)))
                })
            }
            _ => theirs.iter().any(|it| have_same_values(it, change)),
        }
    }

    /// Whether a change of the rebase touches what the fork had done.
    fn undoes_the_forks(&self, change: &'a Change) -> bool {
        let about = self.about(change);
        let had = |kind| self.old_fork.of_kind(about, kind).is_some();
        // What the fork had removed can come back as if its twin were renamed.
        let revives = || {
            let named = self.upstream_renames.undo((change.entity, &change.name));
            self.old_fork.of_kind(named, Kind::Removed).is_some()
        };
        is_edit(change)
            && match change.kind {
                Kind::Added => had(Kind::Removed),
                Kind::Renamed if revives() => true,
                _ if had(Kind::Added) => true,
                _ if change.items.is_empty() => {
                    self.old_fork.of_fact(about, change).into_iter().any(is_edit)
                }
                _ => {
                    // An old member that only follows from another edit is judged with that edit, and a
                    // part of a part with the register that has it directly.
                    let has =
                        |it: &Change, own: &Item| it.items.iter().any(|it| it.name == own.name);
                    let is_indirect = |own: &Item| {
                        let parts =
                            change.items.iter().filter(|_| change.kind == Kind::SubRegisters);
                        let parts =
                            parts.map(|it| self.renames[0].undo((EntityKind::Register, &it.name)));
                        parts
                            .flat_map(|part| self.old_fork.of_fact(part, change))
                            .any(|it| has(it, own))
                    };
                    let is_undone = |own: &Item| {
                        change
                            .items
                            .iter()
                            .any(|it| it.name == own.name && it.is_gained != own.is_gained)
                    };
                    self.old_fork.of_fact(about, change).iter().any(|fork| {
                        let follows =
                            |own: &Item| fork.effect && (own.survives || is_indirect(own));
                        fork.items.iter().any(|own| is_undone(own) && !follows(own))
                    })
                }
            }
    }

    /// Upstream's edit that an edit of the fork cannot be merged with. Sets always merge.
    fn rival_of(&self, own: &'a Change) -> Option<&'a Change> {
        let about = subject(own);
        if !is_edit(own) || !(own.kind.is_fact() || own.kind == Kind::Renamed) {
            return None;
        }
        let theirs = self.theirs.of_fact(about, own).into_iter();
        let mut theirs = theirs.filter(|it| is_edit(it) && it.items.is_empty());
        // Each action of a calling convention is a fact of its own.
        let is_rival = |it: &&Change| {
            it.kind == own.kind
                && it.new != own.new
                && (own.kind != Kind::Actions || it.old == own.old)
        };
        theirs.find(is_rival).or_else(|| self.theirs.of_kind(about, Kind::Removed))
    }
}

impl Upstream {
    /// Gives a change for each conflict, and says whose each change of the rebase is.
    pub(super) fn attribute(&self, changes: &[&Change]) -> (Vec<Change>, Vec<Option<Author>>) {
        let three_way = ThreeWay::new(self);
        let conflicts = self.old_fork.changes.iter().filter_map(|own| {
            let theirs = three_way.rival_of(own)?;
            let [old, new] = [own, theirs].map(|change| change.predicate(usize::MAX).into());
            let places = own.places.iter().take(1).cloned().collect();
            Some(Change { old, new, places, ..Change::new(Kind::Conflict, own.entity, &own.name) })
        });
        let author = |change| match three_way.is_upstreams(change) {
            true => Some(Author::Upstream),
            false => three_way.undoes_the_forks(change).then_some(Author::Fork),
        };
        (conflicts.collect(), changes.iter().copied().map(author).collect())
    }

    /// Upstream's edits that the rebase left out, although the fork had not touched those facts.
    pub fn left_out(&self, rebase: &Diff) -> Vec<&Change> {
        let three_way = ThreeWay::new(self);
        let taken = Index::new(rebase, |change| three_way.about(change));
        let is_left_out = |change: &&Change| {
            let about = subject(change);
            is_edit(change)
                && three_way.old_fork.of_kind(about, Kind::Removed).is_none()
                && [&taken, &three_way.old_fork]
                    .iter()
                    .all(|it| it.of_fact(about, change).is_empty())
        };
        self.changes.changes.iter().filter(is_left_out).collect()
    }
}
