//! Three small targets that between them make a release print every line that it can.
//!
//! All their names start with [`NAME`] and go on in lower case, so that they stand out in the text.
//! No count is the same in two of them, so a number that they all print is a constant.

use reginc_tables::Description;
use reginc_tables::description::{
    BitRange, ClassSize, Register, RegisterByMode, RegisterClass, SaveList, SubRegIndex,
};
use reginc_tables::ids::{DeclaredClassId, Id, IndexId, RegId, TypeId};

pub(super) const NAME: &str = "Zq";

/// A target with no optional table, one with some, and one with all of them.
pub(super) fn specimens() -> [Description; 3] {
    let plain = Builder::with_leaves(2).0;

    let mut nested = Builder::with_leaves(5);
    let halves = [nested.index(0, 8), nested.index(8, 8)];
    let pair = nested.register(&[(halves[0], 0), (halves[1], 1)]);
    nested.class(16, &[pair]);

    let mut full = Builder::with_leaves(9);
    let indices =
        [(0, 8), (8, 8), (0, 16), (16, 16)].map(|(offset, size)| full.index(offset, size));
    let low = full.register(&[(indices[0], 0), (indices[1], 1)]);
    let high = full.register(&[(indices[0], 2), (indices[1], 3)]);
    let whole = full.register(&[(indices[2], low), (indices[3], high)]);
    full.class(8, &[]);
    full.class(8, &[0, 1]);
    // Beside pairs, a leaf must weigh two.
    full.class(16, &[low, high, 8]);
    full.class(32, &[whole]);
    full.add_options();
    [plain, nested.0, full.0]
}

struct Builder(Description);

fn name(kind: char, number: usize) -> String {
    format!("{NAME}{kind}{}", char::from(b'a' + number as u8))
}

impl Builder {
    /// Registers without parts, all in one class but the last.
    fn with_leaves(count: usize) -> Self {
        let mut this = Self(Description::default());
        this.0.target = NAME.into();
        this.0.modes.push("Default".into());
        this.0.types.push("i8".into());
        this.0.alt_name_indices.push("NoRegAltName".into());
        let leaves: Vec<_> = (0..count).map(|_| this.register(&[])).collect();
        this.class(8, &leaves[..count - 1]);
        this
    }

    fn index(&mut self, offset: i64, size: i64) -> IndexId {
        let mut index = SubRegIndex::default();
        (index.name, index.namespace) = (name('i', self.0.indices.ids().len()), NAME.into());
        index.ranges.push(BitRange { offset, size });
        self.0.indices.push(index)
    }

    fn register(&mut self, parts: &[(IndexId, usize)]) -> usize {
        let (mut register, number) = (Register::default(), self.0.registers.ids().len());
        (register.name, register.namespace) = (name('r', number), NAME.into());
        register.sub_registers =
            parts.iter().map(|&(index, part)| (index, RegId::new(part))).collect();
        (register.covered_by_sub_registers, register.costs) = (!parts.is_empty(), vec![0]);
        self.0.registers.push(register);
        number
    }

    fn class(&mut self, bits: u32, members: &[usize]) {
        let mut class = RegisterClass {
            name: name('c', self.0.classes.ids().len()),
            members: members.iter().copied().map(RegId::new).collect(),
            ..Default::default()
        };
        class.sizes.push(ClassSize { register: bits, spill: bits, alignment: bits });
        class.traits.namespace = NAME.into();
        class.traits.types.push(vec![TypeId::new(0)]);
        (class.traits.allocatable, class.traits.generates_pressure_set) = (true, true);
        self.0.classes.push(class);
    }

    fn add_options(&mut self) {
        let (target, register, class) = (&mut self.0, RegId::new(0), DeclaredClassId::new(0));
        target.alt_name_indices.push(name('n', 0));
        target.registers[register].dwarf_numbers = vec![0, 1];
        target.registers[register].constant = true;
        target.classes[class].alternative_orders = vec![vec![register], vec![register], Vec::new()];
        target.classes[class].traits.order_selector = "return 0;".into();
        target.classes[class].base_class_order = Some(0);
        target.general_purpose_classes.push(class);
        target.units_are_intervals = true;
        let mut list = SaveList::default();
        (list.name, list.saved) = (name('s', 0), vec![register]);
        target.save_lists.push(list);
        let mut by_mode = RegisterByMode { name: name('m', 0), ..Default::default() };
        by_mode.registers.push(Some(register));
        target.registers_by_mode.push(by_mode);
    }
}
