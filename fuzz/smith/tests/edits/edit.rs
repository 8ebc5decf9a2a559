//! Edits whose meaning is known, because it was chosen.

use std::collections::BTreeSet;

use arbitrary::Unstructured;
use reginc_inc::EntityKind::{self, Class, Index, Register, SaveList};

use crate::model::{Def, DefId, Model, Value};

/// The fields in which a class or save list holds registers.
const HOLDING: &[&str] = &["MemberList", "AltOrders", "SaveList", "OtherPreserved"];
/// The fields in which a register or index is built from others.
const BUILDING: &[&str] =
    &["SubRegs", "Aliases", "SubRegIndices", "ComposedOf", "CoveringSubRegIndices"];

/// No number of an unedited model is this large.
pub const FRESH: i64 = 2000;

/// A root cause that `diff` must report: its kind, its definition, and the field whose line it is on.
#[derive(Clone, Copy, Debug)]
pub struct Cause {
    pub kind: &'static str,
    pub def: DefId,
    pub field: &'static str,
}

pub struct Editor<'a> {
    pub dice: Unstructured<'a>,
    pub model: Model,
    pub causes: Vec<Cause>,
    /// What an edit has used. Two edits to one definition could cancel, or read as a third.
    pub taken: BTreeSet<DefId>,
    /// What an earlier edit has changed, so that only a like name shows what it was renamed from.
    pub altered: BTreeSet<DefId>,
    /// Later definitions are new.
    old_count: usize,
    /// The registers of every class and save list so far, so that a new one is no copy of an old one.
    known_sets: BTreeSet<BTreeSet<DefId>>,
}

pub type Edit = fn(&mut Editor) -> Option<()>;

const EDITS: &[Edit] = &[
    |it| it.add_register(),
    |it| it.add_register(),
    |it| it.add_whole(),
    |it| it.add_holder(Class, "MemberList"),
    |it| it.add_holder(SaveList, "SaveList"),
    |it| it.remove(Register),
    |it| it.remove(Class),
    |it| it.remove(SaveList),
    |it| it.rename(Register),
    |it| it.rename(Register),
    |it| it.rename(Class),
    |it| it.rename(Index),
    |it| it.rename(SaveList),
    |it| it.swap(Register),
    |it| it.swap(Class),
    |it| it.swap(Index),
    |it| it.swap(SaveList),
    |it| it.set(Register, "HWEncoding", &["encoding"], |_, fresh| Value::Number(fresh)),
    |it| it.set(Register, "DwarfNumbers", &["dwarf"], |_, fresh| Value::Text(format!("[{fresh}]"))),
    |it| {
        it.set(Register, "CostPerUse", &["cost"], |_, fresh| {
            Value::Text(format!("[{}]", fresh % 50 + 200))
        })
    },
    |it| it.set(Register, "isConstant", &["constant"], |old, _| Value::Number(1 - old)),
    |it| it.set(Index, "Offset", &["range"], |_, fresh| Value::Number(fresh)),
    |it| it.set(Class, "CopyCost", &["copy-cost"], |_, fresh| Value::Number(fresh % 50 + 10)),
    |it| it.set(Class, "AllocationPriority", &["priority"], |old, _| Value::Number(old + 10)),
    |it| it.set(Class, "TSFlags", &["ts-flags"], |_, _| Value::Number(5)),
    |it| it.set(Class, "RegTypes", &["types"], |_, _| Value::Text("[f32]".into())),
    |it| it.set(Class, "Size", &["size", "spill-size"], |old, _| Value::Number(old + 8)),
    |it| it.set(Class, "Alignment", &["spill-alignment"], |old, _| Value::Number(old * 2)),
    |it| it.set(Class, "isAllocatable", &["allocatable"], |old, _| Value::Number(1 - old)),
    |it| it.set(Class, "Weight", &["weight"], |_, fresh| Value::Number(fresh)),
    |it| it.join(Class, "MemberList", "members"),
    |it| it.leave(Class, "MemberList", "members"),
    |it| it.reorder(Class, "MemberList", "order"),
    |it| it.join(SaveList, "SaveList", "saved"),
    |it| it.leave(SaveList, "SaveList", "saved"),
    |it| it.reorder(SaveList, "SaveList", "save-order"),
];

