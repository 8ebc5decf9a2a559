//! Sub-register indices. One index serves parts of one depth only, so compositions have no cycle.

use std::collections::{BTreeMap, BTreeSet};

use super::Generator;
use crate::sketch::{Def, Value};

const STEMS: &[&str] = &["sub_", "ssub", "dsub_", "lo", "hi", "Part", "qsub"];

#[derive(Default)]
pub(super) struct Indices {
    /// By the depth of the part and its position in the whole.
    by_slot: BTreeMap<(usize, usize), Vec<String>>,
    composed: BTreeSet<(String, String)>,
    concatenated: BTreeSet<Vec<String>>,
}

impl Generator<'_, '_> {
    /// An index for a part, often one that other families use for the same position.
    pub(super) fn index_for(&mut self, slot: (usize, usize), size: usize, offset: usize) -> String {
        if self.dice.chance(self.settings.shared_indices)
            && let Some(known) = self.indices.by_slot.get(&slot)
        {
            return self.dice.pick(known);
        }
        let range = self.range(size, offset);
        let name = self.add_index("SubRegIndex", range, None);
        self.indices.by_slot.entry(slot).or_default().push(name.clone());
        name
    }

    /// Perhaps names the composition of two indices, which LLVM would otherwise invent.
    pub(super) fn declare_composition(&mut self, outer: &str, inner: &str) {
        if !self.indices.composed.insert((outer.into(), inner.into()))
            || !self.dice.chance(self.settings.declared_compositions)
        {
            return;
        }
        if self.dice.chance(25) {
            let range = self.range(8, 24);
            let composed_of = ("ComposedOf", Value::names([outer, inner]));
            self.add_index("SubRegIndex", range, Some(composed_of));
        } else {
            let pair = vec![Value::name(outer), Value::name(inner)];
            self.add_index("ComposedSubRegIndex", pair, None);
        }
    }

    /// Perhaps names some runs of neighbouring parts, each of `size` bits.
    pub(super) fn declare_concatenations(&mut self, parts: &[String], size: usize) {
        for length in 2..parts.len() {
            for (first, run) in parts.windows(length).enumerate() {
                if self.indices.concatenated.insert(run.to_vec())
                    && self.dice.chance(self.settings.declared_concatenations)
                {
                    let range = self.range(size * length, size * first);
                    let covering = ("CoveringSubRegIndices", Value::names(run));
                    self.add_index("SubRegIndex", range, Some(covering));
                }
            }
        }
    }

    fn range(&mut self, size: usize, offset: usize) -> Vec<Value> {
        let unknown = self.settings.unknown_ranges;
        let or_unknown = |n| Value::Int(if self.dice.chance(unknown) { -1 } else { n as i64 });
        [size, offset].map(or_unknown).into()
    }

    pub(super) fn add_index(
        &mut self,
        class: &'static str,
        arguments: Vec<Value>,
        field: Option<(&'static str, Value)>,
    ) -> String {
        let name = self.names.numbered(&mut self.dice, STEMS);
        let mut def = Def::new(&name, class, arguments);
        def.fields.extend(field);
        if !self.dice.chance(self.settings.oddities) {
            def.set("Namespace", self.namespace());
        }
        if self.features.ranges_by_mode && self.settings.modes > 0 && self.dice.chance(30) {
            let with_default = self.dice.chance(60);
            let ranges = self.by_mode("SubRegRangeByHwMode", with_default, |dice| {
                let range = [dice.pick(&[16, 32, 64, -1]), dice.pick(&[0, 16, 32, 64, -1])];
                Value::New("SubRegRange", range.map(Value::Int).into())
            });
            def.set("SubRegRanges", ranges);
        }
        self.sketch.defs.push(def);
        name
    }
}
