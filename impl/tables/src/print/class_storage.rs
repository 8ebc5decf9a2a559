//! Prints classes in the layout that has all their data in one `MCRegisterClassStorage`.

use super::Printer;
use super::out::put;
use crate::behaviour::Behaviour;
use crate::ids::{ClassId, Id};

/// Where a class's data begins in each of the storage's arrays.
#[derive(Clone, Copy, Default)]
struct Starts {
    registers: usize,
    bit_set: usize,
    masks: usize,
    super_classes: usize,
}

impl Printer<'_> {
    /// The starts of each class, and then the sizes of the arrays.
    fn storage_starts(&self) -> Vec<Starts> {
        let classes = &self.bank.classes;
        let mut starts = vec![Starts::default()];
        for (at, class) in classes.iter().enumerate() {
            let mask_count = 1 + class.super_register_classes.len();
            starts.push(Starts {
                registers: starts[at].registers + class.order.len(),
                bit_set: starts[at].bit_set + self.member_span(&class.members).len().div_ceil(8),
                masks: starts[at].masks + mask_count * classes.len().div_ceil(32),
                super_classes: starts[at].super_classes + class.super_classes.len(),
            });
        }
        starts
    }

    fn storage_type(&self) -> String {
        let count = self.bank.classes.len();
        let Starts { registers, bit_set, masks, super_classes } = self.storage_starts()[count];
        let indices = self.tables.classes.super_register_indices.size();
        format!(
            "MCRegisterClassStorage<{count}, {registers}, {bit_set}, {masks}, {indices}, {super_classes}>"
        )
    }

    pub(super) fn storage_declaration(&mut self) {
        put!(self.out, "extern const ", self.storage_type(), " ", self.target);
        put!(self.out, "MCRegisterClassStorage;\n");
    }

    pub(super) fn class_storage(&mut self) {
        const NEXT_ARRAY: &str = "  },\n  {\n";
        let (target, storage, starts) = (self.target, self.storage_type(), self.storage_starts());
        let all = self.bank.classes.iter().zip(&starts);
        let populated = all.clone().filter(|(class, _)| !class.order.is_empty());
        put!(self.out, "// Register classes...\n");
        self.class_name_pool();
        write!(
            self.out,
            "using {target}RegisterClassStorage = {storage};\n\
             extern const {storage} {target}MCRegisterClassStorage = {{\n  {{\n"
        );
        self.bank.classes.ids().for_each(|id| self.storage_row(id, starts[id.position()]));

        put!(self.out, NEXT_ARRAY);
        for (class, start) in populated.clone() {
            put!(self.out, "    /* ", start.registers, " */ ");
            self.register_list(&class.order);
            put!(self.out, "\n");
        }
        put!(self.out, NEXT_ARRAY);
        for (class, start) in populated {
            put!(self.out, "    /* ", start.bit_set, " */ ");
            self.register_bits::<1>(&class.members, self.member_span(&class.members));
            put!(self.out, "\n");
        }
        put!(self.out, NEXT_ARRAY);
        for (class, start) in all.clone() {
            put!(self.out, "    // ", start.masks, " ", class.name, "\n    ");
            self.class_masks(class, "\n    ");
            put!(self.out, "\n");
        }
        put!(self.out, NEXT_ARRAY);
        self.super_register_index_rows();
        put!(self.out, NEXT_ARRAY);
        for (class, start) in all {
            put!(self.out, "    /* ", start.super_classes, " ", class.name, " */ ");
            for &id in &class.super_classes {
                put!(self.out, self.class_names[id], "RegClassID, ");
            }
            put!(self.out, "\n");
        }
        write!(
            self.out,
            "  }}
}};

const MCRegisterClass &get{target}MCRegisterClass(unsigned RC) {{
  return {target}MCRegisterClassStorage.Classes[RC];
}}\n\n"
        );
    }

    fn storage_row(&mut self, id: ClassId, start: Starts) {
        let (class, packed, at) = (&self.bank.classes[id], &self.tables.classes, id.position());
        let offset = |array: &str, element: usize| {
            let storage = format!("{}RegisterClassStorage", self.target);
            format!("offsetof({storage}, {array}[{element}]) - {at} * sizeof(MCRegisterClass),")
        };
        let (disjoint, covered) = self.coverage(class);
        let span = self.member_span(&class.members);
        let (first, bits) = (span.start, span.len());
        let mut fields = vec![
            offset("Regs", start.registers),
            offset("BitSets", start.bit_set),
            format!("{},", packed.names.offsets()[at]),
            format!("{},", self.mc_size(class)),
            format!("{},", class.order.len()),
            match self.release.has(Behaviour::RebasedBitSets) {
                true => format!("{first}, /* MinRegVal */\n      {bits}, /* RegSetSize */"),
                false => format!("{},", bits.div_ceil(8)),
            },
            format!("{}RegClassID,", self.class_names[id]),
            format!("{}, /* CopyCost */", self.copy_cost(class)),
            format!("{}, /* Allocatable */", class.allocatable),
        ];
        if self.release.has(Behaviour::BaseClassFlag) {
            fields.push(format!("{},", class.base_class_order(self.description).is_some()));
        }
        fields.extend([
            offset("SubClassMasks", start.masks),
            offset("SuperRegIdxSeqs", packed.super_register_indices.offsets()[at]),
            format!("{},", self.mask(class.lane_mask(&self.bank.structure))),
        ]);
        fields.extend(self.settings(class));
        fields.extend([
            format!("{disjoint}, /* HasDisjunctSubRegs */"),
            format!("{covered}, /* CoveredBySubRegs */"),
            offset("SuperClasses", start.super_classes),
            class.super_classes.len().to_string(),
        ]);
        put!(self.out, "    {\n");
        fields.iter().for_each(|field| put!(self.out, "      ", field, "\n"));
        put!(self.out, "    },\n");
    }
}
