//! The stand-in for LLVM's include files, cut down to what one description needs.
//!
//! The whole prelude is longer than most descriptions, and both tools would read it for each. So it
//! is taken apart once for a release, and a description gets only the declarations that it reaches.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;

use reginc_tablegen::{Diagnostic, Dialect, Incremental, MemorySources, Records};
use rustc_hash::FxHashMap;

use crate::generate::type_names;

const INCLUDE: &str = "include \"llvm/Target/Target.td\"";
const TYPES_FILE: &str = "ValueTypes.td";

/// llvm-tblgen looks these up by name, whatever a description says.
const LOOKED_UP: &str = "CalleeSavedRegs DefaultMode Fusion HwModeSelect IIT_RetNumbers Intrinsic \
    IntrinsicProperty NoRegAltName Register RegisterBank RegisterByHwMode RegisterCategory \
    RegisterClass RegisterTuples SubRegIndex Target ValueType";

/// The prelude of one release.
#[derive(Default)]
pub struct Prelude {
    statements: Vec<Statement>,
    by_name: FxHashMap<Vec<u8>, usize>,
    /// What [`LOOKED_UP`] needs.
    always: BTreeSet<usize>,
}

struct Statement {
    text: String,
    is_about_types: bool,
    /// The statements that it names, directly or not, and itself.
    needs: BTreeSet<usize>,
}

fn words(text: &str) -> impl Iterator<Item = &[u8]> {
    let is_gap = |byte: &u8| !byte.is_ascii_alphanumeric() && *byte != b'_';
    text.as_bytes().split(is_gap).filter(|word| !word.is_empty())
}

/// The lines of a file of the prelude that `release` sees, without comments and `include`s.
fn live_lines(file: &str, release: u32) -> impl Iterator<Item = &'static str> {
    let path = Path::new(reginc_corpus::PRELUDE).join(file);
    let bytes = reginc_corpus::files().find(|file| file.0 == path).expect("a prelude file").1;
    let mut conditions = Vec::new();
    str::from_utf8(bytes).expect("the prelude is text").lines().filter(move |line| {
        if let Some(since) = line.strip_prefix("#ifdef LLVM_") {
            conditions.push(release >= since.parse().expect("a release"));
        } else if let Some(holds) = conditions.pop_if(|_| line.starts_with("#e")) {
            conditions.extend((*line == "#else").then_some(!holds));
        }
        let is_code = !["#", "//", "include"].iter().any(|start| line.starts_with(start));
        is_code && !line.is_empty() && conditions.iter().all(|&holds| holds)
    })
}

impl Prelude {
    /// The name of the description's own file.
    pub const MAIN_FILE: &str = "input.td";

    /// Takes the embedded prelude apart for an LLVM major release.
    pub fn of_release(release: u32) -> Self {
        let mut prelude = Self::default();
        for file in ["llvm/CodeGen/ValueTypes.td", "llvm/Target/Target.td"] {
            let mut text = String::new();
            // The types stand in a `defset`, which no register action reads.
            let lines = live_lines(file, release).filter(|line| !line.ends_with("ValueTypes = {"));
            for line in lines {
                text.extend([line, "\n"]);
                let is_closed = text.matches('{').count() <= text.matches('}').count();
                if is_closed && line.ends_with([';', '}']) {
                    prelude.add(std::mem::take(&mut text), file.ends_with(TYPES_FILE));
                }
            }
        }
        prelude.always = prelude.needs(LOOKED_UP).collect();
        prelude
    }

    fn add(&mut self, text: String, is_about_types: bool) {
        let skipped = if text.starts_with("defset") { 3 } else { 1 };
        let Some(name) = words(&text).nth(skipped).map(<[u8]>::to_vec) else { return };
        let mut needs: BTreeSet<_> = self.needs(&text).collect();
        needs.insert(self.statements.len());
        self.by_name.insert(name, self.statements.len());
        self.statements.push(Statement { text, is_about_types, needs });
    }

    /// With repeats.
    fn needs(&self, text: &str) -> impl Iterator<Item = usize> {
        let mut is_named = vec![false; self.statements.len()];
        words(text).filter_map(|word| self.by_name.get(word)).for_each(|&at| is_named[at] = true);
        let named = self.statements.iter().zip(is_named).filter(|(_, is_named)| *is_named);
        named.flat_map(|(statement, _)| &statement.needs).copied()
    }

    /// The name and text of each file that stands for `td`, which includes `Target.td`. The main
    /// one includes the other from its own folder.
    pub fn files_for(&self, td: &str) -> Vec<(&'static str, String)> {
        let [types, rest] = self.texts(self.needs(td));
        let main = td.replacen(INCLUDE, &format!("include \"{TYPES_FILE}\"\n{rest}"), 1);
        vec![(Self::MAIN_FILE, main), (TYPES_FILE, types)]
    }

    /// These statements and those that are always needed: the ones about types, and the rest.
    fn texts(&self, needed: impl Iterator<Item = usize>) -> [String; 2] {
        let [mut types, mut rest] = [String::new(), String::new()];
        let mut is_needed = vec![false; self.statements.len()];
        needed.chain(self.always.iter().copied()).for_each(|at| is_needed[at] = true);
        let needed = self.statements.iter().zip(is_needed).filter(|it| it.1);
        for (Statement { text, is_about_types, .. }, _) in needed {
            if *is_about_types { &mut types } else { &mut rest }.push_str(text);
        }
        [types, rest]
    }

    /// The same files, to be read from memory.
    pub fn sources_for(&self, td: &str) -> MemorySources {
        let files = self.files_for(td).into_iter();
        files.fold(MemorySources::new(), |sources, (name, text)| sources.with(name, text))
    }
}

/// Evaluates a generated description after the prelude, which each thread evaluates only once.
pub(crate) fn evaluate(td: &str, release: u32) -> Result<Records, Diagnostic> {
    thread_local!(static STARTS: RefCell<FxHashMap<u32, Incremental>> = RefCell::default());
    let evaluated = || {
        let (prelude, types) = (Prelude::of_release(release), type_names().join(" "));
        let others = prelude.statements.iter().filter(|it| !it.is_about_types);
        let needed = others.flat_map(|it| &it.needs).copied().chain(prelude.needs(&types));
        let mut files = [TYPES_FILE, "Target.td"].into_iter().zip(prelude.texts(needed));
        let nothing = Incremental::new(Dialect::of_release(release).expect("a supported release"));
        let all = files.try_fold(nothing, |start, file| start.then(file.0.as_ref(), file.1.into()));
        all.expect("the prelude is valid")
    };
    let start = STARTS.with_borrow_mut(|all| all.entry(release).or_insert_with(evaluated).clone());
    let main = td.replacen(INCLUDE, "", 1);
    Ok(start.then(Prelude::MAIN_FILE.as_ref(), main.into())?.into_records())
}
