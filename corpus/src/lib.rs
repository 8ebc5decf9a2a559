//! reginc's own register descriptions, what real llvm-tblgen made of them, and a prelude that
//! stands in for LLVM's `Target.td`. All are embedded, so they need neither LLVM nor a checkout.
//!
//! Paths are relative to the `corpus` folder of the repository:
//!
//! ```
//! let cases = reginc_corpus::cases();
//! let case = cases.iter().find(|case| case.name == "Cpu" && case.release == 21).unwrap();
//! assert!(reginc_corpus::read(&case.td).is_ok());
//! assert!(case.inc.ends_with("outputs/21/CpuGenRegisterInfo.inc"));
//! ```

use std::io;
use std::path::{Path, PathBuf};

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The include folder that holds the prelude. It needs the macro from [`release_macro`].
pub const PRELUDE: &str = "prelude";

/// The macro (`-D`) that makes the prelude declare what an LLVM major release declares.
pub fn release_macro(release: u32) -> String {
    format!("LLVM_{release}")
}

/// The path and contents of every embedded file, in a fixed order.
pub fn files() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    FILES.iter().map(|&(path, bytes)| (Path::new(path), bytes))
}

/// Reads an embedded file as `std::fs::read` would, so it can serve as the source of includes.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (_, bytes) = files().find(|&(known, _)| known == path).ok_or(io::ErrorKind::NotFound)?;
    Ok(bytes.to_vec())
}

/// A description and the output of one llvm-tblgen release for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The name of the description.
    pub name: String,
    /// The LLVM major release that wrote the output.
    pub release: u32,
    /// The description. It includes files from [`PRELUDE`].
    pub td: PathBuf,
    /// The output. Where the release splits it, this is the stub and the parts lie beside it.
    pub inc: PathBuf,
}

/// Every case, by release and then by name.
pub fn cases() -> Vec<Case> {
    let case_of = |inc: &Path| {
        let name = inc.file_name()?.to_str()?.strip_suffix("GenRegisterInfo.inc")?;
        Some(Case {
            name: name.to_owned(),
            release: inc.parent()?.file_name()?.to_str()?.parse().ok()?,
            td: format!("descriptions/{name}.td").into(),
            inc: inc.to_owned(),
        })
    };
    files().filter_map(|(path, _)| case_of(path)).collect()
}

/// The releases whose output the corpus keeps for a description, from its `// Releases:` line.
pub fn releases_named_in(description: &[u8]) -> Vec<u32> {
    let text = String::from_utf8_lossy(description);
    let lists = text.lines().filter_map(|line| line.strip_prefix("// Releases:"));
    lists.flat_map(str::split_whitespace).filter_map(|word| word.parse().ok()).collect()
}
