//! Runs the `reginc` binary as its users do.

mod bench;
mod diff;
mod export;
#[cfg(unix)]
mod faults;
mod gate;
mod lint;
mod manual;
mod reports;
mod show;
mod support;
mod upstream;
