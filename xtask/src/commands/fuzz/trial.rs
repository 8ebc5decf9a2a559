//! One description through both tools, and what their two answers add up to.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use reginc_smith::{Features, Profile, Sketch};
use reginc_tables::{PrintOptions, Release, SourceOptions};
use tempfile::TempDir;

use crate::error::{At, Error, Result};
use crate::inputs;
use crate::tblgen::{Outcome, Tblgen};

/// How much of a differing line is shown.
const SHOWN_CHARACTERS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Identical,
    BothRefused,
    TextDiffers,
    OnlyLlvmRefused,
    OnlyRegincRefused,
    RegincPanicked,
    LlvmCrashed,
    LlvmTimedOut,
}

impl Kind {
    /// What a report counts.
    pub const GROUPS: [&str; 5] =
        ["identical", "refused_by_both", "mismatched", "tblgen_crashed", "tblgen_timed_out"];

    pub fn group(self) -> &'static str {
        Self::GROUPS[match self {
            Self::Identical => 0,
            Self::BothRefused => 1,
            Self::LlvmCrashed => 3,
            Self::LlvmTimedOut => 4,
            _ => 2,
        }]
    }

    pub fn is_llvm_fault(self) -> bool {
        matches!(self, Self::LlvmCrashed | Self::LlvmTimedOut)
    }

    pub fn is_mismatch(self) -> bool {
        !matches!(self, Self::Identical | Self::BothRefused) && !self.is_llvm_fault()
    }
}

#[derive(Clone)]
pub struct Verdict {
    pub kind: Kind,
    pub detail: String,
    /// The first lines that differ: llvm-tblgen's, then ours.
    pub lines: Option<[String; 2]>,
    /// What the failure is about, in words that stay the same while the description shrinks.
    signature: String,
}

impl Verdict {
    fn new(kind: Kind, detail: String, about: &str) -> Self {
        // Names and numbers have capitals, digits or underscores.
        let words = about.split(' ').filter(|word| word.bytes().all(|b| b.is_ascii_lowercase()));
        Self { kind, detail, lines: None, signature: words.collect() }
    }

    /// Keeps the shrinker from drifting to another failure.
    pub fn fails_like(&self, other: &Self) -> bool {
        self.kind == other.kind && self.signature == other.signature
    }
}

/// One llvm-tblgen, and reginc set up to act as its release.
pub struct Bench {
    pub tblgen: Tblgen,
    features: Features,
    options: SourceOptions,
    timeout: Duration,
    scratch: TempDir,
}

impl Bench {
    pub fn new(tblgen: Tblgen, include_dirs: &[PathBuf], timeout: Duration) -> Result<Self> {
        let major = tblgen.release;
        let (release, features) =
            Release::new(major).zip(Features::of_release(major)).ok_or_else(|| {
                Error::at(&tblgen.path, format_args!("LLVM {major} is not supported"))
            })?;
        let scratch = tempfile::tempdir().at(&std::env::temp_dir())?;
        let mut options = SourceOptions::default();
        options.release = Some(release);
        options.defines = vec![reginc_corpus::release_macro(major)];
        options.include_dirs = match include_dirs {
            [] => vec![unpack_prelude(scratch.path())?],
            dirs => dirs.to_vec(),
        };
        Ok(Self { tblgen, features, options, timeout, scratch })
    }

    pub fn sketch(&self, seed: u64) -> Sketch {
        Sketch::from_seed(seed, self.features, Profile::Any)
    }

    pub fn td(&self, sketch: &Sketch) -> String {
        sketch.to_td(self.features)
    }

    pub fn judge(&self, sketch: &Sketch) -> Result<Verdict> {
        let folder = self.scratch.path();
        let mut file = tempfile::Builder::new().suffix(".td").tempfile_in(folder).at(folder)?;
        file.write_all(self.td(sketch).as_bytes()).at(folder)?;
        let SourceOptions { include_dirs, defines, .. } = &self.options;
        let arguments = Tblgen::arguments(file.path(), include_dirs, defines);
        let theirs = self.tblgen.run(&arguments, self.timeout)?;
        let Ok(ours) = catch_unwind(AssertUnwindSafe(|| self.generate(file.path()))) else {
            return Ok(Verdict::new(Kind::RegincPanicked, "reginc panicked".into(), ""));
        };
        Ok(weigh(theirs, ours))
    }

