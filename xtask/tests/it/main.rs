//! Runs the `reginc` binary as its users do.

mod bench;
mod diff;
mod export;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod fuzz;
mod gate;
mod generate;
mod layout;
mod lift;
mod lint;
mod manual;
mod reports;
mod runaway;
mod show;
mod support;
mod upstream;
mod verify;
mod verify_bit_flips;
mod verify_upstream;
