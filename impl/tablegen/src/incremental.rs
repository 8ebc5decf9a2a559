//! Evaluates one file after another, so that a start which many inputs share is evaluated once.

use std::path::Path;

use crate::error::Error;
use crate::eval::Evaluator;
use crate::parse::Parser;
use crate::store::Store;
use crate::text::{Preprocessor, Text};
use crate::{Diagnostic, Dialect, MemorySources, Options, Records, Severity};

static NO_TEXT: Text = Text::new();

/// An evaluation that can be cloned, and then go on with other files.
///
/// It is for generated text: a file can include no other, and unlike [`evaluate`](crate::evaluate)
/// it runs on the caller's stack, which deep recursion can overflow.
#[derive(Clone)]
pub struct Incremental {
    text: Text,
    /// It is lent the text while it runs.
    eval: Evaluator<'static>,
}

impl Incremental {
    /// An evaluation of nothing yet.
    pub fn new(dialect: Dialect) -> Self {
        Self { text: Text::new(), eval: Evaluator::new(&NO_TEXT, Store::new(dialect)) }
    }

    /// Evaluates every statement of a file, as if it were included after those before it.
    pub fn then(self, path: &Path, bytes: Vec<u8>) -> Result<Self, Diagnostic> {
        let (options, start) = (Options::new(self.eval.store.dialect), self.text.end());
        let sources = MemorySources::new();
        let mut input = Preprocessor::new(&sources, &options, self.text);
        let read = input.open_main(path, bytes.into()).and_then(|()| crate::lazy::skim(&mut input));
        let text = input.finish();
        let explain = |error: Box<Error>| error.diagnostic(Severity::Error, &text);
        read.map_err(explain)?;
        let mut eval = self.eval.with_text(&text);
        Parser::new(&mut eval, start).all_statements().map_err(explain)?;
        let eval = eval.with_text(&NO_TEXT);
        Ok(Self { text, eval })
    }

    /// The records of all the files.
    pub fn into_records(self) -> Records {
        Records::new(self.eval.store, self.text, &self.eval.remarks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn then(start: &Incremental, name: &str, text: &str) -> Result<Incremental, Diagnostic> {
        start.clone().then(name.as_ref(), text.into())
    }

    #[test]
    fn each_clone_sees_the_start_and_nothing_of_another() {
        let start = "class C<int n> { int N = n; } defvar base = 10; def : C<0>;
                     multiclass M<int n> { def _m : C<!add(base, n)>; }";
        let start = then(&Incremental::new(Dialect::newest()), "start.td", start).unwrap();
        for n in [1, 2] {
            let text = format!("defm A : M<{n}>; def : C<5>;");
            let records = then(&start, "rest.td", &text).unwrap().into_records();
            let defs = records.defs().map(|it| (it.name(), it.field("N").unwrap().as_int()));
            let expected = [("anonymous_0", 0), ("A_m", 10 + n), ("anonymous_1", 5)];
            assert_eq!(Vec::from_iter(defs), expected.map(|(name, n)| (name, Some(n))));
        }
        for wrong in ["\ndef B : Unknown;", "\ninclude \"start.td\""] {
            let place = then(&start, "rest.td", wrong).err().unwrap().location.unwrap();
            assert_eq!((place.path.to_str(), place.line), (Some("rest.td"), 2));
        }
    }
}
