//! A variable in each register has a location in DWARF and, on COFF, in CodeView.

use std::fmt::Write;

use reginc_inc::RegId;
use rustc_hash::FxHashMap;

use crate::batch::{self, Numbered};
use crate::fault::{Fault, Outcome, grouped};
use crate::plan::Format;
use crate::rules::{NO_CODE_VIEW, NO_DWARF};
use crate::tools::{Call, Failure, FailureKind, Tool};
use crate::trial::Trial;

const DWARF: &str = "DWARF";
const CODE_VIEW: &str = "CodeView";
const TO_OBJECT: &str = "-x mir -start-after=livedebugvalues -filetype=obj";
const TO_ASSEMBLY: &str = "-x mir -start-after=livedebugvalues";

pub fn check(trial: &Trial, outcome: &mut Outcome) {
    let registers: Vec<_> = trial.step.fresh.iter().collect();
    let is_numbered = trial.registers.info.dwarf.iter().any(|flavour| !flavour.to_dwarf.is_empty());
    match trial.step.format {
        None => outcome.untried.push(trial.untried(DWARF, "", "llc writes no object file")),
        _ if !is_numbered => {
            outcome.untried.push(trial.untried(DWARF, "", "no register has a DWARF number"))
        }
        _ => dwarf(trial, &registers, outcome),
    }
    if trial.step.format == Some(Format::Coff) {
        code_view(trial, &registers, outcome);
    }
}

fn bits(trial: &Trial, register: RegId) -> u32 {
    let classes = trial.allocation.classes_of(trial.registers, register);
    classes.filter_map(|class| trial.survey.bits.get(class).copied()).max().unwrap_or(0)
}

