//! Reads how a target's instructions use their register operands.

use reginc_inc::{ClassId, RegisterInfo};
use reginc_tablegen::{Dag, Record, Records, Selection, Value};
use reginc_target::inference::without_anonymous_number;
use reginc_target::names;
use rustc_hash::{FxHashMap, FxHashSet};

/// Every field that this module reads.
const FIELDS: &[&str] = &[
    "DecoderMethod",
    "EncoderMethod",
    "InOperandList",
    "Inst",
    "Objects",
    "OutOperandList",
    "ParserMatchClass",
    "PostEncoderMethod",
    "RegClass",
    "isCodeGenOnly",
    "isPseudo",
];

/// How the instructions that have an encoding use their operands.
#[derive(Default)]
pub struct OperandUses {
    fields: Vec<OperandField>,
    /// The names of the operands.
    pub(super) operands: FxHashSet<String>,
    pub(super) decoded: Vec<Decoded>,
    /// Whether some operand has code of its own to decode it, and some to parse or encode it.
    pub(super) is_decoded: bool,
    pub(super) is_encoded: bool,
    /// They take long to free, which can wait until the rules have run.
    _records: Option<Records>,
}

/// Some instructions take just these bits of the encoding of a register of a class.
struct OperandField {
    class: String,
    mask: u16,
    users: Users,
}

/// Some instructions, as a message names them and by their number.
pub(super) struct Users {
    pub names: String,
    pub count: usize,
}

/// A register class or a `RegisterOperand` that has a `DecoderMethod`.
pub(super) struct Decoded {
    pub operand: String,
    pub class: String,
    pub method: String,
}

fn text<'a>(record: Record<'a>, field: &str) -> Option<&'a str> {
    record.field(field)?.as_str().filter(|text| !text.is_empty())
}

fn is_set(record: Record, field: &str) -> bool {
    record.field(field).and_then(Value::as_bool) == Some(true)
}

/// The classes of a register operand, which has one for each hardware mode or one for all.
fn classes_of<'a>(operand: Record<'a>) -> Vec<Record<'a>> {
    let of_operand =
        || operand.field("RegClass")?.as_def().filter(|_| operand.is_a("RegisterOperand"));
    let class = of_operand().unwrap_or(operand);
    let by_mode = class.field("Objects").filter(|_| class.is_a("RegClassByHwMode"));
    let by_mode = by_mode.and_then(Value::as_list).into_iter().flat_map(|all| all.iter());
    let classes = by_mode.filter_map(Value::as_def).chain([class]);
    classes.filter(|class| class.is_a("RegisterClass")).collect()
}

impl OperandUses {
    /// Reads the records that `evaluate` gives for a selection.
    pub fn read<E>(evaluate: impl Fn(Selection) -> Result<Records, E>) -> Result<Self, E> {
        let read = |selection| {
            let records = evaluate(selection)?;
            let uses = Self::new(&records);
            Ok(Self { _records: Some(records), ..uses })
        };
        let all = Selection::of(&["Instruction", "RegisterClass", "RegisterOperand"]);
        let uses = read(all.clone().with_only(FIELDS))?;
        // Only with all fields does an anonymous class get the number that the tables have.
        let is_anonymous = |class: &String| without_anonymous_number(class) != **class;
        let has_anonymous = uses.fields.iter().any(|it| is_anonymous(&it.class))
            || uses.decoded.iter().any(|it| is_anonymous(&it.class));
        if has_anonymous { read(all) } else { Ok(uses) }
    }

    pub(super) fn new(records: &Records) -> Self {
        let operands = ["RegisterClass", "RegisterOperand"].map(|it| records.derived_from(it));
        let decoded = operands.into_iter().flatten().filter_map(|it| {
            let (method, class) = (text(it, "DecoderMethod")?, classes_of(it).first()?.name());
            Some(Decoded { operand: it.name().into(), class: class.into(), method: method.into() })
        });
        let mut uses = Self { decoded: decoded.collect(), ..Self::default() };
        // Thousands of instructions share an encoding's layout, or a list of operands.
        let (mut layouts, mut lists) = (FxHashMap::default(), FxHashMap::default());
        let mut known = FxHashMap::default();
        let mut fields = FxHashMap::<_, Vec<&str>>::default();
        for instruction in records.derived_from("Instruction") {
            let Some(bits) = instruction.field("Inst").and_then(Value::as_bits) else { continue };
            if is_set(instruction, "isPseudo") || is_set(instruction, "isCodeGenOnly") {
                continue;
            }
            let taken: &[_] = match text(instruction, "PostEncoderMethod") {
                Some(_) => &[],
                None => layouts.entry(bits).or_insert_with(|| bits.variables()),
            };
            let name = instruction.name();
            for list in ["OutOperandList", "InOperandList"] {
                let Some(list) = instruction.field(list).and_then(Value::as_dag) else { continue };
                for &(variable, class) in
                    &*lists.entry(list).or_insert_with(|| uses.copied(list, &mut known))
                {
                    let Some(&(_, mask)) = taken.iter().find(|it| it.0 == variable) else {
                        continue;
                    };
                    let users = fields.entry((class, mask as u16)).or_default();
                    if !users.last().is_some_and(|last| std::ptr::eq(*last, name)) {
                        users.push(name);
                    }
                }
            }
        }
        let field = |((class, mask), users): ((Record, _), Vec<_>)| {
            let count = users.len();
            let names = names::abridge(users.into_iter().map(without_anonymous_number), 2);
            OperandField { class: class.name().into(), mask, users: Users { names, count } }
        };
        uses.fields = fields.into_iter().map(field).collect();
        uses
    }

    /// The name and class of each register operand of a list that has no `EncoderMethod`. `known`
    /// keeps those classes by operand.
    fn copied<'a>(
        &mut self,
        list: Dag<'a>,
        known: &mut FxHashMap<Record<'a>, Vec<Record<'a>>>,
    ) -> Vec<(&'a str, Record<'a>)> {
        let mut copied = Vec::new();
        for (position, operand) in list.args().iter().enumerate() {
            let Some(operand) = operand.as_def() else { continue };
            for &class in &*known.entry(operand).or_insert_with(|| self.note(operand)) {
                copied.extend(list.arg_name(position).map(|name| (name, class)));
            }
        }
        copied
    }

    /// Notes an operand, and gives its classes unless it has an `EncoderMethod`.
    fn note<'a>(&mut self, operand: Record<'a>) -> Vec<Record<'a>> {
        let has_encoder = text(operand, "EncoderMethod").is_some();
        let parser = operand.field("ParserMatchClass").and_then(Value::as_def);
        self.is_decoded |= text(operand, "DecoderMethod").is_some();
        self.is_encoded |= has_encoder || parser.is_some_and(|it| it.name() != "ImmAsmOperand");
        self.operands.insert(operand.name().into());
        if has_encoder { Vec::new() } else { classes_of(operand) }
    }

    /// Each class with a set of an encoding's bits and the instructions that take those, in order.
    pub(super) fn fields_in(&self, info: &RegisterInfo) -> Vec<(ClassId, u16, &Users)> {
        let ids = FxHashMap::from_iter(info.classes.entries().map(|(id, it)| (&it.name, id)));
        let fields = self.fields.iter();
        let mut fields = Vec::from_iter(
            fields.filter_map(|it| Some((*ids.get(&it.class)?, it.mask, &it.users))),
        );
        fields.sort_unstable_by_key(|&(class, mask, _)| (class, mask));
        fields
    }
}
