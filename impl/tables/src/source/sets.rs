//! Evaluates set expressions such as `(sub (sequence "R%u", 0, 15), SP)` to ordered sets.

mod route;

use std::rc::Rc;

use reginc_tablegen::{Dag, Diagnostic, Record, RecordId, Records, Value};
use rustc_hash::FxHashMap;

use super::fields::{Fields, Read};
use super::sequence::NameFormat;
use crate::id_set::IdSet;
use crate::ids::{Id, ItemId};
use crate::limits;
use crate::problem::Problem;

/// A member of a set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Item {
    Def(RecordId),
    /// A position in [`Sets::tuples`].
    Tuple(u16),
}

impl Item {
    pub fn id(self) -> ItemId {
        match self {
            Self::Def(record) => ItemId::new(2 * record.index()),
            Self::Tuple(at) => ItemId::new(2 * usize::from(at) + 1),
        }
    }

    /// Adds the item to `seen`, and says whether it is new there.
    #[inline]
    fn is_new_to(self, seen: &mut IdSet<ItemId>) -> bool {
        let is_new = !seen.contains(self.id());
        seen.insert(self.id());
        is_new
    }
}

/// One register that a `RegisterTuples` record makes.
pub(super) struct Tuple<'a> {
    pub name: String,
    pub maker: Record<'a>,
    /// How many tuples the maker makes first.
    pub rank: usize,
    /// One for each of the maker's indices.
    pub parts: Vec<Item>,
}

pub(super) struct Sets<'a> {
    records: &'a Records,
    /// Each tuple comes after those that are its parts.
    pub tuples: Vec<Tuple<'a>>,
    expansions: FxHashMap<RecordId, Rc<[Item]>>,
    /// How many members the classes among them have.
    member_count: usize,
    /// The plain records that each format of `sequence` has named, by number.
    numbered: FxHashMap<&'a str, FxHashMap<i64, RecordId>>,
    depth: usize,
}

fn without_repeats(mut items: Vec<Item>) -> Vec<Item> {
    let mut seen = IdSet::default();
    items.retain(|item| item.is_new_to(&mut seen));
    items
}

impl<'a> Sets<'a> {
    pub fn new(records: &'a Records) -> Self {
        let (tuples, expansions, numbered) = Default::default();
        Self { records, tuples, expansions, member_count: 0, numbered, depth: 0 }
    }

