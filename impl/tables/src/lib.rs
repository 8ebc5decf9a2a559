//! Builds the register tables that llvm-tblgen -gen-register-info writes.
