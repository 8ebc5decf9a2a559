//! How one entity of an export refers to another.
//!
//! A label is the entity's name, or an id where the name is long or not unique. A pattern such as
//! `VGPR{0}_VGPR{1}` stands for labels that differ only in their numbers: filled with 6, it is
//! `VGPR6_VGPR7`. Reading depends on none of the choices that the writer makes here.

use std::fmt::Write;

use reginc_inc::{Id, IdSet, IdVec};
use rustc_hash::{FxHashMap, FxHashSet};
use sha2::{Digest, Sha256};

use super::schema::{Item, Label, List, Regular};
use super::{Budget, Result, each, invalid};

/// The fewest labels that are worth a run.
const SHORTEST_RUN: usize = 4;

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
    patterns: Vec<Pattern>,
}

/// Texts with a number between each two, which is given by its distance from the filling.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Pattern {
    texts: Vec<String>,
    offsets: Vec<i32>,
}

impl Pattern {
    /// The pattern as stored, for a filling that is `shift` less than the entity's own.
    fn spell(&self, shift: i32) -> String {
        let numbers = self.offsets.iter().zip(&self.texts[1..]);
        let rest = numbers.map(|(offset, text)| format!("{{{}}}{text}", offset + shift));
        self.texts[..1].iter().cloned().chain(rest).collect()
    }
}

/// The texts of a label, and the plainly spelt numbers between them.
fn split(label: &str) -> (Vec<String>, Vec<i32>) {
    let (mut texts, mut numbers) = (Vec::new(), Vec::new());
    let (mut start, mut end) = (0, 0);
    for piece in label.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let at = end;
        end += piece.len();
        if let Ok(number) = label[at..end].parse::<u16>()
            && number.to_string() == label[at..end]
        {
            texts.push(label[start..at].to_owned());
            numbers.push(number.into());
            start = end;
        }
    }
    texts.push(label[start..].to_owned());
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
        let mut families = FxHashMap::<&[String], (&[i32], Vec<bool>)>::default();
        for (texts, numbers) in &pieces {
            let (first, varies) =
                families.entry(texts).or_insert_with(|| (numbers, vec![false; numbers.len()]));
            (0..numbers.len()).for_each(|at| varies[at] |= first[at] != numbers[at]);
        }
        let (mut patterns, mut positions) = (Vec::new(), FxHashMap::default());
        let forms = pieces.iter().map(|(texts, numbers)| {
            let mut pattern = Pattern { texts: texts[..1].to_vec(), offsets: Vec::new() };
            let mut filling = None;
            for (at, (&number, text)) in numbers.iter().zip(&texts[1..]).enumerate() {
                if families[&texts[..]].1[at] {
                    pattern.offsets.push(number - *filling.get_or_insert(number));
                    pattern.texts.push(text.clone());
                } else if let Some(last) = pattern.texts.last_mut() {
                    *last += &format!("{number}{text}");
                }
            }
            let position = *positions.entry(pattern).or_insert_with_key(|pattern| {
                patterns.push(pattern.clone());
                patterns.len() - 1
            });
            (position, filling.unwrap_or(0))
        });
        Self { forms: forms.collect(), labels, has_id, patterns }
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
        self.patterns[pattern].spell(shift)
    }

    /// Entities in the order given.
    pub fn list(&self, ids: &[I]) -> List {
        let (mut items, mut rest) = (Vec::new(), ids);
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
        ids.sort_by_key(|&id| (&self.patterns[self.forms[id].0], self.forms[id].1));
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
    split(name).1.first().copied().unwrap_or(0)
}

/// The labels of one kind of entity, for reading.
pub(super) struct Directory<'a, I> {
    ids: FxHashMap<Label, I>,
    budget: &'a Budget,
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
        Ok(Self { ids, budget })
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

    /// The entity whose label is `pattern`, filled with `filling`.
    pub fn fill(&self, pattern: &str, filling: i64) -> Result<I> {
        self.budget.spend(1 + pattern.len() / 16)?;
        let mut pieces = pattern.split('{');
        let mut label = String::with_capacity(pattern.len() + 8);
        label.extend(pieces.next());
        for piece in pieces {
            let parsed = piece.split_once('}').and_then(|(n, text)| Some((n.parse().ok()?, text)));
            let (offset, text): (i32, _) =
                parsed.ok_or_else(|| invalid(format!("`{pattern}` is not a pattern")))?;
            write!(label, "{}{text}", filling + i64::from(offset)).map_err(invalid)?;
        }
        self.find(&label)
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
