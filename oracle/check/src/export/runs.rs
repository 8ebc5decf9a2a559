//! Lists of numbers, stored with their arithmetic runs folded.

use std::cell::Cell;

use reginc_inc::{ByIndex, Id};
use serde::{Deserialize, Serialize};

use super::ExportError;

/// The most numbers that one export may expand to: some thirty times AMDGPU's.
const EXPANSION_LIMIT: usize = 1 << 26;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Runs(Vec<Run>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "a number, or a run [first, step, count]")]
enum Run {
    One(i32),
    /// First, step and count.
    Many(i32, i32, u32),
}

impl Runs {
    pub fn new(numbers: impl IntoIterator<Item = i32>) -> Self {
        let numbers: Vec<i32> = numbers.into_iter().collect();
        let (mut runs, mut rest) = (Vec::new(), &numbers[..]);
        while let Some(&first) = rest.first() {
            let step = rest.get(1).map_or(0, |second| second - first);
            let count = 1 + rest.windows(2).take_while(|pair| pair[1] - pair[0] == step).count();
            let folds = count > 3;
            runs.push(if folds { Run::Many(first, step, count as u32) } else { Run::One(first) });
            rest = &rest[if folds { count } else { 1 }..];
        }
        Self(runs)
    }

    pub fn of_ids<I: Id>(ids: impl IntoIterator<Item = I>) -> Self {
        Self::new(ids.into_iter().map(|id| id.number().into()))
    }

    /// Stores "none" as -1.
    pub fn of_answers<I: Id>(answers: &[Option<I>]) -> Self {
        Self::new(answers.iter().map(|id| id.map_or(-1, |id| id.number().into())))
    }
}

/// Expands [`Runs`], and stops before a small file can claim much memory.
#[derive(Default)]
pub(super) struct Expander {
    spent: Cell<usize>,
}

impl Expander {
    pub fn spend(&self, count: usize) -> Result<(), ExportError> {
        self.spent.set(self.spent.get().saturating_add(count));
        if self.spent.get() > EXPANSION_LIMIT {
            let limit =
                format!("its lists expand to more than the limit of {EXPANSION_LIMIT} numbers");
            return Err(ExportError::Invalid(limit));
        }
        Ok(())
    }

    fn numbers(&self, runs: &Runs) -> Result<Vec<i64>, ExportError> {
        let mut numbers = Vec::new();
        for &run in &runs.0 {
            let (first, step, count) = match run {
                Run::One(number) => (number, 0, 1),
                Run::Many(first, step, count) => (first, step, count),
            };
            if numbers.len() + count as usize > 1 << 17 {
                return Err(ExportError::Invalid("a list is longer than any table".into()));
            }
            self.spend(count as usize)?;
            numbers.extend((0..i64::from(count)).map(|n| i64::from(first) + n * i64::from(step)));
        }
        Ok(numbers)
    }

    /// The IDs that lie at the given distances from `base`.
    pub fn relative<I: Id>(&self, runs: &Runs, base: u16) -> Result<Vec<I>, ExportError> {
        self.numbers(runs)?.into_iter().map(|number| id(number + i64::from(base))).collect()
    }

    pub fn ids<I: Id, C: FromIterator<I>>(&self, runs: &Runs) -> Result<C, ExportError> {
        let ids: Vec<I> = self.numbers(runs)?.into_iter().map(id).collect::<Result<_, _>>()?;
        // As a bit set, a list takes room for every number up to its largest.
        self.spend(ids.iter().max().map_or(0, |id| usize::from(id.number() / 32)))?;
        Ok(ids.into_iter().collect())
    }

    pub fn optional<I: Id, C: FromIterator<I>>(
        &self,
        runs: &Option<Runs>,
    ) -> Result<Option<C>, ExportError> {
        runs.as_ref().map(|runs| self.ids(runs)).transpose()
    }

    pub fn answers<I: Id, C: FromIterator<Option<I>>>(
        &self,
        runs: &Runs,
    ) -> Result<C, ExportError> {
        let answer = |number| (number != -1).then(|| id(number)).transpose();
        self.numbers(runs)?.into_iter().map(answer).collect()
    }

    pub fn rows<I: Id, C: FromIterator<ByIndex<I>>>(
        &self,
        rows: &[Runs],
    ) -> Result<C, ExportError> {
        rows.iter().map(|row| self.answers(row)).collect()
    }
}

fn id<I: Id>(number: i64) -> Result<I, ExportError> {
    let too_wide = |_| ExportError::Invalid(format!("{number} is not the number of any entity"));
    u16::try_from(number).map(I::new).map_err(too_wide)
}