/// A function with a variable in each register. `flag` is the module's flag for the format.
fn write(trial: &Trial, flag: &str, variables: &[Numbered<RegId>]) -> String {
    const AT: &str = "debug-location !DILocation(line: 1, scope: !4)";
    let mut text = format!(
        "--- |
  define void @f() !dbg !4 {{ ret void }}
  !llvm.dbg.cu = !{{!0}}
  !llvm.module.flags = !{{!2, !3}}
  !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
  !1 = !DIFile(filename: \"f.c\", directory: \"\")
  !2 = !{{i32 2, !\"Debug Info Version\", i32 3}}
  !3 = !{{i32 2, {flag}}}
  !4 = distinct !DISubprogram(name: \"f\", file: !1, unit: !0, type: !DISubroutineType(types: !{{}}), spFlags: DISPFlagDefinition)
"
    );
    let mut body = String::new();
    for (&(case, &register), node) in variables.iter().zip(5..) {
        let line = case + 1;
        let kind = format!("!DIBasicType(name: \"t\", size: {})", bits(trial, register));
        let _ = writeln!(
            text,
            "  !{node} = !DILocalVariable(name: \"case{case}\", scope: !4, file: !1, line: {line}, type: {kind})"
        );
        let register = trial.registers.mir(register);
        let _ = writeln!(body, "    DBG_VALUE {register}, $noreg, !{node}, !DIExpression(), {AT}");
    }
    format!("{text}...\n---\nname: f\nbody: |\n  bb.0:\n{body}    INLINEASM &\"\", 1, {AT}\n...\n")
}

fn dwarf(trial: &Trial, registers: &[RegId], outcome: &mut Outcome) {
    const FLAG: &str = "!\"Dwarf Version\", i32 4";
    let locate = |group: &[Numbered<RegId>]| {
        let object = trial.llc(TO_OBJECT, &write(trial, FLAG, group)).succeeded()?.stdout;
        let call = Call { tool: Tool::Dwarfdump, arguments: Vec::new(), input: Some(&object) };
        let dump = trial.tools.run(call).succeeded()?.text();
        if !dump.contains("DW_TAG_compile_unit") {
            return Err(Failure::refused("the object file has no DWARF"));
        }
        let mut locations = locations(&dump);
        Ok(group.iter().map(|case| locations.remove(&case.0)).collect::<Vec<_>>())
    };
    if let Err(failure) = locate(&[]) {
        return outcome.untried.push(trial.untried(DWARF, "", &failure.message));
    }
    for (register, result) in registers.iter().zip(batch::each(registers, locate)) {
        let reproducer = || trial.reproducer(TO_OBJECT, write(trial, FLAG, &[(0, register)]));
        let (cause, expected) = match result {
            Err(failure) => {
                let subject = trial.registers.info.entity(*register);
                trial.failed(outcome, DWARF, subject, &failure, reproducer());
                continue;
            }
            Ok(None) => ("no DWARF location", "CHECK: DW_AT_location".to_owned()),
            Ok(Some(location))
                if is_partial(
                    &location,
                    trial.allocation.tuples.contains(*register).then(|| bits(trial, *register)),
                ) =>
            {
                ("a DWARF location for only some of its bits", format!("CHECK-NOT: ({location})"))
            }
            Ok(Some(_)) => {
                outcome.count(DWARF, 1);
                continue;
            }
        };
        outcome.count(DWARF, 1);
        let reproducer = reproducer().through("llvm-dwarfdump -").expecting([expected]);
        outcome.faults.push(Fault {
            cause: cause.into(),
            ..trial.register_fault(NO_DWARF, *register, reproducer)
        });
    }
}

/// The location of each case's variable in llvm-dwarfdump's output. A variable is known by its
/// line, since the program cannot relocate the names of every target.
fn locations(dump: &str) -> FxHashMap<usize, String> {
    let variable = |entry: &str| {
        let line = entry.split_once("DW_AT_decl_line")?.1.split(['(', ')']).nth(1)?;
        let case = line.parse::<usize>().ok()?.checked_sub(1)?;
        let location = entry.split_once("DW_AT_location")?.1.split("DW_AT_").next()?;
        let location = &location[location.find("DW_OP_")?..];
        Some((case, location.lines().next()?.trim_end_matches(')').to_owned()))
    };
    dump.split("DW_TAG_").filter_map(variable).collect()
}

/// Whether a location has a piece that is nowhere, or pieces of fewer than `bits` in all.
fn is_partial(location: &str, bits: Option<u32>) -> bool {
    let (mut located, mut has_place) = (None, false);
    for operation in location.split(", ") {
        let mut words = operation.split(' ');
        let scale = match words.next() {
            Some("DW_OP_piece") => 8,
            Some("DW_OP_bit_piece") => 1,
            _ => {
                has_place = true;
                continue;
            }
        };
        if !std::mem::take(&mut has_place) {
            return true;
        }
        let size = words.next().and_then(|size| u64::from_str_radix(size.get(2..)?, 16).ok());
        *located.get_or_insert(0) += size.unwrap_or(0).saturating_mul(scale).min(u32::MAX.into());
    }
    located.zip(bits).is_some_and(|(located, bits)| located < u64::from(bits))
}

fn code_view(trial: &Trial, registers: &[RegId], outcome: &mut Outcome) {
    const FLAG: &str = "!\"CodeView\", i32 1";
    let locate = |group: &[Numbered<RegId>]| {
        let text = trial.llc(TO_ASSEMBLY, &write(trial, FLAG, group)).succeeded()?.text();
        let is_located = |case: usize| {
            let record = text.split_once(&format!("\"case{case}\""));
            record.is_some_and(|(_, rest)| {
                rest.split("Record length")
                    .next()
                    .is_some_and(|rest| rest.contains(".cv_def_range"))
            })
        };
        Ok::<_, Failure>(group.iter().map(|case| is_located(case.0)).collect::<Vec<_>>())
    };
    if let Err(failure) = locate(&[]) {
        return outcome.untried.push(trial.untried(CODE_VIEW, "", &failure.message));
    }
    // Each register without a number may stop llc, so one stands for the rest of its family.
    let is_numbered = |id: &RegId| trial.survey.code_view.contains(*id);
    let groups = grouped(registers.iter().copied(), |id| {
        if is_numbered(id) { Ok(*id) } else { Err(trial.family(*id)) }
    });
    let firsts: Vec<_> = groups.iter().map(|group| group[0]).collect();
    for (group, result) in groups.iter().zip(batch::each(&firsts, locate)) {
        for register in group {
            let cause = match &result {
                Err(failure) if failure.kind == FailureKind::Refused => {
                    let name = trial.registers.name(*register);
                    outcome.untried.push(trial.untried(CODE_VIEW, name, &failure.message));
                    continue;
                }
                Err(_) => Some("llc stops"),
                Ok(is_located) => (!is_located).then_some("llc leaves it out"),
            };
            outcome.count(CODE_VIEW, 1);
            outcome.faults.extend(cause.map(|cause| {
                let reproducer =
                    trial.reproducer(TO_ASSEMBLY, write(trial, FLAG, &[(0, register)]));
                let reproducer = reproducer.expecting(["CHECK: .cv_def_range".to_owned()]);
                Fault {
                    cause: cause.into(),
                    ..trial.register_fault(NO_CODE_VIEW, *register, reproducer)
                }
            }));
        }
    }
}
