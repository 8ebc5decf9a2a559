//! Repairs a guess one change at a time, for as long as each brings it closer to the file.

use reginc_inc::RegisterInfo;
use reginc_tables::bank::{Class, Structure, Weights, derive_classes};
use reginc_tables::ids::{ClassId, IdVec};
use reginc_tables::{Description, Problem, Release};

use super::distance::{self, Closeness, Stage};
use super::guess::{Clues, Guess};

/// The table entries that a search may derive in all. It bounds the time spent on a damaged file,
/// which no guess explains, to seconds.
const EFFORT: usize = 12_000_000;
/// What a trial costs besides its table entries.
const TRIAL_OVERHEAD: usize = 2_000;

/// A description, and the stages that the rest of the lifter needs.
pub(super) struct Derived {
    pub description: Description,
    pub structure: Structure,
    pub classes: IdVec<ClassId, Class>,
    pub weights: Weights,
}

/// Which of the changes that bring a guess closer to take.
#[derive(Clone, Copy, PartialEq)]
enum Pace {
    /// Each as it is found, which is quick when many are needed.
    Every,
    /// Only the best of them all, which avoids some dead ends.
    Best,
}

struct Search<'a> {
    clues: &'a Clues,
    info: &'a RegisterInfo,
    release: Release,
    trials_left: usize,
    /// The guess that first reached the furthest stage. Changes that merely come closer are not
    /// kept, since they would blur the findings on a damaged file.
    furthest: (Guess, Stage),
}

/// The guess that explains the file or, failing that, the most stages of it.
pub(super) fn repair(
    first: Guess,
    clues: &Clues,
    info: &RegisterInfo,
    release: Release,
) -> Result<(Guess, Derived), Problem> {
    let closeness = match attempt(&first, info, release) {
        Ok(derived) => return Ok((first, derived)),
        Err(closeness) => closeness,
    };
    let furthest = (first.clone(), closeness.stage);
    let mut search = Search { clues, info, release, trials_left: trials_allowed(info), furthest };
    let mut paces = [Pace::Every, Pace::Best].into_iter();
    if let Some(found) = paces.find_map(|pace| search.climb(first.clone(), closeness, pace)) {
        return Ok(found);
    }

    let (guess, _) = search.furthest;
    let description = guess.describe(release);
    let mut structure = Structure::derive(&description, release)?;
    let classes = derive_classes(&description, &structure, release)?;
    let weights = Weights::derive(&description, &mut structure, &classes, release)?;
    Ok((guess, Derived { description, structure, classes, weights }))
}

impl Search<'_> {
    fn climb(
        &mut self,
        mut best: Guess,
        mut closeness: Closeness,
        pace: Pace,
    ) -> Option<(Guess, Derived)> {
        loop {
            let (start, before) = (best.clone(), closeness);
            for change in start.changes(self.clues, self.info, self.release, before.stage) {
                self.trials_left = self.trials_left.checked_sub(1)?;
                let candidate = if pace == Pace::Every { &best } else { &start }.with(&change);
                match attempt(&candidate, self.info, self.release) {
                    Ok(derived) => return Some((candidate, derived)),
                    Err(reached) if reached > closeness => (best, closeness) = (candidate, reached),
                    Err(_) => {}
                }
                if closeness.stage > before.stage {
                    break;
                }
            }
            if closeness == before {
                return None;
            }
            if closeness.stage > self.furthest.1 {
                self.furthest = (best.clone(), closeness.stage);
            }
        }
    }
}

fn trials_allowed(info: &RegisterInfo) -> usize {
    let relatives: usize =
        info.registers.iter().map(|register| register.sub_registers.len() + 1).sum();
    let classes: usize =
        info.classes.iter().map(|class| class.members.len() + info.indices.len()).sum();
    EFFORT / (relatives + classes + TRIAL_OVERHEAD)
}

/// Derives stage by stage, and stops at the first that differs from the file.
fn attempt(guess: &Guess, info: &RegisterInfo, release: Release) -> Result<Derived, Closeness> {
    let description = guess.describe(release);
    let mut structure =
        Structure::derive(&description, release).map_err(|_| Closeness::failed(Stage::Invalid))?;
    Closeness::require(Stage::Names, distance::names(&structure, info))?;
    Closeness::require(Stage::Lanes, distance::lanes(&structure, info))?;
    let classes = derive_classes(&description, &structure, release)
        .map_err(|_| Closeness::failed(Stage::Classes))?;
    let overridden = if distance::same_classes(&classes, info) {
        distance::overridden(&classes, &description, guess.stated_classes())
    } else {
        classes.len()
    };
    Closeness::require(Stage::Classes, distance::classes(&classes, info) + overridden)?;
    Closeness::require(Stage::Relations, distance::relations(&classes, info))?;
    let weights = Weights::derive(&description, &mut structure, &classes, release)
        .map_err(|_| Closeness::failed(Stage::Weights))?;
    Closeness::require(Stage::Weights, distance::weights(&structure, &classes, &weights, info))?;
    Ok(Derived { description, structure, classes, weights })
}
