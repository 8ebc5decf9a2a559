//! What the layouts share: finding tables, and turning entries into IDs. An entry that names
//! nothing is reported as damage and left out, so every ID that is stored exists.

use super::declarations::Declarations;
use super::{Result, Role, Table, Value};
use crate::{ClassId, Damage, Id, IdSet, IdVec, List, RegId, RegisterInfo, SubRegIndexId};
use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;

/// Lists can share their text, so a small file could decode to a huge one. This is over a hundred
/// times what the largest old target needs.
const MAX_ENTRIES: usize = 1 << 24;

/// An entry of a table.
pub(super) type At<'t> = (&'t Table, usize);

/// The entries of a table that has one for each entity of a kind.
pub(super) type Rows<'t, I> = Vec<(I, At<'t>, &'t Value)>;

pub(super) struct Decoder<'t> {
    pub declared: &'t Declarations,
    pub info: RegisterInfo,
    pub damage: Vec<Damage>,
    pub roles: BTreeMap<(Role, usize), usize>,
    pub columns: BTreeMap<List, usize>,
    /// The number of the first class: 1 up to LLVM 2.7.
    pub first_class: i64,
    pub class_ids: HashMap<String, ClassId>,
    role_of: Vec<Option<Role>>,
    by_name: HashMap<(&'t str, &'t str), &'t Table>,
    entries: usize,
}

/// The entries of `table`, each with its place.
pub(super) fn entries(table: &Table) -> impl Iterator<Item = (At<'_>, &Value)> {
    table.values().enumerate().map(move |(entry, value)| ((table, entry), value))
}

impl<'t> Decoder<'t> {
    pub fn new(declared: &'t Declarations) -> Self {
        let tables = declared.tables.iter().rev();
        Self {
            declared,
            info: RegisterInfo::default(),
            damage: Vec::new(),
            roles: BTreeMap::new(),
            columns: BTreeMap::new(),
            first_class: 0,
            class_ids: HashMap::new(),
            role_of: vec![None; declared.tables.len()],
            by_name: tables.map(|table| ((&*table.function, &*table.name), table)).collect(),
            entries: 0,
        }
    }

