//! The old and edited files that other projects have checked in.

use super::mutation::Tally;
use super::{Files, folder};
use reginc_verify::Outcome;

fn file_sets() -> Vec<Files> {
    let reference = folder("REGINC_REFERENCE");
    let sources = std::fs::read_to_string(reference.join("wild/SOURCES.tsv")).unwrap();
    let paths = sources.lines().filter_map(|line| line.split('\t').next());
    let paths = paths.filter(|path| path.ends_with("GenRegisterInfo.inc"));
    let mut sets = Vec::from_iter(paths.map(|path| Files::load(&reference.join(path))));
    sets.retain(|files| files.read().unwrap().old.is_some());
    assert_eq!(sets.len(), 52);
    sets
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn every_old_file_set_passes() {
    for files in file_sets() {
        let verdict = files.verify();
        assert_eq!(verdict.outcome, Outcome::PartConsistent, "{}: {verdict:?}", files.0[0].0);
    }
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn a_changed_derived_entry_is_always_caught() {
    let mut tally = Tally::default();
    for (seed, files) in (0..).zip(file_sets()) {
        // Each file gets about the same share of the time, but only one has hash tables.
        let hashed = files.0.len() > 1;
        let count = if hashed { 100 } else { (1_500_000 / files.0[0].1.len()).clamp(4, 32) };
        tally.mutate(&files, count, seed);
    }
    tally.print();
}
