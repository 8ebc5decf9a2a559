//! Reads the names that TableGen gives to the classes and indices that it infers, such as
//! `GR32_with_sub_8bit`.
//!
//! In a generated file, only these names show what was inferred. A person can choose such a name
//! too, as AMDGPU does with `sub0_sub1`, so the sources decide where there are any.

use std::borrow::Cow;

/// The classes that `name` may be inferred from, the nearest last. For `GR32_ABCD_and_GR32_TC` or
/// `GR32_ABCD_with_sub_8bit`, that is `GR32_ABCD`.
pub fn parents_of_class(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    let joints = name.match_indices('_').map(|(at, _)| name.split_at(at));
    let joints = joints.filter(|(_, rest)| rest.starts_with("_with_") || rest.starts_with("_and_"));
    joints.map(|(parent, _)| parent)
}

/// Whether `name` is two or more indices joined by `_`, or by `_then_`.
pub fn is_compound_index(name: &str, is_index: impl Fn(&str) -> bool) -> bool {
    let mut starts = vec![0];
    for (end, _) in name.match_indices('_') {
        if starts.iter().any(|&start| name.get(start..end).is_some_and(&is_index)) {
            starts.push(end + 1);
            starts.extend(name[end..].starts_with("_then_").then_some(end + "_then_".len()));
        }
    }
    starts[1..].iter().any(|&start| is_index(&name[start..]))
}

/// Whether `name` is that of two indices applied in turn.
pub fn is_composed_index(name: &str) -> bool {
    name.contains("_then_")
}

/// A name without the number of an anonymous record, which changes whenever another one is added
/// earlier in the sources.
pub fn without_anonymous_number(name: &str) -> Cow<'_, str> {
    const ANONYMOUS: &str = "anonymous_";
    // Asking first is several times as fast.
    let split = name.contains(ANONYMOUS).then(|| name.split_once(ANONYMOUS));
    let Some((first, rest)) = split.flatten() else { return name.into() };
    let rest = rest.split(ANONYMOUS).map(|it| it.trim_start_matches(|c: char| c.is_ascii_digit()));
    Vec::from_iter([first].into_iter().chain(rest)).join(ANONYMOUS).into()
}
