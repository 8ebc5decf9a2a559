//! The query API against LLVM's own runtime: `runtime_dump.cpp` prints libLLVM's answers, and
//! this module prints ours, from the reference file of the same release.

use reginc_inc::{ClassId, DwarfUse, Id, ModeId, RegId, RegisterInfo, SubRegIndexId};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The release whose package was built from the same descriptions as the reference files.
const RELEASE: &str = "21";

/// Two RISC-V save lists were added to that release's branch after the reference files were made.
const ONLY_IN_PACKAGE: &str = "call mask CSR_RT_MostRegs";

/// Table prefix, triple and processor. Each triple selects DWARF flavour 0. SPIRV is not here
/// because its backend never hands its tables to `MCRegisterInfo`.
const TARGETS: [(&str, &str, &str); 20] = [
    ("AArch64", "aarch64", ""),
    ("AMDGPU", "amdgcn", "gfx900"),
    ("ARM", "armv7", ""),
    ("AVR", "avr", ""),
    ("BPF", "bpfel", ""),
    ("Hexagon", "hexagon", ""),
    ("Lanai", "lanai", ""),
    ("LoongArch", "loongarch64", ""),
    ("MSP430", "msp430", ""),
    ("Mips", "mips", ""),
    ("NVPTX", "nvptx64", ""),
    ("PPC", "powerpc64", ""),
    ("R600", "r600", "cypress"),
    ("RISCV", "riscv64", ""),
    ("Sparc", "sparc", ""),
    ("SystemZ", "s390x", ""),
    ("VE", "ve", ""),
    ("WebAssembly", "wasm32", ""),
    ("X86", "x86_64-linux", ""),
    ("XCore", "xcore", ""),
];

fn folder(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set")).into()
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn build_dump(llvm: &Path) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("runtime_dump");
    let mut compile = Command::new(std::env::var_os("CXX").unwrap_or("c++".into()));
    compile.args(["-std=c++17", "-fno-rtti", "-Wall", "-Wextra", "-Werror", "-isystem"]);
    compile.arg(llvm.join("include")).arg("tests/it/runtime_dump.cpp").arg("-o").arg(&program);
    compile.arg("-L").arg(llvm.join("lib")).arg("-lLLVM");
    // The package brings a newer C++ library than the compiler's, and finds it at run time.
    compile.arg(format!("-Wl,--allow-shlib-undefined,-rpath,{}", llvm.join("lib").display()));
    output_of(&mut compile);
    program
}

fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| format!(" {item}")).collect()
}

fn numbers(ids: impl IntoIterator<Item = impl Id>) -> String {
    spaced(ids.into_iter().map(Id::number))
}

fn number(id: Option<impl Id>) -> u16 {
    id.map_or(0, Id::number)
}

fn register_lines(info: &RegisterInfo, register: RegId, allocatable: bool) -> Vec<String> {
    let subs = info.sub_registers(register).map(|sub| {
        let index = info.sub_register_index(register, sub).unwrap();
        format!("{}@{}={}", sub.0, index.0, number(info.sub_register(register, index)))
    });
    let units = info.unit_lanes(register).unwrap();
    let step = (info.registers.len() + 1) / 64 + 1;
    let partners = info.registers.ids().skip(usize::from(register.0) % step).step_by(step);
    let relations = partners.map(|other| {
        let sum = u8::from(info.overlaps(register, other))
            + 2 * u8::from(info.is_sub_register(register, other))
            + 4 * u8::from(info.is_super_register(register, other));
        char::from(b'0' + sum)
    });
    let dwarf = [DwarfUse::Debug, DwarfUse::Eh].into_iter().filter_map(|usage| {
        let dwarf = info.dwarf_number(register, 0, usage)?;
        Some(format!("{dwarf}>{}", number(info.register_by_dwarf(dwarf, 0, usage))))
    });
    let minimal = info.minimal_class(register, None).map(|class| format!("minimal {}", class.0));
    let (name, encoding) = (info.register_name(register), info.encoding(register).unwrap());
    let classes = numbers(info.classes_of(register));
    vec![
        format!("register {name} encoding {encoding}"),
        format!(" subs{}", spaced(subs)),
        format!(" supers{}", numbers(info.super_registers(register))),
        format!(" aliases{}", numbers(info.aliases(register).iter())),
        format!(" units{}", spaced(units.map(|(unit, lanes)| format!("{}:{lanes}", unit.0)))),
        format!(" relations {}", String::from_iter(relations)),
        format!(" dwarf{}", spaced(dwarf)),
        format!(" classes{classes}{} allocatable {}", spaced(minimal), u8::from(allocatable)),
    ]
}

