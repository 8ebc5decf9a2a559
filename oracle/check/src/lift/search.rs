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

/// Changes are kept only if they complete a stage. Those that merely come closer would blur the
/// findings on a damaged file.
pub(super) fn repair(
    first: Guess,
    clues: &Clues,
    info: &RegisterInfo,
    release: Release,
) -> Result<(Guess, Derived), Problem> {
    let mut closeness = match attempt(&first, info, release) {
        Ok(derived) => return Ok((first, derived)),
        Err(closeness) => closeness,
    };
    let mut trials = trials_allowed(info);
    let (mut kept, mut current) = (first.clone(), first);
    let mut improved = true;
    while improved {
        improved = false;
        for change in current.changes(clues, info, closeness.stage) {
            let Some(left) = trials.checked_sub(1) else { break };
            trials = left;
            let candidate = current.with(&change);
            let reached = match attempt(&candidate, info, release) {
                Ok(derived) => return Ok((candidate, derived)),
                Err(reached) => reached,
            };
            if reached > closeness {
                let advanced = reached.stage > closeness.stage;
                (current, closeness, improved) = (candidate, reached, true);
                if advanced {
                    kept = current.clone();
                    break;
                }
            }
        }
    }

    let description = kept.describe(release);
    let mut structure = Structure::derive(&description, release)?;
    let classes = derive_classes(&description, &structure, release)?;
    let weights = Weights::derive(&description, &mut structure, &classes, release)?;
    Ok((kept, Derived { description, structure, classes, weights }))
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
    Closeness::require(Stage::Classes, distance::classes(&classes, info))?;
    Closeness::require(Stage::Relations, distance::relations(&classes, info))?;
    let weights = Weights::derive(&description, &mut structure, &classes, release)
        .map_err(|_| Closeness::failed(Stage::Weights))?;
    Closeness::require(Stage::Weights, distance::weights(&structure, &classes, &weights, info))?;
    Ok(Derived { description, structure, classes, weights })
}
