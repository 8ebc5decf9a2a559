//! Writes tables as the C++ text that llvm-tblgen writes.
//!
//! Text goes to the writer as it is made, so nothing ever holds a whole file.

mod abi;
mod class_arrays;
mod class_maps;
mod class_storage;
mod composition;
mod constructor;
mod dwarf;
mod enums;
mod header;
mod mc_desc;
mod orders;
mod out;
mod pools;
mod pressure;
mod register_banks;
mod relay;
mod spelling;
mod target_desc;

use std::io::{self, Write};

use out::{Mask, Out, Sink, put};
use spelling::Spelling;

use crate::bank::{Bank, LaneMask, are_many};
use crate::behaviour::Behaviour;
use crate::description::Description;
use crate::ids::{ClassId, IdVec, RegId};
use crate::release::Release;
use crate::tables::Tables;
use crate::target::Target;

/// One of the four sections of the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// The enums of registers, classes, indices and pressure sets.
    Enums,
    /// The tables of the machine-code layer.
    McDesc,
    /// The declaration of the target's register info.
    Header,
    /// The tables of the code generator.
    TargetDesc,
}

impl Part {
    /// The parts in the order in which a single file or a stub has them.
    pub const ALL: [Self; 4] = [Self::Enums, Self::McDesc, Self::Header, Self::TargetDesc];

    /// What follows the stub's name, less its extension, in the name of the part's own file.
    pub fn file_suffix(self) -> &'static str {
        match self {
            Self::Enums => "Enums.inc",
            Self::McDesc => "MCDesc.inc",
            Self::Header => "Header.inc",
            Self::TargetDesc => "TargetDesc.inc",
        }
    }

    fn guard(self) -> &'static str {
        match self {
            Self::Enums => "GET_REGINFO_ENUM",
            Self::McDesc => "GET_REGINFO_MC_DESC",
            Self::Header => "GET_REGINFO_HEADER",
            Self::TargetDesc => "GET_REGINFO_TARGET_DESC",
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Enums => "Target Register Enum Values",
            Self::McDesc => "MC Register Information",
            Self::Header => "Register Information Header Fragment",
            Self::TargetDesc => "Target Register and Register Classes Information",
        }
    }
}

/// The choices that llvm-tblgen's command line makes about the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Write names as lists of characters (`--long-string-literals=0`).
    pub character_lists: bool,
    /// The output file's name without its extension, which a stub repeats; `-` for standard output.
    pub stem: String,
    /// Leave out the comment on each cell of the two tables by class and index. These repeat names
    /// from the enums, and are three quarters of the largest files. The empty words of bit sets
    /// become `0`. Every line keeps its number.
    #[doc(hidden)]
    pub bare_cells: bool,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self { character_lists: false, stem: "-".to_owned(), bare_cells: false }
    }
}

impl Tables {
    /// Writes the file that `-o` names: all four parts or, if the release splits them, the stub.
    pub fn write_main(&self, options: &PrintOptions, sink: &mut dyn Write) -> io::Result<()> {
        if !self.release().splits_output() {
            return self.write_parts(&Part::ALL, options, sink);
        }
        Part::ALL.iter().try_for_each(|part| {
            let guard = part.guard();
            let include = format!("#include \"{}{}\"\n", options.stem, part.file_suffix());
            writeln!(sink, "#ifdef {guard}\n#undef {guard}")?;
            if self.release().has(Behaviour::SpacedStub) {
                write!(sink, "\n{include}\n#endif // {guard}\n\n")
            } else {
                write!(sink, "{include}#endif\n\n")
            }
        })
    }

    /// Writes one part, as it stands in the single file or in a file of its own.
    pub fn write_part(
        &self,
        part: Part,
        options: &PrintOptions,
        sink: &mut dyn Write,
    ) -> io::Result<()> {
        self.write_parts(&[part], options, sink)
    }

    fn write_parts(
        &self,
        parts: &[Part],
        options: &PrintOptions,
        sink: &mut dyn Write,
    ) -> io::Result<()> {
        let print = |sink: Sink| {
            let mut printer = Printer::new(self, options, sink);
            parts.iter().for_each(|&part| printer.part(part));
            printer.out.finish()
        };
        if are_many(&self.bank().classes) && rayon::current_num_threads() > 1 {
            relay::relay(sink, print)
        } else {
            print(&mut |block| sink.write_all(block))
        }
    }

    /// Writes all that llvm-tblgen writes to standard output.
    pub fn write_all(&self, options: &PrintOptions, sink: &mut dyn Write) -> io::Result<()> {
        self.write_main(options, sink)?;
        if self.release().splits_output() {
            let mut parts = Part::ALL;
            parts.sort_by_key(|part| part.file_suffix());
            self.write_parts(&parts, options, sink)?;
        }
        Ok(())
    }
}

