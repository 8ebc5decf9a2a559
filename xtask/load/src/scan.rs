//! Finds the code that goes with the compared targets, and scans it for the impact of the change.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use reginc_compare::impact::{Hit, Impact, Language, Source, apply_fixes};

use crate::error::{At, Error, Result};
use crate::inputs;
use crate::side::Side;
use crate::side::backend::Backend;
use crate::side::tree::Tree;

/// Where LLVM keeps a folder of tests for each backend, under the name of the backend's own folder.
const TESTS: [&str; 7] = [
    "test/CodeGen",
    "test/CodeGen/MIR",
    "test/DebugInfo",
    "test/DebugInfo/MIR",
    "test/MachineVerifier",
    "test/MC",
    "unittests/Target",
];

/// What was found for one target.
#[derive(Default)]
pub struct Scan {
    pub hits: Vec<Hit>,
    /// How many files are about the target; `None` if none could be affected.
    pub files: Option<usize>,
    /// The files that may be about it, and could not be scanned.
    pub obstacles: Vec<String>,
}

/// A file that has something to mend.
pub struct Mended {
    pub name: String,
    /// `None` if it is in a revision.
    pub on_disk: Option<PathBuf>,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
}

struct Target<'a> {
    impact: Impact,
    name: &'a str,
    old: Option<&'a Backend>,
    new: Option<&'a Backend>,
}

/// A file to scan, and the positions of the targets that it may be about.
struct Job<'a> {
    tree: &'a Tree,
    path: PathBuf,
    targets: Vec<usize>,
}

fn language(path: &Path) -> Option<Language> {
    Language::of_extension(path.extension()?.to_str()?)
}

fn folder(backend: &Backend) -> &Path {
    &backend.include_dirs[0]
}

/// Scans `paths`, or if there are none, the backend folders and tests of NEW, which must be sources.
/// Each pair of `sides` has its impact, and gets a [`Scan`]. No scanned file can be overwritten
/// afterwards, except that with `will_fix` the [`Mended`] ones can.
pub fn scan(
    sides: &[[&Side; 2]],
    impacts: Vec<Impact>,
    paths: &[PathBuf],
    will_fix: bool,
) -> Result<(Vec<Scan>, Vec<Mended>)> {
    let targets = Vec::from_iter(sides.iter().zip(impacts).map(|([old, new], impact)| Target {
        impact,
        name: new.name(),
        old: old.backend(),
        new: new.backend(),
    }));
    let affected = Vec::from_iter((0..targets.len()).filter(|&at| !targets[at].impact.is_empty()));
    let mut scans = Vec::from_iter(targets.iter().map(|_| Scan::default()));
    affected.iter().for_each(|&at| scans[at].files = Some(0));

    let (disk, mut jobs) = (Tree::disk(), BTreeMap::new());
    let mut add = |tree, files: Vec<PathBuf>, targets: &[usize]| {
        for path in files.into_iter().filter(|path| language(path).is_some()) {
            // A file that is named twice must be mended once.
            let key = if paths.is_empty() {
                path.clone()
            } else {
                path.canonicalize().unwrap_or(path.clone())
            };
            let job = jobs.entry(key).or_insert(Job { tree, path, targets: Vec::new() });
            job.targets
                .extend(Vec::from_iter(targets.iter().filter(|it| !job.targets.contains(it))));
        }
    };
    for path in paths {
        let files = disk.files_under(path).at(path)?;
        path.metadata().at(path)?;
        if !files.iter().any(|file| language(file).is_some()) {
            return Err(Error::at(path, "there is no C, C++, .mir or .ll file here"));
        }
        add(&*disk, files, &affected);
    }
    for &at in affected.iter().filter(|_| paths.is_empty()) {
        let no_code = || {
            Error::at(&sides[at][1].path, "NEW is no source tree, so --in must say what to scan")
        };
        let new = targets[at].new.ok_or_else(no_code)?;
        let tests = new.llvm.iter().zip(folder(new).file_name());
        let tests = tests.flat_map(|(llvm, name)| TESTS.map(|it| llvm.join(it).join(name)));
        for root in tests.chain([folder(new).into()]) {
            match new.tree.files_under(&root) {
                Ok(files) => add(&*new.tree, files, &[at]),
                Err(cause) => {
                    scans[at].obstacles.push(Error::at(&new.tree.shown(&root), cause).to_string())
                }
            }
        }
    }

    let mut mended = Vec::new();
    let jobs = Vec::from_iter(jobs.into_values().filter(|job| !job.targets.is_empty()));
    for (job, outcome) in
        jobs.iter().zip(Vec::from_par_iter(jobs.par_iter().map(|job| job.run(&targets))))
    {
        if !(will_fix && matches!(outcome, Ok((_, Some(_))))) {
            job.tree.on_disk(&job.path).iter().for_each(|path| inputs::protect(path));
        }
        match outcome {
            Ok((found, file)) => {
                for (at, hits) in found {
                    scans[at].files = scans[at].files.map(|count| count + 1);
                    scans[at].hits.extend(hits);
                }
                mended.extend(file);
            }
            Err(cause) => {
                let obstacle = Error::at(&job.tree.shown(&job.path), cause).to_string();
                job.targets.iter().for_each(|&at| scans[at].obstacles.push(obstacle.clone()));
            }
        }
    }
    Ok((scans, mended))
}

