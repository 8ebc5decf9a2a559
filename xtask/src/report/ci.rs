//! Reports for continuous integration: JUnit XML, GitHub annotations and Markdown.

use std::io::{self, Write};
use std::path::Path;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use reginc_target::{Finding, Level};

use super::{Report, Section, details};
use crate::console::printable;
use crate::status::Status;

/// One test case for each target, which fails exactly when the command does.
pub fn write_junit(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let name = format!("reginc {}", report.command);
    let mut suite = TestSuite::new(&name);
    let assumptions = report.assumptions();
    suite.add_properties(
        assumptions.iter().map(|line| ("note".to_owned(), printable(line).into_owned())),
    );
    for section in &report.sections {
        let text = super::text::plain(section, report.all);
        let mut status = match section.status {
            Status::Passed => TestCaseStatus::success(),
            Status::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Status::Unchecked => TestCaseStatus::non_success(NonSuccessKind::Error),
        };
        status.set_message(printable(&section.verdict)).set_description(&text);
        let mut case = TestCase::new(printable(&section.name), status);
        case.set_classname(format!("reginc.{}", report.command));
        if section.status == Status::Passed {
            case.set_system_out(text);
        }
        suite.add_test_case(case);
    }
    let mut junit = quick_junit::Report::new(name);
    out.write_all(junit.add_test_suite(suite).to_string().map_err(io::Error::other)?.as_bytes())
}

/// Workflow commands. Every line is one, so no text from a file can be taken for a command.
///
/// GitHub shows only ten annotations of each level for a step, so the first holds all the verdicts.
pub fn write_github(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let level = match report.status() {
        Status::Passed => Level::Note,
        Status::Failed if report.is_about_changes() => Level::Warning,
        _ => Level::Error,
    };
    let mut sections: Vec<_> = report.sections.iter().collect();
    sections.sort_by_key(|section| std::cmp::Reverse(section.status));
    let rows = sections.iter().map(|section| format!("{}: {}", section.name, section.verdict));
    let rows: Vec<_> = rows.chain(report.assumptions()).collect();
    let title = |section: &Section| format!("reginc {}: {}", report.command, section.name);
    match sections[..] {
        [only] => annotate(
            level,
            &title(only),
            only.inputs.last().map(|file| (&**file, None)),
            &rows,
            out,
        )?,
        _ => annotate(level, &report.title(), None, &rows, out)?,
    }
    for section in sections {
        for finding @ Finding { level, id, message, place, .. } in
            section.shown(report.all).findings
        {
            let file = place.file.as_ref().or(section.inputs.last());
            let others = finding.snippets.iter().skip(1);
            let others = others.map(|one| format!("{}:{}: {}", one.file, one.line, one.label));
            let lines: Vec<_> = [message.clone()]
                .into_iter()
                .chain(others)
                .chain(details(finding))
                .chain(finding.reach.map(|it| it.to_string()))
                .collect();
            let title = format!("{} [{id}]", title(section));
            annotate(*level, &title, file.map(|file| (&**file, place.line)), &lines, out)?;
        }
    }
    Ok(())
}

fn annotate(
    level: Level,
    title: &str,
    place: Option<(&str, Option<usize>)>,
    lines: &[String],
    out: &mut dyn Write,
) -> io::Result<()> {
    let data = |text: &str| printable(text).replace('%', "%25");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let command = match level {
        Level::Error => "error",
        Level::Warning => "warning",
        Level::Note => "notice",
    };
    write!(out, "::{command} ")?;
    if let Some((file, line)) = place {
        // GitHub knows a file only by its plain path from the top of the checkout.
        let (file, here) = (Path::new(file), std::env::current_dir().unwrap_or_default());
        let file = file.strip_prefix(here).or(file.strip_prefix(".")).unwrap_or(file);
        write!(out, "file={},", property(&file.to_string_lossy()))?;
        line.iter().try_for_each(|line| write!(out, "line={line},"))?;
    }
    let lines: Vec<_> = lines.iter().map(|line| data(line)).collect();
    writeln!(out, "title={}::{}", property(title), lines.join("%0A"))
}

/// For a job summary or a comment on a pull request.
pub fn write_markdown(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "## {}\n", report.title())?;
    writeln!(out, "| Target | Status | Verdict |\n|---|---|---|")?;
    for Section { name, status, verdict, .. } in &report.sections {
        writeln!(out, "| {} | {} | {} |", cell(name), report.word(*status), cell(verdict))?;
    }
    report.assumptions().iter().try_for_each(|line| writeln!(out, "\n{}", cell(line)))?;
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
