//! Recovers, from a file's meaning alone, a description that gives that file.
//!
//! Only what a person would write is carried over. Inferred indices and classes, units, lanes and
//! pressure sets are derived again, so a file that equals its rebuild is one that llvm-tblgen could
//! have written. A wrong guess can therefore cause a finding, but never a pass.
//!
//! Most facts can be read off. A few leave only traces, and for those the lifter makes a guess from
//! the evidence, derives the tables, and repairs the guess for as long as that brings them closer.

mod aliases;
mod artificial;
mod base_classes;
mod distance;
mod dwarf;
mod guess;
mod indices;
mod nesting;
mod pressure;
mod printed;
mod ranges;
mod residue;
mod search;
mod types;

use reginc_inc::{Part, RegisterInfo};
use reginc_tables::{Behaviour, Description, Problem, Release, Tables};

use self::guess::{Clues, Guess};
pub(crate) use self::search::Effort;

/// A recovered description, and the tables that follow from it.
#[non_exhaustive]
pub struct Lifted {
    /// The tables, built from [`Tables::description`] and nothing else.
    pub tables: Tables,
    /// What had to be guessed, beyond the facts that any file states.
    pub assumptions: Vec<String>,
}

/// Why no description could be recovered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LiftError {
    /// The file lacks a part, or is of an older format.
    #[error(
        "a description can only be recovered from all four parts of a file of LLVM 10 or later"
    )]
    Incomplete,
    /// What the file states is nothing that llvm-tblgen accepts.
    #[error("no description was found that gives these tables: {0}")]
    Impossible(#[from] Problem),
}

/// Recovers the description of `info` as `release` would have read it.
///
/// If the file contradicts itself, the result is the description that its primary facts suggest,
/// so that comparing the rebuilt tables shows the contradiction.
pub fn lift(info: &RegisterInfo, release: Release) -> Result<Lifted, LiftError> {
    lift_checked(info, release, Effort::Full, &|| false)
}

/// The description that [`lift`] starts from. Nothing is derived, so it need not give `info`.
pub fn first_guess(info: &RegisterInfo, release: Release) -> Result<Description, LiftError> {
    Ok(read_off(info, release)?.0.describe(release))
}

fn read_off(info: &RegisterInfo, release: Release) -> Result<(Guess, Clues), LiftError> {
    if !Part::ALL.iter().all(|part| info.parts.contains(part)) || info.validate().is_err() {
        return Err(LiftError::Incomplete);
    }
    Ok(Guess::first(info, release))
}

/// As [`lift`], for a caller that can tell whether the file `contradicts_itself`.
pub(crate) fn lift_checked(
    info: &RegisterInfo,
    release: Release,
    effort: Effort,
    contradicts_itself: &dyn Fn() -> bool,
) -> Result<Lifted, LiftError> {
    let (first, clues) = read_off(info, release)?;
    let (guess, mut derived) =
        search::repair(first, &clues, info, release, effort, contradicts_itself)?;
    let mut assumptions = guess.assumptions(&clues);
    residue::index_namespaces(&mut derived, info);
    residue::preserved_registers(&mut derived, info, &mut assumptions);
    // The remaining facts belong to classes, and cannot be told until those are right.
    if distance::same_classes(derived.stages.classes(), info) {
        base_classes::rank(&mut derived, info, release);
        if release.has(Behaviour::ClassWeights) {
            residue::class_weights(&mut derived, info, release, &mut assumptions);
        }
        if release.has(Behaviour::OptionalPressureSets) {
            pressure::find_generators(&mut derived, info, release, &mut assumptions);
        }
    }
    Ok(Lifted { tables: Tables::pack(derived.stages.finish_as(derived.description)?), assumptions })
}

/// The same entity, as the reimplementation numbers it.
fn ours<Theirs: reginc_inc::Id, Ours: reginc_tables::ids::Id>(id: Theirs) -> Ours {
    Ours::new(id.position())
}

/// The same entity, as the oracle numbers it.
fn theirs<Ours: reginc_tables::ids::Id, Theirs: reginc_inc::Id>(id: Ours) -> Theirs {
    Theirs::from_position(id.position())
}

/// Adds "`what`: a, b, c and 4 more" to `assumptions`, unless there are no `names`.
fn assume<T: AsRef<str>>(
    assumptions: &mut Vec<String>,
    what: &str,
    names: impl IntoIterator<Item = T>,
) {
    const SHOWN: usize = 6;
    let names: Vec<T> = names.into_iter().collect();
    let shown: Vec<&str> = names.iter().take(SHOWN).map(AsRef::as_ref).collect();
    match names.len() {
        0 => {}
        1..=SHOWN => assumptions.push(format!("{what}: {}", shown.join(", "))),
        count => {
            assumptions.push(format!("{what}: {} and {} more", shown.join(", "), count - SHOWN))
        }
    }
}
