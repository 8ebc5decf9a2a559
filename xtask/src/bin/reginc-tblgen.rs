//! Stands in for llvm-tblgen in LLVM's build, and does its two register actions itself.

fn main() -> std::process::ExitCode {
    reginc::dropin::main()
}
