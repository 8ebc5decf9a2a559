//! Draws a register before and after: a bar over the bits of each sub-register, and its lanes.

use maud::{Markup, Render, html};
use reginc_inspect::show::{Anatomy, AnatomyPart};

use crate::console::printable;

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

impl Render for Drawing {
    fn render(&self) -> Markup {
        let Self { old, new, alike } = self;
        let parts = || old.iter().chain(new).flat_map(|side| &side.parts);
        // Both sides are drawn to one scale, and with the same columns of lanes.
        let sizes = old.iter().chain(new).filter_map(|side| side.size).map(u64::from);
        let ends = parts().filter_map(extent).map(|(offset, size)| offset + size);
        let scale = sizes.chain(ends).max().unwrap_or(0).max(1);
        let lanes = parts().filter_map(|part| part.lanes).fold(0, |all, lanes| all | lanes);
        html! {
            div.drawing.by-level {
                @for (label, side, other) in [("old", old, new), ("new", new, old)] {
                    @if let Some(side) = side { (table(label, side, other.as_ref(), scale, lanes)) }
                }
                @if !alike.is_empty() { p.quiet { "Likewise " (printable(&alike.join(", "))) } }
            }
        }
    }
}

fn table(label: &str, side: &Anatomy, other: Option<&Anatomy>, scale: u64, lanes: u64) -> Markup {
    let is_new = |part: &AnatomyPart| {
        let mut others = other.iter().flat_map(|other| &other.parts);
        others.all(|p| (&p.name, &p.index, p.range) != (&part.name, &part.index, part.range))
    };
    let name = printable(&side.name);
    html! {
        table {
            caption { (label) ": " (name) @if let Some(size) = side.size { ", " (size) " bits" } }
            tr { th { "register" } th { "index" } th colspan="2" { "bits" } th { "lanes" } }
            tr.whole { td { (name) } td {} (bar(side.size.map(|size| (0, size.into())), scale)) td {} }
            @for part in side.parts.iter().take(ROWS) {
                @let own = part.lanes.unwrap_or(0);
                tr.differs[is_new(part)] {
                    td { (printable(&part.name)) }
                    td { (printable(&part.index)) }
                    (bar(extent(part), scale))
                    td.lanes title=(format!("{own:#x}")) {
                        @for bit in (0..64).filter(|bit| lanes >> bit & 1 != 0) {
                            @if own >> bit & 1 != 0 { b {} } @else { i {} }
                        }
                    }
                }
            }
            @if side.parts.len() > ROWS {
                tr { td.quiet colspan="5" { "and " (side.parts.len() - ROWS) " more" } }
            }
        }
    }
}

fn extent(part: &AnatomyPart) -> Option<(u64, u64)> {
    Some((part.range.offset?.into(), part.range.size?.into()))
}

/// Two cells: the bar, and its bits in figures.
fn bar(extent: Option<(u64, u64)>, scale: u64) -> Markup {
    let Some((offset, size)) = extent.filter(|extent| extent.1 > 0) else {
        return html! { td.bits {} td { "unknown" } };
    };
    let [left, width] = [offset, size].map(|bits| 100.0 * bits as f64 / scale as f64);
    html! {
        td.bits { div style=(format!("margin-left:{left:.2}%;width:{width:.2}%")) {} }
        td { (offset) ".." (offset + size - 1) }
    }
}
