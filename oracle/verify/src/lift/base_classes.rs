//! Recovers a `BaseClassOrder` for each base class: any numbers that give the printed tables.

use std::collections::{BTreeMap, BTreeSet};

use reginc_inc::{ClassId, IdSet, RegisterInfo};
use reginc_tables::bank::SubRegisterClasses;
use reginc_tables::{Behaviour, Release};

use super::search::Derived;
use super::{ours, theirs};

/// Rounds of learning an order from the ties that it breaks.
const MOST_ROUNDS: usize = 64;

/// `(low, high, gap)`: the order of `high` is at least that of `low` plus `gap`.
type Constraint = (ClassId, ClassId, i32);

/// The classes that have an order.
pub(super) fn of(info: &RegisterInfo) -> IdSet<ClassId> {
    if info.classes.iter().any(|class| class.is_base_class.is_some()) {
        return info
            .classes
            .ids()
            .filter(|&id| info.classes[id].is_base_class == Some(true))
            .collect();
    }
    match &info.base_class_order {
        Some(listed) => listed.iter().copied().collect(),
        None => info.base_classes.iter().flatten().flatten().copied().collect(),
    }
}

/// Orders that differ are tried first, since an addition to a class may renumber it, and equal
/// orders would then give other winners.
pub(super) fn rank(derived: &mut Derived, info: &RegisterInfo, release: Release) {
    if !rank_with_gap(1, derived, info, release) {
        rank_with_gap(0, derived, info, release);
    }
}

/// Gives each winner an order at least `gap` below its rivals'. Says whether every tie in
/// `getSubRegisterClass` then falls as printed.
fn rank_with_gap(gap: i32, derived: &mut Derived, info: &RegisterInfo, release: Release) -> bool {
    let mut bases = of(info);
    if bases.is_empty() && info.base_classes.is_some() {
        // A map without entries is that of an empty class.
        bases =
            info.classes.ids().filter(|&id| info.classes[id].members.is_empty()).take(1).collect();
    }
    let mut constraints = printed_constraints(&bases, info, gap);
    assign(derived, &solve(&bases, &constraints).0);
    if !release.has(Behaviour::BaseClassTies) || bases.is_empty() {
        return true;
    }

    let mut wrong = wrong_ties(derived, info, release);
    let is_unstated = |&id: &ClassId| {
        let (class, winners) = (&info.classes[id], info.base_classes.as_ref());
        let has_winner =
            |&member| winners.is_some_and(|it| it.get(member).is_some_and(Option::is_some));
        class.is_base_class.is_none()
            && info.base_class_order.is_none()
            && class.members.iter().all(has_winner)
    };
    // Where only winners are printed, a base class that wins no register shows by winning a tie.
    let unstated = Vec::from_iter(wrong.iter().map(|&(_, printed)| printed).filter(is_unstated));
    if !unstated.is_empty() {
        unstated.into_iter().for_each(|id| bases.insert(id));
        constraints = printed_constraints(&bases, info, gap);
        assign(derived, &solve(&bases, &constraints).0);
        wrong = wrong_ties(derived, info, release);
    }
    for _ in 0..MOST_ROUNDS {
        if wrong.is_empty() {
            break;
        }
        // The tie may be between the two answers, or between the sub-classes that they come from.
        let answers = wrong.iter().filter(|&&(a, b)| bases.contains(a) && bases.contains(b));
        let any_two = bases.iter().flat_map(|a| bases.iter().map(move |b| (a, b)));
        let any_two = any_two.filter(|(a, b)| a < b);
        let options = answers.copied().chain(any_two).flat_map(|(own, printed)| {
            [
                vec![(own, printed, 1)],
                vec![(printed, own, 1)],
                vec![(own, printed, 0), (printed, own, 0)],
            ]
        });
        let better = options.take(MOST_ROUNDS).find_map(|added| {
            let mut more = constraints.clone();
            more.extend(added);
            let (orders, is_consistent) = solve(&bases, &more);
            if !is_consistent || more.len() == constraints.len() {
                return None;
            }
            assign(derived, &orders);
            let left = wrong_ties(derived, info, release);
            (left.len() <= wrong.len() && left != wrong).then_some((more, left))
        });
        let Some(better) = better else { break };
        (constraints, wrong) = better;
    }
    assign(derived, &solve(&bases, &constraints).0);
    wrong.is_empty()
}

/// What the list of base classes, and the winner of each register, say of the orders.
fn printed_constraints(
    bases: &IdSet<ClassId>,
    info: &RegisterInfo,
    gap: i32,
) -> BTreeSet<Constraint> {
    // Among equal orders, the lower ID wins.
    let before = |low: ClassId, high: ClassId| (low, high, gap.max(i32::from(low > high)));
    let listed = info.base_class_order.as_deref().unwrap_or_default();
    let mut constraints: BTreeSet<Constraint> =
        listed.windows(2).map(|pair| before(pair[0], pair[1])).collect();
    for loser in bases.iter() {
        let winners = info.classes[loser]
            .members
            .iter()
            .filter_map(|&reg| *info.base_classes.as_ref()?.get(reg)?);
        constraints
            .extend(winners.filter(|&winner| winner != loser).map(|winner| before(winner, loser)));
    }
    constraints
}

/// The lowest orders that meet the constraints, and whether any do.
fn solve(
    bases: &IdSet<ClassId>,
    constraints: &BTreeSet<Constraint>,
) -> (BTreeMap<ClassId, i32>, bool) {
    let mut orders: BTreeMap<ClassId, i32> = bases.iter().map(|id| (id, 0)).collect();
    let is_consistent = (0..=orders.len()).any(|_| {
        let mut is_stable = true;
        for &(low, high, gap) in constraints {
            let least = orders.get(&low).map_or(0, |order| order + gap);
            if let Some(order) = orders.get_mut(&high).filter(|order| **order < least) {
                (*order, is_stable) = (least, false);
            }
        }
        is_stable
    });
    (orders, is_consistent)
}

fn assign(derived: &mut Derived, orders: &BTreeMap<ClassId, i32>) {
    for (&id, &order) in orders {
        if let Some(declared) = derived.stages.classes()[ours(id)].declared() {
            derived.description.classes[declared].base_class_order = Some(order);
        }
    }
}

/// The pairs of a derived and a printed `getSubRegisterClass` entry that differ.
fn wrong_ties(
    derived: &Derived,
    info: &RegisterInfo,
    release: Release,
) -> BTreeSet<(ClassId, ClassId)> {
    let table = SubRegisterClasses::derive(&derived.description, derived.stages.classes(), release);
    let mut wrong = BTreeSet::new();
    for (id, class) in info.classes.entries() {
        let cells = class.sub_register_class.iter().flat_map(|row| row.entries());
        let pairs = cells.filter_map(|(index, printed)| {
            Some((theirs(table.get(ours(id), ours(index))?), (*printed)?))
        });
        wrong.extend(pairs.filter(|(own, printed)| own != printed));
    }
    wrong
}
