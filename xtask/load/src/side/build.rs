//! Turns a target's sources into a [`Side`]: in memory, or by running a real llvm-tblgen.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use reginc_compare::place;
use reginc_inspect::lint::{DAMAGED_TABLE, Lint, OperandUses};
use reginc_tablegen::Diagnostic;
use reginc_tables::{Part, PrintOptions, Release, SourceOptions, Tables, evaluate_selected};
use reginc_target::Finding;
use reginc_target::records::{self, Entry};
use sha2::{Digest, Sha256};

use super::backend::Backend;
use super::{Needs, Side, hexadecimal};
use crate::error::{At, Error, Result};
use crate::inputs::{FileSet, SourceFile};
use crate::search::plain;
use crate::sources;
use crate::tblgen::Tblgen;

/// Enough for a debug build of llvm-tblgen on the largest target.
const TIMEOUT: Duration = Duration::from_secs(1800);

/// What reginc made of a target's sources.
pub struct Built {
    /// They have the description, and where each part of it was written.
    pub tables: Tables,
    /// The value that did not fit its field, so that the tables are wrong.
    pub overflow: Option<Finding>,
    /// Whether the side's text is just what these tables print.
    pub(super) gives_text: bool,
    /// What the sources say beyond the tables, until the side takes it.
    pub(super) records: Vec<Entry>,
    /// How its instructions use its classes, if that was evaluated apart.
    pub(super) uses: Option<OperandUses>,
    /// The faults that need no instructions to be found.
    pub(super) table_lints: OnceLock<Vec<Lint>>,
    pub(super) source: (SourceBuilder, Backend),
}

impl Built {
    /// The files that llvm-tblgen writes, main file first.
    fn files(&self) -> impl Iterator<Item = Option<Part>> {
        let parts = Part::ALL.into_iter().filter(|_| self.tables.release().splits_output());
        [None].into_iter().chain(parts.map(Some))
    }

    fn write(&self, file: Option<Part>, bare_cells: bool, out: &mut dyn Write) -> io::Result<()> {
        let mut options = PrintOptions::default();
        (options.stem, options.bare_cells) = (stem(&self.source.1), bare_cells);
        match file {
            None => self.tables.write_main(&options, out),
            Some(part) => self.tables.write_part(part, &options, out),
        }
    }

    fn print(&self, bare_cells: bool) -> io::Result<FileSet> {
        let print = |file: Option<Part>| {
            let name = stem(&self.source.1) + file.map_or(".inc", Part::file_suffix);
            let mut bytes = Vec::new();
            self.write(file, bare_cells, &mut bytes)?;
            Ok(SourceFile { path: name.into(), bytes })
        };
        Ok(FileSet { files: self.files().map(print).collect::<io::Result<_>>()?, missing: vec![] })
    }

    /// The digest of the whole text of all its files, which is never held.
    pub(super) fn sha256(&self) -> Option<String> {
        let mut hasher = Sha256::new();
        self.files().try_for_each(|file| self.write(file, false, &mut hasher)).ok()?;
        Some(hexadecimal(&hasher.finalize()))
    }

    /// Whether a named record of `earlier` is gone.
    pub fn lacks_records_of(&self, earlier: &Self) -> bool {
        let both = earlier.tables.target().records().zip(self.tables.target().records());
        both.is_some_and(|(old, new)| {
            old.defs().any(|it| !it.is_anonymous() && new.def(it.name()).is_none())
        })
    }

    /// Evaluates the statements that were skipped too, since one may name a record that is gone.
    pub fn check_all_statements(&self) -> Result<()> {
        let (mut builder, backend) = (self.source.0.clone(), &self.source.1);
        if builder.tool.is_none() && !std::mem::replace(&mut builder.options.strict, true) {
            builder.build_tables(backend)?;
        }
        Ok(())
    }
}

/// How the sources of one operand become text.
#[derive(Clone)]
pub struct SourceBuilder {
    pub options: SourceOptions,
    /// Where the release of the options comes from.
    pub told_by: String,
    pub tool: Option<Tblgen>,
    /// The macros that the user said are defined, or are not.
    pub settled: Vec<String>,
}

impl SourceBuilder {
    /// The release to act as, with the reason in words.
    pub fn assumed(&self, backend: &Backend) -> Option<(Release, String)> {
        let options = self.options_for(backend);
        let release = options.behaviours(&backend.sources()).ok()?;
        let by = if options.release.is_some() { &self.told_by } else { "the include files" };
        Some((release, format!("{release}, going by {by}")))
    }

    fn options_for(&self, backend: &Backend) -> SourceOptions {
        let mut options = self.options.clone();
        options.include_dirs.clone_from(&backend.include_dirs);
        options.defines = backend.defines(&options.defines);
        options
    }

    pub fn build(&self, backend: &Backend) -> Result<Built> {
        let mut builder = self.clone();
        builder.options.other_classes.extend(records::KINDS.map(|kind| kind.1.into()));
        let built = builder.build_tables(backend)?;
        Ok(Built { records: records::entries(built.tables.target()).at(&backend.path())?, ..built })
    }

