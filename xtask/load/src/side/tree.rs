//! Source files, whether on disk or in a revision. Each is read once, so all targets see the same.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use regex::bytes::Regex;
use reginc_tablegen::Bytes;
use walkdir::{DirEntry, WalkDir};

use super::git::{Checkout, Revision, WorkTree};
use crate::error::Result;
use crate::inputs;

pub struct Tree {
    storage: Storage,
    files: Mutex<HashMap<PathBuf, Option<Arc<File>>>>,
}

enum Storage {
    /// Paths are as the user gave them.
    Disk,
    /// Here and in a revision, paths lead from the top of the checkout.
    WorkTree(Box<WorkTree>),
    Revision(Box<Revision>),
}

pub struct File {
    pub bytes: Bytes,
    includes: OnceLock<Vec<PathBuf>>,
}

impl File {
    /// The files that it may include, whatever the preprocessor decides.
    pub fn includes(&self) -> &[PathBuf] {
        self.includes.get_or_init(|| reginc_tablegen::possible_includes(&self.bytes))
    }
}

impl Tree {
    pub fn disk() -> Arc<Self> {
        Self::of(Storage::Disk)
    }

    pub fn work_tree(checkout: &Arc<Checkout>) -> Result<Arc<Self>> {
        Ok(Self::of(Storage::WorkTree(WorkTree::open(checkout)?.into())))
    }

    pub fn revision(revision: Revision) -> Arc<Self> {
        Self::of(Storage::Revision(revision.into()))
    }

    fn of(storage: Storage) -> Arc<Self> {
        Arc::new(Self { storage, files: Mutex::default() })
    }

    /// Whether another program can open the paths as they are.
    pub fn is_disk(&self) -> bool {
        matches!(self.storage, Storage::Disk)
    }

    /// Whether a link takes the path out of the checkout, so that every revision has the same there.
    pub fn leaves_checkout(&self, path: &Path) -> bool {
        match &self.storage {
            Storage::Disk => false,
            Storage::WorkTree(work_tree) => work_tree.leaves_checkout(path),
            Storage::Revision(revision) => revision.leaves_checkout(path),
        }
    }

    /// Whether the path lies outside the checkout, or in a submodule.
    pub fn is_foreign(&self, path: &Path) -> bool {
        self.leaves_checkout(path)
            || match &self.storage {
                Storage::Disk => false,
                Storage::WorkTree(work_tree) => work_tree.is_in_submodule(path),
                Storage::Revision(revision) => revision.is_in_submodule(path),
            }
    }

    /// The path as a report names it, which for a revision is as git does.
    pub fn shown(&self, path: &Path) -> PathBuf {
        match &self.storage {
            Storage::Revision(revision) => format!("{}:{}", revision.name, path.display()).into(),
            _ => path.into(),
        }
    }

    /// The file, or `None` if there is none.
    pub fn file(&self, path: &Path) -> io::Result<Option<Arc<File>>> {
        let files = || self.files.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = files().get(path) {
            return Ok(known.clone());
        }
        let read = match &self.storage {
            Storage::Disk => inputs::read_limited(path),
            Storage::WorkTree(work_tree) => work_tree.read(path).map(unix),
            Storage::Revision(revision) => revision.read(path).map(unix),
        };
        let file = |bytes: Vec<u8>| File { bytes: bytes.into(), includes: OnceLock::new() };
        let file = if_present(read)?.map(|bytes| Arc::new(file(bytes)));
        Ok(files().entry(path.into()).or_insert(file).clone())
    }

    /// As [`file`](Self::file), but the bytes are as they are stored, and are not kept.
    pub fn peek(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        if_present(match &self.storage {
            Storage::Revision(revision) => revision.read(path),
            _ => inputs::peek(&self.on_disk(path).unwrap_or_default()),
        })
    }

    /// The path as another program can open it, unless this is a revision.
    pub fn on_disk(&self, path: &Path) -> Option<PathBuf> {
        match &self.storage {
            Storage::Disk => Some(Path::new(".").join(path)),
            Storage::WorkTree(work_tree) => Some(work_tree.top.join(path)),
            Storage::Revision(_) => None,
        }
    }

    /// Where the path leads on disk. For a revision, that is in the work tree.
    pub fn real_path(&self, path: &Path) -> Option<PathBuf> {
        match &self.storage {
            Storage::Revision(revision) => revision.checkout.top.join(path),
            _ => self.on_disk(path)?,
        }
        .canonicalize()
        .ok()
    }

    /// The files at or below a path. Hidden folders are left out, and links to folders not followed.
    pub fn files_under(&self, path: &Path) -> io::Result<Vec<PathBuf>> {
        let files = match (&self.storage, self.on_disk(path).unwrap_or_default()) {
            (Storage::Revision(revision), _) => revision.files_under(path),
            (_, root) => root.metadata().and_then(|_| {
                let is_shown = |it: &DirEntry| {
                    it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".")
                };
                let entries = WalkDir::new(&root)
                    .into_iter()
                    .filter_entry(is_shown)
                    .collect::<walkdir::Result<Vec<_>>>()?;
                let files =
                    entries.iter().filter(|it| it.file_type().is_file() || it.path().is_file());
                Ok(files
                    .map(|it| {
                        path.iter().chain(it.path().strip_prefix(&root).unwrap_or(path)).collect()
                    })
                    .collect())
            }),
        };
        Ok(if_present(files)?.unwrap_or_default())
    }

    /// For a revision, the tree of another commit, which takes over the files that are the same.
    /// With `shares_reader`, both use one git process, which suits one thread.
    pub fn at_commit(&self, commit: &str, shares_reader: bool) -> io::Result<Arc<Self>> {
        let Storage::Revision(own) = &self.storage else {
            return Err(io::ErrorKind::Unsupported.into());
        };
        let revision = own.at_commit(commit, shares_reader)?;
        let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner).clone();
        files.retain(|path, _| own.agrees_with(&revision, path));
        Ok(Arc::new(Self { storage: Storage::Revision(revision.into()), files: files.into() }))
    }

    /// The names in a folder, sorted. There are none in what is no folder.
    pub fn list(&self, path: &Path) -> io::Result<Vec<String>> {
        let names = match &self.storage {
            Storage::Disk => inputs::list(&Path::new(".").join(path)),
            Storage::WorkTree(work_tree) => work_tree.list(path),
            Storage::Revision(revision) => revision.list(path),
        };
        Ok(if_present(names)?.unwrap_or_default())
    }
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match result {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        result => result.map(Some),
    }
}

/// Git may check out a file with other line ends than it stores, which is no change.
fn unix(bytes: Vec<u8>) -> Vec<u8> {
    static CRLF: LazyLock<Regex> = LazyLock::new(|| Regex::new("\r\n").unwrap());
    if CRLF.is_match(&bytes) { CRLF.replace_all(&bytes, b"\n").into_owned() } else { bytes }
}
