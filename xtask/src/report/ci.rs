//! Reports for continuous integration: JUnit XML, GitHub annotations and Markdown.

use std::io::{self, Write};

use reginc_check::{Finding, Level};

use super::markup::Escaped;
use super::{Report, Section, details};
use crate::console::printable;
use crate::status::Status;

/// One test case for each target, which fails exactly when the command does.
pub fn write_junit(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let (command, tests) = (report.command, report.sections.len());
    let (failures, errors) = (report.count(Status::Failed), report.count(Status::Unchecked));
    let totals = format!(
        r#"name="reginc {command}" tests="{tests}" failures="{failures}" errors="{errors}""#
    );
    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>")?;
    writeln!(out, "<testsuites {totals}>\n  <testsuite {totals}>")?;
    for section in &report.sections {
        let (name, verdict) = (Escaped(&section.name), Escaped(&section.verdict));
        writeln!(out, r#"    <testcase classname="reginc.{command}" name="{name}">"#)?;
        let (tag, attributes) = match section.status {
            Status::Passed => ("system-out", String::new()),
            Status::Failed => ("failure", format!(r#" message="{verdict}""#)),
            Status::Unchecked => ("error", format!(r#" message="{verdict}""#)),
        };
        write!(out, "      <{tag}{attributes}>")?;
        for line in super::text::plain(section, report.all).lines() {
            writeln!(out, "{}", Escaped(line))?;
        }
        writeln!(out, "</{tag}>\n    </testcase>")?;
    }
    writeln!(out, "  </testsuite>\n</testsuites>")
}

/// Workflow commands. Every line is one, so no text from a file can be taken for a command.
pub fn write_github(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    for section in &report.sections {
        let title = format!("reginc {}: {}", report.command, section.name);
        let level = if section.status == Status::Passed { Level::Note } else { Level::Error };
        let summary = Finding::new(level, "", format!("{}: {}", section.name, section.verdict));
        annotate(&title, section, &summary, out)?;
        for finding in section.shown(report.all).findings {
            annotate(&format!("{title} [{}]", finding.id), section, finding, out)?;
        }
    }
    Ok(())
}

fn annotate(
    title: &str,
    section: &Section,
    finding: &Finding,
    out: &mut dyn Write,
) -> io::Result<()> {
    let data = |text: &str| printable(text).replace('%', "%25");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let command = match finding.level {
        Level::Error => "error",
        Level::Warning => "warning",
        Level::Note => "notice",
    };
    write!(out, "::{command} ")?;
    if let Some(file) = finding.place.file.as_ref().or(section.inputs.last()) {
        write!(out, "file={},", property(file))?;
        finding.place.line.iter().try_for_each(|line| write!(out, "line={line},"))?;
    }
    write!(out, "title={}::{}", property(title), data(&finding.message))?;
    details(finding).iter().try_for_each(|line| write!(out, "%0A{}", data(line)))?;
    writeln!(out)
}

/// For a job summary or a comment on a pull request.
pub fn write_markdown(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "## reginc {}: {}\n", report.command, report.status().word())?;
    writeln!(out, "| Target | Status | Verdict |\n|---|---|---|")?;
    for Section { name, status, verdict, .. } in &report.sections {
        writeln!(out, "| {} | {} | {} |", cell(name), status.word(), cell(verdict))?;
    }
    for section in report.sections.iter().filter(|section| section.has_details()) {
        // Nothing inside a fence is markup, and no run of backticks in the text is as long.
        let text = super::text::plain(section, report.all);
        let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest.max(2) + 1);
        writeln!(out, "\n### {}\n\n{fence}text\n{text}{fence}", cell(&section.name))?;
    }
    Ok(())
}

/// Escapes all that Markdown or a forge could take for markup, a link or a mention.
fn cell(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        match c {
            '<' | '>' | '&' | '@' | '#' | '|' => escaped += &format!("&#{};", c as u32),
            '\\' | '`' | '*' | '_' | '[' | ']' | '~' | '!' | '$' | ':' => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}
