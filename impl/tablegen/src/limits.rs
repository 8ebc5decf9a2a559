//! The limits that turn runaway input into an error. `docs/tablegen.md` lists them.

use crate::error::{Result, fail};

/// Bytes of source, counting a file each time it is included.
pub(crate) const SOURCE_BYTES: usize = 256 << 20;
/// `include` directives followed.
pub(crate) const INCLUDES: usize = 100_000;
/// Files open at once.
pub(crate) const INCLUDE_DEPTH: usize = 200;
/// Nesting of statements, values and types, as written or as computed.
pub(crate) const NESTING: usize = 2_000;
/// Evaluations under way at once, which recursive classes pile up.
pub(crate) const RECURSION: usize = 20_000;
/// Elements of one list, dag, range or `bits` value.
pub(crate) const ELEMENTS: usize = 1 << 22;
/// Bytes of one string.
pub(crate) const STRING_BYTES: usize = 1 << 24;
/// Bytes of values and records.
const MEMORY: usize = 900 << 20;
/// Units of work: roughly, values visited.
pub(crate) const STEPS: usize = 1_000_000_000;
/// Warnings and `dump` notes that are kept.
pub(crate) const REMARKS: usize = 1_000;
/// The evaluator's stack. It holds [`RECURSION`] levels even without optimisation.
pub(crate) const STACK_BYTES: usize = 256 << 20;

/// What an evaluation has used so far.
#[derive(Clone, Default)]
pub(crate) struct Budget {
    bytes: usize,
    steps: usize,
}

impl Budget {
    #[inline]
    pub(crate) fn allocate(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        if self.bytes > MEMORY {
            fail!("values and records exceed the limit of {} MiB", MEMORY >> 20);
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn work(&mut self, steps: usize) -> Result<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > STEPS { Self::exhausted() } else { Ok(()) }
    }

    #[cold]
    fn exhausted() -> Result<()> {
        fail!("evaluation exceeds the limit of {STEPS} steps")
    }
}

/// Checks a count of elements before anything is sized by it.
pub(crate) fn elements(count: i128) -> Result<usize> {
    match usize::try_from(count) {
        Ok(count) if count <= ELEMENTS => Ok(count),
        _ if count < 0 => fail!("a count cannot be negative, but this one is {count}"),
        _ => fail!("{count} elements exceed the limit of {ELEMENTS}"),
    }
}

/// Checks the length of a string before it is built.
pub(crate) fn string_bytes(length: usize) -> Result<()> {
    if length > STRING_BYTES {
        fail!("a string exceeds the limit of {} MiB", STRING_BYTES >> 20);
    }
    Ok(())
}
