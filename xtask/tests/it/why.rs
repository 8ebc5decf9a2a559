//! `reginc why`. Its steps are applied here to what real llvm-tblgen wrote, with sets of names and
//! none of the code that inferred them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use rayon::prelude::*;
use reginc_inc::{Id, RegId, RegisterInfo, UnitId};
use reginc_inspect::why::Why;
use reginc_tables::{Release, SourceOptions, generate};
use serde_json::Value;

use crate::generate::{prelude, references};
use crate::support::{Run, Scratch, corpus, edited, fixture, repository};

/// Checks answers against one real file.
struct Auditor<'a> {
    info: &'a RegisterInfo,
    why: Why<'a>,
}

fn text<'a>(step: &'a Value, key: &str) -> &'a str {
    step[key].as_str().unwrap_or_else(|| panic!("no {key} in {step}"))
}

impl Auditor<'_> {
    fn steps(&self, entity: &str, name: &str) -> Vec<Value> {
        let answers = serde_json::to_value(self.why.explain(name).unwrap()).unwrap();
        let answer = answers.as_array().unwrap().iter().find(|answer| answer["entity"] == entity);
        answer.unwrap()["steps"].as_array().unwrap().clone()
    }

    fn members(&self, class: &str) -> BTreeSet<RegId> {
        self.info.classes[self.info.class_by_name(class).unwrap()].members.iter().copied().collect()
    }

    fn part(&self, reg: RegId, index: &str) -> Option<RegId> {
        self.info.sub_register(reg, self.info.index_by_name(index).unwrap())
    }

    fn is_real(&self, reg: RegId) -> bool {
        self.info.registers[reg].artificial != Some(true)
    }

    /// The classes that the steps give. Only the declared ones are taken from the file.
    fn classes<'s>(&self, steps: &'s [Value]) -> BTreeMap<&'s str, BTreeSet<RegId>> {
        let mut known = BTreeMap::<&str, BTreeSet<RegId>>::new();
        for step in steps.iter().filter(|step| step["gives"].is_string()) {
            let name = text(step, "gives");
            let those = |is_kept: &dyn Fn(RegId) -> bool| {
                known[text(step, "class")].iter().copied().filter(|&reg| is_kept(reg)).collect()
            };
            let index = step["index"].as_str().map(|name| self.info.index_by_name(name).unwrap());
            let part = |reg| self.info.sub_register(reg, index.unwrap());
            let is_in_other = |reg| known[text(step, "other")].contains(&reg);
            let members = match text(step, "rule") {
                "declared-class" => {
                    assert!(text(step, "file").ends_with(".td"), "{step}");
                    self.members(name)
                }
                "has-index" => those(&|reg| self.is_real(reg) && part(reg).is_some()),
                "in-both" => those(&is_in_other),
                "part-in" => those(&|reg| part(reg).is_some_and(is_in_other)),
                rule => panic!("{rule}"),
            };
            known.insert(name, members);
        }
        known
    }

    fn sum(steps: &[Value], topic: &str) -> Option<u32> {
        let steps = steps.iter().filter(|step| step["topic"] == topic);
        let stated = steps.clone().find(|step| step["rule"] == "declared-weight");
        let sum = steps.filter_map(|step| step["adds"].as_u64()).sum();
        stated.map_or(sum, |step| step["total"].as_u64().unwrap()).try_into().ok()
    }

    /// Says whether the class is inferred.
    fn class(&self, class: &reginc_inc::Class) -> bool {
        let (name, steps) = (&*class.name, self.steps("class", &class.name));
        assert_eq!(self.classes(&steps)[name], self.members(name), "{name}");
        assert_eq!(Self::sum(&steps, "weight"), class.weight, "{name}");
        assert_eq!(Self::sum(&steps, "limit"), class.weight_limit, "{name}");
        steps.iter().any(|step| step["gives"] == name && step["rule"] != "declared-class")
    }

    fn leaves(&self, reg: RegId) -> BTreeSet<RegId> {
        let subs = |reg: RegId| &self.info.registers[reg].sub_registers;
        let all = subs(reg).iter().map(|sub| sub.register).chain([reg]);
        all.filter(|&reg| subs(reg).is_empty() && self.is_real(reg)).collect()
    }

    /// Says whether the index is invented.
    fn index(&self, name: &str) -> bool {
        let steps = self.steps("index", name);
        let mut known = BTreeSet::new();
        for step in steps.iter().filter(|step| step["gives"].is_string()) {
            let given = text(step, "gives");
            known.insert(given);
            if step["rule"] == "declared-index" {
                assert!(text(step, "file").ends_with(".td"), "{step}");
                continue;
            }
            let [whole, sub] = ["register", "sub_register"]
                .map(|key| self.info.register_by_name(text(step, key)).unwrap());
            assert_eq!(self.part(whole, given), Some(sub), "{step}");
            let part = |reg, index: &str| self.part(reg, known.get(index).unwrap()).unwrap();
            if let Some(parts) = step["parts"].as_array() {
                let parts = Vec::from_iter(parts.iter().map(|part| part.as_str().unwrap()));
                let leaves = parts.iter().flat_map(|index| self.leaves(part(whole, index)));
                assert_eq!((&*parts.join("_"), leaves.collect()), (given, self.leaves(sub)));
            } else {
                let (outer, inner) = (text(step, "outer"), text(step, "inner"));
                assert_eq!(format!("{outer}_then_{inner}"), given);
                assert_eq!(part(part(whole, outer), inner), sub, "{step}");
            }
        }
        assert!(known.contains(name));
        known.len() > 1
    }

    fn pressure_set(&self, id: reginc_inc::PressureSetId) {
        let set = &self.info.pressure_sets[id];
        let steps = self.steps("pressure-set", &set.name);
        let classes = self.classes(&steps);
        let is_real =
            |&unit: &UnitId| self.info.units[unit].roots.iter().all(|&it| self.is_real(it));
        let (mut sets, mut last) = (BTreeMap::<u64, (String, BTreeSet<UnitId>)>::new(), None);
        for step in &steps {
            let Some(serial) = step["set"].as_u64() else { continue };
            let earlier = |serial: &Value| &sets[&serial.as_u64().unwrap()];
            let made = match text(step, "rule") {
                "seeded" => {
                    let members = classes[text(step, "class")].iter();
                    let units = members.flat_map(|&reg| self.info.register_units(reg).unwrap());
                    (text(step, "class").to_owned(), units.copied().filter(is_real).collect())
                }
                "joined" => {
                    let [a, b] = [0, 1].map(|at| earlier(&step["parts"][at]));
                    (format!("{}_with_{}", a.0, b.0), &a.1 | &b.1)
                }
                _ => {
                    let (host, dropped) = (earlier(&step["set"]), earlier(&step["after"]));
                    assert!(dropped.1.is_subset(&host.1) && host.1.len() <= dropped.1.len() + 2);
                    (dropped.0.clone(), host.1.clone())
                }
            };
            last = Some(made.clone());
            sets.insert(serial, made);
        }
        let is_in =
            |unit: &UnitId| self.info.units[*unit].pressure_sets.as_ref().unwrap().contains(&id);
        let units = self.info.units.ids().filter(is_in).collect();
        assert_eq!(last, Some((set.name.clone(), units)), "set {}", id.position());
        assert_eq!(Self::sum(&steps, "limit"), set.limit, "{}", set.name);
    }
}

