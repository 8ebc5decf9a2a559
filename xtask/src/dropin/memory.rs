//! Remembers what the probe showed of a tool, and for which targets it wrote what reginc does.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use reginc_load::provenance::Provenance;
use reginc_tables::Release;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::HandOverReason;
use super::arguments::Request;
use super::tool::Tool;
use crate::outputs;
use crate::product::{Action, Product};
use crate::tblgen::probe::{Probe, ProbeResult, TIMEOUT};

/// The include files whose contents the result depends on.
const DECISIVE_FILES: [&str; 2] = ["llvm/Target/Target.td", "llvm/CodeGen/ValueTypes.td"];

/// How the tool does `action` for a description with these rarities, from memory if it has been
/// asked before.
pub fn learn(
    tool: &Tool,
    request: &Request,
    action: Action,
    rarities: &[&str],
) -> Result<ProbeResult, HandOverReason> {
    let Request { include_dirs, defines, switches, destination, .. } = request;
    let contents = DECISIVE_FILES.map(|file| {
        reginc_tablegen::include_paths(file.as_ref(), include_dirs).find_map(|it| fs::read(it).ok())
    });
    let memory = Memory::of(tool, (action, rarities, contents, defines, switches));
    if let Some((release, hand_over_reason)) = memory.as_ref().and_then(Memory::read::<(String, _)>)
        && let Some(release) = Release::parse(&release)
    {
        return Ok(ProbeResult { release, hand_over_reason });
    }
    let known = match (action, rarities) {
        (Action::RegisterInfo, []) => None,
        (Action::RegisterBank, []) => Some(learn(tool, request, Action::RegisterInfo, &[])?),
        _ => Some(learn(tool, request, action, &[])?),
    };
    let (mut command, options) = (tool.command(), request.source_options(None));
    command.args(switches);
    let character_lists = destination.character_lists;
    let probe = Probe { command, action, rarities, options, character_lists, timeout: TIMEOUT };
    let learnt = probe.ask(known).map_err(|cause| format!("the probe failed: {cause}"))?;
    memory
        .iter()
        .for_each(|memory| memory.write((learnt.release.spelt(), &learnt.hand_over_reason)));
    Ok(learnt)
}

/// Whether a tool has written just what reginc does for one target.
pub struct Record<'a> {
    memory: Option<Memory>,
    include_dirs: &'a [PathBuf],
    release: Release,
}

impl<'a> Record<'a> {
    pub fn of(tool: &Tool, request: &'a Request, ours: &Product) -> Self {
        let release = ours.release();
        let memory = Memory::of(tool, (request.action, &ours.target().0.target, release.spelt()));
        Self { memory, include_dirs: &request.include_dirs, release }
    }

    /// `None` if the two have yet to be compared. Upstream's own TableGen needs no comparison.
    pub fn agrees(&self) -> Option<bool> {
        self.memory.as_ref().and_then(Memory::read).or_else(|| {
            let is_upstreams =
                Provenance::of(self.include_dirs).ok()? == Provenance::Upstream(self.release);
            is_upstreams.then_some(true).inspect(|&agrees| self.keep(agrees))
        })
    }

    pub fn keep(&self, agrees: bool) {
        self.memory.iter().for_each(|memory| memory.write(agrees));
    }
}

/// The file for one tool, as this very program saw it under some circumstances.
struct Memory(PathBuf);

impl Memory {
    /// There is none for a script, or if either program or a folder for it cannot be found.
    fn of(tool: &Tool, circumstances: impl Hash) -> Option<Self> {
        let tool = (!tool.is_script()).then_some(&tool.path)?;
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

    fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&fs::read(&self.0).ok()?).ok()
    }

    /// If this fails, the next run only has to ask again.
    fn write(&self, entry: impl Serialize) {
        let _ = fs::create_dir_all(self.0.with_file_name(""));
        let _ = outputs::write(Some(&self.0), |out| Ok(serde_json::to_writer(out, &entry)?));
    }
}
