//! Save lists and call masks, from LLVM 3.1.

use super::decoder::{Decoder, entries};
use super::{Result, Role};
use crate::SaveList;

pub(super) fn decode(decoder: &mut Decoder) -> Result<()> {
    let registers = decoder.info.registers.len();
    for table in &decoder.declared.tables {
        let Some(name) = table.name.strip_suffix("_SaveList") else { continue };
        decoder.append(table, Role::SaveList);
        let saved = decoder.terminated(Some(table), Decoder::register)?;
        let mask = decoder.require(&format!("{name}_RegMask"), Role::CallMask, table)?;
        decoder.expect_length(mask, (registers + 1).div_ceil(32));
        let preserved = Some(decoder.mask(entries(mask), 32, registers));
        decoder.info.save_lists.push(SaveList { name: name.into(), saved, preserved });
    }
    Ok(())
}
