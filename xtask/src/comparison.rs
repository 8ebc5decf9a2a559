//! What `diff` and `gate` share: their two paths, and the report of one target's changes.

use reginc_compare::diff::{self, Change, Detail, Diff, DiffVerdict, Digest, Kind};
use reginc_compare::impact::Impact;
use reginc_compare::runtime;
use reginc_inspect::show;
use reginc_target::Level;

use reginc_inc::EntityKind;

use crate::commands::verify;
use crate::error::{Error, Result};
use crate::report::{Drawing, Format, ReportArgs, Section};
use crate::side::{Needs, Pair, PairArgs, Side};
use crate::status::Status;

/// How many drawings a page has for each target, and how many registers each may stand for.
const DRAWINGS: usize = 24;

#[derive(clap::Args)]
pub struct Sides {
    /// Accept lone parts and excerpts, and compare what they have
    #[arg(long)]
    pub partial: bool,
    /// Trust that the text is as llvm-tblgen wrote it, and do not rebuild it
    #[arg(long)]
    pub no_verify: bool,
    #[command(flatten)]
    pub operands: PairArgs,
}

impl Sides {
    pub fn pairs(&self, lints: bool) -> Result<Vec<Pair>> {
        self.operands.pairs(self.needs(lints))
    }

    pub fn needs(&self, lints: bool) -> Needs {
        Needs { lints, partial: self.partial }
    }

    /// What `verify` says of one side. Exports and sources have no text to verify.
    pub fn verify(&self, side: &Side) -> Option<Section> {
        let built = side.built.as_ref().filter(|_| side.assumed.is_some() && !self.no_verify);
        if let Some(overflow) = built.and_then(|built| built.overflow.clone()) {
            let verdict = "a value does not fit its field, so the tables are wrong";
            return Some(Section::new(side.name(), Status::Failed, verdict).findings([overflow]));
        }
        let mut verdict = (!self.no_verify).then(|| side.rebuilt()).flatten()?.0.clone();
        // The pieces that the reader set aside are compared, and judged as changes.
        if verdict.unknown == side.info().unknown {
            verdict.outcome = verdict.known_outcome;
        }
        Some(verify::section(&side.path, side.info(), verdict, false))
    }
}

/// How much a report spells out.
pub fn detail(report: &ReportArgs) -> Detail {
    let in_full = report.all || matches!(report.format, Format::Json | Format::Html);
    if in_full { Detail::Full } else { Detail::Brief }
}

/// Only the statements that registers depend on were evaluated. If a record is gone, llvm-tblgen
/// may refuse another, such as an instruction that still names a renamed class.
fn check_lost_names(old: &Side, new: &Side, diff: &Diff) -> Result<()> {
    let Some(built) = &new.built else { return Ok(()) };
    let is_loss = |it: &Change| matches!(it.kind, Kind::Removed | Kind::Renamed) && !it.inferred;
    let lacks_any =
        diff.changes.iter().any(is_loss) || old.built.iter().any(|it| built.lacks_records_of(it));
    if lacks_any { built.check_all_statements() } else { Ok(()) }
}

/// The diff of one target.
pub struct Comparison<'a> {
    pub name: &'a str,
    pub old: Option<&'a Side>,
    pub new: Option<&'a Side>,
    pub diff: Diff,
    pub same_text: bool,
    pair: &'a Pair,
}

impl<'a> Comparison<'a> {
    /// Compares a pair, or gives the section that says why it cannot be compared.
    pub fn new(pair: &'a Pair, detail: Detail) -> std::result::Result<Self, Box<Section>> {
        Ok(Self::beside(pair, detail, |_| ())?.0)
    }

    /// The same, with `other_work` as [`diff::diff_beside`] does it.
    pub fn beside<T: Send>(
        pair: &'a Pair,
        detail: Detail,
        other_work: impl FnOnce(&dyn Fn() -> Option<Impact>) -> T + Send,
    ) -> std::result::Result<(Self, T), Box<Section>> {
        let (name, (diff, other), same_text) = match pair {
            Pair::Unreadable(path, error) => return Err(Section::unchecked(path, error).into()),
            Pair::Unchanged { name, .. } => {
                (&**name, (Diff::default(), other_work(&|| None)), true)
            }
            Pair::OnlyOld(old) => {
                (old.name(), (Diff::target_removed(old.name()), other_work(&|| None)), false)
            }
            Pair::OnlyNew(new) => {
                (new.name(), (Diff::target_added(new.name()), other_work(&|| None)), false)
            }
            Pair::Both(both) => {
                let [old, new] = &**both;
                if !diff::have_common_ground(old.info(), new.info()) {
                    let why = format!(
                        "has no kind of table in common with {}, so nothing can be compared",
                        old.path.display()
                    );
                    return Err(Section::unchecked(&new.path, &Error::at(&new.path, why)).into());
                }
                let ((mut diff, other), same_text) = rayon::join(
                    || {
                        let (diff, other) = diff::diff_beside(old, new, detail, other_work);
                        (diff.placed(old, new), other)
                    },
                    || old.has_text_of(new),
                );
                check_lost_names(old, new, &diff)
                    .map_err(|it| Section::unchecked(&new.path, &it))?;
                if both.iter().all(|side| side.is_whole() && side.damage.is_none()) {
                    diff = diff.with_losses(old, new).map_err(|lost| {
                        let path = if lost.recorded_by == "old" { &new.path } else { &old.path };
                        let why = format_args!("lacks some {lost}, which its release records");
                        Section::unchecked(&new.path, &Error::at(path, why))
                    })?;
                }
                (new.name(), (diff, other), same_text)
            }
        };
        let (old, new) = pair.old_and_new();
        Ok((Self { name, old, new, diff, same_text, pair }, other))
    }

