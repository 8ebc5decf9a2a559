//! Reads the revisions of a checkout through `git` itself. Nothing here changes the repository.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};

use crate::error::{At, Error, Result};
use crate::inputs;
use crate::search::plain;

/// As many links as Linux follows in one path.
const LINKS: usize = 40;

/// The name of an object, in hexadecimal.
type ObjectId = String;

/// The checkout that the current folder is in.
pub struct Checkout {
    pub top: PathBuf,
    /// The `.td` files of the work tree that git knows to be these objects. Reading them there is
    /// many times faster than having git unpack them.
    clean: HashMap<PathBuf, ObjectId>,
}

impl Checkout {
    pub fn open() -> Result<Arc<Self>> {
        let top = git(Path::new("."), &["rev-parse", "--show-toplevel"])?;
        let top = Path::new(top.trim_end_matches(['\r', '\n']));
        let top = top.canonicalize().at(top)?;
        let (staged, touched) = rayon::join(
            || git(&top, &["ls-files", "-z", "--stage", "-v", "--", "*.td"]),
            || git(&top, &["diff-files", "-z", "--name-only", "--", "*.td"]),
        );
        let staged = staged?;
        let plain = staged.split('\0').filter_map(|row| {
            let (facts, path) = row.split_once('\t')?;
            // Any other tag is of a file that git was told not to look at.
            match facts.split(' ').collect::<Vec<_>>()[..] {
                ["H", "100644" | "100755", id, "0"] => Some((path.into(), id.to_owned())),
                _ => None,
            }
        });
        let mut clean: HashMap<PathBuf, _> = plain.collect();
        for path in touched?.split('\0') {
            clean.remove(Path::new(path));
        }
        Ok(Arc::new(Self { top, clean }))
    }

    /// Whether the work tree may lack files that it is taken to have.
    fn is_sparse(&self) -> bool {
        git(&self.top, &["config", "--bool", "core.sparseCheckout"])
            .is_ok_and(|it| it.trim() == "true")
    }

    /// A path that the user gave, from the top of the checkout. One outside it becomes absolute.
    pub fn path_from_top(&self, path: &Path) -> Result<PathBuf> {
        let here = Path::new(".").canonicalize().at(Path::new("."))?;
        let whole = plain(&here.join(path));
        let whole =
            if whole.starts_with(&self.top) { whole } else { whole.canonicalize().at(path)? };
        Ok(whole.strip_prefix(&self.top).unwrap_or(&whole).into())
    }

    /// The commit that `name` stands for. `A...B` is where the two forked, as for `git diff`.
    fn commit(&self, name: &str) -> Result<ObjectId> {
        if let Some((left, right)) = name.split_once("...") {
            let [left, right] = [left, right].map(|end| if end.is_empty() { "HEAD" } else { end });
            let base = git(&self.top, &["merge-base", &self.commit(left)?, &self.commit(right)?]);
            return base.map(|id| id.trim().to_owned()).map_err(|_| {
                let hint = if self.is_shallow() { SHALLOW_HISTORY } else { "" };
                Error::new(format_args!("{left} and {right} have no commit in common{hint}"))
            });
        }
        let commit = format!("{name}^{{commit}}");
        let found = git(&self.top, &["rev-parse", "--verify", "--end-of-options", &commit]);
        found.map(|id| id.trim().to_owned()).map_err(|_| {
            let hint = if self.is_shallow() { what_to_fetch(name) } else { String::new() };
            Error::new(format_args!("this checkout has no revision {name}{hint}"))
        })
    }

    fn is_shallow(&self) -> bool {
        git(&self.top, &["rev-parse", "--is-shallow-repository"])
            .is_ok_and(|it| it.trim() == "true")
    }
}

const SHALLOW_HISTORY: &str = ". It is a shallow clone: run `git fetch --unshallow`, or give \
                               actions/checkout `fetch-depth: 0`";

fn what_to_fetch(name: &str) -> String {
    let is_word = name.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c));
    let wanted = match name.strip_prefix("origin/") {
        _ if !is_word || name.starts_with('-') => return SHALLOW_HISTORY.into(),
        Some(branch) => format!("{branch}:refs/remotes/{name}"),
        None if name.len() >= 40 && name.chars().all(|c| c.is_ascii_hexdigit()) => name.into(),
        None if name.chars().all(|c| c.is_ascii_hexdigit()) => return SHALLOW_HISTORY.into(),
        None => format!("{name}:{name}"),
    };
    format!(". It is a shallow clone: run `git fetch --depth=1 origin {wanted}`")
}

