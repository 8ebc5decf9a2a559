//! Loads a target's tables from register files or an export, and pairs up those of two paths.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use reginc_check::export::Export;
use reginc_check::lint::{self, Lint};
use reginc_inc::{Gap, Part, Reading, RegisterInfo, Source};
use sha2::{Digest, Sha256};

use crate::error::{At, Error, Result};
use crate::inputs::{self, FileSet};

/// One target's tables.
pub struct Target {
    pub path: PathBuf,
    pub tables: Export,
    /// The text that they were read from; `None` for an export.
    pub text: Option<FileSet>,
    /// What a whole file would have and this one lacks.
    pub gaps: Vec<String>,
    /// The first entry that could not be decoded.
    pub damage: Option<String>,
    /// Its faults, if they were asked for.
    pub lints: Vec<Lint>,
}

/// What a command needs of its inputs.
#[derive(Clone, Copy)]
pub struct Needs {
    pub lints: bool,
    /// Whether a lone part or an excerpt will do.
    pub partial: bool,
}

impl FileSet {
    /// Decodes the files and lends the result, which borrows from them.
    pub fn decode<T>(&self, use_it: impl FnOnce(Reading) -> Result<T>) -> Result<T> {
        let names: Vec<_> = self.files.iter().map(|file| file.path.display().to_string()).collect();
        let sources = names.iter().zip(&self.files);
        let sources: Vec<_> =
            sources.map(|(name, file)| Source { name, bytes: &file.bytes }).collect();
        use_it(reginc_inc::read_files(&sources).map_err(Error::new)?)
    }
}

impl Target {
    pub fn load(path: &Path, needs: Needs) -> Result<Self> {
        let set = FileSet::read(path)?;
        let set = if needs.partial { set } else { set.whole()? };
        let bytes = &set.files[0].bytes;
        let head = String::from_utf8_lossy(&bytes[..bytes.len().min(256)]);
        let is_json = head.trim_start_matches('\u{feff}').trim_start().starts_with('{');
        let target = if is_json && (Export::is_marked(&head) || has_json_name(path)) {
            Self::of_export(path, Export::from_json(bytes).at(path)?, needs)
        } else {
            let target = set.decode(|reading| Ok(Self::of_reading(path, reading, needs)))?;
            Self { text: Some(set), ..target }
        };
        match target.gaps.first().filter(|_| !needs.partial) {
            Some(gap) => Err(Error::at(path, format_args!("{gap}; --partial uses what is there"))),
            None => Ok(target),
        }
    }

    fn of_export(path: &Path, tables: Export, needs: Needs) -> Self {
        let lints = if needs.lints { lint::lint(&tables.info, tables.release) } else { Vec::new() };
        // Old formats have no parts to miss.
        let missing = Part::ALL
            .into_iter()
            .filter(|part| tables.release.is_some() && !tables.info.parts.contains(part));
        let gaps = missing.map(|part| Gap::Missing(part).to_string()).collect();
        Self { path: path.into(), tables, text: None, gaps, damage: None, lints }
    }

    fn of_reading(path: &Path, reading: Reading, needs: Needs) -> Self {
        let is_gap = |gap: &&Gap| reading.old_format.is_none() || matches!(gap, Gap::Truncated(_));
        Self {
            path: path.into(),
            text: None,
            gaps: reading.gaps.iter().filter(is_gap).map(Gap::to_string).collect(),
            damage: reading.damage.first().map(ToString::to_string),
            lints: if needs.lints { lint::lint_file(&reading) } else { Vec::new() },
            tables: Export::new(reading.info, reading.releases.last().copied(), None),
        }
    }

    /// The one target under a path.
    pub fn load_only(path: &Path, needs: Needs) -> Result<Self> {
        match &find(path)?[..] {
            [only] => Self::load(only, needs),
            several => {
                Err(Error::at(path, format_args!("holds {} targets; name one file", several.len())))
            }
        }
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
        let Some(text) = &self.text else { return self.tables.sha256.clone() };
        let hasher =
            text.files.iter().fold(Sha256::new(), |hasher, file| hasher.chain_update(&file.bytes));
        Some(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
    }

    pub fn has_text_of(&self, other: &Self) -> bool {
        match (&self.text, &other.text) {
            (Some(a), Some(b)) => {
                a.files.iter().map(|f| &f.bytes).eq(b.files.iter().map(|f| &f.bytes))
            }
            _ => self.sha256().is_some_and(|digest| Some(digest) == other.sha256()),
        }
    }
}

fn has_json_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json")
}

