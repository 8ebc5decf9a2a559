//! Why a class exists, has a register, or is a sub-class of another.

use reginc_inc::EntityKind;
use reginc_tables::bank::{ClassCause, Misfit, slot_misfit};
use reginc_tables::description::ClassSize;
use reginc_tables::ids::{ClassId, IndexId, ModeId, RegId};
use reginc_tables::{Kind, parents_first};

use super::{Chain, listed};

/// How much of a set expression is shown.
const EXPRESSION_WIDTH: usize = 100;

impl Chain<'_> {
    pub(super) fn class(&mut self, id: ClassId) -> String {
        let class = &self.bank.classes[id];
        self.topic = "members";
        self.class_origin(id);
        self.topic = "properties";
        self.inheritance(id);
        self.topic = "weight";
        self.class_weight(id);
        let how = if class.declared().is_some() { "declared" } else { "inferred" };
        let members = EntityKind::Register.counted(class.order.len());
        format!("class {} is {how}, and has {members}", class.name)
    }

    /// The steps from declared classes to this one, less those that the chain has already.
    pub(super) fn class_origin(&mut self, id: ClassId) {
        let classes = &self.bank.classes;
        for id in parents_first([id], |id| classes[id].cause.parents()) {
            let (name, order) = (self.class_name(id), &classes[id].order);
            if self.steps.iter().any(|step| step.operands.get("gives").is_some_and(|it| it == name))
            {
                continue;
            }
            let members = self.register_list(order.iter().copied());
            let share = |class: ClassId| {
                let (parent, count) = (self.class_name(class), classes[class].order.len());
                format!("{name} is the {} of the {count} members of {parent}", order.len())
            };
            let step = match classes[id].cause {
                ClassCause::Declared(_) => {
                    let count = EntityKind::Register.counted(order.len());
                    let text = format!("{name} is declared with {count}: {members}");
                    self.written("declared-class", (Kind::Class, name, "MemberList"), text)
                }
                ClassCause::HasIndex { class, index } => {
                    let (parent, index) = (self.class_name(class), self.index_name(index));
                    let text = format!("{} that have a {index}: {members}", share(class));
                    self.step("has-index", text).with("class", parent).with("index", index)
                }
                ClassCause::InBoth { class, other } => {
                    let (parent, other) = (self.class_name(class), self.class_name(other));
                    let text = format!("{} that are in {other} too: {members}", share(class));
                    self.step("in-both", text).with("class", parent).with("other", other)
                }
                ClassCause::PartIn { class, index, other } => {
                    let [parent, other] = [class, other].map(|id| self.class_name(id));
                    let index = self.index_name(index);
                    let text = format!("{} whose {index} is in {other}: {members}", share(class));
                    let step = self.step("part-in", text).with("class", parent);
                    step.with("index", index).with("other", other)
                }
            };
            step.with("gives", name);
        }
    }

    fn size(&self, id: ClassId) -> ClassSize {
        self.description.classes[self.bank.classes[id].sized_like].sizes[ModeId::DEFAULT]
    }

    fn state_size(&mut self, id: ClassId) {
        let ClassSize { register, spill, alignment } = self.size(id);
        let declared = &self.description.classes[self.bank.classes[id].sized_like];
        let (name, source) = (self.class_name(id), &*declared.name);
        let like = if source == name { String::new() } else { format!(", like {source}") };
        let text = format!(
            "{name} has registers of {register} bits and slots of {spill}, aligned to {alignment}{like}"
        );
        let field = if declared.sized_by_mode { "RegInfos" } else { "Size" };
        self.written("sizes", (Kind::Class, source, field), text);
    }

    fn inheritance(&mut self, id: ClassId) {
        let class = &self.bank.classes[id];
        let Some(parent) = class.inherits_from else { return };
        self.state_size(id);
        let source = &*self.description.classes[class.traits_of].name;
        let mut text = format!(
            "its order, types, costs and priority are those of its super-class {}",
            self.class_name(parent)
        );
        if source != self.class_name(parent) {
            text += &format!(", which has them from {source}");
        }
        let parent_name = self.class_name(parent);
        self.written("inherits", (Kind::Class, source, ""), text).with("class", parent_name);
        let text = match (class.allocatable, self.bank.classes[parent].allocatable) {
            (true, true) => format!("it is allocatable, as {parent_name} is"),
            (true, false) => "it is allocatable, as another of its super-classes is".to_owned(),
            (false, _) => format!("it is not allocatable, as {parent_name} is not"),
        };
        self.step("allocatable", text);
    }

    fn part(&self, reg: RegId, index: IndexId) -> Option<RegId> {
        let subs = &self.bank.structure.registers[reg].subs;
        subs.iter().find(|sub| sub.0 == index).map(|sub| sub.1)
    }

    fn has(&self, (reg, class): (RegId, ClassId)) -> bool {
        self.bank.classes[class].members.contains(reg)
    }

    /// The memberships that decide whether `reg` is in `class`: all that hold, or the first that
    /// does not.
    fn grounds(&self, (reg, class): (RegId, ClassId)) -> Vec<(RegId, ClassId)> {
        let mut grounds = match self.bank.classes[class].cause {
            ClassCause::PartIn { class, index, other } => {
                let part = self.part(reg, index).map(|part| (part, other));
                [(reg, class)].into_iter().chain(part).collect()
            }
            cause => Vec::from_iter(cause.parents().into_iter().map(|parent| (reg, parent))),
        };
        if let Some(&failed) = grounds.iter().find(|&&ground| !self.has(ground)) {
            grounds = vec![failed];
        }
        grounds
    }

    pub(super) fn membership(&mut self, reg: RegId, class: ClassId) -> (bool, String) {
        self.topic = "membership";
        for question in parents_first([(reg, class)], |question| self.grounds(question)) {
            self.state_membership(question);
        }
        (self.has((reg, class)), self.verdict((reg, class)))
    }

    fn verdict(&self, (reg, class): (RegId, ClassId)) -> String {
        let not = if self.has((reg, class)) { "" } else { " not" };
        format!("{} is{not} in {}", self.register_name(reg), self.class_name(class))
    }

    fn state_membership(&mut self, (reg, id): (RegId, ClassId)) {
        let (verdict, holds) = (self.verdict((reg, id)), self.has((reg, id)));
        let part = |index| match self.part(reg, index) {
            Some(part) if holds || !self.description.registers[reg].artificial => {
                format!("its {} is {}", self.index_name(index), self.register_name(part))
            }
            Some(_) => "it is artificial".to_owned(),
            None => format!("it has no {}", self.index_name(index)),
        };
        let of = |class| format!("which is the members of {}", self.class_name(class));
        let text = match self.bank.classes[id].cause {
            ClassCause::Declared(_) => return self.state_route(reg, id, verdict),
            ClassCause::InBoth { class, other } => {
                format!("{verdict}, {} that are in {} too", of(class), self.class_name(other))
            }
            ClassCause::HasIndex { class, index } => {
                let why = self.has((reg, class)).then(|| format!(": {}", part(index)));
                let (index, why) = (self.index_name(index), why.unwrap_or_default());
                format!("{verdict}, {} that have a {index}{why}", of(class))
            }
            ClassCause::PartIn { class, index, other } => {
                let why = self.has((reg, class)).then(|| format!(": {}", part(index)));
                let (index, why) = (self.index_name(index), why.unwrap_or_default());
                let other = self.class_name(other);
                format!("{verdict}, {} whose {index} is in {other}{why}", of(class))
            }
        };
        self.step("inferred-membership", text);
    }

    /// For a declared class, the set expression that brings the register in or drops it.
    fn state_route(&mut self, reg: RegId, id: ClassId, verdict: String) {
        let (class, holds) = (self.class_name(id), self.has((reg, id)));
        let Some((path, mut expression)) = self.why.target.route(class, self.register_name(reg))
        else {
            let how = if holds { "has it" } else { "never takes it in" };
            let text = format!("{verdict}: its declared list {how}");
            self.written("declared-membership", (Kind::Class, class, "MemberList"), text);
            return;
        };
        if expression.len() > EXPRESSION_WIDTH {
            expression.truncate(expression.floor_char_boundary(EXPRESSION_WIDTH));
            expression += "...";
        }
        let owner = path[path.len() - 1];
        let text = match holds {
            true if expression == self.register_name(reg) => format!("{owner} lists {expression}"),
            true => format!("{owner} takes {} from {expression}", self.register_name(reg)),
            false => format!("{owner} drops {} in {expression}", self.register_name(reg)),
        };
        self.written("declared-membership", (Kind::Class, owner, "MemberList"), text);
        for pair in path.windows(2).rev() {
            let text = format!("{} takes members from {}", pair[0], pair[1]);
            self.written("declared-membership", (Kind::Class, pair[0], "MemberList"), text);
        }
    }

    pub(super) fn sub_class(&mut self, inner: ClassId, outer: ClassId) -> (bool, String) {
        let (classes, [name, other]) =
            (&self.bank.classes, [inner, outer].map(|id| self.class_name(id)));
        let holds = classes[outer].sub_classes.contains(inner);
        let summary =
            format!("{name} is{} a sub-class of {other}", if holds { "" } else { " not" });
        let lacking = classes[inner].members.difference(&classes[outer].members);
        if let Some(first) = lacking.first() {
            self.membership(first, inner);
            self.membership(first, outer);
            let all = self.register_list(lacking.iter());
            self.step(
                "lacks-members",
                format!("in all, {other} lacks these members of {name}: {all}"),
            );
            return (holds, summary);
        }
        self.topic = "members";
        self.class_origin(outer);
        self.class_origin(inner);
        self.step("has-members", format!("{other} has every member of {name}"));
        self.topic = "sizes";
        self.state_size(outer);
        self.state_size(inner);
        let text = match slot_misfit(self.size(outer), self.size(inner)) {
            _ if inner == outer => "every class is a sub-class of itself".to_owned(),
            Some(Misfit::RegisterSize) => format!("the registers of {name} are smaller"),
            Some(Misfit::SpillSize) => format!("the slots of {name} are smaller"),
            Some(Misfit::Alignment) => {
                format!("the alignment of {name} is no multiple of {other}'s")
            }
            None if holds => format!("a slot for {name} will do for {other}"),
            None if classes[outer].artificial => {
                format!("the slots fit, but {other} has no real register, and so no sub-classes")
            }
            None => {
                let between = classes.ids().filter(|&id| inner < id && id < outer);
                format!(
                    "the slots fit, but {name} is numbered before {other}, and LLVM looks back only \
                     over an unbroken run of sub-classes; between them stand: {}",
                    listed(between.map(|id| self.class_name(id)))
                )
            }
        };
        self.step("slots", text);
        (holds, summary)
    }
}
