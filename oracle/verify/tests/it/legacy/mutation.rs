//! Changes one entry of a table at a time, and counts how often that gives a finding.

use super::{Files, TINY, partial};
use regex::Regex;
use reginc_inc::legacy::Role;
use reginc_inc::{Reading, RegisterInfo};
use reginc_verify::{Outcome, verify};
use std::collections::BTreeMap;
use std::ops::Range;

/// The tables in which every change must be caught.
const ALWAYS_CAUGHT: [Role; 9] = [
    Role::DiffLists,
    Role::Bits,
    Role::SubRegisterHash,
    Role::SuperRegisterHash,
    Role::AliasHash,
    Role::RegisterLists,
    Role::RegisterNames,
    Role::ClassNames,
    Role::SuperRegisterSet,
];

/// For each kind of table, how many changes were caught and how many were made.
#[derive(Default)]
pub struct Tally(BTreeMap<Role, (usize, usize)>);

/// A linear congruential generator, so that a seed means the same everywhere.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }
}

/// Another value of the token's kind: a flipped bit, or the name of another register.
fn changed(token: &str, info: &RegisterInfo, random: &mut Random) -> Option<String> {
    if let Some(hex) = token.strip_prefix("0x") {
        let value = u32::from_str_radix(hex, 16).ok()? ^ 1 << random.below(4 * hex.len().min(8));
        return Some(format!("{value:#x}"));
    }
    if let Ok(number) = token.parse::<u32>() {
        return Some((number ^ 1 << random.below(8)).to_string());
    }
    if let [b'\'', letter, b'\''] = *token.as_bytes() {
        return Some(format!("'{}'", if letter == b'Q' { 'Z' } else { 'Q' }));
    }
    let name = token.strip_prefix(&info.namespace)?.trim_start_matches([':', '_']);
    let other = &(*info.registers)[random.below(info.registers.len())].name;
    let is_register = name == "NoRegister" || info.register_by_name(name).is_some();
    (is_register && other != name).then(|| format!("{}{other}", &token[..token.len() - name.len()]))
}

/// Where the values of the arrays with a job are.
fn values(text: &str, reading: &Reading, role: Role, token: &Regex) -> Vec<Range<usize>> {
    let starts = Vec::from_iter([0].into_iter().chain(text.match_indices('\n').map(|it| it.0 + 1)));
    let owners = 0..reading.info.registers.len().max(reading.info.classes.len());
    let tables = owners.filter_map(|owner| reading.old.as_ref().unwrap().table(role, owner));
    let tables = BTreeMap::from_iter(tables.map(|table| (table.place(0).line, table)));
    let mut found = Vec::new();
    for (line, table) in tables {
        let first_line_end = *starts.get(line).unwrap_or(&text.len());
        let Some(name) = text[..first_line_end].rfind(&format!("{}[", table.name)) else {
            continue;
        };
        let Some((gap, _)) = text[name..].split_once('=').filter(|it| it.0.ends_with("] ")) else {
            continue;
        };
        let start = name + gap.len();
        let body = &text[start..start + text[start..].find(';').unwrap()];
        let tokens = token.find_iter(body).filter(|it| !it.as_str().starts_with('/'));
        found.extend(tokens.map(|it| start + it.start()..start + it.end()));
    }
    found
}

impl Tally {
    /// Makes up to `count` changes in each table that must catch them, and a quarter in the rest.
    pub fn mutate(&mut self, files: &Files, count: usize, seed: u64) {
        let token = Regex::new(r"/\*.*?\*/|//.*|'.'|(?-u:\w+(::\w+)?)").unwrap();
        let (reading, mut random) = (files.read().unwrap(), Random(seed));
        for role in reading.old.as_ref().unwrap().roles() {
            let places = values(&files.0[0].1, &reading, role, &token);
            let count = if ALWAYS_CAUGHT.contains(&role) { count } else { count / 4 };
            for _ in 0..count.min(places.len()) {
                let place = places[random.below(places.len())].clone();
                let old = &files.0[0].1[place.clone()];
                let Some(new) = changed(old, &reading.info, &mut random) else { continue };
                let mut mutant = files.clone();
                mutant.0[0].1.replace_range(place.clone(), &new);
                let outcome = mutant.read().map(|it| verify(&it, &partial()).outcome);
                let caught = outcome == Ok(Outcome::Differs);
                let file = &files.0[0].0;
                let change =
                    format!("{file}: {role:?}, `{old}` to `{new}` at byte {}", place.start);
                assert!(caught || !ALWAYS_CAUGHT.contains(&role), "{change} gave {outcome:?}");
                let (hits, total) = self.0.entry(role).or_default();
                (*hits, *total) = (*hits + usize::from(caught), *total + 1);
            }
        }
    }

    pub fn print(&self) {
        for (role, (hits, total)) in &self.0 {
            println!("| {} | {hits} | {total} |", role.title());
        }
    }
}

#[test]
fn a_changed_derived_entry_of_tiny_is_always_caught() {
    let mut tally = Tally::default();
    TINY.into_iter().for_each(|release| tally.mutate(&Files::tiny(release), 12, 1));
    for role in ALWAYS_CAUGHT {
        assert!(tally.0[&role].1 >= 5, "too few changes in the {}", role.title());
    }
}
