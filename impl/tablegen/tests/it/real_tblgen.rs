//! Comparisons with real llvm-tblgen.
//!
//! The tests on upstream targets take a sample. With `REGINC_EVERY_TARGET=1` they take them all,
//! which needs some minutes, and 17 GB of memory for llvm-tblgen to dump AMDGPU.

use std::collections::BTreeSet;
use std::fmt;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use reginc_tablegen::{Diagnostic, Options, Record, Records, Value, evaluate};
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::{Value as Json, json};
use tempfile::NamedTempFile;

use crate::support::{listing, only, options};
use crate::{errors, language, lazy, random, releases};

fn folder(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set")).into()
}

fn tblgen(release: u32) -> PathBuf {
    folder("REGINC_LLVM").join(format!("{release}/bin/llvm-tblgen"))
}

fn installed_releases() -> Vec<u32> {
    let releases: Vec<_> = (10..=23).filter(|&release| tblgen(release).exists()).collect();
    assert!(releases.contains(&21), "REGINC_LLVM has no release 21");
    releases
}

fn ours(main: &Path, options: &Options) -> Result<Records, Diagnostic> {
    evaluate(main, &|path: &Path| fs::read(path), options)
}

/// What llvm-tblgen writes, if it accepts the input.
fn theirs(release: u32, action: &str, main: &Path, options: &Options) -> Option<NamedTempFile> {
    let output = NamedTempFile::new().unwrap();
    let mut child = Command::new(tblgen(release))
        .args([action.as_ref(), main, "-o".as_ref(), output.path()])
        .args(options.include_dirs.iter().flat_map(|dir| ["-I".as_ref(), dir.as_path()]))
        .args(options.defines.iter().map(|name| format!("-D{name}")))
        .env("LLVM_DISABLE_SYMBOLIZATION", "1")
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let start = Instant::now();
    loop {
        if let Some(status) = child.try_wait().unwrap() {
            return status.success().then_some(output);
        }
        if start.elapsed() > Duration::from_secs(900) {
            child.kill().unwrap();
        }
        std::thread::sleep(start.elapsed() / 8);
    }
}

/// Checks that both reject a file or both give the same defs, and says whether they accept it.
#[track_caller]
fn agree(release: u32, main: &Path, options: &Options) -> bool {
    let expected = theirs(release, "--print-records", main, options).map(|output| {
        let text = String::from_utf8_lossy(&fs::read(output.path()).unwrap()).into_owned();
        text.split_once("------------- Defs -----------------\n").unwrap().1.to_owned()
    });
    let found = ours(main, options);
    assert!(
        found.as_ref().ok().map(listing) == expected,
        "LLVM {release}, {} {:?}:\n{}\nexpected {expected:?}\nfound {:?}",
        main.display(),
        options.defines,
        String::from_utf8_lossy(&fs::read(main).unwrap()),
        found.map(|records| listing(&records)),
    );
    expected.is_some()
}

fn agree_on_text(release: u32, text: &str) -> bool {
    let main = NamedTempFile::new().unwrap();
    fs::write(&main, text).unwrap();
    agree(release, main.path(), &options(release))
}

#[test]
#[ignore = "needs REGINC_LLVM"]
fn our_tables_of_cases_hold_for_llvm() {
    language::cases().for_each(|(program, _)| assert!(agree_on_text(21, &program)));
    errors::REJECTED.iter().for_each(|(program, _)| assert!(!agree_on_text(21, program)));
    for release in installed_releases() {
        for (since, program, ..) in releases::CHANGES {
            if [release, release + 1].contains(since) {
                agree_on_text(release, program);
            }
        }
    }
}

#[test]
#[ignore = "needs REGINC_LLVM"]
fn random_programs() {
    let mut runner = TestRunner::deterministic();
    let count = runner.config().cases / 2;
    for release in installed_releases().into_iter().filter(|&release| release >= 17) {
        let programs = (0..count).map(|_| random::programs().new_tree(&mut runner).unwrap());
        let accepted = programs.filter(|it| agree_on_text(release, &it.current())).count();
        assert!(accepted * 2 > count as usize, "only {accepted} of {count} programs are valid");
    }
}

#[test]
#[ignore = "needs REGINC_REFERENCE and REGINC_LLVM"]
fn llvms_own_front_end_tests() {
    let reference = folder("REGINC_REFERENCE");
    let (mut files, mut runs, mut accepted) = (0, 0, 0);
    for entry in walkdir::WalkDir::new(reference.join("language/21")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_none_or(|extension| extension != "td") {
            continue;
        }
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        let commands =
            text.lines().filter(|line| line.contains("RUN:") && line.contains("llvm-tblgen"));
        let macro_sets: BTreeSet<Vec<String>> = commands
            .filter(|command| !command.contains("-gen-") && !command.contains("-print-enums"))
            .map(|command| {
                let defines = command.split(" -D").skip(1);
                defines
                    .filter_map(|rest| Some(rest.split_whitespace().next()?.to_owned()))
                    .collect()
            })
            .collect();
        files += usize::from(!macro_sets.is_empty());
        for defines in macro_sets {
            let mut options = options(21);
            options.defines = defines;
            options.include_dirs =
                vec![path.parent().unwrap().into(), reference.join("llvm/21/td/include")];
            accepted += usize::from(agree(21, &path, &options));
            runs += 1;
        }
    }
    println!("{files} files, {runs} runs, {accepted} accepted");
    assert!(files > 100 && accepted > 100 && runs - accepted > 100);
}

