//! Finds what somebody means by a name that they typed, or pasted from C++, a debugger or MIR.

use reginc_inc::EntityKind;

/// What C++ appends to the name of a record.
const SUFFIXES: [&str; 5] = ["", "RegClassID", "RegClass", "_SaveList", "_RegMask"];

/// How many near names are offered.
const SUGGESTIONS: usize = 5;

/// The name without its qualifier or sigil, and the kind that a sigil stands for.
fn plain(typed: &str) -> (Option<EntityKind>, &str) {
    let typed = typed.trim();
    if let Some(index) = typed.strip_prefix("%subreg.") {
        (Some(EntityKind::Index), index)
    } else if let Some((_, name)) = typed.rsplit_once(':') {
        (None, name)
    } else if let Some(register) = typed.strip_prefix(['$', '%']) {
        (Some(EntityKind::Register), register)
    } else {
        (None, typed)
    }
}

/// The items of `all` that `typed` names: exactly, or else in any case. If none does, the registers
/// that have it among their `assembly_names`.
pub(crate) fn find<T: Copy>(
    typed: &str,
    all: &[(EntityKind, &str, T)],
    assembly_names: impl Fn(&str) -> Vec<String>,
) -> Vec<T> {
    let (kind, name) = plain(typed);
    let those = |is_meant: &dyn Fn(EntityKind, &str) -> bool| {
        let meant =
            all.iter().filter(|it| kind.is_none_or(|kind| kind == it.0) && is_meant(it.0, it.1));
        Some(Vec::from_iter(meant.map(|it| it.2))).filter(|found| !found.is_empty())
    };
    let in_assembly = |kind, own: &str| {
        let is_same = |it: &String| [name, typed].iter().any(|name| it.eq_ignore_ascii_case(name));
        kind == EntityKind::Register && assembly_names(own).iter().any(is_same)
    };
    let mut spellings = SUFFIXES.iter().filter_map(|suffix| name.strip_suffix(suffix));
    (spellings.clone().find_map(|name| those(&|_, own| own == name)))
        .or_else(|| spellings.find_map(|name| those(&|_, own| own.eq_ignore_ascii_case(name))))
        .or_else(|| those(&in_assembly))
        .unwrap_or_default()
}

/// The few of `all` that come closest to `typed`, best first.
pub(crate) fn nearest<'a>(typed: &str, all: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let wanted = plain(typed).1.to_lowercase();
    let near = all.into_iter().filter_map(|name| {
        let lower = name.to_lowercase();
        let distance = strsim::osa_distance(&wanted, &lower);
        let is_near = distance <= wanted.len().div_ceil(3) || lower.contains(&wanted);
        is_near.then_some((distance, name))
    });
    let mut near: Vec<_> = near.collect();
    near.sort_unstable();
    near.dedup();
    near.into_iter().map(|(_, name)| name).take(SUGGESTIONS).collect()
}
