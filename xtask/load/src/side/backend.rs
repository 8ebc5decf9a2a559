//! Finds targets among source files, and tells without building them whether two are the same.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;
use regex::bytes::Regex;
use reginc_tablegen::{SharedSources, Sources, include_paths};
use reginc_tables::{Includes, Release};

use super::cmake::Rules;
use super::tree::{File, Tree};
use crate::error::{At, Error, Result};
use crate::provenance::RegisterCode;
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
    rules: Rules,
}

/// The most macros for which every choice is tried.
const MOST_OPTIONS: usize = 4;

/// Each choice of the macros that the builds of these backends may or may not define, other than the
/// `settled` ones. The first defines none.
pub fn variants(backends: &[&Backend], settled: &[String]) -> Result<Vec<Vec<String>>> {
    let mut options = BTreeSet::from_iter(backends.iter().flat_map(|it| it.options()));
    options.retain(|name| !settled.contains(name));
    if let Some(last) = backends.last().filter(|_| options.len() > MOST_OPTIONS) {
        let why = format_args!(
            "its CMakeLists.txt may define more than {MOST_OPTIONS} macros; settle some with -D or -U"
        );
        return Err(Error::at(&last.path(), why));
    }
    let variant = |choice: usize| {
        let chosen = options.iter().enumerate().filter(|it| choice >> it.0 & 1 == 1);
        chosen.map(|it| it.1.clone()).collect()
    };
    Ok((0..1 << options.len()).map(variant).collect())
}

/// A backend, or a folder of targets that could not be searched.
pub type Found = std::result::Result<Backend, (PathBuf, Error)>;

