//! Runs many cases in few processes, and finds the ones that make a process fail.

use rayon::prelude::*;

use crate::tools::Failure;

const CASES_PER_RUN: usize = 400;
/// After this many of one run's cases have failed alone, the rest of a failing run is given up.
const MOST_FAILURES: usize = 80;

/// A case with its number. Its function is called `case` and that number.
pub type Numbered<'a, T> = (usize, &'a T);

/// What `run` makes of each case. It is given several at once, and answers for each in turn. A
/// case has a failure only if it fails alone.
pub fn each<T: Sync, R: Send>(
    cases: &[T],
    run: impl Fn(&[Numbered<T>]) -> Result<Vec<R>, Failure> + Sync,
) -> Vec<Result<R, Failure>> {
    let numbered: Vec<_> = cases.iter().enumerate().collect();
    let chunks = numbered.par_chunks(CASES_PER_RUN).with_max_len(1);
    let mut results: Vec<_> = chunks.flat_map_iter(|chunk| narrow(chunk, &run)).collect();
    results.sort_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}

fn narrow<T, R>(
    cases: &[Numbered<T>],
    run: &impl Fn(&[Numbered<T>]) -> Result<Vec<R>, Failure>,
) -> Vec<(usize, Result<R, Failure>)> {
    let (mut results, mut failures) = (Vec::new(), 0);
    let mut pending = vec![cases.to_vec()];
    while let Some(group) = pending.pop() {
        let numbers = group.iter().map(|case| case.0);
        match run(&group) {
            Ok(answers) => results.extend(numbers.zip(answers.into_iter().map(Ok))),
            Err(failure) if group.len() == 1 => {
                failures += 1;
                results.push((group[0].0, Err(failure)));
            }
            Err(_) if failures >= MOST_FAILURES => {
                let failure = Failure::refused("too many cases like it failed");
                results.extend(numbers.map(|number| (number, Err(failure.clone()))));
            }
            Err(failure) => {
                let (blamed, rest): (Vec<_>, Vec<_>) =
                    group.iter().copied().partition(|case| failure.blamed.contains(&case.0));
                // Failures come in runs, so once there are some, small groups rarely pass.
                let size = if failures > 1 && rest.len() <= 8 { 1 } else { rest.len().div_ceil(2) };
                pending.extend(rest.chunks(size.max(1)).rev().map(<[_]>::to_vec));
                pending.extend(blamed.into_iter().map(|case| vec![case]));
            }
        }
    }
    results
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    fn doubled(count: usize, is_bad: fn(usize) -> bool) -> (Vec<Result<usize, Failure>>, usize) {
        let (cases, runs): (Vec<_>, _) = ((0..count).collect(), AtomicUsize::new(0));
        let results = each(&cases, |group| {
            runs.fetch_add(1, Ordering::Relaxed);
            if group.iter().any(|case| is_bad(*case.1)) {
                return Err(Failure::refused("bad"));
            }
            Ok(group.iter().map(|case| case.1 * 2).collect())
        });
        (results, runs.into_inner())
    }

    #[test]
    fn only_the_case_that_fails_is_lost() {
        let (results, runs) = doubled(1000, |case| case == 617);
        for (case, result) in results.iter().enumerate() {
            assert_eq!(result.as_ref().ok().copied(), (case != 617).then_some(case * 2));
        }
        assert!(results.len() == 1000 && runs < 25, "{runs}");
    }

    #[test]
    fn a_flood_of_failures_is_given_up_and_never_passed() {
        let (results, runs) = doubled(400, |_| true);
        assert!(results.len() == 400 && results.iter().all(Result::is_err));
        assert!(runs < 150, "{runs}");
    }
}