fn git(folder: &Path, arguments: &[&str]) -> Result<String> {
    let mut command = Command::new("git");
    let output = command.current_dir(folder).args(arguments).stdin(Stdio::null()).output();
    let output = output.map_err(|cause| Error::new(format_args!("cannot run git: {cause}")))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(Error::new(format_args!("git: {}", said.trim().trim_start_matches("fatal: "))));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    File,
    Folder,
    Link,
    Submodule,
}

type Folder = BTreeMap<String, (Mode, ObjectId)>;

/// Where a path of a revision leads.
enum Found {
    Object(Mode, ObjectId),
    /// To a place on disk that holds the same, or that no revision records.
    Disk(PathBuf),
}

/// The files of one commit.
pub struct Revision {
    /// As the user spelt it.
    pub name: String,
    checkout: Arc<Checkout>,
    root: ObjectId,
    objects: Mutex<Objects>,
}

impl Revision {
    pub fn open(checkout: &Arc<Checkout>, name: &str) -> Result<Self> {
        let root = format!("{}^{{tree}}", checkout.commit(name)?);
        let root = git(&checkout.top, &["rev-parse", &root])?.trim().to_owned();
        let objects = Mutex::new(Objects::start(&checkout.top).at(Path::new("git"))?);
        Ok(Self { name: name.into(), checkout: checkout.clone(), root, objects })
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.find(path)? {
            Found::Disk(path) => inputs::read_limited(&path),
            Found::Object(Mode::File, id) => self.objects().read(&id),
            Found::Object(..) => Err(io::ErrorKind::IsADirectory.into()),
        }
    }

    pub fn list(&self, path: &Path) -> io::Result<Vec<String>> {
        match self.find(path)? {
            Found::Disk(path) => inputs::list(&path),
            Found::Object(Mode::Folder, id) => {
                Ok(self.objects().folder(&id)?.keys().cloned().collect())
            }
            Found::Object(..) => Err(io::ErrorKind::NotADirectory.into()),
        }
    }

    fn objects(&self) -> std::sync::MutexGuard<'_, Objects> {
        self.objects.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    fn find(&self, path: &Path) -> io::Result<Found> {
        let mut path = plain(path);
        'links: for _ in 0..LINKS {
            if path.is_absolute() || path.starts_with("..") {
                let whole = plain(&self.checkout.top.join(&path));
                match whole.strip_prefix(&self.checkout.top) {
                    Ok(inside) => path = inside.into(),
                    Err(_) => return Ok(Found::Disk(whole)),
                }
            }
            let (mut mode, mut id) = (Mode::Folder, self.root.clone());
            let (mut walked, mut rest) = (PathBuf::new(), path.iter());
            while let Some(name) = rest.next() {
                let entry = (mode == Mode::Folder).then(|| self.entry(&id, name)).transpose()?;
                (mode, id) = entry.flatten().ok_or(io::ErrorKind::NotFound)?;
                if mode == Mode::Link {
                    let target = String::from_utf8_lossy(&self.objects().read(&id)?).into_owned();
                    path = plain(&walked.join(target).join(rest.as_path()));
                    continue 'links;
                }
                walked.push(name);
                if mode == Mode::Submodule {
                    let why = format!("{} is a submodule; run reginc inside it", walked.display());
                    return Err(io::Error::other(why));
                }
            }
            return Ok(match self.checkout.clean.get(&path) {
                Some(clean) if *clean == id => Found::Disk(self.checkout.top.join(path)),
                _ => Found::Object(mode, id),
            });
        }
        Err(io::Error::other("too many levels of symbolic links"))
    }

    fn entry(&self, folder: &ObjectId, name: &OsStr) -> io::Result<Option<(Mode, ObjectId)>> {
        Ok(self.objects().folder(folder)?.get(&*name.to_string_lossy()).cloned())
    }
}

