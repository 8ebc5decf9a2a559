//! A report for a terminal or a log.

use std::collections::BTreeMap;
use std::io::{self, Write};

use clap::builder::styling::Style;
use reginc_check::{Finding, Level};

use super::{List, Report, Section};
use crate::console::{BOLD, CYAN, GREEN, RED, YELLOW, printable};
use crate::status::Status;

/// How many findings with one id are shown before the rest become a count.
const FINDINGS_SHOWN: usize = 5;
const ITEMS_SHOWN: usize = 10;

pub fn write(report: &Report, all: bool, colour: bool, out: &mut dyn Write) -> io::Result<()> {
    let mut text = Text { out, all, colour };
    if let [section] = &report.sections[..] {
        return text.section(section);
    }
    let detailed = |section: &&Section| all || !section.findings.is_empty();
    for section in report.sections.iter().filter(detailed) {
        text.section(section)?;
        writeln!(text.out)?;
    }
    text.summary(report)
}

struct Text<'a> {
    out: &'a mut dyn Write,
    all: bool,
    colour: bool,
}

impl Text<'_> {
    fn paint(&self, style: Style, text: &str) -> String {
        let text = printable(text);
        if self.colour { format!("{style}{text}{style:#}") } else { text.into_owned() }
    }

    fn section(&mut self, section: &Section) -> io::Result<()> {
        let name = self.paint(status_style(section.status), &section.name);
        match section.status {
            // The cause is on standard error already.
            Status::Unchecked => writeln!(self.out, "{name}: {}", section.status.word())?,
            _ => writeln!(self.out, "{name}: {}", printable(&section.verdict))?,
        }
        self.findings(&section.findings)?;
        section.lists.iter().try_for_each(|list| self.list(list))
    }

    fn findings(&mut self, findings: &[Finding]) -> io::Result<()> {
        let mut counts = BTreeMap::<_, usize>::new();
        for finding in findings {
            let count = counts.entry((finding.level, finding.id)).or_default();
            *count += 1;
            if self.all || *count <= FINDINGS_SHOWN {
                self.finding(finding)?;
            }
        }
        for ((level, id), count) in counts {
            if !self.all && count > FINDINGS_SHOWN {
                let label = self.paint(level_style(level), &format!("{level}[{id}]"));
                writeln!(self.out, "{label}: {} more (--all lists them)", count - FINDINGS_SHOWN)?;
            }
        }
        Ok(())
    }

    fn finding(&mut self, finding: &Finding) -> io::Result<()> {
        let Finding { id, level, message, values, .. } = finding;
        let label = self.paint(level_style(*level), &format!("{level}[{id}]"));
        writeln!(self.out, "{label}: {}", self.paint(BOLD, message))?;
        let place = finding.place.to_string();
        if !place.is_empty() {
            writeln!(self.out, "  --> {}", printable(&place))?;
        }
        let width = values.iter().map(|value| value.label.len() + 1).max().unwrap_or(0);
        for value in values {
            let label = format!("{}:", value.label);
            writeln!(self.out, "  {label:width$}  {}", printable(&value.value))?;
        }
        finding.notes.iter().try_for_each(|note| writeln!(self.out, "  = {}", printable(note)))
    }

    fn list(&mut self, list: &List) -> io::Result<()> {
        let title = printable(&list.title);
        if list.folded && !self.all {
            return writeln!(self.out, "  {title}: {}", list.items.len());
        }
        writeln!(self.out, "  {title}:")?;
        let shown = if self.all { list.items.len() } else { list.items.len().min(ITEMS_SHOWN) };
        for item in &list.items[..shown] {
            writeln!(self.out, "    {}", printable(item))?;
        }
        match list.items.len() - shown {
            0 => Ok(()),
            hidden => writeln!(self.out, "    and {hidden} more (--all lists them)"),
        }
    }

    fn summary(&mut self, report: &Report) -> io::Result<()> {
        let width = report.sections.iter().map(|s| s.name.chars().count()).max().unwrap_or(0);
        for Section { name, status, verdict, .. } in &report.sections {
            let status = self.paint(status_style(*status), &format!("{:11}", status.word()));
            writeln!(self.out, "{:width$}  {status}  {}", printable(name), printable(verdict))?;
        }
        let count = |status| report.sections.iter().filter(|s| s.status == status).count();
        let counts = [Status::Passed, Status::Failed, Status::Unchecked]
            .map(|status| format!("{} {}", count(status), status.word()));
        writeln!(self.out, "{}", counts.join(", "))
    }
}

fn status_style(status: Status) -> Style {
    match status {
        Status::Passed => GREEN,
        Status::Failed => RED,
        Status::Unchecked => YELLOW,
    }
}

fn level_style(level: Level) -> Style {
    match level {
        Level::Error => RED,
        Level::Warning => YELLOW,
        Level::Note => CYAN,
    }
}
