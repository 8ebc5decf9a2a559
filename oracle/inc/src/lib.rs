//! Reads LLVM's generated register tables and answers queries on them.

mod id;
mod model;
mod validate;

pub use id::{ClassId, Id, IdSet, IdVec, ModeId, PressureSetId, RegId, SubRegIndexId, UnitId};
pub use model::{
    AltOrders, BitRange, ByIndex, Categories, Class, ClassLayout, Composition, DwarfFlavour,
    LaneMask, LaneTransform, Part, PressureSet, Register, RegisterByMode, RegisterInfo, SaveList,
    SubRegIndex, SubRegister, Unit,
};
pub use validate::Invalid;