/// The files as they are now.
pub struct WorkTree {
    top: PathBuf,
    /// The files that a sparse checkout leaves out, and the commit that has them.
    left_out: Option<(BTreeSet<PathBuf>, Revision)>,
}

impl WorkTree {
    pub fn open(checkout: &Arc<Checkout>) -> Result<Self> {
        let left_out = checkout.is_sparse().then(|| -> Result<_> {
            let files = git(&checkout.top, &["ls-files", "-z", "-t"])?;
            let skipped = files.split('\0').filter_map(|row| row.strip_prefix("S "));
            Ok((skipped.map(PathBuf::from).collect(), Revision::open(checkout, "HEAD")?))
        });
        Ok(Self { top: checkout.top.clone(), left_out: left_out.transpose()? })
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        inputs::read_limited(&self.top.join(path)).or_else(|error| match &self.left_out {
            Some((skipped, head)) if skipped.contains(&plain(path)) => head.read(path),
            _ => Err(error),
        })
    }

    pub fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let (on_disk, folder) = (inputs::list(&self.top.join(folder)), plain(folder));
        let skipped = self.left_out.iter().flat_map(|(skipped, _)| skipped.range(folder.clone()..));
        let below = skipped.map_while(|path| path.strip_prefix(&folder).ok());
        let mut names: BTreeSet<String> =
            below.filter_map(|path| Some(path.iter().next()?.to_string_lossy().into())).collect();
        if names.is_empty() {
            return on_disk;
        }
        names.extend(on_disk.unwrap_or_default());
        Ok(names.into_iter().collect())
    }
}

/// A running `git cat-file --batch`, and the folders that it has given.
struct Objects {
    git: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
    folders: HashMap<ObjectId, Folder>,
}

impl Objects {
    fn start(top: &Path) -> io::Result<Self> {
        let mut command = Command::new("git");
        command.current_dir(top).args(["cat-file", "--batch"]);
        let mut git = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let requests = git.stdin.take().expect("it is piped");
        let answers = BufReader::new(git.stdout.take().expect("it is piped"));
        Ok(Self { git, requests, answers, folders: HashMap::new() })
    }

    fn read(&mut self, id: &ObjectId) -> io::Result<Vec<u8>> {
        self.requests.write_all(format!("{id}\n").as_bytes())?;
        let mut header = String::new();
        self.answers.read_line(&mut header)?;
        let size = header.split_whitespace().nth(2).and_then(|size| size.parse().ok());
        let size: u64 =
            size.ok_or_else(|| io::Error::other(format!("git cannot read the object {id}")))?;
        if let Err(error) = inputs::check_size(size) {
            // The answer stays unread, so no later one could be trusted.
            self.git.kill()?;
            return Err(error);
        }
        let mut bytes = vec![0; size as usize];
        self.answers.read_exact(&mut bytes)?;
        self.answers.read_exact(&mut [0])?;
        Ok(bytes)
    }

    fn folder(&mut self, id: &ObjectId) -> io::Result<&Folder> {
        if !self.folders.contains_key(id) {
            let folder = parse_folder(&self.read(id)?, id.len() / 2);
            let folder = folder.ok_or_else(|| io::Error::other(format!("{id} is no tree")))?;
            self.folders.insert(id.clone(), folder);
        }
        Ok(&self.folders[id])
    }
}

impl Drop for Objects {
    fn drop(&mut self) {
        let _ = self.git.kill().and_then(|()| self.git.wait());
    }
}

/// Each entry of a tree object is a mode, a space, a name, a zero byte and an id in binary.
fn parse_folder(mut bytes: &[u8], id_length: usize) -> Option<Folder> {
    let mut folder = Folder::new();
    while !bytes.is_empty() {
        let end = bytes.iter().position(|&byte| byte == 0)?;
        let text = String::from_utf8_lossy(&bytes[..end]);
        let (mode, name) = text.split_once(' ')?;
        let mode = match mode {
            "40000" => Mode::Folder,
            "120000" => Mode::Link,
            "160000" => Mode::Submodule,
            _ => Mode::File,
        };
        let (id, rest) = bytes[end + 1..].split_at_checked(id_length)?;
        folder.insert(name.to_owned(), (mode, super::hexadecimal(id)));
        bytes = rest;
    }
    Some(folder)
}
