//! How much room a target's tables take in a compiler, and how much is left in the format.

mod costs;
mod headroom;
mod tables;

use reginc_inc::RegisterInfo;
use reginc_tables::{Release, Target};
use reginc_target::structure::Structure;
use reginc_target::{Finding, Level};
use serde::Serialize;

pub use costs::Cost;
pub use headroom::{Field, User};
pub use tables::{TableSize, tables, total};

/// The size of one target.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Size {
    /// The bytes of all tables, if they are known.
    pub bytes: Option<u64>,
    /// Each table, the largest first.
    pub tables: Vec<TableSize>,
    /// How full each field of the format is.
    pub fields: Vec<Field>,
    /// The bytes that each declaration causes, the most first.
    pub declarations: Vec<Cost>,
}

/// Sums up a target, given its [`tables`]. Sources add each declaration's place, and tell which
/// registers are tuples of one record.
pub fn size(
    info: &RegisterInfo,
    mut tables: Vec<TableSize>,
    release: Option<Release>,
    sources: Option<&Target>,
) -> Size {
    tables.sort_by_key(|table| std::cmp::Reverse(table.bytes));
    let target = Structure::new(info);
    let ancestors = costs::declared_ancestors(&target);
    Size {
        bytes: total(&tables),
        fields: headroom::fields(&target, &ancestors, &tables, release),
        declarations: costs::costs(info, &ancestors, &tables, release, sources),
        tables,
    }
}

/// A note, if the tables grew by more than a tenth.
pub fn growth(old: u64, new: u64) -> Option<Finding> {
    let grown = new.checked_sub(old).filter(|&grown| old > 0 && grown > old / 10)?;
    let percent = (grown as f64 * 100.0 / old as f64).round();
    let message = format!("the tables grew by {percent}%, from {old} to {new} bytes");
    Some(Finding::new(Level::Note, "table-growth", message).note("`reginc size` says where"))
}
