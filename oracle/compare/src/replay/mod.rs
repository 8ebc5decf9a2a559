//! Proves which differences in the tables are mere effects of others.
//!
//! Each side has a description that gives exactly its tables. The edits between the two are made
//! to OLD's, in the order of [`Phase`], and the result is built and compared with NEW. A difference
//! is an effect of the steps that close it, and one that no step closes is a root cause.
//!
//! No edit can hide behind another, because every edit is a root cause itself: either the tables
//! state it, as they do an encoding, or it is reported here, as `GeneratePressureSet` is. The one
//! exception is an edit between lifted descriptions that leaves a side's tables as they are. That
//! is only another guess at what the file does not record.

mod edits;
mod fields;
mod follows;
mod guesses;
mod plan;
mod route;
mod trace;

use std::sync::OnceLock;

use reginc_inc::RegisterInfo;
use reginc_tables::{Behaviour, Description, Sign, Target};
use reginc_target::export::Export;
use reginc_target::{Loaded, read_back};

use crate::diff::records::Records;
use crate::diff::{Change, Detail, Kind};
use crate::matching::Pairing;
use edits::{Alignment, Basis, Version};
pub(crate) use fields::{FIELDS, Field};
use follows::Follower;
use plan::Phase;
use route::Route;
use trace::Tracer;

/// Recovers a description that gives exactly the tables of an export.
pub fn lift(export: &Export) -> Option<Target> {
    let stored = export.behaviours()?;
    // An export of a file has only the behaviours that its text shows, and 20 can look like 21.
    let near = Behaviour::ALL.iter().filter(|it| {
        it.sign() == Sign::Values && it.releases().start().abs_diff(stored.major()) <= 1
    });
    let mut releases = [stored].into_iter().chain(near.map(|&it| stored.set(it, !stored.has(it))));
    releases.find_map(|release| {
        let tables = reginc_verify::lift(&export.info, release).ok()?.tables;
        is_same(&export.info, read_back(&tables)?).then(|| tables.into_target())
    })
}

fn is_same(ours: &RegisterInfo, rebuilt: RegisterInfo) -> bool {
    route::changes(rebuilt, ours).iter().all(|change| change.kind == Kind::UnknownText)
}

/// How many builds a search may take: 8 for AMDGPU, and up to 200 for a small target.
fn effort(info: &RegisterInfo) -> usize {
    let parts: usize = info.registers.iter().map(|it| it.sub_registers.len() + 1).sum();
    (2_000_000 / (parts + info.classes.len() * info.indices.len() + 1)).clamp(8, 200)
}

/// The replay between two versions.
pub(crate) struct Replay<'a> {
    versions: [&'a dyn Loaded; 2],
    guess: OnceLock<Option<Description>>,
}

