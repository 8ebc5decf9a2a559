//! One self-contained page. It has no script: its filters are radio buttons and style rules.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use reginc_check::{Finding, Level};

use super::markup::Escaped;
use super::{Report, Section, details, drawing};

/// Items of one list, and characters of one item, beyond which the page would be slow to open.
const ITEMS: usize = 300;
const ITEM_LENGTH: usize = 1500;
/// A group with no more findings than this starts open.
const OPEN_UP_TO: usize = 12;

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let title = format!("reginc {}: {}", report.command, report.status().word());
    let findings = || report.sections.iter().flat_map(|s| s.changes.iter().chain(&s.findings));
    let levels: BTreeSet<_> = findings().map(|finding| finding.level).collect();
    let kinds: BTreeSet<_> = findings().map(|finding| finding.id).collect();
    // Each choice is a class that its elements have, and a label.
    let targets = report.sections.iter().enumerate().map(|(n, s)| (n.to_string(), s.name.clone()));
    let filters: [(&str, Vec<(String, String)>); 3] = [
        ("target", targets.collect()),
        (
            "level",
            levels.iter().rev().map(|level| (level.to_string(), level.to_string())).collect(),
        ),
        ("kind", kinds.iter().map(|&kind| (kind.to_owned(), kind.to_owned())).collect()),
    ];
    writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")?;
    writeln!(
        out,
        r#"<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#
    )?;
    writeln!(out, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
    write!(out, "<title>{title}</title>\n<style>\n{}", include_str!("page.css"))?;
    for (filter, choices) in &filters {
        for (value, _) in choices {
            let class = format!("{filter}-{value}");
            writeln!(
                out,
                "body:has(#{class}:checked) .by-{filter}:not(.{class}) {{ display: none }}"
            )?;
        }
    }
    writeln!(out, "</style>\n</head>\n<body>\n<h1>{title}</h1>\n<form>")?;
    for (filter, choices) in filters.iter().filter(|(_, choices)| choices.len() > 1) {
        write!(
            out,
            r#"<fieldset><legend>{filter}</legend><label><input type="radio" name="{filter}" checked>all</label>"#
        )?;
        for (value, label) in choices {
            let label = Escaped(label);
            write!(
                out,
                r#"<label><input type="radio" name="{filter}" id="{filter}-{value}">{label}</label>"#
            )?;
        }
        writeln!(out, "</fieldset>")?;
    }
    writeln!(out, "</form>")?;
    for (position, section) in report.sections.iter().enumerate() {
        writeln!(out, r#"<section class="by-target target-{position}">"#)?;
        write_section(section, if report.all { usize::MAX } else { ITEMS }, out)?;
        writeln!(out, "</section>")?;
    }
    writeln!(out, "</body>\n</html>")
}

fn write_section(section: &Section, most: usize, out: &mut dyn Write) -> io::Result<()> {
    let (name, verdict) = (Escaped(&section.name), Escaped(&section.verdict));
    let (word, status) = (section.status.word(), section.status as u8);
    writeln!(
        out,
        r#"<h2>{name} <span class="badge status-{status}">{word}</span></h2><p>{verdict}</p>"#
    )?;
    writeln!(out, r#"<p class="quiet">{}</p>"#, Escaped(&section.inputs.join(" \u{2192} ")))?;

    let mut groups = BTreeMap::<_, (usize, Vec<&Finding>)>::new();
    for (position, finding) in section.changes.iter().chain(&section.findings).enumerate() {
        groups.entry((finding.level, finding.id)).or_insert((position, Vec::new())).1.push(finding);
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|&((level, _), (first, _))| (std::cmp::Reverse(level), first));
    for ((level, id), (_, findings)) in groups {
        let open = if findings.len() <= OPEN_UP_TO || level == Level::Error { " open" } else { "" };
        writeln!(out, r#"<details class="by-level level-{level} by-kind kind-{id}"{open}>"#)?;
        let count = findings.len();
        writeln!(
            out,
            r#"<summary><span class="badge {level}">{level}</span> {id} <span class="quiet">{count}</span></summary>"#
        )?;
        let items = findings.iter().map(|finding| {
            let place = Some(finding.place.to_string()).filter(|place| !place.is_empty());
            (&finding.message, place.into_iter().chain(details(finding)).collect())
        });
        write_items(items, most, out)?;
    }
    if !section.drawings.is_empty() {
        writeln!(out, r#"<h3 class="by-level">Changed registers</h3>"#)?;
        section.drawings.iter().try_for_each(|one| drawing::write(one, out))?;
    }
    let effects =
        section.effects.iter().map(|(title, items)| (format!("effects: {title}"), items, true));
    let lists = section.lists.iter().map(|list| (list.title.clone(), &list.items, list.folded));
    for (title, items, folded) in effects.chain(lists) {
        let (open, count) = (if folded { "" } else { " open" }, items.len());
        writeln!(out, r#"<details class="by-level by-kind"{open}>"#)?;
        writeln!(
            out,
            r#"<summary>{} <span class="quiet">{count}</span></summary>"#,
            Escaped(&title)
        )?;
        write_items(items.iter().map(|item| (item, Vec::new())), most, out)?;
    }
    Ok(())
}

/// Writes items with their lesser lines, and closes the `details` element.
fn write_items<'a>(
    items: impl ExactSizeIterator<Item = (&'a String, Vec<String>)>,
    most: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let hidden = items.len().saturating_sub(most);
    writeln!(out, "<ul>")?;
    for (item, lines) in items.take(most) {
        let end =
            if most == usize::MAX { item.len() } else { item.floor_char_boundary(ITEM_LENGTH) };
        write!(out, "<li>{}{}", Escaped(&item[..end]), if end < item.len() { "..." } else { "" })?;
        lines
            .iter()
            .try_for_each(|line| write!(out, r#"<div class="quiet">{}</div>"#, Escaped(line)))?;
        writeln!(out, "</li>")?;
    }
    if hidden > 0 {
        writeln!(out, r#"<li class="quiet">and {hidden} more (--all lists them)</li>"#)?;
    }
    writeln!(out, "</ul></details>")
}
