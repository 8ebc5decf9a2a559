//! Includes, the preprocessor, and files as they are really saved.

use std::io;
use std::path::{Path, PathBuf};

use reginc_tablegen::{MemorySources, Records, Severity, evaluate};

use crate::support::{listing, only, options, run, run_with};

fn names(records: &Records) -> Vec<&str> {
    records.defs().map(|def| def.name()).collect()
}

#[test]
fn includes_are_searched_in_order_and_listed_once() {
    let sources = MemorySources::new()
        .with("main.td", "include \"b.td\" let x = 1 in { include \"a.td\" } include \"b.td\"")
        .with(
            "first/b.td",
            "#ifndef B\n#define B\ninclude \"b.td\"\nclass C { int x; } def b;\n#endif",
        )
        .with("second/b.td", "def wrong;")
        .with("second/a.td", "def a : C;");
    let mut options = options(21);
    options.include_dirs = vec!["first".into(), "second".into()];
    let records = evaluate("main.td".as_ref(), &sources, &options).unwrap();
    assert_eq!(names(&records), ["b", "a"]);
    assert_eq!(records.def("a").unwrap().field("x").unwrap().as_int(), Some(1));
    assert_eq!(records.included_files(), ["first/b.td", "second/a.td"].map(PathBuf::from));
}

#[test]
fn conditionals_nest_and_dead_text_need_not_be_tablegen() {
    let text = "#ifdef A\n def a;\n #ifdef B // why\n  def b;\n #else /* c */\n  def c;\n #endif\n\
                #else\n \"unended @\n#define B\n#endif\ndef d #define_not;";
    let mut options = options(21);
    options.defines = vec!["A".into()];
    assert_eq!(names(&run_with(&options, text).unwrap()), ["a", "c", "ddefine_not"]);
    options.defines.push("B".into());
    assert_eq!(names(&run_with(&options, text).unwrap()), ["a", "b", "ddefine_not"]);
}

#[test]
fn a_macro_defined_twice_is_a_warning() {
    let records = run(21, "#define A\n#define A\n").unwrap();
    let severities: Vec<_> = records.diagnostics().iter().map(|it| it.severity).collect();
    assert_eq!(severities, [Severity::Warning]);
}

#[test]
fn crlf_and_a_byte_order_mark_change_nothing() {
    let clean = "#ifndef A\n// note\ndef a { code c = [{\n  x;\n}]; }\n#else\ndef b;\n#endif\n";
    let saved = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    assert_eq!(listing(&run(21, saved).unwrap()), listing(&run(21, clean).unwrap()));
}

#[test]
fn latin_1_is_accepted_in_comments_and_strings() {
    let records = run(21, b"// \xe9\ndef a { string s = \"\xe9\"; int n = !size(s); }").unwrap();
    let def = records.def("a").unwrap();
    assert_eq!(def.field("s").unwrap().as_str(), Some("\u{fffd}"));
    assert_eq!(def.field("n").unwrap().as_int(), Some(1));
}

#[test]
fn a_nul_byte_is_refused_wherever_it_stands() {
    let text = "// a\n#ifdef X // b\ndead /* c */\n#else\n/* d /* e */ */ class C<string s> { code K = [{ f }]; }\n\
                #endif\ndef A : C<\"g\\n\">; def B : C</* h */ \"i\" // j\n>;";
    assert!(run(21, text).is_ok());
    for at in 0..=text.len() {
        let message = run(21, [&text[..at], &text[at..]].join("\0")).unwrap_err().message;
        assert!(message.ends_with("it has NUL bytes"), "{at}: {message}");
    }
}

#[test]
fn utf_16_and_binary_files_are_named_as_such() {
    let utf_16: Vec<_> = "\u{feff}def a;".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(run(21, utf_16).unwrap_err().message.contains("main.td is UTF-16"));
    assert!(run(21, b"\x7fELF\0\0").unwrap_err().message.contains("main.td is binary"));
}

#[test]
fn an_unreadable_file_is_reported_with_the_cause() {
    let sources = |path: &Path| match path.to_str() {
        Some("main.td") => Ok(b"include \"secret.td\"".to_vec()),
        _ => Err(io::Error::other("no entry")),
    };
    for (main, file) in [("main.td", "secret.td"), ("other.td", "other.td")] {
        let error = evaluate(main.as_ref(), &sources, &options(21)).unwrap_err();
        assert_eq!(error.message, format!("cannot read {file}: no entry"));
    }
}

#[test]
fn a_character_that_looks_like_another_is_named() {
    let cases: [(&[u8], &str); 9] = [
        ("def\u{a0}a;".as_bytes(), "U+00A0, a no-break space"),
        (b"def\xa0a;", "U+00A0, a no-break space"),
        ("def a { int x\u{a0}= 1; }".as_bytes(), "no-break space"),
        ("include\u{a0}\"a.td\"".as_bytes(), "no-break space"),
        ("#ifdef \u{a0}A\n#endif".as_bytes(), "no-break space"),
        ("#define A\u{a0}\n".as_bytes(), "no-break space"),
        ("def a\u{200b};".as_bytes(), "U+200B, which is invisible"),
        ("def a { string s = \u{201c}x\u{201d}; }".as_bytes(), "a typographic quotation mark"),
        ("def a;\u{feff}def b;".as_bytes(), "a byte-order mark"),
    ];
    for (text, cause) in cases {
        for options in [options(21), only(21, &["Register"])] {
            let message = run_with(&options, text).unwrap_err().message;
            assert!(message.contains(cause), "{message}");
        }
    }
}

#[test]
fn a_skipped_body_can_include_a_file() {
    let sources = MemorySources::new()
        .with("main.td", "class W; def a { int x = 1; include /* */ \"body.td\" }")
        .with("body.td", "W w = W<>;");
    let records = evaluate("main.td".as_ref(), &sources, &only(21, &["W"])).unwrap();
    assert_eq!(records.derived_from("W").len(), 1);
}

#[test]
fn reading_ahead_changes_nothing_when_it_guesses_wrong() {
    let sources = MemorySources::new()
        .with(
            "main.td",
            "#ifdef NO\ninclude \"dead.td\"\ninclude \"absent.td\"\n#endif\n  include \"late.td\"\n\
             /*\ninclude \"dead.td\"\n*/\ninclude \"early.td\"",
        )
        .with("dead.td", "include \"early.td\"\ndef dead;")
        .with("late.td", "def a;")
        .with("early.td", "def b;");
    let records = evaluate("main.td".as_ref(), &sources, &options(21)).unwrap();
    assert_eq!(names(&records), ["a", "b"]);
    assert_eq!(records.included_files(), ["early.td", "late.td"].map(PathBuf::from));
}