    pub fn verdict(&self) -> DiffVerdict {
        self.diff.verdict(self.same_text)
    }

    /// The verdict in words, with what was compared to reach it.
    pub fn summary(&self) -> String {
        let sides = || self.old.into_iter().chain(self.new);
        let is_library = sides().any(|side| side.info().subtarget.is_some());

        let verdict = match self.verdict() {
            DiffVerdict::FormatOnly if is_library => "the same".to_owned(),
            verdict => verdict.to_string(),
        };
        let covered = if is_library || (!sides().all(Side::is_whole) && !self.same_text) {
            "the facts that both record"
        } else if sides().all(|side| !side.tables.records.is_empty()) {
            "tables and records"
        } else {
            "the tables alone"
        };
        let unproved = "; with no description to replay, no change is excused as an effect";
        let is_unproved = self.diff.lacks_description && !self.diff.changes.is_empty();
        format!("{verdict}, in {covered}{}", if is_unproved { unproved } else { "" })
    }

    /// Refuses a side with entries that could not be decoded, and so were not compared.
    pub fn refuse_damage(&self, side: Option<&Side>) -> std::result::Result<(), Box<Section>> {
        let damage = side.and_then(|side| Some((side, side.damage.as_ref()?)));
        let Some((side, damage)) = damage.filter(|_| !self.same_text) else { return Ok(()) };
        let error = match side.built.as_ref().and_then(|built| built.overflow.as_ref()) {
            Some(overflow) => Error::at(
                &side.path,
                format_args!("{}; wrong tables cannot be compared", overflow.message),
            ),
            None => Error::new(format_args!("{damage}; damaged tables cannot be compared")),
        };
        Err(Section::unchecked(&side.path, &error).into())
    }

    /// The section for these changes, each at the level that the command gives it.
    pub fn section<'c>(
        &self,
        status: Status,
        verdict: String,
        changes: impl Iterator<Item = (&'c Change, Level)>,
        report: &ReportArgs,
    ) -> Section {
        let mut digest = Digest::new(changes, detail(report));
        let section = Section::new(self.name, status, verdict).assuming(self.pair.assumed());
        let mut section = self.pair.paths().into_iter().fold(section, Section::input);
        section.changes = std::mem::take(&mut digest.findings);
        let bytes = |side: Option<&Side>| side?.tables.bytes;
        let sizes = bytes(self.old).zip(bytes(self.new));
        section.changes.extend(sizes.and_then(|(old, new)| reginc_inspect::size::growth(old, new)));
        section.effects = digest.effects;
        let subtargets =
            [("old", self.old), ("new", self.new)].into_iter().filter_map(|(name, side)| {
                Some(format!("{name}: {}", runtime::describe(side?.info().subtarget.as_ref()?)))
            });
        section = section.list("asked of a library", subtargets.collect());
        for side in ["old", "new"] {
            let facts = self.diff.not_comparable.iter().filter(|fact| fact.recorded_by == side);
            let title = format!("not comparable, since only the {side} file records them");
            section = section.list(title, facts.map(ToString::to_string).collect());
        }
        let gaps =
            self.old.into_iter().chain(self.new).flat_map(|side| {
                side.gaps.iter().map(|gap| format!("{}: {gap}", side.path.display()))
            });
        section = section.list("incomplete", gaps.collect());
        match report.format {
            Format::Html => section.drawings = self.drawings(),
            Format::Json => {
                section = (section.data("diff", self.verdict()))
                    .data("not_comparable", &self.diff.not_comparable)
                    .data("numbers", &self.diff.numbers);
            }
            _ => {}
        }
        section
    }

    /// The registers whose own facts changed, and one that has each index whose facts did.
    fn drawings(&self) -> Vec<Drawing> {
        let Some((old, new)) = self.old.zip(self.new) else { return Vec::new() };
        let (old, new) = (old.info(), new.info());
        let drawn = |change: &&Change| {
            change.kind == Kind::SubRegisters || (change.kind.is_fact() && !change.effect)
        };
        let mut names: Vec<(&str, &str)> = Vec::new();
        for change in self.diff.changes.iter().filter(drawn) {
            let name = match change.entity {
                EntityKind::Register => Some(change.name.as_str()),
                EntityKind::Index => new.index_by_name(&change.name).and_then(|index| {
                    let having =
                        new.registers.ids().find(|&id| new.sub_register(id, index).is_some());
                    having.map(|id| new.register_name(id))
                }),
                _ => None,
            };
            let old_name =
                change.old_name.as_deref().filter(|_| change.entity == EntityKind::Register);
            let both = name.map(|name| (old_name.unwrap_or(name), name));
            names.extend(both.filter(|both| !names.contains(both)));
            if names.len() == DRAWINGS * DRAWINGS {
                break;
            }
        }
        let before = show::anatomies(old, names.iter().map(|both| both.0));
        let after = show::anatomies(new, names.iter().map(|both| both.1));
        let mut drawings: Vec<Drawing> = Vec::new();
        for (old, new) in before.into_iter().zip(after) {
            let drawing = Drawing { old, new, alike: Vec::new() };
            match drawings.iter_mut().find(|earlier| earlier.looks_like(&drawing)) {
                Some(earlier) => earlier.alike.extend(drawing.new.map(|new| new.name)),
                None => drawings.push(drawing),
            }
        }
        drawings.truncate(DRAWINGS);
        drawings
    }
}
