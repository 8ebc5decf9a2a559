//! Finds where a run of bytes ends, sixteen at a time. A loop over single bytes would spend most of
//! its time on the one branch that it cannot predict.

use wide::u8x16;

const LANES: usize = 16;

/// The bytes from `at` on. Past the end they are NUL, which belongs to no run.
#[inline(always)]
fn block(bytes: &[u8], at: usize) -> u8x16 {
    let rest = bytes.get(at..).unwrap_or_default();
    u8x16::from_array(rest.first_chunk().copied().unwrap_or_else(|| padded(rest)))
}

#[cold]
fn padded(rest: &[u8]) -> [u8; LANES] {
    std::array::from_fn(|at| rest.get(at).copied().unwrap_or(0))
}

#[inline(always)]
fn is(block: u8x16, byte: u8) -> u8x16 {
    block.simd_eq(u8x16::splat(byte))
}

#[inline(always)]
fn is_within(block: u8x16, first: u8, last: u8) -> u8x16 {
    let offset = block - u8x16::splat(first);
    offset.min(u8x16::splat(last - first)).simd_eq(offset)
}

#[inline(always)]
fn is_letter(block: u8x16) -> u8x16 {
    is_within(block | u8x16::splat(b'a' - b'A'), b'a', b'z') | is(block, b'_')
}

#[inline(always)]
fn end_of(bytes: &[u8], mut at: usize, belongs: impl Fn(u8x16) -> u8x16) -> usize {
    loop {
        let length = belongs(block(bytes, at)).to_bitmask().trailing_ones() as usize;
        if length < LANES {
            return at + length;
        }
        at += LANES;
    }
}

#[inline(always)]
pub(super) fn name_end(bytes: &[u8], from: usize) -> usize {
    end_of(bytes, from, |it| is_letter(it) | is_within(it, b'0', b'9'))
}

/// The start of the name that ends at `end`, with any `$` or `!` before it.
#[inline(always)]
pub(super) fn word_start(bytes: &[u8], mut end: usize) -> usize {
    while let Some(&last) = bytes[..end].last_chunk() {
        let it = u8x16::from_array(last);
        let in_word = is_letter(it) | is_within(it, b'0', b'9') | is(it, b'$') | is(it, b'!');
        let length = (in_word.to_bitmask() as u16).leading_ones() as usize;
        if length < LANES {
            return end - length;
        }
        end -= LANES;
    }
    let is_other = |byte: &u8| !byte.is_ascii_alphanumeric() && !b"_$!".contains(byte);
    bytes[..end].iter().rposition(is_other).map_or(0, |at| at + 1)
}

#[inline(always)]
fn is_blank(block: u8x16) -> u8x16 {
    is(block, b' ') | is_within(block, b'\t', b'\n') | is(block, b'\r')
}

#[inline(always)]
pub(super) fn blanks_end(bytes: &[u8], from: usize) -> usize {
    match bytes.get(from..from + 2) {
        Some([b' ', b'!'..=u8::MAX]) => from + 1,
        _ => end_of(bytes, from, is_blank),
    }
}

#[inline(always)]
fn ends_line(block: u8x16) -> u8x16 {
    is(block, b'\n') | is(block, b'\r') | is(block, 0)
}

#[inline]
pub(super) fn line_end(bytes: &[u8], from: usize) -> usize {
    end_of(bytes, from, |it| !ends_line(it))
}

/// The end of the characters in a string that stand for themselves.
#[inline]
pub(super) fn verbatim_end(bytes: &[u8], from: usize) -> usize {
    end_of(bytes, from, |it| !(ends_line(it) | is(it, b'"') | is(it, b'\\')))
}

/// The end of the names, blanks and signs that neither are `<>` or `{}` nor may hide them.
#[inline(always)]
pub(super) fn plain_end(bytes: &[u8], from: usize) -> usize {
    end_of(bytes, from, |it| {
        let is_like = |byte: u8, ignored: u8| is(it | u8x16::splat(ignored), byte | ignored);
        // These are `<>\^`, `"#&'`, and the two signs before the letters.
        let families = is_like(b'<', 0x62) | is_like(b'"', 0x05) | is_like(b'@', 0x20);
        let others = is(it, b'%') | is(it, b'*') | is(it, b'/');
        let in_range = is_within(it, b' ', b'z') | is(it, b'\n') | is_like(b'\t', 0x04);
        in_range & !(families | others)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_run_takes_just_its_bytes_wherever_it_ends() {
        let check = |end: fn(&[u8], usize) -> usize, filler: u8, belongs: &dyn Fn(u8) -> bool| {
            for (byte, length) in (1..=u8::MAX).flat_map(|it| [0, 15, 16, 40].map(|n| (it, n))) {
                let text = [vec![b'\0'], vec![filler; length], vec![byte]].concat();
                assert_eq!(end(&text, 1), 1 + length + usize::from(belongs(byte)), "{byte}");
            }
        };
        for length in [0, 5, 16, 40] {
            let text = [&b"a,"[..], &b"!_9Z$".repeat(8)[..length]].concat();
            assert_eq!(word_start(&text, text.len()), 2);
        }
        let in_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
        check(name_end, b'a', &in_name);
        check(blanks_end, b' ', &|byte| b" \t\n\r".contains(&byte));
        check(line_end, b'a', &|byte| !b"\n\r".contains(&byte));
        check(verbatim_end, b'a', &|byte| !b"\n\r\"\\".contains(&byte));
        check(plain_end, b'a', &|it| in_name(it) || b" \t\n\r,:;=?.+-$!()[]".contains(&it));
    }
}
