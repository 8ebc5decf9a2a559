//! Lists of names as people read them.

/// Joins names with commas, and writes a run of three or more such as `R0, R1, R2` as `R0-R2`.
/// No name is left out, so two different lists never read the same.
pub(crate) fn join<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    abridge(names, usize::MAX)
}

/// As [`join`], but after `most` names or runs the rest become a count.
pub(crate) fn abridge<S: AsRef<str>>(names: impl IntoIterator<Item = S>, most: usize) -> String {
    let names: Vec<S> = names.into_iter().collect();
    let mut pieces = Vec::new();
    let mut rest = &names[..];
    while let Some(first) = rest.first().filter(|_| pieces.len() < most) {
        let steps = rest.windows(2).take_while(|pair| follows(pair[0].as_ref(), pair[1].as_ref()));
        let (piece, length) = match steps.count() {
            0 | 1 => (first.as_ref().to_owned(), 1),
            steps => (format!("{}-{}", first.as_ref(), rest[steps].as_ref()), steps + 1),
        };
        pieces.push(piece);
        rest = &rest[length..];
    }
    match rest.len() {
        0 if pieces.is_empty() => "none".to_owned(),
        0 => pieces.join(", "),
        hidden => format!("{} and {hidden} more", pieces.join(", ")),
    }
}

/// Whether `next` is `name` with its one number raised by one.
fn follows(name: &str, next: &str) -> bool {
    fn split(name: &str) -> Option<(&str, u64, &str)> {
        let (stem, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let end = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
        Some((stem, rest[..end].parse().ok()?, &rest[end..]))
    }
    split(name).zip(split(next)).is_some_and(|((stem, number, tail), next)| {
        number.checked_add(1).is_some_and(|number| (stem, number, tail) == next)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_folded_and_gaps_are_not() {
        let names = ["F0", "F1", "F2", "F4", "F5", "V0_LO", "V1_LO", "V2_LO", "V3_HI", "SP"];
        assert_eq!(join(names), "F0-F2, F4, F5, V0_LO-V2_LO, V3_HI, SP");
        assert_eq!(abridge(names, 2), "F0-F2, F4 and 6 more");
        assert_eq!(join([""; 0]), "none");
    }
}
