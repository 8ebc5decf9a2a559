//! One forbidden edit beside up to four permitted ones, which may touch the same definitions.
//!
//! ```text
//!      base ── permitted ──▶ grown
//!        │ forbidden           │ forbidden
//!    edited ── permitted ──▶ both
//! ```
//!
//! Each way round that square is gated, two-way and as a fork's rebase, from sources, exports and
//! files.

use std::collections::BTreeMap;

use arbitrary::Unstructured;
use reginc_compare::diff::{Kind, diff_tables};
use reginc_compare::gate::{Preset, Upstream};
use reginc_inc::EntityKind::{self, *};
use reginc_smith::seed_bytes;
use reginc_tables::description as td;
use reginc_target::Loaded;

use crate::edit::{Edit, Editor, FRESH};
use crate::model::{DERIVED_CLASS, Def, DefId, Model, Value, Value::*};
use crate::support::{Version, compare, denied, intrudes, judge, model_of, setting};

/// Gives the edits of each field, under its name. A field that has no entry does not compile.
macro_rules! every_field {
    ($($owner:ident { $($field:ident: [$($edit:expr),* $(,)?],)* })*) => {{
        $(let td::$owner { $($field: _),* } = td::$owner::default();)*
        [$($($((concat!(stringify!($owner), ".", stringify!($field)), $edit as Edit),)*)*)*]
    }};
}

fn forbidden_edits() -> Vec<(&'static str, Edit)> {
    let described = every_field! {
        Description {
            // To rename the target is permitted, and LLVM alone orders the types.
            target: [],
            types: [],
            modes: [|it| it.remove(Mode)],
            indices: [|it| it.remove(Index)],
            registers: [|it| it.remove(Register)],
            classes: [|it| it.remove(Class)],
            alt_name_indices: [|it| it.remove(AltNameIndex), |it| it.add(Def::new(AltNameIndex, "", []))],
            save_lists: [|it| it.remove(SaveList)],
            general_purpose_classes: [|it| it.list("GeneralPurposeRegisters", "Classes")],
            fixed_classes: [|it| it.list("FixedRegisters", "Classes")],
            argument_classes: [|it| it.list("ArgumentRegisters", "Classes")],
            registers_by_mode: [|it| it.remove(RegisterByMode)],
            units_are_intervals: [|it| it.flip(Target, "RegistersAreIntervals")],
        }
        SubRegIndex {
            name: [|it| it.swap(Index)],
            namespace: [|it| it.put(Index, "Namespace", quoted("Other"))],
            ranges: [|it| it.raise(Index, "Offset", 1), |it| it.raise(Index, "Size", -1)],
            composed_of: [|it| it.toggle(Index, "ComposedOf", 2)],
            covered_by: [|it| it.toggle(Index, "CoveringSubRegIndices", 2)],
        }
        Register {
            name: [|it| it.swap(Register)],
            namespace: [|it| it.put(Register, "Namespace", quoted("Other"))],
            sub_registers: [
                |it| it.rework(Register, &["SubRegs"], |parts| parts.reverse()),
                |it| it.rework(Register, &["SubRegs", "SubRegIndices"], |parts| parts.reverse()),
                |it| it.rework(Register, &["SubRegs", "SubRegIndices"], |parts| _ = parts.pop()),
            ],
            aliases: [|it| it.toggle(Register, "Aliases", 1)],
            covered_by_sub_registers: [|it| it.flip(Register, "CoveredBySubRegs")],
            artificial: [|it| it.flip(Register, "isArtificial")],
            constant: [|it| it.flip(Register, "isConstant")],
            costs: [|it| it.put(Register, "CostPerUse", Text("[1, 99]".into()))],
            encoding: [|it| it.raise(Register, "HWEncoding", 1)],
            dwarf_numbers: [|it| it.put(Register, "DwarfNumbers", Text("[1999]".into()))],
            dwarf_alias: [|it| it.borrow_number()],
        }
        RegisterClass {
            name: [|it| it.swap(Class)],
            members: [
                |it| it.join(Class, "MemberList", "members"),
                |it| it.leave(Class, "MemberList", "members"),
                |it| it.reorder(Class, "MemberList", "order"),
                |it| it.respell(DERIVED_CLASS, "MemberList", ", 1)", ", 2)"),
            ],
            alternative_orders: [|it| it.respell(DERIVED_CLASS, "AltOrders", ", 1)", ", 2)")],
            sizes: [
                |it| it.raise(Class, "Size", 8),
                |it| it.raise(Class, "Alignment", 8),
                |it| it.respell(DERIVED_CLASS, "RegInfos", "2048>]", "4096>]"),
            ],
            sized_by_mode: [|it| it.size_by_mode()],
            weight: [|it| it.raise(Class, "Weight", 1)],
            base_class_order: [|it| it.raise(Class, "BaseClassOrder", 7)],
            traits: [],
        }
        ClassTraits {
            namespace: [|it| it.put(Class, "Namespace", quoted("Other"))],
            types: [|it| it.put(Class, "RegTypes", Text("[untyped, f32]".into()))],
            has_one_sized_type: [|it| it.put(Class, "RegTypes", Text("[i64]".into()))],
            copy_cost: [|it| it.raise(Class, "CopyCost", 2)],
            allocatable: [|it| it.flip(Class, "isAllocatable")],
            order_selector: [|it| it.respell(DERIVED_CLASS, "AltOrderSelect", "one.\n", "one. ")],
            settings: [
                |it| it.raise(Class, "AllocationPriority", 1),
                |it| it.flip(Class, "GlobalPriority"),
                |it| it.raise(Class, "TSFlags", 1),
                |it| it.raise(Class, "SpillStackID", 1),
            ],
            generates_pressure_set: [|it| it.flip(Class, "GeneratePressureSet")],
        }
        SaveList {
            name: [|it| it.swap(SaveList)],
            saved: [
                |it| it.join(SaveList, "SaveList", "saved"),
                |it| it.leave(SaveList, "SaveList", "saved"),
                |it| it.reorder(SaveList, "SaveList", "save-order"),
            ],
            otherwise_preserved: [|it| it.join(SaveList, "OtherPreserved", "preserved")],
        }
        RegisterByMode {
            name: [|it| it.remove(RegisterByMode)],
            registers: [|it| it.rework(RegisterByMode, &["Objects"], |choices| choices.reverse())],
        }
    };
    let of_records: [(_, Edit); _] = [
        ("AsmName", |it| it.put(Register, "AsmName", quoted("other"))),
        ("AltNames", |it| it.put(Register, "AltNames", Text("[\"other\"]".into()))),
        ("classes of a bank", |it| it.list("Bank", "RegisterClasses")),
        ("classes of a category", |it| it.list("OwnCategory", "Classes")),
        ("a bank", |it| it.remove(Bank)),
        ("a convention", |it| it.remove(CallingConvention)),
        ("actions", |it| {
            it.rework(CallingConvention, &["Actions"], |registers| registers.reverse())
        }),
        ("Features", |it| it.put(Mode, "Features", quoted("+other"))),
        ("Predicates", |it| it.put(Mode, "Predicates", Text("[Predicate<\"other\">]".into()))),
        ("own field", |it| {
            let kinds = [Register, Class, Index, SaveList, Mode, Bank, CallingConvention];
            let kind = kinds[it.below(kinds.len())];
            it.raise(kind, "OwnField", 1)
        }),
    ];
    [&described[..], &of_records].concat()
}