/// The release, main file and include folders of the rows of `targets.tsv` that are to be tested.
fn targets(is_sampled: impl Fn(u32, &str) -> bool) -> Vec<(u32, PathBuf, Vec<PathBuf>)> {
    let reference = folder("REGINC_REFERENCE");
    let takes_all = std::env::var_os("REGINC_EVERY_TARGET").is_some();
    let table = fs::read_to_string(reference.join("targets.tsv")).unwrap();
    let rows = table.lines().skip(1).filter_map(|line| {
        let [release, target, _, main, dirs] =
            line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let (release, dirs) =
            (release.parse().unwrap(), dirs.split(':').map(|it| reference.join(it)));
        (takes_all || is_sampled(release, target))
            .then(|| (release, reference.join(main), dirs.collect()))
    });
    let rows: Vec<_> = rows.collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn upstream_targets_by_class_and_in_full() {
    let classes = [
        "CalleeSavedRegs",
        "HwMode",
        "RegAltNameIndex",
        "Register",
        "RegisterByHwMode",
        "RegisterCategory",
        "RegisterClass",
        "RegisterTuples",
        "SubRegIndex",
        "Target",
    ];
    let is_sampled = |release, target: &str| {
        release == 21 || ["RISCV", "AMDGPU"].contains(&target) && release % 4 == 3
    };
    for (release, main, dirs) in targets(is_sampled) {
        let [strict, lazy] = [options(release), only(release, &classes)].map(|mut options| {
            options.include_dirs.clone_from(&dirs);
            lazy::reachable(&ours(&main, &options).unwrap(), &classes)
        });
        assert!(strict == lazy, "{}", main.display());
    }
}

#[test]
#[ignore = "needs REGINC_REFERENCE and REGINC_LLVM"]
fn upstream_targets_of_21_match_dump_json() {
    let rows = targets(|release, target| release == 21 && ["Mips", "R600"].contains(&target));
    for (release, main, dirs) in rows.into_iter().filter(|row| row.0 == 21) {
        let mut options = options(release);
        options.include_dirs = dirs;
        let dump = theirs(release, "--dump-json", &main, &options).expect("a dump");
        let records = ours(&main, &options).unwrap();
        let mut json =
            serde_json::Deserializer::from_reader(BufReader::new(File::open(&dump).unwrap()));
        let compared = json.deserialize_map(EachRecord(&records)).unwrap();
        assert_eq!(compared, records.defs().count(), "{}", main.display());
        println!("{}: {compared} records", main.display());
    }
}

/// Compares one record of a dump at a time, since a whole dump would take gigabytes.
struct EachRecord<'a>(&'a Records);

impl<'de> Visitor<'de> for EachRecord<'_> {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a dump of records")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<usize, A::Error> {
        let mut count = 0;
        while let Some(name) = map.next_key::<String>()? {
            if ["!instanceof", "!tablegen_json_version"].contains(&&*name) {
                map.next_value::<IgnoredAny>()?;
                continue;
            }
            let mut expected: serde_json::Map<String, Json> = map.next_value()?;
            expected.remove("!locs");
            let def = self.0.def(&name).unwrap_or_else(|| panic!("{name} is missing"));
            assert_eq!(record_json(def), Json::Object(expected));
            count += 1;
        }
        Ok(count)
    }
}

fn record_json(def: Record<'_>) -> Json {
    let text = def.to_string();
    let lax = text.lines().filter_map(|line| line.strip_prefix("  field ")?.split(" = ").next());
    let mut json = json!({
        "!name": def.name(),
        "!anonymous": def.is_anonymous(),
        "!superclasses": def.super_classes().map(|class| class.name()).collect::<Vec<_>>(),
        "!fields": lax.filter_map(|declaration| declaration.rsplit(' ').next()).collect::<Vec<_>>(),
    });
    def.fields().for_each(|(name, value)| json[name] = value_json(value));
    json
}

fn value_json(value: Value<'_>) -> Json {
    let mut json = match value {
        Value::Unset => return Json::Null,
        Value::Bit(_) | Value::Int(_) => return json!(value.as_int()),
        Value::String(text) => return json!(text),
        Value::Bits(bits) => return bits.iter().map(value_json).collect(),
        Value::List(list) => return list.iter().map(value_json).collect(),
        Value::Def(def) => json!({ "kind": "def", "def": def.name() }),
        Value::Dag(dag) => {
            let args = dag.args().iter().enumerate();
            let args: Json =
                args.map(|(at, arg)| json!([value_json(arg), dag.arg_name(at)])).collect();
            let mut json =
                json!({ "kind": "dag", "operator": value_json(dag.operator()), "args": args });
            dag.name().into_iter().for_each(|name| json["name"] = json!(name));
            json
        }
        Value::Unresolved(_) => {
            let text = value.to_string();
            let is_name =
                |name: &str| name.chars().all(|c| c.is_alphanumeric() || "_:".contains(c));
            match text.strip_suffix('}').and_then(|text| text.split_once('{')) {
                Some((name, index)) if is_name(name) => {
                    json!({ "kind": "varbit", "var": name, "index": index.parse::<u32>().unwrap() })
                }
                _ if is_name(&text) => json!({ "kind": "var", "var": text }),
                _ => json!({ "kind": "complex" }),
            }
        }
    };
    json["printable"] = json!(value.to_string());
    json
}
