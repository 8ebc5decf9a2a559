//! The arguments that name an old and a new version: two paths, or two revisions.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use reginc_load::like::LikeFile;

use reginc_load::side::git::Revision;
use reginc_load::side::operand::{Operand, require_each};
use reginc_load::side::pair::{pair_loaded, pair_sources, settle_tablegen};
use reginc_load::side::tree::Tree;
use reginc_tables::Release;

use super::{Needs, Pair, SourceBuilder, TargetArgs};
use crate::error::{Error, Result};
use crate::tblgen::Tblgen;

#[derive(clap::Args)]
pub struct PairArgs {
    /// The earlier tables: a register file, a folder, an export, a top .td file or a source tree
    old: PathBuf,
    /// The later tables [default with --git: the work tree]
    #[arg(required_unless_present = "git")]
    new: Option<PathBuf>,
    /// OLD and NEW are revisions of this checkout; `main...` is where HEAD forked from main
    #[arg(long)]
    git: bool,
    /// With --git, NEW is what is staged, as a pre-commit hook needs
    #[arg(long, requires = "git", conflicts_with = "new")]
    staged: bool,
    /// With --git, the top .td file or the tree to read [default: LLVM's, or the current folder]
    #[arg(long, value_name = "PATH", requires = "git")]
    td: Option<PathBuf>,
    /// Run this llvm-tblgen on the sources of OLD
    #[arg(long, value_name = "PATH")]
    tblgen_old: Option<PathBuf>,
    /// Run this llvm-tblgen on the sources of NEW
    #[arg(long, value_name = "PATH")]
    tblgen_new: Option<PathBuf>,
    /// With --like, a file of the llvm-tblgen that OLD has
    #[arg(long, value_name = "FILE", requires = "like")]
    like_old: Option<PathBuf>,
    /// With --llvm, the release to build the sources of OLD as
    #[arg(long, value_name = "N", requires = "llvm", value_parser = crate::sources::release)]
    llvm_old: Option<Release>,
    #[command(flatten)]
    targets: TargetArgs,
}

impl PairArgs {
    pub fn pairs(&self, needs: Needs) -> Result<Vec<Pair>> {
        self.pairs_of(&self.old, self.new.as_deref(), needs, true)
    }

    /// The pairs of OLD and NEW, and those of two more operands of the same sort. They all have
    /// tables, since a side of one pair is also to be compared with a side of the other.
    pub fn pairs_beside(&self, [old, new]: [&Path; 2], needs: Needs) -> Result<[Vec<Pair>; 2]> {
        let ours = self.pairs_of(&self.old, self.new.as_deref(), needs, false)?;
        Ok([ours, self.pairs_of(old, Some(new), Needs { lints: false, ..needs }, false)?])
    }

    /// Whether the pairs are of every target, so that what is absent from them does not exist.
    pub fn covers_all_targets(&self) -> bool {
        let are_folders = match self.git {
            true => !self.td.as_ref().is_some_and(crate::search::is_td),
            false => self.old.is_dir() && self.new.as_ref().is_some_and(|new| new.is_dir()),
        };
        are_folders && self.targets.names.is_empty()
    }

    /// `may_skip` allows [`Pair::Unchanged`].
    fn pairs_of(
        &self,
        old: &Path,
        new: Option<&Path>,
        needs: Needs,
        may_skip: bool,
    ) -> Result<Vec<Pair>> {
        let (include_dirs, wanted) = (&self.targets.sources.include_dirs, &self.targets.names);
        let at = |path| Operand::at(path, include_dirs, wanted);
        let (old, new) = match new.filter(|_| !self.git) {
            Some(new) => rayon::join(|| at(old), || at(new)),
            None => self.revisions(old, new)?,
        };
        let mut operands = [old?, new?];
        let mut builders = self.builders(&operands)?;
        let unsettled = self.settle(&operands, &mut builders)?;
        let mut seen: Vec<_> = operands.iter_mut().flat_map(|one| one.keep(wanted)).collect();
        let pairs = if operands.iter().all(|operand| operand.is_sources) {
            let mut pairs = pair_sources(&operands, &builders, needs, may_skip)?;
            pairs.extend(unsettled);
            pairs
        } else {
            pair_loaded(&mut operands, &builders, needs, wanted)?
        };
        let sides = pairs.iter().flat_map(|pair| <[_; 2]>::from(pair.old_and_new())).flatten();
        seen.extend(sides.map(|side| side.name().to_owned()));
        require_each(wanted, &seen)?;
        if pairs.is_empty() {
            let [old, new] = operands.map(|operand| operand.path);
            let why = format!("has no one target in common with {}", old.display());
            return Err(Error::at(&new, why));
        }
        Ok(pairs)
    }