fn held(def: &Def) -> BTreeSet<DefId> {
    def.refs("MemberList").into_iter().chain(def.refs("SaveList")).collect()
}

impl<'a> Editor<'a> {
    pub fn new(model: Model, dice: Unstructured<'a>) -> Self {
        let known_sets = model.ids().map(|id| held(model.def(id))).collect();
        Self {
            dice,
            old_count: model.defs.len(),
            model,
            causes: Vec::new(),
            taken: BTreeSet::new(),
            altered: BTreeSet::new(),
            known_sets,
        }
    }

    /// Makes one more edit, unless the model has no place for those that it tries.
    pub fn edit(&mut self) {
        (0..8).find_map(|_| self.dice.choose(EDITS).ok()?(self));
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.dice.choose_index(limit).unwrap_or(0)
    }

    /// A number that nothing else has.
    pub fn fresh(&self) -> i64 {
        FRESH + self.causes.len() as i64
    }

    pub fn pick(
        &mut self,
        kind: EntityKind,
        suits: impl Fn(&Model, DefId) -> bool,
    ) -> Option<DefId> {
        let free = self.model.ids().filter(|id| !self.taken.contains(id));
        let all = Vec::from_iter(
            free.filter(|&id| self.model.def(id).kind == kind && suits(&self.model, id)),
        );
        self.dice.choose(&all).ok().copied()
    }

    fn expect(&mut self, kind: &'static str, def: DefId, field: &'static str) -> Option<()> {
        self.taken.insert(def);
        self.causes.push(Cause { kind, def, field });
        Some(())
    }

    /// A name that sorts first, last or in between, and is like no other.
    pub fn new_name(&mut self) -> String {
        let stem = ["AAA", "Mango", "zulu"][self.below(3)];
        format!("{stem}{}", char::from(b'a' + self.causes.len() as u8))
    }

    pub fn add(&mut self, mut def: Def) -> Option<()> {
        def.name = self.new_name();
        self.model.defs.push(Some(def));
        self.expect("added", self.model.defs.len() - 1, "def")
    }

    fn insert(&mut self, holder: DefId, field: &'static str, register: DefId) {
        let mut members = self.model.def(holder).refs(field);
        members.insert(self.below(members.len() + 1), register);
        self.model.def_mut(holder).fields.insert(field, Value::Set(members));
    }

    pub fn add_register(&mut self) -> Option<()> {
        let numbers = [
            ("HWEncoding", Value::Number(self.fresh())),
            ("DwarfNumbers", Value::Text(format!("[{}]", self.fresh()))),
        ];
        let id = self.model.defs.len();
        self.add(Def::new(Register, "", numbers));
        for (kind, field) in [(Class, "MemberList"), (Class, "MemberList"), (SaveList, "SaveList")]
        {
            let holder = self.pick(kind, |model, it| !model.def(it).refs(field).contains(&id));
            if let Some(holder) = holder.filter(|_| self.below(3) > 0) {
                self.insert(holder, field, id);
            }
        }
        Some(())
    }

    /// A register with the parts of another, the other way round.
    pub fn add_whole(&mut self) -> Option<()> {
        let model_of = self.pick(Register, |model, id| model.def(id).refs("SubRegs").len() > 1)?;
        let mut def = self.model.def(model_of).clone();
        let parts = def.refs("SubRegs").into_iter().rev().collect();
        def.fields
            .extend([("SubRegs", Value::List(parts)), ("HWEncoding", Value::Number(self.fresh()))]);
        def.fields.retain(|field, _| !["DwarfNumbers", "Aliases", "isConstant"].contains(field));
        self.taken.insert(model_of);
        self.add(def);
        let holder = self.pick(Class, |model, id| held(model.def(id)).contains(&model_of));
        holder.into_iter().for_each(|it| self.insert(it, "MemberList", self.model.defs.len() - 1));
        Some(())
    }

