//! The arguments that choose one target, or several, from a path.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use reginc_load::side::git::{Checkout, Revision};
use reginc_load::side::operand::{Input, Operand, require_each, warn_of_misnomer};
use reginc_load::side::tree::Tree;
use reginc_tables::{Release, Tables};

use super::{Needs, Side, SourceBuilder};
use crate::console;
use crate::error::{Error, Result};
use crate::sources::{self, SourceArgs};

/// The options of every command that takes sources as well as files.
#[derive(clap::Args)]
#[command(next_help_heading = "Targets and sources")]
pub struct TargetArgs {
    /// Only this target; may be repeated
    #[arg(long = "target", value_name = "NAME")]
    pub names: Vec<String>,
    #[command(flatten)]
    pub(super) sources: SourceArgs,
    /// Leave this macro undefined, where a CMakeLists.txt may define it
    #[arg(short = 'U', value_name = "NAME")]
    undefined: Vec<String>,
    /// The release to build sources as [default: that of their include files]
    #[arg(long, value_name = "N", value_parser = sources::release)]
    llvm: Option<Release>,
}

impl TargetArgs {
    pub fn builder(&self) -> Result<SourceBuilder> {
        Ok(SourceBuilder {
            options: self.sources.options(self.llvm, None)?.0,
            told_by: self
                .sources
                .like
                .as_ref()
                .map_or("--llvm".into(), |it| it.display().to_string()),
            tool: None,
            settled: [&self.sources.defines[..], &self.undefined].concat(),
        })
    }

    /// Gives each wanted target under the paths to `use_it`, in parallel.
    pub fn each<T: Send>(
        &self,
        paths: &[PathBuf],
        needs: Needs,
        use_it: impl Fn(Side) -> Result<T> + Sync,
    ) -> Result<Vec<(PathBuf, Result<T>)>> {
        let operands = paths.iter().map(|path| self.operand(path)).collect::<Result<_>>()?;
        self.each_of(operands, needs, use_it)
    }

    fn operand(&self, path: &Path) -> Result<Operand> {
        Operand::at(path, &self.sources.include_dirs, &self.names)
    }

    pub fn checkout(&self) -> Result<Arc<Checkout>> {
        Checkout::open(&self.sources.include_dirs)
    }

    /// What a tree of the checkout has at the `named` path, or else around the current folder.
    pub fn in_checkout(
        &self,
        checkout: &Checkout,
        tree: &Arc<Tree>,
        named: Option<&Path>,
        wanted: &[String],
    ) -> Result<Operand> {
        let include_dirs = self.sources.include_dirs.iter().map(|it| checkout.path_from_top(it));
        let include_dirs = include_dirs.collect::<Result<Vec<_>>>()?;
        match checkout.path_from_top(named.unwrap_or(Path::new(".")))? {
            here if named.is_none() => Operand::around(tree, &here, &include_dirs, wanted),
            outside if outside.is_absolute() => {
                Err(Error::at(&outside, "lies outside this checkout"))
            }
            path => Operand::in_tree(tree, &path, &include_dirs, wanted),
        }
    }

    fn each_of<T: Send>(
        &self,
        operands: Vec<Operand>,
        needs: Needs,
        use_it: impl Fn(Side) -> Result<T> + Sync,
    ) -> Result<Vec<(PathBuf, Result<T>)>> {
        let (builder, mut results, mut seen) = (self.builder()?, Vec::new(), Vec::new());
        for mut operand in operands {
            seen.extend(operand.keep(&self.names));
            let used = operand.inputs.par_iter().with_max_len(1).filter_map(|input| {
                let side = match input {
                    Input::Sources(backend) if needs.lints => builder.load_with_uses(backend),
                    _ => input.load(&builder, needs, &self.names).transpose()?,
                };
                let name = side.as_ref().ok().map(|side| side.name().to_owned());
                Some((name, (input.path(), side.inspect(warn_of_misnomer).and_then(&use_it))))
            });
            let (names, used): (Vec<_>, Vec<_>) = used.unzip();
            seen.extend(names.into_iter().flatten());
            results.extend(used);
        }
        require_each(&self.names, &seen)?;
        Ok(results)
    }

    /// The one wanted target under a path. What was assumed of it goes to standard error.
    pub fn only(&self, path: &Path, needs: Needs) -> Result<Side> {
        self.only_of(self.operand(path)?, needs)
    }

    /// As [`only`](Self::only), in a revision of the checkout.
    pub fn only_in(&self, revision: &str, path: Option<&Path>, needs: Needs) -> Result<Side> {
        let checkout = self.checkout()?;
        let tree = Tree::revision(Revision::open(&checkout, revision)?);
        self.only_of(self.in_checkout(&checkout, &tree, path, &self.names)?, needs)
    }

    fn only_of(&self, operand: Operand, needs: Needs) -> Result<Side> {
        let path = &operand.path.clone();
        if operand.inputs.len() > 1 && self.names.is_empty() {
            return Err(Error::at(path, several(operand.inputs.len())));
        }
        match <[_; 1]>::try_from(self.each_of(vec![operand], needs, Ok)?) {
            Ok([(_, side)]) => side.inspect(|side| say_assumed(&side.assumed)),
            Err(sides) => Err(Error::at(path, several(sides.len()))),
        }
    }

    /// As [`only`](Self::only), for a command that needs no text: sources are built and not
    /// printed, and a file is left to `recover`.
    pub fn only_tables(
        &self,
        path: &Path,
        recover: impl FnOnce(&Path, Option<Release>) -> Result<Tables>,
    ) -> Result<Tables> {
        let (builder, mut operand) = (self.builder()?, self.operand(path)?);
        require_each(&self.names, &operand.keep(&self.names))?;
        match &operand.inputs[..] {
            [Input::File(file)] => recover(file, self.llvm),
            [Input::Sources(backend)] => {
                say_assumed(&builder.assumed(backend).map(|(_, words)| words));
                Ok(builder.build_tables(backend)?.tables)
            }
            [Input::Unsearched(_, error)] => Err(Error::new(error)),
            inputs => Err(Error::at(path, several(inputs.len()))),
        }
    }
}

fn several(count: usize) -> String {
    format!("holds {count} targets; name one file, or use --target")
}

/// For the commands that have no report to say it in.
pub fn say_assumed<'a>(assumed: impl IntoIterator<Item = &'a String>) {
    for assumed in std::collections::BTreeSet::from_iter(assumed) {
        console::note(format_args!("behaviours assumed: {assumed}"));
    }
}
