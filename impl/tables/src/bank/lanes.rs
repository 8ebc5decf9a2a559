//! Lanes: a bit for each index that cannot be split further, and how composing moves those bits.

use super::indices::Index;
use super::{Structure, Weights};
use crate::behaviour::Behaviour;
use crate::description::Description;
use crate::ids::{IdVec, IndexId, RegId};
use crate::problem::{Problem, Subject};
use crate::release::Release;

/// A set of lanes.
pub type LaneMask = u64;

/// The lanes of all indices.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lanes {
    /// The lanes that each index selects.
    pub masks: IdVec<IndexId, LaneMask>,
    /// The lanes that only occur in registers which their sub-registers cover.
    pub covering: LaneMask,
    /// Every lane that the release has room for.
    pub all: LaneMask,
    /// How each index maps the lanes of a sub-register to those of the whole.
    pub moves: IdVec<IndexId, Vec<LaneMove>>,
    /// The one lane too many that some releases let pass.
    pub(crate) overflow: Option<Problem>,
}

/// Takes some lanes and rotates them left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LaneMove {
    /// The lanes that move.
    pub lanes: LaneMask,
    /// By how many places.
    pub rotation: u8,
}

impl Lanes {
    pub(super) fn derive(
        indices: &IdVec<IndexId, Index>,
        release: Release,
    ) -> Result<Self, Problem> {
        let width = release.lane_bits();
        let all = LaneMask::MAX >> (LaneMask::BITS - width);
        let leaves: Vec<IndexId> = indices.ids().filter(|&id| indices[id].is_leaf()).collect();
        let mut overflow = None;
        if let Some(&surplus) = leaves.get(width as usize) {
            let mut problem = Problem::new(
                Subject::Index(surplus),
                format!(
                    "the indices need {} lanes but a mask has {width}, so {} has none of its own",
                    leaves.len(),
                    indices[surplus].name
                ),
            );
            if release.has(Behaviour::NoSurplusLane) || leaves.len() > width as usize + 1 {
                return Err(problem);
            }
            problem.message += &format!(" and shares that of {}", indices[leaves[0]].name);
            overflow = Some(problem);
        }

        let mut masks = indices.map(|_| 0);
        leaves.iter().zip(0..).for_each(|(&leaf, lane)| masks[leaf] = 1 << (lane % width));
        let moves =
            indices.ids().map(|id| moves_of(id, indices, &leaves, &masks, width, all)).collect();
        let mut covering = all;
        for (id, index) in indices.entries() {
            let mask = gather(id, indices, &mut masks, all);
            if index.in_uncovered_register {
                covering &= !mask;
            }
        }
        Ok(Self { masks, covering, all, moves, overflow })
    }
}

/// The lanes of `id`: those of all that composing it leads to.
fn gather(
    id: IndexId,
    indices: &IdVec<IndexId, Index>,
    masks: &mut IdVec<IndexId, LaneMask>,
    all: LaneMask,
) -> LaneMask {
    if masks[id] == 0 {
        // An index that leads back to itself ends up with every lane.
        masks[id] = all;
        let results = indices[id].compositions();
        masks[id] = results.fold(0, |mask, (_, both)| mask | gather(both, indices, masks, all));
    }
    masks[id]
}

fn moves_of(
    id: IndexId,
    indices: &IdVec<IndexId, Index>,
    leaves: &[IndexId],
    leaf_masks: &IdVec<IndexId, LaneMask>,
    width: u32,
    all: LaneMask,
) -> Vec<LaneMove> {
    // A leaf can compose to an index that is none. LLVM then moves it to lane -1.
    let lane_of = |index: IndexId| leaf_masks[index].checked_ilog2().map_or(-1, |lane| lane as i32);
    let mut moves: Vec<LaneMove> = Vec::new();
    for (&leaf, lane) in leaves.iter().zip(0..) {
        let Some(both) = indices[id].then(leaf) else { continue };
        let from = lane.min(width as i32 - 1);
        let rotation = (lane_of(both) - from).rem_euclid(width as i32) as u8;
        match moves.iter_mut().find(|earlier| earlier.rotation == rotation) {
            Some(earlier) => earlier.lanes |= 1 << from,
            None => moves.push(LaneMove { lanes: 1 << from, rotation }),
        }
    }
    // A lone move takes every lane, so that more indices can share it.
    match moves[..] {
        [] => vec![LaneMove { lanes: all, rotation: lane_of(id).max(0) as u8 }],
        [only] => vec![LaneMove { lanes: all, ..only }],
        _ => moves,
    }
}

impl Weights {
    /// For each of the register's units, the lanes of the leaf sub-registers that have it.
    pub fn unit_lanes(
        &self,
        description: &Description,
        structure: &Structure,
        reg: RegId,
        release: Release,
    ) -> Vec<LaneMask> {
        let units = &self.units;
        let intersect = release.has(Behaviour::IntersectedUnitLanes);
        let mut lanes = vec![if intersect { structure.lanes.all } else { 0 }; units[reg].len()];
        let subs = structure.registers[reg].subs.iter();
        let is_leaf = |sub: RegId| structure.registers[sub].subs.is_empty();
        let position = |unit| units[reg].binary_search(unit).ok();
        for &(index, leaf) in subs.clone().filter(|sub| is_leaf(sub.1)) {
            let mask = structure.lanes.masks[index];
            for at in units[leaf].iter().filter_map(position) {
                lanes[at] = if intersect { lanes[at] & mask } else { lanes[at] | mask };
            }
        }
        if release.has(Behaviour::BackfilledUnitLanes) {
            let is_covered = |sub: RegId| description.registers[sub].covered_by_sub_registers;
            for &(index, part) in subs.filter(|sub| !is_leaf(sub.1) && !is_covered(sub.1)) {
                let own = structure.registers[part].units.iter().filter_map(position);
                let claimed = own.clone().fold(0, |all, at| all | lanes[at]);
                own.for_each(|at| lanes[at] |= structure.lanes.masks[index] & !claimed);
            }
        }
        lanes.truncate(structure.registers[reg].units.len());
        lanes
    }
}
