//! Finds targets among source files, and tells without building them whether two are the same.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;
use regex::bytes::Regex;

use super::tree::{File, Tree};
use crate::error::{At, Error, Result};
use crate::search::is_td;

const TARGET_TD: &str = "llvm/Target/Target.td";

/// A target's sources, not yet built.
#[derive(Clone)]
pub struct Backend {
    pub tree: Arc<Tree>,
    /// Its top `.td` file.
    pub top: PathBuf,
    /// Its own folder, then those that LLVM's layout gives it, then those of `-I`.
    pub include_dirs: Vec<PathBuf>,
    /// The `llvm` folder that it is in, if it is in one.
    pub llvm: Option<PathBuf>,
}

/// A backend, or a folder of targets that could not be searched.
pub type Found = std::result::Result<Backend, (PathBuf, Error)>;

/// The `llvm` folder, if `path` is that or the folder above it.
pub fn llvm_folder(tree: &Tree, path: &Path) -> Option<PathBuf> {
    // A build tree has the same folders, but no descriptions.
    let has_descriptions = |llvm: &PathBuf| {
        let targets = llvm.join("lib/Target");
        let list = |folder: &Path| tree.list(folder).unwrap_or_default();
        list(&targets).iter().any(|name| list(&targets.join(name)).iter().any(is_td))
    };
    [path.into(), path.join("llvm")].into_iter().find(has_descriptions)
}

/// The targets of a top `.td` file, of an LLVM source tree, or of a folder and those right in it.
/// Folders that hold none of the `wanted` may be left unread.
pub fn find(
    tree: &Arc<Tree>,
    path: &Path,
    include_dirs: &[PathBuf],
    wanted: &[String],
) -> Result<Vec<Found>> {
    let backend = |top| Ok(Backend::new(tree, top, include_dirs));
    if is_td(path) {
        let file = tree.file(path).at(&tree.shown(path))?;
        return Ok(file.map(|_| backend(path.into())).into_iter().collect());
    }
    let folder = llvm_folder(tree, path).map_or(path.into(), |llvm| llvm.join("lib/Target"));
    let below = tree.list(&folder).at(&tree.shown(&folder))?;
    let mut folders: Vec<_> =
        [folder.clone()].into_iter().chain(below.iter().map(|name| folder.join(name))).collect();
    let holds = |folder: &PathBuf, target: &String| {
        let is_top = |name: &String| name.eq_ignore_ascii_case(&format!("{target}.td"));
        folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case(target))
            || tree.list(folder).is_ok_and(|names| names.iter().any(is_top))
    };
    if !wanted.is_empty() && wanted.iter().all(|name| folders.iter().any(|it| holds(it, name))) {
        folders.retain(|folder| wanted.iter().any(|name| holds(folder, name)));
    }
    let found = folders.par_iter().flat_map_iter(|folder| match top_files(tree, folder) {
        Ok(tops) => tops.into_iter().map(backend).collect(),
        Err(cause) => vec![Err((folder.clone(), Error::at(&tree.shown(folder), cause)))],
    });
    Ok(found.collect())
}

/// The files that the folder's `CMakeLists.txt` makes register tables of. Where it does not say,
/// those that include `Target.td` or define a `Target`, unless another such file includes them.
fn top_files(tree: &Tree, folder: &Path) -> io::Result<Vec<PathBuf>> {
    static DEFINES_TARGET: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m-u)^[ \t]*def\s+\w+\s*:\s*Target\s*[{;]").unwrap());
    let mut names = tree.list(folder)?;
    names.retain(|name| is_td(name));
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let rules = tree.file(&folder.join("CMakeLists.txt"))?;
    let listed = rules.map(|rules| listed_in_cmake(&rules.bytes)).unwrap_or_default();
    if !listed.is_empty() && listed.iter().all(|name| names.contains(name)) {
        return Ok(listed.iter().map(|name| folder.join(name)).collect());
    }
    let mut files = Vec::new();
    for name in &names {
        files.extend(tree.file(&folder.join(name))?.map(|file| (Path::new(name), file)));
    }
    let includes = |file: &File, name: &Path| file.includes().iter().any(|one| one == name);
    let starts: Vec<_> =
        files.iter().filter(|(_, file)| includes(file, Path::new(TARGET_TD))).collect();
    // Searching for a definition is slow, and needless in what a start includes.
    let mut within = BTreeSet::new();
    let mut pending: Vec<_> = starts.iter().flat_map(|(_, file)| file.includes()).collect();
    while let Some(name) = pending.pop() {
        let file = files.iter().find(|file| file.0 == name).filter(|_| within.insert(&**name));
        pending.extend(file.into_iter().flat_map(|(_, file)| file.includes()));
    }
    let is_candidate = |(name, file): &&(&Path, Arc<File>)| {
        starts.iter().any(|start| start.0 == *name)
            || (!within.contains(name) && DEFINES_TARGET.is_match(&file.bytes))
    };
    let candidates: Vec<_> = files.iter().filter(is_candidate).collect();
    let is_top = |name: &&Path| !candidates.iter().any(|c| c.0 != *name && includes(&c.1, name));
    Ok(candidates.iter().map(|file| file.0).filter(is_top).map(|name| folder.join(name)).collect())
}

