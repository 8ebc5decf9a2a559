//! Learns how the real tool behaves, by sending a small description through it.
//!
//! The description includes the build's own `Target.td` and lists all its value types, so a tool
//! that was compiled from other include files gives itself away too.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use reginc_tablegen::{Dialect, Evaluation, Options, Selection, Sources, evaluate};
use reginc_tables::{Behaviour, Includes, Release, SourceOptions, generate};
use reginc_verify::{VerifyOptions, bank_release, verify_sources};

use super::arguments::Request;
use super::memory::Memory;
use super::tool::Tool;
use super::{Doubt, doubt};
use crate::error::{At, Error, Result};
use crate::inputs::{self, FileSet};
use crate::process;
use crate::product::{Action, Product};

const PROBE: &str = include_str!("probe.td");
const INCLUDE: &str = "include \"llvm/Target/Target.td\"\n";
/// The include files whose contents the result depends on.
const DECISIVE_FILES: [&str; 2] = ["llvm/Target/Target.td", "llvm/CodeGen/ValueTypes.td"];
/// LLVM 10 and 11 declare these types but have no names for them, and hang on a class with one.
const UNNAMED_TYPES: [&str; 3] = ["v256i1", "nxv32i32", "nxv32i64"];
/// Enough for a debug build of the tool, on a machine that is busy with the rest of the build.
const TIMEOUT: Duration = Duration::from_secs(60);

/// What the probe showed.
pub struct Learnt {
    /// The behaviours that come closest.
    pub release: Release,
    /// Why they do not explain all that the tool wrote.
    pub doubt: Option<Doubt>,
}

/// How the tool does `action`, from memory if it has been asked before.
pub fn learn(tool: &Tool, request: &Request, action: Action) -> std::result::Result<Learnt, Doubt> {
    let contents = DECISIVE_FILES.map(|file| {
        let folders = request.include_dirs.iter().map(PathBuf::as_path);
        [Path::new("")].into_iter().chain(folders).find_map(|dir| fs::read(dir.join(file)).ok())
    });
    let memory = Memory::of(&tool.path, (action, contents, &request.defines, &request.switches));
    if let Some(learnt) = memory.as_ref().and_then(Memory::recall) {
        return Ok(learnt);
    }
    // The banks show little of the inference, so that is learnt from the tables.
    let of_tables = match action {
        Action::RegisterInfo => None,
        Action::RegisterBank => Some(learn(tool, request, Action::RegisterInfo)?),
    };
    let learnt = match ask(tool, request, action, of_tables) {
        Ok(learnt) => learnt,
        Err(cause) => return doubt(format_args!("the probe failed: {cause}")),
    };
    memory.into_iter().for_each(|memory| memory.keep(&learnt));
    Ok(learnt)
}

fn ask(
    tool: &Tool,
    request: &Request,
    action: Action,
    of_tables: Option<Learnt>,
) -> Result<Learnt> {
    let folder = tempfile::tempdir().at(&std::env::temp_dir())?;
    let [td, output, depfile] =
        ["Probe.td", "Probe.inc", "Probe.d"].map(|it| folder.path().join(it));
    let mut options = request.source_options(None);
    let includes = Includes::read(&options.include_dirs, &inputs::peek);
    let presets = includes.iter().map(|it| it.release).chain(Release::all().rev());
    let mut texts = presets.filter_map(|it| Some((it, description(&options, &inputs::peek, it)?)));
    let (likeliest, text) = texts.next().ok_or(Error::new("LLVM's Target.td cannot be read"))?;
    fs::write(&td, text).at(&td)?;

    let mut command = tool.command();
    command.arg(action.option()).arg(&td).arg("-o").arg(&output).arg("-d").arg(&depfile);
    command.args(request.include_dirs.iter().flat_map(|dir| [Path::new("-I"), dir]));
    command.args(request.defines.iter().flat_map(|name| ["-D", name])).args(&request.switches);
    let run = process::run(&mut command, TIMEOUT).at(&tool.path)?;
    let run = run.ok_or_else(|| Error::at(&tool.path, "it did not finish"))?;
    if !run.status.success() {
        let said = String::from_utf8_lossy(&run.stderr);
        let error = said.lines().find(|line| line.contains("error")).or(said.lines().next());
        let doubt =
            format!("the tool fails on the probe ({}): {}", run.status, error.unwrap_or(""));
        // A signal may have come from outside, and is not worth remembering.
        let is_its_own = run.status.code().is_some();
        let learnt = Learnt { release: likeliest, doubt: Some(doubt.clone()) };
        return if is_its_own { Ok(learnt) } else { Err(Error::new(doubt)) };
    }

    let mut learnt = match of_tables {
        Some(Learnt { release, doubt }) => {
            Learnt { release: bank_release(&inputs::peek(&output).at(&output)?, release), doubt }
        }
        None => {
            let explained = explain(&output, &td, includes.as_ref(), &options);
            Learnt { release: explained.unwrap_or(likeliest), doubt: None }
        }
    };
    let dependencies = inputs::peek(&depfile).unwrap_or_default();
    let lists_main = String::from_utf8_lossy(&dependencies).contains(&*td.to_string_lossy());
    learnt.release = learnt.release.set(Behaviour::MainFileDependency, lists_main);

    // Whatever led to those behaviours, only this comparison makes them trusted.
    options = request.source_options(Some(learnt.release));
    let is_exact = Product::build(action, &td, &inputs::peek, &options).is_ok_and(|product| {
        product.first_difference(&output, request.destination.character_lists).is_none()
            && product.depfile(&output, false).is_ok_and(|ours| ours == dependencies)
    });
    if !is_exact {
        learnt
            .doubt
            .get_or_insert("no known behaviours give the tool's output for the probe".into());
    }
    Ok(learnt)
}

