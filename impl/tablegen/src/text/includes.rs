//! Finds the files that `include` names.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use bytes::Bytes;
use memchr::{memchr_iter, memmem};

use super::token::{Kind, Token, scan, unescape};
use crate::error::{Result, fail};
use crate::{Dialect, Sources};

/// Where `include` looks for a file, in order: at its own path, and then in each of `dirs`.
pub fn include_paths(name: &Path, dirs: &[PathBuf]) -> impl Iterator<Item = PathBuf> {
    [name.to_owned()].into_iter().chain(dirs.iter().map(move |dir| dir.join(name)))
}

/// Where an included file is, and its contents.
pub(super) fn search(
    sources: &dyn Sources,
    dirs: &[PathBuf],
    name: &Path,
) -> Result<(PathBuf, Bytes)> {
    let mut obstacle = None;
    for path in include_paths(name, dirs) {
        match sources.share(&path) {
            Ok(bytes) => return Ok((path, bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => obstacle = obstacle.or(Some((path, error))),
        }
    }
    if let Some((path, error)) = obstacle {
        fail!("cannot read {}: {error}", path.display());
    }
    let dirs: Vec<_> = dirs.iter().map(|dir| dir.display().to_string()).collect();
    let searched = if dirs.is_empty() { "none given".to_owned() } else { dirs.join(", ") };
    fail!("cannot find `{}` (include folders: {searched})", name.display())
}

/// Every file that `text` may include, whichever macros are defined, and perhaps some that it does
/// not: a comment or a string can look like an `include` too.
pub fn possible_includes(text: &[u8]) -> Vec<PathBuf> {
    const KEYWORD: &[u8] = b"include";
    let token_at = |from| scan(text, from, Dialect::newest());
    let mut room = 8 * text.len();
    let after_keywords = memmem::find_iter(text, KEYWORD).map(|at| {
        let token = token_at(at + KEYWORD.len());
        let end = if token.kind == Kind::UnendedComment { text.len() } else { token.end };
        room = room.checked_sub(end - at)?;
        Some(token)
    });
    // If the same comments are being passed again and again, every string counts instead.
    let tokens = after_keywords.collect::<Option<Vec<_>>>().unwrap_or_else(|| {
        memchr_iter(b'"', text).filter(|&at| !text[..at].ends_with(b"\\")).map(token_at).collect()
    });
    let names = tokens.into_iter().filter(|token| token.kind == Kind::Quoted);
    names.map(|token| included_name(text, token)).collect()
}

/// The file that a string after `include` names.
pub(super) fn included_name(text: &[u8], string: Token) -> PathBuf {
    let mut name = Vec::new();
    unescape(&text[string.start..string.end], &mut name);
    String::from_utf8_lossy(&name).into_owned().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_comment_hides_an_include() {
        let text = r#"include "a" include/* /* "x" */ */ // "y"
            "b\\c" // include /*
            include"d" // */ def included;"#;
        assert_eq!(possible_includes(text.as_bytes()), ["a", "b\\c", "d"].map(PathBuf::from));
        let flood = "// include\n".repeat(100_000) + "include \"e\"";
        assert_eq!(possible_includes(flood.as_bytes()), [PathBuf::from("e")]);
    }
}
