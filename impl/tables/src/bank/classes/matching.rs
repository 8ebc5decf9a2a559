//! Finds the classes that hold the sub-registers which an index selects in a class's members.
//!
//! Registers of one group are in the same classes, so each group is looked up once.

use rustc_hash::FxHashSet;

use super::drafts::Drafts;
use crate::bank::structure::Structure;
use crate::description::Description;
use crate::id_set::{IdSet, WORD_BITS, ones};
use crate::ids::{DraftId, GroupId, Id, IdVec, IndexId, RegId};

/// The sub-register that one index selects in each real register.
#[derive(Clone, Default)]
pub(super) struct Column {
    pub wholes: IdSet<RegId>,
    /// All that the index selects.
    pub selected: IdSet<RegId>,
    /// From the first of `wholes` on. Other registers hold filler.
    subs: Vec<RegId>,
    first: usize,
}

pub(super) fn columns(description: &Description, structure: &Structure) -> IdVec<IndexId, Column> {
    let mut columns = structure.indices.map(|_| Column::default());
    for (reg, register) in structure.registers.entries() {
        if description.registers[reg].artificial {
            continue;
        }
        for &(index, sub) in &register.subs {
            let column = &mut columns[index];
            if column.subs.is_empty() {
                column.first = reg.position();
            }
            column.wholes.insert(reg);
            column.selected.insert(sub);
            column.subs.resize(reg.position() - column.first, sub);
            column.subs.push(sub);
        }
    }
    columns
}

/// The members in one word of a set whose sub-registers are in one group.
struct Chunk {
    group: GroupId,
    word: usize,
    members: u64,
}

/// The result of the last match. Its vectors are kept from one match to the next.
#[derive(Default)]
pub(super) struct Match {
    chunks: Vec<Chunk>,
    /// The groups of the sub-registers.
    groups: Vec<GroupId>,
    /// The classes that hold some of those groups.
    holders: Vec<DraftId>,
    /// For each of `holders`, a bit for each of `groups`.
    held: Vec<u64>,
    /// For each group, its chunk of the current word. Zero between words.
    gathered: Vec<u64>,
    /// Where each group last stood in `groups`, and each class in `holders`. These are never
    /// cleared, so a place counts only if it holds what is looked for.
    group_places: Vec<usize>,
    holder_places: Vec<usize>,
    /// The classes that hold all the sub-registers.
    pub complete: Vec<DraftId>,
    partial: Vec<DraftId>,
}

/// The position of `item` in `items`, to which it is added if it is new.
fn place<I: Id>(item: I, items: &mut Vec<I>, places: &mut [usize]) -> usize {
    let place = &mut places[item.position()];
    if items.get(*place) != Some(&item) {
        *place = items.len();
        items.push(item);
    }
    *place
}

impl Match {
    /// Matches `members`, which all have the index, against the classes from `first_candidate` on.
    pub fn run(
        &mut self,
        drafts: &Drafts,
        members: &IdSet<RegId>,
        column: &Column,
        first_candidate: usize,
    ) {
        self.find_groups(drafts, members, column);
        self.holders.clear();
        self.held.clear();
        self.holder_places.resize(drafts.all.len(), 0);
        let width = self.groups.len().div_ceil(WORD_BITS);
        for (at, &group) in self.groups.iter().enumerate() {
            let classes = drafts.groups[group].classes.iter().rev();
            for &class in classes.take_while(|class| class.position() >= first_candidate) {
                let row = width * place(class, &mut self.holders, &mut self.holder_places);
                if row == self.held.len() {
                    self.held.resize(row + width, 0);
                }
                self.held[row + at / WORD_BITS] |= 1 << (at % WORD_BITS);
            }
        }

        self.complete.clear();
        self.partial.clear();
        for (&class, row) in self.holders.iter().zip(self.held.chunks(width.max(1))) {
            let count: usize = row.iter().map(|word| word.count_ones() as usize).sum();
            if count == self.groups.len() { &mut self.complete } else { &mut self.partial }
                .push(class);
        }
        self.partial.sort_unstable();
    }

    fn find_groups(&mut self, drafts: &Drafts, members: &IdSet<RegId>, column: &Column) {
        self.chunks.clear();
        self.groups.clear();
        self.gathered.resize(drafts.groups.len(), 0);
        self.group_places.resize(drafts.groups.len(), 0);
        let mut seen = [GroupId::default(); WORD_BITS + 1];
        for (word, bits) in members.words() {
            // Groups alternate too irregularly for a branch on whether each is new.
            let mut count = 0;
            for bit in ones(bits) {
                let group = drafts.group_of[column.subs[word * WORD_BITS + bit - column.first]];
                let gathered = &mut self.gathered[group.position()];
                seen[count] = group;
                count += usize::from(*gathered == 0);
                *gathered |= 1 << bit;
            }
            for &group in &seen[..count] {
                let members = std::mem::take(&mut self.gathered[group.position()]);
                self.chunks.push(Chunk { group, word, members });
                place(group, &mut self.groups, &mut self.group_places);
            }
        }
    }

    /// Each distinct share of the members that has its sub-registers in some class, with the first
    /// such class.
    pub fn shares(&self) -> Vec<(DraftId, IdSet<RegId>)> {
        let width = self.groups.len().div_ceil(WORD_BITS);
        let mut seen = FxHashSet::default();
        let shares = self.partial.iter().filter_map(|&class| {
            let row = &self.held[width * self.holder_places[class.position()]..][..width];
            let is_held = |chunk: &&Chunk| {
                let at = self.group_places[chunk.group.position()];
                row[at / WORD_BITS] >> (at % WORD_BITS) & 1 == 1
            };
            seen.insert(row).then(|| {
                let first = self.chunks[0].word;
                let mut words = vec![0; self.chunks[self.chunks.len() - 1].word + 1 - first];
                let held = self.chunks.iter().filter(is_held);
                held.for_each(|chunk| words[chunk.word - first] |= chunk.members);
                (class, IdSet::from_words(first, words))
            })
        });
        shares.collect()
    }
}
