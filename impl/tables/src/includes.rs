//! Works out from LLVM's include files which release and behaviours their llvm-tblgen has.

use std::path::PathBuf;

use reginc_tablegen::{Bytes, Sources, include_paths};

use crate::behaviour::{Behaviour, Marker};
use crate::release::{PRESETS, Release};

/// The TableGen files that tell the releases apart.
pub(crate) const TD_FILES: [&str; 3] =
    ["llvm/Target/Target.td", "llvm/Target/TargetCallingConv.td", "llvm/CodeGen/ValueTypes.td"];

/// The headers that declare what the generated code defines.
const HEADERS: [&str; 3] =
    ["llvm/MC/MCRegisterInfo.h", "llvm/MC/LaneBitmask.h", "llvm/CodeGen/TargetRegisterInfo.h"];

/// The behaviours that one folder of includes shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Includes {
    /// The newest release whose own text they have, with each behaviour that they show.
    pub release: Release,
    /// The behaviours that the C++ headers show, present or absent. Code that contradicts one of
    /// them was not generated for these headers.
    pub compiled_against: Vec<(Behaviour, bool)>,
}

impl Includes {
    /// Reads LLVM's include files, if they are in these folders. The headers need not be.
    pub fn read(include_dirs: &[PathBuf], sources: &dyn Sources) -> Option<Self> {
        let text_of = |files: [&str; 3]| {
            let read = |file: &&str| {
                include_paths(file.as_ref(), include_dirs).find_map(|it| sources.share(&it).ok())
            };
            files.iter().map(read).collect::<Option<Vec<_>>>()
        };
        let have = |texts: &[Bytes], marker: &str| {
            texts.iter().any(|text| memchr::memmem::find(text, marker.as_bytes()).is_some())
        };
        let (td, headers) = (text_of(TD_FILES)?, text_of(HEADERS));
        let newest = PRESETS.iter().rev().find(|(_, marker)| have(&td, marker))?;
        let mut includes = Self { release: Release::new(newest.0)?, compiled_against: Vec::new() };
        for &behaviour in Behaviour::ALL {
            let present = match (behaviour.marker(), &headers) {
                (Some(Marker::Td(marker)), _) => have(&td, marker),
                (Some(Marker::Header(marker)), Some(headers)) => {
                    includes.compiled_against.push((behaviour, have(headers, marker)));
                    have(headers, marker)
                }
                _ => continue,
            };
            includes.release = includes.release.set(behaviour, present);
        }
        Some(includes)
    }
}

/// The release that LLVM's include files in these folders belong to, if they are there.
pub(crate) fn release_of_includes(
    include_dirs: &[PathBuf],
    sources: &dyn Sources,
) -> Option<Release> {
    Includes::read(include_dirs, sources).map(|includes| includes.release)
}