    fn generate(&self, td: &Path) -> std::result::Result<Vec<u8>, String> {
        let generated = reginc_tables::generate(td, &inputs::read_limited, &self.options);
        let tables = generated.map_err(|error| error.message)?.tables;
        let mut text = Vec::new();
        tables.write_all(&PrintOptions::default(), &mut text).map_err(|e| e.to_string())?;
        Ok(text)
    }
}

fn unpack_prelude(folder: &Path) -> Result<PathBuf> {
    let prelude = reginc_corpus::PRELUDE;
    for (path, bytes) in reginc_corpus::files().filter(|(path, _)| path.starts_with(prelude)) {
        let path = folder.join(path);
        std::fs::create_dir_all(path.with_file_name("")).at(&path)?;
        std::fs::write(&path, bytes).at(&path)?;
    }
    Ok(folder.join(prelude))
}

fn weigh(theirs: Outcome, ours: std::result::Result<Vec<u8>, String>) -> Verdict {
    let fault = |kind, what: String| match &ours {
        Ok(_) => Verdict::new(kind, format!("llvm-tblgen {what}; reginc accepts it"), ""),
        Err(ours) => Verdict::new(kind, format!("llvm-tblgen {what}; reginc says: {ours}"), ours),
    };
    // What comes before the label is the name of a temporary file.
    let cause =
        |message: &str| message.split_once("error:").map_or(message, |m| m.1).trim().to_owned();
    match (theirs, &ours) {
        (Outcome::Crashed(status), _) => fault(Kind::LlvmCrashed, format!("crashed ({status})")),
        (Outcome::TimedOut, _) => fault(Kind::LlvmTimedOut, "ran out of time".into()),
        (Outcome::Refused(theirs), Err(_)) => Verdict::new(Kind::BothRefused, cause(&theirs), ""),
        (Outcome::Refused(theirs), Ok(_)) => {
            let detail = format!("only llvm-tblgen refuses it: {}", cause(&theirs));
            Verdict::new(Kind::OnlyLlvmRefused, detail, &cause(&theirs))
        }
        (Outcome::Wrote(_), Err(ours)) => {
            Verdict::new(Kind::OnlyRegincRefused, format!("only reginc refuses it: {ours}"), ours)
        }
        (Outcome::Wrote(theirs), Ok(ours)) if theirs == *ours => {
            Verdict::new(Kind::Identical, String::new(), "")
        }
        (Outcome::Wrote(theirs), Ok(ours)) => first_difference(&theirs, ours),
    }
}

fn first_difference(theirs: &[u8], ours: &[u8]) -> Verdict {
    let same = theirs.iter().zip(ours).take_while(|(a, b)| a == b).count();
    let before = String::from_utf8_lossy(&theirs[..same]);
    let line = 1 + before.matches('\n').count();
    let line_start = theirs[..same].iter().rposition(|&byte| byte == b'\n').map_or(0, |n| n + 1);
    let from = line_start.max(same.saturating_sub(SHOWN_CHARACTERS / 2));
    let shown = |text: &[u8]| {
        let rest = String::from_utf8_lossy(&text[from..text.len().min(from + SHOWN_CHARACTERS)]);
        rest.lines().next().unwrap_or("(the end of the output)").to_owned()
    };
    let opens_table = |line: &&str| line.contains("] = ") || line.starts_with("enum");
    let table = before.lines().rev().find(opens_table).map(|opening| {
        let declarator = opening.split(['[', '{']).next().unwrap_or_default();
        format!(", in or after `{}`", declarator.trim())
    });
    let detail = format!("the outputs differ on line {line}{}", table.unwrap_or_default());
    let lines = Some([shown(theirs), shown(ours)]);
    Verdict { lines, ..Verdict::new(Kind::TextDiffers, detail, "") }
}
