//! Lines that llvm-tblgen wrote are right wherever they were cut out.

use reginc_inc::Source;
use reginc_tables::Release;
use reginc_verify::{Outcome, Verdict, VerifyOptions, verify};

/// What llvm-tblgen wrote for a target with modes, indices and DWARF numbers.
fn cpu(file: &str) -> String {
    String::from_utf8(reginc_corpus::read(format!("outputs/{file}").as_ref()).unwrap()).unwrap()
}

fn verify_excerpt(text: &str, release: Option<Release>) -> Option<Verdict> {
    let source = Source { name: "excerpt.inc", bytes: text.as_bytes() };
    let mut options = VerifyOptions::default();
    (options.partial, options.release) = (true, release);
    Some(verify(&reginc_inc::read_tolerantly(&[source]).ok()?, &options))
}

#[test]
fn no_run_of_whole_tables_is_a_finding() {
    let files = [
        "12/CpuGenRegisterInfo.inc",
        "21/CpuGenRegisterInfo.inc",
        "22/CpuGenRegisterInfoTargetDesc.inc",
    ];
    for file in files {
        let text = cpu(file);
        let cuts = Vec::from_iter(text.match_indices("};\n").map(|(at, end)| at + end.len()));
        let mut consistent = 0;
        for (position, &start) in cuts.iter().enumerate() {
            // Long runs are sampled, with other ends for each start.
            let ends = cuts[position + 1..].iter();
            for &end in ends.clone().take(3).chain(ends.skip(3 + position % 5).step_by(23)) {
                let Some(verdict) = verify_excerpt(&text[start..end], None) else { continue };
                let finding = verdict.findings.first();
                assert_ne!(verdict.outcome, Outcome::Differs, "{file} {start}..{end}: {finding:?}");
                consistent += usize::from(verdict.outcome == Outcome::PartConsistent);
            }
        }
        assert!(consistent > cuts.len(), "{file}: only {consistent} could be checked");
    }
}

#[test]
fn no_few_lines_contradict_their_own_release() {
    for release in [16, 20] {
        let text = cpu(&format!("{release}/CpuGenRegisterInfo.inc"));
        for lines in Vec::from_iter(text.split_inclusive('\n')).windows(10) {
            let verdict = verify_excerpt(&lines.concat(), Release::new(release));
            let outcome = verdict.map(|verdict| verdict.outcome);
            assert_ne!(outcome, Some(Outcome::Differs), "LLVM {release}: {lines:?}");
        }
    }
}

#[test]
fn dwarf_maps_are_compared_only_if_all_are_there() {
    let text = cpu("21/CpuGenRegisterInfo.inc");
    let at = |words: &str| text.find(words).unwrap();
    let outcome = |text: &str| verify_excerpt(text, None).unwrap().outcome;
    let start = at("extern const int16_t CpuRegDiffLists");
    let copy = at("extern const MCRegisterInfo::DwarfLLVMRegPair CpuEHFlavour0Dwarf2L");
    assert_eq!(outcome(&text[start..copy]), Outcome::PartConsistent);

    let (before, rest) = (&text[start..copy], &text[copy..at("static inline void InitCpu")]);
    assert_eq!(outcome(&[before, rest].concat()), Outcome::PartConsistent);
    assert_eq!(outcome(&[before, &rest.replacen("U,", "1U,", 1)].concat()), Outcome::Differs);
}
