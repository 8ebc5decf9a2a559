//! Reads LLVM's generated register tables and answers queries on them.

mod cursor;
mod decode;
mod document;
mod entity;
mod error;
mod id;
mod layout;
pub mod legacy;
pub mod lex;
mod model;
mod outline;
mod page;
mod query;
mod reading;
mod scan;
mod section;
mod table;
mod unknown;
mod validate;

pub use document::{Additions, Document, Source};
pub use entity::{Entity, EntityId, EntityKind};
pub use error::ReadError;
pub use id::{ClassId, Id, IdSet, IdVec, ModeId, PressureSetId, RegId, SubRegIndexId, UnitId};
pub use layout::Layout;
pub use model::{
    AltOrders, BitRange, ByIndex, Categories, Class, ClassLayout, ClassSetting, Composition,
    DwarfFlavour, LaneMask, LaneTransform, Part, PieceKind, PressureSet, Register, RegisterByMode,
    RegisterInfo, SaveList, SubRegIndex, SubRegister, Subtarget, Unit, UnknownPiece,
};
pub use query::DwarfUse;
pub use reading::{
    Damage, Entry, Extent, Gap, List, Place, Reading, read, read_files, read_tolerantly,
};
pub use section::{Content, Section, stub_includes};
pub use table::{Cell, Table, TableId, TableKind};
pub use validate::Invalid;
