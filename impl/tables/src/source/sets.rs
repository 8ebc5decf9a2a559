//! Evaluates set expressions such as `(sub (sequence "R%u", 0, 15), SP)` to ordered sets.

use std::rc::Rc;

use reginc_tablegen::{Dag, Diagnostic, Record, RecordId, Records, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::fields::{Fields, Read};
use super::sequence::NameFormat;
use crate::limits;

/// A member of a set.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Item {
    Def(RecordId),
    /// A position in [`Sets::tuples`].
    Tuple(usize),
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
    depth: usize,
}

fn without_repeats(mut items: Vec<Item>) -> Vec<Item> {
    let mut seen = FxHashSet::with_capacity_and_hasher(items.len(), Default::default());
    items.retain(|&item| seen.insert(item));
    items
}

impl<'a> Sets<'a> {
    pub fn new(records: &'a Records) -> Self {
        Self { records, tuples: Vec::new(), expansions: FxHashMap::default(), depth: 0 }
    }

    pub fn name(&self, item: Item) -> &str {
        match item {
            Item::Def(id) => self.records.get(id).name(),
            Item::Tuple(at) => &self.tuples[at].name,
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
            self.evaluate(record.value("MemberList")?, record)?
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
        let (mut items, mut seen) = (Vec::new(), FxHashSet::default());
        for operand in operands {
            items.extend(
                self.evaluate(operand, owner)?.into_iter().filter(|&item| seen.insert(item)),
            );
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
                let others = FxHashSet::from_iter(self.union(operands.into_iter().skip(1), owner)?);
                items.retain(|item| others.contains(item) == (operator == "and"));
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
        let (format, from, to, stride) = match *operands {
            [Value::String(format), Value::Int(from), Value::Int(to)] => (format, from, to, 1),
            [Value::String(format), Value::Int(from), Value::Int(to), Value::Int(stride)] => {
                (format, from, to, stride)
            }
            _ => return Err(misuse("sequence takes a format, two bounds and perhaps a stride")),
        };
        if !BOUNDS.contains(&from) || !BOUNDS.contains(&to) || stride == 0 {
            return Err(misuse("the bounds must be from 0 to 2^30 - 1, and the stride not 0"));
        }
        let format = NameFormat::parse(format)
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
        for step in 0..steps {
            let name = format.apply(from + step * stride * (to - from).signum());
            let record = self
                .records
                .def(&name)
                .ok_or_else(|| misuse(&format!("there is no record {name}")))?;
            items.extend(self.evaluate(Value::Def(record), record)?);
        }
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
        if (1..count).contains(&maker.values("RegAsmNames")?.len()) {
            return fault("has fewer assembly names than tuples");
        }
        if self.tuples.len() + count > limits::REGISTERS {
            return fault(&format!("makes too many registers: the limit is {}", limits::REGISTERS));
        }
        let first = self.tuples.len();
        for at in 0..count {
            let parts: Vec<Item> = sets.iter().map(|set| set[at]).collect();
            let name = parts.iter().map(|&part| self.name(part)).collect::<Vec<_>>().join("_");
            if name.len() > limits::NAME_LENGTH {
                return fault(&format!("makes a name of more than {} bytes", limits::NAME_LENGTH));
            }
            self.tuples.push(Tuple { name, maker, rank: at, parts });
        }
        Ok((first..first + count).map(Item::Tuple).collect())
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
