//! Every format of report, with names that try to be markup.

use std::fs;

use crate::support::{Scratch, corpus, edited, fixture};

const HOSTILE: &str = "<script>&\"'```|[x](y)%,\n::error::\u{1b}[31m";

/// Two exports that differ in the encoding of a register whose name, like its target's, is hostile.
fn hostile() -> Scratch {
    let scratch = Scratch::new();
    let name = serde_json::to_string(HOSTILE).unwrap();
    let old = fs::read_to_string(fixture("version-1/export.json")).unwrap();
    let old =
        edited(&old, "\"P0\"", &name).replace("\"target\":\"Toy\"", &format!("\"target\":{name}"));
    scratch.write("new.json", edited(&old, "\"encoding\":8", "\"encoding\":7"));
    scratch.write("old.json", old);
    scratch
}

fn report(format: &str) -> String {
    let run = hostile().run(&["diff", "old.json", "new.json", "--format", format]).exits(1);
    assert!(!run.stdout.contains('\u{1b}'), "{}", run.stdout);
    run.stdout
}

#[test]
fn text_and_json_keep_names_as_they_are() {
    assert_eq!(report("text").lines().count(), 3);
    let json: serde_json::Value = serde_json::from_str(&report("json")).unwrap();
    assert_eq!((&json["schema"], &json["status"]), (&1.into(), &"failed".into()));
    assert_eq!(json["results"][0]["changes"][0]["name"], HOSTILE);
}

#[test]
fn junit_is_well_formed_and_fails_with_the_command() {
    let xml = report("junit");
    let document = roxmltree::Document::parse(&xml).unwrap();
    assert_eq!(document.root_element().attribute("failures"), Some("1"));
    let failure = document.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert!(failure.text().unwrap().contains("register <script>&\"'"));

    let run = hostile().line("diff old.json missing.inc/x --format junit");
    run.refuses("missing.inc");
    let passed =
        hostile().line("diff old.json old.json --format junit").exits(0).prints("failures=\"0\"");
    roxmltree::Document::parse(&passed.stdout).unwrap();
}

#[test]
fn every_github_line_is_one_of_our_commands() {
    let text = report("github");
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines.len(), 2, "{text}");
    let (properties, message) =
        lines[1].strip_prefix("::warning ").unwrap().split_once("::").unwrap();
    assert_eq!(
        properties.split(',').map(|one| one.split('=').next().unwrap()).collect::<Vec<_>>(),
        ["file", "title"]
    );
    assert!(message.starts_with("register <script>") && message.contains("%25"), "{message}");
}

#[test]
fn markdown_has_markup_only_inside_a_longer_fence() {
    let text = report("markdown");
    let (prose, code) = text.split_once("````text\n").unwrap();
    assert!(!prose.contains("<script>") && !prose.contains("[x]"), "{prose}");
    assert!(
        prose
            .lines()
            .filter(|line| line.starts_with('|'))
            .all(|line| line.matches('|').count() == 4)
    );
    assert!(code.ends_with("encoding 8 -> 7\n````\n"), "{code}");
}

#[test]
fn the_page_is_self_contained_and_draws_the_changed_register() {
    let page = report("html");
    assert!(!["<script", "src=", "href=", "url("].iter().any(|markup| page.contains(markup)));
    assert!(page.contains("<caption>new: &lt;script&gt;"));
    // R1 is the upper half, and has one of the two lanes.
    assert!(page.contains(
        r#"<td>R1</td><td>hi</td><td class="bits"><div style="margin-left:50.00%;width:50.00%""#
    ));
    assert!(page.contains("<b></b><i></i>"));
}

#[test]
fn colour_is_for_terminals_and_yields_to_no_color() {
    let scratch = hostile();
    let coloured = |variables: &[(&str, &str)]| {
        let mut command = scratch.command(&["diff", "old.json", "new.json"]);
        command
            .env_remove("NO_COLOR")
            .envs(variables.iter().copied())
            .output()
            .unwrap()
            .stdout
            .contains(&0x1b)
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn every_format_opens_with_the_verdicts_and_calls_no_change_a_failure() {
    let scratch = Scratch::with_edits(&[("HWEncoding = 20", "HWEncoding = 22")]);
    for side in ["old", "new"] {
        scratch
            .write(&format!("{side}/ToyGenRegisterInfo.inc"), scratch.read(&format!("{side}.inc")));
        scratch.copy(&corpus(21, "Cpu"), &format!("{side}/z/CpuGenRegisterInfo.inc"));
    }
    for format in ["text", "markdown", "github", "html"] {
        let run = scratch.line(&format!("diff old new --format {format}")).exits(1).omits("failed");
        let (opening, _) = run.stdout.split_once("FLAGS").unwrap();
        assert!(opening.contains("identical") && opening.contains("changed"), "{opening}");
    }
    let annotations = scratch.line("gate old new --format github").exits(1).stdout;
    let first = annotations.lines().next().unwrap();
    assert!(first.starts_with("::error ") && first.contains("::Toy: fails"), "{first}");
    assert!(first.contains("%0ACpu: passes"), "{first}");
}
