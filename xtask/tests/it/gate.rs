//! `gate`: presets, policies and exceptions.

use crate::support::{Run, Scratch, edited, fixture};

const ENCODING: (&str, &str) = ("HWEncoding = 13;", "HWEncoding = 14;");
const COPY_COST: (&str, &str) = ("CopyCost = -1", "CopyCost = 3");

fn with_policy(scratch: &Scratch, policy: &str) -> Run {
    scratch.write("policy.toml", policy);
    scratch.line("gate old.inc new.inc --policy policy.toml")
}

#[test]
fn each_preset_draws_its_own_line() {
    let last_register = [("def SP :", "def ZZ : Reg { let HWEncoding = 30; }\ndef SP :")];
    let last_register = [last_register[0], ("R3, SP)>;\ndef Low", "R3, SP, VLEN)>;\ndef Low")];
    let first_register =
        [("def SP :", "def AT : Reg;\ndef SP :"), ("R3, SP)>;\ndef Low", "R3, SP, AT)>;\ndef Low")];
    // The exit status under nfc, rebase and consumer.
    type Edits<'a> = &'a [(&'a str, &'a str)];
    let cases: &[(Edits, [i32; 3])] = &[
        (&[], [0, 0, 0]),
        (&[("Saves", "Kept")], [1, 0, 0]),
        (&[("def Saves", "def None : CalleeSavedRegs<(add)>;\ndef Saves")], [1, 0, 0]),
        (&first_register, [1, 0, 1]),
        (&last_register, [1, 1, 1]),
        (&[COPY_COST], [1, 1, 0]),
        (&[("def Minimal", "// ")], [1, 1, 0]),
        (&[("def Saves :", "def Saves : CalleeSavedRegs<(add R0)>;\ndef Former :")], [1, 1, 0]),
        (&[ENCODING], [1, 1, 1]),
        (&[("DwarfRegNum<[13]>", "DwarfRegNum<[14]>")], [1, 1, 1]),
    ];
    for (edits, expected) in cases {
        let scratch = Scratch::with_edits(edits);
        let run =
            |preset| scratch.run(&["gate", "old.inc", "new.inc", "--preset", preset]).code.unwrap();
        assert_eq!(["nfc", "rebase", "consumer"].map(run), *expected, "{edits:?}");
    }
}

#[test]
fn nfc_allows_no_byte_to_change_also_against_an_export() {
    let scratch = Scratch::with_edits(&[]);
    scratch.line("export --inc old.inc -o old.json").exits(0);
    scratch.line("gate old.json new.inc --preset nfc").exits(0);
    scratch.write("new.inc", scratch.read("new.inc") + "\n");
    for old in ["old.inc", "old.json"] {
        scratch.run(&["gate", old, "new.inc", "--preset", "nfc"]).exits(1).prints("error[format]");
        scratch.run(&["gate", old, "new.inc"]).exits(0);
    }
}

#[test]
fn the_last_matching_rule_decides() {
    let scratch = Scratch::with_edits(&[ENCODING]);
    let rule = |fields: &str| format!("[[rule]]\n{}\n", fields.replace("; ", "\n"));
    let allow = rule("action = 'allow'; kind = 'changed'");
    with_policy(&scratch, &allow).exits(0).prints("note[encoding]");
    with_policy(&scratch, &rule("action = 'warn'; name = 'S?'; target = 'T*'"))
        .exits(0)
        .prints("warning[encoding]");
    with_policy(&scratch, &(allow + &rule("action = 'deny'; kind = ['dwarf', 'encoding']")))
        .exits(1);
    for miss in ["name = 'R*'", "target = 'ARM'", "kind = 'dwarf'", "entity = 'class'"] {
        with_policy(&scratch, &rule(&format!("action = 'allow'; {miss}"))).exits(1);
    }
    with_policy(&Scratch::with_edits(&[COPY_COST]), "preset = 'consumer'").exits(0);
}

const EXCEPTION: &str =
    "[[exception]]\nkind = 'encoding'\nname = 'SP'\nold = 13\nnew = 14\nreason = 'New ISA'\n";

