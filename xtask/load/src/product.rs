//! The output of `-gen-register-info` or `-gen-register-bank`, and the files that it is written to.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use reginc_tablegen::{Diagnostic, Sources};
use reginc_tables::bank::Class;
use reginc_tables::{
    Behaviour, Description, Part, PrintOptions, RegisterBanks, Release, SourceOptions, Tables,
    generate, generate_banks,
};

use crate::error::{Error, Result};
use crate::inputs;
use crate::outputs::Outputs;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    RegisterInfo,
    RegisterBank,
}

impl Action {
    pub const ALL: [Self; 2] = [Self::RegisterInfo, Self::RegisterBank];

    /// The option that asks llvm-tblgen for it.
    pub fn option(self) -> &'static str {
        match self {
            Self::RegisterInfo => "-gen-register-info",
            Self::RegisterBank => "-gen-register-bank",
        }
    }
}

pub enum Content {
    Tables(Box<Tables>),
    Banks(Box<RegisterBanks>),
}

pub struct Product {
    pub content: Content,
    pub diagnostics: Vec<Diagnostic>,
    /// Why the content is wrong, although it is what llvm-tblgen writes.
    pub overflow: Option<Diagnostic>,
    main_file: PathBuf,
    included_files: Vec<PathBuf>,
}

/// Where a product goes, and how.
#[derive(Clone, Default)]
pub struct Destination {
    /// Otherwise standard output.
    pub output: Option<PathBuf>,
    pub depfile: Option<PathBuf>,
    pub write_if_changed: bool,
    pub character_lists: bool,
    /// Leave the paths in the depfile as they are, as llvm-tblgen does.
    pub unescaped_depfile: bool,
}

/// With this many, printing would raise the peak of memory unless the sources make room.
const MANY_REGISTERS: usize = 4096;

/// Streams the contents of one file.
type Writer<'a> = Box<dyn Fn(&mut dyn Write) -> io::Result<()> + 'a>;

impl Product {
    /// An overflow is no error yet, so that the caller can give it an exit status of its own.
    pub fn build(
        action: Action,
        td: &Path,
        files: &dyn Sources,
        options: &SourceOptions,
    ) -> std::result::Result<Self, Diagnostic> {
        let mut options = options.clone();
        (options.allow_overflow, options.forgets_statements) = (true, true);
        let (content, diagnostics, overflow, included_files) = match action {
            Action::RegisterInfo => {
                let mut made = generate(td, files, &options)?;
                if made.tables.description().registers.len() >= MANY_REGISTERS {
                    made.tables.forget_sources();
                }
                let content = Content::Tables(made.tables.into());
                (content, made.diagnostics, made.overflow, made.included_files)
            }
            Action::RegisterBank => {
                let made = generate_banks(td, files, &options)?;
                (Content::Banks(made.banks.into()), made.diagnostics, None, made.included_files)
            }
        };
        Ok(Self { content, diagnostics, overflow, main_file: td.into(), included_files })
    }

    pub fn release(&self) -> Release {
        match &self.content {
            Content::Tables(tables) => tables.release(),
            Content::Banks(banks) => banks.release(),
        }
    }

    /// What was described, and all its classes.
    pub fn target(&self) -> (&Description, &[Class]) {
        match &self.content {
            Content::Tables(tables) => (tables.description(), tables.bank().classes.as_slice()),
            Content::Banks(banks) => {
                (banks.target().description(), banks.target().classes().as_slice())
            }
        }
    }

    /// Writes all that llvm-tblgen writes to standard output.
    pub fn write_all(&self, character_lists: bool, out: &mut dyn Write) -> io::Result<()> {
        let mut options = PrintOptions::default();
        options.character_lists = character_lists;
        match &self.content {
            Content::Tables(tables) => tables.write_all(&options, out),
            Content::Banks(banks) => banks.write(out),
        }
    }

    /// The file that `-o` names, and those that go beside it.
    fn files(&self, output: &Path, character_lists: bool) -> Vec<(PathBuf, Writer<'_>)> {
        let tables = match &self.content {
            Content::Tables(tables) => tables,
            Content::Banks(banks) => {
                return vec![(output.into(), Box::new(|out| banks.write(out)))];
            }
        };
        let stem = output.file_stem().unwrap_or_default();
        let mut options = PrintOptions::default();
        (options.character_lists, options.stem) = (character_lists, stem.to_string_lossy().into());
        let parts = Part::ALL.into_iter().filter(|_| tables.release().splits_output());
        let files = [None].into_iter().chain(parts.map(Some)).map(|part| -> (_, Writer<'_>) {
            let options = options.clone();
            let Some(part) = part else {
                return (output.into(), Box::new(move |out| tables.write_main(&options, out)));
            };
            let name = OsString::from_iter([stem, part.file_suffix().as_ref()]);
            (
                output.with_file_name(name),
                Box::new(move |out| tables.write_part(part, &options, out)),
            )
        });
        files.collect()
    }

    /// The first of its files that is not on disk as it would be written.
    pub fn first_difference(&self, output: &Path, character_lists: bool) -> Option<PathBuf> {
        let differs = |(path, write): &(PathBuf, Writer<'_>)| {
            let mut ours = Vec::new();
            write(&mut ours).is_err() || !inputs::peek(path).is_ok_and(|theirs| theirs == ours)
        };
        self.files(output, character_lists).into_iter().find(differs).map(|file| file.0)
    }

    /// One rule in the syntax of make, which Ninja reads too.
    pub fn depfile(&self, output: &Path, is_escaped: bool) -> Result<Vec<u8>> {
        let lists_main = self.release().has(Behaviour::MainFileDependency);
        let main = Some(&self.main_file).filter(|main| lists_main && *main != Path::new("-"));
        let word = |path: &Path| match path.as_os_str().as_encoded_bytes() {
            bytes if !is_escaped => Ok(bytes.to_vec()),
            bytes => escaped(bytes).ok_or_else(|| Error::at(path, "no depfile can hold this path")),
        };
        let mut rule = [word(output)?, b":".to_vec()].concat();
        for file in main.into_iter().chain(&self.included_files) {
            rule.push(b' ');
            rule.extend(word(file)?);
        }
        rule.push(b'\n');
        Ok(rule)
    }

    pub fn write_files(&self, output: &Path, to: &Destination) -> Result<()> {
        let mut outputs = Outputs::default();
        for (path, writer) in self.files(output, to.character_lists) {
            outputs.stage(&path, writer)?;
        }
        if let Some(depfile) = &to.depfile {
            let rule = self.depfile(output, !to.unescaped_depfile)?;
            outputs.stage(depfile, |out| out.write_all(&rule))?;
        }
        if to.write_if_changed { outputs.commit_changed() } else { outputs.commit() }
    }
}

/// A path as one word of a rule. Backslashes are doubled only where they would quote something.
fn escaped(path: &[u8]) -> Option<Vec<u8>> {
    let mut word = Vec::new();
    for (at, &byte) in path.iter().enumerate() {
        match byte {
            b'\n' | b'\r' | b'\t' => return None,
            b'$' => word.push(b'$'),
            b':' if cfg!(windows) && at == 1 => {}
            b' ' | b'#' | b':' => {
                let before = path[..at].iter().rev().take_while(|&&byte| byte == b'\\');
                word.extend(before.chain(b"\\"));
            }
            _ => {}
        }
        word.push(byte);
    }
    (!path.ends_with(b"\\")).then_some(word)
}
