//! Looks for each behaviour in every place that shows it.

use super::*;
use crate::cursor::{Cursor, between, contains, ends_with, equals, find, number};
use crate::decode::Input;
use crate::scan::{Form, Item};
use crate::{Content, Section, Table, near};
use std::iter::successors;

/// The spellings, without spaces, that show a behaviour or its absence in an item of this name.
fn spellings(name: &[u8]) -> &'static [(&'static str, &'static str, bool)] {
    match name {
        b"for" => &[
            ("Sequences[CompositeSequences[IdxA]]", "lane-sequence-offsets", true),
            ("Ops=CompositeSequences[", "lane-sequence-offsets", false),
        ],
        b"ArrayRef" => &[("returnArrayRef(", "deduced-array-ref", true)],
        b"makeArrayRef" => &[("returnmakeArrayRef(", "deduced-array-ref", false)],
        b"None" => {
            &[("returnNone;", "nullopt-arrays", false), ("returnNone;", "braced-arrays", false)]
        }
        b"nullopt" => &[
            ("returnstd::nullopt;", "nullopt-arrays", true),
            ("returnstd::nullopt;", "braced-arrays", false),
        ],
        b"return" => &[("return{", "braced-arrays", true)],
        b"RCID" => &[
            ("RCID=Mapping[Reg.id()]", "register-id-subscripts", true),
            ("RCID=Mapping[Reg]", "register-id-subscripts", false),
        ],
        b"getRegUnitWeight" | b"getRegUnitPressureSets" => &[
            ("(MCRegUnitRegUnit)", "typed-units", true),
            ("(unsignedRegUnit)", "typed-units", false),
        ],
        b"assert" => &[
            ("assert(static_cast<unsigned>(RegUnit)", "unit-casts", true),
            ("assert(RegUnit<", "unit-casts", false),
        ],
        b"InitMCRegisterInfo" => &[
            ("RegEncodingTable,nullptr);", "unit-intervals", true),
            ("RegUnitIntervals);", "unit-intervals", true),
            ("RegEncodingTable);", "unit-intervals", false),
        ],
        _ if name.ends_with(b"Size") => {
            &[("Size=std::size(", "std-size", true), ("Size=array_lengthof(", "std-size", false)]
        }
        _ if name.ends_with(b"RegisterClasses") => &[
            ("MCRegisterClasses[]", CLASS_STORAGE, false),
            ("constTargetRegisterClass*constRegisterClasses", CLASS_STORAGE, false),
        ],
        _ if name.ends_with(b"MCRegisterClass") => {
            &[("MCRegisterClass(unsignedRC)", CLASS_STORAGE, true)]
        }
        _ if name.ends_with(b"RegisterClassStorage") => {
            &[("MCRegisterClassStorage<", CLASS_STORAGE, true)]
        }
        _ => &[],
    }
}

/// Behaviours that add a method, which the header declares and the target part defines; then the
/// method without which a target has no use for it, if there is one.
const METHODS: &[(&str, &str, &str)] = &[
    ("categories", "isGeneralPurposeRegister", ""),
    ("categories", "isFixedRegister", ""),
    ("argument-predicate", "isArgumentRegister", ""),
    ("constant-registers", "isConstantPhysReg", ""),
    ("sub-register-classes", "getSubRegisterClass", "composeSubRegIndicesImpl"),
    ("base-classes", "getPhysRegBaseClass", "getPhysRegBaseClass"),
    ("class-predicate", "isGeneralPurposeRegisterClass", ""),
    ("reverse-composition", "reverseComposeSubRegIndicesImpl", "composeSubRegIndicesImpl"),
    ("minimal-classes", "getMinimalPhysRegClass", ""),
    ("largest-classes", "getLargestRegClassForRegPressureSet", ""),
];

/// What the text shows, given the columns that its kinds of table were found to have.
pub(crate) fn observe(input: &Input, alignments: Vec<(TableKind, Alignment)>) -> Layout {
    let mut layout = Layout::default();
    for (kind, Alignment { columns, observed }) in alignments {
        observed.into_iter().for_each(|(behaviour, present)| layout.witness(behaviour, present));
        layout.columns.insert(kind, columns.into_iter().flatten().collect());
    }
    for (section, items) in input.sections.iter().zip(&input.items) {
        let text = &input.documents[section.document].text()[section.range.clone()];
        layout.code(items);
        match section.content {
            Content::Part(part) => layout.part(part, section, items, text),
            Content::Stub => {
                layout.witness("split-files", true);
                layout.witness("spaced-stub", contains(text, "// GET_REGINFO_"));
            }
            Content::Loose => layout.excerpt(text),
        }
    }
    let mut seen = Vec::new();
    for table in input.tables.iter().filter(|table| table.closed) {
        let text = input.documents[table.document].text();
        let body = &text[table.body.clone()];
        if table.kind == TableKind::ClassMembers && Cursor::new(body, 0).peek().is_none() {
            layout.witness("null-empty-classes", table.is_in_storage());
        } else if !seen.contains(&table.kind) {
            seen.push(table.kind);
            layout.table(table, &squeezed(&text[table.head.clone()]), body);
        }
    }
    layout
}

