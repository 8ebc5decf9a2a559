//! `reginc log`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use reginc_compare::diff::{self, Change, Detail, Digest, Kind};
use reginc_inc::EntityKind;
use reginc_inspect::show::{self, Query};
use reginc_load::history::{History, Outcome};
use reginc_load::side::backend::Backend;
use reginc_load::side::git::{Checkout, Commit, Revision};
use reginc_load::side::operand::require_each;
use reginc_load::side::tree::Tree;
use reginc_target::{Level, Loaded};
use serde::de::value::{self, StrDeserializer};
use serde::{Deserialize, Serialize};

use super::show::Format;
use crate::console::{self, printable};
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::report::write_json;
use crate::side::{Needs, Side, TargetArgs, say_assumed};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  reginc log XMM16
  reginc log GPR llvmorg-20.1.0.. --target RISCV --kind pressure-limit
  reginc log --target X86 origin/main..";

/// How many changes to NAME one commit shows, and how many characters of each value.
const CHANGES: usize = 12;
const WIDTH: usize = 70;

/// List the commits that changed a register, class, index or save list
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A name as in the .td file, C++ or MIR, now or earlier [default: everything of the target]
    name: Option<String>,
    /// The commits, as for `git log` [default: HEAD]
    range: Option<String>,
    /// Only this kind of change or of entity, as a policy names it; may be repeated
    #[arg(long = "kind", value_name = "KIND", value_parser = filter, value_delimiter = ',')]
    kinds: Vec<Filter>,
    /// The top .td file or the tree to read [default: LLVM's, or the current folder]
    #[arg(long, value_name = "PATH")]
    td: Option<PathBuf>,
    /// List every change and effect, with whole values
    #[arg(long)]
    all: bool,
    /// The form of the answer
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    targets: TargetArgs,
}

#[derive(Clone, Copy)]
enum Filter {
    Change(Kind),
    Entity(EntityKind),
}

fn filter(text: &str) -> std::result::Result<Filter, value::Error> {
    let as_entity = |error| {
        EntityKind::deserialize(StrDeserializer::<value::Error>::new(text)).map_err(|_| error)
    };
    Kind::deserialize(StrDeserializer::new(text))
        .map(Filter::Change)
        .or_else(|error| as_entity(error).map(Filter::Entity))
}

impl Args {
    /// A lone operand is the range if git knows it. A short one such as `ACC0` may fit a commit's ID
    /// by chance, and stays a name.
    fn name_and_range(&self, checkout: &Arc<Checkout>) -> (Option<&str>, &str) {
        let is_range = |text: &str| {
            let is_short_id = text.len() < 7 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
            text.contains("..") || (!is_short_id && Revision::open(checkout, text).is_ok())
        };
        match (self.name.as_deref(), self.range.as_deref()) {
            (Some(range), None) if is_range(range) => (None, range),
            (name, range) => (name, range.unwrap_or("HEAD")),
        }
    }

    fn admits(&self, change: &Change) -> bool {
        let (mut kinds, mut entities) = (None, None);
        for filter in &self.kinds {
            match *filter {
                Filter::Change(kind) => *kinds.get_or_insert(false) |= kind == change.kind,
                Filter::Entity(entity) => *entities.get_or_insert(false) |= entity == change.entity,
            }
        }
        kinds.unwrap_or(true) && entities.unwrap_or(true)
    }

    fn backends(
        &self,
        checkout: &Checkout,
        tree: &Arc<Tree>,
        wanted: &[String],
    ) -> Result<Vec<Backend>> {
        let mut operand = self.targets.in_checkout(checkout, tree, self.td.as_deref(), wanted)?;
        operand.keep(wanted);
        operand.into_backends()
    }

