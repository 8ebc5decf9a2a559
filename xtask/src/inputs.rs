//! Finds and reads input files. No file is read past [`SIZE_LIMIT`], and a search gives the same
//! paths in the same order on every run.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::error::{At, Error, Result};

/// The largest file that is read: some fifteen times AMDGPU's largest.
pub const SIZE_LIMIT: u64 = 2 << 30;

/// Enough of a file to hold a whole stub, or the banner of any other register file.
const HEAD_SIZE: u64 = 8 << 10;

/// How the files that a stub includes end.
const PART_ENDINGS: [&str; 4] = ["Enums.inc", "MCDesc.inc", "Header.inc", "TargetDesc.inc"];

/// Reads a whole file, or a pipe. The error does not name the path.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::other(format!("larger than the limit of {} GiB", SIZE_LIMIT >> 30));
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > SIZE_LIMIT {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > SIZE_LIMIT { Err(too_large()) } else { Ok(bytes) }
}

/// Reads a whole file, or says which file could not be read and why.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_limited(path).at(path)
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

/// The other files of the set that `path` leads, given its first bytes or all of them.
fn parts_of(path: &Path, head: &[u8]) -> Vec<PathBuf> {
    let head = String::from_utf8_lossy(&head[..head.len().min(HEAD_SIZE as usize)]);
    // On standard output the stub is followed by its parts, each of which opens with a banner.
    if head.contains("TableGen'erated") || head.contains("namespace") {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(stem) = name.strip_suffix("Info.inc") else { return Vec::new() };
        let companions = ["Info.h.inc", "Names.inc"].map(|end| format!("{stem}{end}"));
        let companions = companions.iter().map(|name| path.with_file_name(name));
        // A later release, built in the same folder, leaves the old companions behind.
        return companions.filter(|path| !head.contains("GET_REGINFO_") && path.exists()).collect();
    }
    let included = head.lines().filter_map(|line| {
        let name = line.trim().strip_prefix("#include")?.trim().trim_matches('"');
        let name = name.rsplit(['/', '\\']).next()?;
        PART_ENDINGS.iter().any(|end| name.ends_with(end)).then(|| path.with_file_name(name))
    });
    included.collect()
}

/// The file that `path` names, or the leading file of every register file set below that folder.
/// A part whose stub is absent is listed by itself, so that it cannot go unnoticed.
pub fn find_register_files(path: &Path) -> Result<Vec<PathBuf>> {
    find(path, is_register_file)
}

/// As [`find_register_files`], with the caller's test of a file's name and first bytes. Only
/// `.inc` and `.json` files are put to that test.
pub fn find(path: &Path, wanted: fn(&str, &str) -> bool) -> Result<Vec<PathBuf>> {
    if !path.metadata().at(path)?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let (mut found, mut parts, mut seen) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    // A folder or file that several links lead to is visited once, which also ends link loops.
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let walk = walk.filter_entry(|entry| {
        let matters = entry.file_type().is_dir() || is_candidate(entry.path());
        matters && entry.path().canonicalize().map_or(true, |real| seen.insert(real))
    });
    for entry in walk {
        let entry = match entry {
            Ok(entry) if entry.file_type().is_file() => entry,
            Ok(_) => continue,
            Err(error) if is_harmless(&error, wanted) => continue,
            Err(error) => return Err(Error::at(path, error)),
        };
        let mut head = Vec::new();
        let file = File::open(entry.path()).at(entry.path())?;
        file.take(HEAD_SIZE).read_to_end(&mut head).at(entry.path())?;
        if wanted(&entry.file_name().to_string_lossy(), &String::from_utf8_lossy(&head)) {
            parts.extend(parts_of(entry.path(), &head));
            found.push(entry.into_path());
        }
    }
    found.retain(|path| !parts.contains(path));
    if found.is_empty() {
        return Err(Error::at(path, "no register files (*GenRegisterInfo.inc) in this folder"));
    }
    Ok(found)
}

fn is_candidate(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "inc" || extension == "json")
}

/// A link that loops or leads nowhere hides no register file, unless it is named like one.
fn is_harmless(error: &walkdir::Error, wanted: fn(&str, &str) -> bool) -> bool {
    let broken_link = error.path().is_some_and(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        path.is_symlink() && !path.exists() && !wanted(&name, "")
    });
    broken_link || error.loop_ancestor().is_some()
}

/// Goes by the usual name, so that a damaged file is still found, or else by the opening text.
pub fn is_register_file(name: &str, head: &str) -> bool {
    let Some(stem) = name.strip_suffix(".inc") else { return false };
    let named = stem.rsplit_once("GenRegisterInfo").is_some_and(|(_, rest)| {
        rest.is_empty() || PART_ENDINGS.iter().any(|end| end.strip_suffix(".inc") == Some(rest))
    });
    named || head.contains("#ifdef GET_REGINFO_ENUM")
}