/// Some of these can change what was there, which `intrudes` decides.
const PERMITTED: &[Edit] = &[
    |it| it.add_register(),
    |it| it.add_register(),
    |it| it.add_whole(),
    |it| it.add_alias(),
    |it| it.add_part(1),
    |it| it.add_part(2),
    |it| it.add_holder(Class, "MemberList"),
    |it| it.add_holder(Class, "MemberList"),
    |it| it.add_listed_class(),
    |it| it.add_holder(SaveList, "SaveList"),
    |it| it.add(Def::new(Index, "", [("Offset", Number(FRESH))])),
    |it| it.add(Def::new(Mode, "", [("OwnField", Number(FRESH))])),
    |it| it.add(Def::new(CallingConvention, "", [("OwnField", Number(FRESH))])),
    |it| it.rename(Register),
    |it| it.rename(Class),
    |it| it.rename(Index),
    |it| it.rename(SaveList),
    |it| it.rename(Bank),
    |it| it.rename(CallingConvention),
    |it| it.rename(Target),
    |it| it.respell(DERIVED_CLASS, "AltOrderSelect", "// The", "// Just the"),
    |it| {
        it.model.padding += 1;
        Some(())
    },
];

fn quoted(text: &str) -> Value {
    Text(format!("{text:?}"))
}