fn class_lines(info: &RegisterInfo, class: ClassId, mode: ModeId) -> Vec<String> {
    let layout = info.class_layout(class, mode).unwrap();
    let inner = info.indices.ids().filter_map(|index| {
        Some(format!("{}:{}", index.0, info.sub_register_class(class, index)?.0))
    });
    let outer = info.indices.ids().flat_map(|index| {
        let classes = info.super_register_classes(class, index);
        Vec::from_iter(classes.iter().map(|outer| format!("{}:{}", index.0, outer.0)))
    });
    vec![
        format!(
            "class {} cost {} size {} spill {} i32 {}",
            info.classes[class].name,
            info.copy_cost(class).unwrap(),
            layout.size,
            layout.spill_size / 8,
            u8::from(layout.types.iter().any(|name| name == "i32")),
        ),
        format!(" members{}", numbers(info.classes[class].members.iter().copied())),
        format!(" sub-classes{}", numbers(info.sub_classes(class))),
        format!(" super-classes{}", numbers(info.super_classes(class))),
        format!(" sub-register classes{}", spaced(inner)),
        format!(" super-register classes{}", spaced(outer)),
    ]
}

fn index_lines(info: &RegisterInfo, index: SubRegIndexId) -> Vec<String> {
    let composed = info.indices.ids().map(|second| {
        let lanes = info.compose_lanes(index, info.index_lanes(second).unwrap()).unwrap();
        format!("{}:{lanes}", number(info.compose(index, second)))
    });
    vec![
        format!("index {} lanes {}", info.indices[index].name, info.index_lanes(index).unwrap()),
        format!(" compose{}", spaced(composed)),
    ]
}

fn our_lines(info: &RegisterInfo, mode: ModeId) -> Vec<String> {
    let allocatable = info.allocatable_set(None);
    let registers = info.registers.ids();
    let registers = registers.flat_map(|id| register_lines(info, id, allocatable.contains(id)));
    let classes = info.classes.ids().flat_map(|id| class_lines(info, id, mode));
    let indices = info.indices.ids().flat_map(|id| index_lines(info, id));
    let masks = info.save_lists.iter().map(|list| {
        let preserved = info.save_list(&list.name).unwrap().preserved.as_ref().unwrap();
        format!("call mask {}{}", list.name, numbers(preserved.iter()))
    });
    registers.chain(classes).chain(indices).chain(masks).collect()
}

#[test]
#[ignore = "needs REGINC_LLVM, REGINC_REFERENCE and a C++ compiler"]
fn queries_agree_with_libllvm() {
    let dump = build_dump(&folder("REGINC_LLVM").join(RELEASE));
    let files = folder("REGINC_REFERENCE").join("llvm").join(RELEASE).join("inc");
    let mut differences = Vec::new();
    for (target, triple, cpu) in TARGETS {
        let theirs = output_of(Command::new(&dump).args([triple, cpu]));
        let (mode, theirs) = theirs.split_once('\n').unwrap();
        let theirs = Vec::from_iter(theirs.lines().filter(|it| !it.starts_with(ONLY_IN_PACKAGE)));
        let text = std::fs::read(files.join(format!("{target}GenRegisterInfo.inc"))).unwrap();
        let ours = our_lines(
            &reginc_inc::read(target, &text).unwrap().info,
            ModeId(mode.parse().unwrap()),
        );
        match ours.iter().zip(&theirs).enumerate().find(|(_, (a, b))| a != b) {
            Some((at, (a, b))) => differences.push(format!("{target}:{at}\n {a:.200}\n {b:.200}")),
            None => assert_eq!(ours.len(), theirs.len(), "{target}"),
        }
    }
    assert!(differences.is_empty(), "ours, then libLLVM's:\n{}", differences.join("\n"));
}
