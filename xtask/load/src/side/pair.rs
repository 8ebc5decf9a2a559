//! Pairs up the targets of two paths or revisions.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use reginc_target::export::Export;

use super::backend::{Backend, variants};
use super::operand::{Input, Operand, warn_of_misnomer};
use super::{Needs, Side, SourceBuilder};
use crate::error::{Error, Result};
use crate::provenance::Provenance;
use crate::search;

/// What two operands hold for one target.
pub enum Pair {
    Both(Box<[Side; 2]>),
    /// Sources that are sure to give the same text and records, which was therefore not made.
    Unchanged {
        name: String,
        paths: [PathBuf; 2],
        assumed: String,
        /// How OLD would be built.
        recipe: Box<(SourceBuilder, Backend)>,
    },
    OnlyOld(Box<Side>),
    OnlyNew(Box<Side>),
    Unreadable(PathBuf, Error),
}

impl Pair {
    pub fn old_and_new(&self) -> (Option<&Side>, Option<&Side>) {
        match self {
            Self::Both(both) => (Some(&both[0]), Some(&both[1])),
            Self::OnlyOld(old) => (Some(old), None),
            Self::OnlyNew(new) => (None, Some(new)),
            Self::Unchanged { .. } | Self::Unreadable(..) => (None, None),
        }
    }

    /// OLD's tables, even if that takes building them after all.
    pub fn old_tables(&self) -> Option<Cow<'_, Export>> {
        let Self::Unchanged { recipe, .. } = self else {
            return Some(Cow::Borrowed(&self.old_and_new().0?.tables));
        };
        let side = recipe.0.load(&recipe.1, Needs::default());
        Some(Cow::Owned(side.ok()?.tables))
    }

    pub fn paths(&self) -> Vec<&Path> {
        let (old, new) = self.old_and_new();
        match self {
            Self::Unchanged { paths, .. } => paths.iter().map(PathBuf::as_path).collect(),
            _ => old.into_iter().chain(new).map(|side| side.path.as_path()).collect(),
        }
    }

    /// The name of each folder that its sources are in, with the name of the target.
    pub fn folders(&self) -> Vec<(String, &str)> {
        let name = match (self, self.old_and_new()) {
            (Self::Unchanged { name, .. }, _) => name,
            (_, (_, Some(side)) | (Some(side), _)) => side.name(),
            _ => return Vec::new(),
        };
        let tops = self.paths().into_iter().filter(|path| search::is_td(path));
        let folders =
            tops.filter_map(|top| Some(top.parent()?.file_name()?.to_string_lossy().into()));
        folders.map(|folder| (folder, name)).collect()
    }

    /// What was assumed of TableGen, in words.
    pub fn assumed(&self) -> Vec<String> {
        if let Self::Unchanged { assumed, .. } = self {
            return vec![assumed.clone()];
        }
        let (old, new) = self.old_and_new();
        match [old, new].map(|side| side?.assumed.as_ref()) {
            [Some(old), Some(new)] if old == new => vec![new.clone()],
            both => (["OLD", "NEW"].iter().zip(both))
                .filter_map(|(side, assumed)| Some(format!("for {side}, {}", assumed?)))
                .collect(),
        }
    }
}

/// Where TableGen's register code differs between two trees, each side that has an upstream
/// release's acts as that release. This gives the error for any other side that nobody `vouched`
/// for: reginc would build it as its include files suggest, and might see nothing.
pub fn settle_tablegen(
    operands: &[Operand; 2],
    builders: &mut [SourceBuilder; 2],
    vouched: [bool; 2],
) -> Result<Option<Pair>> {
    let [old, new] = operands.each_ref().map(|it| it.backends().find(|it| it.llvm.is_some()));
    let Some((old, new)) = old.zip(new) else { return Ok(None) };
    let Some((old, new)) = old.register_code()?.zip(new.register_code()?) else { return Ok(None) };
    let (files, mut unknown) = (new.differences(&old), Vec::new());
    for (side, (name, code)) in [("OLD", &old), ("NEW", &new)].into_iter().enumerate() {
        if files.is_empty() || vouched[side] {
            continue;
        }
        match code.provenance() {
            // `--llvm` alone speaks of NEW.
            Provenance::Upstream(_) if side == 1 && builders[side].options.release.is_some() => {}
            Provenance::Upstream(release) => {
                builders[side].options.release = Some(release);
                builders[side].told_by = "TableGen's sources".into();
            }
            _ => unknown.push(format!("{name} ({})", code.digest())),
        }
    }
    let error = Error::new(format_args!(
        "TableGen's own register code differs between the sides ({}), and is no known release's in \
         {}. Give --tblgen-old and --tblgen-new to run the two tools, or say how they behave with \
         --llvm-old and --llvm, or --like-old and --like",
        reginc_target::names::abridge(&files, 3),
        unknown.join(" or ")
    ));
    Ok((!unknown.is_empty()).then(|| Pair::Unreadable("TableGen".into(), error)))
}

