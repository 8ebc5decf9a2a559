//! The checks. Each writes cases for one subtarget, and judges what LLVM makes of them.

mod assembler;
mod classes;
mod conventions;
mod debug;
mod frames;
mod inline_asm;
mod kinds;
mod reserved;
mod results;

pub use kinds::ATTRIBUTES;

use crate::fault::Outcome;
use crate::trial::Trial;

pub fn run(trial: &Trial) -> Outcome {
    let mut start = Outcome::default();
    let classes = classes::Classes::new(trial, &mut start);
    // Each of these learns from the one before: the code of copies shows which names are in use,
    // and inline assembly shows by which name a register can be clobbered.
    let chain = || {
        let mut outcome = Outcome::default();
        let copies = classes.copy(&mut outcome);
        let assembly = assembler::check(trial, &copies, &mut outcome);
        let clobbers = inline_asm::check(trial, &assembly, &mut outcome);
        conventions::check(trial, &clobbers, &mut outcome);
        outcome
    };
    let others = || {
        let mut outcome = Outcome::default();
        classes.spill(&mut outcome);
        reserved::check(trial, &mut outcome);
        debug::check(trial, &mut outcome);
        outcome
    };
    let (chain, others) = rayon::join(chain, others);
    start.merge(chain).merge(others)
}
