//! Compares text: exactly while it is being printed, or up to whitespace that C++ ignores.

use memchr::{memchr, memchr_iter, memmem, memrchr};
use std::io;

/// A sink that fails at the first byte that is not the expected one, so no copy is ever held.
pub(super) struct Expect<'a>(pub(super) &'a [u8]);

impl io::Write for Expect<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.strip_prefix(bytes).ok_or(io::ErrorKind::InvalidData)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// Whether two characters would read differently with no space between them.
fn would_join(left: u8, right: u8) -> bool {
    const TOKENS: [&[u8; 2]; 16] = [
        b"::", b"->", b"--", b"++", b"<<", b">>", b"==", b"||", b"|=", b"&&", b"&=", b"//", b"/*",
        b"*/", b"!=", b"<=",
    ];
    is_word(left) && is_word(right) || TOKENS.contains(&&[left, right])
}

pub(super) fn line_start(text: &[u8], offset: usize) -> usize {
    memrchr(b'\n', &text[..offset]).map_or(0, |end| end + 1)
}

/// The line that holds `offset`, without its line end.
pub(super) fn line_at(text: &[u8], offset: usize) -> &[u8] {
    let rest = &text[line_start(text, offset)..];
    &rest[..memchr(b'\n', rest).unwrap_or(rest.len())]
}

/// Every line with its offset.
pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut start = 0;
    memchr_iter(b'\n', text).chain([text.len()]).map(move |end| {
        let line = (start, &text[start..end]);
        start = end + 1;
        line
    })
}

/// Appends a line without the whitespace that makes no difference within a line.
pub(super) fn squeeze_into(out: &mut Vec<u8>, line: &[u8]) {
    let mut previous = None;
    for word in line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()) {
        if previous.is_some_and(|previous| would_join(previous, word[0])) {
            out.push(b' ');
        }
        out.extend_from_slice(word);
        previous = word.last().copied();
    }
}

pub(super) fn squeezed(line: &[u8]) -> String {
    let mut out = Vec::new();
    squeeze_into(&mut out, line);
    String::from_utf8_lossy(&out).into_owned()
}

fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    let blocks =
        a.chunks_exact(16).zip(b.chunks_exact(16)).take_while(|(a, b)| a == b).count() * 16;
    blocks + a[blocks..].iter().zip(&b[blocks..]).take_while(|(a, b)| a == b).count()
}

/// What the rebuilt line says of a gap in it. Lines can be very long, so it is read only once.
#[derive(Default)]
struct LineState {
    /// How far the text was read.
    read: usize,
    /// A `//` comment or a directive has begun, which only a line end closes.
    needs_end: bool,
    in_comment: bool,
    /// The quote that opened the current literal.
    quote: Option<u8>,
}

impl LineState {
    fn advance(&mut self, text: &[u8], to: usize) {
        if let Some(end) = memrchr(b'\n', &text[self.read.min(to)..to]) {
            *self = Self { read: self.read + end + 1, ..Self::default() };
        }
        while self.read < to && !self.in_comment {
            match (self.quote, text[self.read]) {
                (Some(_), b'\\') => self.read += 1,
                (Some(quote), byte) if byte == quote => self.quote = None,
                (None, b'"') => self.quote = Some(b'"'),
                (None, b'\'') if self.read == 0 || !is_word(text[self.read - 1]) => {
                    self.quote = Some(b'\'')
                }
                (None, b'#') => self.needs_end = true,
                (None, b'/') if text.get(self.read + 1) == Some(&b'/') => {
                    (self.needs_end, self.in_comment) = (true, true);
                }
                _ => {}
            }
            self.read += 1;
        }
        self.read = self.read.max(to);
    }
}