    pub fn add_holder(&mut self, kind: EntityKind, field: &'static str) -> Option<()> {
        let source = self.pick(kind, |_, _| true)?;
        let mut def = self.model.def(source).clone();
        let members = Vec::from_iter(def.refs(field).into_iter().filter(|_| self.below(2) == 0));
        def.fields.retain(|field, _| {
            !["AltOrders", "AltOrderSelect", "BaseClassOrder", "Weight"].contains(field)
        });
        def.fields.insert(field, Value::Set(members));
        // Without a register that stays, nothing could tell it from a copy.
        let stays = held(&def).iter().any(|id| !self.taken.contains(id));
        let older = held(&def).into_iter().filter(|&id| id < self.old_count).collect();
        (stays && self.known_sets.insert(older)).then_some(())?;
        self.taken.extend(held(self.model.def(source)));
        self.add(def)
    }

    pub fn remove(&mut self, kind: EntityKind) -> Option<()> {
        let taken = self.taken.clone();
        let id = self.pick(kind, |model, id| {
            let can_spare = |it: DefId| held(model.def(it)).len() > 2 && !taken.contains(&it);
            let holds = |it: &Def| matches!(it.kind, Class | SaveList) && kind == Register;
            let mut users =
                model.ids().map(|it| model.def(it)).filter(|it| it.all_refs().contains(&id));
            users.all(holds) && model.users(id, HOLDING).into_iter().all(can_spare)
        })?;
        for holder in self.model.users(id, HOLDING) {
            self.taken.insert(holder);
            for value in self.model.def_mut(holder).fields.values_mut() {
                match value {
                    Value::Set(ids) => ids.retain(|&it| it != id),
                    Value::Sets(sets) => sets.iter_mut().for_each(|ids| ids.retain(|&it| it != id)),
                    _ => {}
                }
            }
        }
        self.taken.extend(self.model.def(id).refs("SubRegIndices"));
        self.model.defs[id] = None;
        self.expect("removed", id, "def")
    }

    /// Whether anything but its name could tell what a definition is.
    fn has_features(model: &Model, id: DefId) -> bool {
        let def = model.def(id);
        held(def).iter().any(|&it| model.def(it).number("HWEncoding") < FRESH)
            || !def.refs("SubRegs").is_empty()
            || !model.users(id, &["SubRegs", "SubRegIndices", "MemberList", "SaveList"]).is_empty()
    }

    pub fn rename(&mut self, kind: EntityKind) -> Option<()> {
        let id = self.pick(kind, |_, _| true)?;
        let has_twin = |other: DefId| {
            other != id
                && self.model.def(other).kind == kind
                && kind != Register
                && kind != Index
                && held(self.model.def(other)) == held(self.model.def(id))
        };
        // A register without numbers is known by its places, so those must stay as they are.
        let is_plain = kind == Register && self.model.def(id).number("HWEncoding") == 0;
        let holders = if is_plain { self.model.users(id, HOLDING) } else { Vec::new() };
        let has_moved = holders.iter().any(|holder| self.taken.contains(holder));
        let needs_its_name = has_moved
            || self.altered.contains(&id)
            || !Self::has_features(&self.model, id)
            || self.model.ids().any(has_twin);
        let name = if needs_its_name || self.below(3) == 0 {
            format!("SF_{}", self.model.def(id).name)
        } else {
            self.new_name()
        };
        self.model.def_mut(id).name = name;
        self.taken.extend(holders);
        self.expect("renamed", id, "def")
    }

