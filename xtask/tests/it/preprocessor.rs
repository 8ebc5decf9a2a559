//! Wraps and edits real output at random, and takes the C++ preprocessor as the judge.
//!
//! A file may pass only if its tokens are unchanged. It must pass if comments were only put around
//! it or wrapped anew. `REGINC_CASES` sets how many are tried.

use std::collections::BTreeMap;
use std::process::Command;

use regex::Regex;
use reginc_inc::{RegisterInfo, Source};
use reginc_tables::{Description, Release, SourceOptions, Tables};
use reginc_verify::{VerifyOptions, verify, verify_against};

use crate::support::Scratch;

/// One run of the preprocessor judges this many cases.
const BATCH: usize = 100;

const GUARDS: [&str; 4] = ["ENUM", "MC_DESC", "HEADER", "TARGET_DESC"];

/// What a comment may hold.
const WORDS: [&str; 14] = [
    "Licensed",
    "(the \"License\");",
    "it's",
    "\"",
    "#define R1 R2",
    "#endif",
    "int z;",
    "}",
    "//",
    "/*",
    "namespace llvm",
    "1 first",
    "/*===- TableGen'erated file",
    "http://a.b/c",
];

/// What may be put anywhere.
const STRAYS: [&str; 24] = [
    "/*",
    "*/",
    "//",
    "/* c */",
    "/* c\n */",
    "// c\n",
    "// c \\\n",
    "// c\r",
    "// c\rint z;\n",
    "\\\n",
    "\\ \n",
    "\\\r\n",
    "\n",
    "\r",
    " ",
    "\n#define R1 R2\n",
    "/* c\n*/ #define R1 R2\n",
    "\n#if 0\n",
    "\n#endif\n",
    "_Pragma(\"pack(1)\")",
    "int /* n */ z = 1;",
    "EXTRA(R1)\n",
    "\n<<<<<<< HEAD\n",
    "/\\\n* c *\\\n/",
];

struct Dice(std::vec::IntoIter<u8>);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.by_ref().take(3).fold(0, |sum, byte| sum << 8 | usize::from(byte)) % bound
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn comment(&mut self) -> String {
        let (open, gaps, close): (_, &[_], _) = match self.below(2) {
            0 => ("// ", &[" ", "\n// ", " \\\n"], "\n"),
            _ => ("/* ", &[" ", "\n", "\n * ", "\n2 second\n"], " */\n"),
        };
        let words = (0..=self.below(5)).map(|_| [self.pick(gaps), self.pick(&WORDS)].concat());
        format!("{open}{}{close}", String::from_iter(words))
    }
}

/// Breaks a comment at one of its spaces.
fn rewrap(text: &mut String, dice: &mut Dice, comment: &Regex) {
    let spaces = comment.find_iter(text).flat_map(|found| {
        let gap = if found.as_str().starts_with("//") { "\n  //" } else { "\n *" };
        found.as_str().match_indices(' ').map(move |(at, _)| (found.start() + at, gap))
    });
    let spaces = Vec::from_iter(spaces);
    if !spaces.is_empty() {
        let (at, gap) = dice.pick(&spaces);
        text.insert_str(at, gap);
    }
}

/// Inserts something, or joins two lines; mostly where that is likely to go unnoticed.
fn disturb(text: &mut String, dice: &mut Dice) {
    let any = dice.below(text.len());
    let next = |signs: &[char]| text[any..].find(signs).map_or(text.len(), |n| any + n);
    let line_end = next(&['\n']);
    let places = [0, text.len(), any, line_end, line_end + 1, next(&[' ']), next(&['#', '/'])];
    let at = dice.pick(&places).min(text.len());
    // The preprocessor gives up at a file that it cannot find.
    let line = text[..at].rsplit('\n').next().unwrap();
    if line.contains("include \"") && !line.ends_with(".h\"") && !line.ends_with(".inc\"") {
        return;
    }
    match dice.below(8) {
        0 if text[at..].starts_with('\n') => text.replace_range(at..=at, " "),
        _ => text.insert_str(at, dice.pick(&STRAYS)),
    }
}

type Files = Vec<(String, String)>;

/// A case of the corpus, with the main file first.
struct Original {
    files: Files,
    info: RegisterInfo,
    description: Description,
    release: Release,
}

fn sources(files: &Files) -> Vec<Source<'_>> {
    files.iter().map(|(name, text)| Source { name, bytes: text.as_bytes() }).collect()
}

impl Original {
    fn new(case: &reginc_corpus::Case) -> Self {
        let files = ["", "Enums", "MCDesc", "Header", "TargetDesc"].iter().filter_map(|part| {
            let name = format!("{}GenRegisterInfo{part}.inc", case.name);
            let bytes = reginc_corpus::read(&case.inc.with_file_name(&name)).ok()?;
            Some((name, String::from_utf8(bytes).unwrap()))
        });
        let files = Vec::from_iter(files);
        let mut options = SourceOptions::default();
        options.include_dirs = vec![reginc_corpus::PRELUDE.into()];
        options.defines = vec![reginc_corpus::release_macro(case.release)];
        options.release = Release::new(case.release);
        let tables =
            reginc_tables::generate(&case.td, &reginc_corpus::read, &options).unwrap().tables;
        let info = reginc_inc::read_files(&sources(&files)).unwrap().info;
        Self { files, info, description: tables.description().clone(), release: tables.release() }
    }

