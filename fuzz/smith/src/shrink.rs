//! The shrinker: makes a description smaller for as long as it keeps showing a failure.
//!
//! Every step strictly reduces the description and leaves no dangling name, so shrinking ends,
//! and few tries are wasted on text that does not parse.

use std::collections::BTreeSet;

use crate::sketch::{Def, Sketch, Value};

/// Fields that list the same things as another field, position by position.
const PAIRED_FIELDS: [&str; 2] = ["SubRegs", "SubRegIndices"];

/// Fields without which LLVM cannot read a record, or would compute with undefined values.
const VITAL_FIELDS: [&str; 3] = ["InstructionSet", "Size", "SubRegIndices"];

impl Sketch {
    /// The smallest description found for which `fails` holds, or `None` if it does not hold for
    /// this one.
    pub fn shrink(&self, mut fails: impl FnMut(&Sketch) -> bool) -> Option<Sketch> {
        if !fails(self) {
            return None;
        }
        let mut best = self.clone();
        loop {
            let before = best.clone();
            best.drop_defs(&mut fails);
            best.drop_modes(&mut fails);
            best.simplify_defs(&mut fails);
            if best == before {
                return Some(best);
            }
        }
    }

    fn adopt(&mut self, smaller: Sketch, fails: &mut impl FnMut(&Sketch) -> bool) -> bool {
        let still_fails = fails(&smaller);
        if still_fails {
            *self = smaller;
        }
        still_fails
    }

    /// Tries ever shorter runs of definitions, last first. The first one is the target.
    fn drop_defs(&mut self, fails: &mut impl FnMut(&Sketch) -> bool) {
        let mut run = self.defs.len().next_power_of_two();
        while run > 1 {
            run /= 2;
            let mut end = self.defs.len();
            while end > 1 {
                let start = end.saturating_sub(run).max(1);
                let mut smaller = self.clone();
                let gone = smaller.defs.drain(start..end).map(|def| def.name).collect();
                smaller.forget(gone);
                self.adopt(smaller, fails);
                end = start;
            }
        }
    }

    fn drop_modes(&mut self, fails: &mut impl FnMut(&Sketch) -> bool) {
        for position in (0..self.modes.len()).rev() {
            let mut smaller = self.clone();
            let gone = BTreeSet::from([smaller.modes.remove(position)]);
            smaller.forget(gone);
            self.adopt(smaller, fails);
        }
    }

    fn simplify_defs(&mut self, fails: &mut impl FnMut(&Sketch) -> bool) {
        for position in (0..self.defs.len()).rev() {
            while simpler_defs(&self.defs[position]).into_iter().any(|def| {
                let mut smaller = self.clone();
                smaller.defs[position] = def;
                self.adopt(smaller, fails)
            }) {}
        }
    }

    /// Removes every mention of the names, and the definitions that cannot do without them.
    fn forget(&mut self, mut gone: BTreeSet<String>) {
        self.defs.retain_mut(|def| {
            let survives = forget_in_def(def, &gone);
            if !survives {
                gone.insert(def.name.clone());
            }
            survives
        });
    }
}

fn forget_in_def(def: &mut Def, gone: &BTreeSet<String>) -> bool {
    let paired = def.fields.iter_mut().filter(|(field, _)| PAIRED_FIELDS.contains(field));
    forget_in_step(paired.map(|(_, value)| value).collect(), gone);
    def.fields.retain_mut(|(_, value)| forget(value, gone) && *value != Value::List(Vec::new()));
    def.mixins.retain_mut(|mixin| forget(mixin, gone));
    if def.class == "RegisterTuples" {
        forget_in_step(def.arguments.iter_mut().collect(), gone);
    }
    def.arguments.iter_mut().all(|argument| forget(argument, gone))
}

