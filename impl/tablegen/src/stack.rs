//! Gives an evaluation a stack of its own, so that the limit on recursion holds for any caller.

use std::io;

use crate::limits::STACK_BYTES;

/// A thread would make `gen` a tenth slower on a small target.
#[cfg(all(unix, any(target_arch = "x86_64", target_arch = "aarch64")))]
pub(crate) fn on_own_stack<T: Send>(work: impl FnOnce() -> T + Send) -> io::Result<T> {
    Ok(corosensei::on_stack(corosensei::stack::DefaultStack::new(STACK_BYTES)?, work))
}

#[cfg(not(all(unix, any(target_arch = "x86_64", target_arch = "aarch64"))))]
pub(crate) fn on_own_stack<T: Send>(work: impl FnOnce() -> T + Send) -> io::Result<T> {
    std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        Ok(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}