impl Editor<'_> {
    /// Sets a field, unless it has that value.
    fn assign(&mut self, id: DefId, field: &'static str, value: Value) -> Option<()> {
        (self.model.def_mut(id).fields.insert(field, value.clone()) != Some(value)).then_some(())
    }

    fn put(&mut self, kind: EntityKind, field: &'static str, value: Value) -> Option<()> {
        let id = self.pick(kind, |_, _| true)?;
        self.assign(id, field, value)
    }

    fn raise(&mut self, kind: EntityKind, field: &'static str, by: i64) -> Option<()> {
        let id = self.pick(kind, |_, _| true)?;
        self.assign(id, field, Number(self.model.def(id).number(field) + by))
    }

    fn flip(&mut self, kind: EntityKind, field: &'static str) -> Option<()> {
        let id = self.pick(kind, |_, _| true)?;
        self.assign(id, field, Number(1 - self.model.def(id).number(field)))
    }

    fn several(&mut self, kind: EntityKind, count: usize, but: &[DefId]) -> Option<Vec<DefId>> {
        let mut ids = but.to_vec();
        for _ in 0..count {
            ids.push(self.pick(kind, |_, id| !ids.contains(&id))?);
        }
        Some(ids.split_off(but.len()))
    }

    /// Empties a list of others of the same kind, or fills an empty one.
    fn toggle(&mut self, kind: EntityKind, field: &'static str, count: usize) -> Option<()> {
        let id = self.pick(kind, |_, _| true)?;
        let count = if self.model.def(id).refs(field).is_empty() { count } else { 0 };
        let others = self.several(kind, count, &[id])?;
        self.assign(id, field, List(others))
    }

    fn rework(
        &mut self,
        kind: EntityKind,
        fields: &[&'static str],
        how: fn(&mut Vec<DefId>),
    ) -> Option<()> {
        let id = self.pick(kind, |model, id| model.def(id).refs(fields[0]).len() > 1)?;
        fields.iter().try_for_each(|field| {
            let mut value = self.model.def(id).fields[field].clone();
            let (List(ids) | Template(_, ids)) = &mut value else { return None };
            how(ids);
            self.assign(id, field, value)
        })
    }

    fn respell(
        &mut self,
        kind: EntityKind,
        field: &'static str,
        from: &str,
        to: &str,
    ) -> Option<()> {
        let id = self.pick(kind, |model, id| model.def(id).fields.contains_key(field))?;
        let Template(text, ids) = self.model.def(id).fields[field].clone() else { return None };
        self.assign(id, field, Template(text.replace(from, to), ids))
    }

    fn named(&self, name: &str) -> Option<DefId> {
        self.model.ids().find(|&id| self.model.def(id).name == name)
    }

    /// Lists a class in a bank or a category, or takes it out.
    fn list(&mut self, name: &str, field: &'static str) -> Option<()> {
        let (id, class) = (self.named(name)?, self.pick(Class, |_, _| true)?);
        let mut classes = self.model.def(id).refs(field);
        match classes.contains(&class) {
            true => classes.retain(|&it| it != class),
            false => classes.push(class),
        }
        self.assign(id, field, List(classes))
    }

    fn borrow_number(&mut self) -> Option<()> {
        let lender = self.pick(Register, |model, id| {
            model.def(id).fields["DwarfNumbers"] != Text("[]".into())
        })?;
        let id = self.pick(Register, |_, id| id != lender)?;
        self.assign(id, "Register DwarfAlias", Template("$".into(), vec![lender]))
    }

    fn size_by_mode(&mut self) -> Option<()> {
        let (id, mode) = (self.pick(Class, |_, _| true)?, self.named("Wide")?);
        let [size, alignment] = ["Size", "Alignment"].map(|it| self.model.def(id).number(it));
        let text = format!("RegInfoByHwMode<[$], [RegInfo<{size}, {size}, {alignment}>]>");
        self.assign(id, "RegInfos", Template(text, vec![mode]))
    }

    fn add_alias(&mut self) -> Option<()> {
        let aliases = List(self.several(Register, 1, &[])?);
        self.add(Def::new(
            Register,
            "",
            [("Aliases", aliases), ("HWEncoding", Number(self.fresh()))],
        ))
    }

    /// A new register that is the first sub-register of this many others.
    fn add_part(&mut self, count: usize) -> Option<()> {
        let wholes = self.several(Register, count, &[])?;
        wholes.iter().all(|&id| self.model.def(id).refs("SubRegs").is_empty()).then_some(())?;
        let part = self.model.defs.len();
        self.add(Def::new(Register, "", [("HWEncoding", Number(self.fresh()))]));
        self.add(Def::new(Index, "", [("Size", Number(1))]));
        for whole in wholes {
            self.assign(whole, "SubRegs", List(vec![part]));
            self.assign(whole, "SubRegIndices", List(vec![part + 1]));
        }
        Some(())
    }

    fn add_listed_class(&mut self) -> Option<()> {
        let category =
            ["GeneralPurposeRegisters", "FixedRegisters", "ArgumentRegisters"][self.below(3)];
        let id = self.named(category)?;
        self.add_holder(Class, "MemberList")?;
        let classes =
            [self.model.def(id).refs("Classes"), vec![self.model.defs.len() - 1]].concat();
        self.assign(id, "Classes", List(classes))
    }

    /// Gives the model every other kind of record, and a class that is computed from another.
    fn furnish(&mut self) -> Option<()> {
        let class = self.pick(Class, |model, id| {
            let members = model.def(id).refs("MemberList");
            members.len() > 2 && members.iter().all(|&it| model.def(it).number("isArtificial") == 0)
        })?;
        let (two, wide) =
            (self.model.def(class).refs("MemberList")[..2].to_vec(), self.model.defs.len());
        let sizes = "RegInfoByHwMode<[DefaultMode, $], [RegInfo<1024, 1024, 1024>, RegInfo<2048, 2048, 2048>]>";
        let order = ["[(rotl $, 1)]", "[(trunc $, 1)]"][self.below(2)];
        let mut defs = vec![
            Def::new(Mode, "Wide", []),
            Def::new(Mode, "", [("OwnField", Number(5))]),
            Def::new(
                DERIVED_CLASS,
                "Turned",
                [
                    ("MemberList", Template("(rotl $, 1)".into(), vec![class])),
                    ("AltOrders", Template(order.into(), vec![class])),
                    (
                        "AltOrderSelect",
                        Template("[{ // The other one.\n return 1;\n }]".into(), vec![]),
                    ),
                    ("RegInfos", Template(sizes.into(), vec![wide])),
                    ("RegTypes", Text("[untyped]".into())),
                    ("Size", Number(1024)),
                ],
            ),
            Def::new(Bank, "Bank", [("RegisterClasses", List(vec![class]))]),
            Def::new(
                CallingConvention,
                "CC",
                [("Actions", Template("[CCAssignToReg<[$, $]>]".into(), two.clone()))],
            ),
            Def::new(AltNameIndex, "AbiName", []),
        ];
        for name in
            ["GeneralPurposeRegisters", "FixedRegisters", "ArgumentRegisters", "OwnCategory"]
        {
            defs.push(Def::new(Category, name, [("Classes", List(vec![class; self.below(2)]))]));
        }
        let choices = [
            ("RegClass", Template("$".into(), vec![class])),
            ("Modes", Template("[DefaultMode, $]".into(), vec![wide])),
            ("Objects", List(two)),
        ];
        defs.extend(
            (self.model.release == 23).then(|| Def::new(RegisterByMode, "Pointer", choices)),
        );
        self.model.defs.extend(defs.into_iter().map(Some));
        for (id, def) in
            self.model.defs.iter_mut().flatten().enumerate().filter(|it| it.1.kind == Register)
        {
            def.fields.insert("AsmName", quoted(&format!("r{id}")));
        }
        // In a file, a register without a number is known by its places, which shift in a rotation.
        self.altered.extend(self.model.def(class).refs("MemberList"));
        Some(())
    }
}

