//! `--llvm-config`: the tables inside a built or installed LLVM.

mod packaged;
mod queries;
#[cfg(unix)]
mod stand_in;