fn listed_in_cmake(rules: &[u8]) -> BTreeSet<String> {
    static RULE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"(?-u)#[^\n]*|LLVM_TARGET_DEFINITIONS\s+"?([^\s")]+)|(-gen-register-info)"#;
        Regex::new(pattern).unwrap()
    });
    let (mut current, mut listed) = (None, BTreeSet::new());
    for found in RULE.captures_iter(rules) {
        current = found.get(1).map(|name| String::from_utf8_lossy(name.as_bytes())).or(current);
        listed.extend(found.get(2).and(current.as_deref()).map(str::to_owned));
    }
    listed
}

/// The folder above, in the shortest spelling.
fn above(folder: &Path) -> PathBuf {
    folder.file_name().and(folder.parent()).map_or_else(|| folder.join(".."), Path::to_owned)
}

impl Backend {
    fn new(tree: &Arc<Tree>, top: PathBuf, more_dirs: &[PathBuf]) -> Self {
        let folder = above(&top);
        let llvm = Some(above(&above(&above(&folder)))).filter(|llvm| {
            tree.file(&llvm.join("include").join(TARGET_TD)).is_ok_and(|file| file.is_some())
        });
        let layout = llvm.iter().flat_map(|llvm| [llvm.join("include"), above(&folder)]);
        let include_dirs = [folder.clone()].into_iter().chain(layout).chain(more_dirs.to_vec());
        Self { tree: tree.clone(), include_dirs: include_dirs.collect(), top, llvm }
    }

    /// The name of its top file, which by custom is that of the target.
    pub fn name(&self) -> String {
        self.top.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn path(&self) -> PathBuf {
        self.tree.shown(&self.top)
    }

    /// As [`Tree::file`], but blind to the current folder. TableGen looks there first, which would
    /// give one side the files of the other.
    pub fn file(&self, path: &Path) -> io::Result<Option<Arc<File>>> {
        let is_own = path.is_absolute() || self.include_dirs.iter().any(|d| path.starts_with(d));
        if is_own { self.tree.file(path) } else { Ok(None) }
    }

    /// Every file that building it may read, by the name under which it is included.
    pub fn inputs(&self) -> io::Result<BTreeMap<PathBuf, (PathBuf, Arc<File>)>> {
        let top = self.file(&self.top)?.ok_or(io::ErrorKind::NotFound)?;
        let (mut pending, mut seen) = (top.includes().to_vec(), BTreeSet::new());
        let mut inputs = BTreeMap::from([(PathBuf::new(), (self.top.clone(), top))]);
        while let Some(name) = pending.pop() {
            if !seen.insert(name.clone()) {
                continue;
            }
            let in_folders = self.include_dirs.iter().map(|folder| folder.join(&name));
            for path in [name.clone()].into_iter().chain(in_folders) {
                if let Some(file) = self.file(&path)? {
                    pending.extend_from_slice(file.includes());
                    inputs.insert(name, (path, file));
                    break;
                }
            }
        }
        Ok(inputs)
    }

    pub fn has_inputs_of(&self, other: &Self) -> bool {
        let (Ok(ours), Ok(theirs)) = (self.inputs(), other.inputs()) else { return false };
        ours.keys().eq(theirs.keys())
            && ours.values().zip(theirs.values()).all(|(a, b)| a.1.bytes == b.1.bytes)
    }

    /// The files of TableGen's own register code that differ from those beside `other`. There are
    /// none if either tree comes without TableGen.
    pub fn differences_in_tablegen(&self, other: &Self) -> Result<Vec<PathBuf>> {
        let (ours, theirs) = (self.tablegen_files()?, other.tablegen_files()?);
        let names: BTreeSet<_> = ours.keys().chain(theirs.keys()).collect();
        let are_both_there = !ours.is_empty() && !theirs.is_empty();
        let differs = |name: &&PathBuf| are_both_there && ours.get(*name) != theirs.get(*name);
        Ok(names.into_iter().filter(differs).cloned().collect())
    }

    fn tablegen_files(&self) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
        let mut files = BTreeMap::new();
        let Some(llvm) = &self.llvm else { return Ok(files) };
        for folder in TABLEGEN_FOLDERS.map(Path::new) {
            let names = self.tree.list(&llvm.join(folder)).at(&llvm.join(folder))?;
            for name in names.iter().filter(|name| shapes_register_tables(name)) {
                let path = llvm.join(folder).join(name);
                let file = self.tree.file(&path).at(&path)?;
                files.extend(file.map(|file| (folder.join(name), file.bytes.clone())));
            }
        }
        Ok(files)
    }
}

const TABLEGEN_FOLDERS: [&str; 5] = [
    "utils/TableGen",
    "utils/TableGen/Basic",
    "utils/TableGen/Common",
    "lib/TableGen",
    "include/llvm/TableGen",
];

/// Whether a file of TableGen is of the register backend, of what that packs and prints with, or
/// of the language, which also sorts the records.
fn shapes_register_tables(name: &str) -> bool {
    const SHARED: [&str; 12] = [
        "CodeGenHelpers",
        "CodeGenHwModes",
        "CodeGenTarget",
        "InfoByHwMode",
        "Record",
        "SequenceToOffsetTable",
        "SetTheory",
        "StringToOffsetTable",
        "TGLexer",
        "TGParser",
        "TableGenBackend",
        "Types",
    ];
    let Some((stem, "cpp" | "h" | "def" | "inc")) = name.rsplit_once('.') else { return false };
    SHARED.contains(&stem) || (stem.contains("Register") && !stem.contains("RegisterBank"))
}
