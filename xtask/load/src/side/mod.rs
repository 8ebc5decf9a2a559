//! One target's tables, whether they come from register files, an export or sources.

pub mod backend;
mod build;
pub mod cmake;
pub mod git;
mod objects;
pub mod operand;
pub mod pair;
pub mod tree;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use reginc_compare::place;
use reginc_inc::{Gap, Part, Reading, RegisterInfo};
use reginc_inspect::lint::{self, Lint};
use reginc_inspect::size::{self, TableSize};
use reginc_tables::{Tables, Target};
use reginc_target::Loaded;
use reginc_target::export::Export;
use reginc_verify::{Verdict, VerifyOptions};
use sha2::{Digest, Sha256};

pub use self::build::{Built, SourceBuilder};
use crate::error::{At, Error, Result};
use crate::inputs::{self, FileSet};

pub struct Side {
    pub path: PathBuf,
    pub tables: Export,
    /// The text that they were read from; `None` for an export.
    text: Option<FileSet>,
    /// Whether that text was printed only to be read, with [`reginc_tables::PrintOptions::bare_cells`].
    has_bare_cells: bool,
    /// What reginc made of its sources, if it has any.
    pub built: Option<Built>,
    /// What was assumed of TableGen, if reginc wrote the text in its place.
    pub assumed: Option<String>,
    /// What a whole file would have and this one lacks.
    pub gaps: Vec<String>,
    /// The first entry that could not be decoded.
    pub damage: Option<String>,
    /// The faults that were found in its text while it was read.
    text_lints: Vec<Lint>,
    /// The size of each table, if there is text.
    pub sizes: Vec<TableSize>,
    accepts_parts: bool,
    /// What `verify` says of its text, and the description that rebuilds it.
    rebuilt: OnceLock<Option<(Verdict, Option<Target>)>>,
    /// A description of its facts, where the text has none or does not verify.
    lifted: OnceLock<Option<Target>>,
}

/// Fills a cell without holding it, since a waiting thread may be the one that has to do the work.
fn once<T>(cell: &OnceLock<T>, make: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = make();
        cell.get_or_init(|| value)
    })
}

impl Loaded for Side {
    fn export(&self) -> &Export {
        &self.tables
    }

    fn sources(&self) -> Option<&Target> {
        self.built.as_ref().map(|built| built.tables.target())
    }

    fn described(&self) -> Option<&Target> {
        // What another tool made of the sources need not be what reginc does.
        let from_sources = self.sources().filter(|_| self.built.iter().all(|it| it.gives_text));
        from_sources
            .or_else(|| self.rebuilt()?.1.as_ref())
            .or_else(|| once(&self.lifted, || reginc_compare::lift(&self.tables)).as_ref())
    }
}

/// What a command needs of its inputs.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub lints: bool,
    /// Whether a lone part or an excerpt will do.
    pub partial: bool,
}

impl Needs {
    /// OLD is linted only later, and by the rules that found something in NEW.
    fn of_side(self, side: usize) -> Self {
        Self { lints: self.lints && side == 1, ..self }
    }
}

impl Side {
    /// Reads a register file, with the parts that it includes, or an export.
    fn read(path: &Path, needs: Needs) -> Result<Self> {
        let set = FileSet::read(path)?;
        let set = if needs.partial { set } else { set.whole()? };
        let side = match export_in(path, &set.files[0].bytes)? {
            Some(export) => Self::of_export(path, export),
            None => Self::of_text(path, set, None, needs)?,
        };
        match side.gaps.first().filter(|_| !needs.partial) {
            Some(gap) => Err(Error::at(path, format_args!("{gap}; --partial uses what is there"))),
            None => Ok(side),
        }
    }

    fn new(path: &Path, tables: Export) -> Self {
        let (text, built, assumed, gaps, damage, text_lints, sizes, rebuilt, lifted) =
            Default::default();
        Self {
            path: path.into(),
            tables,
            text,
            built,
            assumed,
            gaps,
            damage,
            text_lints,
            sizes,
            accepts_parts: false,
            has_bare_cells: false,
            rebuilt,
            lifted,
        }
    }

    pub fn of_export(path: &Path, tables: Export) -> Self {
        // Old formats have no parts to miss.
        let missing = Part::ALL
            .into_iter()
            .filter(|part| tables.release.is_some() && !tables.info.parts.contains(part));
        let gaps = missing.map(|part| Gap::Missing(part).to_string()).collect();
        Self { gaps, ..Self::new(path, tables) }
    }

    fn of_text(path: &Path, text: FileSet, sources: Option<&Target>, needs: Needs) -> Result<Self> {
        let side = text.decode(|reading| Ok(Self::of_reading(path, reading, sources, needs)))?;
        Ok(Self { text: Some(text), accepts_parts: needs.partial, ..side })
    }