/// The hits for each target that a file is about.
type Hits = Vec<(usize, Vec<Hit>)>;

impl Job<'_> {
    fn run(&self, targets: &[Target]) -> io::Result<(Hits, Option<Mended>)> {
        let text = self.tree.peek(&self.path)?.ok_or(io::ErrorKind::NotFound)?;
        if matches!(text[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
            return Err(io::Error::other("this is UTF-16, which neither clang nor llc reads"));
        }
        let name = self.path.strip_prefix(".").unwrap_or(&self.path).display().to_string();
        // A compiler ends a line at a bare CR too. The offsets stay those of `text`.
        let mut lines = Cow::Borrowed(&text[..]);
        for at in memchr::memchr_iter(b'\r', &text).filter(|&at| text.get(at + 1) != Some(&b'\n')) {
            lines.to_mut()[at] = b'\n';
        }
        let source = Source::new(&name, language(&self.path).unwrap_or(Language::Cpp), &lines);
        let mut concerned = self.targets.clone();
        concerned.retain(|&at| targets[at].impact.concerns(&source));
        let is_in_path = |&at: &usize| {
            let folder = targets[at].new.and_then(|new| folder(new).file_name());
            self.path.iter().any(|part| part == targets[at].name || Some(part) == folder)
        };
        if source.is_for_one_target() && concerned.iter().any(is_in_path) {
            concerned.retain(is_in_path);
        }
        let scan = |&at: &usize| {
            let edited = OnceCell::new();
            let is_edited = |line: &[u8]| {
                let edited = edited.get_or_init(|| self.edited_lines(&targets[at]));
                edited.as_ref().is_ok_and(|all| all.contains(line.trim_ascii()))
            };
            let hits = targets[at].impact.scan(&source, &is_edited);
            match edited.get() {
                Some(Err(cause)) => {
                    Err(io::Error::other(format!("its other version cannot be read: {cause}")))
                }
                _ => Ok((at, hits)),
            }
        };
        let found = concerned.iter().map(scan).collect::<io::Result<Hits>>()?;
        let hits = || found.iter().flat_map(|it| &it.1);
        let names =
            std::collections::BTreeSet::from_iter(concerned.iter().map(|&at| targets[at].name));
        if source.is_for_one_target() && names.len() > 1 && hits().next().is_some() {
            let names = Vec::from_iter(names).join(" or ");
            return Err(io::Error::other(format!(
                "this may be a test of {names}; --target says which"
            )));
        }
        let after = hits().any(|hit| hit.fix.is_some()).then(|| apply_fixes(&text, hits()));
        let on_disk = self.tree.on_disk(&self.path);
        Ok((found, after.map(|after| Mended { name, on_disk, before: text, after })))
    }

    /// The lines that NEW's version of this file has and OLD's lacks. A file that is no part of NEW,
    /// such as a fork's own, has none.
    fn edited_lines(&self, target: &Target) -> io::Result<HashSet<Vec<u8>>> {
        let Some((old, new)) = target.old.zip(target.new) else { return Ok(HashSet::new()) };
        let roots = [(folder(old), folder(new))]
            .into_iter()
            .chain(old.llvm.as_deref().zip(new.llvm.as_deref()));
        let mut roots =
            roots.chain((!new.tree.is_disk()).then_some((Path::new(""), Path::new(""))));
        let paths = roots.find_map(|(old_root, new_root)| {
            let below = match self.tree.on_disk(&self.path) {
                Some(file) => file
                    .canonicalize()
                    .ok()?
                    .strip_prefix(new.tree.real_path(new_root)?)
                    .ok()?
                    .to_owned(),
                None => self.path.strip_prefix(new_root).ok()?.to_owned(),
            };
            Some([old_root.join(&below), new_root.join(below)])
        });
        let Some([in_old, in_new]) = paths else { return Ok(HashSet::new()) };
        let (before, after) = (
            old.tree.peek(&in_old)?.unwrap_or_default(),
            new.tree.peek(&in_new)?.unwrap_or_default(),
        );
        let lines = |text| {
            reginc_target::without_bom(text)
                .split(|byte| b"\r\n".contains(byte))
                .map(<[u8]>::trim_ascii)
        };
        let kept = HashSet::<_>::from_iter(lines(&before));
        Ok(lines(&after).filter(|line| !kept.contains(line)).map(Vec::from).collect())
    }
}