/// `both` without what led from `base` to `edited`, unless later edits changed the same fields.
fn without_edit(base: &Model, edited: &Model, both: &Model) -> Option<Model> {
    let mut grown = both.clone();
    for (id, after) in edited.defs.iter().enumerate() {
        let (Some(Some(before)), Some(after)) = (base.defs.get(id), after) else {
            grown.defs[id] = base.defs.get(id).cloned().flatten();
            continue;
        };
        let def = grown.def_mut(id);
        if before.name != after.name {
            (std::mem::replace(&mut def.name, before.name.clone()) == after.name).then_some(())?;
        }
        for (field, value) in after.fields.iter().filter(|it| before.fields.get(it.0) != Some(it.1))
        {
            (def.fields.remove(field).as_ref() == Some(value)).then_some(())?;
            def.fields.extend(before.fields.get(field).map(|it| (*field, it.clone())));
        }
    }
    Some(grown)
}

/// `base`, `edited`, `grown` and `both`, and the name of the forbidden edit.
fn square(seed: u64) -> Option<([Model; 4], &'static str)> {
    let bytes = seed_bytes(!seed);
    let mut editor = Editor::new(model_of(seed)?, Unstructured::new(&bytes));
    editor.furnish()?;
    let (base, all) = (editor.model.clone(), forbidden_edits());
    let (name, edit) = *editor.dice.choose(&all).ok()?;
    edit(&mut editor)?;
    let edited = editor.model.clone();
    for id in edited.ids().filter(|&id| base.defs.get(id) != Some(&edited.defs[id])) {
        editor.altered.extend(edited.def(id).all_refs().into_iter().chain([id]));
    }
    for _ in 0..=editor.below(4) {
        editor.taken.clear();
        (0..8).find_map(|_| editor.dice.choose(PERMITTED).ok()?(&mut editor));
    }
    // Two names that were swapped and then both given up are plain renames.
    let swapped = edited
        .ids()
        .filter(|&id| base.defs.get(id).is_some() && base.def(id).name != edited.def(id).name);
    let are_given_up =
        Vec::from_iter(swapped.map(|id| editor.model.def(id).name != edited.def(id).name));
    (are_given_up != [true; 2]).then_some(())?;
    // A later edit to the same field cannot be had without the forbidden one. Then `grown` is
    // `base` again, and the square still has a forbidden edit beside permitted ones.
    let grown = without_edit(&base, &edited, &editor.model).unwrap_or_else(|| base.clone());
    Some(([base, edited, grown, editor.model], name))
}