/// Audits every class, index and pressure set, and counts those that nobody declared.
fn audit(inc: &str, sources: &str) -> [usize; 3] {
    let mut words = sources.split_whitespace();
    let td = Path::new(words.next().unwrap());
    let mut options = SourceOptions::default();
    options.include_dirs =
        words.filter_map(|word| word.strip_prefix("-I")).map(Into::into).collect();
    (options.release, options.defines) = (Release::new(21), vec!["LLVM_21".into()]);
    let tables = generate(td, &|path: &Path| fs::read(path), &options).unwrap().tables;
    let bytes = fs::read(inc).unwrap();
    let info = &reginc_inc::read(inc, &bytes).unwrap().info;
    let auditor = Auditor { info, why: Why::new(tables.target()) };
    info.pressure_sets.ids().for_each(|id| auditor.pressure_set(id));
    let classes = info.classes.iter().filter(|class| auditor.class(class)).count();
    let indices = info.indices.iter().filter(|index| auditor.index(&index.name)).count();
    [classes, indices, info.pressure_sets.len()]
}

#[test]
fn the_stated_steps_give_what_llvm_inferred() {
    let [cpu, gpu] = ["Cpu", "Gpu"].map(|name| {
        let td = repository(&format!("corpus/descriptions/{name}.td"));
        audit(&corpus(21, name), &format!("{} {}", td.display(), prelude(21)))
    });
    assert!((0..3).all(|kind| cpu[kind] + gpu[kind] > 0), "{cpu:?} {gpu:?}");
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn the_stated_steps_give_what_llvm_inferred_for_every_upstream_target() {
    let mut references = references();
    references.retain(|row| row.release == 21);
    let counts: Vec<_> = references.par_iter().map(|row| audit(&row.inc, &row.sources)).collect();
    let totals = [0, 1, 2].map(|kind| counts.iter().map(|count| count[kind]).sum::<usize>());
    println!("inferred classes, invented indices and pressure sets: {totals:?}");
    assert!(counts.len() == 26 && totals.iter().all(|&total| total > 100));
}

const DESCRIPTION: &str = r#"include "toy.td"
def lo : Index<32>;
def hi : Index<32, 32>;
foreach n = 0...3 in def R#n : Reg;
def P0 : Reg<["R0", "R1"], [lo, hi]>;
def P1 : Reg<["R2", "R3"], [lo, hi]> { let CoveredBySubRegs = 0; }
def ACC : Reg { let AsmName = "a"; }
def MUL : Reg {
  let Aliases = [ACC];
}
def Words : Class<i32, (sequence "R%u", 0, 3)>;
def Low : Class<i32, (sub Words, R2, R3)>;
def Calls : Class<i32, (add Low)> { let Size = 16; }
def Pairs : Class<i64, (add P0, P1)>;
def Wide : Class<i64, (add Pairs, ACC)>;
def Saves : CalleeSavedRegs<(add Words)>;
def PC : Reg;
def Far : Class<i64, (add Pairs, PC)>;
"#;

fn why(names: &str) -> Run {
    let scratch = Scratch::new();
    scratch.copy(&fixture("toy.td"), "toy.td");
    scratch.write("t.td", DESCRIPTION);
    scratch.line(&format!("why --td t.td {} {names}", prelude(21)))
}

#[track_caller]
fn answers(names: &str, lines: &[&str]) {
    let stdout = why(names).exits(0).stdout;
    let mut rest = &*stdout;
    for line in lines {
        rest = rest.split_once(line).unwrap_or_else(|| panic!("no {line:?} next in:\n{stdout}")).1;
    }
}

#[test]
fn one_name_is_traced_to_its_lines() {
    answers(
        "Pairs_with_hi_in_Calls",
        &[
            "is inferred",
            "t.td:14",
            "t.td:13",
            "the 1 of the 2 members of Pairs whose hi is in Calls: P0",
        ],
    );
    answers("$p1", &["2 units, and weighs 2", "t.td:6", "for R3", "the lanes of hi, 0x1"]);
    answers("a", &["register ACC", "t.td:7", "declared as Aliases", "t.td:9"]);
    answers("PC", &["join PC with ACC", "which weighs 2", "raised by 1", "t.td:18"]);
    answers("%subreg.lo", &["32 bits from bit 0", "t.td:2", "bit 1"]);
    answers("Toy::Saves_RegMask", &["preserves 5 registers", "R0-R3", "t.td:16", "those: P0"]);
    why("Pears").refuses("did you mean Pairs");
}

#[test]
fn two_names_are_related() {
    answers("P0 R1", &["overlap in 1 unit", "with R1 as its hi", "t.td:5"]);
    answers("ACC MUL", &["overlap in 1 unit", "declared as Aliases", "t.td:9"]);
    answers("P0 P1", &["do not overlap"]);
    answers("R1 Calls", &["R1 is in Calls", "(sequence \"R%u\", 0, 3)", "t.td:11", "from Low"]);
    answers("R2 Calls", &["R2 is not in Calls", "Low drops R2 in (sub Words, R2, R3)", "t.td:12"]);
    answers("P1 Pairs_with_hi_in_Calls", &["P1 is not in", "Low drops R3", "its hi is R3"]);
    answers("Low Words", &["Low is a sub-class of Words"]);
    answers("Words Low", &["is not a sub-class", "lacks these members of Words: R2, R3"]);
    answers("Calls Words", &["is not a sub-class", "t.td:13", "registers of Calls are smaller"]);
    answers("P0 Saves", &["Saves preserves P0", "R0, R1", "is CoveredBySubRegs"]);
    answers("P1 Saves", &["does not preserve P1", "not CoveredBySubRegs", "t.td:6"]);
    assert_eq!(why("R2 Low --format json").exits(0).json()["results"][0]["holds"], false);
    why("lo hi").refuses("cannot be related");
}

#[test]
fn a_generated_file_is_explained_only_if_it_verifies() {
    let (scratch, inc) = (Scratch::new(), corpus(21, "Gpu"));
    scratch
        .line(&format!("why --inc {inc} word1_then_hi16"))
        .exits(0)
        .prints("invented")
        .omits("-->");
    let damaged = edited(
        &fs::read_to_string(corpus(21, "Cpu")).unwrap(),
        "  LaneBitmask::getAll(),\n  LaneBitmask(0x0",
        "  LaneBitmask::getAll(),\n  LaneBitmask(0x8",
    );
    scratch.write("damaged.inc", damaged);
    scratch.line("why --inc damaged.inc ZERO").refuses("a whole file that verifies");
}
