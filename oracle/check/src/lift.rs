//! Recovers a description from what a register file means.

use reginc_inc::RegisterInfo;
use reginc_tables::{Release, Tables};

pub(crate) struct Lifted {
    pub(crate) tables: Tables,
    pub(crate) assumptions: Vec<String>,
}

pub(crate) fn lift(_: &RegisterInfo, _: Release) -> Result<Lifted, &'static str> {
    Err("lifting is not implemented yet; pass --td")
}
