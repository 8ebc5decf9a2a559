//! A shared table of sequences, like LLVM's `SequenceToOffsetTable`: a sequence that is the tail of
//! another is stored once.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Sequences laid out as LLVM lays them out: sorted by their reversed content, without those that
/// are the end of another. The order in which they are given does not matter.
#[derive(Clone, Debug)]
pub struct Pool<T> {
    entries: Vec<(usize, Vec<T>)>,
    offsets: Vec<usize>,
    size: usize,
}

impl<T: Copy + Ord + Hash> Pool<T> {
    /// Packs `sequences`. If they are `terminated`, each stored one is followed by one element.
    pub fn pack<S: AsRef<[T]>>(sequences: impl IntoIterator<Item = S>, terminated: bool) -> Self {
        let mut numbers: FxHashMap<Vec<T>, usize> = FxHashMap::default();
        // Most are empty, and glibc's `memcmp` is very slow on the pointer of an empty `Vec`.
        let mut empty = None;
        let mut number_of = |sequence: S| {
            let (sequence, fresh) = (sequence.as_ref(), numbers.len());
            let known = if sequence.is_empty() { empty } else { numbers.get(sequence).copied() };
            known.unwrap_or_else(|| {
                empty = empty.or(sequence.is_empty().then_some(fresh));
                numbers.insert(sequence.to_vec(), fresh);
                fresh
            })
        };
        let given: Vec<usize> = sequences.into_iter().map(&mut number_of).collect();
        let mut sorted: Vec<(Vec<T>, usize)> = numbers.into_iter().collect();
        sorted.sort_unstable_by(|(a, _), (b, _)| a.iter().rev().cmp(b.iter().rev()));

        // In this order, a sequence that ends any other ends the next one.
        let mut starts = vec![0; sorted.len()];
        let (mut entries, mut size) = (Vec::new(), 0);
        let mut waiting = Vec::new();
        let mut sorted = sorted.into_iter().peekable();
        while let Some((sequence, number)) = sorted.next() {
            waiting.push((number, sequence.len()));
            if sorted.peek().is_none_or(|(next, _)| !next.ends_with(&sequence)) {
                let end = size + sequence.len();
                waiting.drain(..).for_each(|(number, len)| starts[number] = end - len);
                entries.push((size, sequence));
                size = end + usize::from(terminated);
            }
        }
        Self { entries, offsets: given.into_iter().map(|number| starts[number]).collect(), size }
    }
}

impl<T> Pool<T> {
    /// Where each given sequence starts, in the order in which they were given.
    pub fn offsets(&self) -> &[usize] {
        &self.offsets
    }

    /// The stored sequences, each with its offset.
    pub fn entries(&self) -> impl Iterator<Item = (usize, &[T])> {
        self.entries.iter().map(|(offset, sequence)| (*offset, sequence.as_slice()))
    }

    /// The number of elements in the table, terminators included.
    pub fn size(&self) -> usize {
        self.size
    }
}

impl Pool<i8> {
    /// Packs C strings. LLVM compares them as signed characters.
    pub fn of_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self::pack(
            names.into_iter().map(|name| name.bytes().map(u8::cast_signed).collect::<Vec<_>>()),
            true,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suffix_points_into_the_first_sequence_that_ends_with_it() {
        let pool = Pool::pack([&[3, 1][..], &[1], &[], &[2, 1], &[0, 2], &[2, 1]], true);
        let stored: Vec<_> = pool.entries().collect();
        assert_eq!(stored, [(0, &[2, 1][..]), (3, &[3, 1]), (6, &[0, 2])]);
        assert_eq!(pool.offsets(), [3, 1, 2, 0, 6, 0]);
        assert_eq!(pool.size(), 9);
    }
}
