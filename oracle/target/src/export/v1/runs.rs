//! Lists of numbers, stored with their arithmetic runs folded.

use reginc_inc::{ByIndex, Id};
use serde::Deserialize;

use crate::export::{Budget, Result, invalid};

#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(super) struct Runs(Vec<Run>);

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "a number, or a run [first, step, count]")]
enum Run {
    One(i32),
    /// First, step and count.
    Many(i32, i32, u32),
}

/// Expands [`Runs`] within a budget.
#[derive(Default)]
pub(super) struct Expander(Budget);

impl Expander {
    pub fn spend(&self, count: usize) -> Result<()> {
        self.0.spend(count)
    }

    fn numbers(&self, runs: &Runs) -> Result<Vec<i64>> {
        let mut numbers = Vec::new();
        for &run in &runs.0 {
            let (first, step, count) = match run {
                Run::One(number) => (number, 0, 1),
                Run::Many(first, step, count) => (first, step, count),
            };
            if numbers.len() + count as usize > 1 << 17 {
                return Err(invalid("a list is longer than any table"));
            }
            self.spend(count as usize)?;
            numbers.extend((0..i64::from(count)).map(|n| i64::from(first) + n * i64::from(step)));
        }
        Ok(numbers)
    }

    /// The IDs that lie at the given distances from `base`.
    pub fn relative<I: Id>(&self, runs: &Runs, base: u16) -> Result<Vec<I>> {
        self.numbers(runs)?.into_iter().map(|number| id(number + i64::from(base))).collect()
    }

    pub fn ids<I: Id, C: FromIterator<I>>(&self, runs: &Runs) -> Result<C> {
        let ids: Vec<I> = self.numbers(runs)?.into_iter().map(id).collect::<Result<_, _>>()?;
        // As a bit set, a list takes room for every number up to its largest.
        self.spend(ids.iter().max().map_or(0, |id| usize::from(id.number() / 32)))?;
        Ok(ids.into_iter().collect())
    }

    pub fn optional<I: Id, C: FromIterator<I>>(&self, runs: &Option<Runs>) -> Result<Option<C>> {
        runs.as_ref().map(|runs| self.ids(runs)).transpose()
    }

    pub fn answers<I: Id, C: FromIterator<Option<I>>>(&self, runs: &Runs) -> Result<C> {
        let answer = |number| (number != -1).then(|| id(number)).transpose();
        self.numbers(runs)?.into_iter().map(answer).collect()
    }

    pub fn rows<I: Id, C: FromIterator<ByIndex<I>>>(&self, rows: &[Runs]) -> Result<C> {
        rows.iter().map(|row| self.answers(row)).collect()
    }
}

fn id<I: Id>(number: i64) -> Result<I> {
    let too_wide = |_| invalid(format!("{number} is not the number of any entity"));
    u16::try_from(number).map(I::new).map_err(too_wide)
}
