//! How one entity of an export refers to another.
//!
//! A label is the entity's name, or an id where the name is long or not unique. A pattern such as
//! `VGPR{0}_VGPR{1}` stands for labels that differ only in their numbers: filled with 6, it is
//! `VGPR6_VGPR7`. Reading depends on none of the choices that the writer makes here.

use std::cell::RefCell;
use std::ops::Range;

use reginc_inc::{Id, IdSet, IdVec};
use rustc_hash::{FxHashMap, FxHashSet};
use sha2::{Digest, Sha256};

use super::schema::{Item, Label, List, Regular};
use super::{Budget, Result, each, invalid};

/// The fewest labels that are worth a run.
const SHORTEST_RUN: usize = 4;

/// What a pattern gave for consecutive fillings, which are mostly asked for together.
type Neighbours<I> = [Option<I>; NEAR];
const NEAR: usize = 8;

/// A short id that depends only on `content`, unless that one is taken.
pub(super) fn fresh_id(content: &[u8], taken: &mut FxHashSet<Label>) -> Label {
    let mut digest = Sha256::digest(content);
    loop {
        let letters = digest[..5].iter().map(|byte| char::from(b'a' + byte % 26));
        let id: Label = std::iter::once('~').chain(letters).collect();
        if taken.insert(id.clone()) {
            return id;
        }
        digest =
            Sha256::new().chain_update(digest).chain_update(taken.len().to_string()).finalize();
    }
}

/// The labels of one kind of entity, for writing.
pub(super) struct Labels<I> {
    labels: IdVec<I, Label>,
    has_id: IdSet<I>,
    /// For each entity, a position in `patterns` and the number that fills it.
    forms: IdVec<I, (usize, i32)>,
    /// Ascending.
    patterns: Vec<Pattern>,
}

/// Texts with a number between each two, which is given by its distance from the filling.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Pattern {
    texts: Vec<String>,
    offsets: Vec<i32>,
}

impl Pattern {
    /// The texts, and between them each offset plus `shift` in these brackets.
    fn spell(&self, shift: i64, [open, close]: [&str; 2]) -> String {
        let mut spelt = self.texts[0].clone();
        for (&offset, text) in self.offsets.iter().zip(&self.texts[1..]) {
            spelt.extend([
                open,
                itoa::Buffer::new().format(shift + i64::from(offset)),
                close,
                text,
            ]);
        }
        spelt
    }
}

/// The plainly spelt numbers in a label, each with where it is.
fn numbers_in(label: &str) -> impl Iterator<Item = (Range<usize>, i32)> {
    let mut end = 0;
    let pieces = label.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    pieces.filter_map(move |piece| {
        let start = end;
        end += piece.len();
        let number = matches!(piece, [b'0'] | [b'1'..=b'9', ..]).then(|| &label[start..end]);
        Some((start..end, number?.parse::<u16>().ok()?.into()))
    })
}

/// The texts of a label, and the numbers between them.
fn split(label: &str) -> (Vec<&str>, Vec<i32>) {
    let (mut texts, mut numbers, mut start) = (Vec::new(), Vec::new(), 0);
    for (at, number) in numbers_in(label) {
        texts.push(&label[start..at.start]);
        numbers.push(number);
        start = at.end;
    }
    texts.push(&label[start..]);
    (texts, numbers)
}

impl<I: Id> Labels<I> {
    /// A name gets an id if it is longer than `longest`, taken, or could be read as a pattern.
    pub fn new<S: AsRef<str>>(names: impl IntoIterator<Item = S>, longest: usize) -> Self {
        let mut labels: IdVec<I, Label> = names.into_iter().map(|n| n.as_ref().into()).collect();
        let mut taken = FxHashSet::default();
        let serves = |name: &str| (1..=longest).contains(&name.len()) && !name.contains('{');
        let has_id: IdSet<I> = (labels.entries())
            .filter(|(_, name)| !(serves(name) && taken.insert((*name).clone())))
            .map(|(id, _)| id)
            .collect();
        for id in has_id.iter() {
            labels[id] = fresh_id(labels[id].as_bytes(), &mut taken);
        }

        // A number that all labels of like spelling share, as in `V7_HI16`, is part of the text.
        let pieces: Vec<_> = labels.iter().map(|label| split(label)).collect();
        let mut families = FxHashMap::<String, (&[i32], Vec<bool>)>::default();
        let keys = Vec::from_iter(pieces.iter().map(|(texts, _)| texts.join("{")));
        for (key, (_, numbers)) in keys.iter().zip(&pieces) {
            let (first, varies) = (families.entry(key.clone()))
                .or_insert_with(|| (numbers, vec![false; numbers.len()]));
            (0..numbers.len()).for_each(|at| varies[at] |= first[at] != numbers[at]);
        }
        let (mut patterns, mut positions) = (Vec::new(), FxHashMap::default());
        let forms = keys.iter().zip(&pieces).map(|(key, (texts, numbers))| {
            let (mut spelt, mut offsets, mut filling) = (texts[0].to_owned(), Vec::new(), None);
            for ((&number, text), &varies) in numbers.iter().zip(&texts[1..]).zip(&families[key].1)
            {
                if varies {
                    offsets.push(number - *filling.get_or_insert(number));
                    spelt.push('{');
                } else {
                    spelt += &number.to_string();
                }
                spelt += text;
            }
            let position =
                *positions.entry((spelt, offsets)).or_insert_with_key(|(spelt, offsets)| {
                    let texts = spelt.split('{').map(String::from).collect();
                    patterns.push(Pattern { texts, offsets: offsets.clone() });
                    patterns.len() - 1
                });
            (position, filling.unwrap_or(0))
        });
        let mut forms: IdVec<I, (usize, i32)> = forms.collect();
        // With the patterns sorted, forms compare as their patterns do.
        let unsorted = patterns.clone();
        patterns.sort_unstable();
        let ranks = Vec::from_iter(unsorted.iter().map(|it| patterns.partition_point(|p| p < it)));
        forms.iter_mut().for_each(|form| form.0 = ranks[form.0]);
        Self { forms, labels, has_id, patterns }
    }

