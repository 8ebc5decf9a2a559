//! Expected values come from `tests/old/Tiny.td`.

use super::{Files, TINY, partial};
use reginc_inc::{DwarfUse, ModeId, RegId, RegisterInfo};
use reginc_target::Level;
use reginc_verify::{Outcome, VerifyOptions, verify};

fn names(info: &RegisterInfo, registers: impl Iterator<Item = RegId>) -> String {
    let mut names = Vec::from_iter(registers.map(|id| info.register_name(id)));
    names.sort_unstable();
    names.join(" ")
}

#[test]
fn every_layout_passes_but_only_as_partial() {
    for release in TINY {
        let files = Files::tiny(release);
        let verdict = files.verify();
        assert_eq!(verdict.outcome, Outcome::PartConsistent, "{release}: {verdict:?}");
        assert_eq!(verdict.findings, [], "{release}");
        let whole = verify(&files.read().unwrap(), &VerifyOptions::default());
        assert_eq!(whole.outcome, Outcome::Unchecked, "{release}");
        assert!(whole.summary.contains("--partial"), "{}", whole.summary);
    }
}

#[test]
fn the_layout_is_named() {
    let spans = ["2.7", "2.8", "2.9", "3.0", "3.1", "3.2", "3.4 to 3.5", "3.6", "5", "6 to 7"];
    for (release, span) in TINY.into_iter().zip(spans.into_iter().chain(["8 to 9"])) {
        let format = Files::tiny(release).read().unwrap().old_format;
        assert_eq!(format, Some(format!("layout of LLVM {span}")));
    }
}

#[test]
fn queries_answer_alike_in_every_layout() {
    for release in TINY {
        let info = Files::tiny(release).read().unwrap().info;
        let [w0, l0, h0, flags] =
            ["W0", "L0", "H0", "FLAGS"].map(|name| info.register_by_name(name).unwrap());
        assert_eq!((&*info.target, &*info.namespace), ("Tiny", "Tiny"), "{release}");
        assert_eq!(names(&info, info.sub_registers(w0)), "H0 L0", "{release}");
        assert_eq!(names(&info, info.super_registers(l0)), "D0 W0", "{release}");
        assert_eq!(names(&info, info.aliases(w0).iter()), "D0 H0 L0", "{release}");
        assert_eq!(names(&info, info.aliases(flags).iter()), "STATUS", "{release}");
        assert!(info.overlaps(l0, w0) && !info.overlaps(l0, h0), "{release}");
        let low = info.sub_register_index(w0, l0).unwrap();
        assert_eq!(info.sub_register(w0, low), Some(l0), "{release}");
        let d0 = info.register_by_name("D0").unwrap();
        let word = info.sub_register_index(d0, w0).unwrap();
        assert_eq!(info.compose(word, low), Some(low), "{release}");
        if release == "c" {
            continue;
        }

        let [byte, low_bytes, words, wide, control] =
            ["Byte", "Low", "Word", "Wide", "Control"].map(|it| info.class_by_name(it).unwrap());
        assert_eq!(Vec::from_iter(info.super_classes(low_bytes)), [byte], "{release}");
        assert_eq!(info.minimal_class(l0, Some("i8")), Some(low_bytes), "{release}");
        assert_eq!(info.minimal_class(l0, Some("i16")), None, "{release}");
        assert_eq!(info.sub_register_class(words, low), Some(low_bytes), "{release}");
        assert!(info.super_register_classes(low_bytes, low).contains(words), "{release}");
        assert_eq!(info.sub_class_with_index(words, low), Some(words), "{release}");
        assert_eq!(info.matching_super_register(l0, low, wide), Some(d0), "{release}");
        let layout = info.class_layout(wide, ModeId(0)).unwrap();
        assert_eq!((layout.spill_size, layout.spill_alignment), (32, 32), "{release}");
        assert_eq!(layout.types, ["i32", "f32"], "{release}");
        assert_eq!(info.copy_cost(control), Some(-1), "{release}");
        assert_eq!(info.allocatable_set(None).contains(flags), release.starts_with('2'));
        assert_eq!(info.dwarf_number(flags, 0, DwarfUse::Eh), Some(7), "{release}");
        assert_eq!(info.dwarf_number(d0, 0, DwarfUse::Debug), None, "{release}");
        assert!(info.dwarf[0].to_dwarf.contains(&(d0, -2)), "{release}");
        assert_eq!(info.register_by_dwarf(0, 0, DwarfUse::Debug), Some(w0), "{release}");
        if !release.starts_with('2') {
            assert_eq!(info.classes[words].alt_orders.as_ref().unwrap().orders, [[w0]]);
        }
    }
}

#[test]
fn the_main_file_of_a_three_file_set_is_enough() {
    for release in ["2.8", "2.9"] {
        let all = Files::tiny(release);
        let main = Files::of(&all.0[0].1);
        let [all, alone] = [&all, &main].map(|files| files.read().unwrap().info);
        assert_eq!((alone.registers, alone.classes), (all.registers, all.classes));
    }
    for release in ["2.7", "2.8", "2.9"] {
        assert!(Files::of(&Files::tiny(release).0[0].1).verify().outcome.passed(), "{release}");
    }
}

