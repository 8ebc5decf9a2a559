//! Lifts, verifies, compares and lints LLVM's generated register tables.
