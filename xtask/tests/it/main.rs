//! Runs the `reginc` binary as its users do.

mod banks;
mod bench;
#[cfg(unix)]
mod build_tree;
mod diff;
#[cfg(unix)]
mod dropin;
mod export;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod folders;
#[cfg(unix)]
mod forks;
mod fuzz;
mod gate;
mod generate;
mod layout;
mod lift;
mod lint;
mod manual;
mod placing;
mod reports;
mod runaway;
mod show;
mod sources;
mod support;
mod upstream;
mod verify;
mod verify_bit_flips;
mod verify_upstream;
