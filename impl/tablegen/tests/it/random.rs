//! Random programs that are mostly valid, and rich in what makes order of evaluation matter:
//! anonymous records, computed names, look-ups by name and late binding.

use proptest::prelude::*;

/// What every program starts with. Records of `Wanted` stand for registers.
const PRELUDE: &str = "class Base { int V = 0; } class Wanted : Base; def d0 : Base; def op;\n";

/// Programs for LLVM 17 and later.
pub fn programs() -> impl Strategy<Value = String> {
    prop::collection::vec(any::<u8>(), 0..600).prop_map(|dice| {
        let mut writer = Writer { dice, defs: vec!["d0".into()], ..Writer::default() };
        let mut text = PRELUDE.to_owned();
        while !writer.dice.is_empty() {
            text += &writer.top_level();
            text.push('\n');
        }
        text
    })
}

#[derive(Default)]
struct Writer {
    /// The choices left. Without any, every choice is the first and simplest.
    dice: Vec<u8>,
    names: usize,
    /// Each takes an int, and another that has a default.
    classes: Vec<String>,
    /// Each takes an int, and defines at least `NAME_x`.
    multiclasses: Vec<String>,
    defs: Vec<String>,
    ints: Vec<String>,
}

impl Writer {
    fn roll(&mut self, sides: usize) -> usize {
        usize::from(self.dice.pop().unwrap_or(0)) % sides
    }

    fn fresh(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}n", self.names)
    }

    fn pick(&mut self, from: fn(&Self) -> &Vec<String>) -> Option<String> {
        let index = self.roll(from(self).len().max(1));
        from(self).get(index).cloned()
    }

    fn with_int(&mut self, name: &str, write: impl FnOnce(&mut Self) -> String) -> String {
        self.ints.push(name.into());
        let text = write(self);
        self.ints.pop();
        text
    }

    fn int(&mut self, depth: usize) -> String {
        let inner = |this: &mut Self| this.int(depth - 1);
        match self.roll(if depth == 0 { 3 } else { 14 }) {
            0 => self.roll(4).to_string(),
            1 | 2 => self.pick(|it| &it.ints).unwrap_or("1".into()),
            3 => format!("!add({}, {})", inner(self), inner(self)),
            4 => format!("!and({}, {})", inner(self), inner(self)),
            5 => format!("!if({}, {}, {})", inner(self), inner(self), inner(self)),
            6 => format!("!cond({}: {}, 1: {})", inner(self), inner(self), inner(self)),
            7 => {
                let (sum, item, list) = (self.fresh("s"), self.fresh("e"), self.list(depth - 1));
                format!(
                    "!foldl(0, {list}, {sum}, {item}, !add({sum}, {}))",
                    self.with_int(&item, inner)
                )
            }
            8 => format!("!size({})", self.list(depth - 1)),
            9 => format!("!isa<Wanted>({})", self.record(depth - 1)),
            10 => match self.roll(8) {
                0 => format!("!exists<Base>(\"{}\")", self.def_name()),
                1 => format!("!size(!cast<string>({}))", self.record(depth - 1)),
                _ => format!("!size((op {}))", self.record(depth - 1)),
            },
            _ => format!("{}.V", self.record(depth - 1)),
        }
    }

    fn list(&mut self, depth: usize) -> String {
        let Some(operator) = ["!foreach", "!filter"].get(self.roll(4)).filter(|_| depth > 0) else {
            return format!("[{}, {}]", self.int(depth), self.int(depth));
        };
        let (item, list) = (self.fresh("e"), self.list(depth - 1));
        format!("{operator}({item}, {list}, {})", self.with_int(&item, |it| it.int(depth - 1)))
    }

    fn def_name(&mut self) -> String {
        self.pick(|it| &it.defs).unwrap_or_default()
    }

    fn record(&mut self, depth: usize) -> String {
        match self.roll(4) {
            0 => self.def_name(),
            1 => format!("!cast<Base>(\"{}\")", self.def_name()),
            _ => self.class(depth).unwrap_or("d0".into()),
        }
    }

    fn class(&mut self, depth: usize) -> Option<String> {
        let class = self.pick(|it| &it.classes)?;
        Some(match self.roll(3) {
            0 => format!("{class}<{}, {}>", self.int(depth), self.int(depth)),
            _ => format!("{class}<{}>", self.int(depth)),
        })
    }

    /// A parent and a body.
    fn definition(&mut self) -> String {
        let parent = match self.roll(6) {
            0 => "Wanted".into(),
            1 => "Base".into(),
            _ => self.class(1).unwrap_or("Base".into()),
        };
        let field = self.fresh("F");
        match self.roll(4) {
            0 => format!(": {parent};"),
            1 => format!(": {parent} {{ let V = {}; }}", self.int(2)),
            2 => format!(": {parent} {{ Base {field} = {}; }}", self.record(2)),
            _ => format!(": {parent} {{ int {field} = {}; }}", self.with_int("V", |it| it.int(3))),
        }
    }

    /// A statement whose defs, if named, end in `suffix`.
    fn statement(&mut self, suffix: &str, depth: usize) -> String {
        let name = format!("{}{suffix}", self.fresh("r"));
        match self.roll(if depth == 0 { 5 } else { 9 }) {
            0..=2 => format!("def {name} {}", self.definition()),
            3 if self.roll(3) == 0 => format!("def {}", self.definition()),
            3 | 4 => match self.pick(|it| &it.multiclasses) {
                Some(multiclass) => format!("defm {name} : {multiclass}<{}>;", self.int(1)),
                None => format!("def {name} : Base;"),
            },
            5 | 6 => {
                let variable = self.fresh("i");
                let suffix = format!("{suffix} # {variable}");
                let body = self.with_int(&variable, |it| it.statement(&suffix, depth - 1));
                format!("foreach {variable} = 0...1 in {body}")
            }
            7 => format!("if {} then {{ {} }}", self.int(1), self.statement(suffix, depth - 1)),
            _ => format!("let V = {} in {{ {} }}", self.int(1), self.statement(suffix, depth - 1)),
        }
    }

    fn top_level(&mut self) -> String {
        let name = self.fresh("t");
        match (self.roll(10), self.pick(|it| &it.multiclasses)) {
            (0 | 1, _) => {
                let text = self.with_int("a", |it| {
                    let default = it.int(0);
                    format!(
                        "class {name}<int a, int b = {default}> {}",
                        it.with_int("b", Self::definition)
                    )
                });
                self.classes.push(name);
                text
            }
            (2, _) => {
                let body = self.with_int("m", |it| {
                    format!("def _x {} {}", it.definition(), it.statement("", 2))
                });
                self.multiclasses.push(name.clone());
                format!("multiclass {name}<int m> {{ {body} }}")
            }
            (3, Some(multiclass)) => {
                let text = format!("defm {name} : {multiclass}<{}>;", self.int(1));
                self.defs.push(format!("{name}_x"));
                text
            }
            (4, _) => {
                let text = format!("defvar {name} = {};", self.int(2));
                self.ints.push(name);
                text
            }
            (5, _) => {
                let text = format!("defset list<Base> {name} = {{ {} }}", self.statement("", 1));
                self.ints.push(format!("!size({name})"));
                text
            }
            (6 | 7, _) => {
                let written =
                    if self.roll(3) == 0 { format!("!tolower(\"{name}\")") } else { name.clone() };
                let text = format!("def {written} {}", self.definition());
                self.defs.push(name);
                text
            }
            _ => self.statement("", 2),
        }
    }
}
