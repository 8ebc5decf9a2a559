//! Prints the shapes that many tables share: pools, string pools and bit sets.

use std::ops::Range;

use super::Printer;
use super::out::{Hex, Piece, put};
use crate::behaviour::Behaviour;
use crate::id_set::IdSet;
use crate::ids::{Id, RegId};
use crate::pack::Pool;

/// What follows each sequence of a pool.
#[derive(Clone, Copy)]
pub(super) enum Ending<'a> {
    Terminator(&'a str),
    Nothing,
}

impl Printer<'_> {
    /// The rows of `pool`, without a declaration.
    pub(super) fn pool_rows<T: Copy, P: Piece>(
        &mut self,
        pool: &Pool<T>,
        ending: Ending<'_>,
        spell: impl Fn(T) -> P,
    ) {
        for (offset, sequence) in pool.entries() {
            put!(self.out, "  /* ", offset, " */ ");
            sequence.iter().for_each(|&element| put!(self.out, spell(element), ", "));
            if let Ending::Terminator(terminator) = ending {
                put!(self.out, terminator, ",");
            }
            put!(self.out, "\n");
        }
        // C++ has no empty arrays. Only the pools of indices and of their names can be empty.
        if pool.size() == 0 {
            put!(self.out, "  /* dummy */ 0\n");
        }
    }

    pub(super) fn string_pool(&mut self, declaration: &str, pool: &Pool<i8>) {
        if self.character_lists || !self.release.has(Behaviour::StringLiterals) || pool.size() == 0
        {
            put!(self.out, declaration, " = {\n");
            self.pool_rows(pool, Ending::Terminator("0"), |byte| character(byte.cast_unsigned()));
            let end = if pool.size() > 0 { self.spelling.character_list_end } else { "" };
            put!(self.out, end, "};\n\n");
            return;
        }
        put!(
            self.out,
            "\n#ifdef __GNUC__\n#pragma GCC diagnostic push\n",
            "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n#endif\n",
            declaration,
            " = {\n"
        );
        for (offset, name) in pool.entries() {
            put!(self.out, "  /* ", offset, " */ \"");
            name.iter().for_each(|byte| escape(byte.cast_unsigned(), self.out.buffer()));
            put!(self.out, self.spelling.string_terminator, "\"\n");
        }
        put!(self.out, "};\n#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif\n\n");
    }

    /// A set of `count` IDs as 32-bit words.
    pub(super) fn words<I: Id>(&mut self, set: &IdSet<I>, count: usize) {
        self.bit_groups::<4>(|at| set.word(at), count);
    }

    /// The bits of a set for a span of register numbers, in groups of `BYTES`.
    pub(super) fn register_bits<const BYTES: usize>(
        &mut self,
        set: &IdSet<RegId>,
        span: Range<usize>,
    ) {
        // The set counts from register 1, so a number is 63 bits beyond the word before it.
        let (skipped, shift) = (span.start.div_ceil(64), (span.start + 63) % 64);
        let shifted = |at: usize| {
            let low = (skipped + at).checked_sub(1).map_or(0, |below| set.word(below));
            ((u128::from(set.word(skipped + at)) << 64 | u128::from(low)) >> shift) as u64
        };
        self.bit_groups::<BYTES>(shifted, span.len());
    }

    /// The register numbers that a class's bit set has bits for.
    pub(super) fn member_span(&self, members: &IdSet<RegId>) -> Range<usize> {
        let first = members.first().filter(|_| self.release.has(Behaviour::RebasedBitSets));
        let number = |reg: RegId| reg.number() as usize;
        first.map_or(0, number)..members.last().map_or(0, |last| number(last) + 1)
    }

    fn bit_groups<const BYTES: usize>(&mut self, word: impl Fn(usize) -> u64, count: usize) {
        for at in 0..count.div_ceil(64) {
            let (word, bits) = (word(at), (count - 64 * at).min(64));
            let groups = bits.div_ceil(8 * BYTES);
            if self.bare_cells && word == 0 {
                "0,0,0,0,0,0,0,0,"[..2 * groups].append_to(self.out.buffer());
                continue;
            }
            for group in 0..groups {
                Hex::<BYTES>(word >> (8 * BYTES * group)).append_to(self.out.buffer());
            }
        }
        self.out.pass_on_if_full();
    }
}

fn character(byte: u8) -> String {
    match byte {
        b'\\' | b'\'' => format!("'\\{}'", char::from(byte)),
        _ if byte.is_ascii_graphic() => format!("'{}'", char::from(byte)),
        _ => byte.to_string(),
    }
}

fn escape(byte: u8, buffer: &mut Vec<u8>) {
    match byte {
        b'\\' | b'"' | b'\t' | b'\n' => buffer.extend(byte.escape_ascii()),
        b' '..=b'~' => buffer.push(byte),
        _ => format!("\\{byte:03o}").append_to(buffer),
    }
}
