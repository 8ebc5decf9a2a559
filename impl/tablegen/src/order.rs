//! The order in which LLVM lists records.

use std::cmp::Ordering;

/// Agrees with `StringRef::compare_numeric`: a longer digit run is larger, leading zeros and all.
pub fn natural_order(mut left: &[u8], mut right: &[u8]) -> Ordering {
    let digits = |text: &[u8]| text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let common = left.iter().zip(right).take_while(|(a, b)| a == b).count();
    let settled = left[..common].iter().rposition(|byte| !byte.is_ascii_digit());
    let settled = settled.map_or(0, |last| last + 1);
    (left, right) = (&left[settled..], &right[settled..]);
    while !left.is_empty() && !right.is_empty() {
        let (left_len, right_len) = match (digits(left), digits(right)) {
            (0, _) | (_, 0) => (1, 1),
            runs => runs,
        };
        let order = (left_len, &left[..left_len]).cmp(&(right_len, &right[..right_len]));
        if order.is_ne() {
            return order;
        }
        (left, right) = (&left[left_len..], &right[right_len..]);
    }
    left.len().cmp(&right.len())
}
