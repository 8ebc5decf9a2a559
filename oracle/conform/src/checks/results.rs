//! The epilogue does not restore a register that holds the result.

use reginc_inc::RegId;

use super::kinds::{GUARD, Kind, Role};
use crate::fault::{Fault, Outcome};
use crate::mir::Function;
use crate::registers::Registers;
use crate::rules::RESULT_RESTORED;
use crate::trial::{FINAL, Trial};

const RESULTS: &str = "results";
/// The conventions whose result is not theirs to place: the guard has none, and a patch point's
/// is wherever the allocator likes.
const WITHOUT_RESULTS: [&str; 2] = [GUARD, "anyregcc"];

pub fn check(trial: &Trial, accepted: &[(Kind, Function)], outcome: &mut Outcome) {
    let Trial { registers, allocation, .. } = trial;
    let first =
        |names: &[&'static str]| names.iter().copied().find(|name| allocation.has_type(name));
    let scalars = [
        first(&["i64", "i32", "i16"]),
        first(&["double", "float"]),
        first(&["<4 x i32>", "<vscale x 2 x i32>"]),
    ];
    let shapes = |one: &str| {
        [one.to_owned(), format!("{{ {one}, {one} }}"), format!("{{ {} }}", [one; 4].join(", "))]
    };
    let types: Vec<_> = scalars.into_iter().flatten().flat_map(shapes).collect();
    let write = |case, kind: Kind, result: &str| {
        kind.define(case, result, &format!("  ret {result} zeroinitializer\n"))
    };
    let compile_with = |options: &str, cases: &[(&(Kind, Function), &String)]| {
        trial.compile(options, cases, |(case, (one, result))| write(case, one.0, result))
    };

    let compile = |cases: &[_]| compile_with(FINAL, cases);

    // A failure costs a run of its own, so first leave out the types that C cannot return, and the
    // conventions that cannot return the first type.
    let of_c: Vec<_> = types.iter().map(|result| (&accepted[0], result)).collect();
    let types = types.iter().zip(compile(&of_c)).filter(|one| one.1.is_ok()).map(|one| one.0);
    let types: Vec<_> = types.collect();
    let Some(&simplest) = types.first() else {
        return outcome.untried.push(trial.untried(
            RESULTS,
            "",
            "llc returns none of the usual types",
        ));
    };
    let callees = accepted.iter().filter(|(kind, _)| {
        kind.role == Role::Callee && !WITHOUT_RESULTS.contains(&&*kind.convention.keyword)
    });
    let simple: Vec<_> = callees.map(|one| (one, simplest)).collect();
    let able = simple.iter().zip(compile(&simple)).filter(|one| one.1.is_ok()).map(|one| one.0.0);
    let cases: Vec<_> =
        able.flat_map(|one| types.iter().map(move |&result| (one, result))).collect();

    // Without optimisation another instruction selector lowers the return.
    let levels = [FINAL.to_owned(), format!("-O0 {FINAL}")];
    let compiled = levels.iter().flat_map(|options| {
        cases
            .iter()
            .zip(compile_with(options, &cases))
            .map(move |(case, function)| (case, options, function))
    });
    for (&((kind, empty), result), options, function) in compiled {
        let Ok(function) = function else {
            let reason = "llc cannot return every type with it";
            outcome.untried.push(trial.untried(RESULTS, &kind.name(), reason));
            continue;
        };
        outcome.count(RESULTS, 1);
        for id in restored_results(registers, &function, empty) {
            let unwanted = format!("CHECK-NOT: callee-saved-register: '{}'", registers.mir(id));
            let reproducer =
                trial.reproducer(options, write(0, *kind, result)).expecting([unwanted]);
            let fault = trial.fault(RESULT_RESTORED, registers.info.entity(id), reproducer);
            outcome.faults.push(Fault { context: kind.name(), ..fault });
        }
    }
}

/// The callee-saved registers that hold part of a function's result. `empty` has the same
/// convention and no result, and so shows what else a return reads.
fn restored_results(registers: &Registers, function: &Function, empty: &Function) -> Vec<RegId> {
    let returned = |function: &Function| -> Vec<RegId> {
        let mut last = function.instructions.iter().rev();
        let last = last.find(|one| one.text.contains("implicit") || one.defs.is_empty());
        last.map(|one| one.uses.clone()).unwrap_or_default()
    };
    let usual = returned(empty);
    let results =
        registers.units_of(returned(function).into_iter().filter(|id| !usual.contains(id)));
    let always = empty.callee_saved(registers);
    let saved = function.callee_saved(registers);
    saved.iter().filter(|&id| registers.touches(id, &results) && !always.contains(id)).collect()
}
