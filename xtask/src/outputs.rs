//! Where a command's result goes.

use std::io::{self, Write};
use std::path::Path;

pub use reginc_load::outputs::*;

use crate::console;
use crate::error::Result;

/// Writes one file, or standard output if there is no path or it is `-`.
pub fn write(
    path: Option<&Path>,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let Some(path) = path.filter(|path| *path != Path::new("-")) else {
        return console::print(content);
    };
    let mut outputs = Outputs::default();
    outputs.stage(path, content)?;
    outputs.commit()
}
