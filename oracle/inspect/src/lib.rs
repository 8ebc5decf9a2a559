//! Questions about one target: what is wrong with it, what it holds, why, and how large it is.

pub mod lint;
pub mod show;
pub mod size;
pub mod why;
