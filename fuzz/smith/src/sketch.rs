//! A generated description: a list of TableGen definitions, each after those that it names.
//!
//! The form is close to the text, so the shrinker needs to know almost nothing about registers.

use std::fmt::{self, Display, Write};

use crate::features::{Features, ModeParameters};

/// A register description that can be written as TableGen, changed and shrunk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub(crate) namespace: String,
    /// The class that all registers derive from. LLVM treats one such name specially.
    pub(crate) register_class: &'static str,
    pub(crate) modes: Vec<String>,
    pub(crate) defs: Vec<Def>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Def {
    /// Empty for an anonymous record.
    pub name: String,
    pub class: &'static str,
    pub arguments: Vec<Value>,
    /// Further parent classes, as [`Value::New`].
    pub mixins: Vec<Value>,
    pub fields: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Int(i64),
    Text(String),
    /// TableGen text that names no definition of the sketch.
    Verbatim(&'static str),
    /// A definition of the sketch or of the prelude.
    Name(String),
    List(Vec<Value>),
    /// A set expression.
    Dag(&'static str, Vec<Value>),
    /// `(sequence ...)`, with the names that it stands for.
    Sequence(Vec<Value>, Vec<String>),
    /// An instance of a class.
    New(&'static str, Vec<Value>),
}

impl Value {
    pub fn int(number: usize) -> Self {
        Self::Int(number as i64)
    }

    pub fn name(name: impl Into<String>) -> Self {
        Self::Name(name.into())
    }

    pub fn names<S: Into<String>>(names: impl IntoIterator<Item = S>) -> Self {
        Self::List(names.into_iter().map(Self::name).collect())
    }

    /// `(add ...)` of the named records.
    pub fn set<S: Into<String>>(names: impl IntoIterator<Item = S>) -> Self {
        Self::Dag("add", names.into_iter().map(Self::name).collect())
    }
}

impl Def {
    pub fn new(name: impl Into<String>, class: &'static str, arguments: Vec<Value>) -> Self {
        Self { name: name.into(), class, arguments, mixins: Vec::new(), fields: Vec::new() }
    }

    /// Sets a field, in place of any earlier value.
    pub fn set(&mut self, field: &'static str, value: Value) {
        self.fields.retain(|(name, _)| *name != field);
        self.fields.push((field, value));
    }

    pub fn get(&self, field: &str) -> Option<&Value> {
        self.fields.iter().find(|(name, _)| *name == field).map(|(_, value)| value)
    }
}

impl Sketch {
    /// The TableGen text, for the release that the sketch was generated for or a later one.
    /// It includes `llvm/Target/Target.td` and needs no macro.
    pub fn to_td(&self, features: Features) -> String {
        let mut text = String::new();
        self.write(&mut text, features).expect("a string takes any text");
        text
    }

    /// Whether it declares register banks.
    pub fn has_banks(&self) -> bool {
        self.defs.iter().any(|def| def.class == "RegisterBank")
    }

    fn write(&self, out: &mut String, features: Features) -> fmt::Result {
        let Self { namespace, register_class, .. } = self;
        writeln!(out, "include \"llvm/Target/Target.td\"\n")?;
        writeln!(out, "def Instrs : InstrInfo;")?;
        write!(out, "class {register_class} : Register<NAME> ")?;
        writeln!(out, "{{ let Namespace = \"{namespace}\"; }}")?;
        for mode in &self.modes {
            let feature = format!("\"+{}\"", mode.to_lowercase());
            let predicates = format!("[Predicate<\"Subtarget->is{mode}()\">]");
            let arguments = match features.mode_parameters {
                ModeParameters::Features => feature,
                ModeParameters::FeaturesAndPredicates => format!("{feature}, {predicates}"),
                ModeParameters::Predicates => predicates,
            };
            writeln!(out, "def {mode} : HwMode<{arguments}>;")?;
        }
        self.defs.iter().try_for_each(|def| write_def(out, def, features))
    }
}

fn write_def(out: &mut String, def: &Def, features: Features) -> fmt::Result {
    let gap = if def.name.is_empty() { "" } else { " " };
    write!(out, "def {}{gap}: {}", def.name, def.class)?;
    if !def.arguments.is_empty() {
        write!(out, "<{}>", Commas(&def.arguments))?;
    }
    def.mixins.iter().try_for_each(|mixin| write!(out, ", {mixin}"))?;
    if def.fields.is_empty() {
        return writeln!(out, ";");
    }
    write!(out, " {{")?;
    for (field, value) in &def.fields {
        let value = match value {
            Value::List(costs) if *field == "CostPerUse" && !features.cost_lists => &costs[0],
            value => value,
        };
        write!(out, " let {field} = {value};")?;
    }
    writeln!(out, " }}")
}

struct Commas<'a>(&'a [Value]);

impl Display for Commas<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut values = self.0.iter();
        values.next().map_or(Ok(()), |first| first.fmt(f))?;
        values.try_for_each(|value| write!(f, ", {value}"))
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::Verbatim(text) => f.write_str(text),
            Self::Name(name) => f.write_str(name),
            Self::List(items) => write!(f, "[{}]", Commas(items)),
            Self::Dag(operator, operands) if operands.is_empty() => write!(f, "({operator})"),
            Self::Dag(operator, operands) => write!(f, "({operator} {})", Commas(operands)),
            Self::Sequence(operands, _) => write!(f, "(sequence {})", Commas(operands)),
            Self::New(class, arguments) => write!(f, "{class}<{}>", Commas(arguments)),
        }
    }
}