    pub fn of(&self, id: I) -> Label {
        self.labels[id].clone()
    }

    /// The `id` member of the entity's own line.
    pub fn id(&self, id: I) -> Option<Label> {
        self.has_id.contains(id).then(|| self.of(id))
    }

    /// Equal for entities that [`pattern`](Self::pattern) spells alike, and cheaper.
    pub fn form(&self, id: I, filling: i32) -> (usize, i32) {
        let (pattern, own) = self.forms[id];
        (pattern, if self.patterns[pattern].offsets.is_empty() { 0 } else { own - filling })
    }

    /// The pattern that gives the entity's label when it is filled with `filling`.
    pub fn pattern(&self, id: I, filling: i32) -> String {
        let (pattern, shift) = self.form(id, filling);
        self.patterns[pattern].spell(shift.into(), ["{", "}"])
    }

    /// Entities in the order given.
    pub fn list(&self, ids: &[I]) -> List {
        // Most lists are one label or one run, and a large target has 100,000 of them.
        let (mut items, mut rest) = (Vec::with_capacity(ids.len().min(1)), ids);
        while let Some(&first) = rest.first() {
            let (pattern, filling) = self.forms[first];
            let step = rest.get(1).map_or(0, |&second| self.forms[second].1 - filling);
            let expected = (0..).map(|count| (pattern, filling + count * step));
            let count = rest.iter().zip(expected).take_while(|(id, it)| self.forms[**id] == *it);
            let count = Some(count.count()).filter(|&count| count >= SHORTEST_RUN).unwrap_or(1);
            items.push(match count {
                1 => Item::One(self.of(first)),
                _ => Item::Run(self.pattern(first, filling), filling, step, count as u32),
            });
            rest = &rest[count..];
        }
        items
    }

    /// Entities in an order that depends only on their labels.
    pub fn set(&self, ids: impl IntoIterator<Item = I>) -> List {
        let mut ids = Vec::from_iter(ids);
        ids.sort_unstable_by_key(|&id| self.forms[id]);
        self.list(&ids)
    }

    /// A list that LLVM keeps ascending.
    pub fn ascending(&self, ids: &[I]) -> Regular {
        match ids.is_sorted() {
            true => Regular::Usual(self.set(ids.iter().copied())),
            false => Regular::Odd { exactly: self.list(ids) },
        }
    }
}

/// The number that fills the patterns of a register's shape: the first in its name, or 0.
pub(super) fn filling_of(name: &str) -> i32 {
    numbers_in(name).next().map_or(0, |(_, number)| number)
}

/// The labels of one kind of entity, for reading.
pub(super) struct Directory<'a, I> {
    ids: FxHashMap<Label, I>,
    budget: &'a Budget,
    /// The patterns met so far, each with a first offset of 0, and their positions.
    patterns: RefCell<(Vec<Pattern>, FxHashMap<Pattern, usize>)>,
    /// What each of those gave for each filling, since large registers share most of their parts.
    filled: RefCell<FxHashMap<(usize, i64), Neighbours<I>>>,
}

/// A pattern that a [`Directory`] has parsed, to be filled many times.
#[derive(Clone, Copy)]
pub(super) enum Parsed<I> {
    Label(I),
    Pattern { position: usize, shift: i32, cost: usize },
}