struct Printer<'a> {
    out: Out<'a>,
    tables: &'a Tables,
    description: &'a Description,
    bank: &'a Bank,
    release: Release,
    spelling: Spelling,
    character_lists: bool,
    bare_cells: bool,
    target: &'a str,
    /// `XGenRegisterInfo`.
    info: String,
    /// What begins the name of a file-local table.
    prefix: &'a str,
    /// With their namespaces.
    register_names: IdVec<RegId, String>,
    /// With their namespaces, and without a suffix.
    class_names: IdVec<ClassId, String>,
}

fn qualified(namespace: &str, name: &str) -> String {
    if namespace.is_empty() { name.to_owned() } else { [namespace, name].join("::") }
}

/// The comment that opens a generated file.
fn banner(out: &mut Out<'_>, title: &str) {
    writeln!(out, "/*===- TableGen'erated file {}*- C++ -*-===*\\", "-".repeat(37));
    for line in ["", title, "", "Automatically generated file, do not edit!", ""] {
        put!(out, "|* ", line, " ".repeat(75usize.saturating_sub(line.len())), "*|\n");
    }
    write!(out, "\\*==={}===*/\n\n", "-".repeat(70));
}

/// The smallest unsigned C++ type that holds `largest`.
fn unsigned_type(largest: usize) -> &'static str {
    match largest {
        0..=0xFF => "uint8_t",
        0x100..=0xFFFF => "uint16_t",
        _ => "uint32_t",
    }
}

impl<'a> Printer<'a> {
    fn new(tables: &'a Tables, options: &PrintOptions, sink: Sink<'a>) -> Self {
        let Target { description, bank, release, .. } = &tables.target;
        let (release, target) = (*release, description.target.as_str());
        Self {
            out: Out::new(sink),
            tables,
            description,
            bank,
            release,
            spelling: Spelling::of(release),
            character_lists: options.character_lists,
            bare_cells: options.bare_cells,
            target,
            info: format!("{target}GenRegisterInfo"),
            prefix: if release.has(Behaviour::PrefixedTables) { target } else { "" },
            register_names: description.registers.map(|reg| qualified(&reg.namespace, &reg.name)),
            class_names: bank
                .classes
                .map(|class| qualified(&class.traits(description).namespace, &class.name)),
        }
    }

    fn part(&mut self, part: Part) {
        banner(&mut self.out, part.title());
        let guard = (!self.release.splits_output()).then_some(part.guard());
        if let Some(guard) = guard {
            write!(self.out, "\n#ifdef {guard}\n#undef {guard}\n\n");
        }
        if part == Part::Header {
            put!(self.out, "#include \"llvm/CodeGen/TargetRegisterInfo.h\"\n\n");
        }
        put!(self.out, "namespace llvm {\n\n");
        match part {
            Part::Enums => self.enums(),
            Part::McDesc => self.mc_desc(),
            Part::Header => self.header(),
            Part::TargetDesc => self.target_desc(),
        }
        self.close_namespace("llvm", "\n");
        if let Some(guard) = guard {
            write!(self.out, "#endif // {guard}\n\n");
        }
    }

    fn open_namespace(&mut self, name: &str) {
        if self.release.has(Behaviour::PaddedNamespaces) {
            let name = name.strip_prefix("::").unwrap_or(name);
            if !name.is_empty() {
                write!(self.out, "namespace {name} {{\n\n");
            }
        } else if !name.is_empty() {
            writeln!(self.out, "namespace {name} {{");
        }
    }

    /// `gap` follows in the releases that do not pad their namespaces.
    fn close_namespace(&mut self, name: &str, gap: &str) {
        if self.release.has(Behaviour::PaddedNamespaces) {
            let name = name.strip_prefix("::").unwrap_or(name);
            if !name.is_empty() {
                write!(self.out, "\n}} // namespace {name}\n");
            }
        } else if !name.is_empty() {
            write!(self.out, "}} // end namespace {name}\n{gap}");
        }
    }

    /// The first register's namespace, which holds the enums.
    fn register_namespace(&self) -> &'a str {
        &self.description.registers[RegId::default()].namespace
    }

    /// The first class's namespace, which holds the class objects.
    fn class_namespace(&self) -> &'a str {
        &self.bank.classes[ClassId::default()].traits(self.description).namespace
    }

    fn mask(&self, lanes: LaneMask) -> Mask {
        Mask { lanes, digits: self.release.lane_bits() as usize / 4 }
    }

    /// Each register's name, followed by a comma and a space.
    fn register_list(&mut self, registers: &[RegId]) {
        registers.iter().for_each(|&reg| put!(self.out, self.register_names[reg], ", "));
    }
}
