//! The query API of `reginc-inc`, asked of the reference files, against what libLLVM answers.

use std::process::Command;

use reginc_compare::runtime;
use reginc_inc::{ClassId, DwarfUse, IdSet, LaneMask, ModeId, RegId, RegisterInfo, SubRegIndexId};
use serde::Deserialize;

use super::packaged::{ask, cache, reference};
use crate::support::Scratch;

/// Each triple selects DWARF flavour 0.
const TARGETS: [(&str, &str); 20] = [
    ("AArch64", "aarch64"),
    ("AMDGPU", "amdgcn"),
    ("ARM", "armv7"),
    ("AVR", "avr"),
    ("BPF", "bpfel"),
    ("Hexagon", "hexagon"),
    ("Lanai", "lanai"),
    ("LoongArch", "loongarch64"),
    ("MSP430", "msp430"),
    ("Mips", "mips"),
    ("NVPTX", "nvptx64"),
    ("PPC", "powerpc64"),
    ("R600", "r600"),
    ("RISCV", "riscv64"),
    ("Sparc", "sparc"),
    ("SystemZ", "s390x"),
    ("VE", "ve"),
    ("WebAssembly", "wasm32"),
    ("X86", "x86_64-linux"),
    ("XCore", "xcore"),
];

/// What LLVM works out from its tables.
#[derive(Deserialize)]
struct Derived {
    registers: Vec<DerivedOfRegister>,
    composed_lanes: Vec<Vec<LaneMask>>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct DerivedOfRegister {
    parts: Vec<(SubRegIndexId, RegId)>,
    aliases: IdSet<RegId>,
    relations: Vec<u8>,
    minimal_class: Option<ClassId>,
}

fn derive(info: &RegisterInfo, id: RegId) -> DerivedOfRegister {
    let parts = info.sub_registers(id).map(|part| {
        let index = info.sub_register_index(id, part).unwrap();
        (index, info.sub_register(id, index).unwrap())
    });
    let step = (info.registers.len() + 1) / 64 + 1;
    let partners = info.registers.ids().skip(usize::from(id.0) % step).step_by(step);
    let relations = partners.map(|other| {
        u8::from(info.overlaps(id, other))
            + 2 * u8::from(info.is_sub_register(id, other))
            + 4 * u8::from(info.is_super_register(id, other))
    });
    DerivedOfRegister {
        parts: parts.collect(),
        aliases: info.aliases(id),
        relations: relations.collect(),
        minimal_class: info.minimal_class(id, None),
    }
}

/// `library` holds LLVM's answers as they came, so only its fields are read, and never a query.
fn compare_registers(info: &RegisterInfo, library: &RegisterInfo, derived: &Derived) {
    let allocatable = info.allocatable_set(None);
    assert_eq!(info.registers.len(), library.registers.len());
    for ((id, theirs), derived) in library.registers.entries().zip(&derived.registers) {
        let name = info.register_name(id);
        assert_eq!((name, info.encoding(id)), (&*theirs.name, theirs.encoding));
        assert_eq!(derive(info, id), *derived, "{name}");
        assert!(info.sub_registers(id).eq(theirs.sub_registers.iter().map(|sub| sub.register)));
        assert!(info.super_registers(id).eq(theirs.super_registers.iter().copied()), "{name}");
        let (units, lanes): (Vec<_>, Vec<_>) = info.unit_lanes(id).unwrap().unzip();
        assert_eq!((&Some(units), &Some(lanes)), (&theirs.units, &theirs.unit_lane_masks));
        assert_eq!(Some(allocatable.contains(id)), theirs.allocatable, "{name}");
        let holders = library.classes.entries();
        let holders = holders.filter(|(_, class)| class.member_set.as_ref().unwrap().contains(id));
        assert!(info.classes_of(id).eq(holders.map(|(class, _)| class)), "{name}");
        for (usage, numbering) in [(DwarfUse::Debug, &library.dwarf), (DwarfUse::Eh, &library.eh)] {
            let number = numbering[0].to_dwarf.iter().find(|pair| pair.0 == id && pair.1 >= 0);
            let number = number.map(|pair| pair.1);
            assert_eq!(info.dwarf_number(id, 0, usage).map(i64::from), number, "{name}");
            let Some(number) = number else { continue };
            let back = numbering[0].to_register.iter().find(|pair| pair.0 == number);
            assert_eq!(info.register_by_dwarf(number as u32, 0, usage), back.map(|pair| pair.1));
        }
    }
}

fn compare_classes(info: &RegisterInfo, library: &RegisterInfo) {
    let mode = ModeId(library.subtarget.as_ref().unwrap().mode);
    assert_eq!(info.classes.len(), library.classes.len());
    for (id, theirs) in library.classes.entries() {
        let name = &theirs.name;
        assert_eq!(info.copy_cost(id), theirs.copy_cost, "{name}");
        assert_eq!(info.class_layout(id, mode), theirs.layouts.first(), "{name}");
        let inner = theirs.sub_classes.as_ref().unwrap().iter().filter(|&other| other != id);
        assert!(info.sub_classes(id).eq(inner), "{name}");
        assert_eq!(Some(info.super_classes(id).collect()), theirs.super_classes, "{name}");
        let parts = info.indices.ids().map(|index| info.sub_register_class(id, index));
        assert!(parts.eq(theirs.sub_register_class.iter().flatten().copied()), "{name}");
        let wholes =
            info.indices.ids().map(|index| (index, info.super_register_classes(id, index)));
        let wholes = wholes.filter(|(_, classes)| !classes.is_empty());
        assert_eq!(Some(wholes.collect()), theirs.super_register_classes, "{name}");
    }
}

fn compare_indices(info: &RegisterInfo, library: &RegisterInfo, derived: &Derived) {
    assert_eq!(info.indices.len(), library.indices.len());
    for (at, (first, theirs)) in library.indices.entries().enumerate() {
        assert_eq!(info.index_lanes(first), theirs.lane_mask, "{}", theirs.name);
        let composed = info.indices.ids().map(|second| info.compose(first, second));
        assert!(composed.eq(library.composition.as_ref().unwrap().rows[at].iter().copied()));
        let lanes = info.indices.ids().map(|second| info.index_lanes(second).unwrap());
        let lanes = lanes.map(|lanes| info.compose_lanes(first, lanes).unwrap());
        assert!(lanes.eq(derived.composed_lanes[at].iter().copied()), "{}", theirs.name);
    }
}

#[test]
#[ignore = "needs REGINC_LLVM, REGINC_REFERENCE and a C++ compiler"]
fn queries_agree_with_libllvm() {
    ask(&Scratch::new(), "export --target BPF").exits(0);
    let cached = walkdir::WalkDir::new(cache()).min_depth(1).into_iter().map(Result::unwrap);
    let probes = cached.filter(|entry| entry.file_name().to_string_lossy().starts_with("probe-"));
    let probe = probes.max_by_key(|entry| entry.metadata().unwrap().modified().unwrap()).unwrap();
    for (target, triple) in TARGETS {
        println!("{target}");
        let [tables, derived] = ["tables", "queries"].map(|question| {
            Command::new(probe.path()).args([question, triple, "", ""]).output().unwrap().stdout
        });
        let mut library = runtime::read_answer(target, &tables).unwrap();
        let derived = serde_json::from_slice(&derived).unwrap();
        let text = std::fs::read(reference(target)).unwrap();
        let info = reginc_inc::read(target, &text).unwrap().info;
        compare_registers(&info, &library, &derived);
        compare_classes(&info, &library);
        compare_indices(&info, &library, &derived);
        // The package has two save lists more; `packaged` pins which.
        library.save_lists.retain(|list| info.save_list(&list.name).is_some());
        assert_eq!(runtime::compare(&info, &library).findings, []);
    }
}
