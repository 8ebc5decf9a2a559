//! Compares one target's tables at each commit of a range with those at its parents.
//!
//! git is asked only for the commits that touch the target's inputs. Which files those are can change
//! in the history, as when the backend moves, so it is asked again until no new one turns up.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use rayon::prelude::*;
use reginc_compare::diff::{self, Change, Detail, Diff};

use crate::error::{At, Error, Result};
use crate::side::backend::Backend;
use crate::side::git::{Checkout, Commit};
use crate::side::tree::Tree;
use crate::side::{Needs, Side, SourceBuilder};

/// One thread takes this many commits in a row, since neighbours share most of their files.
const IN_A_ROW: std::ops::RangeInclusive<usize> = 4..=64;

pub struct History<'a> {
    pub checkout: &'a Arc<Checkout>,
    pub builder: &'a SourceBuilder,
    /// Finds the target in the tree of a commit, if it is there.
    pub find: &'a (dyn Fn(&Arc<Tree>) -> Result<Option<Backend>> + Sync),
    /// Is told how many more commits there are to compare, and of each one that is done.
    pub on_listed: &'a (dyn Fn(usize) + Sync),
    pub on_compared: &'a (dyn Fn(&Commit) + Sync),
}

/// What a commit changed, or why that is not known.
pub type Outcome = std::result::Result<Vec<Change>, String>;

impl History<'_> {
    /// The commits of `range` that touch an input of the target, the newest first. `tip` is the
    /// target at the end of the range.
    pub fn commits(&self, range: &str, tip: &Backend) -> Result<Vec<(Commit, Outcome)>> {
        let (mut paths, mut known) = (pathspecs(tip), HashMap::<Commit, Outcome>::new());
        loop {
            let commits = self.checkout.commits(range, &paths)?;
            let parents = HashMap::from_iter(commits.iter().map(|it| (&*it.id, &*it.parents)));
            let fresh = Vec::from_iter(commits.iter().filter(|it| !known.contains_key(it)));
            (self.on_listed)(fresh.len());
            let share = fresh.len() / (4 * rayon::current_num_threads());
            let walk = |row: &[&Commit]| {
                let tree = tip.tree.clone();
                let mut walk = Walk {
                    history: self,
                    parents: &parents,
                    tree,
                    recent: Vec::new(),
                    paths: BTreeSet::new(),
                };
                let outcomes = row.iter().map(|&commit| (commit.clone(), walk.compare(commit)));
                (Vec::from_iter(outcomes.inspect(|it| (self.on_compared)(&it.0))), walk.paths)
            };
            let count = paths.len();
            let rows =
                fresh.par_chunks(share.clamp(*IN_A_ROW.start(), *IN_A_ROW.end())).with_max_len(1);
            for (outcomes, seen) in Vec::from_par_iter(rows.map(walk)) {
                known.extend(outcomes);
                paths.extend(seen);
            }
            if paths.len() == count {
                return Ok(commits.iter().filter_map(|it| known.remove_entry(it)).collect());
            }
        }
    }
}

/// What git must watch to see every change to a target's inputs.
fn pathspecs(backend: &Backend) -> BTreeSet<String> {
    let folder = backend.top.with_file_name("");
    let inputs = backend
        .inputs()
        .unwrap_or_default()
        .into_values()
        .map(|(path, _)| crate::search::plain(&path));
    let others = inputs.filter(|path| {
        path.is_relative()
            && !path.starts_with("..")
            && !(path.starts_with(&folder) && path.extension() == Some("td".as_ref()))
    });
    let literal = others
        .chain([folder.join("CMakeLists.txt")])
        .map(|path| format!(":(top,literal){}", path.display()));
    literal
        .chain([format!(":(top){}", folder.join("*.td").display())])
        .map(|it| it.replace('\\', "/"))
        .collect()
}

/// The target at one commit: absent, built, or with the reason why it does not build.
type Version = std::result::Result<Option<Rc<Side>>, String>;

/// One thread's way through neighbouring commits.
struct Walk<'a> {
    history: &'a History<'a>,
    parents: &'a HashMap<&'a str, &'a [String]>,
    /// The tree that was read last, whose files the next one takes over.
    tree: Arc<Tree>,
    recent: Vec<(String, Version)>,
    paths: BTreeSet<String>,
}

impl Walk<'_> {
    fn version(&mut self, commit: &str) -> Version {
        const KEPT: usize = 3;
        if let Some((_, known)) = self.recent.iter().find(|it| it.0 == commit) {
            return known.clone();
        }
        let version = self.load(commit).map_err(|error| error.to_string());
        self.recent.insert(0, (commit.into(), version.clone()));
        self.recent.truncate(KEPT);
        version
    }

    fn load(&mut self, commit: &str) -> Result<Option<Rc<Side>>> {
        let builder = self.history.builder;
        self.tree = self.tree.at_commit(commit, !self.recent.is_empty()).at(commit.as_ref())?;
        let Some(backend) = (self.history.find)(&self.tree)? else { return Ok(None) };
        let release = |backend: &Backend| builder.assumed(backend).map(|it| it.0);
        let is_same = |side: &&Rc<Side>| {
            side.backend().is_some_and(|it| {
                it.top == backend.top
                    && it.has_inputs_of(&backend)
                    && release(it) == release(&backend)
            })
        };
        if let Some(same) =
            self.recent.iter().filter_map(|it| it.1.as_ref().ok()?.as_ref()).find(is_same)
        {
            return Ok(Some(same.clone()));
        }
        self.paths.extend(pathspecs(&backend));
        let side = builder.load(&backend, Needs::default())?;
        match side.built.as_ref().and_then(|built| built.overflow.as_ref()) {
            Some(overflow) => Err(Error::new(&overflow.message)),
            None => Ok(Some(Rc::new(side))),
        }
    }

    /// The target at `parent` or, if that does not build, at the last commit before it that does.
    fn before(&mut self, parent: &str) -> Version {
        let (mut version, mut commit) = (self.version(parent), parent);
        while let (Err(_), Some([earlier, ..])) = (&version, self.parents.get(commit)) {
            (version, commit) = (self.version(earlier), earlier);
        }
        version.map_err(|why| format!("no commit before it in the range builds: {why}"))
    }

    /// A merge changed what differs from every parent.
    fn compare(&mut self, commit: &Commit) -> Outcome {
        let new = self.version(&commit.id)?;
        let mut parents = commit.parents.iter();
        let first = parents.next().map_or(Ok(None), |parent| self.before(parent))?;
        let mut changes = changes_between(first, new.clone());
        for parent in parents {
            let others = changes_between(self.before(parent)?, new.clone());
            let key = |it: &Change| (it.kind, it.entity, it.name.clone(), it.scope.clone());
            let others = BTreeSet::from_iter(others.iter().map(key));
            changes.retain(|change| others.contains(&key(change)));
        }
        Ok(changes)
    }
}

fn changes_between(old: Option<Rc<Side>>, new: Option<Rc<Side>>) -> Vec<Change> {
    let diff = match (old.as_deref(), new.as_deref()) {
        (Some(old), Some(new))
            if old.has_text_of(new) && old.tables.records == new.tables.records =>
        {
            Diff::default()
        }
        (Some(old), Some(new)) => diff::diff(old, new, Detail::Brief),
        (Some(old), None) => Diff::target_removed(old.name()),
        (None, Some(new)) => Diff::target_added(new.name()),
        (None, None) => Diff::default(),
    };
    diff.changes
}
