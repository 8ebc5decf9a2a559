//! Any mixture of behaviours is told from the file that it writes.

use std::collections::BTreeSet;

use arbitrary::Unstructured;
use reginc_smith::{Features, Prelude, Profile, Sketch, seed_bytes};
use reginc_tables::{
    Behaviour, Part, PrintOptions, Release, Sign, SourceOptions, Tables, generate,
};
use reginc_verify::{Outcome, VerifyOptions, verify};

/// A commit of main, a fork that picked a few commits, or one that picked many.
fn mixture(preset: Release, dice: &mut Unstructured) -> Release {
    let style = dice.int_in_range(0..=3).unwrap();
    // The prelude decides what a description can state.
    let written = Behaviour::ALL
        .iter()
        .filter(|it| [Sign::Text, Sign::Spacing, Sign::Values].contains(&it.sign()));
    written.fold(preset, |release, &behaviour| {
        let is_next = *behaviour.releases().start() == preset.major() + 1;
        let odds = [if is_next { 2 } else { 255 }, 30, 12, 4][style];
        let flips = dice.ratio(1, odds).unwrap();
        if flips { release.set(behaviour, !preset.has(behaviour)) } else { release }
    })
}

fn build(td: &str, prelude: &Prelude, release: Option<Release>) -> Result<Tables, String> {
    let mut options = SourceOptions::default();
    (options.release, options.any_includes) = (release, true);
    let generated = generate(Prelude::MAIN_FILE.as_ref(), &prelude.sources_for(td), &options);
    generated.map(|generated| generated.tables).map_err(|error| error.to_string())
}

/// Main has tables and lanes of its own, and only from 23 can a target ask for unit intervals.
#[test]
fn main_verifies_alone_and_so_does_its_mc_part() {
    let cases = std::env::var("REGINC_MIXTURES").map_or(60, |count| count.parse().unwrap());
    let (features, prelude) = (Features::of_release(23).unwrap(), Prelude::of_release(23));
    let main = Release::newest().with(Behaviour::LargestClasses).with(Behaviour::RebasedBitSets);
    let (mut failures, mut checked, mut options) = (Vec::new(), 0, VerifyOptions::default());
    options.partial = true;
    for seed in 0..cases {
        let release = main.set(Behaviour::BackfilledUnitLanes, seed % 2 == 1);
        let td = Sketch::from_seed(seed, features, Profile::Sound).to_td(features);
        let Ok(tables) = build(&td, &prelude, Some(release)) else { continue };
        let (mut whole, mut part) = (Vec::new(), Vec::new());
        tables.write_all(&PrintOptions::default(), &mut whole).unwrap();
        tables.write_part(Part::McDesc, &PrintOptions::default(), &mut part).unwrap();
        for (bytes, due) in [(&whole, Outcome::ByteIdentical), (&part, Outcome::PartConsistent)] {
            let source = reginc_inc::Source { name: "main.inc", bytes };
            let verdict = verify(&reginc_inc::read_tolerantly(&[source]).unwrap(), &options);
            if verdict.outcome != due {
                failures.push(format!("seed {seed}: {:?}", verdict.findings.first()));
            }
        }
        checked += 1;
    }
    assert!(failures.is_empty() && checked > cases / 2, "{checked}:\n{}", failures.join("\n"));
}

/// One needs four behaviours that only values show, and one has a base class that wins no register.
const HARD_SEEDS: [u64; 2] = [255, 484];

/// `REGINC_MIXTURES` sets the number of cases.
#[test]
fn every_mixture_verifies_from_the_file_alone() {
    let cases = std::env::var("REGINC_MIXTURES").map_or(140, |count| count.parse().unwrap());
    let presets = Vec::from_iter(Release::all().map(|it| (it, Prelude::of_release(it.major()))));
    let (mut failures, mut checked, mut observed) = (Vec::new(), 0, BTreeSet::new());
    let others = (0..cases * 5 / 4).filter(|seed| !HARD_SEEDS.contains(seed));
    for seed in HARD_SEEDS.into_iter().chain(others) {
        let (preset, prelude) = &presets[seed as usize % presets.len()];
        if checked == cases {
            break;
        }
        let dice = seed_bytes(!seed);
        let mut dice = Unstructured::new(&dice);
        let release = mixture(*preset, &mut dice);
        let features = Features::of_release(preset.major()).unwrap();
        let td = Sketch::from_seed(seed, features, Profile::Sound).to_td(features);
        let Ok(tables) = build(&td, prelude, Some(release)) else { continue };
        let (mut text, mut options) = (Vec::new(), PrintOptions::default());
        options.character_lists = dice.ratio(1, 8).unwrap();
        tables.write_all(&options, &mut text).unwrap();
        checked += 1;

        let case = format!("seed {seed}, {release}");
        let reading = match reginc_inc::read("mixture.inc", &text) {
            Ok(reading) => reading,
            Err(error) => {
                failures.push(format!("{case}: {error}"));
                continue;
            }
        };
        for (name, present) in reading.layout.observed() {
            let behaviour = Behaviour::named(name).expect("the builder knows the reader's names");
            observed.insert(behaviour);
            if release.has(behaviour) != present {
                failures.push(format!("{case}: {name} is seen as {present}"));
            }
        }
        let verdict = verify(&reading, &VerifyOptions::default());
        if verdict.outcome != Outcome::ByteIdentical {
            failures.push(format!("{case}: {}: {:?}", verdict.summary, verdict.findings.first()));
        }
    }
    assert!(failures.is_empty(), "{} of {checked} fail:\n{}", failures.len(), failures.join("\n"));
    assert_eq!(checked, cases, "too many descriptions are refused");
    let shown = Behaviour::ALL.iter().filter(|it| [Sign::Text, Sign::Spacing].contains(&it.sign()));
    let mut unseen = Vec::from_iter(shown.filter(|it| !observed.contains(it)).map(|it| it.name()));
    // Few descriptions have 255 classes, an empty class or a register that depends on the mode.
    unseen.retain(|it| {
        !["full-class-tables", "null-empty-classes", "registers-by-mode"].contains(it)
    });
    assert_eq!(unseen, [""; 0]);
}
