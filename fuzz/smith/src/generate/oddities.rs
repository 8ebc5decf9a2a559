//! Values that fit a field's TableGen type and that no backend would write. They show where LLVM
//! truncates, where it changes sign, and what it checks.

use super::Generator;
use crate::sketch::Value;

impl Generator<'_, '_> {
    pub(super) fn add_odd_values(&mut self) {
        let (register, features) = (self.sketch.register_class, self.features);
        let (index, class) = ("SubRegIndex", "RegisterClass");
        let namespaces = &["\"\"", "\"Other\""][..];
        let ranges = &["0", "65534", "65535", "65536", "70000", "-2"][..];
        let some_bits = "{?, 1, ?, ?, 0, 1, ?, ?, ?, ?, ?, ?, 1, ?, 1, ?}";
        let fields: [(bool, &str, &'static str, &[&str]); 22] = [
            (true, register, "Namespace", namespaces),
            (true, register, "HWEncoding", &[some_bits, "-1"]),
            (
                true,
                register,
                "DwarfNumbers",
                &["[-3]", "[2147483648]", "[4294967301]", "[1, 2, 3, 4]"],
            ),
            (true, register, "CoveredBySubRegs", &["1"]),
            (true, register, "isArtificial", &["1"]),
            (features.cost_lists, register, "CostPerUse", &["[]", "[256]", "[-1]", "[0, 0, 0, 7]"]),
            (!features.cost_lists, register, "CostPerUse", &["256", "-1"]),
            (true, index, "Namespace", namespaces),
            (true, index, "Size", ranges),
            (true, index, "Offset", ranges),
            (true, "RegAltNameIndex", "Namespace", namespaces),
            (true, class, "Namespace", namespaces),
            (true, class, "CopyCost", &["128", "255", "256", "-2", "-200"]),
            (true, class, "Size", &["1", "65535", "65536", "-8"]),
            (true, class, "Alignment", &["1", "24", "65536"]),
            (true, class, "AllocationPriority", &["-1", "32"]),
            (true, class, "AltOrderSelect", &["\"return 0;\""]),
            (true, class, "RegTypes", &["[i32, i32]", "[i8, iPTR]", "[i8, OtherVT, i1]"]),
            (true, class, "RegTypes", &["[PtrValueType<i64, 1>, i64]"]),
            (features.pressure_controls, class, "Weight", &["-1", "256", "70000"]),
            (features.base_classes, class, "BaseClassOrder", &["-5", "2147483647", "4294967297"]),
            (true, "RegisterTuples", "RegAsmNames", &["[\"one\"]"]),
        ];
        for (available, kind, field, values) in fields {
            if available && self.dice.chance(self.settings.oddities) {
                let mut defs =
                    Vec::from_iter(self.sketch.defs.iter_mut().filter(|def| def.class == kind));
                let position = self.dice.below(defs.len());
                let value = Value::Verbatim(self.dice.pick(values));
                defs.get_mut(position).into_iter().for_each(|def| def.set(field, value.clone()));
            }
        }
    }
}