impl<'a> Replay<'a> {
    pub fn new(versions: [&'a dyn Loaded; 2]) -> Self {
        Self { versions, guess: OnceLock::new() }
    }

    /// Does the work that needs no comparison of the tables.
    pub fn prepare(&self) {
        if self.guessed().is_none() {
            self.described();
        }
    }

    fn described(&self) -> Option<(&Target, &Target)> {
        let [old, new] = self.versions;
        let (old, new) = rayon::join(|| old.described(), || new.described());
        old.zip(new)
    }

    /// What OLD's tables state, if only NEW has sources and TableGen writes both alike. With NEW's
    /// values for all else, that mostly gives OLD's tables, and saves the builds of a lift.
    fn guessed(&self) -> Option<(Version<'_>, &Target)> {
        let [old, new] = self.versions;
        (old.sources().is_none() && new.sources().is_some()).then_some(())?;
        let (old, new) = (old.export(), new.described()?);
        let (stored, release) = (old.behaviours()?, new.release());
        let mut switched = stored.beyond(release).chain(release.beyond(stored));
        switched.all(|it| it.sign() != Sign::Text).then_some(())?;
        let guess = self.guess.get_or_init(|| reginc_verify::first_guess(&old.info, release).ok());
        Some((Version::guessed(guess.as_ref()?, &old.info, release)?, new))
    }

    /// Marks the effects among the first `count` changes, which are those of the tables, and adds
    /// the root causes that the tables do not state. Says whether both sides could be described.
    pub fn explain(&self, differences: &Differences, changes: &mut Vec<Change>) -> bool {
        // A lift is slow, and needless if there is nothing to excuse.
        let is_plain = |it: &Change| matches!(it.kind, Kind::Encoding | Kind::UnknownText);
        let are_plain = changes[..differences.count].iter().all(is_plain);
        if (are_plain && self.versions.iter().any(|it| it.sources().is_none()))
            || self.guessed().is_some_and(|(old, new)| replay(&old, new, differences, changes))
        {
            return true;
        }
        let Some((old, new)) = self.described() else { return false };
        let are_lifted = old.records().or(new.records()).is_none();
        let lacks_a_set = |it: &Target| {
            it.description().classes.iter().any(|it| !it.traits.generates_pressure_set)
        };
        let may_be_blamed = are_lifted && (lacks_a_set(old) || lacks_a_set(new));
        let untraced = may_be_blamed.then(|| changes.clone());
        replay(&Version::of(old), new, differences, changes);

        let blames_a_guess = |changes: &[Change]| {
            changes.iter().any(|it| it.kind == Kind::Field && it.scope == "GeneratePressureSet")
        };
        if let Some(untraced) = untraced.filter(|_| blames_a_guess(changes)) {
            let others = rayon::join(
                || guesses::with_other_pressure_sets(old, differences.pairing.old.info),
                || guesses::with_other_pressure_sets(new, differences.pairing.new.info),
            );
            // Every one of these gives exactly its side's tables, so any pair is a proof.
            let (olds, news) = (others.0.iter().chain([old]), others.1.iter().chain([new]));
            let mut pairs =
                Vec::from_iter(olds.flat_map(|old| news.clone().map(move |it| (old, it))));
            // The last is the one that was just tried.
            pairs.pop();
            for (old, new) in pairs {
                let mut again = untraced.clone();
                replay(&Version::of(old), new, differences, &mut again);
                if !blames_a_guess(&again) {
                    *changes = again;
                    break;
                }
            }
        }
        true
    }
}

/// How the two versions were compared.
#[derive(Clone, Copy)]
pub(crate) struct Differences<'a> {
    pub pairing: &'a Pairing<'a>,
    pub records: Option<&'a Records<'a>>,
    /// How many of the changes are of the tables. They come first.
    pub count: usize,
    pub detail: Detail,
}

/// Gives `false`, and leaves the changes alone, if `old` is a guess that proves wrong.
fn replay(
    old: &Version,
    new: &Target,
    differences: &Differences,
    changes: &mut Vec<Change>,
) -> bool {
    let Differences { pairing, records, count, detail } = *differences;
    let alignment = Alignment::new(pairing, [old, &Version::of(new)]);
    let is_exact = old.basis == Basis::Sources && new.records().is_some();
    let (mut steps, stated) = plan::plan(&alignment, &changes[..count], !is_exact);
    let (mut start, builds) = (alignment.start(), effort(pairing.new.info));
    match old.basis {
        Basis::Sources => {}
        Basis::Lift => {
            guesses::adopt_others(&alignment, &mut start, &mut steps, pairing.old.info, builds)
        }
        Basis::Guess => {
            let hidden = steps.split_off(steps.partition_point(|it| it.phase < Phase::Hidden));
            start = alignment.after(&start, &hidden);
        }
    }

    let trace = |changes: &mut Vec<Change>| {
        let goal = (new.description(), pairing.new.info);
        let mut route = Route::new(&alignment, &start, &steps, goal, &changes[..count]);
        let changed = changes[..count].iter().map(Change::as_cause).collect();
        let follower = Follower { pairing, old: old.description, new, records, changed };
        let mut tracer = Tracer::new(changes, count, &steps, &stated, &follower);
        tracer.trace(&mut route, builds, detail);
        if is_exact {
            tracer.report_unseen_edits();
        }
    };
    if old.basis != Basis::Guess {
        trace(changes);
        return true;
    }
    let (is_proved, traced) = rayon::join(
        || guesses::gives(&alignment, &start, pairing.old.info),
        || {
            let mut traced = changes.clone();
            trace(&mut traced);
            traced
        },
    );
    if is_proved {
        *changes = traced;
    }
    is_proved
}
