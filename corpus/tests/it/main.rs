//! The corpus holds what it says, and the reference files are the ones that it lists.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

const DIGESTS: &str = include_str!("../../reference.sha256");

/// The digest and path on each line of the list.
fn digests() -> impl Iterator<Item = (&'static str, &'static str)> {
    DIGESTS.lines().map(|line| line.split_once("  ").unwrap())
}

fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

#[test]
fn each_description_has_output_for_exactly_the_releases_that_it_names() {
    let mut named = BTreeSet::new();
    for (path, text) in reginc_corpus::files().filter(|(path, _)| path.starts_with("descriptions"))
    {
        let releases = reginc_corpus::releases_named_in(text);
        assert!(!releases.is_empty(), "{} names no release", path.display());
        named.extend(releases.into_iter().map(|release| (path.to_owned(), release)));
    }
    let present = reginc_corpus::cases().into_iter().map(|case| (case.td, case.release));
    assert_eq!(named, present.collect());
}

#[test]
fn our_nvptx_description_gives_upstreams_file() {
    let name = "NVPTXGenRegisterInfo.inc";
    let ours = reginc_corpus::read(&Path::new("outputs/10").join(name)).unwrap();
    let (upstream, _) = digests().find(|(_, path)| *path == format!("llvm/10/inc/{name}")).unwrap();
    assert_eq!(sha256(&ours), upstream);
}

/// Other tests compare with these files, so this ties them all to one known set.
#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn the_reference_files_have_the_listed_digests() {
    let root = PathBuf::from(std::env::var_os("REGINC_REFERENCE").expect("REGINC_REFERENCE"));
    for (digest, path) in digests() {
        assert_eq!(sha256(&std::fs::read(root.join(path)).expect(path)), digest, "{path}");
    }
    let targets = std::fs::read_to_string(root.join("targets.tsv")).unwrap();
    let outputs: BTreeSet<_> = targets.lines().skip(1).map(|row| row.split('\t').nth(2)).collect();
    let listed = digests().map(|(_, path)| Some(path)).collect();
    assert!(outputs.is_subset(&listed));
    assert_eq!(outputs.len(), 338);
}