    /// As [`build`](Self::build), without what the sources say beyond the tables.
    pub fn build_tables(&self, backend: &Backend) -> Result<Built> {
        let options = self.options_for(backend);
        let built = sources::build(&backend.top, &backend.sources(), &options);
        let generated = built.map_err(|error| match backend.path() {
            path if path == backend.top => error,
            // The places in the message do not say which revision they are in.
            path => error.within(&path),
        })?;
        let overflow = generated.overflow.map(|Diagnostic { message, location, .. }| {
            let finding = Finding::error("overflow", message);
            location.into_iter().fold(finding, |finding, at| {
                finding.in_file(at.path.display().to_string()).on_line(at.line)
            })
        });
        let (tables, source) = (generated.tables, (self.clone(), backend.clone()));
        let (records, uses, table_lints) = Default::default();
        Ok(Built { tables, overflow, gives_text: true, records, uses, table_lints, source })
    }

    /// The same with more macros.
    pub fn defining(&self, macros: &[String]) -> Self {
        let mut builder = self.clone();
        builder.options.defines.extend_from_slice(macros);
        builder
    }

    pub fn load(&self, backend: &Backend, needs: Needs) -> Result<Side> {
        match &self.tool {
            // What the tool accepts need not be what reginc does.
            Some(tool) => {
                let text = run(tool, backend, &backend.defines(&self.options.defines))?;
                let built = self.build(backend).ok().map(|built| {
                    let ours = built.print(false);
                    Built { gives_text: ours.is_ok_and(|ours| ours.has_bytes_of(&text)), ..built }
                });
                let sources = built.as_ref().map(|built| built.tables.target());
                let side = Side::of_text(&backend.path(), text, sources, needs)?;
                Ok(built.into_iter().fold(side, with_sources))
            }
            None => self.side(backend, self.build(backend)?),
        }
    }

    /// Loads it with what the lint rules need to know of its instructions.
    pub fn load_with_uses(&self, backend: &Backend) -> Result<Side> {
        let options = self.options_for(backend);
        let evaluate = |it| evaluate_selected(&backend.top, &backend.sources(), &options, it);
        let (uses, side) = rayon::join(
            || (!options.strict).then(|| OperandUses::read(evaluate)),
            || {
                let side = self.side(backend, self.build_tables(backend)?)?;
                // The instructions take longer still.
                side.built.iter().for_each(|built| _ = side.table_lints(built));
                Ok::<_, Error>(side)
            },
        );
        let side = side?;
        let uses = uses.transpose().map_err(|failure| sources::error(&backend.top, failure))?;
        Ok(Side { built: side.built.map(|built| Built { uses, ..built }), ..side })
    }

    /// Reads the tables from their text, so that they mean just what the file would.
    pub fn side(&self, backend: &Backend, built: Built) -> Result<Side> {
        let text = built.print(true).at(&backend.path())?;
        let side = Side::of_text(&backend.path(), text, None, Needs::default())?;
        let side = with_sources(side, built);
        let assumed = self.assumed(backend).map(|(_, words)| words);
        Ok(Side { assumed, has_bare_cells: true, ..side })
    }
}

/// Its faults then point at the sources, since nobody has its text to look at.
fn with_sources(mut side: Side, mut built: Built) -> Side {
    // What an overflow garbles is no damage: nobody edited this text.
    side.text_lints.retain(|it| built.overflow.is_none() || it.finding.id != DAMAGED_TABLE.id);
    place::lints(&mut side.text_lints, built.tables.target());
    side.tables.records = std::mem::take(&mut built.records);
    Side { built: Some(built), ..side }
}

/// The output's name in LLVM's build, which a stub repeats.
fn stem(backend: &Backend) -> String {
    format!("{}GenRegisterInfo", backend.name())
}

/// Runs the tool in an empty folder, where it can find no stray file, on a copy of what it reads.
fn run(tool: &Tblgen, backend: &Backend, defines: &[String]) -> Result<FileSet> {
    let scratch = tempfile::tempdir().at(&std::env::temp_dir())?;
    let here = std::env::current_dir().at(Path::new("."))?;
    let root = if backend.tree.is_disk() { here } else { scratch.path().join("sources") };
    for (path, file) in backend.inputs().at(&backend.path())?.values() {
        if !backend.tree.is_disk() && path.is_relative() {
            let copy = root.join(path);
            if !plain(&copy).starts_with(&root) {
                return Err(Error::at(path, "lies outside the checkout; name its folder with -I"));
            }
            let folder = std::fs::create_dir_all(copy.with_file_name(""));
            folder.and_then(|()| std::fs::write(&copy, &file.bytes)).at(&copy)?;
        }
    }
    let dirs: Vec<PathBuf> = backend.include_dirs.iter().map(|dir| root.join(dir)).collect();
    let output = scratch.path().join(stem(backend) + ".inc");
    let mut arguments = Tblgen::arguments(&root.join(&backend.top), &dirs, defines);
    arguments.extend(["-o".into(), output.clone().into()]);
    tool.in_folder(scratch.path())?.require(&arguments, TIMEOUT).at(&backend.path())?;
    let mut text = FileSet::read(&output)?.whole()?;
    for file in &mut text.files {
        file.path = file.path.file_name().unwrap_or_default().into();
    }
    Ok(text)
}
