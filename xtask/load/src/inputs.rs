//! Reads input files. None is read past [`SIZE_LIMIT`], and none can afterwards be overwritten.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use reginc_inc::{Reading, Source};
use reginc_tablegen::Bytes;

use crate::error::{At, Error, Result};

/// The largest file that is read: some fifteen times AMDGPU's largest.
pub const SIZE_LIMIT: u64 = 2 << 30;

/// How much of a large file one thread reads at a time.
const SLICE: usize = 4 << 20;

/// Enough of a file to hold a licence, and after it a whole stub or the opening of any other.
pub const HEAD_SIZE: u64 = 64 << 10;

/// How the files that a stub includes end.
pub const PART_ENDINGS: [&str; 4] = ["Enums.inc", "MCDesc.inc", "Header.inc", "TargetDesc.inc"];

/// The inputs of this run, as they were named.
static PROTECTED: Mutex<BTreeSet<OsString>> = Mutex::new(BTreeSet::new());

/// Keeps this run from writing to `path`.
pub fn protect(path: &Path) {
    PROTECTED.lock().unwrap_or_else(PoisonError::into_inner).insert(path.into());
}

/// Whether the file, under any name, is an input of this run.
pub fn is_protected(path: &Path) -> bool {
    let Ok(real) = path.canonicalize() else { return false };
    let protected = PROTECTED.lock().unwrap_or_else(PoisonError::into_inner);
    // Resolving a path takes a system call for each folder.
    let size = |path: &Path| path.metadata().ok().map(|metadata| metadata.len());
    let own_size = size(&real);
    let mut alike = protected.iter().map(Path::new).filter(|input| size(input) == own_size);
    alike.any(|input| input.canonicalize().is_ok_and(|input| input == real))
}

pub fn check_size(size: u64) -> io::Result<()> {
    let too_large = || format!("larger than the limit of {} GiB", SIZE_LIMIT >> 30);
    if size > SIZE_LIMIT { Err(io::Error::other(too_large())) } else { Ok(()) }
}

/// Reads a file that is no input: one that is to be updated, or is only looked at.
pub fn peek(path: &Path) -> io::Result<Vec<u8>> {
    let (file, size) = open(path)?;
    contents(path, file, size)
}

fn open(path: &Path) -> io::Result<(File, u64)> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    check_size(size).map(|()| (file, size))
}

fn contents(path: &Path, file: File, size: u64) -> io::Result<Vec<u8>> {
    if size > 2 * SLICE as u64 {
        // Most of the time goes into faulting the memory in, which cores can share.
        let mut bytes = vec![0; size as usize];
        bytes.par_chunks_mut(SLICE).enumerate().try_for_each(|(at, slice)| {
            let mut file = File::open(path)?;
            file.seek(SeekFrom::Start((at * SLICE) as u64))?;
            file.read_exact(slice)
        })?;
        return Ok(bytes);
    }
    // A pipe has no size, and may have no end.
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64).map(|()| bytes)
}

/// Reads a whole file, or a pipe. The error does not name the path.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    peek(path).inspect(|_| protect(path))
}

/// As [`read_limited`], for a build step that stands in for llvm-tblgen. It maps a large file as
/// that does: copying LLVM's 2 MB of include files takes a fifth of a small target's time.
#[allow(unsafe_code)]
pub fn map(path: &Path) -> io::Result<Bytes> {
    const SMALL: u64 = 16 << 10;
    let (file, size) = open(path)?;
    protect(path);
    // SAFETY: no build edits a source while a step reads it, and reginc replaces no input.
    let map = || unsafe { memmap2::MmapOptions::new().len(size as usize).map(&file) };
    let mapped = (size > SMALL).then(map);
    match mapped {
        Some(Ok(mapped)) => Ok(Bytes::from_owner(mapped)),
        _ => contents(path, file, size).map(Bytes::from),
    }
}

/// Reads a whole file, or says which file could not be read and why.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_limited(path).at(path)
}

/// Reads a policy or a baseline, as UTF-8.
pub fn read_text(path: &Path) -> Result<Vec<u8>> {
    as_utf8(&read(path)?).at(path)
}

/// Text that was saved as UTF-8, or as UTF-16 with a byte-order mark.
pub fn as_utf8(bytes: &[u8]) -> std::result::Result<Vec<u8>, &'static str> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into_owned().into_bytes()),
        _ => Err("this is neither UTF-8 text nor UTF-16 with a byte-order mark"),
    }
}

/// The names in a folder, sorted.
pub fn list(folder: &Path) -> io::Result<Vec<String>> {
    let names = folder.read_dir()?.map(|entry| Ok(entry?.file_name().to_string_lossy().into()));
    let mut names = names.collect::<io::Result<Vec<String>>>()?;
    names.sort();
    Ok(names)
}

pub struct SourceFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// All the files that hold one target's register tables.
pub struct FileSet {
    /// The file that was named. Then, for a stub, the parts in the order in which it includes
    /// them, or for LLVM 2.x the two files that go with it.
    pub files: Vec<SourceFile>,
    /// Parts that the stub includes and that do not exist.
    pub missing: Vec<PathBuf>,
}

impl FileSet {
    pub fn has_bytes_of(&self, other: &Self) -> bool {
        self.files.iter().map(|it| &it.bytes).eq(other.files.iter().map(|it| &it.bytes))
    }

    pub fn read(path: &Path) -> Result<Self> {
        let bytes = read(path)?;
        let parts = parts_of(path, &bytes);
        let mut set =
            Self { files: vec![SourceFile { path: path.into(), bytes }], missing: vec![] };
        for path in parts {
            match read_limited(&path) {
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => set.missing.push(path),
                read => set.files.push(SourceFile { bytes: read.at(&path)?, path }),
            }
        }
        Ok(set)
    }

    /// Decodes the files and lends the result, which borrows from them.
    pub fn decode<T>(&self, use_it: impl FnOnce(Reading) -> Result<T>) -> Result<T> {
        let names: Vec<_> = self.files.iter().map(|file| file.path.display().to_string()).collect();
        let sources = names.iter().zip(&self.files);
        let sources: Vec<_> =
            sources.map(|(name, file)| Source { name, bytes: &file.bytes }).collect();
        use_it(reginc_inc::read_tolerantly(&sources).map_err(Error::new)?)
    }

    /// Refuses a stub that lacks any of its parts.
    pub fn whole(self) -> Result<Self> {
        match self.missing.first() {
            None => Ok(self),
            Some(part) => Err(Error::at(
                &self.files[0].path,
                format_args!("this stub includes {}, which is missing", part.display()),
            )),
        }
    }
}

/// The other files of the set that `path` leads: where a stub's includes lead the compiler, or the
/// companions that LLVM 2.x writes.
pub fn parts_of(path: &Path, bytes: &[u8]) -> Vec<PathBuf> {
    let included = reginc_inc::stub_includes(bytes);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let Some(stem) = name.strip_suffix("Info.inc").filter(|_| included.is_empty()) else {
        return included.iter().map(|name| path.with_file_name("").join(name)).collect();
    };
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_SIZE as usize)]);
    // A later release, built in the same folder, leaves the old companions behind.
    let is_old = (head.contains("TableGen'erated") || head.contains("namespace"))
        && !head.contains("GET_REGINFO_");
    let companions =
        ["Info.h.inc", "Names.inc"].map(|end| path.with_file_name(format!("{stem}{end}")));
    companions.into_iter().filter(|path| is_old && path.exists()).collect()
}
