//! `lint`: a fixture on each side of every rule, and baselines.

use std::fs;
use std::process::Command;

use reginc_check::Level;
use reginc_check::lint::RULES;

use crate::support::{Scratch, edited, fixture, outside, repository};

/// No description gives these faults, so their tests edit the tables.
const EDITED: [&str; 2] = ["damaged-table", "missing-super-register-class"];

/// Writes `sound.inc` and `faulty.inc` from a rule's fixture, and gives the culprit that it names.
fn both_sides(scratch: &Scratch, rule: &str) -> String {
    let text = fs::read_to_string(fixture(&format!("lint/{rule}.td"))).unwrap();
    scratch.generate("sound.inc", &text);
    scratch.generate("faulty.inc", &format!("#define FAULT\n{text}"));
    text.lines().find_map(|line| line.strip_prefix("// Culprit: ")).unwrap().to_owned()
}

#[test]
fn every_rule_has_a_fixture_on_each_side() {
    for rule in RULES.iter().filter(|rule| !EDITED.contains(&rule.id)) {
        let scratch = Scratch::new();
        let culprit = both_sides(&scratch, rule.id);
        scratch.line("lint --inc sound.inc").exits(0).prints("no findings");
        let run = scratch.line("lint --inc faulty.inc --format json");
        let report = run.exits(i32::from(rule.level > Level::Note)).json();
        let [finding] = &report["results"][0]["findings"].as_array().unwrap()[..] else {
            panic!("{} should be the only finding: {report:#}", rule.id);
        };
        assert_eq!(finding["id"], rule.id);
        assert!(finding["message"].as_str().unwrap().contains(&culprit), "{finding}");
        assert!(finding["place"]["line"].is_u64(), "{finding}");
    }
}

#[test]
#[ignore = "needs REGINC_LLVM"]
fn real_llvm_tblgen_writes_the_same_fixtures() {
    for rule in RULES.iter().filter(|rule| !EDITED.contains(&rule.id)) {
        let scratch = Scratch::new();
        both_sides(&scratch, rule.id);
        for (name, define) in [("sound.inc", "-DSOUND"), ("faulty.inc", "-DFAULT")] {
            let output = Command::new(outside("REGINC_LLVM", "21/bin/llvm-tblgen"))
                .args(["-gen-register-info", "-DLLVM_21", define, "-I", &fixture(""), "-I"])
                .args([
                    repository("corpus/prelude"),
                    fixture(&format!("lint/{}.td", rule.id)).into(),
                ])
                .output()
                .unwrap();
            assert!(output.stdout == scratch.read(name).as_bytes(), "{} {name}", rule.id);
        }
    }
}

#[test]
fn a_relation_that_holds_must_be_in_the_tables() {
    let scratch = Scratch::with_edits(&[]);
    scratch.line("lint --inc old.inc").exits(0).prints("no findings");
    let text = scratch.read("old.inc");
    let start = text.find("WordsSubClassMask[]").unwrap();
    let row = start + text[start..].find(", // hi").unwrap();
    scratch.write("new.inc", format!("{}00000000{}", &text[..row - 8], &text[row..]));
    scratch.line("lint --inc new.inc").exits(1).prints("every hi of Pairs is in Words");
    scratch.line("diff old.inc new.inc").exits(1).prints("(through hi)").prints("lost Words");
}

#[test]
fn an_entry_that_points_nowhere_is_damage() {
    let scratch = Scratch::with_edits(&[]);
    let text = scratch.read("old.inc");
    scratch.write("new.inc", edited(&text, "/*VTLists+*/2 },    // Pairs\n  { 64, 64, 8, /*VTLists+*/2 },    // Pairs_with_hi_in_Low\n  // Mode", "/*VTLists+*/99 },    // Pairs\n  { 64, 64, 8, /*VTLists+*/2 },\n  // Mode"));
    scratch.line("lint --inc new.inc").exits(1).prints("error[damaged-table]");
    scratch.line("diff old.inc new.inc").refuses("damaged");
    scratch.line("export --inc new.inc").refuses("damaged");
}

#[test]
fn a_baseline_accepts_only_what_it_lists() {
    let scratch = Scratch::new();
    both_sides(&scratch, "dwarf-collision");
    scratch.line("lint --inc faulty.inc --write-baseline known.json").exits(0);
    scratch
        .line("lint --inc faulty.inc --baseline known.json")
        .exits(0)
        .prints("accepted by the baseline: 1");
    scratch.line("lint --inc sound.inc --baseline known.json").exits(0).prints("no longer found");
    scratch.generate("worse.inc", &edited(&scratch.read("input.td"), "[-2, 7]", "[-2, 6]"));
    scratch.line("lint --inc worse.inc --baseline known.json").exits(1).prints("B3").omits("B1");

    let known = scratch.read("known.json");
    for (from, to, cause) in [
        ("dwarf-collision", "dwarf-colision", "no lint rule `dwarf-colision`"),
        ("\"schema\":1", "\"schema\":2", "newer reginc"),
        ("reginc-lint-baseline", "other", "not from `reginc lint"),
    ] {
        scratch.write("bad.json", edited(&known, from, to));
        scratch.line("lint --inc faulty.inc --baseline bad.json").refuses(cause);
    }
    // Nor is a file that is no baseline overwritten.
    scratch.line("lint --inc faulty.inc --write-baseline sound.inc").refuses("not a lint baseline");
}

#[test]
fn a_version_1_baseline_still_accepts_every_fault() {
    for rule in RULES.iter().filter(|rule| !EDITED.contains(&rule.id)) {
        let (scratch, baseline) = (Scratch::new(), fixture("version-1/baseline.json"));
        if fs::read_to_string(&baseline).unwrap().contains(rule.id) {
            both_sides(&scratch, rule.id);
            let run = scratch.run(&["lint", "--inc", "faulty.inc", "--baseline", &baseline]);
            run.exits(0).prints("accepted by the baseline: 1");
        }
    }
}

#[test]
fn every_rule_is_explained() {
    let page = fs::read_to_string(repository("docs/lint-rules.md")).unwrap();
    let scratch = Scratch::new();
    for rule in RULES {
        assert!(page.contains(&format!("### `{}` ({})", rule.id, rule.level)), "{}", rule.id);
        scratch.run(&["lint", "--explain", rule.id]).exits(0).prints(rule.explanation);
    }
    scratch.line("lint --explain nothing").refuses("index-overrun");
}
