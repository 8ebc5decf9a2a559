//! Reads LLVM's generated register tables and answers queries on them.

mod cursor;
mod decode;
mod document;
mod entity;
mod error;
mod id;
mod layout;
#[doc(hidden)]
pub mod legacy;
#[doc(hidden)]
pub mod lex;
mod model;
mod near;
mod outline;
mod page;
mod query;
mod reading;
mod scan;
mod section;
mod table;
mod unknown;
mod validate;

pub use document::Source;
pub use entity::{Entity, EntityKind};
pub use error::ReadError;
pub use id::{ClassId, Id, IdSet, IdVec, ModeId, PressureSetId, RegId, SubRegIndexId, UnitId};
pub use model::{
    AltOrders, BitRange, ByIndex, Categories, Class, ClassLayout, Composition, DwarfFlavour,
    LaneMask, LaneTransform, Part, PieceKind, PressureSet, Register, RegisterByMode, RegisterInfo,
    SaveList, SubRegIndex, SubRegister, Subtarget, Unit, UnknownPiece,
};
pub use query::DwarfUse;
pub use reading::{Damage, Gap, Place, Reading, read, read_files, read_tolerantly};
// The rest is shared with reginc's other crates, and is no API.
#[doc(hidden)]
pub use {
    document::{Additions, Document},
    entity::EntityId,
    layout::Layout,
    model::ClassSetting,
    reading::{Entry, Extent, List},
    section::{Content, Section, stub_includes},
    table::{Cell, Table, TableId, TableKind},
    validate::Invalid,
};