/// One target's input on each side.
type Inputs<'a> = [Option<&'a Input>; 2];

/// Pairs sources by the names of their top files, which spares building what did not change. A
/// target has a pair for each variant that its build may make.
pub fn pair_sources(
    operands: &[Operand; 2],
    builders: &[SourceBuilder; 2],
    needs: Needs,
    may_skip: bool,
) -> Result<Vec<Pair>> {
    let of_target = |both: Inputs| {
        let backends = Vec::from_iter(both.iter().flatten().filter_map(|it| it.backend()));
        let variants = match variants(&backends, &builders[1].settled) {
            Ok(variants) => variants,
            Err(error) => return vec![Pair::Unreadable(backends[0].path(), error)],
        };
        let mut pairs = Vec::from_iter(variants.iter().map(|macros| {
            let builders = builders.each_ref().map(|it| it.defining(macros));
            let pair = load_pair(both, &builders, needs, may_skip);
            pair.unwrap_or_else(|(path, error)| Pair::Unreadable(path, error))
        }));
        pairs.dedup_by(|a, b| matches!((a, b), (Pair::Unchanged { .. }, Pair::Unchanged { .. })));
        pairs
    };
    Ok(by_top_file(operands)?.into_par_iter().with_max_len(1).flat_map_iter(of_target).collect())
}

fn by_top_file(operands: &[Operand; 2]) -> Result<Vec<Inputs<'_>>> {
    let are_files = operands.iter().all(|operand| !operand.is_folder);
    // A backend that began as a copy may still have the top file of its model.
    let is_shared = |name: &String| {
        let count =
            |it: &Operand| it.inputs.iter().filter(|it| it.name().as_ref() == Some(name)).count();
        operands.iter().any(|operand| count(operand) > 1)
    };
    let mut by_name = BTreeMap::<_, Inputs>::new();
    for (side, operand) in operands.iter().enumerate() {
        for input in &operand.inputs {
            let name = input.name().filter(|_| !are_files).unwrap_or_default();
            let folder = input.folder_name().filter(|_| is_shared(&name));
            if let Some(twin) = by_name.entry((name, folder)).or_default()[side].replace(input) {
                let why =
                    format!("has the name of {}; compare them one by one", twin.path().display());
                return Err(Error::at(&input.path(), why));
            }
        }
    }
    // A top file was renamed if its folder has lost one and gained one.
    let lone = |side: usize| {
        let lone = by_name.iter().filter(move |it| it.1[1 - side].is_none());
        Vec::from_iter(
            lone.filter_map(|(name, both)| Some((name.clone(), both[side]?.folder_name()?))),
        )
    };
    let (lost, gained) = (lone(0), lone(1));
    for (name, folder) in &lost {
        let [lost, gained] =
            [&lost, &gained].map(|all| Vec::from_iter(all.iter().filter(|it| it.1 == *folder)));
        if let ([_], [(heir, _)]) = (&lost[..], &gained[..]) {
            let old = by_name.remove(name).and_then(|both| both[0]);
            by_name.entry(heir.clone()).or_default()[0] = old;
        }
    }
    if operands[0].is_folder != operands[1].is_folder {
        // Other targets of the tree were not asked about.
        by_name.retain(|_, both| both.iter().all(Option::is_some));
    }
    Ok(by_name.into_values().collect())
}

