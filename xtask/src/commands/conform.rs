//! `reginc conform`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::prelude::*;
use reginc_conform::{Fault, Folded, Outcome, Plan, RULES, fold};
use reginc_inspect::lint::{Baseline, Lint, Suite};
use reginc_target::{Finding, Level};

use super::lint::{BaselineArgs, judged};
use crate::error::{At, Error, Result};
use crate::probe::{Llvm, ProbeArgs, Toolbox};
use crate::progress::Progress;
use crate::report::{Report, ReportArgs, Section};
use crate::status::Status;
use crate::{console, outputs};

const EXAMPLES: &str = "\
Exits 1 if there is a finding that the baseline does not accept.

Examples:
  reginc conform --llvm-config build/bin/llvm-config --target X86 --reproducers found
  reginc conform --llvm-config llvm-config-21 --triple riscv64-linux-gnu --features +v
  reginc conform --llvm-config llvm-config-21 --write-baseline known.json
  reginc conform --llvm-config llvm-config-22 --baseline known.json";

const TRIPLE: &str = "The only triple to try [default: each architecture and object format]";

/// Try a built or installed LLVM against its own register tables
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("llvm_config", |arg| arg.required(true)))]
#[command(mut_arg("triple", |arg| arg.help(TRIPLE)))]
pub struct Args {
    /// A target to try; may be repeated [default: all]
    #[arg(long, value_name = "NAME")]
    target: Vec<String>,
    /// Write a lit test for each finding into this folder
    #[arg(long, value_name = "DIR")]
    reproducers: Option<PathBuf>,
    /// How long one run of llc or another of LLVM's programs may take
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    timeout: u64,
    #[command(flatten)]
    baseline: BaselineArgs,
    #[command(flatten)]
    llvm: ProbeArgs,
    #[command(flatten)]
    report: ReportArgs,
}

/// What came of one target.
struct Tried {
    subtargets: Vec<String>,
    outcome: Outcome,
    /// Each of its faults, as a baseline knows it.
    lints: Vec<Lint>,
}

pub fn run(args: &Args) -> Result<Status> {
    let suite: Suite = RULES.iter().map(|rule| rule.id).collect();
    let mut baseline = args.baseline.read()?;
    if let Some(folder) = &args.reproducers {
        fs::create_dir_all(folder).at(folder)?;
    }
    let llvm = args.llvm.open()?.ok_or_else(|| Error::new("conform needs --llvm-config"))?;
    let names = llvm.choose(&args.target)?;
    let toolbox = llvm.toolbox(Duration::from_secs(args.timeout))?;

    let progress = Progress::new("trying", names.len());
    let try_one =
        |name: &&str| progress.step(name, || try_target(&llvm, &toolbox, name, &progress));
    let results: Vec<_> = names.par_iter().with_max_len(1).map(try_one).collect();
    drop(progress);
    let mut tried = Vec::new();
    for (&name, result) in names.iter().zip(results) {
        let nothing = format!("{name} is left out: llc allocates no registers for it");
        match result.transpose() {
            Some(result) => tried.push((name, result)),
            None if args.target.is_empty() && names.len() > 1 => console::say(nothing),
            None => tried.push((name, Err(Error::new(nothing)))),
        }
    }

    let found = tried.iter().map(|(name, one)| Some((*name, &one.as_ref().ok()?.lints[..])));
    if let Some(found) = found.collect::<Option<Vec<_>>>() {
        args.baseline.write(&mut baseline, &suite, found)?;
    }
    let mut sections = Vec::new();
    for (name, result) in tried {
        let section = match result {
            Ok(tried) => section(name, tried, &baseline, &suite, args.reproducers.as_deref())?,
            Err(error) => Section::new(name, Status::Unchecked, error.to_string()),
        };
        sections
            .push(args.llvm.llvm_config.iter().fold(section, |section, path| section.input(path)));
    }
    Report::new("conform", sections).emit(&args.report)
}

/// `None` if the target has nothing to try.
fn try_target(
    llvm: &Llvm,
    toolbox: &Toolbox,
    name: &str,
    progress: &Progress,
) -> Result<Option<Tried>> {
    let info = llvm.tables(name)?;
    let failure = |cause: &str| Error::new(format_args!("{name}: {cause}"));
    let plan =
        Plan::new(toolbox, &info, &llvm.scope(toolbox, name)).map_err(|cause| failure(&cause))?;
    if !plan.allocates_registers() {
        return Ok(None);
    }
    progress.add_steps(plan.subtargets().len());
    let outcome = plan.run(|subtarget| progress.step(subtarget, || ()));
    if outcome.faults.is_empty() && outcome.judged.values().all(|&count| count == 0) {
        return Err(failure(&format!("nothing could be tried: {}", outcome.untried().join("; "))));
    }
    let lints = outcome.faults.iter().map(lint).collect();
    Ok(Some(Tried {
        subtargets: plan.subtargets().map(ToString::to_string).collect(),
        outcome,
        lints,
    }))
}

fn lint(fault: &Fault) -> Lint {
    Lint::new(Finding::error(fault.rule.id, ""), fault.about())
}

fn section(
    name: &str,
    Tried { subtargets, outcome, lints }: Tried,
    baseline: &Baseline,
    suite: &Suite,
    reproducers: Option<&Path>,
) -> Result<Section> {
    let (untried, unused) = (outcome.untried(), baseline.unused(suite, name, &lints));
    // A baseline accepts single registers, so that a fault which spreads to another one is new.
    let (mut accepted, mut new) = (Vec::new(), Vec::new());
    for (fault, lint) in outcome.faults.into_iter().zip(&lints) {
        if baseline.accepts(name, lint) { &mut accepted } else { &mut new }.push(fault);
    }
    let (mut findings, mut files) = (Vec::new(), BTreeSet::new());
    for Folded { mut finding, reproducer: (extension, text) } in fold(&new) {
        if let Some(folder) = reproducers {
            let path =
                folder.join(format!("{}.{extension}", unique_stem(name, &finding, &mut files)));
            outputs::write(Some(&path), |out| out.write_all(text.as_bytes()))?;
            finding = finding.in_file(path.display().to_string());
        }
        findings.push(baseline.temper(name, Lint::new(finding, Vec::new())).finding);
    }
    let accepted = fold(&accepted).into_iter().map(|folded| folded.finding.message).collect();
    let mut section = judged(name, findings, RULES.iter().map(|rule| (rule.id, rule.explanation)));
    let cases: usize = outcome.judged.values().sum();
    section.verdict += &format!(" in {cases} cases");
    if !untried.is_empty() {
        section.verdict += "; not everything could be tried";
        // A report of many targets shows the lists only of those that have a finding.
        let note = Finding::new(Level::Note, "not-tried", "some cases could not be tried");
        if section.findings.is_empty() {
            section.findings.push(note);
        }
    }
    Ok((section.folded_list("accepted by the baseline", accepted))
        .list("in the baseline, but no longer found", unused)
        .folded_list("subtargets", subtargets)
        .list("could not be tried", untried)
        .data("cases", outcome.judged))
}

/// A file's name for a finding, such as `X86-handler-clobbers-R16`.
fn unique_stem(target: &str, finding: &Finding, taken: &mut BTreeSet<String>) -> String {
    let subject = finding.entity.as_ref().map_or("", |entity| &entity.name);
    let words = [target, finding.id, subject]
        .map(|text| text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
    let words: Vec<_> = words.into_iter().flatten().filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(100).collect();
    let mut candidates =
        [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    // Some file systems ignore case.
    candidates.find(|candidate| taken.insert(candidate.to_lowercase())).unwrap_or_default()
}
