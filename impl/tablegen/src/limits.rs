//! The limits that turn runaway input into an error. `docs/tablegen.md` lists them.

use crate::error::{Error, Result, fail};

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

/// What an evaluation may still use.
#[derive(Clone)]
pub(crate) struct Budget {
    bytes: usize,
    steps: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self { bytes: MEMORY, steps: STEPS }
    }
}

impl Budget {
    #[inline]
    pub(crate) fn allocate(&mut self, bytes: usize) -> Result<()> {
        if !spend(&mut self.bytes, bytes) {
            fail!("values and records exceed the limit of {} MiB", MEMORY >> 20);
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn work(&mut self, steps: usize) -> Result<()> {
        if spend(&mut self.steps, steps) { Ok(()) } else { Err(Self::exhausted()) }
    }

    #[cold]
    fn exhausted() -> Box<Error> {
        Error::new(format_args!("evaluation exceeds the limit of {STEPS} steps"))
    }
}

/// Says whether there was enough.
#[inline]
fn spend(left: &mut usize, amount: usize) -> bool {
    left.checked_sub(amount).map(|rest| *left = rest).is_some()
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
