//! An LLVM for a toy target, with a switch for each fault.
//!
//! The target has R0 to R15, each with a low half H0 to H15. R15 is reserved, the C convention
//! saves R8 to R11, and R12 to R14 exist only with the feature `more`.

use std::fmt::Write;
use std::path::Path;

use regex::Regex;
use reginc_conform::{Answer, Call, End, Tool, Tools};
use reginc_inc::RegisterInfo;
use reginc_tables::{PrintOptions, Release, SourceOptions};
use serde_json::{Value, json};

const DESCRIPTION: &str = r##"
include "llvm/Target/Target.td"
def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
let Namespace = "Toy" in {
  def half : SubRegIndex<16>;
  foreach n = 0...15 in {
    def H#n : Register<"h"#n>;
    let SubRegs = [!cast<Register>("H"#n)], SubRegIndices = [half] in
    def R#n : Register<"r"#n>, DwarfRegNum<[n]>;
  }
}
def Halves : RegisterClass<"Toy", [i16], 16, (sequence "H%u", 0, 15)>;
def Words : RegisterClass<"Toy", [i32], 32, (sequence "R%u", 0, 15)>;
def Calls : CalleeSavedRegs<(sequence "R%u", 8, 11)>;
"##;

pub fn tables() -> RegisterInfo {
    let mut options = SourceOptions::default();
    options.include_dirs = vec![reginc_corpus::PRELUDE.into()];
    options.defines = vec![reginc_corpus::release_macro(21)];
    options.release = Release::parse("21");
    let files = |path: &Path| match path == Path::new("Toy.td") {
        true => Ok(DESCRIPTION.into()),
        false => reginc_corpus::read(path),
    };
    let generated = reginc_tables::generate(Path::new("Toy.td"), &files, &options).unwrap();
    let mut text = Vec::new();
    generated.tables.write_main(&PrintOptions::default(), &mut text).unwrap();
    reginc_inc::read("Toy", &text).unwrap().info
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Bug {
    None,
    /// Handlers do not save R12 to R14.
    HandlerForgets,
    /// `coldcc` does not save R11.
    CalleeForgets,
    /// `coldcc` saves R0, which holds the result.
    SavesResult,
    /// `lr`, the assembler's other name for R7, is unknown to inline assembly.
    UnknownName,
    /// Inline assembly reports that it does not know `lr`.
    RefusedName,
    /// Inline assembly takes `lr` for R6.
    MistakenName,
    CrashesOnName,
    HangsOnName,
    /// R15 is reserved, and H15 is not.
    HalfIsFree,
    /// The feature `few` reserves R1 and above, but for R5.
    SkipsOne,
    CannotCopy,
    CannotSpill,
    /// The assembler takes `r3` for another register.
    Misreads,
    NoCodeView,
    NoLocation,
    HalfLocation,
    NoCfi,
    NoAssembler,
}

pub struct Mock<'a> {
    pub info: &'a RegisterInfo,
    pub bug: Bug,
}

fn all<'t, const N: usize>(pattern: &str, text: &'t str) -> Vec<[&'t str; N]> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found.extract().1).collect()
}

fn success(stdout: impl Into<Vec<u8>>) -> Answer {
    Answer { end: End::Success, stdout: stdout.into(), stderr: String::new() }
}

fn failure(end: End, stderr: &str) -> Answer {
    Answer { end, stdout: Vec::new(), stderr: stderr.into() }
}

impl Tools for Mock<'_> {
    fn run(&self, Call { tool, arguments, input }: Call) -> Answer {
        let (line, input) =
            (arguments.join(" "), str::from_utf8(input.unwrap_or_default()).unwrap());
        match tool {
            Tool::Survey => success(self.survey(&line)),
            Tool::LlvmMc if self.bug == Bug::NoAssembler => {
                failure(End::NotStarted, "cannot run llvm-mc")
            }
            Tool::LlvmMc if self.bug == Bug::Misreads => success(input.replace("[r3,", "[r4,")),
            Tool::LlvmMc => success(input),
            Tool::Dwarfdump => success(self.dump(input)),
            Tool::Llc if input.contains("CodeView") => self.code_view(input),
            // The "object file" is the case itself.
            Tool::Llc if input.contains("DICompileUnit") => success(input),
            Tool::Llc if line.contains("=obj") && line.contains("windows") => {
                success(format!("{:20}.text", ""))
            }
            Tool::Llc if line.contains("=obj") => success("\x7fELF"),
            Tool::Llc if line.contains("-x mir") => self.compile_mir(&line, input),
            Tool::Llc if line.contains("-stop-after") => self.compile_ir(&line, input),
            Tool::Llc => success("case0:\n\tret # encoding: [0]\n"),
        }
    }
}