fn load_pair(
    both: Inputs,
    builders: &[SourceBuilder; 2],
    needs: Needs,
    may_skip: bool,
) -> Loaded<Pair> {
    if let [Some(Input::Sources(old)), Some(Input::Sources(new))] = both
        && may_skip
        && builders.iter().all(|builder| builder.tool.is_none())
    {
        return build_pair([old, new], builders);
    }
    let load = |side: usize| {
        let Some(input) = both[side] else { return Ok(None) };
        input.load(&builders[side], needs.of_side(side), &[]).map_err(|error| (input.path(), error))
    };
    let (old, new) = rayon::join(|| load(0), || load(1));
    Ok(match (old?, new?) {
        (Some(old), Some(new)) => Pair::Both(Box::new([old, new])),
        (Some(old), None) => Pair::OnlyOld(old.into()),
        (None, new) => Pair::OnlyNew(new.expect("one side has it").into()),
    })
}

type Loaded<T> = std::result::Result<T, (PathBuf, Error)>;

/// Goes no further than it takes to see that the two give the same text.
fn build_pair(backends: [&Backend; 2], builders: &[SourceBuilder; 2]) -> Loaded<Pair> {
    let [old, new] = backends;
    let paths = backends.map(Backend::path);
    let blame = |side: usize| {
        let path = &paths[side];
        move |error| (path.clone(), error)
    };
    let assumed = match [0, 1].map(|side| builders[side].assumed(backends[side])) {
        [Some((before, _)), Some((after, words))]
            if before == after && old.name() == new.name() =>
        {
            Some(words)
        }
        _ => None,
    };
    let unchanged = |name, assumed| {
        let recipe = Box::new((builders[0].clone(), old.clone()));
        Ok(Pair::Unchanged { name, paths: paths.clone(), assumed, recipe })
    };
    if let Some(assumed) =
        assumed.clone().filter(|_| !builders[1].options.strict && old.has_inputs_of(new))
    {
        return unchanged(new.name(), assumed);
    }
    let (before, after) = rayon::join(|| builders[0].build(old), || builders[1].build(new));
    let (before, after) = (before.map_err(blame(0))?, after.map_err(blame(1))?);
    let description = after.tables.description();
    let is_same = before.tables.description() == description
        && before.records == after.records
        && !after.lacks_records_of(&before);
    if let Some(assumed) = assumed.filter(|_| is_same) {
        return unchanged(description.target.clone(), assumed);
    }
    let (old, new) = rayon::join(|| builders[0].side(old, before), || builders[1].side(new, after));
    Ok(Pair::Both(Box::new([old.map_err(blame(0))?, new.map_err(blame(1))?])))
}

/// Pairs two files whatever they hold, a file with its target in a folder, or two folders by
/// target. Files of one folder that hold the same target are told apart by their relative paths.
pub fn pair_loaded(
    operands: &mut [Operand; 2],
    builders: &[SourceBuilder; 2],
    needs: Needs,
    wanted: &[String],
) -> Result<Vec<Pair>> {
    let folders = operands.each_ref().map(|operand| operand.is_folder);
    let mut unreadable = Vec::new();
    let [olds, news] = load_both(operands, builders, needs, wanted).map(|side| {
        side.into_iter()
            .filter_map(|one| one.map_err(|e| unreadable.push(e)).ok())
            .collect::<Vec<_>>()
    });
    let [olds, news] = match folders {
        [false, false] => [olds, news],
        _ => without_misnamed([olds, news], &mut unreadable),
    };
    let is_unique = |name: &str| {
        [&olds, &news].iter().all(|side| side.iter().filter(|one| one.name() == name).count() <= 1)
    };
    let key = |side: &Side, root: &Path| {
        let relative = side.path.strip_prefix(root).unwrap_or(&side.path);
        match (folders, is_unique(side.name())) {
            ([false, false], _) => Default::default(),
            (_, true) => (side.name().to_owned(), PathBuf::new()),
            ([true, true], false) => (side.name().to_owned(), relative.to_owned()),
            (_, false) => (side.name().to_owned(), side.path.clone()),
        }
    };
    let keys = [(&olds, &operands[0]), (&news, &operands[1])]
        .map(|(side, operand)| side.iter().map(|one| key(one, &operand.path)).collect::<Vec<_>>());
    let mut by_key = BTreeMap::<_, [Option<Side>; 2]>::new();
    for (position, (keys, sides)) in keys.into_iter().zip([olds, news]).enumerate() {
        for (key, side) in keys.into_iter().zip(sides) {
            by_key.entry(key).or_default()[position] = Some(side);
        }
    }
    // A target whose other side could not be read was neither added nor removed.
    let mut is_alone = |one: &Side, other: &Operand| {
        let is_its = |(path, _): &(PathBuf, Error)| {
            path.file_name() == one.path.file_name()
                || search::target_in_name(path).is_some_and(|(name, _)| name == one.name())
                || path.file_stem().is_some_and(|stem| stem == one.name())
        };
        if folders != [true, true] || unreadable.iter().any(is_its) {
            return false;
        }
        let Some(doubt) = other.search.doubt_about(one.name()) else { return true };
        if unreadable.iter().all(|known| known.0 != doubt.0) {
            unreadable.push(doubt);
        }
        false
    };
    let mut pairs: Vec<Pair> = (by_key.into_values())
        .filter_map(|sides| match sides {
            [Some(old), Some(new)] => Some(Pair::Both(Box::new([old, new]))),
            [Some(old), None] if is_alone(&old, &operands[1]) => Some(Pair::OnlyOld(old.into())),
            [None, Some(new)] if is_alone(&new, &operands[0]) => Some(Pair::OnlyNew(new.into())),
            _ => None,
        })
        .collect();
    // Beside a file, other targets of the folder were not asked about.
    if folders == [true, true] || pairs.is_empty() {
        pairs.extend(unreadable.into_iter().map(|(path, error)| Pair::Unreadable(path, error)));
    }
    if pairs.is_empty() && folders[0] != folders[1] {
        let [file, folder] = [false, true].map(|is| &operands[usize::from(folders[1] == is)].path);
        let why = format!("holds no file, or several, for the target of {}", file.display());
        return Err(Error::at(folder, why));
    }
    Ok(pairs)
}

