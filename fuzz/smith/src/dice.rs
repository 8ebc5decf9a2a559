//! Choices drawn from a fuzzer's bytes. A choice never fails: once the bytes run out, every
//! number is the smallest allowed and every chance is missed, which leads to a small description.

use std::ops::RangeInclusive;

use arbitrary::Unstructured;

/// More than all but the largest descriptions consume.
const SEED_BYTES: usize = 8192;

/// The bytes that stand for a seed. They are the same on every platform (SplitMix64).
pub fn seed_bytes(seed: u64) -> Vec<u8> {
    let mix = |x: u64| {
        let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        x ^ (x >> 31)
    };
    let start = mix(seed);
    (1..=SEED_BYTES as u64 / 8)
        .flat_map(|n| mix(start.wrapping_add(n.wrapping_mul(0x9e37_79b9_7f4a_7c15))).to_le_bytes())
        .collect()
}

/// How often something happens, in hundredths.
pub(crate) type Percent = usize;

pub(crate) struct Dice<'a, 'data>(pub &'a mut Unstructured<'data>);

impl Dice<'_, '_> {
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        let least = *range.start();
        self.0.int_in_range(range).unwrap_or(least)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.within(0..=limit.saturating_sub(1))
    }

    pub fn chance(&mut self, percent: Percent) -> bool {
        percent > 0 && self.below(256) * 100 >= 256 * (100 - percent)
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn try_pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| self.pick(items))
    }

    /// Each item with the given chance, in order.
    pub fn some_of<T: Clone>(&mut self, items: &[T], percent: Percent) -> Vec<T> {
        items.iter().filter(|_| self.chance(percent)).cloned().collect()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for first in 0..items.len() {
            items.swap(first, self.within(first..=items.len() - 1));
        }
    }
}
