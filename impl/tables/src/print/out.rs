//! A buffer that text is appended to without allocating or checking for errors.

use std::fmt;
use std::io::{self, Write};

/// Linux takes whole, aligned blocks of this size into its cache a third faster than ragged ones.
pub(super) const BLOCK: usize = 256 << 10;

/// Takes a block of text, and may leave any other buffer in its place.
pub(super) type Sink<'a> = &'a mut dyn FnMut(&mut Vec<u8>) -> io::Result<()>;

/// Passes text on in blocks, and remembers the first error.
pub(super) struct Out<'a> {
    buffer: Vec<u8>,
    /// What did not fit the last block.
    surplus: Vec<u8>,
    sink: Sink<'a>,
    result: io::Result<()>,
}

/// Appends each argument to an [`Out`]. Several times faster than `write!`, for the big tables.
macro_rules! put {
    ($out:expr, $($piece:expr),+ $(,)?) => {{
        $($crate::print::out::Piece::append_to(&$piece, $out.buffer());)+
        $out.pass_on_if_full();
    }};
}
pub(super) use put;

impl<'a> Out<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Self { buffer: Vec::with_capacity(BLOCK / 8), surplus: Vec::new(), sink, result: Ok(()) }
    }

    #[inline]
    pub fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.buffer
    }

    #[inline]
    pub fn pass_on_if_full(&mut self) {
        if self.buffer.len() >= BLOCK {
            self.pass_on();
        }
    }

    fn pass_on(&mut self) {
        self.surplus.clear();
        self.surplus.extend(self.buffer.drain(self.buffer.len().min(BLOCK)..));
        if self.result.is_ok() {
            self.result = (self.sink)(&mut self.buffer);
        }
        self.buffer.clone_from(&self.surplus);
    }

    /// Lets `write!` be used, without a result to handle.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.buffer.write_fmt(text).expect("a vector takes any text");
        self.pass_on_if_full();
    }

    pub fn finish(mut self) -> io::Result<()> {
        while !self.buffer.is_empty() {
            self.pass_on();
        }
        self.result
    }
}

/// Something that [`put!`] can append.
pub(super) trait Piece {
    fn append_to(&self, buffer: &mut Vec<u8>);
}

impl Piece for str {
    #[inline]
    fn append_to(&self, buffer: &mut Vec<u8>) {
        buffer.extend_from_slice(self.as_bytes());
    }
}

impl Piece for String {
    #[inline]
    fn append_to(&self, buffer: &mut Vec<u8>) {
        self.as_str().append_to(buffer);
    }
}

impl Piece for bool {
    fn append_to(&self, buffer: &mut Vec<u8>) {
        if *self { "true" } else { "false" }.append_to(buffer);
    }
}

impl<T: Piece + ?Sized> Piece for &T {
    #[inline]
    fn append_to(&self, buffer: &mut Vec<u8>) {
        (**self).append_to(buffer);
    }
}

macro_rules! decimal_pieces {
    ($($integer:ty)*) => {$(
        impl Piece for $integer {
            #[inline]
            fn append_to(&self, buffer: &mut Vec<u8>) {
                itoa::Buffer::new().format(*self).append_to(buffer);
            }
        }
    )*};
}
decimal_pieces!(u8 u32 u64 usize i32);

/// Some bytes as `0x`, two lower-case digits for each, a comma and a space.
pub(super) struct Hex<const BYTES: usize>(pub u64);

impl<const BYTES: usize> Piece for Hex<BYTES> {
    #[inline]
    fn append_to(&self, buffer: &mut Vec<u8>) {
        let mut text = *b"0x0000000000";
        for at in (0..2 * BYTES).filter(|_| self.0 != 0) {
            text[1 + 2 * BYTES - at] = b"0123456789abcdef"[(self.0 >> (4 * at) & 15) as usize];
        }
        text[2 + 2 * BYTES..][..2].copy_from_slice(b", ");
        buffer.extend_from_slice(&text[..4 + 2 * BYTES]);
    }
}

/// A lane mask in C++, with as many digits as the release has room for.
pub(super) struct Mask {
    pub lanes: u64,
    pub digits: usize,
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LaneBitmask(0x{:01$X})", self.lanes, self.digits)
    }
}

impl Piece for Mask {
    fn append_to(&self, buffer: &mut Vec<u8>) {
        self.to_string().append_to(buffer);
    }
}
