//! Shows long work on standard error, if that is a terminal, and leaves nothing behind.

use std::fmt::Display;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::console::printable;

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(activity: &'static str, steps: usize) -> Self {
        let style =
            ProgressStyle::with_template("{spinner} {prefix} {pos}/{len} {elapsed} {wide_msg}");
        let bar = ProgressBar::new(steps as u64)
            .with_style(style.expect("the template is valid"))
            .with_prefix(activity)
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar)
    }

    /// Makes room for steps that were not known at the start.
    pub fn add_steps(&self, steps: usize) {
        self.0.inc_length(steps as u64);
    }

    /// Does one step, which may run beside others.
    pub fn step<T>(&self, name: impl Display, work: impl FnOnce() -> T) -> T {
        self.0.set_message(printable(&name.to_string()).into_owned());
        let result = work();
        self.0.inc(1);
        result
    }
}
