//! A hash set of ids whose keys are stored elsewhere.

/// Open addressing. A slot keeps the hash beside the id, so neither growing nor a mismatch
/// touches the keys.
#[derive(Clone)]
pub(super) struct IdTable {
    /// The hash and the id.
    slots: Vec<(u32, u32)>,
    len: usize,
}

/// Not zeros, since a page of those is faulted in twice: when it is read and when it is written.
const FREE: (u32, u32) = (u32::MAX, u32::MAX);

/// Where a missing key belongs.
pub(super) struct Vacancy {
    slot: usize,
    hash: u32,
}

impl Default for IdTable {
    fn default() -> Self {
        Self { slots: vec![FREE; 1 << 10], len: 0 }
    }
}

impl IdTable {
    /// What an entry costs, on average.
    pub(super) const ENTRY_BYTES: usize = 20;

    #[inline(always)]
    pub(super) fn find(&self, hash: u64, is_key: impl Fn(u32) -> bool) -> Result<u32, Vacancy> {
        let hash = (hash ^ hash >> 32) as u32;
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        loop {
            match self.slots[slot] {
                (_, id) if id == FREE.1 => return Err(Vacancy { slot, hash }),
                (found, id) if found == hash && is_key(id) => return Ok(id),
                _ => slot = (slot + 1) & mask,
            }
        }
    }

    pub(super) fn insert(&mut self, vacancy: Vacancy, id: u32) {
        self.slots[vacancy.slot] = (vacancy.hash, id);
        self.len += 1;
        if self.len * 3 > self.slots.len() * 2 {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let mut slots = vec![FREE; self.slots.len() * 2];
        let mask = slots.len() - 1;
        for &entry in self.slots.iter().filter(|entry| entry.1 != FREE.1) {
            let mut slot = entry.0 as usize & mask;
            while slots[slot].1 != FREE.1 {
                slot = (slot + 1) & mask;
            }
            slots[slot] = entry;
        }
        self.slots = slots;
    }
}
