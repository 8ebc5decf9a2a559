//! Tells an order that somebody changed from one that only shifted with the class that it is cut
//! from, as `(rotl GPR, 8)` and `(trunc GPR, 8)` do when GPR gains a register at the front.

use reginc_inc::{IdSet, RegId};
use rustc_hash::FxHashMap;

use super::matching::{Matching, Side};

/// An old and a new list of registers.
pub(super) type Lists<'a> = (&'a [RegId], &'a [RegId]);

/// One end of a stretch that an order takes from its base.
#[derive(Clone, Copy)]
struct End {
    /// The register by its new ID, if both sides have it.
    register: Option<RegId>,
    /// How many registers of the base come before it and after it, if the base has it.
    place: Option<(usize, usize)>,
}

impl End {
    fn is_like(self, other: Self) -> bool {
        let places = self.place.zip(other.place);
        (self.register.is_some() && self.register == other.register)
            || places.is_some_and(|(a, b)| a.0 == b.0 || a.1 == b.1)
    }
}

/// The first and last register of each stretch that is in the order of the base.
fn ends(registers: &Matching<RegId>, side: Side, order: &[RegId], base: &[RegId]) -> Vec<End> {
    let places: FxHashMap<RegId, usize> = base.iter().copied().zip(0..).collect();
    let follows =
        |a: &RegId, b: &RegId| places.get(a).is_some_and(|a| places.get(b) == Some(&(a + 1)));
    let end = |id: RegId| End {
        register: registers.shared(side, id),
        place: places.get(&id).map(|&at| (at, base.len() - 1 - at)),
    };
    order.chunk_by(follows).flat_map(|run| [end(run[0]), end(run[run.len() - 1])]).collect()
}

/// Whether the change of `order` follows from the members that `base` gained or lost.
pub(super) fn follows_base(registers: &Matching<RegId>, order: Lists, base: Lists) -> bool {
    let delta = registers.delta(base.0, base.1);
    if delta.is_empty() || registers.reordered(base.0, base.1) {
        return false;
    }
    let old = ends(registers, Side::Old, order.0, base.0);
    let new = ends(registers, Side::New, order.1, base.1);
    let growth = |(old, new): Lists| new.len() as isize - old.len() as isize;
    let grew_with_base = (growth(base).min(0)..=growth(base).max(0)).contains(&growth(order));
    if grew_with_base
        && old.len() == new.len()
        && old.iter().zip(&new).all(|(old, new)| old.is_like(*new))
    {
        return true;
    }
    // `(add Base, R)` lists R earlier once it joins the base, and later once it leaves.
    let holds = |order: &[RegId], base: &[RegId]| {
        IdSet::from_iter(base.iter().copied()).is_subset(&order.iter().copied().collect())
    };
    let moved = delta.lost.iter().filter_map(|&id| registers.to_new(id)).chain(delta.gained);
    let moved: IdSet<RegId> = moved.collect();
    let others: Vec<_> = order.1.iter().copied().filter(|&id| !moved.contains(id)).collect();
    holds(order.0, base.0)
        && holds(order.1, base.1)
        && !registers.delta(order.0, order.1).among_survivors
        && !registers.reordered(order.0, &others)
}
