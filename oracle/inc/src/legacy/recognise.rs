//! Tells old and edited files from those of LLVM 10 and later, without parsing either.

use crate::Document;
use crate::cursor::{Cursor, between, contains, number};
use crate::lex::{self, Kind};
use memchr::memmem;

fn after<'a>(text: &'a [u8], words: &str) -> Option<&'a [u8]> {
    memmem::find(text, words.as_bytes()).map(|start| &text[start + words.len()..])
}

/// Whether [`read`](super::read) is the reader for this text: a file from before LLVM 10 (for 2.x,
/// any of the three), a copy in C or in another namespace, or a hardware-number `switch`.
///
/// LLVM 8 and 9 print exactly what 10 does for a target whose indices never compose. Such a file
/// is not claimed.
pub(crate) fn recognises(document: &Document) -> bool {
    // The comments around the code may say anything.
    let (all, body) = (document.text(), document.body());
    let start = lex::code(all, body.clone()).next().map_or(body.end, |token| token.start);
    let end = document.code_lines_backward(body).next().map_or(start, |line| line.end);
    let text = &all[start..end.max(start)];
    // Every guard is over long before this.
    let head = &text[..text.len().min(1 << 16)];
    if contains(head, "CallFrameSetupOpcode")
        || contains(&all[..start], "Register Information Source Fragment")
            && contains(text, "RegisterDescriptors")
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
    let compositions = after(text, " Rows[").and_then(|rest| between(rest, "=", ";"));
    let cells = compositions.into_iter().flat_map(|rows| lex::code(rows, 0..rows.len()));
    // LLVM 10 prints names in the composition table.
    let first = cells.filter(|cell| cell.kind == Kind::Word).find(|cell| cell.text != b"0");
    contains(text, "End llvm namespace")
        || first.map_or_else(|| has_bytes_in_class_rows(text), |cell| number(cell.text).is_some())
}

/// Up to LLVM 7 the seventh of nine or more fields is a size in bytes. From 13 it is one in bits.
fn has_bytes_in_class_rows(text: &[u8]) -> bool {
    let column = |table: &str, width: usize, field: usize| {
        let rows = between(text, table, ";").and_then(|rest| after(rest, "{"));
        let (mut cursor, mut row, mut column) = (Cursor::new(rows?, 0), Vec::new(), Vec::new());
        while cursor.row(&mut row) {
            column.extend((row.len() >= width).then(|| number(row[field]).unwrap_or(0)));
        }
        Some(column)
    };
    let sizes = column("MCRegisterClasses[] =", 9, 6).unwrap_or_default();
    let Some(bits) = column("RegClassInfos[] =", 1, 0) else { return !sizes.is_empty() };
    // A size that depends on the mode is printed as 0.
    let known = sizes.iter().zip(bits).filter(|(size, _)| **size != 0);
    known.map(|(&size, bits)| if size == bits / 8 { 1 } else { -1 }).sum::<i64>() > 0
}

/// A hardware-number `switch` is all that its file holds, and its first label is a name.
pub(super) fn is_switch(text: &[u8]) -> bool {
    let Some(label) = after(text, "switch").and_then(|rest| between(rest, "case", ":")) else {
        return false;
    };
    let label = String::from_utf8_lossy(label);
    let named = label.trim_start().starts_with(|first: char| first.is_ascii_alphabetic());
    named
        && lex::code(label.as_bytes(), 0..label.len()).count() == 1
        && !["RegClass", "GET_REGINFO", "HwMode"].iter().any(|word| contains(text, word))
}
