//! Why a sub-register index exists, and why it has its lanes.

use reginc_tables::bank::{IndexCause, Site};
use reginc_tables::ids::{IndexId, ModeId};
use reginc_tables::{Kind, parents_first};

use super::{Chain, listed};

impl Chain<'_> {
    pub(super) fn index(&mut self, id: IndexId) -> String {
        let indices = &self.bank.structure.indices;
        self.topic = "origin";
        parents_first([id], |id| indices[id].cause.parents())
            .into_iter()
            .for_each(|id| self.index_step(id));
        self.topic = "lanes";
        self.index_lanes(id);
        let how = if indices[id].cause == IndexCause::Declared { "declared" } else { "invented" };
        let lanes = self.bank.structure.lanes.masks[id];
        format!("index {} is {how}, and has the lanes {lanes:#x}", indices[id].name)
    }

    fn bits(&self, id: IndexId) -> String {
        let range = self.bank.structure.indices[id].ranges[ModeId::DEFAULT];
        let known =
            |field: u32| Some(field).filter(|&it| it != self.why.target.release().unknown_range());
        match (known(range.size), known(range.offset)) {
            (Some(size), Some(offset)) => format!("{size} bits from bit {offset}"),
            (Some(size), None) => format!("{size} bits at no known offset"),
            (None, _) => "an unknown number of bits".to_owned(),
        }
    }

    fn index_step(&mut self, id: IndexId) {
        let (name, bits) = (self.index_name(id), self.bits(id));
        let names = |site: Site| [site.whole, site.sub].map(|reg| self.register_name(reg));
        let (step, [whole, sub]) = match &self.bank.structure.indices[id].cause {
            IndexCause::Declared => {
                let text = format!("{name} is declared, and selects {bits}");
                self.written("declared-index", (Kind::Index, name, ""), text).with("gives", name);
                return;
            }
            &IndexCause::Composed { outer, inner, site } => {
                let ([outer, inner], [whole, sub]) =
                    ([outer, inner].map(|id| self.index_name(id)), names(site));
                let text = format!(
                    "{sub} is the {inner} of the {outer} of {whole}, where no free index reaches it, \
                     so {name} is invented: {bits}"
                );
                let step = self.written("composed", (Kind::Register, whole, "SubRegs"), text);
                (step.with("outer", outer).with("inner", inner), [whole, sub])
            }
            IndexCause::Concatenated { parts, site } => {
                let parts = Vec::from_iter(parts.iter().map(|&part| self.index_name(part)));
                let [whole, sub] = names(*site);
                let text = format!(
                    "{whole} has all the parts of {sub}, as {}, and both are CoveredBySubRegs; no \
                     index stands for those together, so {name} is invented: {bits}",
                    listed(&parts)
                );
                let step = self.written("concatenated", (Kind::Register, whole, "SubRegs"), text);
                (step.with("parts", parts), [whole, sub])
            }
        };
        step.with("register", whole).with("sub_register", sub).with("gives", name);
    }

    fn index_lanes(&mut self, id: IndexId) {
        let structure = &self.bank.structure;
        let results = |id: IndexId| structure.indices[id].compositions().map(|it| it.1).collect();
        let mut leaves = parents_first([id], results);
        leaves.retain(|&id| structure.indices[id].is_leaf());
        leaves.sort_unstable();
        let lane = |leaf: IndexId| structure.lanes.masks[leaf].trailing_zeros();
        let name = self.index_name(id);
        let text = if leaves == [id] {
            format!("{name} composes with no index, so it gets the next lane, bit {}", lane(id))
        } else {
            let leaves =
                leaves.iter().map(|&id| format!("{} (bit {})", self.index_name(id), lane(id)));
            format!("{name} has the lanes of the smallest indices within it: {}", listed(leaves))
        };
        self.step("lanes", text);
    }
}
