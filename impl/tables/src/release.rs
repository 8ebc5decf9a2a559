//! A set of behaviours, and the supported releases as presets of it.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::behaviour::Behaviour;

/// Each supported release, with text that first appears in its include files.
pub(crate) const PRESETS: [(u32, &str); 14] = [
    (10, "string AssemblerCondString"),
    (11, "bit GeneratePressureSet"),
    (12, "list<SubtargetFeature> TuneFeatures"),
    (13, "list<int> CostPerUse"),
    (14, "bits<8> TSFlags"),
    (15, "class RegisterCategory"),
    (16, "int BaseClassOrder"),
    (17, "string LLVMName"),
    (18, "int PositionOrder"),
    (19, "class SubRegRange"),
    (20, "class VTVecTup"),
    (21, "class CCAssignToRegTuple"),
    (22, "class RegisterClassLike"),
    (23, "int SpillStackID"),
];

const _: () = assert!(Behaviour::ALL.len() <= u128::BITS as usize);

/// What one llvm-tblgen does: a major release of LLVM, give or take some [`Behaviour`]s.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Release {
    major: u32,
    behaviours: u128,
}

#[inline]
fn bit(behaviour: Behaviour) -> u128 {
    1 << behaviour as u32
}

impl Release {
    /// The supported major versions.
    pub const MAJORS: RangeInclusive<u32> = PRESETS[0].0..=PRESETS[PRESETS.len() - 1].0;

    /// The release with this major version, if it is supported.
    pub fn new(major: u32) -> Option<Self> {
        Self::MAJORS.contains(&major).then(|| Self::preset_of(major))
    }

    fn preset_of(major: u32) -> Self {
        static BEHAVIOURS: LazyLock<[u128; PRESETS.len()]> = LazyLock::new(|| {
            PRESETS.map(|(major, _)| {
                let own = Behaviour::ALL.iter().filter(|it| it.releases().contains(&major));
                own.copied().map(bit).sum()
            })
        });
        Self { major, behaviours: BEHAVIOURS[(major - Self::MAJORS.start()) as usize] }
    }

    /// Every supported release, oldest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::MAJORS.map(Self::preset_of)
    }

    /// The newest supported release, which LLVM's main branch builds on.
    pub fn newest() -> Self {
        Self::preset_of(*Self::MAJORS.end())
    }

    /// Reads what [`spelt`](Self::spelt) writes.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split([',', ' ']).filter(|word| !["", "and"].contains(word));
        let (mut release, mut is_added) = (Self::new(words.next()?.parse().ok()?)?, None);
        for word in words {
            match word {
                "plus" | "without" => is_added = Some(word == "plus"),
                name => release = release.set(Behaviour::named(name)?, is_added?),
            }
        }
        Some(release)
    }

    /// `21`, or `18, plus X and Y, without Z`.
    pub fn spelt(self) -> String {
        format!("{}{}", self.major, self.adjustments())
    }

    /// The major version of the preset.
    pub fn major(self) -> u32 {
        self.major
    }

    /// The release itself, with nothing added or taken away.
    pub fn preset(self) -> Self {
        Self::preset_of(self.major)
    }

    /// Whether it has a behaviour.
    #[inline]
    pub fn has(self, behaviour: Behaviour) -> bool {
        self.behaviours & bit(behaviour) != 0
    }

    /// Adds a behaviour, and those that it needs.
    #[must_use]
    pub fn with(mut self, behaviour: Behaviour) -> Self {
        self.behaviours |= bit(behaviour);
        behaviour.needs().iter().copied().fold(self, Self::with)
    }

    /// Takes a behaviour away, and those that need it.
    #[must_use]
    pub fn without(mut self, behaviour: Behaviour) -> Self {
        if !self.has(behaviour) {
            return self;
        }
        self.behaviours &= !bit(behaviour);
        let dependants = Behaviour::ALL.iter().filter(|other| other.needs().contains(&behaviour));
        dependants.copied().fold(self, Self::without)
    }

    /// [`with`](Self::with) or [`without`](Self::without).
    #[must_use]
    pub fn set(self, behaviour: Behaviour, present: bool) -> Self {
        if present { self.with(behaviour) } else { self.without(behaviour) }
    }

    /// The behaviours that it has and `other` lacks.
    pub fn beyond(self, other: Self) -> impl Iterator<Item = Behaviour> + Clone {
        Behaviour::ALL.iter().copied().filter(move |&one| self.has(one) && !other.has(one))
    }

    /// The behaviours that it has beyond its preset.
    pub fn added(self) -> impl Iterator<Item = Behaviour> + Clone {
        self.beyond(self.preset())
    }

    /// The behaviours of its preset that it lacks.
    pub fn removed(self) -> impl Iterator<Item = Behaviour> + Clone {
        self.preset().beyond(self)
    }

    /// How it differs from its preset, such as `, plus X and Y, without Z`; often nothing.
    pub fn adjustments(self) -> String {
        let groups: [(_, Vec<_>); 2] = [
            ("plus", self.added().map(Behaviour::name).collect()),
            ("without", self.removed().map(Behaviour::name).collect()),
        ];
        let worded = groups.map(|(word, names)| match &names[..] {
            [] => String::new(),
            [only] => format!(", {word} {only}"),
            [most @ .., last] => format!(", {word} {} and {last}", most.join(", ")),
        });
        worded.concat()
    }

    /// Whether the output is a stub and four parts, and not one file.
    pub fn splits_output(self) -> bool {
        self.has(Behaviour::SplitFiles)
    }

    /// The first of `choices` whose behaviour it has, or else `oldest`.
    pub(crate) fn choose<T: Copy>(self, choices: &[(Behaviour, T)], oldest: T) -> T {
        choices.iter().find(|choice| self.has(choice.0)).map_or(oldest, |choice| choice.1)
    }

    pub(crate) fn lane_bits(self) -> u32 {
        if self.has(Behaviour::WideLanes) { 64 } else { 32 }
    }

    /// The value of an unknown offset or size, which is also the largest that fits.
    pub fn unknown_range(self) -> u32 {
        if self.has(Behaviour::WideRanges) { u32::MAX } else { u16::MAX.into() }
    }
}

/// Shows `LLVM 21`, or `LLVM 18, plus X and Y, without Z`.
impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LLVM {}", self.spelt())
    }
}

impl fmt::Debug for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_has_what_its_behaviours_need() {
        for release in Release::all() {
            let own = Behaviour::ALL.iter().filter(|&&behaviour| release.has(behaviour));
            assert_eq!(own.copied().fold(release, Release::with), release);
        }
    }

    #[test]
    fn needs_are_followed_both_ways() {
        let [old, new] = [18, 20].map(|major| Release::new(major).unwrap());
        let plus = old.with(Behaviour::ArtificialFlag);
        assert_eq!(plus.to_string(), "LLVM 18, plus constant-flag and artificial-flag");
        let without = new.without(Behaviour::ConstantRegisters);
        assert_eq!(
            without.to_string(),
            "LLVM 20, without constant-registers, constant-flag and artificial-flag"
        );
        for release in [old, plus, without, plus.without(Behaviour::WideLanes)] {
            assert_eq!(Release::parse(&release.spelt()), Some(release));
        }
        assert_eq!(["18 wide-lanes", "18, plus wide", "9"].map(Release::parse), [None; 3]);
    }
}
