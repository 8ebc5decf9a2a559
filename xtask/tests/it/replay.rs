//! A harmless edit never hides a harmful one, and sources are compared in all that they say.

use std::fs;

use walkdir::WalkDir;

use crate::sources::MACHINE;
use crate::support::{Run, Scratch, corpus, edited};
use crate::upstream::{reference, tables};

type Edits<'a> = &'a [(&'a str, &'a str)];

/// Two source trees, `old` and `new`. Both have `common` after `machine.td`, and `new` the edits too.
fn trees(common: &str, edits: Edits) -> Scratch {
    let scratch = Scratch::new();
    for root in ["old", "new"] {
        scratch.llvm_tree(root);
        let path = format!("{root}/{MACHINE}");
        scratch.write(&path, scratch.read(&path) + common);
    }
    edits.iter().for_each(|(from, to)| scratch.edit(&format!("new/{MACHINE}"), from, to));
    scratch
}

/// Gates the trees from their sources, and from the two files alone.
fn both_ways(scratch: &Scratch) -> [Run; 2] {
    for root in ["old", "new"] {
        let (top, includes) =
            (format!("{root}/llvm/lib/Target/Toy"), format!("{root}/llvm/include"));
        scratch
            .on_sources(&format!("gen {top}/Toy.td -I {top} -I {includes} -o {root}.inc"))
            .exits(0);
    }
    [scratch.on_sources("gate old new --target Toy"), scratch.line("gate old.inc new.inc")]
}

const NEW_CLASS: (&str, &str) = ("def Saves", "def High : Class<i32, (add R2, R3)>;\ndef Saves");
const NO_SET: (&str, &str) = ("def Status", "let GeneratePressureSet = 0 in def Status");

#[test]
fn an_addition_hides_no_edit_that_only_its_effects_show() {
    _ = both_ways(&trees("", &[NEW_CLASS])).map(|run| run.exits(0));
    for run in both_ways(&trees("", &[NEW_CLASS, NO_SET])) {
        (run.exits(1).prints("error[field]: class Status: GeneratePressureSet 1 -> 0"))
            .prints("moved: pressure set Status: removed");
    }
    let alias = ("def SP :", "def TWIN : Reg { let Aliases = [P0]; }\ndef SP :");
    let uncovered = ("HWEncoding = 8;", "HWEncoding = 8; let CoveredBySubRegs = 0;");
    _ = both_ways(&trees("", &[alias])).map(|run| run.exits(0));
    _ = both_ways(&trees("", &[alias, uncovered]))
        .map(|run| run.exits(1).prints("CoveredBySubRegs 1 -> 0"));
}

#[test]
fn an_addition_must_leave_what_was_there_alone() {
    let common_part = [
        ("def FLAGS : Reg {", "def BIT : Reg;\ndef FLAGS : Reg<[\"BIT\"], [lo]> {"),
        ("def VLEN : Reg {", "def VLEN : Reg<[\"BIT\"], [lo]> {"),
    ];
    let listed = [("<[Status]>", "<[Status, High]>"), NEW_CLASS];
    let allocated = [("def Saves", "def Extra : Class<i32, (add PC)>;\ndef Saves")];
    let common = "def FixedRegisters : RegisterCategory<[Status]>;\n";
    for (edits, sentence) in [
        (&common_part[..], "register FLAGS: overlapping registers 0 -> 1: gained VLEN"),
        (&listed, "registers R2, R3: categories none -> fixed"),
        (&allocated, "register PC: allocatable false -> true"),
    ] {
        let scratch = trees(common, edits);
        for root in ["old", "new"] {
            scratch.edit(&format!("{root}/{MACHINE}"), "def SP :", "def PC : Reg;\ndef SP :");
        }
        _ = both_ways(&scratch).map(|run| run.exits(1).prints(sentence).prints("follows from"));
    }
    _ = both_ways(&trees("", &common_part[..1])).map(|run| run.exits(0));
}

