//! Where `.td` text comes from. The evaluator itself never touches a file.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use bytes::Bytes;

/// Gives the bytes of the main file and of every file that it includes.
///
/// A function from path to bytes is a `Sources`, so `&|path: &Path| std::fs::read(path)` reads
/// from disk. It may be called from another thread.
pub trait Sources: Sync {
    /// The bytes at `path`. After an error, an `include` tries the next include folder.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The same bytes. Sources that hold or map their files can give them without a copy.
    fn share(&self, path: &Path) -> io::Result<Bytes> {
        self.read(path).map(Bytes::from)
    }
}

impl<F: Fn(&Path) -> io::Result<Vec<u8>> + Sync> Sources for F {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self(path)
    }
}

/// A function from path to shared bytes, as [`Sources`].
pub struct SharedSources<F>(pub F);

impl<F: Fn(&Path) -> io::Result<Bytes> + Sync> Sources for SharedSources<F> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.share(path).map(Vec::from)
    }

    fn share(&self, path: &Path) -> io::Result<Bytes> {
        self.0(path)
    }
}

/// Files held in memory. `a/./b.td` and `a/b.td` are the same file.
#[derive(Clone, Debug, Default)]
pub struct MemorySources {
    files: BTreeMap<PathBuf, Vec<u8>>,
}

impl MemorySources {
    /// No files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds or replaces a file.
    pub fn insert(&mut self, path: impl AsRef<Path>, text: impl Into<Vec<u8>>) {
        self.files.insert(without_dots(path.as_ref()), text.into());
    }

    /// [`insert`](Self::insert), for chaining.
    #[must_use]
    pub fn with(mut self, path: impl AsRef<Path>, text: impl Into<Vec<u8>>) -> Self {
        self.insert(path, text);
        self
    }
}

impl Sources for MemorySources {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.files.get(&without_dots(path)).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

fn without_dots(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}