/// Whether the permitted edits from one model to the other changed what was there.
fn is_intrusive(models: [&Model; 2], versions: [&Version; 2]) -> bool {
    let kept = models[0].ids().filter(|&id| models[1].defs[id].is_some()).map(|id| {
        let kind = models[0].def(id).kind;
        (if kind == DERIVED_CLASS { Class } else { kind }, models.map(|it| it.def(id).name.clone()))
    });
    intrudes(versions[0].info(), versions[1].info(), &Vec::from_iter(kept))
}

/// Whether the edit is to a `Weight` that `base` and `both` could do without. Their files are then
/// the very files of the permitted edits alone.
fn are_weights_derivable(models: &[Model; 4], versions: &[Version; 4]) -> bool {
    let weight = |at: usize, id: DefId| models[at].defs.get(id)?.as_ref()?.fields.get("Weight");
    let is_edited = |&id: &DefId| weight(0, id).zip(weight(1, id)).is_some_and(|it| it.0 != it.1);
    let is_derivable = |at: usize, id: DefId| {
        let mut model = models[at].clone();
        model.def_mut(id).fields.remove("Weight");
        Version::of_text(&model.write().text, model.release)
            .is_some_and(|it| it.info() == versions[at].info())
    };
    models[0].ids().find(is_edited).is_some_and(|id| is_derivable(0, id) && is_derivable(3, id))
}