/// The offsets in both texts of their first difference that is more than whitespace.
///
/// Whitespace counts where it separates two tokens, lies in a literal, or ends a `//` comment or a
/// directive.
pub(super) fn first_difference(file: &[u8], rebuilt: &[u8]) -> Option<(usize, usize)> {
    let (mut ours, mut theirs, mut line) = (0, 0, LineState::default());
    loop {
        let same = common_prefix(&file[ours..], &rebuilt[theirs..]);
        let same = file[ours..ours + same].trim_ascii_end().len();
        let gap = |text: &[u8], at: usize| at..text.len() - text[at..].trim_ascii_start().len();
        let (our_gap, their_gap) = (gap(file, ours + same), gap(rebuilt, theirs + same));
        let next = match (file.get(our_gap.end), rebuilt.get(their_gap.end)) {
            (None, None) => return None,
            (Some(a), Some(b)) if a == b => *a,
            _ => return Some((our_gap.end, their_gap.end)),
        };
        if let Some(&previous) = rebuilt[..their_gap.start].last() {
            let (a, b) = (&file[our_gap.clone()], &rebuilt[their_gap.clone()]);
            let breaks_differ = a.contains(&b'\n') != b.contains(&b'\n');
            if breaks_differ || !b.contains(&b'\n') {
                line.advance(rebuilt, their_gap.start);
                let joins = a.is_empty() != b.is_empty() && would_join(previous, next);
                let moves_end = breaks_differ && (line.needs_end || next == b'#');
                if joins || moves_end || line.quote.is_some() {
                    return Some((our_gap.start, their_gap.start));
                }
            }
        }
        (ours, theirs) = (our_gap.end + 1, their_gap.end + 1);
    }
}

/// The lines around a difference, as `similar` aligns them: those that only the file has, and
/// those that only the rebuilt text has, up to where the two agree again.
pub(super) fn differing_lines(file: &[u8], rebuilt: &[u8], at: (usize, usize)) -> [Vec<String>; 2] {
    const REGION: usize = 40;
    let region = |text: &[u8], at: usize| -> Vec<(String, String)> {
        let start = line_start(text, at);
        let lines = lines(&text[start..]).filter(|(_, line)| !line.trim_ascii().is_empty());
        let focus = |offset: usize| (at - start).saturating_sub(offset);
        lines
            .take(REGION)
            .map(|(offset, line)| (squeezed(line), clip(line, focus(offset))))
            .collect()
    };
    let sides = [region(file, at.0), region(rebuilt, at.1)];
    let [ours, theirs] = sides.each_ref().map(|side| side.iter().map(|l| &l.0).collect::<Vec<_>>());
    let changes = similar::capture_diff_slices(similar::Algorithm::Myers, &ours, &theirs);
    let first = changes.first().filter(|change| change.tag() != similar::DiffTag::Equal);
    let ranges = first.map_or([0..1, 0..1], |change| [change.old_range(), change.new_range()]);
    [0, 1].map(|side| {
        let lines = sides[side].get(ranges[side].clone()).unwrap_or_default();
        lines.iter().map(|line| line.1.clone()).collect()
    })
}

/// A line short enough to show, with the offset `focus` in view.
pub(super) fn clip(line: &[u8], focus: usize) -> String {
    const WIDTH: usize = 160;
    let start =
        if line.len() > WIDTH { focus.min(line.len()).saturating_sub(WIDTH / 2) } else { 0 };
    let end = line.len().min(start + WIDTH);
    let dots = |cut: bool| if cut { "..." } else { "" };
    let shown = String::from_utf8_lossy(line[start..end].trim_ascii()).replace('\t', " ");
    format!("{}{shown}{}", dots(start > 0), dots(end < line.len()))
}

pub(super) fn has_crlf(text: &[u8]) -> bool {
    memmem::find(text, b"\r\n").is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "#if A\nint *a[] = { 1, -2, \"x y\", 'z' }; // it's\nX::b;\n#endif\n";

    fn differs(from: &str, to: &str) -> bool {
        first_difference(TEXT.replace(from, to).as_bytes(), TEXT.as_bytes()).is_some()
    }

    #[test]
    fn ignores_whitespace_that_cpp_ignores() {
        let harmless = [
            ("\n", " \r\n\n"),
            ("int *", "int*\t"),
            ("1, ", "1,\n"),
            ("#if", "  #if"),
            ("if\n", "if"),
        ];
        for (from, to) in harmless {
            assert!(!differs(from, to), "{from:?} -> {to:?}");
        }
    }

    #[test]
    fn keeps_whitespace_that_has_a_meaning() {
        let harmful = [
            ("if A", "ifA"),
            ("A\n", "A "),
            ("it's\n", "it's "),
            ("// it", "//\nit"),
            ("x y", "x  y"),
            ("'z'", "'z '"),
            ("::", ": :"),
            ("b;\n", "b; "),
            ("int", "in t"),
            ("-2", "-3"),
            ("#endif\n", ""),
        ];
        for (from, to) in harmful {
            assert!(differs(from, to), "{from:?} -> {to:?}");
        }
    }
}
