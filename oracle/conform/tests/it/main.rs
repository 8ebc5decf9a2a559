//! Each check against a mock LLVM that has its fault, and one that has none.

mod mock;

use mock::{Bug, Mock};
use reginc_conform::{Architecture, Folded, Outcome, Plan, RULES, Scope, fold};

fn scope() -> Scope {
    let toy =
        Architecture { triple: "toy-unknown-unknown".into(), wide: false, little_endian: true };
    Scope { architectures: vec![toy], ..Scope::default() }
}

fn run(bug: Bug, scope: &Scope) -> (Vec<String>, Outcome) {
    let info = mock::tables();
    let mock = Mock { info: &info, bug };
    let plan = Plan::new(&mock, &info, scope).unwrap();
    (plan.subtargets().map(ToString::to_string).collect(), plan.run(|_| ()))
}

#[test]
fn a_sound_llvm_passes_every_check_on_each_format_and_feature() {
    let (subtargets, outcome) = run(Bug::None, &scope());
    let triples = ["toy-unknown-unknown", "toy-pc-windows-msvc"];
    assert_eq!(
        subtargets,
        triples.map(|triple| [triple.to_owned(), format!("{triple} +more")]).concat()
    );
    assert!(outcome.faults.is_empty(), "{:#?}", outcome.faults);
    assert_eq!(outcome.untried(), [""; 0]);
    let checks = "CFI, CodeView, DWARF, assembler, conventions, copies, inline assembly, \
                  reserved registers, results, spills";
    for check in checks.split(", ") {
        assert!(outcome.judged[check] > 0, "{check}");
    }
}

#[rustfmt::skip]
const FAULTS: &[(Bug, &str, &str, &str)] = &[
    (Bug::HandlerForgets, "handler-clobbers", "(\"interrupt\") can write R12-R14 without", "\"~{r12}\""),
    (Bug::CalleeForgets, "callee-clobbers", "on coldcc to preserve R11,", "call coldcc void"),
    (Bug::SavesResult, "result-restored", "coldcc restores R0 over", "define coldcc i32"),
    (Bug::UnknownName, "clobber-dropped", "clobber of lr in", "\"~{lr}\""),
    (Bug::MistakenName, "asm-wrong-register", "takes lr for another", "INLINEASM {{.*}}$r7"),
    (Bug::CrashesOnName, "llvm-fails", "with lr: a crash in Toy ISel", "{lr}"),
    (Bug::HangsOnName, "llvm-fails", "with lr: no answer in time", "{lr}"),
    (Bug::HalfIsFree, "reserved-alias", "H15 can be allocated", "Reserved: R15"),
    (Bug::SkipsOne, "reserved-gap", "R5 can be allocated", "-mattr=+few"),
    (Bug::CannotCopy, "class-copy", "Halves fails: Impossible reg-to-reg copy", "= COPY $h"),
    (Bug::CannotSpill, "class-spill", "Halves fails: bad machine code", "-verify-machineinstrs"),
    (Bug::Misreads, "name-not-read-back", "copy of R3 back", "| llvm-mc -triple=toy"),
    (Bug::NoCodeView, "no-codeview-location", "in R12-R14 has", "windows-msvc -mattr=+more"),
    (Bug::NoLocation, "variable-not-located", "R2 has no DWARF location", "DBG_VALUE $r2,"),
    (Bug::HalfLocation, "variable-not-located", "R2 has a DWARF location for only", "CHECK-NOT"),
    (Bug::NoCfi, "save-without-cfi", "with ccc saves R9,", "\"~{r9}\""),
];

#[test]
fn each_fault_gives_one_finding_and_its_reproducer() {
    for &(bug, rule, words, shown) in FAULTS {
        let folded = fold(&run(bug, &scope()).1.faults);
        let [Folded { finding, reproducer: (_, test) }] = &folded[..] else {
            panic!("{bug:?}: {:#?}", folded.iter().map(|one| &one.finding).collect::<Vec<_>>());
        };
        assert!(finding.id == rule && finding.message.contains(words), "{bug:?}: {finding:?}");
        assert!(test[1..].starts_with(" RUN: llc -mtriple=toy") && test.contains(shown), "{test}");
    }
    for rule in RULES {
        assert!(FAULTS.iter().any(|fault| fault.1 == rule.id), "{}", rule.id);
    }
}

#[test]
fn a_name_that_gives_an_error_is_no_fault() {
    assert!(run(Bug::RefusedName, &scope()).1.faults.is_empty());
}

#[test]
fn the_run_goes_on_after_a_crash() {
    let [sound, crashing] = [Bug::None, Bug::CrashesOnName].map(|bug| run(bug, &scope()).1.judged);
    // Only `lr` is lost, as a clobber and as an operand, on each triple.
    assert_eq!(crashing["inline assembly"], sound["inline assembly"] - 4);
    assert_eq!(crashing["conventions"], sound["conventions"]);
}

#[test]
fn what_could_not_be_tried_is_listed_and_not_counted() {
    let outcome = run(Bug::NoAssembler, &scope()).1;
    assert!(outcome.faults.is_empty() && !outcome.judged.contains_key("assembler"));
    assert!(outcome.untried().iter().any(|line| line.contains("cannot run llvm-mc")));
}

#[test]
fn a_subtarget_that_was_named_is_the_only_one() {
    let named =
        Scope { triple: Some("toy-none".into()), features: Some("+it's".into()), ..scope() };
    let (subtargets, outcome) = run(Bug::NoCfi, &named);
    assert_eq!(subtargets, ["toy-none +it's"]);
    assert!(fold(&outcome.faults)[0].reproducer.1.contains(r"'-mattr=+it'\''s'"));
    // It cannot use the registers that handlers forget.
    assert!(run(Bug::HandlerForgets, &named).1.faults.is_empty());
}