fn squeezed(text: &[u8]) -> Vec<u8> {
    let (mut kept, mut at) = (Vec::with_capacity(text.len() + 1), 0);
    while at < text.len() {
        let end = near::first(text, at, |block| block.between(0, b' '));
        kept.extend_from_slice(&text[at..end]);
        at = near::first(text, end, |block| !block.between(0, b' '));
    }
    kept
}

impl Layout {
    /// Each occurrence of the new spelling speaks for the behaviour, and each of the old against.
    fn spelt<'a>(&mut self, behaviour: &'static str, text: &'a [u8], new: &str, old: &str) {
        for (spelling, present) in [(new, true), (old, false)] {
            let after = |rest: &&'a [u8]| Some(&rest[find(rest, spelling)? + spelling.len()..]);
            successors(after(&text), after).take(64).for_each(|_| self.witness(behaviour, present));
        }
    }

    /// The code outside the tables.
    fn code(&mut self, items: &[Item]) {
        for item in items {
            self.respelt(item);
            if item.name.ends_with(b"RegDiffLists") && !item.head.contains(&b'(') {
                self.witness(SIGNED_DIFFS, contains(item.head, "int16_t"));
            } else if item.form == Form::Selector {
                self.witness("reversible-orders", contains(item.head, "Rev)"));
            } else if item.namespace.ends_with(b"RegisterByHwMode") {
                self.witness("registers-by-mode", true);
            } else if item.form == Form::Function && item.name.ends_with(b"GenRegisterInfo") {
                self.lanes(item.head);
            } else if item.name == b"getRegClassPressureSets" && item.form == Form::Function {
                self.spelt("tidy-pointers", item.head, "int *", "int* ");
            } else if item.name == b"getSubClassWithSubReg" && item.form == Form::Statement {
                self.spelt("tidy-pointers", item.head, "Class *,", "Class*,");
            }
        }
        // An excerpt that starts inside the function may have lost the cast.
        let is_row_lookup = |item: &Item| {
            item.function.is_some() && item.name == b"Rows" && item.head.starts_with(b"return")
        };
        if items.iter().any(is_row_lookup) {
            let is_cast =
                |item: &Item| item.name.is_empty() && squeezed(item.head) == b"(void)IdxA";
            self.witness("unused-argument-cast", items.iter().any(is_cast));
        }
    }

    fn respelt(&mut self, item: &Item) {
        let spellings @ [_, ..] = spellings(item.name) else { return };
        let mut code = squeezed(&item.head[..item.head.len().min(1024)]);
        code.push(if item.form == Form::Block { b'{' } else { b';' });
        for &(spelling, behaviour, present) in spellings {
            if contains(&code, spelling) {
                self.witness(behaviour, present);
            }
        }
    }

    fn part(&mut self, part: Part, section: &Section, items: &[Item], text: &[u8]) {
        // A banner that is cut short is one unfinished statement.
        if items.iter().any(|item| item.closed || item.form != Form::Statement) {
            self.witness("split-files", !section.guarded);
        }
        if !section.complete {
            return;
        }
        let end = &text[text.len().saturating_sub(1024)..];
        self.spelt("padded-namespaces", end, "// namespace llvm", "// end namespace llvm");
        let named = |name: &str| items.iter().any(|item| equals(item.name, name));
        let ending = |end: &str| items.iter().any(|item| ends_with(item.name, end));
        match part {
            Part::Enums => {
                self.witness("pressure-set-enum", named("RegisterPressureSets"));
                self.spelt("tidy-enums", text, "NUM_TARGET_REGS //", "NUM_TARGET_REGS \t");
            }
            Part::McDesc => self.witness(RANGES_BY_MODE, !ending("SubRegIdxRanges")),
            Part::Header | Part::TargetDesc => {
                for &(behaviour, method, companion) in METHODS {
                    if companion.is_empty() || named(companion) {
                        self.witness(behaviour, named(method));
                    }
                }
            }
        }
        if part == Part::TargetDesc {
            self.witness(RANGES_BY_MODE, ending("SubRegIdxRangeTable"));
            self.witness(COST_TABLE, ending("CostPerUseTable"));
        }
    }

    fn excerpt(&mut self, text: &[u8]) {
        if contains(text, "VTLists+") {
            self.witness("type-offsets", contains(text, "VTLists+*/"));
        }
        if contains(text, "ClassStorage") {
            self.witness(CLASS_STORAGE, true);
        }
        self.lanes(text);
    }

    fn lanes(&mut self, text: &[u8]) {
        if let Some(digits) = between(text, "LaneBitmask(0x", ")") {
            self.witness(WIDE_LANES, digits.len() > 8);
        }
    }

    /// The first table of its kind.
    fn table(&mut self, table: &Table, head: &[u8], body: &[u8]) {
        use TableKind::*;
        let (mut cursor, mut row) = (Cursor::new(body, 0), Vec::new());
        match table.kind {
            RegisterEnum => self.witness("typed-register-enum", contains(head, "unsigned")),
            IndexEnum => self.witness("typed-index-enum", contains(head, "uint16_t")),
            LaneMaskLists => self.terminators(BARE_LANE_LISTS, body, |last| last.ends_with(b"()")),
            SubRegIndexLists if contains(body, "dummy") => self.witness("bare-index-lists", true),
            SubRegIndexLists => self.terminators("bare-index-lists", body, |last| last == b"0"),
            RegisterStrings | ClassStrings | IndexStrings => self.names(body),
            IndexRanges if cursor.row(&mut row) => {
                self.witness(RANGES_BY_MODE, table.name.ends_with("SubRegIdxRangeTable"));
                for unknown in row.iter().filter_map(|field| number(field)) {
                    self.witness(WIDE_RANGES, unknown > 1 << 24);
                }
            }
            McClasses => {
                self.witness(CLASS_STORAGE, table.is_in_storage());
                if contains(body, "nullptr") {
                    self.witness("null-empty-classes", true);
                }
            }
            ClassInstance => self.witness(CLASS_STORAGE, false),
            ExtraDescriptors => self.witness(COST_TABLE, !head.contains(&b'[')),
            ClassInfos => {
                for _ in 0..8 {
                    if let Some(types) = cursor.row(&mut row).then(|| row.last()).flatten() {
                        self.witness("type-offsets", number(types).is_some());
                    }
                }
                self.spelt("default-mode-name", body, "(DefaultMode)", "(Default)");
            }
            LaneTransformStarts => self.witness("lane-sequence-offsets", !head.contains(&b'*')),
            BaseClassMap => self.witness("base-class-ids", contains(head, "uint16_t")),
            SubClassWithSubReg | SubRegisterClass => {
                self.witness("constexpr-class-tables", contains(head, "constexpr"));
                if contains(head, "Table[255]") {
                    self.witness("full-class-tables", contains(head, "uint8_t"));
                }
            }
            Compositions => {
                let mut cells = Vec::new();
                while cells.len() < 2 && cursor.row(&mut row) {
                    cells.extend(row.iter().filter(|cell| **cell != b"0").take(2).copied());
                }
                self.numbered_compositions =
                    cells.len() > 1 && cells.iter().all(|cell| number(cell).is_some());
            }
            _ => {}
        }
        if matches!(table.kind, LaneMaskLists | IndexLaneMasks | ClassInstance | LaneTransforms) {
            self.lanes(body);
        }
        if matches!(table.kind, IndexNames | PressureNames | CallMaskNames) {
            self.witness("plain-name-tables", !contains(head, "*const"));
        }
        if matches!(table.kind, IndexNames | IndexStrings | IndexNameOffsets) {
            self.witness("pooled-index-names", table.kind != IndexNames);
        }
        if matches!(table.kind, TypeLists | IndexLaneMasks | ClassInfos) {
            let bare = ["VTLists", "SubRegIndexLaneMaskTable", "RegClassInfos"];
            self.witness("prefixed-tables", !bare.contains(&&*table.name));
        }
        if table.kind == OrderList {
            let orders = [b",", &squeezed(body)[..]].concat();
            self.spelt("deduced-array-ref", &orders, ",ArrayRef(", "makeArrayRef(");
        }
    }

    /// Each sequence of a pool shows whether they have terminators.
    fn terminators(&mut self, bare: &'static str, body: &[u8], is_terminator: fn(&[u8]) -> bool) {
        let (mut cursor, mut last, mut left) = (Cursor::new(body, 0), None, 16);
        while left > 0 {
            let value = cursor.value();
            if let Some(last) = last.filter(|_| value.is_none() || cursor.take_label().is_some()) {
                self.witness(bare, !is_terminator(last));
                left -= 1;
            }
            cursor.take_label();
            let Some(value) = value else { return };
            last = Some(value);
        }
    }

    fn names(&mut self, body: &[u8]) {
        let mut values = Cursor::new(body, 0);
        match values.next() {
            Some([b'"', ..]) => {
                self.witness("string-literals", true);
                self.spelt("octal-terminators", body, "\\000\"", "\\0\"");
            }
            Some([b'\'', ..]) => {
                self.character_lists = true;
                let last = values.fold([None; 2], |last, value| [last[1], Some(value)]);
                let is_terminated = last == [Some(&b"0"[..]); 2];
                self.witness("terminated-character-lists", is_terminated);
                if !is_terminated {
                    let line_ends = body[body.trim_ascii_end().len()..].split(|&b| b == b'\n');
                    self.witness("padded-character-lists", line_ends.count() > 2);
                }
            }
            _ => {}
        }
    }
}
