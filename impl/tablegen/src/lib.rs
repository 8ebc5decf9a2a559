//! The TableGen language of LLVM 10 to 23: text in, records out.

mod diagnostic;
mod dialect;
mod options;
mod records;
mod sources;

use std::path::Path;

pub use diagnostic::{Diagnostic, Location, Severity};
pub use dialect::Dialect;
pub use options::{Evaluation, Options};
pub use records::{Bits, Class, Dag, List, Record, RecordId, Records, Unresolved, Value};
pub use sources::{MemorySources, Sources};

/// Evaluates the file at `main` and all that it includes.
pub fn evaluate(
    main: &Path,
    _sources: &dyn Sources,
    _options: &Options,
) -> Result<Records, Diagnostic> {
    Err(Diagnostic::new(
        Severity::Error,
        format!("{}: the evaluator has not landed", main.display()),
    ))
}