#[test]
fn an_exception_covers_exactly_its_change() {
    let scratch = Scratch::with_edits(&[ENCODING]);
    with_policy(&scratch, EXCEPTION).exits(0).prints("allowed by exceptions: 1");
    with_policy(&scratch, &format!("\u{feff}{}", EXCEPTION.replace('\n', "\r\n"))).exits(0);
    with_policy(&scratch, &edited(EXCEPTION, "14", "15"))
        .exits(1)
        .prints("error[stale-exception]")
        .prints("found:   13 -> 14");
    with_policy(&Scratch::with_edits(&[ENCODING, COPY_COST]), EXCEPTION)
        .exits(1)
        .prints("error[copy-cost]");
    with_policy(&Scratch::with_edits(&[]), EXCEPTION).exits(1).prints("error[stale-exception]");
}

#[test]
fn a_mistake_in_a_policy_is_refused() {
    let scratch = Scratch::with_edits(&[ENCODING]);
    for (policy, cause) in [
        (edited(EXCEPTION, "name", "nmae"), "unknown field `nmae`"),
        (edited(EXCEPTION, "[[exception]]", "[[exeption]]"), "unknown field `exeption`"),
        (edited(EXCEPTION, "'encoding'", "'encodings'"), "unknown variant `encodings`"),
        (edited(EXCEPTION, "old = 13\n", ""), "missing field `old`"),
        (edited(EXCEPTION, "New ISA", " "), "needs a reason"),
        ("[[rule]]\naction = 'allow'\nkind = ['encodng']".into(), "unknown variant `encodng`"),
        ("[[rule]]\naction = 'allow'\nname = '['".into(), "glob"),
        ("schema = 2\nnovelty = true".into(), "schema 2"),
    ] {
        with_policy(&scratch, &policy).refuses(cause).refuses("policy.toml");
    }
}

#[test]
fn drafted_exceptions_pass_once_they_have_reasons() {
    let scratch = Scratch::with_edits(&[
        ENCODING,
        ("(add R2, R3, SP)", "(add R2, SP)"),
        ("RegInfo<64, 64, 64>", "RegInfo<64, 128, 64>"),
        ("def Minimal", "// "),
    ]);
    scratch.line("gate old.inc new.inc --draft-exceptions draft.toml").exits(1);
    let draft = scratch.read("draft.toml");
    with_policy(&scratch, &draft).refuses("needs a reason");
    with_policy(&scratch, &draft.replace("reason = \"\"", "reason = \"Agreed\"")).exits(0);
}

#[test]
fn only_lint_errors_that_new_adds_fail() {
    let scratch = Scratch::with_edits(&[("def SP :", "def TP : Reg, DwarfRegNum<[0]>;\ndef SP :")]);
    with_policy(&scratch, "[[rule]]\naction = 'allow'").exits(1).prints("error[dwarf-collision]");
    scratch.line("lint --inc new.inc --write-baseline known.json").exits(0);
    scratch.line("gate old.inc new.inc --policy policy.toml --baseline known.json").exits(0);

    // The same fault under another name is not new, whether OLD is a file or an export.
    scratch.line("export --inc new.inc -o new.json").exits(0);
    scratch.generate("newer.inc", &scratch.read("input.td").replace("TP", "TQ"));
    for old in ["new.inc", "new.json"] {
        scratch.run(&["gate", old, "newer.inc"]).exits(0).omits("dwarf-collision");
    }
}

#[test]
fn new_must_verify_whatever_the_policy_allows() {
    let scratch = Scratch::with_edits(&[]);
    let text = scratch.read("new.inc");
    scratch.write(
        "new.inc",
        edited(
            &text,
            "return TV ? getRegClass(TV - 1) : nullptr;\n}\n\n///",
            "return nullptr;\n}\n\n///",
        ),
    );
    let run = with_policy(&scratch, "[[rule]]\naction = 'allow'");
    assert_ne!(run.code, Some(0), "{}", run.stdout);
}

#[test]
fn a_version_1_policy_still_opens() {
    let scratch = Scratch::with_edits(&[ENCODING, COPY_COST, ("(add R2, R3, SP)", "(add R2, SP)")]);
    let policy = fixture("version-1/policy.toml");
    let run = scratch.run(&["gate", "old.inc", "new.inc", "--policy", &policy]);
    run.exits(0).prints("warning[copy-cost]").prints("allowed by exceptions: 2");
}
