//! Tells old and edited files from those of LLVM 10 and later, without parsing either.

use super::tokens;
use crate::cursor::{between, contains};
use memchr::memmem;

fn after<'a>(text: &'a [u8], words: &str) -> Option<&'a [u8]> {
    memmem::find(text, words.as_bytes()).map(|start| &text[start + words.len()..])
}

/// Whether [`read`](super::read) is the reader for this text: a file from before LLVM 10 (for 2.x,
/// any of the three), a copy in C or in another namespace, or a hardware-number `switch`.
///
/// LLVM 8 and 9 print exactly what 10 does for a target whose indices never compose. Such a file
/// is not claimed.
pub(crate) fn recognises(text: &[u8]) -> bool {
    // Every banner and guard is over long before this.
    let head = &text[..text.len().min(1 << 16)];
    if contains(head, "Register Information Source Fragment")
        || contains(head, "CallFrameSetupOpcode")
    {
        return true;
    }
    if !contains(head, "NoRegister") {
        return is_switch(text);
    }
    let renamed = after(head, "namespace llvm").is_none_or(|rest| rest.starts_with(b"_"));
    if renamed {
        let guarded = contains(head, "GET_REGINFO_ENUM") && !contains(text, "RegisterPressureSets");
        return guarded || contains(head, "_NoRegister");
    }
    if contains(head, "enum : unsigned")
        || contains(text, "RegisterPressureSets")
        || !contains(text, "NUM_TARGET_REGS")
    {
        return false;
    }
    contains(text, "End llvm namespace")
        || has_sizes_in_class_rows(text)
        || composes_by_number(text)
}

/// LLVM 8 dropped the last size from these rows, which left eight fields.
fn has_sizes_in_class_rows(text: &[u8]) -> bool {
    let rows = between(text, "MCRegisterClasses[] = {", "};").unwrap_or_default();
    let (commas, count) = (memchr::memchr_iter(b',', rows), memchr::memchr_iter(b'{', rows));
    // With its own comma, a row of eight fields has eight.
    commas.count() >= 9 * count.count().max(1)
}

/// LLVM 10 prints names in the composition table.
fn composes_by_number(text: &[u8]) -> bool {
    let rows = after(text, " Rows[").and_then(|rest| between(rest, "=", ";")).unwrap_or_default();
    !rows.iter().any(u8::is_ascii_alphabetic)
        && rows.iter().any(|byte| (b'1'..=b'9').contains(byte))
}

/// A hardware-number `switch` is all that its file holds, and its first label is a name.
pub(super) fn is_switch(text: &[u8]) -> bool {
    let Some(label) = after(text, "switch").and_then(|rest| between(rest, "case", ":")) else {
        return false;
    };
    let label = String::from_utf8_lossy(label);
    let named = label.trim_start().starts_with(|first: char| first.is_ascii_alphabetic());
    named
        && tokens::split(&label).len() == 1
        && !["RegClass", "GET_REGINFO", "HwMode"].iter().any(|word| contains(text, word))
}