#[test]
fn a_new_member_explains_a_shift_but_no_other_count() {
    let class = "def Turned : Class<f32, (rotl Words, 1)> {\n\
                 let AltOrders = [(trunc Words, 3)]; let AltOrderSelect = [{ return 1; }]; }\n";
    let register = ("def SP :", "def AT : Reg;\ndef SP :");
    let (first, last) = (
        ("(add R0, R1, R2", "(add AT, R0, R1, R2"),
        ("R3, SP)>;\ndef Low", "R3, SP, AT)>;\ndef Low"),
    );
    _ = both_ways(&trees(class, &[register, last])).map(|run| run.exits(0));
    for recount in [("Words, 3", "Words, 4"), ("Words, 1", "Words, 2")] {
        _ = both_ways(&trees(class, &[register, last, recount])).map(|run| run.exits(1));
        trees(class, &[register, first, recount]).on_sources("gate old new").exits(1);
    }
    // Only the sources show that R2 left the alternative order without an edit.
    let [sources, files] = both_ways(&trees(class, &[register, first]));
    sources.exits(0);
    files.exits(1).prints("lost R2").omits("allocation order");
}

#[test]
fn the_order_of_aliases_is_an_edit_unless_a_rename_respells_them() {
    let common = "def YA : Reg;\ndef YB : Reg;\n\
                  def XALL : Reg { let Aliases = [YA, YB]; let HWEncoding = 77; let AsmName = \"all\"; }\n\
                  def Both : Class<i32, (add XALL)>;\n";
    // The units of XALL follow that order.
    _ = both_ways(&trees(common, &[("[YA, YB]", "[YB, YA]")]))
        .map(|run| run.exits(1).prints("register XALL: Aliases"));
    _ = both_ways(&trees(common, &[("def XALL", "def ZALL"), ("add XALL", "add ZALL")]))
        .map(|run| run.exits(0));
}

#[test]
fn a_selector_is_compared_as_the_compiler_reads_it() {
    let class = "def Turned : Class<f32, (add R0, R1)> { let AltOrders = [(add R1)];\n\
                 let AltOrderSelect = [{\n  // The short one.\n  return 1;\n}]; }\n";
    _ = both_ways(&trees(class, &[("The short one", "Only R1")])).map(|run| run.exits(0));
    let joined = trees(class, &[("one.\n  return", "one. return")]);
    let [sources, _] =
        both_ways(&joined).map(|run| run.exits(1).prints("order selector return 1 ; -> none"));
    sources.prints("| // The short one. return 1;".replace("| ", "|   ").as_str());
}

const RECORDS: &str = "\
class CCAction;
class CCAssignToReg<list<Register> all> : CCAction { list<Register> RegList = all; }
class CallingConv<list<CCAction> all> { list<CCAction> Actions = all; }
def CC : CallingConv<[CCAssignToReg<[R0, R1]>]>;
def Main : RegisterBank<\"Main\", [Words]>;
def LR : Register<\"lr\", [\"ra\"]> { let Namespace = \"Toy\"; int Port = 1; }
";

#[test]
fn sources_are_compared_in_what_no_table_prints() {
    // The exit status under `consumer` comes last.
    for (from, to, sentence, reach, consumer) in [
        ("\"lr\"", "\"lx\"", "[asm-name]: register LR: assembly name lr -> lx", "encodings", 1),
        ("\"ra\"", "\"rb\"", "assembly name (AltNames) ra -> rb", "encodings", 1),
        ("[Words]", "[Low]", "bank Main: classes Words -> Low", "only register allocation", 0),
        ("[R0, R1]", "[R1, R0]", "[actions]: calling convention CC", "the ABI", 0),
        ("+wide", "+broad", "mode Wide: features (Features) +wide -> +broad", "the ABI", 0),
        ("<\"true\">", "<\"false\">", "mode Wide: features (Predicates)", "the ABI", 0),
        ("Port = 1", "Port = 2", "register LR: Port 1 -> 2", "the ABI", 0),
    ] {
        let scratch = trees(RECORDS, &[(from, to)]);
        scratch.on_sources("export --td old --target Toy -o old.json").exits(0);
        for old in ["old", "old.json"] {
            let gate = |preset| {
                scratch.on_sources(&format!("gate {old} new --target Toy --preset {preset}"))
            };
            gate("nfc")
                .exits(1)
                .prints("in tables and records")
                .prints(&format!("Can reach {reach}"));
            gate("rebase").exits(1).prints(sentence).prints(to);
            gate("consumer").exits(consumer).prints(sentence);
        }
        let [_, files] = both_ways(&scratch);
        files.exits(0).prints("identical, in the tables alone");
    }
    let renamed = trees(RECORDS, &[("def CC", "def CC_C"), ("def Main", "def General")]);
    renamed.on_sources("gate old new").exits(0).prints("bank Main: renamed General");
}

