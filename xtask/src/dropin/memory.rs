//! Remembers what the probe showed of a tool. Nothing about a target is ever kept.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use reginc_tables::{Behaviour, Release};
use serde::{Deserialize, Serialize};

use super::probe::Learnt;
use crate::outputs;

#[derive(Serialize, Deserialize)]
struct Entry {
    llvm: u32,
    with: Vec<String>,
    without: Vec<String>,
    doubt: Option<String>,
}

/// The file for one tool, as this very program saw it under some circumstances.
pub struct Memory(PathBuf);

impl Memory {
    /// There is none if either program or a folder for it cannot be found.
    pub fn of(tool: &Path, circumstances: impl Hash) -> Option<Self> {
        let mut key = DefaultHasher::new();
        for program in [tool.canonicalize().ok()?, std::env::current_exe().ok()?] {
            let file = program.metadata().ok()?;
            (program, file.len(), file.modified().ok()?).hash(&mut key);
            // Package managers and `cp -p` keep the time of modification.
            #[cfg(unix)]
            {
                use std::os::unix::fs::MetadataExt;
                (file.ino(), file.ctime(), file.ctime_nsec()).hash(&mut key);
            }
        }
        circumstances.hash(&mut key);
        let folder = etcetera::choose_base_strategy().ok()?.cache_dir().join("reginc/tblgen");
        Some(Self(folder.join(format!("{:016x}.json", key.finish()))))
    }

    pub fn recall(&self) -> Option<Learnt> {
        let entry: Entry = serde_json::from_slice(&fs::read(&self.0).ok()?).ok()?;
        let mut release = Release::new(entry.llvm)?;
        for (names, is_present) in [(entry.with, true), (entry.without, false)] {
            for name in names {
                release = release.set(Behaviour::named(&name)?, is_present);
            }
        }
        Some(Learnt { release, doubt: entry.doubt })
    }

    /// If this fails, the next run only has to probe again.
    pub fn keep(&self, Learnt { release, doubt }: &Learnt) {
        let entry = Entry {
            llvm: release.major(),
            with: release.added().map(|it| it.name().into()).collect(),
            without: release.removed().map(|it| it.name().into()).collect(),
            doubt: doubt.clone(),
        };
        let _ = fs::create_dir_all(self.0.with_file_name(""));
        let _ = outputs::write(Some(&self.0), |out| Ok(serde_json::to_writer(out, &entry)?));
    }
}
