//! The hot steps, on a made-up target in the style of a GPU: many registers, tuples of them, and
//! far more instructions than the register tables need.

use std::io;
use std::path::Path;

use criterion::{BatchSize, Criterion};
use reginc_tablegen::{Dialect, Evaluation, Options, Selection, evaluate};
use reginc_tables::{PrintOptions, Release, SourceOptions, Tables, Target, generate};
use reginc_verify::{VerifyOptions, verify};

const RELEASE: u32 = 21;

const TARGET: &str = r#"
include "llvm/Target/Target.td"

let Namespace = "Made" in {
  foreach i = 0...7 in def sub # i : SubRegIndex<32, !mul(i, 32)>;
  foreach i = 0...255 in def V # i : Register<"v" # i> { let HWEncoding = i; }
}
def Single : RegisterClass<"Made", [i32], 32, (sequence "V%u", 0, 255)>;
def Low : RegisterClass<"Made", [i32], 32, (trunc Single, 64)>;
foreach n = [2, 3, 4, 8] in {
  def Tuples # n : RegisterTuples<!foreach(i, !range(n), !cast<SubRegIndex>("sub" # i)),
                                  !foreach(i, !range(n), (shl Single, i))>;
  def Wide # n : RegisterClass<"Made", [untyped], 32, (add !cast<RegisterTuples>("Tuples" # n))> {
    let Size = !mul(n, 32);
  }
}

class Profile<int width> { string Suffix = "_b" # !mul(width, 32); }
class Operation<string name, int opcode, Profile profile> {
  string Mnemonic = name # profile.Suffix;
  bits<8> dst;
  bits<32> Encoding;
  let Encoding{31...16} = opcode;
  let Encoding{7...0} = dst;
}
multiclass Widths<int opcode> {
  foreach width = 1...8 in def _ # width : Operation<NAME, opcode, Profile<width>>;
}
foreach opcode = 0...999 in defm OP # opcode : Widths<opcode>;

def MadeInstrInfo : InstrInfo;
def Made : Target { let InstructionSet = MadeInstrInfo; }
"#;

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path == "Made.td" { Ok(TARGET.into()) } else { reginc_corpus::read(path) }
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let main = Path::new("Made.td");
    let release = Release::new(RELEASE).unwrap();
    let mut sources = SourceOptions::default();
    sources.include_dirs = vec![reginc_corpus::PRELUDE.into()];
    sources.defines = vec![reginc_corpus::release_macro(RELEASE)];
    sources.release = Some(release);

    let registers = Selection::of(&["Register", "RegisterClass", "RegisterTuples", "SubRegIndex"]);
    for (name, evaluation) in
        [("records/all", Evaluation::Everything), ("records/by class", Evaluation::Only(registers))]
    {
        let mut options = Options::new(Dialect::of_release(RELEASE).unwrap());
        options.include_dirs.clone_from(&sources.include_dirs);
        options.defines.clone_from(&sources.defines);
        options.evaluation = evaluation;
        criterion.bench_function(name, |it| it.iter(|| evaluate(main, &read, &options).unwrap()));
    }

    let tables = generate(main, &read, &sources).unwrap().tables;
    let description = tables.description();
    criterion.bench_function("inference", |it| {
        it.iter(|| Target::derive(description.clone(), release).unwrap())
    });
    criterion.bench_function("inference and packing", |it| {
        let build = |description| Tables::build(description, release).unwrap();
        it.iter_batched(|| description.clone(), build, BatchSize::LargeInput);
    });

    let print = |out: &mut dyn io::Write| tables.write_all(&PrintOptions::default(), out).unwrap();
    criterion.bench_function("printing", |it| it.iter(|| print(&mut io::sink())));

    let mut text = Vec::new();
    print(&mut text);
    let decode = || reginc_inc::read("MadeGenRegisterInfo.inc", &text).unwrap();
    criterion.bench_function("decoding", |it| it.iter(decode));
    let reading = decode();
    criterion
        .bench_function("verifying", |it| it.iter(|| verify(&reading, &VerifyOptions::default())));
    criterion.final_summary();
}
