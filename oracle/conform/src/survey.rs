//! What LLVM's C++ says of a subtarget, as the survey program prints it: a JSON object to a line.

use reginc_inc::{ClassId, IdSet, IdVec, RegId, RegisterInfo};
use serde::Deserialize;

use crate::subtarget::Subtarget;
use crate::tools::{Call, Tool, Tools};

/// What decides which registers can be allocated.
#[derive(Clone, Default, Deserialize)]
pub struct Limits {
    pub reserved: IdSet<RegId>,
    /// Each legal type, with a class that instruction selection gives it.
    pub types: Vec<(TypeNames, ClassId)>,
    /// The members that a class's allocation order leaves out.
    pub omitted: Vec<(ClassId, IdSet<RegId>)>,
}

/// A type as the tables spell it, and as IR does; the latter is empty if IR cannot.
#[derive(Clone, Deserialize)]
pub struct TypeNames(pub String, pub String);

/// A feature that changes the [`Limits`].
#[derive(Deserialize)]
pub struct Feature {
    pub name: String,
    /// How many features are on with it.
    pub bits: usize,
    #[serde(flatten)]
    pub limits: Limits,
}

#[derive(Deserialize)]
pub struct Processor {
    pub name: String,
    pub features: Vec<String>,
}

/// A calling convention, or the C convention with an attribute.
#[derive(Deserialize)]
pub struct Convention {
    pub keyword: String,
    /// Any number of `KEY=VALUE`, with spaces between them.
    pub attribute: String,
    pub saved: Vec<RegId>,
    pub mask_digest: u64,
    /// The reserved registers, if they are not the usual ones.
    pub reserved: Option<IdSet<RegId>>,
}

#[derive(Deserialize)]
pub struct Name {
    pub name: String,
    pub register: RegId,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Allocation(Limits),
    Subtarget { bits: IdVec<ClassId, u32>, cpu: String },
    Processor(Processor),
    Feature(Feature),
    FeatureOn { name: String },
    Convention(Convention),
    Printed(Name),
    Read(Name),
    CodeView { register: RegId },
}

#[derive(Default)]
pub struct Survey {
    pub limits: Limits,
    /// The size of each class's registers.
    pub bits: IdVec<ClassId, u32>,
    /// The processor that llc takes, which need not be llvm-mc's default.
    pub cpu: String,
    pub processors: Vec<Processor>,
    pub features: Vec<Feature>,
    /// The features that are on already.
    pub features_on: Vec<String>,
    pub conventions: Vec<Convention>,
    /// What the instruction printer calls each register.
    pub printed: Vec<Name>,
    /// The names that the assembler takes as registers.
    pub read: Vec<Name>,
    /// On COFF, the registers that have a CodeView number.
    pub code_view: IdSet<RegId>,
}

impl Survey {
    /// Asks `question`, which is `limits`, `features` or `subtarget`. Its IDs are all in `info`.
    pub fn ask(
        tools: &dyn Tools,
        info: &RegisterInfo,
        question: &str,
        Subtarget { triple, cpu, features }: &Subtarget,
        attributes: &[&str],
    ) -> Result<Self, String> {
        let arguments = [question, triple, cpu, features].into_iter().chain(attributes.to_vec());
        let arguments = arguments.map(str::to_owned).collect();
        let answer = tools.run(Call { tool: Tool::Survey, arguments, input: None });
        let answer = answer.succeeded().map_err(|failure| failure.message)?;
        let mut survey = Self::default();
        for line in serde_json::Deserializer::from_slice(&answer.stdout).into_iter() {
            match line.map_err(|cause| format!("LLVM's answers make no sense: {cause}"))? {
                Line::Allocation(limits) => survey.limits = limits,
                Line::Subtarget { bits, cpu } => (survey.bits, survey.cpu) = (bits, cpu),
                Line::Processor(processor) => survey.processors.push(processor),
                Line::Feature(feature) => survey.features.push(feature),
                Line::FeatureOn { name } => survey.features_on.push(name),
                Line::Convention(convention) => survey.conventions.push(convention),
                Line::Printed(name) => survey.printed.push(name),
                Line::Read(name) => survey.read.push(name),
                Line::CodeView { register } => survey.code_view.insert(register),
            }
        }
        if !survey.fits(info) {
            return Err("LLVM's answers name registers or classes that its tables lack".into());
        }
        Ok(survey)
    }

    fn fits(&self, info: &RegisterInfo) -> bool {
        let limits = self.features.iter().map(|feature| &feature.limits).chain([&self.limits]);
        let saved = self.conventions.iter().flat_map(|convention| &convention.saved);
        let named = self.printed.iter().chain(&self.read).map(|name| &name.register);
        limits.flat_map(|limits| &limits.types).all(|one| info.classes.get(one.1).is_some())
            && saved.chain(named).all(|&id| info.registers.get(id).is_some())
    }
}
