//! A squeezed line of a [specimen](super::specimen), with its names and numbers left open.

use super::specimen::NAME;
use regex::Regex;
use std::sync::LazyLock;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pattern(Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    Text(String),
    /// A name or none, with the spaces that squeezing may have kept around it.
    Name,
    /// Namespaces or none, each with its `::`.
    Qualifier,
    /// The bits of an integer type.
    Width,
    HexDigits,
    Digits,
    /// A stub repeats the name of the output, which may be any path.
    Path,
}

/// What all the lines that one pattern accepts have in common: their signs, up to any string.
pub(super) fn skeleton(line: &str) -> Vec<u8> {
    let code = line.split('"').next().unwrap_or_default();
    code.bytes().filter(|&byte| !is_in_name(byte) && byte != b' ').collect()
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b':' | b'$')
}

impl Pattern {
    /// Two patterns for a line: one that accepts any decimal numbers, and one that keeps them.
    pub(super) fn of(line: &str) -> [Self; 2] {
        static VARIABLE: LazyLock<Regex> = LazyLock::new(|| {
            let name = format!(" ?{NAME}[a-z]*(::| )?");
            Regex::new(&format!("{name}|uint[0-9]+_t|0x[0-9A-F]+|[0-9]+|DefaultMode"))
                .expect("the pattern is valid")
        });
        const INCLUDE: &str = "#include\"";
        let text = |text: &str| Piece::Text(text.to_owned());
        if let Some(part) = line.strip_prefix(INCLUDE).and_then(|path| path.strip_prefix(NAME)) {
            return [(); 2].map(|()| Self(vec![text(INCLUDE), Piece::Path, text(part)]));
        }
        let variables = Vec::from_iter(VARIABLE.find_iter(line));
        [true, false].map(|any_numbers| {
            let (mut pieces, mut at) = (Vec::new(), 0);
            for variable in &variables {
                pieces.push(text(&line[at..variable.start()]));
                match variable.as_str() {
                    it if it.ends_with(':') => pieces.push(Piece::Qualifier),
                    it if it.contains(NAME) || it == "DefaultMode" => pieces.push(Piece::Name),
                    it if it.starts_with("uint") => {
                        pieces.extend([text("uint"), Piece::Width, text("_t")]);
                    }
                    it if it.starts_with("0x") => pieces.extend([text("0x"), Piece::HexDigits]),
                    it => pieces.push(if any_numbers { Piece::Digits } else { text(it) }),
                }
                at = variable.end();
            }
            pieces.push(text(&line[at..]));
            Self(pieces)
        })
    }

    pub(super) fn accepts(&self, line: &str) -> bool {
        // Every offset at which the pieces so far can end, in order.
        let mut ends = vec![0];
        for piece in &self.0 {
            piece.advance(line.as_bytes(), &mut ends);
            if ends.is_empty() {
                return false;
            }
        }
        ends.last() == Some(&line.len())
    }
}

impl Piece {
    fn advance(&self, line: &[u8], ends: &mut Vec<usize>) {
        let after = |ends: &[usize], text: &str| {
            let found = ends.iter().filter(|&&at| line[at..].starts_with(text.as_bytes()));
            Vec::from_iter(found.map(|at| at + text.len()))
        };
        let after_run = |ends: &[usize], is_in_run: fn(u8) -> bool| {
            let mut found = Vec::<usize>::new();
            for &start in ends {
                let mut at = start.max(found.last().copied().unwrap_or(0));
                while line.get(at).is_some_and(|&byte| is_in_run(byte)) {
                    at += 1;
                    found.push(at);
                }
            }
            found
        };
        let or = |ends: &mut Vec<usize>, others: Vec<usize>| {
            ends.extend(others);
            ends.sort();
            ends.dedup();
        };
        match self {
            Self::Text(text) => ends.retain_mut(|at| {
                let start = std::mem::replace(at, *at + text.len());
                line[start..].starts_with(text.as_bytes())
            }),
            Self::Name => {
                or(ends, after(ends, " "));
                or(ends, after_run(ends, is_in_name));
                or(ends, after(ends, " "));
            }
            Self::Qualifier => {
                or(ends, after(ends, " "));
                let mut names = after_run(ends, |byte| is_in_name(byte) && byte != b'$');
                or(&mut names, ends.clone());
                or(ends, after(&names, "::"));
            }
            Self::Width => {
                let starts = std::mem::take(ends);
                ["8", "16", "32"].iter().for_each(|bits| or(ends, after(&starts, bits)));
            }
            Self::HexDigits => {
                *ends = after_run(ends, |it| matches!(it, b'0'..=b'9' | b'A'..=b'F'))
            }
            Self::Digits => *ends = after_run(ends, |byte| byte.is_ascii_digit()),
            Self::Path => or(ends, after_run(ends, |byte| byte != b'"')),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_names_and_numbers_may_differ() {
        let cases = [
            ("const uint8_t ZqcaBits[2]={", "const uint32_t GR8BitsBits[17]={", true),
            ("const uint8_t ZqcaBits[2]={", "const uint64_t GR8Bits[2]={", false),
            ("const uint8_t ZqcaBits[2]={", "const uint8_t GR8Bits[]={", false),
            ("const uint8_t ZqcaBits[2]={", "const uint8_t GR8 x Bits[2]={", false),
            ("return Zq::Zqra;", "return A::B::R0;", true),
            ("return Zq::Zqra;", "return R0;", true),
            ("return Zq::Zqra;", "return R0;;", false),
            ("f(Zq::Reg)", "f(OtherReg)", false),
            ("f(Zq::Reg)", "f(A$::Reg)", false),
            ("a?b:Zq::Reg", "a?b::Reg", false),
            ("f(0x0A)", "f(0xFFFF)", true),
            ("f(0x0A)", "f(0xff)", false),
            ("#include\"ZqEnums.inc\"", "#include\"a-b/c.dEnums.inc\"", true),
            ("#include\"ZqEnums.inc\"", "#include\"a\"Enums.inc\"", false),
        ];
        for (specimen, line, is_accepted) in cases {
            assert_eq!(Pattern::of(specimen)[0].accepts(line), is_accepted, "{line}");
            assert!(!is_accepted || skeleton(specimen) == skeleton(line), "{line}");
        }
        let [_, exact] = Pattern::of("Zqa[2]");
        assert!(exact.accepts("B[2]") && !exact.accepts("B[3]"));
    }
}