/// The register files and exports under a path.
pub fn find(path: &Path) -> Result<Vec<PathBuf>> {
    inputs::find(path, |name, head| {
        inputs::is_register_file(name, head) || (name.ends_with(".json") && Export::is_marked(head))
    })
}

/// What two paths hold for one target.
pub enum Pair {
    Both(Box<[Target; 2]>),
    OnlyOld(Box<Target>),
    OnlyNew(Box<Target>),
    Unreadable(PathBuf, Error),
}

impl Pair {
    pub fn old_and_new(&self) -> (Option<&Target>, Option<&Target>) {
        match self {
            Self::Both(both) => (Some(&both[0]), Some(&both[1])),
            Self::OnlyOld(old) => (Some(old), None),
            Self::OnlyNew(new) => (None, Some(new)),
            Self::Unreadable(..) => (None, None),
        }
    }
}

/// Pairs two files whatever they hold, a file with its target in a folder, or two folders by
/// target. Files of one folder that hold the same target are told apart by their relative paths.
pub fn pair(old_root: &Path, new_root: &Path, needs: Needs) -> Result<Vec<Pair>> {
    let load_all = |root| -> Result<Vec<_>> {
        let load = |path: PathBuf| Target::load(&path, needs).map_err(|error| (path, error));
        Ok(find(root)?.into_par_iter().map(load).collect())
    };
    let (olds, news) = rayon::join(|| load_all(old_root), || load_all(new_root));
    let mut unreadable = Vec::new();
    let [olds, news] = [olds?, news?].map(|side| {
        side.into_iter()
            .filter_map(|one| one.map_err(|e| unreadable.push(e)).ok())
            .collect::<Vec<_>>()
    });
    let folders = [old_root, new_root].map(Path::is_dir);
    let is_unique = |name: &str| {
        [&olds, &news].iter().all(|side| side.iter().filter(|one| one.name() == name).count() <= 1)
    };
    let key = |target: &Target, root: &Path| {
        let relative = target.path.strip_prefix(root).unwrap_or(&target.path);
        match (folders, is_unique(target.name())) {
            ([false, false], _) => Default::default(),
            (_, true) => (target.name().to_owned(), PathBuf::new()),
            ([true, true], false) => (target.name().to_owned(), relative.to_owned()),
            (_, false) => (target.name().to_owned(), target.path.clone()),
        }
    };
    let keys = [(&olds, old_root), (&news, new_root)]
        .map(|(side, root)| side.iter().map(|one| key(one, root)).collect::<Vec<_>>());
    let mut by_key = std::collections::BTreeMap::<_, [Option<Target>; 2]>::new();
    for (side, (keys, targets)) in keys.into_iter().zip([olds, news]).enumerate() {
        for (key, target) in keys.into_iter().zip(targets) {
            by_key.entry(key).or_default()[side] = Some(target);
        }
    }
    // A target whose other side could not be read was neither added nor removed.
    let is_alone = |one: &Target| {
        folders == [true, true]
            && unreadable.iter().all(|(path, _)| path.file_name() != one.path.file_name())
    };
    let mut pairs: Vec<Pair> = (by_key.into_values())
        .filter_map(|sides| match sides {
            [Some(old), Some(new)] => Some(Pair::Both(Box::new([old, new]))),
            [Some(old), None] if is_alone(&old) => Some(Pair::OnlyOld(old.into())),
            [None, Some(new)] if is_alone(&new) => Some(Pair::OnlyNew(new.into())),
            _ => None,
        })
        .collect();
    if folders != [true, true] && !pairs.is_empty() {
        // Other targets of the folder were not asked about.
        return Ok(pairs);
    }
    pairs.extend(unreadable.into_iter().map(|(path, error)| Pair::Unreadable(path, error)));
    if pairs.is_empty() {
        let (folder, file) = if folders[0] { (old_root, new_root) } else { (new_root, old_root) };
        return Err(Error::at(
            folder,
            format_args!("holds no file, or several, for the target of {}", file.display()),
        ));
    }
    Ok(pairs)
}
