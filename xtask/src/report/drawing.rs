//! Draws a register before and after: a bar over the bits of each sub-register, and its lanes.

use std::io::{self, Write};

use reginc_check::show::{Anatomy, AnatomyPart};

use super::markup::Escaped;

/// The widest tuples have hundreds of sub-registers.
const ROWS: usize = 40;

/// One register on each side that has it.
pub struct Drawing {
    pub old: Option<Anatomy>,
    pub new: Option<Anatomy>,
    /// Other changed registers with the same picture.
    pub alike: Vec<String>,
}

impl Drawing {
    pub fn looks_like(&self, other: &Self) -> bool {
        fn shape(side: &Option<Anatomy>) -> Option<impl PartialEq> {
            let side = side.as_ref()?;
            let parts = side.parts.iter().map(|part| (&part.index, part.range, part.lanes));
            Some((side.size, parts.collect::<Vec<_>>()))
        }
        shape(&self.old) == shape(&other.old) && shape(&self.new) == shape(&other.new)
    }
}

pub(super) fn write(drawing: &Drawing, out: &mut dyn Write) -> io::Result<()> {
    let Drawing { old, new, alike } = drawing;
    let parts = || old.iter().chain(new).flat_map(|side| &side.parts);
    // Both sides are drawn to one scale, and with the same columns of lanes.
    let sizes = old.iter().chain(new).filter_map(|side| side.size).map(u64::from);
    let ends = parts().filter_map(extent).map(|(offset, size)| offset + size);
    let scale = sizes.chain(ends).max().unwrap_or(0).max(1);
    let lanes = parts().filter_map(|part| part.lanes).fold(0, |all, lanes| all | lanes);
    writeln!(out, r#"<div class="drawing by-level">"#)?;
    for (label, side, other) in [("old", old, new), ("new", new, old)] {
        let Some(side) = side else { continue };
        let bits = side.size.map(|size| format!(", {size} bits")).unwrap_or_default();
        let name = Escaped(&side.name);
        writeln!(out, "<table><caption>{label}: {name}{bits}</caption>")?;
        writeln!(
            out,
            "<tr><th>register</th><th>index</th><th colspan=\"2\">bits</th><th>lanes</th></tr>"
        )?;
        let whole = bar(side.size.map(|size| (0, size.into())), scale);
        writeln!(out, r#"<tr class="whole"><td>{name}</td><td></td>{whole}<td></td></tr>"#)?;
        for part in side.parts.iter().take(ROWS) {
            let is_same = |p: &AnatomyPart| {
                (&p.name, &p.index, p.range) == (&part.name, &part.index, part.range)
            };
            let class = if other.iter().flat_map(|other| &other.parts).any(is_same) {
                ""
            } else {
                "differs"
            };
            let (name, index) = (Escaped(&part.name), Escaped(&part.index));
            write!(out, r#"<tr class="{class}"><td>{name}</td><td>{index}</td>"#)?;
            write!(out, "{}", bar(extent(part), scale))?;
            let own = part.lanes.unwrap_or(0);
            write!(out, r#"<td class="lanes" title="{own:#x}">"#)?;
            for bit in (0..64).filter(|bit| lanes >> bit & 1 != 0) {
                out.write_all(if own >> bit & 1 != 0 { b"<b></b>" } else { b"<i></i>" })?;
            }
            writeln!(out, "</td></tr>")?;
        }
        if let Some(hidden) = side.parts.len().checked_sub(ROWS).filter(|&hidden| hidden > 0) {
            writeln!(out, r#"<tr><td class="quiet" colspan="5">and {hidden} more</td></tr>"#)?;
        }
        writeln!(out, "</table>")?;
    }
    if !alike.is_empty() {
        writeln!(out, r#"<p class="quiet">Likewise {}</p>"#, Escaped(&alike.join(", ")))?;
    }
    writeln!(out, "</div>")
}

fn extent(part: &AnatomyPart) -> Option<(u64, u64)> {
    Some((part.range.offset?.into(), part.range.size?.into()))
}

/// Two cells: the bar, and its bits in figures.
fn bar(extent: Option<(u64, u64)>, scale: u64) -> String {
    let Some((offset, size)) = extent.filter(|extent| extent.1 > 0) else {
        return r#"<td class="bits"></td><td>unknown</td>"#.into();
    };
    let [left, width] = [offset, size].map(|bits| 100.0 * bits as f64 / scale as f64);
    let bits = format!("{offset}..{}", offset + size - 1);
    format!(
        r#"<td class="bits"><div style="margin-left:{left:.2}%;width:{width:.2}%"></div></td><td>{bits}</td>"#
    )
}