/// Each gate of a square by name, and whether its verdict is right.
fn gates(
    models: &[Model; 4],
    versions: &[Version; 4],
    with_files: bool,
) -> Vec<(&'static str, Result<(), String>)> {
    let [base, edited, grown, both] = versions;
    let intrusive = [[0, 2], [1, 3]]
        .map(|way| is_intrusive(way.map(|at| &models[at]), way.map(|at| &versions[at])));
    let two_way = |diff: &_, forbidden| judge(denied(Preset::Rebase, diff, None), forbidden);
    let (edit, growth) = (compare(base, edited), compare(base, grown));
    let (later_growth, lost) = (compare(edited, both), compare(edited, grown));
    let mut results = vec![
        ("the forbidden edit", two_way(&edit, true)),
        ("the permitted edits", two_way(&later_growth, intrusive[1])),
        ("both", judge(denied(Preset::Rebase, &compare(base, both), None), true)),
    ];
    let rebase = |diff, [changes, old_fork, new_fork]: [&_; 3], forbidden| {
        let [changes, old_fork, new_fork] = [changes, old_fork, new_fork].map(Clone::clone);
        let upstream = Upstream { changes, old_fork, new_fork, ..Upstream::default() };
        judge(denied(Preset::Rebase, diff, Some(&upstream)), forbidden)
    };
    let is_square = models[2].defs != models[0].defs || models[2].padding != models[0].padding;
    let later_edit = compare(grown, both);
    results.push((
        "a rebase that loses the fork's edit",
        rebase(&lost, [&growth, &edit, &Default::default()], true),
    ));
    if is_square && intrusive == [false; 2] {
        results.push((
            "a rebase that keeps the fork's edit",
            rebase(&later_growth, [&growth, &edit, &later_edit], false),
        ));
        results.push((
            "a rebase onto upstream's edit",
            rebase(&later_edit, [&edit, &growth, &later_growth], false),
        ));
    }
    if !with_files {
        return results;
    }
    // An edit that only renames an inferred index gives the very tables of a permitted rename.
    let differs = |a: &Version, b: &Version| {
        let changes = diff_tables(a.info(), b.info()).changes;
        changes.iter().any(|it| (it.kind, it.entity) != (Kind::Renamed, EntityKind::Index))
    };
    let is_in_tables = is_square && differs(base, edited) && differs(grown, both);
    let two_way = |old: &Version, new: &Version, forbidden| two_way(&compare(old, new), forbidden);
    let permitted = two_way(&edited.as_export(), both, intrusive[1]);
    results.push(("the permitted edits, against an export", permitted));
    if is_in_tables || base.export().records != edited.export().records {
        results.push(("both, against an export", two_way(&base.as_export(), both, true)));
    }
    let [base, edited, both] = [base, edited, both].map(Version::as_file);
    // A file that cannot be lifted does not verify, and so is never gated.
    if [&base, &edited, &both].iter().all(|it| it.described().is_some()) {
        // A file does not show the count in `(trunc C, 1)` or `(rotl C, 1)`, only where it falls.
        let texts = [0, 1].map(|at| models[at].write().text);
        if !texts[0].contains("(trunc") {
            results
                .push(("the permitted edits, from files", two_way(&edited, &both, intrusive[1])));
        }
        let is_recounted = texts[0].matches(", 1)").count() != texts[1].matches(", 1)").count();
        if is_in_tables && !is_recounted && !are_weights_derivable(models, versions) {
            results.push(("both, from files", two_way(&base, &both, true)));
        }
    }
    results
}

/// The square of a seed, with its tables, unless LLVM would refuse a corner.
fn case(seed: u64) -> Option<([Model; 4], &'static str, [Version; 4])> {
    let (models, name) = square(seed)?;
    let [a, b, c, d] = models.each_ref().map(|it| Version::of_text(&it.write().text, it.release));
    Some((models, name, [a?, b?, c?, d?]))
}

#[test]
fn rare_cases_get_the_right_verdict() {
    for (seed, what) in [
        (9004624, "a new register shows the order of two base classes"),
        (51701010, "a register's parts are reordered, and their indices have one range"),
        (51903160, "a register with no numbers is renamed and gains a sub-register"),
        (60806947, "a renamed index comes to name inferred sub-registers too"),
        (60503096, "a new register keeps one pressure set from absorbing another"),
        (61700360, "the same, beside an edit to the members of a class"),
        (100205584, "a new class makes one pressure set absorb another"),
        (120206888, "a new alias makes LLVM derive the very weight that an edit sets"),
        (85303412, "another count for `rotl` gives the same rotation of another class"),
    ] {
        let (models, _, versions) = case(seed).unwrap();
        for (gate, result) in gates(&models, &versions, true) {
            assert_eq!(result, Ok(()), "{what}: {gate}");
        }
    }
}

#[test]
fn no_forbidden_edit_passes_and_no_permitted_ones_fail() {
    let (first, count) = (setting("REGINC_EDIT_SEED", 0), setting("REGINC_EDIT_CASES", 400));
    let cases = (first..first + count * 4).filter_map(|seed| Some((seed, case(seed)?)));
    let (mut drawn, mut gated, mut failures) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for (seed, (models, name, versions)) in cases.take(count as usize) {
        *drawn.entry(name).or_insert(0) += 1;
        for (gate, result) in gates(&models, &versions, seed % 8 == 0) {
            *gated.entry(gate).or_insert(0) += 1;
            failures.extend(result.err().map(|why| format!("seed {seed}, {name}, {gate}: {why}")));
        }
        if count == 1 {
            models.iter().for_each(|model| println!("// ----\n{}", model.write().text));
        }
    }
    println!("edits drawn: {drawn:?}\ngates: {gated:?}");
    assert!(failures.is_empty(), "{} wrong verdicts:\n{}", failures.len(), failures.join("\n"));
    assert_eq!(drawn.values().sum::<u64>(), count, "too many descriptions are refused");
    let all = forbidden_edits().into_iter().map(|it| it.0);
    let missed = Vec::from_iter(all.filter(|name| !drawn.contains_key(name)));
    assert!(count < 5000 || missed.is_empty(), "never drawn: {missed:?}");
}
