//! The TableGen language of LLVM 10 to 23: text in, records out.
//!
//! The records are those of `llvm-tblgen` of the chosen release, down to the numbers of anonymous
//! records. The crate knows nothing of what they describe, and never touches a file. Input that is
//! wrong or past a limit gives a [`Diagnostic`], never a panic.
//!
//! ```
//! use reginc_tablegen::{Dialect, MemorySources, Options, evaluate};
//!
//! let text = "class Reg<int n> { int Mask = !shl(1, n); }  foreach i = 0...3 in def R#i : Reg<i>;";
//! let sources = MemorySources::new().with("regs.td", text);
//! let records = evaluate("regs.td".as_ref(), &sources, &Options::new(Dialect::newest()))?;
//!
//! assert_eq!(records.derived_from("Reg").len(), 4);
//! let mask = records.def("R3").and_then(|reg| reg.field("Mask")?.as_int());
//! assert_eq!(mask, Some(8));
//! # Ok::<(), reginc_tablegen::Diagnostic>(())
//! ```

mod diagnostic;
mod dialect;
mod error;
mod eval;
mod incremental;
mod lazy;
mod limits;
mod operator;
mod options;
mod order;
mod parse;
mod records;
mod sources;
mod stack;
mod store;
mod text;
mod value;

use std::path::Path;

pub use bytes::Bytes;
pub use diagnostic::{Diagnostic, Location, Severity, Topic};
pub use dialect::Dialect;
pub use incremental::Incremental;
pub use options::{Evaluation, Options, Selection};
pub use order::natural_order;
pub use records::{Class, Listing, Phrase, Record, RecordId, Records};
pub use sources::{MemorySources, SharedSources, Sources};
pub use text::{include_paths, possible_includes};
pub use value::{Bits, Dag, List, Unresolved, Value};

use eval::Evaluator;
use parse::Parser;
use store::Store;
use text::{Mark, Preprocessor, Text};

/// Evaluates the file at `main` and all that it includes. The first error ends the evaluation.
pub fn evaluate(
    main: &Path,
    sources: &dyn Sources,
    options: &Options,
) -> Result<Records, Diagnostic> {
    stack::on_own_stack(|| evaluate_here(main, sources, options)).map_err(|error| {
        Diagnostic::new(Severity::Error, format!("cannot allocate a stack: {error}"))
    })?
}

fn evaluate_here(
    main: &Path,
    sources: &dyn Sources,
    options: &Options,
) -> Result<Records, Diagnostic> {
    let bytes = sources.share(main).map_err(|error| {
        Diagnostic::new(Severity::Error, format!("cannot read {}: {error}", main.display()))
    })?;
    let mut input = Preprocessor::new(sources, options, Text::new());
    let skim = input.open_main(main, bytes).and_then(|()| lazy::skim(&mut input));
    let text = input.finish();
    let explain = |error: Box<error::Error>| error.diagnostic(Severity::Error, &text);
    let outline = skim.map_err(explain)?;

    let lazily = match (&outline, &options.evaluation) {
        (Some(outline), Evaluation::Only(wanted)) => {
            lazy::evaluate(&text, options.dialect, outline, wanted)
        }
        _ => None,
    };
    let Evaluator { store, remarks, .. } = match lazily {
        Some(eval) => eval,
        None => {
            let mut eval = Evaluator::new(&text, Store::new(options.dialect));
            Parser::new(&mut eval, Mark::default()).all_statements().map_err(explain)?;
            eval
        }
    };
    Ok(Records::new(store, text, &remarks))
}
