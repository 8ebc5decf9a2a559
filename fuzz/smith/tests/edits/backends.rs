//! Random edits, alone and in pairs, to the `.td` files of upstream's targets.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use arbitrary::Unstructured;
use regex::Regex;
use reginc_compare::diff::diff_tables;
use reginc_compare::gate::Preset;
use reginc_inc::EntityKind::{self, *};
use reginc_smith::seed_bytes;
use reginc_tablegen::Record;
use reginc_tables::SourceOptions;
use reginc_target::Loaded;

use crate::support::{Version, compare, denied, intrudes, judge, setting};

const TARGETS: [&str; 10] =
    ["ARM", "AVR", "Hexagon", "LoongArch", "M68k", "Mips", "Sparc", "SystemZ", "VE", "X86"];

/// A TableGen class, one of its fields, and values to try for it. `$` is some register.
const FORBIDDEN: &[(&str, &str, &[&str])] = &[
    ("Register", "HWEncoding", &["1", "2"]),
    ("Register", "AsmName", &["\"other\""]),
    ("Register", "AltNames", &["[\"other\"]"]),
    ("Register", "CoveredBySubRegs", &["0", "1"]),
    ("Register", "isArtificial", &["0", "1"]),
    ("Register", "isConstant", &["0", "1"]),
    ("Register", "CostPerUse", &["[7]"]),
    ("Register", "Aliases", &["[$]"]),
    ("RegisterClass", "GeneratePressureSet", &["0", "1"]),
    ("RegisterClass", "Weight", &["1", "3"]),
    ("RegisterClass", "BaseClassOrder", &["5"]),
    ("RegisterClass", "isAllocatable", &["0", "1"]),
    ("RegisterClass", "CopyCost", &["7"]),
    ("RegisterClass", "AllocationPriority", &["7"]),
    ("RegisterClass", "Alignment", &["2048"]),
    ("RegisterClass", "MemberList", &["(add $)"]),
    ("RegisterClass", "DiagnosticType", &["\"Other\""]),
    ("SubRegIndex", "Offset", &["3"]),
    ("CalleeSavedRegs", "SaveList", &["(add $)"]),
    ("CalleeSavedRegs", "OtherPreserved", &["(add $)"]),
    ("CallingConv", "Actions", &["[CCAssignToReg<[$]>]"]),
    ("HwMode", "Features", &["\"+other\""]),
];

/// A backend's own files, as far as they have been edited.
#[derive(Clone)]
struct Tree<'a> {
    top: &'a Path,
    base: &'a Version,
    edited: BTreeMap<PathBuf, String>,
    renamed: Vec<(String, String)>,
    log: Vec<String>,
}

fn build(top: &Path, edited: &BTreeMap<PathBuf, String>) -> Option<Version> {
    let folder = top.parent().unwrap();
    let mut options = SourceOptions::default();
    options.include_dirs = vec![folder.into(), top.ancestors().nth(4).unwrap().join("include")];
    let read = |path: &Path| {
        edited.get(path).map_or_else(|| std::fs::read(path), |it| Ok(it.clone().into()))
    };
    Version::build(top, &read, options)
}

impl<'a> Tree<'a> {
    fn text(&mut self, path: &Path) -> &mut String {
        self.edited.entry(path.into()).or_insert_with(|| std::fs::read_to_string(path).unwrap())
    }