    /// Two names trade places, in a pair that the structure tells apart.
    pub fn swap(&mut self, kind: EntityKind) -> Option<()> {
        let taken = self.taken.clone();
        let is_placed = |model: &Model, id| {
            let holders = model.users(id, HOLDING);
            let in_a_class = !model.users(id, &["MemberList"]).is_empty();
            Self::has_features(model, id)
                && (kind != Register || in_a_class)
                && holders.iter().all(|it| !taken.contains(it))
        };
        let old_count = self.old_count;
        let is_old = |id: &&DefId| **id < old_count;
        let first = self.pick(kind, is_placed)?;
        let second = self.pick(kind, |model, id| {
            let [a, b] = [first, id].map(|id| model.def(id));
            let differs = a.number("HWEncoding") != b.number("HWEncoding")
                || !held(a).iter().filter(is_old).eq(held(b).iter().filter(is_old))
                // To swap two indices of one range is to reorder sub-registers.
                || a.number("Offset") != b.number("Offset");
            id != first && differs && is_placed(model, id)
        })?;
        let [a, b] = [first, second].map(|id| self.model.def(id).name.clone());
        (self.model.def_mut(first).name, self.model.def_mut(second).name) = (b, a);
        for id in [first, second] {
            let neighbours = [
                self.model.users(id, HOLDING),
                self.model.users(id, BUILDING),
                self.model.def(id).refs("SubRegs"),
                self.model.def(id).refs("SubRegIndices"),
            ];
            self.taken.extend(neighbours.concat().into_iter().chain(held(self.model.def(id))));
            self.expect("renamed", id, "def");
            self.expect("name-reused", id, "def");
        }
        Some(())
    }

    fn set(
        &mut self,
        entity: EntityKind,
        field: &'static str,
        kinds: &[&'static str],
        value: fn(i64, i64) -> Value,
    ) -> Option<()> {
        // LLVM overwrites the range of an index that is composed of others, if it is unknown.
        let id =
            self.pick(entity, |model, id| entity != Index || model.def(id).number("Size") > 0)?;
        let value = value(self.model.def(id).number(field), self.fresh());
        self.model.def_mut(id).fields.insert(field, value);
        kinds.iter().try_for_each(|kind| self.expect(kind, id, field))
    }

    fn change_members(
        &mut self,
        id: DefId,
        field: &'static str,
        members: Vec<DefId>,
        kind: &'static str,
    ) -> Option<()> {
        let is_reordered = BTreeSet::from_iter(members.iter().copied()) == held(self.model.def(id));
        (is_reordered || self.known_sets.insert(members.iter().copied().collect())).then_some(())?;
        self.model.def_mut(id).fields.insert(field, Value::Set(members));
        self.expect(kind, id, field)
    }

    pub fn join(
        &mut self,
        entity: EntityKind,
        field: &'static str,
        kind: &'static str,
    ) -> Option<()> {
        let id = self.pick(entity, |_, _| true)?;
        let mut members = self.model.def(id).refs(field);
        let register = self.pick(Register, |_, it| !members.contains(&it))?;
        members.insert(self.below(members.len() + 1), register);
        self.taken.insert(register);
        self.change_members(id, field, members, kind)
    }

    pub fn leave(
        &mut self,
        entity: EntityKind,
        field: &'static str,
        kind: &'static str,
    ) -> Option<()> {
        let id = self.pick(entity, |model, id| held(model.def(id)).len() > 1)?;
        let [mut members, ordered] = [field, "AltOrders"].map(|it| self.model.def(id).refs(it));
        let register =
            self.pick(Register, |_, it| members.contains(&it) && !ordered.contains(&it))?;
        members.retain(|&it| it != register);
        self.taken.insert(register);
        self.change_members(id, field, members, kind)
    }

    pub fn reorder(
        &mut self,
        entity: EntityKind,
        field: &'static str,
        kind: &'static str,
    ) -> Option<()> {
        let id = self.pick(entity, |_, _| true)?;
        let mut members = self.model.def(id).refs(field);
        let first = self.pick(Register, |_, it| members.contains(&it))?;
        let second = self.pick(Register, |_, it| members.contains(&it) && it != first)?;
        let [a, b] = [first, second].map(|id| members.iter().position(|&it| it == id).unwrap());
        members.swap(a, b);
        self.taken.extend([first, second]);
        self.change_members(id, field, members, kind)
    }
}