/// The `llvm` folder, if `path` is that or the folder above it.
pub fn llvm_folder(tree: &Tree, path: &Path) -> Option<PathBuf> {
    // A build tree has the same folders, but no descriptions.
    let has_descriptions = |llvm: &PathBuf| {
        let targets = llvm.join("lib/Target");
        // What cannot be read may well be one, and is reported when it is searched.
        let may_have_one = |name: &String| match tree.list(&targets.join(name)) {
            Ok(names) => names.iter().any(is_td),
            Err(_) => !tree.is_disk(),
        };
        match tree.list(&targets) {
            Ok(names) => !tree.is_foreign(&targets) && names.iter().any(may_have_one),
            Err(_) => !tree.is_disk() && !tree.is_foreign(&targets),
        }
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
    if is_td(path) {
        let file = tree.file(path).at(&tree.shown(path))?;
        let rules = rules_in(tree, &above(path)).at(&tree.shown(path))?;
        let backend = file.map(|_| Ok(Backend::new(tree, path.into(), rules, include_dirs)));
        return Ok(Vec::from_iter(backend));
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
    Ok(in_folders(tree, &folders, include_dirs))
}

/// The targets in `here`, right below it or above it that are none of the tree `llvm`'s own.
pub fn find_around(
    tree: &Arc<Tree>,
    here: &Path,
    llvm: Option<&Path>,
    include_dirs: &[PathBuf],
) -> Result<Vec<Found>> {
    // LLVM's tests define many targets.
    let theirs =
        Vec::from_iter(llvm.iter().flat_map(|it| ["lib/Target", "test"].map(|one| it.join(one))));
    let layout = llvm.iter().flat_map(|llvm| ["include", "lib/Target"].map(|it| llvm.join(it)));
    let include_dirs = Vec::from_iter(include_dirs.iter().cloned().chain(layout));
    let below = tree.list(here).at(&tree.shown(here))?.into_iter().map(|name| here.join(name));
    let mut folders = Vec::from_iter(here.ancestors().map(Path::to_owned).chain(below));
    folders.retain(|folder| !theirs.iter().any(|it| folder.starts_with(it)));
    // Beside LLVM, a submodule is some other project.
    folders.retain(|folder| llvm.is_none() || !tree.is_foreign(folder));
    Ok(in_folders(tree, &folders, &include_dirs))
}

fn in_folders(tree: &Arc<Tree>, folders: &[PathBuf], include_dirs: &[PathBuf]) -> Vec<Found> {
    let found = folders.par_iter().flat_map_iter(|folder| match top_files(tree, folder) {
        Ok((tops, rules)) => {
            let backend = |top| Ok(Backend::new(tree, top, rules.clone(), include_dirs));
            tops.into_iter().map(backend).collect()
        }
        Err(cause) => vec![Err((folder.clone(), Error::at(&tree.shown(folder), cause)))],
    });
    found.collect()
}

/// The files that the folder's `CMakeLists.txt` makes register tables of. Where it does not say,
/// those that include `Target.td` or define a `Target`, unless another such file includes them.
fn top_files(tree: &Tree, folder: &Path) -> io::Result<(Vec<PathBuf>, Rules)> {
    static DEFINES_TARGET: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m-u)^[ \t]*def\s+\w+\s*:\s*Target\s*[{;]").unwrap());
    let mut names = tree.list(folder)?;
    names.retain(|name| is_td(name));
    if names.is_empty() {
        return Ok(Default::default());
    }
    let rules = rules_in(tree, folder)?;
    if !rules.tops.is_empty() && rules.tops.iter().all(|name| names.contains(name)) {
        return Ok((rules.tops.iter().map(|name| folder.join(name)).collect(), rules));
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
    let tops = candidates.iter().map(|file| file.0).filter(is_top);
    Ok((tops.map(|name| folder.join(name)).collect(), rules))
}

fn rules_in(tree: &Tree, folder: &Path) -> io::Result<Rules> {
    let file = tree.file(&folder.join("CMakeLists.txt"))?;
    Ok(file.map(|file| Rules::read(&file.bytes)).unwrap_or_default())
}

/// The folder above, in the shortest spelling.
fn above(folder: &Path) -> PathBuf {
    folder.file_name().and(folder.parent()).map_or_else(|| folder.join(".."), Path::to_owned)
}

impl Backend {
    fn new(tree: &Arc<Tree>, top: PathBuf, rules: Rules, more_dirs: &[PathBuf]) -> Self {
        let folder = above(&top);
        let llvm = Some(above(&above(&above(&folder)))).filter(|llvm| {
            tree.file(&llvm.join("include").join(TARGET_TD)).is_ok_and(|file| file.is_some())
        });
        let layout = llvm.iter().flat_map(|llvm| [llvm.join("include"), above(&folder)]);
        let include_dirs = [folder.clone()].into_iter().chain(layout).chain(more_dirs.to_vec());

        Self { tree: tree.clone(), include_dirs: include_dirs.collect(), top, llvm, rules }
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
        let file = if is_own { self.tree.file(path)? } else { None };
        if file.is_some() && path.parent() == self.top.parent() && self.tree.leaves_checkout(path) {
            return Err(io::Error::other(
                "a link leads out of the checkout, where no revision records it",
            ));
        }
        Ok(file)
    }

    /// Each [`file`](Self::file), as TableGen asks for it.
    pub(super) fn sources(&self) -> impl Sources {
        SharedSources(|path: &Path| {
            Ok(self.file(path)?.ok_or(io::ErrorKind::NotFound)?.bytes.clone())
        })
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
            for path in include_paths(&name, &self.include_dirs) {
                if let Some(file) = self.file(&path)? {
                    pending.extend_from_slice(file.includes());
                    inputs.insert(name.clone(), (path, file));
                    break;
                }
            }
        }
        Ok(inputs)
    }

    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.name() == other.name() && self.has_inputs_of(other)
    }

    pub fn has_inputs_of(&self, other: &Self) -> bool {
        let (Ok(ours), Ok(theirs)) = (self.inputs(), other.inputs()) else { return false };
        self.rules.defines == other.rules.defines
            && ours.keys().eq(theirs.keys())
            && ours.values().zip(theirs.values()).all(|(a, b)| a.1.bytes == b.1.bytes)
    }

    /// The release that its include files belong to.
    pub fn included(&self) -> Option<Release> {
        Some(Includes::read(&self.include_dirs, &self.sources())?.release)
    }

    /// TableGen's register code beside it, if the tree has that.
    pub fn register_code(&self) -> Result<Option<RegisterCode>> {
        self.llvm.as_ref().map_or(Ok(None), |llvm| RegisterCode::read(&self.tree, llvm))
    }

    /// The macros that its build may or may not define, and that its sources test.
    fn options(&self) -> BTreeSet<String> {
        static TEST: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?-u)#ifn?def[ \t]+(\w+)").unwrap());
        if self.rules.options.is_empty() {
            return BTreeSet::new();
        }
        let inputs = self.inputs().unwrap_or_default();
        let tests = inputs.values().flat_map(|(_, file)| TEST.captures_iter(&file.bytes));
        let tested = tests.map(|found| String::from_utf8_lossy(&found[1]).into_owned());
        tested.filter(|name| self.rules.options.contains(name)).collect()
    }

    /// The macros that its build always defines, and then the `given` ones.
    pub fn defines(&self, given: &[String]) -> Vec<String> {
        self.rules.defines.iter().filter(|it| !given.contains(it)).chain(given).cloned().collect()
    }
}
