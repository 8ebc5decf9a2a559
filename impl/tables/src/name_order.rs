//! The orders in which LLVM sorts names. Each decides enum values or which class gets a name.

use std::cmp::Ordering;

use smallvec::SmallVec;

use crate::behaviour::Behaviour;
use crate::release::Release;

/// An order of record names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameOrder {
    /// By bytes: `R10` comes before `R2`.
    Bytes,
    /// With digit runs as numbers: `R2` comes before `R10`.
    Natural,
}

impl Release {
    /// The order in which classes, tuples, modes and save lists are visited.
    pub fn record_order(self) -> NameOrder {
        if self.has(Behaviour::NaturalOrder) { NameOrder::Natural } else { NameOrder::Bytes }
    }
}

impl NameOrder {
    /// Compares two record names.
    pub fn compare(self, left: &str, right: &str) -> Ordering {
        match self {
            Self::Bytes => left.cmp(right),
            Self::Natural => reginc_tablegen::natural_order(left.as_bytes(), right.as_bytes()),
        }
    }
}

/// Sorts like `LessRecordRegister` among registers of one position: by the number of runs of
/// digits and non-digits, then by the text runs, then by the numbers.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RegisterKey {
    runs: usize,
    /// Each text with a NUL after it, then each number with its length before it.
    bytes: Vec<u8>,
}

impl RegisterKey {
    pub fn new(name: &str) -> Self {
        let mut bytes = Vec::with_capacity(3 * name.len());
        let mut numbers = SmallVec::<[u8; 256]>::new();
        let mut runs = 0;
        for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            if runs % 2 == 0 {
                bytes.extend_from_slice(run);
                bytes.push(0);
            } else {
                numbers.extend_from_slice(&(run.len() as u32).to_be_bytes());
                numbers.extend_from_slice(run);
            }
            runs += 1;
        }
        bytes.extend_from_slice(&numbers);
        Self { runs, bytes }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn natural_order_counts_digits_before_comparing_them() {
        let mut names = ["R10", "R2_hi", "R02", "R", "R2", "Ra"];
        names.sort_by(|a, b| NameOrder::Natural.compare(a, b));
        assert_eq!(names, ["R", "R2", "R2_hi", "R02", "R10", "Ra"]);
    }

    #[test]
    fn registers_sort_by_run_count_then_text_then_number() {
        let mut names = ["R10B", "A2_A3", "R9", "R10", "SP", "R9W", "F1", "R9B"];
        names.sort_by_key(|name| RegisterKey::new(name));
        assert_eq!(names, ["SP", "F1", "R9", "R10", "R9B", "R10B", "R9W", "A2_A3"]);
    }
}
