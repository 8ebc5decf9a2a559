//! What `reginc bench` measured, and its tables.

use std::io::{self, Write};

use reginc_tables::Release;
use serde::Serialize;

use crate::console::printable;

/// What a run took or, for several, the median times and the highest peak.
#[derive(Clone, Copy, Serialize)]
pub struct Cost {
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub peak_bytes: u64,
}

impl Cost {
    pub fn summary(runs: &[Self]) -> Self {
        Self {
            seconds: median(runs.iter().map(|run| run.seconds)),
            cpu_seconds: median(runs.iter().map(|run| run.cpu_seconds)),
            peak_bytes: runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0),
        }
    }
}

/// Of at least one value.
pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

/// Median seconds for each step of `gen`.
#[derive(Default, Serialize)]
pub struct Phases {
    pub records: f64,
    pub inference: f64,
    pub packing: f64,
    /// Without writing to a file.
    pub printing: f64,
}

/// The runs of one of the two actions.
#[derive(Clone, Copy, Serialize)]
pub struct Race {
    pub llvm: Cost,
    #[serde(rename = "gen")]
    pub generate: Cost,
    pub drop_in: Cost,
}

#[derive(Serialize)]
pub struct TargetFigures {
    pub name: String,
    pub outputs_equal: bool,
    #[serde(flatten)]
    pub tables: Race,
    #[serde(rename = "gen_strict")]
    pub strict: Cost,
    pub verify: Cost,
    /// Unless the target has none.
    pub banks: Option<Race>,
    /// Why the drop-in left the work to llvm-tblgen, if it did.
    pub handed_on: Option<String>,
    #[serde(rename = "phase_seconds")]
    pub phases: Phases,
}

/// The commands that are set against llvm-tblgen.
const COMMANDS: [&str; 4] = ["gen", "gen --strict", "verify --inc", "reginc-tblgen"];

impl TargetFigures {
    fn costs(&self) -> [Cost; 4] {
        [self.tables.generate, self.strict, self.verify, self.tables.drop_in]
    }

    fn speed_up(&self, command: usize) -> f64 {
        self.tables.llvm.seconds / self.costs()[command].seconds
    }
}

/// How many times faster than llvm-tblgen a command is, over all targets.
#[derive(Serialize)]
struct SpeedUp {
    command: &'static str,
    geometric_mean: f64,
    lowest: f64,
}

#[derive(Serialize)]
pub struct Figures {
    command: &'static str,
    llvm: u32,
    /// With the behaviours that it adds or lacks.
    release: String,
    runs: usize,
    threads: usize,
    targets: Vec<TargetFigures>,
    speed_ups: [SpeedUp; 4],
}

impl Figures {
    pub fn new(release: Release, runs: usize, targets: Vec<TargetFigures>) -> Self {
        let speed_ups = std::array::from_fn(|command| {
            let ratios = targets.iter().map(|target| target.speed_up(command));
            SpeedUp {
                command: COMMANDS[command],
                geometric_mean: (ratios.clone().map(f64::ln).sum::<f64>() / targets.len() as f64)
                    .exp(),
                lowest: ratios.fold(f64::INFINITY, f64::min),
            }
        });
        Self {
            command: "bench",
            llvm: release.major(),
            release: release.to_string(),
            runs,
            threads: rayon::current_num_threads(),
            targets,
            speed_ups,
        }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { release, runs, threads, .. } = self;
        writeln!(
            out,
            "{release}; runs: {runs}; threads: {threads}. Median wall time, peak memory.\n"
        )?;
        let names = self.targets.iter().map(|target| printable(&target.name));
        let width =
            names.clone().map(|name| name.chars().count()).fold("geometric mean".len(), usize::max);
        let mut row = |name: &str, cells: String| {
            writeln!(out, "{}", format!("{name:width$}{cells}").trim_end())
        };

        let headings: String = COMMANDS.map(|command| format!("{command:>28}")).concat();
        row("target", format!("{:>20}{headings}  outputs", "llvm-tblgen"))?;
        let cost =
            |it: Cost| format!("{:>9.3} s {:>4} MiB", it.seconds, it.peak_bytes.div_ceil(1 << 20));
        let beside = |llvm: Cost, ours: &[Cost]| {
            let cells =
                ours.iter().map(|&it| format!("{}{:>7.1}x", cost(it), llvm.seconds / it.seconds));
            cost(llvm) + &String::from_iter(cells)
        };
        for (name, target) in names.clone().zip(&self.targets) {
            let outputs = if target.outputs_equal { "equal" } else { "DIFFER" };
            row(&name, format!("{}  {outputs}", beside(target.tables.llvm, &target.costs())))?;
            if let Some(reason) = &target.handed_on {
                row("", format!("  reginc-tblgen handed it on: {}", printable(reason)))?;
            }
        }
        let summary = |ratio: fn(&SpeedUp) -> f64| {
            " ".repeat(20)
                + &self.speed_ups.each_ref().map(|it| format!("{:>27.1}x", ratio(it))).concat()
        };
        row("geometric mean", summary(|it| it.geometric_mean))?;
        row("lowest", summary(|it| it.lowest))?;

        row("", String::new())?;
        if self.targets.iter().any(|target| target.banks.is_some()) {
            row(
                "register banks",
                format!("{:>20}{:>28}{:>28}", "llvm-tblgen", "gen --bank", COMMANDS[3]),
            )?;
            for (name, target) in names.clone().zip(&self.targets) {
                let Some(Race { llvm, generate, drop_in }) = target.banks else { continue };
                row(&name, beside(llvm, &[generate, drop_in]))?;
            }
            row("", String::new())?;
        }
        let headings = ["records", "inference", "packing", "printing"];
        row("phases of gen", headings.map(|phase| format!("{phase:>12}")).concat())?;
        for (name, target) in names.zip(&self.targets) {
            let Phases { records, inference, packing, printing } = target.phases;
            let seconds = [records, inference, packing, printing];
            row(&name, seconds.map(|it| format!("{:>9.1} ms", it * 1e3)).concat())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn medians_and_means() {
        assert_eq!(median([9.0, 1.0, 2.0].into_iter()), 2.0);
        assert_eq!(median([9.0, 1.0, 2.0, 3.0].into_iter()), 2.5);

        let cost = |seconds| Cost { seconds, cpu_seconds: seconds, peak_bytes: 1 << 20 };
        let target = |llvm, outputs_equal| TargetFigures {
            name: "T".into(),
            outputs_equal,
            tables: Race { llvm: cost(llvm), generate: cost(1.0), drop_in: cost(4.0) },
            strict: cost(2.0),
            verify: cost(0.5),
            banks: Some(Race { llvm: cost(llvm), generate: cost(4.0), drop_in: cost(8.0) }),
            handed_on: None,
            phases: Phases::default(),
        };
        let mut text = Vec::new();
        Figures::new(Release::newest(), 1, vec![target(4.0, true), target(16.0, false)])
            .write(&mut text)
            .unwrap();
        let text =
            String::from_utf8(text).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            text.contains(
                "4.0x DIFFER geometric mean 8.0x 4.0x 16.0x 2.0x lowest 4.0x 2.0x 8.0x 1.0x"
            ),
            "{text}"
        );
        assert!(
            text.contains("T 16.000 s 1 MiB 4.000 s 1 MiB 4.0x 8.000 s 1 MiB 2.0x phases"),
            "{text}"
        );
    }
}
