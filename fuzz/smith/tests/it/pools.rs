use proptest::collection::vec;
use proptest::prelude::*;
use reginc_tables::Pool;

/// The table as LLVM's runtime sees it.
fn flatten(pool: &Pool<i32>, terminated: bool) -> Vec<i32> {
    let mut table = Vec::new();
    for (offset, sequence) in pool.entries() {
        assert_eq!(offset, table.len());
        table.extend(sequence.iter().chain(terminated.then_some(&0)));
    }
    assert_eq!(table.len(), pool.size());
    table
}

proptest! {
    #![proptest_config(super::seeded(500))]

    /// Three values make shared suffixes common.
    #[test]
    fn a_pool_holds_each_sequence_at_its_offset(
        sequences in vec(vec(prop::sample::select(vec![-1, 1, 2]), 0..5), 0..20),
        terminated: bool,
    ) {
        let pool = Pool::pack(&sequences, terminated);
        let table = flatten(&pool, terminated);
        prop_assert_eq!(pool.offsets().len(), sequences.len());
        for (sequence, &offset) in sequences.iter().zip(pool.offsets()) {
            let end = offset + sequence.len();
            prop_assert_eq!(&table[offset..end], &sequence[..]);
            prop_assert!(!terminated || table[end] == 0);
        }
        let stored: Vec<_> = pool.entries().map(|(_, sequence)| sequence).collect();
        for sequence in &stored {
            prop_assert_eq!(stored.iter().filter(|other| other.ends_with(sequence)).count(), 1);
        }
        prop_assert_eq!(flatten(&Pool::pack(sequences.iter().rev(), terminated), terminated), table);
    }
}