    pub fn tuple(&self, at: u16) -> &Tuple<'a> {
        &self.tuples[usize::from(at)]
    }

    pub fn name(&self, item: Item) -> &str {
        match item {
            Item::Def(id) => self.records.get(id).name(),
            Item::Tuple(at) => &self.tuple(at).name,
        }
    }

    /// The members of a class, save list or tuple record. Any other record stands for itself.
    pub fn expand(&mut self, record: Record<'a>) -> Read<Rc<[Item]>> {
        if let Some(items) = self.expansions.get(&record.id()) {
            return Ok(Rc::clone(items));
        }
        // As in LLVM, a set that mentions itself finds itself empty.
        self.expansions.insert(record.id(), Rc::default());
        let items = if record.is_a("RegisterClass") {
            let members = self.evaluate(record.value("MemberList")?, record)?;
            self.member_count += members.len();
            Problem::check_limit(
                "members of all classes together",
                self.member_count,
                limits::MEMBERS,
            )
            .map_err(|problem| record.error(problem.message))?;
            members
        } else if record.is_a("CalleeSavedRegs") {
            self.evaluate(record.value("SaveList")?, record)?
        } else if record.is_a("RegisterTuples") {
            self.zip(record)?
        } else {
            vec![Item::Def(record.id())]
        };
        let items = Rc::from(items);
        self.expansions.insert(record.id(), Rc::clone(&items));
        Ok(items)
    }

    /// The set that `expression` stands for. Errors are reported at `owner`.
    pub fn evaluate(&mut self, expression: Value<'a>, owner: Record<'a>) -> Read<Vec<Item>> {
        if self.depth == limits::NESTING {
            return Err(owner.error(format!("sets nest more than {} deep", limits::NESTING)));
        }
        self.depth += 1;
        let items = match expression {
            Value::Def(record) => self.expand(record)?.to_vec(),
            Value::List(list) => self.union(list.iter(), owner)?,
            Value::Dag(dag) => self.apply(dag, owner)?,
            _ => return Err(owner.error(format!("{expression} cannot be in a set"))),
        };
        self.depth -= 1;
        Ok(items)
    }

    fn union(
        &mut self,
        operands: impl Iterator<Item = Value<'a>>,
        owner: Record<'a>,
    ) -> Read<Vec<Item>> {
        let (mut items, mut seen) = (Vec::new(), IdSet::default());
        for operand in operands {
            let mut more = self.evaluate(operand, owner)?;
            more.retain(|item| item.is_new_to(&mut seen));
            items.append(&mut more);
        }
        Ok(items)
    }

    fn apply(&mut self, dag: Dag<'a>, owner: Record<'a>) -> Read<Vec<Item>> {
        let misuse = |rule: &str| owner.error(format!("{rule}: {}", Value::Dag(dag)));
        let operator = dag.operator().as_def().map_or("", Record::name);
        let operands: Vec<Value<'a>> = dag.args().iter().collect();
        match (operator, &operands[..]) {
            ("add", _) => self.union(operands.into_iter(), owner),
            ("sub", &[first, _, ..]) | ("and", &[first, _]) => {
                let mut items = self.evaluate(first, owner)?;
                let others = self.union(operands.into_iter().skip(1), owner)?;
                let others = IdSet::of(others.iter().copied().map(Item::id));
                items.retain(|item| others.contains(item.id()) == (operator == "and"));
                Ok(items)
            }
            ("sub", _) => Err(misuse("sub takes at least two sets")),
            ("and", _) => Err(misuse("and takes two sets")),
            ("interleave", _) => {
                let sets = operands
                    .iter()
                    .map(|&set| self.evaluate(set, owner))
                    .collect::<Read<Vec<_>>>()?;
                let longest = sets.iter().map(Vec::len).fold(0, usize::max);
                let rounds =
                    (0..longest).flat_map(|at| sets.iter().filter_map(move |set| set.get(at)));
                Ok(without_repeats(rounds.copied().collect()))
            }
            ("shl" | "trunc" | "rotl" | "rotr" | "decimate", &[set, Value::Int(count)]) => {
                rearrange(operator, self.evaluate(set, owner)?, count).map_err(misuse)
            }
            ("shl" | "trunc" | "rotl" | "rotr" | "decimate", _) => {
                Err(misuse("this takes a set and an integer"))
            }
            ("sequence", _) => self.sequence(&operands, misuse),
            _ => Err(misuse("unknown set operator")),
        }
    }

    fn sequence(
        &mut self,
        operands: &[Value<'a>],
        misuse: impl Fn(&str) -> Diagnostic,
    ) -> Read<Vec<Item>> {
        const BOUNDS: std::ops::Range<i64> = 0..1 << 30;
        let (text, from, to, stride) = match *operands {
            [Value::String(format), Value::Int(from), Value::Int(to)] => (format, from, to, 1),
            [Value::String(format), Value::Int(from), Value::Int(to), Value::Int(stride)] => {
                (format, from, to, stride)
            }
            _ => return Err(misuse("sequence takes a format, two bounds and perhaps a stride")),
        };
        if !BOUNDS.contains(&from) || !BOUNDS.contains(&to) || stride == 0 {
            return Err(misuse("the bounds must be from 0 to 2^30 - 1, and the stride not 0"));
        }
        let format = NameFormat::parse(text)
            .ok_or_else(|| misuse("the format can have one conversion, of an integer"))?;
        // A negative stride points away from the far bound, which leaves nothing to visit.
        let steps = if stride < 0 && from != to {
            0
        } else if format.is_constant() {
            1
        } else {
            (to - from).abs() / stride.saturating_abs() + 1
        };
        let mut items = Vec::new();
        let mut known = self.numbered.remove(text).unwrap_or_default();
        for number in (0..steps).map(|step| from + step * stride * (to - from).signum()) {
            if let Some(&record) = known.get(&number) {
                items.push(Item::Def(record));
                continue;
            }
            let name = format.apply(number);
            let record = self
                .records
                .def(&name)
                .ok_or_else(|| misuse(&format!("there is no record {name}")))?;
            let members = self.evaluate(Value::Def(record), record)?;
            if members == [Item::Def(record.id())] {
                known.insert(number, record.id());
            }
            items.extend(members);
        }
        self.numbered.insert(text, known);
        Ok(without_repeats(items))
    }

    /// Makes a tuple of the first members of the maker's sets, another of the second, and so on.
    fn zip(&mut self, maker: Record<'a>) -> Read<Vec<Item>> {
        let fault = |what: &str| Err(maker.error(format!("{} {what}", maker.name())));
        let expressions = maker.values("SubRegs")?;
        if expressions.len() != maker.defs("SubRegIndices")?.len() {
            return fault("must have as many sets as indices");
        }
        if expressions.len() < 2 {
            return fault("must have at least two sub-registers");
        }
        let sets =
            expressions.iter().map(|&set| self.evaluate(set, maker)).collect::<Read<Vec<_>>>()?;
        let count = sets.iter().map(Vec::len).min().unwrap_or(0);
        if (1..count).contains(&maker.typed("RegAsmNames", "a list", Value::as_list)?.len()) {
            return fault("has fewer assembly names than tuples");
        }
        if self.tuples.len() + count > limits::REGISTERS {
            return fault(&format!("makes too many registers: the limit is {}", limits::REGISTERS));
        }
        let first = self.tuples.len();
        let mut name = String::new();
        for at in 0..count {
            let parts: Vec<Item> = sets.iter().map(|set| set[at]).collect();
            name.clear();
            parts.iter().for_each(|&part| name.extend([self.name(part), "_"]));
            name.pop();
            if name.len() > limits::NAME_LENGTH {
                return fault(&format!("makes a name of more than {} bytes", limits::NAME_LENGTH));
            }
            self.tuples.push(Tuple { name: name.clone(), maker, rank: at, parts });
        }
        Ok((first..first + count).map(|at| Item::Tuple(at as u16)).collect())
    }
}

fn rearrange(operator: &str, mut items: Vec<Item>, count: i64) -> Result<Vec<Item>, &'static str> {
    let rotation = count.checked_rem_euclid(items.len() as i64).unwrap_or(0) as usize;
    match (operator, usize::try_from(count)) {
        ("rotl", _) => items.rotate_left(rotation),
        ("rotr", _) => items.rotate_right(rotation),
        (_, Err(_)) => return Err("the number must not be negative"),
        ("shl", Ok(count)) => drop(items.drain(..count.min(items.len()))),
        ("trunc", Ok(count)) => items.truncate(count),
        (_, Ok(0)) => return Err("the stride must be positive"),
        (_, Ok(stride)) => items = items.into_iter().step_by(stride).collect(),
    }
    Ok(items)
}