#[test]
fn a_field_of_a_fork_is_compared_although_the_tables_ignore_it() {
    let scratch = trees("", &[("def Status", "let Owner = 3 in def Status")]);
    for root in ["old", "new"] {
        let field = "  bit isAllocatable";
        scratch.edit(
            &format!("{root}/llvm/include/llvm/Target/Target.td"),
            field,
            &format!("  int Owner = 7;\n{field}"),
        );
    }
    let run = scratch.on_sources("gate old new --ignore-field Owner --preset nfc");
    run.exits(1).prints("class Status: Owner 7 -> 3");
}

#[test]
fn a_name_that_a_skipped_statement_still_uses_does_not_pass() {
    let user = "class Instr<RegisterClass c> { RegisterClass In = c; }\n\
                def ADD : Instr<!cast<RegisterClass>(\"Lo\" # \"w\")>;\n";
    let scratch = trees(user, &[("def Low", "def Bottom")]);
    scratch.on_sources("gate old new").refuses("Low");
    scratch.on_sources("export --td old --target Toy -o old.json").exits(0);
    scratch.on_sources("gate old.json new").refuses("Low");
    scratch.edit(&format!("new/{MACHINE}"), "\"Lo\" # \"w\"", "\"Bottom\"");
    scratch.on_sources("gate old new").exits(0).prints("class Low: renamed Bottom");
}

#[test]
fn the_number_of_an_anonymous_record_is_no_name() {
    let unnamed =
        "def : HwMode<\"+a\", []>;\ndef : HwMode<\"+b\", []>;\ndef : Class<f32, (add R0)>;\n";
    let earlier = ("def IsWide", "def : Predicate<\"other\">;\ndef IsWide");
    _ = both_ways(&trees(unnamed, &[earlier])).map(|run| run.exits(0).prints("format only"));
    trees(unnamed, &[earlier, ("+b", "+c")]).on_sources("gate old new").exits(1).prints("+b -> +c");
}

