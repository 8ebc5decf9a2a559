//! Checks and regenerates LLVM's register tables byte for byte.

fn main() -> std::process::ExitCode {
    reginc::main()
}
