//! Keeps a different guess at what two files do not record from looking like an edit.

use reginc_inc::RegisterInfo;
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

/// The same tables from a description in which few classes generate a pressure set, if there is
/// another and the search for it is short.
///
/// The lifter leaves `GeneratePressureSet` on wherever it can, also for a class whose set another
/// absorbs. An added register can end that, so that the two files seem to disagree about the class.
pub(super) fn with_fewest_pressure_sets(target: &Target, info: &RegisterInfo) -> Option<Target> {
    let (mut description, release) = (target.description().clone(), target.release());
    let fits = |it: &Description| route::build(it, release).is_some_and(|it| is_same(info, it));
    let generates = |it: &Description, id| it.classes[id].traits.generates_pressure_set;
    let mut builds_left = effort(info);
    let mut is_open = true;
    while std::mem::take(&mut is_open) {
        let on =
            Vec::from_iter(description.classes.ids().filter(|&id| generates(&description, id)));
        if on.len() > builds_left {
            break;
        }
        builds_left -= on.len();
        for id in on {
            description.classes[id].traits.generates_pressure_set = false;
            let is_idle = fits(&description);
            description.classes[id].traits.generates_pressure_set = !is_idle;
            is_open |= is_idle;
        }
    }
    let description = Some(description).filter(|it| it != target.description())?;
    Some(Tables::build(description, release).ok()?.into_target())
}