    /// The target that is meant: the only one, that of the current folder, or the one with `name`.
    fn target(&self, checkout: &Checkout, tree: &Arc<Tree>, name: Option<&str>) -> Result<Side> {
        let (builder, wanted) = (self.targets.builder()?, &self.targets.names);
        let mut backends = self.backends(checkout, tree, wanted)?;
        if backends.is_empty() {
            require_each(
                wanted,
                &Vec::from_iter(self.backends(checkout, tree, &[])?.iter().map(Backend::name)),
            )?;
            return Err(Error::new(
                "there is no target's top .td file here; --td says where to look",
            ));
        }
        let here = checkout.path_from_top(Path::new("."))?;
        let is_here = |backend: &Backend| here.starts_with(&backend.include_dirs[0]);
        if backends.iter().any(is_here) {
            backends.retain(is_here);
        }
        let load = |backend: &Backend| builder.load(backend, Needs::default());
        let mut names = Vec::from_iter(backends.iter().map(Backend::name));
        if let [only] = &backends[..] {
            return load(only);
        } else if let Some(name) = name {
            let has_name =
                |side: &Side| !show::show(side.info(), None, Query::Name(name)).is_empty();
            let mut having = Vec::from_par_iter(
                backends.par_iter().filter_map(|it| load(it).ok().filter(has_name)),
            );
            match having.len() {
                0 => {}
                1 => return Ok(having.remove(0)),
                _ => names = having.iter().map(|side| side.name().to_owned()).collect(),
            }
        }
        Err(Error::new(format_args!(
            "--target must say which of these is meant: {}",
            names.join(", ")
        )))
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let checkout = args.targets.checkout()?;
    let (name, range) = args.name_and_range(&checkout);
    let end = range
        .rsplit("..")
        .next()
        .map(|end| end.trim_start_matches('.'))
        .filter(|end| !end.is_empty());
    let tip = args.target(
        &checkout,
        &Tree::revision(Revision::open(&checkout, end.unwrap_or("HEAD"))?),
        name,
    )?;
    say_assumed(&tip.assumed);
    let backend = tip.backend().expect("it was built from sources");
    // A top file that was renamed is known by its folder.
    let folder = backend.include_dirs[0].file_name().map(|name| name.to_string_lossy().into());
    let find = |tree: &Arc<Tree>| {
        for wanted in [backend.name()].into_iter().chain(folder.clone()) {
            if let Ok([only]) = <[_; 1]>::try_from(args.backends(&checkout, tree, &[wanted])?) {
                return Ok(Some(only));
            }
        }
        Ok(None)
    };
    let progress = Progress::new("comparing", 0);
    let history = History {
        checkout: &checkout,
        builder: &args.targets.builder()?,
        find: &find,
        on_listed: &|count| progress.add_steps(count),
        on_compared: &|commit| progress.step(&commit.subject, || ()),
    };
    let mut commits = history.commits(range, backend)?;
    drop(progress);

    if let Some(name) = name {
        let has_merges = commits.iter().any(|(commit, _)| commit.parents.len() > 1);
        let mut changes = Vec::from_iter(commits.iter_mut().filter_map(|it| it.1.as_mut().ok()));
        // A name of assembly, such as `a0`, stands for its register.
        let found = show::show(tip.info(), tip.sources(), Query::Name(name));
        let typed = if let [only] = &found[..] { &only.name } else { name };
        diff::follow(typed, tip.info(), &mut changes, has_merges).map_err(|near| {
            let hint = if near.is_empty() {
                String::new()
            } else {
                format!("; did you mean {}?", near.join(", "))
            };
            Error::new(format_args!("nothing of {} is named {name} in {range}{hint}", tip.name()))
        })?;
    }
    commits.retain_mut(|(_, outcome)| {
        outcome.iter_mut().for_each(|changes| changes.retain(|change| args.admits(change)));
        !outcome.as_ref().is_ok_and(Vec::is_empty)
    });
    let detail = match args.all {
        true => ChangeList::Whole,
        false if name.is_some() || !args.kinds.is_empty() => ChangeList::WithEffects,
        false => ChangeList::RootCauses,
    };
    console::print(|out| match args.format {
        Format::Text => commits
            .iter()
            .try_for_each(|(commit, outcome)| write_text(commit, outcome, detail, out)),
        Format::Json => write_as_json(tip.name(), &commits, out),
    })?;
    Ok(Status::Passed)
}

/// How the changes of one commit are listed.
#[derive(Clone, Copy, PartialEq)]
enum ChangeList {
    Whole,
    WithEffects,
    RootCauses,
}

fn write_text(
    commit: &Commit,
    outcome: &Outcome,
    detail: ChangeList,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{:.12} {} {}", commit.id, commit.date, printable(&commit.subject))?;
    let lines = match outcome {
        Err(why) => vec![format!("skipped: {}", why.lines().next().unwrap_or_default())],
        Ok(changes) if detail == ChangeList::Whole => {
            changes.iter().map(|change| describe(change, usize::MAX)).collect()
        }
        Ok(changes) if detail == ChangeList::WithEffects => {
            let rest = changes
                .len()
                .checked_sub(CHANGES + 1)
                .map(|it| format!("and {} more (--all lists them)", it + 1));
            changes.iter().take(CHANGES).map(|change| describe(change, WIDTH)).chain(rest).collect()
        }
        Ok(changes) => {
            let digest =
                Digest::new(changes.iter().map(|change| (change, Level::Note)), Detail::Brief);
            let effects = changes.iter().filter(|change| change.effect).count();
            let effects =
                (effects > 0).then(|| format!("effects: {effects} (--all or --kind lists them)"));
            digest.findings.into_iter().map(|finding| finding.message).chain(effects).collect()
        }
    };
    lines.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))
}

fn describe(change: &Change, width: usize) -> String {
    let reason = change.reason().map(|reason| format!("; {reason}"));
    change.sentence(width) + &reason.unwrap_or_default()
}

fn write_as_json(
    target: &str,
    commits: &[(Commit, Outcome)],
    out: &mut dyn Write,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Entry<'a> {
        commit: &'a str,
        date: &'a str,
        subject: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        changes: Option<&'a Vec<Change>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        skipped: Option<&'a String>,
    }
    #[derive(Serialize)]
    struct Answer<'a> {
        target: &'a str,
        commits: Vec<Entry<'a>>,
    }
    let entries = commits.iter().map(|(Commit { id, date, subject, .. }, outcome)| Entry {
        commit: id,
        date,
        subject,
        changes: outcome.as_ref().ok(),
        skipped: outcome.as_ref().err(),
    });
    write_json(out, &Answer { target, commits: entries.collect() })
}
