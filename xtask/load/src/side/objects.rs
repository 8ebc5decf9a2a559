//! Reads git's objects through `git cat-file`. Unlike the git libraries, that fetches what a
//! partial clone lacks, and CI often has one.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::inputs;

/// The name of an object, in hexadecimal.
pub type ObjectId = String;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    File,
    Folder,
    Link,
    Submodule,
}

impl Mode {
    fn of(octal: &str) -> Self {
        match octal {
            "40000" => Self::Folder,
            "120000" => Self::Link,
            "160000" => Self::Submodule,
            _ => Self::File,
        }
    }
}

pub type Folder = BTreeMap<String, (Mode, ObjectId)>;

/// A running `git cat-file --batch`, and the folders that it has given.
pub struct Objects {
    git: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
    folders: HashMap<ObjectId, Folder>,
}

impl Objects {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.args(["cat-file", "--batch"]);
        let mut git = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let requests = git.stdin.take().expect("it is piped");
        let answers = BufReader::new(git.stdout.take().expect("it is piped"));
        Ok(Self { git, requests, answers, folders: HashMap::new() })
    }

    pub fn read(&mut self, id: &ObjectId) -> io::Result<Vec<u8>> {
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

    pub fn folder(&mut self, id: &ObjectId) -> io::Result<&Folder> {
        if !self.folders.contains_key(id) {
            let folder = parse_folder(&self.read(id)?, id.len() / 2);
            let folder = folder.ok_or_else(|| io::Error::other(format!("{id} is no tree")))?;
            self.folders.insert(id.clone(), folder);
        }
        Ok(&self.folders[id])
    }

    /// The top folder of a commit.
    pub fn root_of(&mut self, commit: &ObjectId) -> io::Result<ObjectId> {
        let text = String::from_utf8_lossy(&self.read(commit)?).into_owned();
        let root = text.strip_prefix("tree ").and_then(|rest| rest.lines().next());
        root.map(str::to_owned).ok_or_else(|| io::Error::other(format!("{commit} is no commit")))
    }

    /// Makes folders of the rows of `git ls-files --stage`, and gives the top one. A folder's path,
    /// which is no hexadecimal number, stands for its id.
    pub fn adopt_index(&mut self, rows: &str) -> io::Result<ObjectId> {
        for (facts, path) in rows.split('\0').filter_map(|row| row.split_once('\t')) {
            let [mode, id, "0"] = facts.split(' ').collect::<Vec<_>>()[..] else {
                return Err(io::Error::other(format!(
                    "{path} has a conflict that is not resolved"
                )));
            };
            let (mut path, mut entry) = (path, (Mode::of(mode), id.to_owned()));
            while !path.is_empty() {
                let (above, name) = path.rsplit_once('/').unwrap_or(("", path));
                let folder = self.folders.entry(format!("/{above}")).or_default();
                folder.insert(name.to_owned(), entry);
                (path, entry) = (
                    if folder.len() == 1 { above } else { "" },
                    (Mode::Folder, format!("/{above}")),
                );
            }
        }
        self.folders.entry("/".into()).or_default();
        Ok("/".into())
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
        let (id, rest) = bytes[end + 1..].split_at_checked(id_length)?;
        folder.insert(name.to_owned(), (Mode::of(mode), super::hexadecimal(id)));
        bytes = rest;
    }
    Some(folder)
}
