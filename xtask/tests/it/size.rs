//! `size`, against reasoning and against the symbols that a compiler makes.

use std::collections::BTreeMap;
use std::process::Command;

use regex::Regex;
use serde_json::{Value, json};

use crate::support::{Run, Scratch, corpus, outside, repository};
use crate::upstream::tables;

fn size(args: &[&str]) -> Value {
    Scratch::new().run(&[&["size", "--format=json"], args].concat()).exits(0).json()["results"][0]
        .take()
}

fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|item| item["name"] == name).unwrap()
}

#[test]
fn tables_fields_and_declarations_follow_from_the_description() {
    let size = size(&["--inc", &corpus(21, "Cpu")]);
    // There are 84 registers and NoRegister, 20 classes and 11 indices.
    assert_eq!(named(&size["tables"], "CpuRegEncodingTable")["bytes"], 85 * 2);
    assert_eq!(named(&size["tables"], "getSubClassWithSubReg::Table")["bytes"], 20 * 11);
    assert_eq!(named(&size["tables"], "CpuRegUnitRoots")["bytes"], 45 * 2 * 2);
    // The lanes are two bytes, an upper half and four singles.
    let lanes = named(&size["fields"], "lanes");
    assert_eq!((&lanes["used"], &lanes["limit"]), (&json!(7), &json!(64)));
    assert_eq!(lanes["users"][0], json!({"class": "Quads", "used": 4}));
    assert_eq!(named(&size["fields"], "units")["limit"], 4096);
    let costliest = &size["declarations"][0];
    assert_eq!((&costliest["name"], &costliest["derived"]), (&json!("Quads"), &json!(4)));
    let sum = |list: &str| {
        size[list].as_array().unwrap().iter().map(|it| it["bytes"].as_u64().unwrap()).sum::<u64>()
    };
    assert_eq!(size["bytes"], sum("tables"));
    assert!(sum("declarations") < sum("tables"));

    let older = self::size(&["--inc", &corpus(10, "Cpu")]);
    assert_eq!(named(&older["fields"], "lanes")["limit"], 32);
    assert_eq!(named(&older["fields"], "units")["limit"], 65536);
}

#[test]
fn sources_give_places_and_tuples() {
    let [td, prelude] = ["descriptions/Cpu.td", "prelude"]
        .map(|it| repository("corpus").join(it).display().to_string());
    let run = Scratch::new().run(&[
        "size",
        "--td",
        &td,
        "-I",
        &prelude,
        "-DLLVM_21",
        "--llvm=21",
        "--all",
    ]);
    run.exits(0).prints("class Quads, with 4 inferred").prints("Cpu.td:").prints(": 12 registers");
}

#[test]
fn diff_notes_growth_of_more_than_a_tenth_also_between_exports() {
    let scratch = Scratch::new();
    for (name, last) in [("old", 99), ("more", 101), ("many", 149)] {
        let td = format!(
            "include \"llvm/Target/Target.td\"\ndef Instrs : InstrInfo;\n\
             def T : Target {{ let InstructionSet = Instrs; }}\n\
             foreach n = 0-{last} in def R#n : Register<\"\"> {{ let Namespace = \"T\"; }}\n\
             def All : RegisterClass<\"T\", [i32], 32, (sequence \"R%u\", 0, {last})>;\n"
        );
        scratch.generate(&format!("{name}.inc"), &td);
        scratch.line(&format!("export --inc {name}.inc -o {name}.json")).exits(0);
    }
    for end in ["inc", "json"] {
        scratch.line(&format!("diff old.{end} more.{end}")).exits(1).omits("table-growth");
        scratch.line(&format!("diff old.{end} many.{end}")).exits(1).prints("note[table-growth]");
        scratch.line(&format!("diff many.{end} old.{end}")).exits(1).omits("table-growth");
    }
}

/// The size of each data symbol in a target's compiled tables, under the name that `size` gives it.
fn compiled(release: u32, target: &str) -> BTreeMap<String, u64> {
    let scratch = Scratch::new();
    // These stand for the classes that one function of the target part needs.
    let unit = format!(
        "#include <cstdint>\n#include <limits>\n#include \"llvm/CodeGen/TargetRegisterInfo.h\"\n\
         namespace llvm {{\nclass {target}FrameLowering;\nclass MachineFunction {{ public:\n\
         const MachineFunction &getSubtarget() const;\nconst void *getFrameLowering() const; }};\n}}\n\
         #define GET_REGINFO_ENUM\n#define GET_REGINFO_MC_DESC\n#define GET_REGINFO_HEADER\n\
         #define GET_REGINFO_TARGET_DESC\n#include \"{}\"\n",
        tables(release, target)
    );
    scratch.write("tables.cpp", unit);
    let run = |command: &mut Command| {
        Run::new(command.current_dir(scratch.path("")).output().unwrap()).exits(0)
    };
    let include = outside("REGINC_LLVM", &format!("{release}/include"));
    let mut compile = Command::new(std::env::var_os("CXX").unwrap_or("c++".into()));
    run(compile.args(["-std=c++17", "-w", "-c", "-isystem", &include, "tables.cpp"]));
    let symbols = run(Command::new("nm").args(["--print-size", "--demangle", "tables.o"])).stdout;
    let symbol = Regex::new(r"^\w+ (\w+) [rRdD] llvm::.*?(?:(\w+)\([^a].*)?\b(\w+)$").unwrap();
    let sizes = symbols.lines().filter_map(|line| symbol.captures(line)).map(|found| {
        let function = found.get(2).map_or(String::new(), |name| format!("{}::", name.as_str()));
        (function + &found[3], u64::from_str_radix(&found[1], 16).unwrap())
    });
    sizes.collect()
}

#[test]
#[ignore = "needs REGINC_LLVM, REGINC_REFERENCE and a C++ compiler"]
fn sizes_are_those_of_the_compiled_symbols() {
    for (release, target) in [(10, "Sparc"), (17, "AVR"), (22, "LoongArch")] {
        let (mut compiled, size) =
            (compiled(release, target), size(&["--inc", &tables(release, target)]));
        let listed = size["tables"].as_array().unwrap();
        assert!(listed.len() > 50);
        for table in listed {
            let name = table["name"].as_str().unwrap();
            assert_eq!(compiled.remove(name), table["bytes"].as_u64(), "{name} of {target}");
        }
        // Nothing is left but single numbers, and a table from LLVM's headers.
        compiled.retain(|name, bytes| *bytes > 8 && name != "BitReverseTable256");
        assert_eq!(compiled, BTreeMap::new(), "{target}");
    }
}

#[test]
fn the_limit_on_indices_is_that_of_a_machine_operand() {
    let size = size(&["--inc", &corpus(21, "Cpu")]);
    let mut fields = size["fields"].as_array().unwrap().iter();
    assert_eq!(fields.find(|field| field["name"] == "indices").unwrap()["limit"], 4095);
}
