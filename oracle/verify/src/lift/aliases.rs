//! Recovers ad-hoc aliases from the units that have two roots.
//!
//! Either root can name the other. The choice decides the order of the units, and a record can
//! name only those that are defined before it.

use reginc_inc::RegisterInfo;
use reginc_tables::ids::RegId;
use reginc_tables::{Description, IdSet};

use super::ours;

pub(super) fn read(description: &mut Description, info: &RegisterInfo) {
    let pairs = info.units.iter().filter_map(|unit| match unit.roots[..] {
        [root, alias] => Some((ours(root), ours(alias))),
        _ => None,
    });
    let pairs: Vec<(RegId, RegId)> = pairs.collect();
    for of_root in pairs.chunk_by(|a, b| a.0 == b.0) {
        // A root meets the earlier registers that name it, those that it names, and then the later
        // ones that name it. So an alias that must name the root takes its neighbours with it.
        let root = of_root[0].0;
        let must_name_root = |alias| needs(description, alias, root);
        let earlier = of_root.iter().rposition(|&(_, it)| it < root && must_name_root(it));
        let later = of_root.iter().position(|&(_, it)| it > root && must_name_root(it));
        let named_by_root = earlier.map_or(0, |at| at + 1)..later.unwrap_or(of_root.len());
        for (at, &(_, alias)) in of_root.iter().enumerate() {
            let (naming, named) =
                if named_by_root.contains(&at) { (root, alias) } else { (alias, root) };
            description.registers[naming].aliases.push(named);
        }
    }
}

/// Whether `wanted` has to be defined before `reg`.
fn needs(description: &Description, reg: RegId, wanted: RegId) -> bool {
    let mut needed = IdSet::from_iter([reg]);
    let mut pending = vec![reg];
    while let Some(next) = pending.pop() {
        for other in description.registers[next].references() {
            if !needed.contains(other) {
                needed.insert(other);
                pending.push(other);
            }
        }
    }
    needed.contains(wanted)
}
