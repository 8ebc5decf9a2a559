//! The classes in the order of their discovery, with the look-ups that inference needs.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bank::why::ClassCause;
use crate::description::{ClassSize, Description};
use crate::id_set::IdSet;
use crate::ids::{DeclaredClassId, DraftId, GroupId, IdVec, IndexId, ModeId, RegId};
use crate::limits;
use crate::problem::Problem;

/// A class that has no final number yet.
pub(super) struct Draft {
    pub name: String,
    pub cause: ClassCause<DraftId>,
    pub sized_like: DeclaredClassId,
    /// In the default mode, the only one that LLVM compares.
    pub size: ClassSize,
    pub members: IdSet<RegId>,
    pub artificial: bool,
    /// The index and class that a shortened name ends in.
    pub named_after: Option<(IndexId, DraftId)>,
    pub with_index: IdVec<IndexId, Option<DraftId>>,
    pub super_register_classes: Matches,
}

/// For each index, in order, the classes that it maps into one class.
#[derive(Default)]
pub(super) struct Matches(pub Vec<(IndexId, IdSet<DraftId>)>);

impl Matches {
    pub fn through(&mut self, index: IndexId) -> &mut IdSet<DraftId> {
        let entries = &mut self.0;
        let at = entries.partition_point(|&(other, _)| other < index);
        if entries.get(at).is_none_or(|&(found, _)| found != index) {
            entries.insert(at, (index, IdSet::default()));
        }
        &mut entries[at].1
    }
}

/// Registers that no class tells apart. Real targets have far fewer groups than registers.
#[derive(Default)]
pub(super) struct Group {
    /// It shrinks whenever the group is split.
    pub size: u32,
    /// While a class is added: how many of the registers it has, and the group that they move to.
    inside: u32,
    successor: GroupId,
    /// The real classes that contain the group, in ascending order.
    pub classes: Vec<DraftId>,
}

pub(super) struct Drafts {
    pub all: IdVec<DraftId, Draft>,
    pub groups: IdVec<GroupId, Group>,
    pub group_of: IdVec<RegId, GroupId>,
    pub artificial_registers: IdSet<RegId>,
    by_content: FxHashMap<ClassSize, FxHashMap<IdSet<RegId>, DraftId>>,
    names: FxHashSet<String>,
    /// Whether two classes are the same if their real members are.
    ignores_artificial_members: bool,
    index_count: usize,
    member_count: usize,
}

impl Drafts {
    pub fn declared(
        description: &Description,
        index_count: usize,
        ignores_artificial_members: bool,
    ) -> Result<Self, Problem> {
        let registers = &description.registers;
        let mut drafts = Self {
            all: IdVec::default(),
            groups: vec![Group { size: registers.len() as u32, ..Group::default() }].into(),
            group_of: registers.map(|_| GroupId::default()),
            artificial_registers: registers
                .ids()
                .filter(|&reg| registers[reg].artificial)
                .collect(),
            by_content: FxHashMap::default(),
            names: FxHashSet::default(),
            ignores_artificial_members,
            index_count,
            member_count: 0,
        };
        for (id, class) in description.classes.entries() {
            let members = IdSet::of(class.members.iter().copied());
            let size = class.sizes[ModeId::DEFAULT];
            drafts.add(class.name.clone(), ClassCause::Declared(id), id, size, members)?;
        }
        Ok(drafts)
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// The first class with these members and the sizes of `parent`.
    pub fn find(&self, parent: DraftId, members: &IdSet<RegId>) -> Option<DraftId> {
        let same_size = self.by_content.get(&self.all[parent].size)?;
        if self.ignores_artificial_members && members.intersects(&self.artificial_registers) {
            return same_size.get(&members.difference(&self.artificial_registers)).copied();
        }
        same_size.get(members).copied()
    }

    /// Adds a class with the sizes of `parent`.
    pub fn infer(
        &mut self,
        name: String,
        cause: ClassCause<DraftId>,
        parent: DraftId,
        members: IdSet<RegId>,
    ) -> Result<DraftId, Problem> {
        let Draft { sized_like, size, .. } = self.all[parent];
        self.add(name, cause, sized_like, size, members)
    }

    fn add(
        &mut self,
        name: String,
        cause: ClassCause<DraftId>,
        sized_like: DeclaredClassId,
        size: ClassSize,
        members: IdSet<RegId>,
    ) -> Result<DraftId, Problem> {
        let count = self.all.len() + 1;
        Problem::check_limit("register classes, inferred ones included", count, limits::CLASSES)?;
        let cells = count * self.index_count;
        Problem::check_limit("pairs of a class and an index", cells, limits::CLASS_INDEX_CELLS)?;
        Problem::check_limit("bytes in a class name", name.len(), limits::NAME_LENGTH)?;
        self.member_count += members.len();
        Problem::check_limit(
            "members of all classes together",
            self.member_count,
            limits::MEMBERS,
        )?;

        let real_members = members.difference(&self.artificial_registers);
        let artificial = real_members.is_empty();
        let identity = if self.ignores_artificial_members { real_members } else { members.clone() };
        self.names.insert(name.clone());
        let id = self.all.push(Draft {
            name,
            cause,
            sized_like,
            size,
            members,
            artificial,
            named_after: None,
            with_index: vec![None; self.index_count].into(),
            super_register_classes: Matches::default(),
        });
        if !(artificial && cause.declared().is_some()) {
            self.by_content.entry(size).or_default().entry(identity).or_insert(id);
        }
        if !artificial {
            self.split_groups(id);
        }
        Ok(id)
    }

    fn split_groups(&mut self, class: DraftId) {
        let members = &self.all[class].members;
        let mut touched = Vec::new();
        members.iter().for_each(|reg| {
            let group = &mut self.groups[self.group_of[reg]];
            if group.inside == 0 {
                touched.push(self.group_of[reg]);
            }
            group.inside += 1;
        });
        for &old in &touched {
            let (size, mut new) = (std::mem::take(&mut self.groups[old].inside), old);
            if size < self.groups[old].size {
                self.groups[old].size -= size;
                let classes = self.groups[old].classes.clone();
                new = self.groups.push(Group { size, classes, ..Group::default() });
            }
            self.groups[new].classes.push(class);
            self.groups[old].successor = new;
        }
        members
            .iter()
            .for_each(|reg| self.group_of[reg] = self.groups[self.group_of[reg]].successor);
    }
}
