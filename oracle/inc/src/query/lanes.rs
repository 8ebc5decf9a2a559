//! Composition of sub-register indices, and lane masks.

use crate::{LaneMask, RegId, RegisterInfo, SubRegIndexId, UnitId};

/// # Indices and lanes
impl RegisterInfo {
    /// `composeSubRegIndices`: the index that reaches the part at `second` of the part at `first`.
    ///
    /// As in LLVM, the answer means nothing if no register has such a part. A file without
    /// composition tables is answered from the first register that has one.
    pub fn compose(&self, first: SubRegIndexId, second: SubRegIndexId) -> Option<SubRegIndexId> {
        if let Some(composition) = &self.composition {
            return composition.get(first, second);
        }
        self.registers.ids().find_map(|outer| {
            let inner = self.sub_register(self.sub_register(outer, first)?, second)?;
            self.sub_register_index(outer, inner)
        })
    }

    /// `getSubRegIndexLaneMask`. Lanes exist from LLVM 3.2.
    pub fn index_lanes(&self, index: SubRegIndexId) -> Option<LaneMask> {
        self.indices[index].lane_mask
    }

    /// `composeSubRegIndexLaneMask`: `lanes` of the part at `index`, as lanes of the whole.
    /// The tables for this exist from LLVM 3.6.
    pub fn compose_lanes(&self, index: SubRegIndexId, lanes: LaneMask) -> Option<LaneMask> {
        let rotate = |kept: LaneMask, by: u32| match self.lane_bits {
            Some(32) => LaneMask::from((kept as u32).rotate_left(by)),
            _ => kept.rotate_left(by),
        };
        let steps = self.indices[index].lane_transforms.as_ref()?.iter();
        Some(steps.fold(0, |all, step| all | rotate(lanes & step.mask, step.rotate_left.into())))
    }

    /// `MCRegUnitMaskIterator`: each unit of `register` with its lanes, from LLVM 3.6.
    pub fn unit_lanes(
        &self,
        register: RegId,
    ) -> Option<impl Iterator<Item = (UnitId, LaneMask)> + '_> {
        let register = &self.registers[register];
        let (units, lanes) = (register.units.as_ref()?, register.unit_lane_masks.as_ref()?);
        Some(units.iter().copied().zip(lanes.iter().copied()))
    }
}
