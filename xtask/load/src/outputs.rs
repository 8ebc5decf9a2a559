//! Writes files atomically. Until [`Outputs::commit`], earlier files stay as they were, and
//! neither a failure nor an interrupt leaves a temporary file behind.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::error::{At, Result};
use crate::inputs;

/// Files that appear together or not at all.
#[derive(Default)]
pub struct Outputs {
    staged: Vec<(TempPath, PathBuf)>,
}

impl Outputs {
    /// Lets `content` stream what is to become the file at `path`.
    pub fn stage(
        &mut self,
        path: &Path,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let file = self.open(path).at(path)?;
        let mut out = BufWriter::with_capacity(1 << 16, file);
        content(&mut out).and_then(|()| out.flush()).at(path)
    }

    fn open(&mut self, path: &Path) -> io::Result<File> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe cannot be replaced, and a folder is refused here.
            return File::options().write(true).open(path);
        }
        if existing.is_some() && inputs::is_protected(path) {
            return Err(io::Error::other("this is an input, so nothing is written to it"));
        }
        let destination = through_links(path)?;
        let folder = destination.parent().unwrap_or(Path::new(""));

        clean_up_on_interrupt();
        let mut temporaries = temporaries();
        let mut builder = tempfile::Builder::new();
        let temporary =
            builder.prefix(".reginc-").make_in(folder, |path| File::create_new(path))?;
        let (file, temporary) = temporary.into_parts();
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        temporaries.push(temporary.to_path_buf());
        self.staged.push((temporary, destination));
        Ok(file)
    }

    /// Puts every staged file in its place.
    pub fn commit(self) -> Result<()> {
        // Holding the lock makes an interrupt wait until the set is complete.
        let _temporaries = temporaries();
        self.staged.into_iter().try_for_each(|(temporary, path)| temporary.persist(&path).at(&path))
    }

    /// As [`commit`](Self::commit), but a file that would not change keeps its time stamp.
    pub fn commit_changed(mut self) -> Result<()> {
        self.staged.retain(|(temporary, path)| !same_content(temporary, path).unwrap_or(false));
        self.commit()
    }
}

/// What a link leads to is replaced, and not the link, even if that does not exist yet.
fn through_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    // This many is what Linux follows.
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name("").join(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

pub fn same_content(left: &Path, right: &Path) -> io::Result<bool> {
    if left.metadata()?.len() != right.metadata()?.len() {
        return Ok(false);
    }
    let open = |path| File::open(path).map(|file| BufReader::with_capacity(1 << 18, file));
    let (mut left, mut right) = (open(left)?, open(right)?);
    loop {
        let (a, b) = (left.fill_buf()?, right.fill_buf()?);
        let length = a.len().min(b.len());
        if length == 0 || a[..length] != b[..length] {
            return Ok(a.is_empty() && b.is_empty());
        }
        left.consume(length);
        right.consume(length);
    }
}

/// The temporary files made so far. Those that are gone again do no harm here.
fn temporaries() -> MutexGuard<'static, Vec<PathBuf>> {
    static TEMPORARIES: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    TEMPORARIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A signal runs no destructor, so a thread waits for one and removes the temporary files.
#[cfg(unix)]
fn clean_up_on_interrupt() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    static INSTALL: std::sync::Once = std::sync::Once::new();
    INSTALL.call_once(|| {
        let ignored = ignored_signals();
        let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
        let fatal = fatal.filter(|signal| ignored >> (signal - 1) & 1 == 0);
        // Catching SIGXFSZ turns a file size limit into an ordinary write error.
        let Ok(mut signals) = signal_hook::iterator::Signals::new(fatal.chain([SIGXFSZ])) else {
            return;
        };
        std::thread::spawn(move || {
            for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
                let temporaries = temporaries();
                for path in temporaries.iter() {
                    let _ = fs::remove_file(path);
                }
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    });
}

/// A bit for each signal that the caller asked, as `nohup` does, to be no reason to stop. Only
/// Linux tells that without unsafe code, so elsewhere SIGHUP is left as it is.
#[cfg(unix)]
fn ignored_signals() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok())
        .unwrap_or(1 << (signal_hook::consts::SIGHUP - 1))
}

#[cfg(not(unix))]
fn clean_up_on_interrupt() {}