impl<'a, I: Id> Directory<'a, I> {
    /// Takes the name and the `id` member of each entity.
    pub fn new<'b, S: AsRef<str>>(
        entities: impl IntoIterator<Item = (S, &'b Option<Label>)>,
        budget: &'a Budget,
    ) -> Result<Self> {
        let mut ids = FxHashMap::default();
        for (position, (name, id)) in entities.into_iter().enumerate() {
            let label = id.as_deref().unwrap_or(name.as_ref());
            if position >= IdVec::<I, ()>::CAPACITY {
                return Err(invalid(format!("16 bits cannot number the {} `{label}`", I::NOUN)));
            }
            if ids.insert(label.to_owned(), I::from_position(position)).is_some() {
                return Err(invalid(format!("the {} `{label}` is listed twice", I::NOUN)));
            }
        }
        Ok(Self { ids, budget, patterns: RefCell::default(), filled: RefCell::default() })
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn find(&self, label: &str) -> Result<I> {
        let missing = || invalid(format!("the {} `{label}` does not exist", I::NOUN));
        self.ids.get(label).copied().ok_or_else(missing)
    }

    pub fn optional(&self, label: &Option<Label>) -> Result<Option<I>> {
        label.as_deref().map(|label| self.find(label)).transpose()
    }

    pub fn parse(&self, stored: &str) -> Result<Parsed<I>> {
        let cost = 1 + stored.len() / 16;
        self.budget.spend(cost)?;
        let Some((first, rest)) = stored.split_once('{') else {
            return self.find(stored).map(Parsed::Label);
        };
        let (mut pattern, mut shift) =
            (Pattern { texts: vec![first.into()], offsets: vec![] }, None);
        for piece in rest.split('{') {
            let parsed = piece.split_once('}').and_then(|(offset, text)| {
                let offset: i32 = offset.parse().ok()?;
                Some((offset.checked_sub(*shift.get_or_insert(offset))?, text))
            });
            let (offset, text) =
                parsed.ok_or_else(|| invalid(format!("`{stored}` is not a pattern")))?;
            pattern.offsets.push(offset);
            pattern.texts.push(text.into());
        }
        let (patterns, positions) = &mut *self.patterns.borrow_mut();
        let position = *positions.entry(pattern).or_insert_with_key(|pattern| {
            patterns.push(pattern.clone());
            patterns.len() - 1
        });
        Ok(Parsed::Pattern { position, shift: shift.unwrap_or(0), cost })
    }

    /// The entity whose label is `pattern`, filled with `filling`.
    pub fn fill(&self, pattern: Parsed<I>, filling: i64) -> Result<I> {
        let (position, filling, cost) = match pattern {
            Parsed::Label(id) => return self.budget.spend(1).map(|()| id),
            Parsed::Pattern { position, shift, cost } => {
                (position, filling + i64::from(shift), cost)
            }
        };
        self.budget.spend(cost)?;
        let mut filled = self.filled.borrow_mut();
        let near = filled.entry((position, filling.div_euclid(NEAR as i64))).or_default();
        match &mut near[filling.rem_euclid(NEAR as i64) as usize] {
            Some(known) => Ok(*known),
            new => {
                let label = self.patterns.borrow().0[position].spell(filling, ["", ""]);
                Ok(*new.insert(self.find(&label)?))
            }
        }
    }

    pub fn list(&self, items: &[Item]) -> Result<Vec<I>> {
        let mut ids = Vec::new();
        for item in items {
            match *item {
                Item::One(ref label) => ids.push(self.find(label)?),
                Item::Run(_, _, _, count) if ids.len() + count as usize > 1 << 17 => {
                    return Err(invalid("a list is longer than any table"));
                }
                Item::Run(ref pattern, first, step, count) => {
                    let pattern = self.parse(pattern)?;
                    let fillings =
                        (0..count.into()).map(|n| i64::from(first) + n * i64::from(step));
                    ids.extend(each::<_, _, Vec<_>>(fillings, |it| self.fill(pattern, it))?);
                }
            }
        }
        Ok(ids)
    }

    pub fn set(&self, items: &[Item]) -> Result<IdSet<I>> {
        // A bit set takes room for every entity up to its last member.
        self.budget.spend(self.len() / 32)?;
        Ok(self.list(items)?.into_iter().collect())
    }

    pub fn ascending(&self, stored: &Option<Regular>) -> Result<Option<Vec<I>>> {
        let read = |stored: &Regular| match stored {
            Regular::Odd { exactly } => self.list(exactly),
            Regular::Usual(items) => self.list(items).map(|mut ids| {
                ids.sort_unstable();
                ids
            }),
        };
        stored.as_ref().map(read).transpose()
    }
}

#[cfg(test)]
mod tests {
    use reginc_inc::RegId;

    use super::*;

    #[test]
    fn any_names_come_back_from_a_list() {
        let names = "V0_HI16 V2_HI16 V4_HI16 V6_HI16 Q30_Q31 Q31_Q0 R007 R008 R009 R010 R7 R7 \
                     {0} é1 é2 é3 é4 99999999999 ~abcd ";
        let names: Vec<_> = names.split(' ').collect();
        let labels = Labels::<RegId>::new(&names, usize::MAX);
        let all: Vec<_> = labels.labels.ids().collect();
        let list = labels.list(&all);
        assert_eq!(serde_json::to_string(&list[0]).unwrap(), r#"["V{0}_HI16",0,2,4]"#);
        let (ids, budget) =
            (Vec::from_iter(all.iter().map(|&id| labels.id(id))), Budget::default());
        let directory = Directory::<RegId>::new(names.iter().zip(&ids), &budget).unwrap();
        assert_eq!(directory.list(&list).unwrap(), all);
    }
}
