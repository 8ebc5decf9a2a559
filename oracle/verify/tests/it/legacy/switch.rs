//! The hardware-number switch, against the description of its register file in the corpus.

use super::{Files, folder};
use reginc_tables::{Release, SourceOptions, generate};
use reginc_verify::{Outcome, Verdict, VerifyOptions, verify_against};
use std::path::Path;

fn against_description(files: &Files) -> Verdict {
    let mut options = SourceOptions::default();
    options.include_dirs = vec![reginc_corpus::PRELUDE.into()];
    options.defines = vec![reginc_corpus::release_macro(21)];
    options.release = Release::new(21);
    let generated = generate(Path::new("descriptions/SI.td"), &reginc_corpus::read, &options);
    verify_against(&files.read().unwrap(), generated.unwrap().tables, &VerifyOptions::default())
}

/// A switch for that register file, from the highest number down.
fn plain() -> String {
    let banks = [("SGPR", 104, &[1, 2, 4, 8][..]), ("VGPR", 256, &[1, 2, 4])];
    let mut text =
        "unsigned SIRegisterInfo::getHWRegNum(unsigned reg) const\n{\nswitch(reg) {\n".to_owned();
    for number in (0..256).rev() {
        for (bank, _, widths) in banks.into_iter().filter(|(_, count, _)| number < *count) {
            for width in widths.iter().filter(|&width| number % width == 0) {
                let suffix = if *width == 1 { String::new() } else { format!("_{}", 32 * width) };
                text += &format!("case AMDIL::{bank}{number}{suffix}:\n");
            }
        }
        text += &format!("return {number};\n");
    }
    text + "default: return 0;\n}\n}\n"
}

#[test]
fn a_plain_file_and_a_patch_read_alike() {
    let patch =
        format!("--- /dev/null\n+++ b/File\n@@ -0,0 +1,905 @@\n+{}", plain().replace('\n', "\n+"));
    let info = Files::of(&plain()).read().unwrap().info;
    assert_eq!((info.registers.len(), &*info.target), (643, "SI"));
    let guarded = patch.replacen("+unsigned", "+int f();\n+#define G\n+unsigned", 1);
    for saved in [patch.replace('\n', " "), guarded.replace('\n', " "), patch] {
        assert_eq!(Files::of(&saved).read().unwrap().info, info);
    }
}

#[test]
fn the_order_of_cases_means_nothing() {
    let [first, second] = [
        "case T::R10: return 10; case T::R2: return 2;",
        "case T::R2: return 2; case T::R10: return 10;",
    ]
    .map(|cases| Files::of(&format!("int f(int r) {{ switch (r) {{ {cases} }} }}")));
    assert_eq!(first.read().unwrap().info, second.read().unwrap().info);
}

#[test]
fn a_register_listed_twice_is_a_finding() {
    let verdict = Files::of(&plain()).edited("return 7;", "case AMDIL::SGPR7: return 7;").verify();
    assert_eq!(verdict.outcome, Outcome::Differs);
    assert_eq!(verdict.findings[0].message, "SGPR7 is listed twice, with 7 and with 7");
}

#[test]
fn a_cut_or_foreign_switch_is_refused() {
    assert!(Files::of(&plain()[..5000]).read().is_err());
    assert!(Files::of(&plain()).edited("return 7;", "reg++; return 7;").read().is_err());
}

#[test]
fn only_the_description_confirms_the_numbers() {
    assert_eq!(against_description(&Files::of(&plain())).outcome, Outcome::PartMatchesSource);
    let edits = [
        ("return 255;", "return 254;", "VGPR255"),
        ("case AMDIL::SGPR96_256:", "", "SGPR96_256"),
        ("return 1;", "case AMDIL::VGPR1_64: return 1;", "VGPR1_64"),
        ("default: return 0;", "default: return 1;", "default"),
    ];
    for (old, new, entity) in edits {
        let files = Files::of(&plain()).edited(old, new);
        assert!(files.verify().outcome.passed());
        let verdict = against_description(&files);
        assert_eq!(verdict.outcome, Outcome::Differs);
        assert_eq!(
            Vec::from_iter(verdict.findings.iter().flat_map(|it| &it.entity).map(|it| &it.name)),
            [entity]
        );
    }
}

#[test]
#[ignore = "needs REGINC_SHARED"]
fn the_amdil_patch_matches_and_no_changed_number_does() {
    let path = folder("REGINC_SHARED").join("samples/amdil-hw-reg-num-patch.txt");
    let files = Files::of(&std::fs::read_to_string(path).unwrap());
    let info = files.read().unwrap().info;
    assert_eq!(info.encoding(info.register_by_name("VGPR206_64").unwrap()), Some(206));
    assert!(against_description(&files).summary.starts_with("all 643 numbers match"));
    for number in 0..256 {
        let changed =
            files.clone().edited(&format!("return {number};"), &format!("return {};", number ^ 1));
        assert_eq!(against_description(&changed).outcome, Outcome::Differs, "{number}");
    }
}