#[test]
fn a_renamed_namespace_and_dropped_parts_are_named() {
    let text = Files::tiny("9").0[0].1.replace("namespace llvm", "namespace llvm_ks");
    let verdict = Files::of(&text[..text.find("#ifdef GET_REGINFO_HEADER").unwrap()]).verify();
    assert_eq!(verdict.outcome, Outcome::PartConsistent);
    assert!(verdict.summary.contains("in namespace llvm_ks"), "{}", verdict.summary);
    assert_eq!(verdict.absent.len(), 2);
}

#[test]
fn saving_a_file_changes_nothing() {
    for release in ["3.0", "3.6", "c"] {
        let clean = Files::tiny(release);
        let text = clean.0[0].1.replace('\n', "\r\n");
        let saved = Files::of(&format!("\u{feff}Ann's copy (from the wiki)\r\n{text}Page 1"));
        assert_eq!(saved.read().unwrap().info, clean.read().unwrap().info, "{release}");
    }
}

#[test]
fn a_finding_names_the_entry_and_both_values() {
    let cases = [
        (
            "2.8",
            "Tiny::W1, Tiny::H1, \n",
            "Tiny::W1, Tiny::H0, \n",
            "hash-table",
            "W1, H0",
            "W1, H1",
        ),
        ("c", "{ 0xf0 }", "{ 0xf2 }", "bit-set", "with FLAGS", "without FLAGS"),
        ("5", "/* 21 */ 4, 65531,", "/* 21 */ 4, 65532,", "diff-list", "W0, H0", "W0, D0"),
    ];
    for (release, old, new, id, in_file, rebuilt) in cases {
        let files = Files::tiny(release).edited(old, new);
        // A finding is worth having with or without --partial.
        let verdict = verify(&files.read().unwrap(), &VerifyOptions::default());
        assert_eq!(verdict.outcome, Outcome::Differs);
        let finding = &verdict.findings[0];
        assert_eq!(finding.id, id);
        assert_eq!(Vec::from_iter(finding.values.iter().map(|it| &it.value)), [in_file, rebuilt]);
        let line = files.0[0].1.lines().nth(finding.place.line.unwrap() - 1).unwrap();
        assert!(line.contains(new.trim_end()), "{line}");
    }
}

#[test]
fn sequences_that_run_together_are_found_by_their_labels() {
    let verdict = Files::tiny("5").edited("/* 10 */ 65525, 0,", "/* 10 */ 65525, 1,").verify();
    assert_eq!(verdict.findings[0].place.entry, Some(11));
    assert!(verdict.findings[0].message.contains("/* 12 */"), "{:?}", verdict.findings);
}

#[test]
fn a_class_row_that_ends_with_its_id_is_a_warning() {
    let files = Files::tiny("c").edited("sizeof(ByteBits)", "Tiny_ByteRegClassID");
    assert_eq!(files.verify().outcome, Outcome::Differs, "rows must all have one shape");
    let verdict = files.edited("sizeof(WordBits)", "Tiny_WordRegClassID").verify();
    assert!(verdict.outcome.passed());
    assert_eq!(Vec::from_iter(verdict.findings.iter().map(|it| it.level)), [Level::Warning; 2]);
}

#[test]
fn an_unknown_table_never_passes() {
    let files = Files::tiny("c")
        .edited("static const MCPhysReg Byte[]", "int Extra[] = { 1 };\nMCPhysReg Byte[]");
    let verdict = files.verify();
    assert_eq!(verdict.outcome, Outcome::Unchecked);
    assert!(verdict.summary.contains("Extra"), "{}", verdict.summary);
}

#[test]
fn a_table_in_a_function_that_lost_its_brace_is_refused() {
    let files = Files::tiny("5").edited("1,0,0,0,0,};", "1,0,0,0,0,;");
    assert!(files.read().unwrap_err().to_string().contains("inside the brace"));
}

#[test]
fn a_file_cut_inside_a_part_never_passes() {
    for release in ["2.8", "3.1", "7"] {
        let text = &Files::tiny(release).0[0].1;
        for end in (0..text.len() - 30).step_by(61) {
            let cut = Files::of(&text[..end]);
            let Ok(reading) = cut.read() else { continue };
            let inside =
                text[..end].matches("#ifdef").count() > text[..end].matches("#endif").count();
            let passed = reading.old.is_some() && verify(&reading, &partial()).outcome.passed();
            assert!(!passed || !inside && release != "2.8", "{release} cut at {end}");
        }
    }
}

#[test]
fn a_file_with_a_line_missing_is_read_without_a_panic() {
    for release in ["2.7", "3.1", "9", "c"] {
        let lines = Vec::from_iter(Files::tiny(release).0[0].1.lines().map(String::from));
        for gone in 0..lines.len() {
            let files = Files::of(&[&lines[..gone], &lines[gone + 1..]].concat().join("\n"));
            let Some(reading) = files.read().ok().filter(|it| it.old.is_some()) else { continue };
            assert_eq!(reading.info.validate(), Ok(()), "{release} without line {gone}");
            drop(verify(&reading, &partial()));
        }
    }
}