#[test]
fn each_effect_names_its_cause() {
    let register = ("def SP :", "def AT : Reg;\ndef SP :");
    let edits = [
        register,
        ("R3, SP)>;\ndef Low", "R3, SP, AT)>;\ndef Low"),
        ("(add R2, R3, SP)", "(add R2, SP)"),
    ];
    let report = trees("", &edits).on_sources("diff old new --target Toy --format json").json();
    let changes = report["results"][0]["changes"].as_array().unwrap();
    let cause = |kind: &str| {
        let change = changes.iter().find(|it| it["kind"] == kind && it["effect"] == true).unwrap();
        change["causes"].to_string()
    };
    assert_eq!(cause("pressure-limit"), r#"[{"entity":"register","kind":"added","name":"AT"}]"#);
    assert_eq!(cause("preserved"), r#"[{"entity":"save-list","kind":"saved","name":"Saves"}]"#);
}

#[test]
fn without_a_description_nothing_is_an_effect() {
    let scratch = Scratch::new();
    for (release, root) in [(22, "old"), (22, "new")] {
        let part = corpus(release, "Cpu").replace("Info.inc", "InfoMCDesc.inc");
        scratch.copy(&part, &format!("{root}.inc"));
    }
    scratch.write("new.inc", scratch.read("new.inc").replace("ZERO", "NULL"));
    let run = scratch.line("diff old.inc new.inc --partial --no-verify --format json").exits(1);
    let run = run.prints("no change is excused as an effect");
    assert!(
        run.json()["results"][0]["changes"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["effect"] == false)
    );
}

#[test]
fn a_behaviour_is_one_change_and_one_exception_accepts_it() {
    let scratch = trees("def TWIN : Reg { let Aliases = [FLAGS]; }\n", &[]);
    let top = "old/llvm/lib/Target/Toy";
    for (name, flags) in [("old", "--without aliased-leaf-units,reverse-composition"), ("new", "")]
    {
        let line = format!("gen {top}/Toy.td -I {top} -I old/llvm/include -o {name}.inc {flags}");
        scratch.on_sources(&line).exits(0);
    }
    (scratch.line("gate old.inc new.inc --draft-exceptions draft.toml").exits(1))
        .prints("denied: 1")
        .prints("behaviour of TableGen aliased-leaf-units: only NEW has it")
        .prints("A leaf register has its own unit")
        .prints("moved: class Status: weight 1 -> 2");
    let draft = scratch.read("draft.toml");
    assert_eq!(draft.matches("[[exception]]").count(), 1);
    let with = |policy: &str| {
        scratch.write("policy.toml", policy);
        scratch.line("gate old.inc new.inc --policy policy.toml")
    };
    with(&edited(&draft, "reason = \"\"", "reason = \"Agreed\"")).exits(0);
    // Rules judge the facts that it moved.
    let allow = "[[rule]]\naction = 'allow'\n";
    with(allow).exits(0);
    with(&format!("{allow}[[rule]]\naction = 'deny'\nkind = 'weight'")).exits(1);
    scratch.line("gate old.inc new.inc --preset consumer").exits(0).prints("warning[behaviour]");
}

#[test]
fn a_policy_that_accepts_all_that_an_edit_moves_accepts_the_edit() {
    let scratch = trees("", &[NO_SET]);
    both_ways(&scratch);
    let pin = |kind, entity, old, new| {
        format!(
            "[[exception]]\nkind = '{kind}'\nentity = '{entity}'\nname = 'Status'\nold = '{old}'\nnew = '{new}'\nreason = 'Agreed'\n"
        )
    };
    let pins = [
        pin("removed", "pressure-set", "Status", "none"),
        pin("pressure-sets", "class", "Status", "none"),
    ];
    for (policy, status) in [(pins.concat(), 0), (pins[0].clone(), 1)] {
        scratch.write("policy.toml", policy);
        scratch.line("gate old.inc new.inc --policy policy.toml").exits(status);
    }
}

#[test]
fn a_new_largest_class_of_a_pressure_set_is_compared() {
    let scratch =
        trees("", &[("def Words", "def All : Class<i32, (add R0, R1, R2, R3, SP)>;\ndef Words")]);
    (scratch.on_sources("diff old new --target Toy --with largest-classes --all").exits(1))
        .prints("largest class Words -> All; follows from class All (added)");
}

/// Two copies of an upstream target, `old` and `new`.
struct Backend {
    scratch: Scratch,
    name: &'static str,
    includes: String,
}

impl Backend {
    fn new(release: u32, name: &'static str) -> Self {
        let (scratch, root) = (Scratch::new(), reference(&format!("llvm/{release}/td")));
        let backend =
            Self { scratch, name, includes: format!("-I {root}/include -I {root}/lib/Target") };
        ["old", "new"]
            .into_iter()
            .for_each(|side| backend.copy(&format!("{root}/lib/Target/{name}"), side));
        backend
    }

    fn copy(&self, from: &str, side: &str) {
        for file in
            WalkDir::new(from).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file())
        {
            let name = file.path().strip_prefix(from).unwrap().display();
            self.scratch.write(&format!("{side}/{name}"), fs::read(file.path()).unwrap());
        }
    }

    fn edit(&self, side: &str, file: &str, from: &str, to: &str) -> &Self {
        let path = format!("{side}/{file}.td");
        let text = self.scratch.read(&path);
        assert!(text.contains(from), "{path} lacks {from:?}");
        self.scratch.write(&path, text.replacen(from, to, 1));
        self
    }

    fn add(&self, side: &str, text: &str) -> &Self {
        let path = format!("{side}/{}.td", self.name);
        self.scratch.write(&path, self.scratch.read(&path) + text);
        self
    }

    /// Runs a command in which each of the `sides` stands for its sources, or else for its file.
    fn run(&self, line: &str, as_files: bool) -> Run {
        let (name, includes) = (self.name, &self.includes);
        let words = line.split(' ').map(|word| match self.scratch.path(word).is_dir() {
            true if as_files => {
                self.scratch
                    .line(&format!("gen {word}/{name}.td -I {word} {includes} -o {word}.inc"))
                    .exits(0);
                format!("{word}.inc")
            }
            true => format!("{word}/{name}.td"),
            false => word.to_owned(),
        });
        self.scratch.line(&format!("{} {includes}", Vec::from_iter(words).join(" ")))
    }

    fn gate(&self) -> [Run; 2] {
        [false, true].map(|as_files| self.run("gate old new", as_files))
    }
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn a_new_class_hides_no_lost_pressure_set_upstream() {
    let amdgpu = Backend::new(21, "AMDGPU");
    amdgpu.add("new", "def Two : SIRegisterClass<\"AMDGPU\", [i32], 32, (add SGPR0, SGPR1)>;\n");
    _ = amdgpu.gate().map(|run| run.exits(0));
    amdgpu.edit(
        "new",
        "SIRegisterInfo",
        "let BaseClassOrder = 32;",
        "let BaseClassOrder = 32; let GeneratePressureSet = 0;",
    );
    _ = amdgpu.gate().map(|run| run.exits(1).prints("class VGPR_32: GeneratePressureSet 1 -> 0"));

    let sparc = Backend::new(21, "Sparc");
    let off = |side| {
        sparc.edit(
            side,
            "SparcRegisterInfo",
            "def IntRegs",
            "let GeneratePressureSet = 0 in def IntRegs",
        )
    };
    sparc.add("new", "def Two : RegisterClass<\"SP\", [i32], 32, (add L0, L1)>;\n");
    _ = sparc.gate().map(|run| run.exits(0));
    for (from, to) in [("old", "fork"), ("new", "rebased")] {
        sparc.copy(&sparc.scratch.path(from).display().to_string(), to);
        off(to);
    }
    for as_files in [false, true] {
        sparc.run("gate old rebased", as_files).exits(1).prints("GeneratePressureSet");
        sparc.run("gate fork rebased --upstream old new", as_files).exits(0);
        sparc
            .run("gate fork new --upstream old new", as_files)
            .exits(1)
            .prints("of the fork's own");
    }
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn additions_to_x86_hide_nothing_and_change_nothing() {
    const FILE: &str = "X86RegisterInfo";
    let x86 = Backend::new(21, "X86");
    x86.add("new", "def TWIN : X86Reg<\"twin\", 0> { let Aliases = [ESI]; }\n");
    _ = x86.gate().map(|run| run.exits(0));
    x86.edit(
        "new",
        FILE,
        "DwarfRegNum<[-2, 6, 6]>;",
        "DwarfRegNum<[-2, 6, 6]> { let CoveredBySubRegs = 0; }",
    );
    _ = x86.gate().map(|run| run.exits(1).prints("register ESI: CoveredBySubRegs 1 -> 0"));

    let x86 = Backend::new(21, "X86");
    x86.edit("new", FILE, "def MM0 : X86Reg<\"mm0\", 0>", "def LOW : X86Reg<\"\", 0>;\nlet SubRegIndices = [sub_32bit] in def MM0 : X86Reg<\"mm0\", 0, [LOW]>");
    x86.edit(
        "new",
        FILE,
        "def MM1 : X86Reg<\"mm1\", 1>",
        "let SubRegIndices = [sub_32bit] in def MM1 : X86Reg<\"mm1\", 1, [LOW]>",
    );
    _ = x86
        .gate()
        .map(|run| run.exits(1).prints("register MM0: overlapping registers 0 -> 1: gained MM1"));

    let x86 = Backend::new(21, "X86");
    let listed = "def Two : RegisterClass<\"X86\", [i64], 64, (add RAX, RBX)>;\ndef FixedRegisters : RegisterCategory<[Two, ";
    x86.edit("new", FILE, "def FixedRegisters : RegisterCategory<[", listed);
    _ = x86.gate().map(|run| {
        run.exits(1)
            .prints("registers RAX, RBX: categories general purpose -> general purpose, fixed")
    });
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn orders_and_selectors_of_upstream_are_replayed() {
    let arm = Backend::new(21, "ARM");
    arm.edit("new", "ARMRegisterInfo", "def GPR : ", "def R99 : ARMReg<99, \"r99\">;\ndef GPR : ");
    arm.edit("new", "ARMRegisterInfo", "SP, LR, PC)> {", "SP, LR, PC, R99)> {");
    _ = arm.gate().map(|run| run.exits(0));
    arm.edit(
        "new",
        "ARMRegisterInfo",
        "(add LR, GPR), (trunc GPR, 8)",
        "(add LR, GPR), (trunc GPR, 9)",
    );
    _ = arm.gate().map(|run| {
        run.exits(1).prints("class GPR: alternative orders (order 2) 8 -> 9: gained R8")
    });

    let arc = Backend::new(21, "ARC");
    arc.edit("new", "ARCRegisterInfo", "and so on\n", "and so forth\n");
    _ = arc.gate().map(|run| run.exits(0));
    arc.edit("new", "ARCRegisterInfo", "and so forth\n", "and so on ");
    _ = arc.gate().map(|run| run.exits(1).prints("error[order-selector]"));
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn upstreams_records_are_compared_beyond_their_tables() {
    for (name, file, from, to, sentence) in [
        (
            "X86",
            "X86RegisterInfo",
            "\"r10b\"",
            "\"r11b\"",
            "register R10B: assembly name r10b -> r11b",
        ),
        (
            "RISCV",
            "RISCVRegisterInfo",
            "\"a0\"",
            "\"a9\"",
            "register X10_H: assembly name (AltNames) a0 -> a9",
        ),
        ("X86", "X86RegisterBanks", "[GR64]", "[GR32]", "bank GPRRegBank: classes GR64 -> GR32"),
        (
            "X86",
            "X86CallingConv",
            "[RDI, RSI, RDX, RCX, R8 , R9 ]",
            "[RSI, RDI, RDX, RCX, R8 , R9 ]",
            "CCAssignToReg<[RSI, RDI,",
        ),
        (
            "RISCV",
            "RISCVFeatures",
            "HwMode<\"+64bit\"",
            "HwMode<\"+e\"",
            "mode RV64: features (Features) +64bit -> +e",
        ),
    ] {
        let backend = Backend::new(21, name);
        backend.edit("new", file, from, to);
        let run = backend.run("gate old new --preset nfc", false).exits(1).prints(sentence);
        run.prints(&format!("--> new/{file}.td")).prints(to);
    }
    let riscv = Backend::new(21, "RISCV");
    riscv.edit("new", "RISCVRegisterInfo", "def GPRX7", "def GPRT2");
    riscv.run("gate old new", false).refuses("GPRX7");
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn a_new_intrinsic_changes_no_register_of_amdgpu() {
    let amdgpu = Backend::new(23, "AMDGPU");
    let include = "include \"llvm/Target/Target.td\"\n";
    let intrinsic =
        "def int_amdgcn_new : Intrinsic<[], [llvm_i32_ty], [Range<ArgIndex<0>, 7, 77>]>;\n";
    amdgpu.edit("new", "AMDGPU", include, &format!("{include}{intrinsic}"));
    amdgpu.run("gate old new", false).exits(0).prints("format only");
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn what_tablegen_changed_in_hexagon_is_on_no_line() {
    let [old, new] = [20, 21].map(|release| reference(&format!("llvm/{release}/td")));
    let scratch = Scratch::new();
    for sides in [[old, new], [20, 21].map(|release| tables(release, "Hexagon"))] {
        let run = scratch.run(&["gate", &sides[0], &sides[1], "--target", "Hexagon"]).exits(1);
        (run.prints("behaviour of TableGen aliased-leaf-units"))
            .prints("moved: class PredRegs: pressure limit 4 -> 8")
            .omits("ValueTypes.td");
    }
}

#[test]
fn a_field_that_comes_or_goes_is_a_change() {
    let scratch = trees("", &[]);
    scratch.edit(
        "old/llvm/lib/Target/Toy/Toy.td",
        "let Namespace = \"Toy\";\n  let",
        "int Owner = 1;\n  let Namespace = \"Toy\";\n  let",
    );
    scratch.on_sources("gate old new --target Toy").exits(1).prints("error[removed]: field Owner");
}

#[test]
fn an_edit_does_not_pass_because_its_effects_would() {
    // The pressure set only gets the name of the twin.
    let scratch = trees("def Twin : Class<i32, (add FLAGS)>;\n", &[NO_SET]);
    (scratch.on_sources("gate old new --target Toy").exits(1))
        .prints("error[field]: class Status: GeneratePressureSet 1 -> 0");
}
