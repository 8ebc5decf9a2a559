//! Ways to evaluate a string and to look at the result.

use reginc_tablegen::{
    Diagnostic, Dialect, Evaluation, MemorySources, Options, Records, Selection, evaluate,
};

pub fn options(release: u32) -> Options {
    Options::new(Dialect::of_release(release).expect("a supported release"))
}

pub fn only(release: u32, classes: &[&str]) -> Options {
    let mut options = options(release);
    options.evaluation = Evaluation::Only(Selection::of(classes));
    options
}

pub fn run_with(options: &Options, text: impl Into<Vec<u8>>) -> Result<Records, Diagnostic> {
    evaluate("main.td".as_ref(), &MemorySources::new().with("main.td", text), options)
}

pub fn run(release: u32, text: impl Into<Vec<u8>>) -> Result<Records, Diagnostic> {
    run_with(&options(release), text)
}

/// The field `v` of the def `it`, or `error`.
pub fn answer(release: u32, text: &str) -> String {
    let Ok(records) = run(release, text) else { return "error".into() };
    records.def("it").and_then(|def| def.field("v")).expect("`it.v`").to_string()
}

/// All defs, as `llvm-tblgen --print-records` lists them.
pub fn listing(records: &Records) -> String {
    let mut defs: Vec<_> = records.defs().collect();
    defs.sort_by_key(|def| def.name());
    defs.iter().map(ToString::to_string).collect()
}