    fn of_reading(path: &Path, reading: Reading, sources: Option<&Target>, needs: Needs) -> Self {
        let is_gap = |gap: &&Gap| reading.old_format.is_none() || matches!(gap, Gap::Truncated(_));
        let sizes = size::tables(&reading);
        let bytes = size::total(&sizes).filter(|_| reading.gaps.is_empty());
        let mut side = Self {
            sizes,
            gaps: reading.gaps.iter().filter(is_gap).map(Gap::to_string).collect(),
            damage: reading.damage.first().map(ToString::to_string),
            text_lints: match needs.lints {
                true => lint::lint_file(&reading, sources),
                false => lint::lint_damage(&reading),
            },
            ..Self::new(path, Export::of_reading(reading))
        };
        side.tables.bytes = bytes;
        side
    }

    /// Its faults. A file must have been read with [`Needs::lints`], which finds their lines.
    pub fn lints(&self) -> Vec<Lint> {
        let info = self.info();
        match &self.built {
            Some(built) if self.has_bare_cells => {
                let sources = built.tables.target();
                let mut lints = self.table_lints(built).clone();
                lint::lint_operands(&mut lints, info, sources, built.uses.as_ref());
                place::lints(&mut lints, sources);
                [lints, self.text_lints.clone()].concat()
            }
            _ if self.text.is_none() => lint::lint(info, self.tables.behaviours()),
            _ => self.text_lints.clone(),
        }
    }

    fn table_lints<'a>(&self, built: &'a Built) -> &'a Vec<Lint> {
        let release = self.tables.behaviours();
        once(&built.table_lints, || lint::lint_tables(self.info(), release, built.tables.target()))
    }

    /// Its faults of the kinds of some `faults`. Damage is not among them.
    pub fn lints_like(&self, faults: &[Lint]) -> Vec<Lint> {
        lint::lint_like(faults, self.info(), self.tables.behaviours(), self.sources())
    }

    /// What `verify` says of the text, unless there is none or reginc itself wrote it.
    pub fn rebuilt(&self) -> Option<&(Verdict, Option<Target>)> {
        let text = self.text.as_ref().filter(|_| self.assumed.is_none())?;

        let mut options = VerifyOptions::default();
        options.partial = self.accepts_parts;
        let recover = |reading: Reading| Ok(reginc_verify::recover(&reading, &options));
        let rebuild = || text.decode(recover).ok().map(|it| (it.0, it.1.map(Tables::into_target)));
        once(&self.rebuilt, rebuild).as_ref()
    }

    /// Whether it has all that a release's llvm-tblgen writes. A part, an old format and a built LLVM
    /// do not.
    pub fn is_whole(&self) -> bool {
        self.tables.release.is_some() && self.gaps.is_empty() && self.info().subtarget.is_none()
    }

    /// The sources that reginc built it from.
    pub fn backend(&self) -> Option<&backend::Backend> {
        self.built.as_ref().map(|built| &built.source.1)
    }

    pub fn info(&self) -> &RegisterInfo {
        &self.tables.info
    }

    pub fn name(&self) -> &str {
        match self.info().target.as_str() {
            "" => self.path.file_name().and_then(|name| name.to_str()).unwrap_or("?"),
            name => name,
        }
    }

    /// The digest of the text, as an export stores it.
    pub fn sha256(&self) -> Option<String> {
        match (&self.text, &self.built) {
            _ if self.tables.sha256.is_some() => self.tables.sha256.clone(),
            (_, Some(built)) if self.has_bare_cells => built.sha256(),
            (text, _) => {
                let files = text.as_ref()?.files.iter();
                Some(hexadecimal(
                    &files.fold(Sha256::new(), |it, file| it.chain_update(&file.bytes)).finalize(),
                ))
            }
        }
    }

    pub fn has_text_of(&self, other: &Self) -> bool {
        match (&self.text, &other.text) {
            (Some(a), Some(b)) if self.has_bare_cells == other.has_bare_cells => a.has_bytes_of(b),
            // A digest of sources takes printing all of their text.
            _ if self.info().registers.len() != other.info().registers.len() => false,
            _ => {
                let (ours, theirs) = rayon::join(|| self.sha256(), || other.sha256());
                ours.is_some() && ours == theirs
            }
        }
    }
}

pub(crate) fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn export_in(path: &Path, bytes: &[u8]) -> Result<Option<Export>> {
    let has_json_name = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    let head = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(256)]).0;
    // An excerpt of a table opens with a brace too, but not with a key after it.
    let opening = head.trim_start().strip_prefix('{');
    if !opening.is_some_and(|rest| has_json_name || rest.trim_start().starts_with('"')) {
        return Ok(None);
    }
    let json = inputs::as_utf8(bytes).at(path)?;
    let is_export = has_json_name || Export::is_marked(&String::from_utf8_lossy(&json));
    is_export.then(|| Export::from_json(&json).at(path)).transpose()
}
