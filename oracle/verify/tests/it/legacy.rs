//! Old and edited files: real output for our Tiny target, and other projects' copies.

mod mutation;
mod switch;
mod tiny;
mod wild;

use reginc_inc::{ReadError, Reading, Source};
use reginc_verify::{Verdict, VerifyOptions, verify};
use std::path::{Path, PathBuf};

/// A main file and, for LLVM 2.x, its two companions.
#[derive(Clone)]
struct Files(Vec<(String, String)>);

const TINY: [&str; 12] =
    ["2.7", "2.8", "2.9", "3.0", "3.1", "3.2", "3.4", "3.6", "5", "7", "9", "c"];

impl Files {
    fn load(main: &Path) -> Self {
        let stem = main.to_str().unwrap().strip_suffix("Info.inc").unwrap();
        let names = ["Info.inc", "Info.h.inc", "Names.inc"].map(|end| format!("{stem}{end}"));
        let names = names.into_iter().filter(|name| Path::new(name).exists());
        Self(names.map(|name| (name.clone(), std::fs::read_to_string(name).unwrap())).collect())
    }

    fn tiny(release: &str) -> Self {
        Self::load(&Path::new("tests/old").join(release).join("TinyGenRegisterInfo.inc"))
    }

    fn of(text: &str) -> Self {
        Self(vec![("file".into(), text.into())])
    }

    /// With the first `old` of the main file replaced.
    fn edited(mut self, old: &str, new: &str) -> Self {
        assert!(self.0[0].1.contains(old), "{} has no `{old}`", self.0[0].0);
        self.0[0].1 = self.0[0].1.replacen(old, new, 1);
        self
    }

    fn read(&self) -> Result<Reading<'_>, ReadError> {
        let sources = self.0.iter().map(|(name, text)| Source { name, bytes: text.as_bytes() });
        reginc_inc::read_tolerantly(&Vec::from_iter(sources))
    }

    fn verify(&self) -> Verdict {
        verify(&self.read().unwrap(), &partial())
    }
}

fn partial() -> VerifyOptions {
    let mut options = VerifyOptions::default();
    options.partial = true;
    options
}

fn folder(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set")).into()
}
