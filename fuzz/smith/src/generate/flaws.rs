//! Mistakes that LLVM reports as errors, to check that reginc refuses the same descriptions.

use super::Generator;
use crate::sketch::{Def, Value};

impl Generator<'_, '_> {
    pub(super) fn add_flaw(&mut self) {
        let registers = self.families[0].members.clone();
        let (first, second) = (registers[0].name.as_str(), registers[1].name.as_str());
        let low = self.add_index("SubRegIndex", vec![Value::Int(8)], None);
        let high = self.add_index("SubRegIndex", vec![Value::Int(8), Value::Int(8)], None);
        let (low, high) = (low.as_str(), high.as_str());

        let with = |class, arguments: &[Value], fields: &[(&'static str, Value)]| Def {
            fields: fields.to_vec(),
            ..Def::new("Flaw", class, arguments.to_vec())
        };
        let register = |parts: &[&str], indices: &[&str]| {
            let parts = ("SubRegs", Value::names(parts.iter().copied()));
            let indices = ("SubRegIndices", Value::names(indices.iter().copied()));
            with(self.sketch.register_class, &[], &[parts, indices])
        };
        let index = |field, parts: &[&str]| {
            with("SubRegIndex", &[Value::Int(8)], &[(field, Value::names(parts.iter().copied()))])
        };
        let class = |types: &[&str], members, fields: &[(&'static str, Value)]| {
            let types = Value::names(types.iter().copied());
            with("RegisterClass", &[self.namespace(), types, Value::Int(8), members], fields)
        };
        let members = |operator, operands: &[Value]| {
            class(&["i8"], Value::Dag(operator, operands.to_vec()), &[])
        };
        let tuples = |indices: &[&str], columns: &[&str], fields: &[(&'static str, Value)]| {
            let columns = Value::List(columns.iter().map(|&name| Value::set([name])).collect());
            with("RegisterTuples", &[Value::names(indices.iter().copied()), columns], fields)
        };
        let one = Value::set([first]);
        let too_high = Value::int(self.features.highest_priority + 1);
        let missing = [Value::Text("Missing%u".into()), Value::Int(0), Value::Int(1)];
        let flaws = [
            register(&[first, second], &[low]),
            register(&[first, second], &[low, low]),
            register(&[first, first], &[low, high]),
            register(&["Flaw"], &[low]),
            index("ComposedOf", &[low]),
            index("CoveringSubRegIndices", &[low]),
            class(&[], one.clone(), &[]),
            class(&["i8"], one.clone(), &[("AllocationPriority", too_high)]),
            class(&["i8"], one.clone(), &[("AltOrders", Value::List(vec![Value::set([second])]))]),
            members("decimate", &[one.clone(), Value::Int(0)]),
            members("shl", &[one.clone(), Value::Int(-1)]),
            members("trunc", &[one.clone(), Value::Int(-1)]),
            members("sub", std::slice::from_ref(&one)),
            members("and", std::slice::from_ref(&one)),
            members("sequence", &missing),
            members("sequence", &missing[..2]),
            members("sequence", &[missing[0].clone(), Value::Int(-1), Value::Int(0)]),
            members("shl", &[one.clone(), one.clone()]),
            members("add", &[Value::Int(5)]),
            members("Instrs", std::slice::from_ref(&one)),
            class(
                &["i8"],
                one,
                &[("RegInfos", Value::Verbatim("RegInfoByHwMode<[DefaultMode], []>"))],
            ),
            tuples(&[low], &[first], &[]),
            tuples(&[low, high], &[first], &[]),
            with("Target", &[], &[("InstructionSet", Value::name("Instrs"))]),
        ];
        let flaw = self.dice.pick(&flaws);
        self.sketch.defs.push(flaw);
    }
}
