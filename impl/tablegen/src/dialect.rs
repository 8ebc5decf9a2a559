//! The release table of the language.

/// The TableGen language as one LLVM release understands it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect(u32);

impl Dialect {
    /// The dialect of an LLVM major release, if it is supported.
    pub fn of_release(major: u32) -> Option<Self> {
        (10..=23).contains(&major).then_some(Self(major))
    }

    /// The dialect of the newest supported release.
    pub fn newest() -> Self {
        Self(23)
    }
}