/// A file holds one variant of a target, and does not say which.
fn require_one_variant(input: &Input, builder: &SourceBuilder) -> Result<()> {
    let variants = variants(input.backend().as_slice(), &builder.settled)?;
    let [_, .., all] = &variants[..] else { return Ok(()) };
    let why = format!(
        "its CMakeLists.txt may or may not define {}; say with -D or -U which the other side was built with",
        all.join(", ")
    );
    Err(Error::at(&input.path(), why))
}

fn load_both(
    operands: &mut [Operand; 2],
    builders: &[SourceBuilder; 2],
    needs: Needs,
    wanted: &[String],
) -> [Vec<Loaded<Side>>; 2] {
    let load = |operand: &Operand, side: usize| -> Vec<_> {
        let load = |input: &Input| {
            let loaded = require_one_variant(input, &builders[side])
                .and_then(|()| input.load(&builders[side], needs.of_side(side), wanted));
            loaded.map_err(|error| (input.path(), error)).transpose()
        };
        operand.inputs.par_iter().with_max_len(1).filter_map(load).collect()
    };
    // A file is read first if that tells which target of a source tree to build.
    let is_tree = |side: usize| operands[side].is_sources && operands[side].inputs.len() > 1;
    let Some(tree) =
        [0, 1].into_iter().find(|&side| is_tree(side) && !operands[1 - side].is_folder)
    else {
        return rayon::join(|| load(&operands[0], 0), || load(&operands[1], 1)).into();
    };
    let mut loaded = [Vec::new(), Vec::new()];
    loaded[1 - tree] = load(&operands[1 - tree], 1 - tree);
    if let Some(Ok(file)) = loaded[1 - tree].first() {
        let name = Some(file.name().to_owned());
        if operands[tree].inputs.iter().any(|input| input.name() == name) {
            operands[tree].keep(name.as_slice());
        }
        loaded[tree] = load(&operands[tree], tree);
    }
    loaded
}

/// Sets aside each file that is named for one of these targets and holds another: pairing it by
/// either would hide something.
fn without_misnamed(
    both: [Vec<Side>; 2],
    unreadable: &mut Vec<(PathBuf, Error)>,
) -> [Vec<Side>; 2] {
    let targets: Vec<_> = both.iter().flatten().map(|side| side.name().to_owned()).collect();
    both.map(|mut sides| {
        sides.retain(|side| {
            let named = search::target_in_name(&side.path);
            let is_taken = named.is_some_and(|(name, _)| super::operand::is_among(name, &targets));
            let why = search::misnomer(&side.path, &side.info().target).filter(|_| is_taken);
            match &why {
                Some(why) => unreadable.push((side.path.clone(), Error::at(&side.path, why))),
                None => warn_of_misnomer(side),
            }
            why.is_none()
        });
        sides
    })
}