/// The behaviours that come closest to the tables in `output`.
fn explain(
    output: &Path,
    td: &Path,
    includes: Option<&Includes>,
    options: &SourceOptions,
) -> Option<Release> {
    let build = |release| {
        let mut options = options.clone();
        options.release = release;
        generate(td, &inputs::peek, &options).map(|generated| generated.tables)
    };
    let verdict = FileSet::read(output).ok()?.decode(|reading| {
        verify_sources(&reading, includes, build, &VerifyOptions::default()).map_err(Error::from)
    });
    verdict.ok()?.release
}

/// The probe for these include files, if they are in the language of `release`.
fn description(options: &SourceOptions, files: &dyn Sources, release: Release) -> Option<String> {
    let mut language = Options::new(Dialect::of_release(release.major())?);
    language.include_dirs.clone_from(&options.include_dirs);
    language.defines.clone_from(&options.defines);
    let asked = PROBE.lines().filter_map(|line| line.strip_prefix("#ifdef HAS_")?.split_once('_'));
    let mut asked = Vec::from_iter(asked);
    asked.sort_unstable();
    asked.dedup();
    let classes = Vec::from_iter(asked.iter().map(|(class, _)| *class));
    language.evaluation = Evaluation::Only(Selection::of(&classes).and_unnumbered("ValueType"));
    let main = Path::new("-");
    let read = |path: &Path| if path == main { Ok(INCLUDE.into()) } else { files.read(path) };
    let records = evaluate(main, &read, &language).ok()?;

    let mut text = INCLUDE.to_owned();
    for (class, field) in asked {
        if records.class(class).is_some_and(|class| class.has_field(field)) {
            writeln!(text, "#define HAS_{class}_{field}").ok()?;
        }
    }
    let mut types = records.derived_from("ValueType");
    types.retain(|it| !it.is_anonymous() && it.file().ends_with("ValueTypes.td"));
    types.retain(|it| it.field("Size").and_then(|size| size.as_int()) != Some(0));
    types.retain(|it| !UNNAMED_TYPES.contains(&it.name()));
    let types = Vec::from_iter(types.iter().map(|it| it.name())).join(", ");
    write!(text, "{PROBE}def ProbeTypes : RegisterClass<\"Probe\", [i32, {types}], 8, (add PZ2)>;")
        .ok()?;
    Some(text)
}

#[cfg(test)]
mod tests {
    use reginc_tables::Sign;

    use super::*;

    /// What `release` writes for the probe, with the include files of its preset.
    fn output(release: Release) -> Option<Vec<u8>> {
        let mut options = SourceOptions::default();
        options.include_dirs = vec![reginc_corpus::PRELUDE.into()];
        options.defines = vec![reginc_corpus::release_macro(release.major())];
        options.release = Some(release);
        let text = description(&options, &reginc_corpus::read, release)?;
        let main = Path::new("Probe.td");
        let read = |path: &Path| match path == main {
            true => Ok(text.clone().into()),
            false => reginc_corpus::read(path),
        };
        let mut written = Vec::new();
        for action in Action::ALL {
            let product = Product::build(action, main, &read, &options).ok()?;
            [false, true]
                .into_iter()
                .try_for_each(|it| product.write_all(it, &mut written))
                .ok()?;
        }
        Some(written)
    }

    #[test]
    fn the_probe_shows_every_behaviour_that_changes_a_text() {
        let presets =
            Vec::from_iter(Release::all().map(|preset| (preset, output(preset).unwrap())));
        let is_hidden = |&&behaviour: &&Behaviour| {
            let (first, text) = presets.iter().find(|it| it.0.has(behaviour)).unwrap();
            !matches!(behaviour.sign(), Sign::Input | Sign::Refusal)
                && output(first.without(behaviour)).as_ref() == Some(text)
        };
        let hidden = Vec::from_iter(Behaviour::ALL.iter().filter(is_hidden).copied());
        // `unfamiliar` hands on the descriptions to which all but the last matter.
        use Behaviour::*;
        assert_eq!(
            hidden,
            [NullEmptyClasses, FullClassTables, NulloptArrays, BracedArrays, ReweighedGroups]
        );
    }
}
