//! Follows a register through the set expressions of a class, to where it is named or dropped.

use reginc_tablegen::{Record, RecordId, Value};
use rustc_hash::FxHashSet;

use super::Sets;
use crate::target::Target;

struct Follower<'a> {
    sets: Sets<'a>,
    register: &'a str,
    /// The records passed so far.
    path: Vec<&'a str>,
    visited: FxHashSet<RecordId>,
}

impl Target {
    /// The innermost expression that brings `register` into the declared class `class` or, if it is
    /// no member, the one that drops it. With it come the records that lead there, `class` first.
    /// There is none without sources, or if no expression ever has the register.
    pub fn route<'a>(&'a self, class: &str, register: &'a str) -> Option<(Vec<&'a str>, String)> {
        let records = &self.origins.as_ref()?.records;
        let (class, (path, visited)) = (records.def(class)?, Default::default());
        let mut follower = Follower { sets: Sets::new(records), register, path, visited };
        let expression = follower.follow(Value::Def(class), class)?;
        Some((follower.path, expression.to_string()))
    }
}

impl<'a> Follower<'a> {
    fn has(&mut self, set: Value<'a>, owner: Record<'a>) -> bool {
        let items = self.sets.evaluate(set, owner).unwrap_or_default();
        items.into_iter().any(|item| self.sets.name(item) == self.register)
    }

    fn follow(&mut self, set: Value<'a>, owner: Record<'a>) -> Option<Value<'a>> {
        let operands: Vec<Value> = match set {
            Value::Def(record) if record.is_a("RegisterClass") => {
                self.visited.insert(record.id()).then_some(())?;
                self.path.push(record.name());
                let found = self.follow(record.field("MemberList")?, record);
                self.path.truncate(self.path.len() - usize::from(found.is_none()));
                return found;
            }
            Value::List(list) => list.iter().collect(),
            Value::Dag(dag) => {
                let is_subtraction = dag.operator().as_def().is_some_and(|it| it.name() == "sub");
                dag.args().iter().take(if is_subtraction { 1 } else { usize::MAX }).collect()
            }
            _ => Vec::new(),
        };
        let is_set =
            |value: &Value| matches!(value, Value::Def(_) | Value::List(_) | Value::Dag(_));
        let mut operands = operands.into_iter().filter(is_set);
        let giver = operands.clone().find(|&operand| self.has(operand, owner));
        match (self.has(set, owner), giver) {
            (true, Some(giver)) => self.follow(giver, owner),
            (true, None) | (false, Some(_)) => Some(set),
            (false, None) => operands.find_map(|operand| self.follow(operand, owner)),
        }
    }
}
