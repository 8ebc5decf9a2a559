//! The behaviours of llvm-tblgen that a file's text shows, and the releases that it is nearest to.

use reginc_inc::Reading;
use reginc_tables::{Behaviour, Release, Sign};

/// The behaviours that the text shows, present or absent.
pub fn observed<'r>(reading: &'r Reading) -> impl Iterator<Item = (Behaviour, bool)> + 'r {
    let named = |(name, present)| Some((Behaviour::named(name)?, present));
    reading.layout.observed().filter_map(named)
}

/// `preset`, changed to all that the text shows.
pub fn adjusted(reading: &Reading, preset: Release) -> Release {
    // In a lone part nothing confirms that a method is absent on purpose, so it may lack only what
    // a commit on the way to this release would.
    let may_lack = |behaviour: Behaviour| {
        reading.gaps.is_empty() || *behaviour.releases().start() == preset.major()
    };
    let absent = observed(reading).filter(|&(behaviour, present)| !present && may_lack(behaviour));
    let release = absent.fold(preset, |release, (behaviour, _)| release.without(behaviour));
    let present = observed(reading).filter(|seen| seen.1);
    present.fold(release, |release, (behaviour, _)| release.with(behaviour))
}

/// The releases that the text is nearest to, oldest first, each [`adjusted`] to it.
pub fn nearest(reading: &Reading) -> Vec<Release> {
    // Main and its forks gain commits far more often than they lose them, and an editor may have
    // changed the spacing.
    let shown = Vec::from_iter(observed(reading));
    let distance = |preset: Release| -> usize {
        let differing = shown.iter().filter(|&&(behaviour, seen)| preset.has(behaviour) != seen);
        let cost = differing.map(|&(behaviour, present)| match behaviour.sign() {
            Sign::Spacing => 1,
            _ if present => 4,
            _ => 12,
        });
        cost.sum()
    };
    let distances = Vec::from_iter(Release::all().map(distance));
    let least = distances.iter().min();
    let presets = Release::all().zip(&distances).filter(|it| Some(it.1) == least).map(|it| it.0);
    let modern = presets.filter(|_| reading.old_format.is_none());
    modern.map(|preset| adjusted(reading, preset)).collect()
}

/// The behaviours that a file's text shows, on top of the newest release that it is nearest to.
///
/// This is quick, and leaves those that only the values show as that release has them;
/// `verify` settles them. An old format has none.
pub fn release_of(reading: &Reading) -> Option<Release> {
    nearest(reading).pop()
}