    /// Whether the files pass by themselves as the same tables, and whether they pass against the
    /// description. By themselves they may also pass as other tables, as with an edited selector.
    fn verdicts(&self, files: &Files) -> [bool; 2] {
        let Ok(reading) = reginc_inc::read_tolerantly(&sources(files)) else { return [false; 2] };
        let options = VerifyOptions::default();
        let tables = Tables::build(self.description.clone(), self.release).unwrap();
        let against = verify_against(&reading, tables, &options).outcome.passed();
        let alone =
            (against || reading.info == self.info) && verify(&reading, &options).outcome.passed();
        [alone, against]
    }
}

/// The tokens of each set of files with all four parts switched on, or `None` after an error.
fn preprocess(sets: &[&Files]) -> Vec<Option<String>> {
    let (scratch, mut main) = (Scratch::new(), String::new());
    for header in ["llvm/CodeGen/TargetRegisterInfo.h", "llvm/MC/MCRegisterInfo.h"] {
        scratch.write(header, "a_header\n");
    }
    for (n, files) in sets.iter().enumerate() {
        files.iter().for_each(|(name, text)| scratch.write(&format!("case{n}/{name}"), text));
        main.extend(
            GUARDS
                .map(|guard| format!("#undef GET_REGINFO_{guard}\n#define GET_REGINFO_{guard}\n")),
        );
        main +=
            &format!("#undef R1\ncase_starts\n#include \"case{n}/{}\"\ncase_ends\n", files[0].0);
    }
    scratch.write("main.cpp", main);
    let mut command = Command::new(std::env::var_os("CXX").unwrap_or("c++".into()));
    command.args([
        "-std=c++17",
        "-E",
        "-P",
        "-dD",
        "-I.",
        "-fno-diagnostics-show-caret",
        "main.cpp",
    ]);
    let output = command.current_dir(scratch.path("")).output().unwrap();
    let [text, messages] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let token = Regex::new(
        r#"(?m)^ *#.*|"(?:[^"\\\n]|\\.)*"|\w+|::|->|\+\+|--|&&|\|\||<<|>>|[-+|&=!<>]=|[!-~]"#,
    )
    .unwrap();
    let cases = text.split("case_starts").skip(1).enumerate().map(|(n, text)| {
        let mut own = messages.lines().filter(|line| line.starts_with(&format!("case{n}/")));
        let tokens = token.find_iter(text.split_once("case_ends")?.0).map(|it| it.as_str().trim());
        (!own.any(|line| line.contains("error"))).then(|| Vec::from_iter(tokens).join("\n"))
    });
    let cases = Vec::from_iter(cases);
    assert_eq!(cases.len(), sets.len(), "{messages}");
    cases
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_file_passes_only_if_the_preprocessor_sees_no_change() {
    let count = std::env::var("REGINC_CASES").map_or(200, |count| count.parse().unwrap());
    let cases = reginc_corpus::cases().into_iter().filter(|case| match &*case.name {
        "Cpu" => [10, 17, 22].contains(&case.release),
        name => ["AliasOrder", "CoveredWrappers", "NVPTX"].contains(&name),
    });
    let originals = Vec::from_iter(cases.map(|case| Original::new(&case)));
    let expected = preprocess(&Vec::from_iter(originals.iter().map(|it| &it.files)));
    assert!(expected.iter().all(|it| it.as_ref().unwrap().contains("getFrameLowering")));
    let comment = Regex::new(r"//.*|(?s:/\*.*?\*/)").unwrap();
    let mut tally = BTreeMap::<_, u64>::new();
    for seeds in Vec::from_iter(0..count).chunks(BATCH) {
        let edited = Vec::from_iter(seeds.iter().map(|&seed| {
            let dice = &mut Dice(reginc_smith::seed_bytes(seed).into_iter());
            let original = dice.below(originals.len());
            let mut files = originals[original].files.clone();
            let file = dice.below(files.len());
            let text = &mut files[file].1;
            for _ in 0..dice.pick(&[0, 1, 12]) {
                rewrap(text, dice, &comment);
            }
            for _ in 0..dice.below(3) {
                let at = dice.pick(&[0, text.len()]);
                text.insert_str(at, &dice.comment());
            }
            let disturbances = dice.pick(&[0, 1, 1, 1, 2]);
            (0..disturbances).for_each(|_| disturb(text, dice));
            (original, files, disturbances == 0)
        }));
        let seen = preprocess(&Vec::from_iter(edited.iter().map(|case| &case.1)));
        for ((seed, (original, files, is_harmless)), seen) in seeds.iter().zip(&edited).zip(seen) {
            let (same, verdicts) =
                (seen == expected[*original], originals[*original].verdicts(files));
            let is_right = if *is_harmless {
                same && verdicts == [true; 2]
            } else {
                same || verdicts == [false; 2]
            };
            if !is_right {
                let kept = tempfile::tempdir().unwrap().keep();
                files
                    .iter()
                    .for_each(|(name, text)| std::fs::write(kept.join(name), text).unwrap());
                panic!(
                    "seed {seed}, in {}: same tokens {same}, passed {verdicts:?}",
                    kept.display()
                );
            }
            *tally.entry((*is_harmless, same, verdicts[1])).or_default() += 1;
        }
    }
    println!("(only comments, same tokens, passed): {tally:?}");
    for outcome in [(true, true, true), (false, true, true), (false, false, false)] {
        assert!(tally[&outcome] >= count / 10, "{tally:?}");
    }
}