    /// The table with this name, behind the target's name or not. `function::name` is a local one.
    pub fn find(&self, name: &str) -> Option<&'t Table> {
        let (function, name) = name.split_once("::").unwrap_or(("", name));
        let prefixed = format!("{}{name}", self.info.target);
        self.by_name.get(&(function, &prefixed)).copied().or_else(|| self.exactly(function, name))
    }

    pub fn exactly(&self, function: &str, name: &str) -> Option<&'t Table> {
        self.by_name.get(&(function, name)).copied()
    }

    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.roles.range((role, 0)..=(role, usize::MAX)).next().is_some()
    }

    pub fn is_taken(&self, table: &Table) -> bool {
        self.role_of[table.position].is_some()
    }

    pub fn assign(&mut self, table: &'t Table, role: Role, owner: usize) -> &'t Table {
        self.role_of[table.position].get_or_insert(role);
        self.roles.insert((role, owner), table.position);
        table
    }

    /// Gives `table` a job that several tables share.
    pub fn append(&mut self, table: &'t Table, role: Role) -> &'t Table {
        let last = self.roles.range((role, 0)..=(role, usize::MAX)).next_back();
        self.assign(table, role, last.map_or(0, |(&(_, owner), _)| owner + 1))
    }

    /// Finds a table and gives it its job.
    pub fn take(&mut self, name: &str, role: Role) -> Option<&'t Table> {
        self.find(name).map(|table| self.append(table, role))
    }

    /// As [`Self::take`], for a table without which `user` means nothing.
    pub fn require(&mut self, name: &str, role: Role, user: &Table) -> Result<&'t Table> {
        let missing =
            || user.unreadable(0, format!("{} needs {name}, which is missing", user.name));
        self.take(name, role).ok_or_else(missing)
    }

    /// The table that a pointer names, as the `role` of `owner`. Null names none.
    pub fn follow(
        &mut self,
        at: At,
        pointer: &Value,
        role: Role,
        owner: usize,
    ) -> Option<&'t Table> {
        let table = pointer.unqualified().and_then(|name| self.exactly("", name));
        if table.is_none() && pointer.number() != Some(0) {
            self.report(at, format!("`{pointer}` is not a table of this file"));
        }
        table.map(|table| self.assign(table, role, owner))
    }

    pub fn report(&mut self, (table, entry): At, message: impl Into<String>) {
        if self.damage.len() < Damage::LIMIT {
            let role = self.role_of[table.position].unwrap_or(Role::Reference);
            self.damage.push(table.damage(role, entry, message.into()));
        }
    }

    pub fn expect(&mut self, at: At, what: impl Display, found: &Value, expected: &Value) {
        if found != expected {
            self.report(at, format!("{what} is `{found}` in place of `{expected}`"));
        }
    }

    pub fn expect_count(&mut self, at: At, what: impl Display, found: &Value, expected: usize) {
        self.expect(at, what, found, &Value::Number(expected as i64));
    }

    pub fn expect_length(&mut self, table: &Table, expected: usize) {
        let found = table.cells.len();
        if found != expected {
            let message = format!("{} has {found} entries in place of {expected}", table.name);
            self.report((table, found.min(expected)), message);
        }
    }

    /// Accounts for `count` more decoded entries.
    pub fn spend(&mut self, table: &Table, count: usize) -> Result<()> {
        self.entries = self.entries.saturating_add(count);
        if self.entries <= MAX_ENTRIES {
            return Ok(());
        }
        Err(table.unreadable(0, format!("the tables decode to more than {MAX_ENTRIES} entries")))
    }

    pub fn number<T: TryFrom<i64>>(&mut self, at: At, value: &Value) -> Option<T> {
        let number = value.number().and_then(|number| number.try_into().ok());
        self.or_report(number, at, || format!("`{value}` is not a number that fits here"))
    }

    pub fn or_report<T>(&mut self, it: Option<T>, at: At, why: impl Fn() -> String) -> Option<T> {
        if it.is_none() {
            self.report(at, why());
        }
        it
    }

    /// The one of `count` entities that has this number.
    pub fn id<I: Id>(&mut self, at: At, value: &Value, count: usize) -> Option<I> {
        let id = value.number().and_then(|number| numbered(number, count));
        self.or_report(id, at, || format!("`{value}` is not a {}", I::NOUN))
    }

    pub fn register(&mut self, at: At, value: &Value) -> Option<RegId> {
        self.id(at, value, self.info.registers.len())
    }

    pub fn index(&mut self, at: At, value: &Value) -> Option<SubRegIndexId> {
        self.id(at, value, self.info.indices.len())
    }

    pub fn class(&mut self, at: At, value: &Value) -> Option<ClassId> {
        let id = value.class_name().and_then(|name| self.class_ids.get(name).copied());
        self.or_report(id, at, || format!("`{value}` is not a register class"))
    }

    /// All the entries of `table`, or of none.
    pub fn list<T>(&mut self, table: Option<&Table>, read: Read<'t, T>) -> Vec<T> {
        table.into_iter().flat_map(entries).filter_map(|(at, it)| read(self, at, it)).collect()
    }

    /// The entries of an array whose last entry is a zero.
    pub fn terminated<T>(&mut self, table: Option<&Table>, read: Read<'t, T>) -> Result<Vec<T>> {
        let Some(table) = table else { return Ok(Vec::new()) };
        let items = self.run((table, 0), table, Some(0), &Value::Number(0))?;
        self.expect_length(table, items.len() + 1);
        Ok(items.into_iter().filter_map(|(at, value)| read(self, at, value)).collect())
    }

    /// The entries of `pool` from `offset`, which is printed `at`, up to the terminator.
    pub fn run<'p>(
        &mut self,
        at: At,
        pool: &'p Table,
        offset: Option<i64>,
        end: &Value,
    ) -> Result<Vec<(At<'p>, &'p Value)>> {
        let start = offset.and_then(|offset| usize::try_from(offset).ok()).unwrap_or(usize::MAX);
        let rest = pool.cells.get(start..).unwrap_or_default();
        let length = rest.iter().position(|cell| cell.value == *end);
        self.spend(pool, length.unwrap_or(rest.len()))?;
        let why = || format!("the list runs past the end of {}", pool.name);
        let length = self.or_report(length, at, why).unwrap_or(0);
        Ok((0..length).map(|step| ((pool, start + step), &rest[step].value)).collect())
    }

    /// The set of a mask with `bits` bits in each word. Bits past `count` entities are left out.
    pub fn mask<'v, I: Id>(
        &mut self,
        words: impl IntoIterator<Item = (At<'v>, &'v Value)>,
        bits: usize,
        count: usize,
    ) -> IdSet<I> {
        let mut set = IdSet::default();
        for (position, (at, word)) in words.into_iter().enumerate() {
            let word: u32 = self.number(at, word).unwrap_or(0);
            for bit in (0..32).filter(|bit| word >> bit & 1 != 0) {
                let number = position * bits + bit;
                let id = numbered(number, count).filter(|_| bit < bits);
                let why = || format!("bit {number} is set, but nothing has that number");
                self.or_report(id, at, why).into_iter().for_each(|id| set.insert(id));
            }
        }
        set
    }

    /// The entry of each of `count` entities, at its number. Entry 0 may thus belong to none.
    pub fn per_id<'v, I: Id>(&mut self, table: &'v Table, count: usize) -> Rows<'v, I> {
        self.expect_length(table, count + usize::from(I::FIRST));
        let rows = entries(table).skip(I::FIRST.into()).take(count).enumerate();
        rows.map(|(position, (at, value))| (I::from_position(position), at, value)).collect()
    }

    pub fn per_register(&mut self, table: &'t Table) -> Rows<'t, RegId> {
        self.per_id(table, self.info.registers.len())
    }

    /// A row with an entry for each index, in which 0, or a missing end, is none.
    pub fn per_index<'v, T>(
        &mut self,
        row: impl IntoIterator<Item = (At<'v>, &'v Value)>,
        read: Read<'t, T>,
    ) -> IdVec<SubRegIndexId, Option<T>> {
        let mut row = row.into_iter();
        let mut next = |decoder: &mut Self| {
            let (at, value) = row.next().filter(|(_, value)| value.number() != Some(0))?;
            read(decoder, at, value)
        };
        let read = (0..self.info.indices.len()).map(|_| next(self)).collect();
        if let Some((at, _)) = row.find(|(_, value)| value.number() != Some(0)) {
            self.report(at, "the row has more entries than there are sub-register indices");
        }
        read
    }

    /// The fields of a row that must have `N`.
    pub fn row<'v, const N: usize>(&mut self, at: At, row: &'v Value) -> Option<&'v [Value; N]> {
        let fields = row.fields().try_into().ok();
        self.or_report(fields, at, || format!("`{row}` is not a row of {N} fields"))
    }
}

fn numbered<I: Id>(number: impl TryInto<u16>, count: usize) -> Option<I> {
    number.try_into().ok().map(I::new).filter(|id| id.position() < count)
}

/// Reads one entry, reporting it if it is damaged.
pub(super) type Read<'t, T> = fn(&mut Decoder<'t>, At, &Value) -> Option<T>;

/// The fields of the row `at`, each with the row's place.
pub(super) fn fields<'v>(at: At<'v>, row: &'v Value) -> impl Iterator<Item = (At<'v>, &'v Value)> {
    row.fields().iter().map(move |field| (at, field))
}
