//! Reads the files that are about to be included while the preprocessor is busy with earlier ones.
//!
//! For a small target, getting the text into memory takes about as long as skimming it. A guess
//! that is wrong or missing only costs time, since the preprocessor then reads the file itself.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};

use memchr::memmem::Finder;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::{Result, fail};
use crate::{Sources, limits};

/// Where a file was found, and its contents.
type Found = (PathBuf, Vec<u8>);

/// Where included files are looked for.
#[derive(Clone, Copy)]
pub(crate) struct Folders<'a> {
    pub(crate) sources: &'a dyn Sources,
    pub(crate) dirs: &'a [PathBuf],
}

/// The preprocessor's end.
pub(crate) struct Finds<'a> {
    folders: Folders<'a>,
    guessed: Receiver<(PathBuf, Found)>,
    /// Guesses that came before their turn.
    early: FxHashMap<PathBuf, Found>,
    asked: FxHashSet<PathBuf>,
}

impl<'a> Folders<'a> {
    /// The preprocessor's end, and the work for another thread. That never waits for the
    /// preprocessor, since a thread that is woken is mostly put on the core of its waker.
    pub(crate) fn read_ahead(self, main: &[u8]) -> (Finds<'a>, impl FnOnce() + use<'a>) {
        let ((guesses, guessed), pending) = (channel(), likely_includes(main));
        let (early, asked) = Default::default();
        (Finds { folders: self, guessed, early, asked }, move || self.follow(pending, &guesses))
    }

    /// Reads each file once, in the order in which the preprocessor would come to them.
    fn follow(self, mut pending: Vec<PathBuf>, guesses: &Sender<(PathBuf, Found)>) {
        let (mut seen, mut bytes) = (FxHashSet::default(), 0);
        while let Some(name) = pending.pop() {
            let is_new = seen.insert(name.clone());
            let Some(found) = is_new.then(|| self.search(&name).ok()).flatten() else { continue };
            bytes += found.1.len();
            pending.extend(likely_includes(&found.1));
            let is_too_much = bytes > limits::SOURCE_BYTES || seen.len() > limits::INCLUDES;
            if guesses.send((name, found)).is_err() || is_too_much {
                return;
            }
        }
    }

    fn search(self, name: &Path) -> Result<Found> {
        let mut obstacle = None;
        for path in [name.to_owned()].into_iter().chain(self.dirs.iter().map(|dir| dir.join(name)))
        {
            match self.sources.read(&path) {
                Ok(bytes) => return Ok((path, bytes)),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => obstacle = obstacle.or(Some((path, error))),
            }
        }
        if let Some((path, error)) = obstacle {
            fail!("cannot read {}: {error}", path.display());
        }
        let dirs: Vec<_> = self.dirs.iter().map(|dir| dir.display().to_string()).collect();
        let searched = if dirs.is_empty() { "none given".to_owned() } else { dirs.join(", ") };
        fail!("cannot find `{}` (include folders: {searched})", name.display())
    }
}

/// The `.td` files that lines of `text` start by including, the first last.
fn likely_includes(text: &[u8]) -> Vec<PathBuf> {
    const OPENING: &[u8] = b"include \"";
    let finder = Finder::new(OPENING);
    let starts = finder.find_iter(text).filter(|&at| at == 0 || text[at - 1] == b'\n');
    let names = starts.filter_map(|at| {
        let rest = &text[at + OPENING.len()..];
        str::from_utf8(&rest[..memchr::memchr2(b'"', b'\n', rest)?]).ok()
    });
    let mut names = Vec::from_iter(names.filter(|name| name.ends_with(".td")).map(PathBuf::from));
    names.reverse();
    names
}

impl Finds<'_> {
    pub(super) fn included(&mut self, name: &Path) -> Result<Found> {
        if self.asked.insert(name.to_owned()) {
            while !self.early.contains_key(name)
                && let Ok((guess, found)) = self.guessed.recv()
            {
                self.early.insert(guess, found);
            }
        }
        self.early.remove(name).map_or_else(|| self.folders.search(name), Ok)
    }
}
