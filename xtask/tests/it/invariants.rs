//! The invariants hold of whatever llvm-tblgen writes, and they run on a file of any age.

use std::fs;
use std::path::Path;

use regex::Regex;
use reginc_inc::Source;
use reginc_smith::{Features, Profile, Sketch};
use reginc_tables::{PrintOptions, Release, SourceOptions};
use reginc_verify::{Outcome, VerifyOptions, verify};

use crate::support::{Scratch, corpus, edited, repository};

/// The text without its last line, which leaves every table but keeps it from being rebuilt.
fn truncated(text: &str) -> &str {
    &text[..text.trim_end().rfind('\n').unwrap()]
}

/// `REGINC_CASES` sets how many descriptions are tried.
#[test]
fn no_invariant_fails_on_a_random_target() {
    let count = std::env::var("REGINC_CASES").map_or(14, |count| count.parse().unwrap());
    let mut checked = 0;
    for (seed, release) in (0..count).zip(Features::RELEASES.cycle()) {
        let features = Features::of_release(release).unwrap();
        let td = Sketch::from_seed(seed, features, Profile::Sound).to_td(features);
        let main = Path::new("input.td");
        let read = |path: &Path| {
            if path == main { Ok(td.clone().into()) } else { reginc_corpus::read(path) }
        };
        let mut options = SourceOptions::default();
        options.include_dirs = vec![reginc_corpus::PRELUDE.into()];
        options.defines = vec![reginc_corpus::release_macro(release)];
        options.release = Release::new(release);
        let Ok(generated) = reginc_tables::generate(main, &read, &options) else { continue };
        let mut text = Vec::new();
        generated.tables.write_all(&PrintOptions::default(), &mut text).unwrap();
        let bytes = truncated(str::from_utf8(&text).unwrap()).as_bytes();
        let reading = reginc_inc::read_tolerantly(&[Source { name: "cut.inc", bytes }]).unwrap();
        let mut options = VerifyOptions::default();
        options.partial = true;
        let verdict = verify(&reading, &options);
        assert_eq!(verdict.findings, [], "seed {seed} in LLVM {release}");
        checked += u64::from(verdict.outcome == Outcome::PartConsistent);
    }
    assert!(checked >= count * 3 / 4, "only {checked} were checked");
}

#[test]
fn one_fault_gives_one_finding_in_an_old_file_and_in_a_part() {
    let old = fs::read_to_string(repository("oracle/verify/tests/old/7/TinyGenRegisterInfo.inc"))
        .unwrap();
    let new = fs::read_to_string(corpus(17, "Cpu")).unwrap();
    let word = Regex::new("0x[0-9a-f]+").unwrap();
    let first_mask = Regex::new(r"(SubClassMask\[\] = \{\s*)0x\w+").unwrap();
    for text in [&*old, truncated(&new)] {
        let replaced = |table: &str, from: &str, to: &str| {
            let (head, tail) = text.split_at(text.find(table).unwrap());
            format!("{head}{}", tail.replacen(from, to, 1))
        };
        let mask = &text[text.find("_RegMask[]").unwrap()..];
        let mask = &mask[..mask.find(';').unwrap()];
        for (wrong, finding) in [
            (replaced("Bits[] =", "0xf", "0xe"), "error[bit-set]: the bit set and the members"),
            (
                first_mask.replace(text, "${1}0x00000005").into_owned(),
                "the sub-class mask and the super-class lists",
            ),
            (replaced("L2Dwarf[] =", "U }", "1U }"), "differs from its EH copy"),
            (
                edited(text, mask, &word.replace_all(mask, "0x00000000")),
                "error[call-mask]: preserved",
            ),
        ] {
            let scratch = Scratch::new();
            scratch.write("in.inc", wrong);
            scratch.line("verify --partial --inc in.inc").exits(1).prints(finding);
        }
    }
}
