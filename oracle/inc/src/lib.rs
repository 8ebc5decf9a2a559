//! Reads LLVM's generated register tables and answers queries on them.
