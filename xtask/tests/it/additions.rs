//! `gate` on what comes with an addition: a register that was left out, and new lint warnings.

use crate::support::{Run, Scratch, edited, outside};

const OLD: &str = r#"include "toy.td"
foreach n = 0...3 in def R#n : Reg, DwarfRegNum<[n]>;
def Words : Class<i32, (add R0, R1, R2, R3)>;
let isAllocatable = 0 in def Plain : Class<i32, (add R3, R2, R1, R0)>;
def GeneralPurposeRegisters : RegisterCategory<[Plain]>;
def Handler : CalleeSavedRegs<(add R0, R1, R2, R3)>;
def Calls : CalleeSavedRegs<(add R2, R3)>;
"#;

/// `OLD` with R4 wherever all the others are.
fn whole() -> String {
    OLD.replace("0...3", "0...4")
        .replace("R0, R1, R2, R3", "R0, R1, R2, R3, R4")
        .replace("R1, R0", "R1, R0, R4")
}

fn gate(new: &str, rules: &str) -> Run {
    let scratch = Scratch::new();
    scratch.generate("old.inc", OLD);
    scratch.generate("new.inc", new);
    scratch.write("policy.toml", rules);
    scratch.line("gate old.inc new.inc --policy policy.toml")
}

#[test]
fn a_new_register_is_missed_only_where_all_its_peers_are() {
    gate(&whole(), "").exits(0).omits("left-out");
    let unnumbered = "0...3 in def R#n : Reg, DwarfRegNum<[n]>; def R4 : Reg;";
    for (from, to, place) in [
        ("Regs<(add R0, R1, R2, R3, R4)", "Regs<(add R0, R1, R2, R3)", "save list Handler"),
        ("R1, R0, R4", "R1, R0", "category GeneralPurposeRegisters"),
        ("0...4 in def R#n : Reg, DwarfRegNum<[n]>;", unnumbered, "DWARF flavour 0"),
    ] {
        let run = gate(&edited(&whole(), from, to), "[[rule]]\naction='allow'");
        let run =
            run.exits(0).prints(&format!("warning[left-out]: new register R4 is not in {place}, "));
        assert_eq!(run.stdout.matches("[left-out]").count(), 1, "{}", run.stdout);
    }
}

#[test]
fn a_policy_can_deny_a_register_that_is_left_out_and_a_new_lint_warning() {
    let deny = |kind: &str| format!("[[rule]]\naction='deny'\nkind='{kind}'\n");
    let forgetful = edited(&whole(), "Regs<(add R0, R1, R2, R3, R4)", "Regs<(add R0, R1, R2, R3)");
    gate(&forgetful, &deny("left-out")).exits(1).prints("error[left-out]").prints("denied: 1");
    gate(&forgetful, &(deny("left-out") + "name='F*'")).exits(0).prints("warning[left-out]");
    gate(&forgetful, &deny("lint-warning")).exits(0);

    let unnumbered = format!("{OLD} def S : Reg; def Extra : CalleeSavedRegs<(add S)>;");
    gate(&unnumbered, &deny("left-out")).exits(0).prints("warning[no-dwarf-location]");
    gate(&unnumbered, &deny("lint-warning")).exits(1).prints("error[no-dwarf-location]");
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn x86_left_its_new_registers_out_of_the_handlers_save_list() {
    let [old, new] = [17, 18].map(|release| {
        outside("REGINC_REFERENCE", &format!("llvm/{release}/inc/X86GenRegisterInfo.inc"))
    });
    let run = Scratch::new().run(&["gate", &old, &new]);
    let is_named = |line: &str| {
        line.contains("new registers R16-R31 are not in") && line.contains("CSR_64_AllRegs,")
    };
    assert!(run.stdout.lines().any(is_named), "{}", run.stdout);
}