/// Removes from parallel lists each position at which any of them has one of the names.
fn forget_in_step(values: Vec<&mut Value>, gone: &BTreeSet<String>) {
    let is_gone = |item: &Value| matches!(item, Value::Name(name) if gone.contains(name));
    let mut lists = Vec::new();
    let mut positions = BTreeSet::new();
    for value in values {
        if let Value::List(items) = value {
            positions.extend((0..items.len()).filter(|&n| is_gone(&items[n])));
            lists.push(items);
        }
    }
    for items in lists {
        let mut position = 0..;
        items.retain(|_| position.next().is_some_and(|n| !positions.contains(&n)));
    }
}

/// Says whether anything is left of the value.
fn forget(value: &mut Value, gone: &BTreeSet<String>) -> bool {
    match value {
        Value::Int(_) | Value::Text(_) | Value::Verbatim(_) => {}
        Value::Name(name) => return !gone.contains(name),
        Value::List(items) | Value::Dag("add", items) => items.retain_mut(|v| forget(v, gone)),
        Value::Dag(_, operands) => {
            for operand in operands {
                if !forget(operand, gone) {
                    *operand = Value::Dag("add", Vec::new());
                }
            }
        }
        Value::Sequence(_, names) => {
            if names.iter().any(|name| gone.contains(name)) {
                *value = Value::set(names.iter().filter(|name| !gone.contains(*name)));
            }
        }
        Value::New(_, arguments) => {
            forget_in_step(arguments.iter_mut().collect(), gone);
            return arguments.iter_mut().all(|argument| forget(argument, gone));
        }
    }
    true
}

fn simpler_defs(def: &Def) -> Vec<Def> {
    let mut simpler = Vec::new();
    for (position, (field, value)) in def.fields.iter().enumerate() {
        if VITAL_FIELDS.contains(field) {
            continue;
        }
        let goes_too = |other: &str| [*field, other] == PAIRED_FIELDS;
        let mut without = def.clone();
        without.fields.retain(|(other, _)| other != field && !goes_too(other));
        simpler.push(without);
        for value in simpler_values(value).into_iter().filter(|_| !PAIRED_FIELDS.contains(field)) {
            let mut changed = def.clone();
            changed.fields[position].1 = value;
            simpler.push(changed);
        }
    }
    if !def.mixins.is_empty() {
        simpler.push(Def { mixins: Vec::new(), ..def.clone() });
    }
    let arguments = with_one_simpler(&def.arguments);
    simpler.extend(arguments.into_iter().map(|arguments| Def { arguments, ..def.clone() }));
    simpler
}

fn simpler_values(value: &Value) -> Vec<Value> {
    match value {
        Value::List(items) => {
            let shorter = with_one_fewer(items).into_iter().chain(with_one_simpler(items));
            shorter.map(Value::List).collect()
        }
        Value::Dag(operator, operands) => {
            let mut simpler = Vec::new();
            for operand in operands {
                match operand {
                    Value::Dag(..) | Value::Sequence(..) => simpler.push(operand.clone()),
                    Value::Name(name) if *operator != "add" => simpler.push(Value::set([name])),
                    _ => {}
                }
            }
            let mut lists = if *operator == "add" { with_one_fewer(operands) } else { Vec::new() };
            lists.retain(|operands| !matches!(operands[0], Value::List(_)));
            lists.extend(with_one_simpler(operands));
            simpler.extend(lists.into_iter().map(|operands| Value::Dag(operator, operands)));
            simpler
        }
        _ => Vec::new(),
    }
}

/// Never gives an empty list.
fn with_one_fewer(values: &[Value]) -> Vec<Vec<Value>> {
    let positions = (0..values.len()).filter(|_| values.len() > 1);
    positions.map(|n| [&values[..n], &values[n + 1..]].concat()).collect()
}

fn with_one_simpler(values: &[Value]) -> Vec<Vec<Value>> {
    let replaced = |n: usize, value| [&values[..n], &[value], &values[n + 1..]].concat();
    let at = |n: usize| simpler_values(&values[n]).into_iter().map(move |v| replaced(n, v));
    (0..values.len()).flat_map(at).collect()
}
