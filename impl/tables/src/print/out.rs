//! A buffer that text is appended to without allocating or checking for errors.

use std::fmt;
use std::io::{self, Write};

/// Small enough to stay in the cache, large enough to make system calls rare.
const CHUNK: usize = 1 << 17;

/// Passes text on in chunks, and remembers the first error.
pub(super) struct Out<'a> {
    buffer: Vec<u8>,
    sink: &'a mut dyn Write,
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
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Self { buffer: Vec::with_capacity(2 * CHUNK), sink, result: Ok(()) }
    }

    #[inline]
    pub fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.buffer
    }

    #[inline]
    pub fn pass_on_if_full(&mut self) {
        if self.buffer.len() >= CHUNK {
            self.pass_on();
        }
    }

    fn pass_on(&mut self) {
        if self.result.is_ok() {
            self.result = self.sink.write_all(&self.buffer);
        }
        self.buffer.clear();
    }

    /// Lets `write!` be used, without a result to handle.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.buffer.write_fmt(text).expect("a vector takes any text");
        self.pass_on_if_full();
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.pass_on();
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

/// A number as `0x` and a fixed count of lower-case digits.
pub(super) struct Hex {
    pub value: u64,
    pub digits: u32,
}

impl Piece for Hex {
    #[inline]
    fn append_to(&self, buffer: &mut Vec<u8>) {
        let digit = |at: u32| b"0123456789abcdef"[(self.value >> (4 * at) & 15) as usize];
        buffer.extend_from_slice(b"0x");
        buffer.extend((0..self.digits).rev().map(digit));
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
