//! The layout of registers, for drawing.

use reginc_inc::{BitRange, LaneMask, ModeId, RegId, RegisterInfo};
use reginc_target::structure::Structure;

/// A register with its sub-registers, in the default mode.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Anatomy {
    /// The register's name.
    pub name: String,
    /// Its size in bits, if some class gives it.
    pub size: Option<u32>,
    /// Its sub-registers, each before its own.
    pub parts: Vec<AnatomyPart>,
}

/// One sub-register in an [`Anatomy`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnatomyPart {
    /// The sub-register's name.
    pub name: String,
    /// The name of the index that reaches it; empty if the file gives none.
    pub index: String,
    /// The bits of that index.
    pub range: BitRange,
    /// The lanes of that index.
    pub lanes: Option<LaneMask>,
}

/// The anatomy of each named register; `None` where there is no such register.
pub fn anatomies<'a>(
    info: &RegisterInfo,
    names: impl IntoIterator<Item = &'a str>,
) -> Vec<Option<Anatomy>> {
    let target = Structure::new(info);
    let anatomy = |id: RegId| {
        let parts = info.registers[id].sub_registers.iter().map(|sub| AnatomyPart {
            name: target.name(sub.register).to_owned(),
            index: sub.index.map(|index| info.indices[index].name.clone()).unwrap_or_default(),
            range: sub.index.and_then(|index| target.range(index, ModeId(0))).unwrap_or_default(),
            lanes: sub.index.and_then(|index| info.index_lanes(index)),
        });
        let (name, size) = (target.name(id).to_owned(), target.size(id, ModeId(0)));
        Anatomy { name, size, parts: parts.collect() }
    };
    names.into_iter().map(|name| info.register_by_name(name).map(anatomy)).collect()
}