    fn builders(&self, operands: &[Operand; 2]) -> Result<[SourceBuilder; 2]> {
        let builder = self.targets.builder()?;
        let mut builders = [builder.clone(), builder];
        if let Some(file) = &self.like_old {
            builders[0].options.release = Some(LikeFile::of(file, None)?.release);
            builders[0].told_by = file.display().to_string();
        }
        builders[0].options.release = self.llvm_old.or(builders[0].options.release);
        if self.llvm_old.is_some() {
            builders[0].told_by = "--llvm-old".into();
        }
        let tools = [&self.tblgen_old, &self.tblgen_new];
        for ((builder, operand), tool) in builders.iter_mut().zip(operands).zip(tools) {
            if let Some(tool) = tool.as_ref().filter(|_| !operand.is_sources) {
                let why = format!("holds no sources to run {} on", tool.display());
                return Err(Error::at(&operand.path, why));
            }
            builder.tool = tool.as_deref().map(Tblgen::open).transpose()?;
        }
        Ok(builders)
    }

    /// Decides whose TableGen each side has, or gives the pair that says why it cannot.
    fn settle(
        &self,
        operands: &[Operand; 2],
        builders: &mut [SourceBuilder; 2],
    ) -> Result<Option<Pair>> {
        let has_like = self.targets.sources.like.is_some();
        let is_told = self.like_old.is_some() || self.llvm_old.is_some();
        let included = |operand: &Operand| Some(operand.backends().next()?.included()?.major());
        if has_like
            && !is_told
            && self.tblgen_old.is_none()
            && let [Some(old), Some(new)] = operands.each_ref().map(included)
            && old != new
        {
            return Err(Error::new(format_args!(
                "one --like cannot stand for LLVM {old} and LLVM {new}; drop it, or give --like-old too"
            )));
        }
        let vouched = [0, 1].map(|side| has_like || is_told || builders[side].tool.is_some());
        settle_tablegen(operands, builders, vouched)
    }

    fn revisions(
        &self,
        old: &Path,
        new: Option<&Path>,
    ) -> Result<(Result<Operand>, Result<Operand>)> {
        let checkout = self.targets.checkout()?;
        let (old, new) = (old.to_string_lossy(), new.map(Path::to_string_lossy));
        let (old, new) = new.as_deref().map_or_else(|| ends_of(&old), |new| (&old, Some(new)));
        let revision = |name| Revision::open(&checkout, name).map(Tree::revision);
        let now = || match self.staged {
            true => Revision::index(&checkout).map(Tree::revision),
            false => Tree::work_tree(&checkout),
        };
        let (old, new) = (revision(old)?, new.map_or_else(now, revision)?);
        let named = self.td.as_deref();
        let operand = |tree: &Arc<Tree>| {
            self.targets.in_checkout(&checkout, tree, named, &self.targets.names)
        };
        match rayon::join(|| operand(&old), || operand(&new)) {
            (Ok(old), Ok(new)) if old.inputs.is_empty() && new.inputs.is_empty() => Err(Error::at(
                &checkout.top.join(checkout.path_from_top(named.unwrap_or(Path::new(".")))?),
                "neither side has a target's top .td file here; --td says where to look",
            )),
            both => Ok(both),
        }
    }
}

/// What `A..B` and `A...B` ask to compare. Without B, it is the work tree.
fn ends_of(range: &str) -> (&str, Option<&str>) {
    let forked = range.split_once("...").map(|(_, end)| (range, end));
    let (start, end) = forked.or(range.split_once("..")).unwrap_or((range, ""));
    (if start.is_empty() { "HEAD" } else { start }, Some(end).filter(|end| !end.is_empty()))
}