    /// A record of the backend that a plain `def` makes.
    fn pick(&self, class: &str, dice: &mut Unstructured) -> Option<Record<'a>> {
        let all = self.base.sources()?.records()?.derived_from(class);
        let is_plain = |it: &Record| {
            let words = Vec::from_iter(
                it.location()
                    .text
                    .split([' ', ':'])
                    .filter(|it| !it.is_empty())
                    .take(2)
                    .map(String::from),
            );
            it.file().parent() == self.top.parent() && words == ["def", it.name()]
        };
        (0..20).find_map(|_| dice.choose(&all).ok().copied().filter(is_plain))
    }

    /// Puts text in front of a record's `def`, and gives the place of the `def`.
    fn prefix(&mut self, record: Record, text: &str) -> Option<usize> {
        let def = Regex::new(&format!(r"(?m)(^|in )\s*(def\s+{}\b)", record.name())).unwrap();
        let file = self.text(record.file());
        let at = def.captures(file)?.get(2)?.start();
        file.insert_str(at, text);
        Some(at + text.len())
    }

    /// Makes a forbidden edit, and gives the tables that it makes alone.
    fn forbid(&mut self, dice: &mut Unstructured) -> Option<Version> {
        let &(class, field, values) = dice.choose(FORBIDDEN).ok()?;
        let (record, register) = (self.pick(class, dice)?, self.pick("Register", dice)?);
        let value = dice.choose(values).ok()?.replace('$', register.name());
        self.prefix(record, &format!("let {field} = {value} in "))?;
        self.log.push(format!("{field} of {} = {value}", record.name()));
        let version = build(self.top, &self.edited)?;
        // The body of the record may set the field again, two expressions may give one set, and
        // `RegInfos` leaves `Alignment` without a meaning.
        let after = version.sources()?.records()?.def(record.name())?.field(field)?.to_string();
        let is_set = value.starts_with("(add") || field == "Alignment";
        let is_alike = version.sources()?.description() == self.base.sources()?.description();
        (after != record.field(field)?.to_string() && !(is_set && is_alike)).then_some(version)
    }

    /// Makes an addition or a rename.
    fn permit(&mut self, dice: &mut Unstructured) -> Option<()> {
        let name = format!("{}{}", dice.choose(&["AAA", "Mango", "Zulu"]).ok()?, self.log.len());
        let (class, namespace) = (self.pick("RegisterClass", dice)?, &self.base.info().namespace);
        let info = self.base.info();
        let members = &info.classes[info.class_by_name(class.name())?].members;
        let member = info.register_name(*dice.choose(members).ok()?);
        self.base.sources()?.records()?.def(member)?;
        let register = |body: &str| {
            format!(
                "def {name} : Register<\"new\"> {{ let Namespace = \"{namespace}\"; {body} }}\n"
            )
        };
        let (what, addition) = match dice.choose_index(7).ok()? {
            0 => ("a register", register("")),
            1 => ("an alias", register(&format!("let Aliases = [{member}];"))),
            2 => ("a save list", format!("def {name} : CalleeSavedRegs<(add {member})>;\n")),
            3 | 4 => {
                let [types, alignment] =
                    ["RegTypes", "Alignment"].map(|it| class.field(it).unwrap());
                let set = format!(
                    "(add {member}, (trunc {}, {}))",
                    class.name(),
                    dice.choose_index(4).ok()?
                );
                let parent = format!("RegisterClass<\"{namespace}\", {types}, {alignment}, {set}>");
                (
                    "a class",
                    format!("def {name} : {parent} {{ let Size = {}; }}\n", class.field("Size")?),
                )
            }
            5 => {
                let file = self.text(class.file());
                let start =
                    Regex::new(&format!(r"(?s)def\s+{}\b[^;{{(]*\(add ", class.name())).unwrap();
                file.insert_str(start.find(file)?.end(), &format!("{name}, "));
                file.insert_str(0, &register(""));
                ("a first member", String::new())
            }
            _ => {
                let kind = dice.choose(&["Register", "RegisterClass", "CalleeSavedRegs"]).ok()?;
                let old = self.pick(kind, dice)?.name();
                // Strings and comments are matched only to be kept.
                let word = Regex::new(&format!(r#"//.*|"[^"\n]*"|(^|[^\w"$.:]){old}\b"#)).unwrap();
                let new = format!("SF_{old}");
                let respell = |found: &regex::Captures| match found.get(1) {
                    Some(before) => format!("{}{new}", before.as_str()),
                    None => found[0].to_owned(),
                };
                for file in self
                    .base
                    .sources()?
                    .records()?
                    .included_files()
                    .iter()
                    .map(PathBuf::as_path)
                    .chain([self.top])
                {
                    if file.parent() == self.top.parent() {
                        let text = self.text(file);
                        *text = word.replace_all(text, &respell).into();
                    }
                }
                self.renamed.push((old.into(), new));
                ("a rename", String::new())
            }
        };
        self.text(self.top).push_str(&addition);
        self.log.push(format!("{what} {name} by {member} of {} {:?}", class.name(), self.renamed));
        Some(())
    }

    /// Whether the permitted edits changed what was there.
    fn is_intrusive(&self, new: &Version) -> bool {
        let (old, described) = (self.base.info(), self.base.sources().unwrap().description());
        // The name of a tuple holds those of its parts.
        let renames = BTreeMap::from_iter(self.renamed.iter().cloned());
        let renamed = |name: &str| {
            let whole = renames.iter().fold(format!("_{name}_"), |name, (old, new)| {
                name.replace(&format!("_{old}_"), &format!("_{new}_"))
            });
            whole[1..whole.len() - 1].to_owned()
        };
        let is_record =
            |name: &str| self.base.sources().unwrap().records().unwrap().def(name).is_some();
        let entry = |kind: EntityKind, name: &String| {
            let exactly = renames.get(name).unwrap_or(name).clone();
            (kind, [name.clone(), if is_record(name) { exactly } else { renamed(name) }])
        };
        let kept = (described.registers.iter().map(|it| entry(Register, &it.name)))
            .chain(described.classes.iter().map(|it| entry(Class, &it.name)))
            .chain(described.indices.iter().map(|it| entry(Index, &it.name)))
            .chain(described.save_lists.iter().map(|it| entry(SaveList, &it.name)));
        let kept = Vec::from_iter(kept);
        // A class may be cut from the one that grew, and tuples may be made from it.
        let keeps_members = |(kind, [before, after]): &(EntityKind, [String; 2])| match kind {
            Register => new.info().register_by_name(after).is_some(),
            Class => {
                let [before, after] = [(old, before), (new.info(), after)].map(|(info, name)| {
                    let members = info.classes[info.class_by_name(name).unwrap()].members.iter();
                    let names = members.map(|&id| info.register_name(id).replace("SF_", ""));
                    let is_old = |name: &String| {
                        old.registers.iter().any(|it| it.name.replace("SF_", "") == *name)
                    };
                    std::collections::BTreeSet::from_iter(names.filter(is_old))
                });
                before == after
            }
            _ => true,
        };
        !kept.iter().all(keeps_members) || intrudes(old, new.info(), &kept)
    }
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn an_export_needs_no_lift_beside_an_added_register() {
    let root =
        PathBuf::from(std::env::var("REGINC_REFERENCE").unwrap()).join("llvm/21/td/lib/Target");
    for name in TARGETS {
        let top = root.join(format!("{name}/{name}.td"));
        let export = build(&top, &BTreeMap::new()).unwrap().as_export();
        let added = "def ZZ_ADDED : Register<\"added\">;\n";
        let text = std::fs::read_to_string(&top).unwrap() + added;
        let new = build(&top, &BTreeMap::from([(top.clone(), text)])).unwrap();
        assert_eq!(denied(Preset::Rebase, &compare(&export, &new), None), [""; 0], "{name}");
        assert!(!export.was_lifted(), "{name}");
    }
}

#[test]
#[ignore = "needs REGINC_REFERENCE"]
fn edits_to_upstreams_targets_get_the_right_verdict() {
    let root =
        PathBuf::from(std::env::var("REGINC_REFERENCE").unwrap()).join("llvm/21/td/lib/Target");
    let (first, count) = (setting("REGINC_EDIT_SEED", 0), setting("REGINC_EDIT_CASES", 60));
    let tops = TARGETS.map(|name| root.join(format!("{name}/{name}.td")));
    let bases = tops.each_ref().map(|top| build(top, &BTreeMap::new()).unwrap());
    let files = bases.each_ref().map(Version::as_file);
    let exports = bases.each_ref().map(Version::as_export);
    let (gated, failures) = (RefCell::new(BTreeMap::new()), RefCell::new(Vec::new()));
    let case = |seed: u64| {
        let (at, bytes) = (seed as usize % TARGETS.len(), seed_bytes(seed));
        let (mut dice, base) = (Unstructured::new(&bytes), &bases[at]);
        let mut tree =
            Tree { top: &tops[at], base, edited: BTreeMap::new(), renamed: vec![], log: vec![] };
        let (name, is_forbidden, permitted) = *dice
            .choose(&[
                ("forbidden", true, 0),
                ("pair", true, 1),
                ("pair", true, 1),
                ("permitted", false, 1),
                ("two permitted", false, 2),
            ])
            .ok()?;
        let mut twin = tree.clone();
        let alone = if is_forbidden { Some(tree.forbid(&mut dice)?) } else { None };
        let mut same_dice = Unstructured::new(dice.peek_bytes(dice.len())?);
        (0..permitted).try_for_each(|_| tree.permit(&mut dice).and(twin.permit(&mut same_dice)))?;
        let new = build(tree.top, &tree.edited)?;
        let must_fail = is_forbidden || tree.is_intrusive(&new);
        let gate =
            |name: String, old, new: &Version| {
                let result = judge(denied(Preset::Rebase, &compare(old, new), None), must_fail);
                failures.borrow_mut().extend(result.err().map(|why| {
                    format!("seed {seed}, {}, {name}, {:?}: {why}", TARGETS[at], tree.log)
                }));
                *gated.borrow_mut().entry(name).or_insert(0) += 1;
            };
        gate(name.into(), base, &new);
        // A file shows neither every field, nor why an order that is cut from a class has moved.
        let is_shown = alone.is_none_or(|alone| {
            // The permitted edits may give the very value that the forbidden one sets.
            let without = build(twin.top, &twin.edited);
            let differs =
                |a: &Version, b: &Version| !diff_tables(a.info(), b.info()).changes.is_empty();
            differs(base, &alone) && without.is_none_or(|it| differs(&it, &new))
        });
        if is_shown {
            gate(format!("{name}, against an export"), &exports[at], &new);
        }
        if is_shown && (must_fail || !tree.log.iter().any(|it| it.starts_with("a first member"))) {
            gate(format!("{name}, from files"), &files[at], &new.as_file());
        }
        Some(())
    };
    let done = (first..first + count * 4).filter_map(case).take(count as usize).count();
    println!("gates: {:?}", gated.borrow());
    let failures = failures.into_inner();
    assert!(failures.is_empty(), "{} wrong verdicts:\n{}", failures.len(), failures.join("\n"));
    assert_eq!(done as u64, count, "too many edits are refused");
}