impl Mock<'_> {
    fn ids(&self, stems: &str, numbers: impl IntoIterator<Item = u32>) -> Vec<u16> {
        let names =
            numbers.into_iter().flat_map(|n| stems.chars().map(move |stem| format!("{stem}{n}")));
        names.map(|name| self.info.register_by_name(&name).unwrap().0).collect()
    }

    fn limits(&self, features: &str) -> Value {
        let mut reserved = match features {
            _ if features.contains("+few") => {
                self.ids("RH", (1..15).filter(|&n| n != 5 || self.bug != Bug::SkipsOne))
            }
            _ if features.contains("+more") => Vec::new(),
            _ => self.ids("RH", 12..15),
        };
        reserved.extend(self.ids(if self.bug == Bug::HalfIsFree { "R" } else { "RH" }, [15]));
        let class = |name| self.info.class_by_name(name).unwrap();
        let types = json!([[["i16", "i16"], class("Halves")], [["i32", "i32"], class("Words")]]);
        json!({"reserved": reserved, "types": types, "omitted": []})
    }

    fn saved(&self, declaration: &str) -> Vec<u32> {
        match self.bug {
            Bug::HandlerForgets if declaration.contains("interrupt") => (0..12).collect(),
            _ if declaration.contains("interrupt") => (0..16).collect(),
            Bug::CalleeForgets if declaration.contains("coldcc") => vec![8, 9, 10],
            Bug::SavesResult if declaration.contains("coldcc") => vec![0, 8, 9, 10, 11],
            _ => vec![8, 9, 10, 11],
        }
    }

    fn survey(&self, line: &str) -> String {
        let mut lines = vec![json!({"allocation": self.limits(line)})];
        for name in ["more", "few"].into_iter().filter(|_| line.starts_with("features")) {
            let mut feature = self.limits(&format!("+{name}"));
            (feature["name"], feature["bits"]) = (name.into(), 1.into());
            lines.push(json!({"feature": feature}));
        }
        lines.push(json!({"subtarget": {"bits": [16, 32], "cpu": ""}}));
        for (keyword, attribute) in
            [("ccc", ""), ("coldcc", ""), ("ghccc", ""), ("ccc", "interrupt=")]
        {
            let saved = self.ids("R", self.saved(&format!("{keyword} {attribute}")));
            let convention = json!({"keyword": keyword, "attribute": attribute, "saved": saved, "mask_digest": 1});
            lines.push(json!({"convention": convention}));
        }
        for (id, register) in self.info.registers.entries() {
            let name = json!({"name": register.name.to_lowercase(), "register": id});
            lines.extend([json!({"printed": name}), json!({"read": name})]);
            if self.has_code_view(&register.name.to_lowercase()) {
                lines.push(json!({"code_view": {"register": id}}));
            }
        }
        lines.push(json!({"read": {"name": "lr", "register": self.ids("R", [7])[0]}}));
        lines.iter().map(|line| format!("{line}\n")).collect()
    }

    fn compile_ir(&self, line: &str, input: &str) -> Answer {
        let mut answer = success("");
        for [declaration, name, body] in all(r"(?s)define ([^@]*@(\w+)[^{]*)\{\n(.*?)\n\}", input) {
            if declaration.contains("ghccc") {
                return failure(End::Crash, "LLVM ERROR: Unsupported calling convention");
            }
            let mut written = Vec::new();
            let mut is_refused = false;
            for [name] in all(r"[~=]\{(\w+)\}", body) {
                match (name, self.bug) {
                    ("lr", Bug::UnknownName) if body.contains('~') => {}
                    ("lr", Bug::UnknownName | Bug::RefusedName) => is_refused = true,
                    ("lr", Bug::MistakenName) => written.push("r6".to_owned()),
                    ("lr", Bug::CrashesOnName) if !line.contains("livedebug") => {
                        return failure(
                            End::Crash,
                            "2. Running pass 'Toy ISel' on function '@other'",
                        );
                    }
                    ("lr", Bug::HangsOnName) if !line.contains("livedebug") => {
                        return failure(End::Timeout, "");
                    }
                    ("lr", _) => written.push("r7".to_owned()),
                    _ => written.push(name.to_lowercase()),
                }
            }
            let has_result = body.contains("zeroinitializer");
            let mut saved = self.saved(declaration);
            saved.retain(|n| {
                written.iter().any(|name| name[1..] == n.to_string()) || (*n == 0 && has_result)
            });
            let (mut stack, mut code) = (String::new(), Vec::new());
            for n in &saved {
                writeln!(stack, "  - {{ callee-saved-register: '$r{n}' }}").unwrap();
                code.push(format!("frame-setup PUSH killed $r{n}"));
                if *n != 9 || self.bug != Bug::NoCfi {
                    code.push(format!("frame-setup CFI_INSTRUCTION offset $r{n}, -4"));
                }
            }
            if is_refused {
                answer.end = End::Error;
                answer.stderr += "error: couldn't allocate output register\n";
            } else if body.contains(" asm ") {
                let defs: String =
                    written.iter().map(|name| format!(", implicit-def ${name}")).collect();
                code.push(format!("INLINEASM &\"\", 1{defs}"));
            } else if body.contains("@callee") {
                code.push("CALL @callee, calls".into());
            }
            code.extend(saved.iter().map(|n| format!("$r{n} = frame-destroy POP")));
            let opcode = if declaration.contains("interrupt") { "RETI" } else { "RET" };
            code.push(format!("{opcode}{}", if has_result { " implicit $r0" } else { "" }));
            let text = format!(
                "---\nname: {name}\nstack:\n{stack}body: |\n  bb.0:\n    {}\n...\n",
                code.join("\n    ")
            );
            answer.stdout.extend(text.bytes());
        }
        answer
    }

    fn compile_mir(&self, line: &str, input: &str) -> Answer {
        if line.contains("-stop-after") {
            // The allocator takes the first register of the class that is left.
            let stem = if input.contains(":halves") { 'h' } else { 'r' };
            let reserved = self.limits(line)["reserved"].as_array().unwrap().clone();
            let is_left = |n: &u32| {
                let id = self.ids(&stem.to_uppercase().to_string(), [*n])[0];
                !reserved.contains(&id.into())
                    && all::<0>(&format!(r"\${stem}{n}\b"), input).is_empty()
            };
            let given = format!("${stem}{}", (0..16).find(is_left).unwrap());
            return success(
                Regex::new(r"%0(:\w+)?")
                    .unwrap()
                    .replace_all(input, regex::NoExpand(&given))
                    .into_owned(),
            );
        }
        let mut text = String::new();
        for [name, body] in all(r"(?s)name: (\w+)(.*?)\n\.\.\.", input) {
            let is_spilled = body.contains("bb.1") || body.contains("implicit-def $h");
            if self.bug == Bug::CannotCopy && body.contains("COPY $h") {
                return failure(End::Crash, "LLVM ERROR: Impossible reg-to-reg copy");
            } else if self.bug == Bug::CannotSpill && body.contains(":halves") && is_spilled {
                return failure(
                    End::Crash,
                    &format!(
                        "*** Bad machine code: Illegal physical register ***\n- function:    {name}"
                    ),
                );
            }
            writeln!(text, "{name}:").unwrap();
            for [to, from] in all(r"\$(\w+) = COPY \$(\w+)", body) {
                writeln!(text, "\tmov {to}, {from} # encoding: [{to},{from}]").unwrap();
            }
        }
        success(text)
    }

    fn has_code_view(&self, name: &str) -> bool {
        self.bug != Bug::NoCodeView || !["r12", "r13", "r14"].contains(&name)
    }

    fn code_view(&self, input: &str) -> Answer {
        if all(r"DBG_VALUE \$(\w+)", input).iter().any(|[name]| !self.has_code_view(name)) {
            return failure(End::Crash, "LLVM ERROR: unknown codeview register");
        }
        let names = all(r#"name: ("case\d+")"#, input).into_iter();
        success(
            names
                .map(|[name]| format!("# Record length\n.asciz {name}\n.cv_def_range\n"))
                .collect::<String>(),
        )
    }

    fn dump(&self, object: &str) -> String {
        let mut text = "DW_TAG_compile_unit\n".to_owned();
        let lines = all(r"file: !1, line: (\d+)", object);
        for ([name], [line]) in all(r"DBG_VALUE \$(\w+)", object).into_iter().zip(lines) {
            let location = match (name, self.bug) {
                ("r2", Bug::NoLocation) => "",
                ("r2", Bug::HalfLocation) => {
                    "DW_AT_location (DW_OP_reg2 H2, DW_OP_piece 0x2, DW_OP_piece 0x2)"
                }
                ("h2", _) => "DW_AT_location (DW_OP_reg2 R2, DW_OP_bit_piece 0x10 0x0)",
                _ => "DW_AT_location (DW_OP_reg0 R0)",
            };
            writeln!(text, "DW_TAG_variable\n  {location}\n  DW_AT_decl_line ({line})").unwrap();
        }
        text
    }
}
