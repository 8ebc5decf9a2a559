//! Keeps a different guess at what two files do not record from looking like an edit.

use reginc_inc::RegisterInfo;
use reginc_tables::ids::DeclaredClassId;
use reginc_tables::{Description, Sign, Tables, Target};

use super::edits::{Alignment, Draft, Edit};
use super::plan::{Phase, Step};
use super::{effort, is_same, route};

/// Whether a draft gives these tables.
pub(super) fn gives(alignment: &Alignment, draft: &Draft, info: &RegisterInfo) -> bool {
    route::build(&alignment.describe(draft), draft.release).is_some_and(|it| is_same(info, it))
}

/// A lifted description is one of several that give the same file. This makes to `start` those
/// hidden edits that leave OLD's tables as they are, and takes them out of the `steps`.
pub(super) fn adopt_others(
    alignment: &Alignment,
    start: &mut Draft,
    steps: &mut Vec<Step>,
    old: &RegisterInfo,
    builds: usize,
) {
    // Where the text of the two is alike, the behaviours are guesses too.
    let is_shown = |edit: &Edit| matches!(edit, Edit::Switch(it, _) if it.sign() == Sign::Text);
    let are_known = steps.iter().flat_map(|step| &step.edits).any(is_shown);
    let guessed = if are_known { Phase::Hidden } else { Phase::Behaviours };
    let first = steps.partition_point(|step| step.phase < guessed);
    let mut open = std::collections::VecDeque::from([steps.split_off(first)]);
    for _ in 0..builds {
        let Some(mut group) = open.pop_front().filter(|it| !it.is_empty()) else { break };
        let draft = alignment.after(start, &group);
        if gives(alignment, &draft, old) {
            *start = draft;
        } else if group.len() > 1 {
            // The guesses at one field, such as `BaseClassOrder`, may hold only together.
            let field = |step: &Step| step.change.as_ref().map(|it| it.scope.clone());
            let joints = (1..group.len()).filter(|&at| field(&group[at - 1]) != field(&group[at]));
            let middle = group.len() / 2;
            let second =
                group.split_off(joints.min_by_key(|at| at.abs_diff(middle)).unwrap_or(middle));
            open.extend([group, second]);
        } else {
            steps.extend(group);
        }
    }
    steps.extend(open.into_iter().flatten());
    steps.sort_by_key(|step| step.phase);
}

/// The other descriptions of the same tables in which the fewest and the most classes generate a
/// pressure set, as far as a short search finds them.
///
/// A file does not show `GeneratePressureSet` for a class whose set another absorbs. An addition
/// can begin or end that, so that the guesses for two files seem to disagree about the class.
pub(super) fn with_other_pressure_sets(target: &Target, info: &RegisterInfo) -> Vec<Target> {
    [false, true].into_iter().filter_map(|value| generating(value, target, info)).collect()
}

/// Gives `GeneratePressureSet` this `value` wherever that leaves the tables as they are.
fn generating(value: bool, target: &Target, info: &RegisterInfo) -> Option<Target> {
    let (mut description, release) = (target.description().clone(), target.release());
    let others = |it: &Description| {
        let differs = |&id: &DeclaredClassId| it.classes[id].traits.generates_pressure_set != value;
        Vec::from_iter(it.classes.ids().filter(differs))
    };
    let try_to_set = |it: &mut Description, ids: &[DeclaredClassId]| {
        ids.iter().for_each(|&id| it.classes[id].traits.generates_pressure_set = value);
        let fits = route::build(it, release).is_some_and(|it| is_same(info, it));
        ids.iter().for_each(|&id| it.classes[id].traits.generates_pressure_set = fits == value);
        fits
    };
    let (mut builds_left, mut open) = (effort(info), others(&description));
    while let Some(rest) = builds_left.checked_sub(open.len()) {
        let tried = open.len();
        open.retain(|&id| !try_to_set(&mut description, &[id]));
        builds_left = rest;
        if open.len() == tried {
            break;
        }
    }
    // Which sets LLVM prunes depends on their order, so some values hold only together.
    if open.len() <= builds_left.max(1).ilog2() as usize {
        let mut choices =
            Vec::from_iter((1..1usize << open.len()).filter(|it| it.count_ones() > 1));
        choices.sort_by_key(|it| it.count_zeros());
        let chosen = |choice: usize| {
            Vec::from_iter(
                open.iter().zip(0..).filter(|it| choice >> it.1 & 1 == 1).map(|it| *it.0),
            )
        };
        choices.into_iter().find(|&choice| try_to_set(&mut description, &chosen(choice)));
    }
    let description = Some(description).filter(|it| it != target.description())?;
    Some(Tables::build(description, release).ok()?.into_target())
}
