//! The TableGen language of LLVM 10 to 23: text in, records out.
