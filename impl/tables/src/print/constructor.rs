//! Prints the two calls that hand the tables to LLVM's runtime.

use super::Printer;
use super::dwarf::Site;
use super::out::put;
use crate::behaviour::Behaviour;

/// Joins arguments with commas. Each group of `lines` that has any begins a line with `indent`.
fn call(lines: &[&[Option<String>]], indent: &str) -> String {
    let lines = lines.iter().map(|line| Vec::from_iter(line.iter().flatten().map(String::as_str)));
    let lines = lines.filter(|line| !line.is_empty()).map(|line| line.join(", "));
    Vec::from_iter(lines).join(&format!(",\n{indent}"))
}

impl Printer<'_> {
    /// The arguments of `InitMCRegisterInfo`, with `None` for those that the release lacks.
    fn mc_arguments(&self, stored_classes: String) -> [Option<String>; 17] {
        let (structure, release) = (&self.bank.structure, self.release);
        let table = |name: &str| Some(format!("{}{name}", self.target));
        let count = |count: usize| Some(count.to_string());
        let intervals = table("RegUnitIntervals").filter(|_| self.description.units_are_intervals);
        [
            table("RegDesc"),
            count(structure.registers.len() + 1),
            Some("RA".into()),
            Some("PC".into()),
            if release.has(Behaviour::ClassStorage) {
                Some(stored_classes)
            } else {
                table("MCRegisterClasses")
            },
            count(self.bank.classes.len()),
            table("RegUnitRoots"),
            count(structure.units.len()),
            table("RegDiffLists"),
            table("LaneMaskLists"),
            table("RegStrings"),
            table("RegClassStrings"),
            table("SubRegIdxLists"),
            count(structure.indices.len() + 1),
            table("SubRegIdxRanges").filter(|_| !release.has(Behaviour::RangesByMode)),
            table("RegEncodingTable"),
            release.has(Behaviour::UnitIntervals).then(|| intervals.unwrap_or("nullptr".into())),
        ]
    }

    pub(super) fn mc_initialiser(&mut self) {
        let target = self.target;
        let all = self.mc_arguments(format!("{target}MCRegisterClassStorage.Classes"));
        let arguments = call(&[&all[..14], &all[14..]], "");
        write!(
            self.out,
            "static inline void Init{target}MCRegisterInfo(MCRegisterInfo *RI, unsigned RA, \
             unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0) {{\n  \
             RI->InitMCRegisterInfo({arguments});\n\n"
        );
        self.dwarf_switches(Site::McDesc);
        put!(self.out, "}\n\n");
    }

    /// The arguments of `TargetRegisterInfo`'s constructor, likewise.
    fn base_arguments(&self) -> [Option<String>; 12] {
        let release = self.release;
        let table = |name: &str, present: bool| present.then(|| format!("{}{name}", self.prefix));
        let (listed, pooled) =
            (!release.has(Behaviour::ClassStorage), release.has(Behaviour::PooledIndexNames));
        let address_of = if release.has(Behaviour::CostTable) { "&" } else { "" };
        [
            Some(format!("{address_of}{}RegInfoDesc", self.target)),
            table("RegisterClasses", listed),
            table(&format!("RegisterClasses+{}", self.bank.classes.len()), listed),
            table("SubRegIndexNameTable", !pooled),
            table("SubRegIndexStrings", pooled),
            table("SubRegIndexNameOffsets", pooled),
            table("SubRegIdxRangeTable", release.has(Behaviour::RangesByMode)),
            table("SubRegIndexLaneMaskTable", true),
            Some(self.mask(self.bank.structure.lanes.covering).to_string()),
            table("RegClassInfos", true),
            table("VTLists", release.has(Behaviour::TypeOffsets)),
            Some("HwMode".into()),
        ]
    }

    pub(super) fn constructor(&mut self) {
        let release = self.release;
        let mc_tables = [
            (true, "MCRegisterDesc", "RegDesc[]"),
            (true, self.diff_type(), "RegDiffLists[]"),
            (true, "LaneBitmask", "LaneMaskLists[]"),
            (true, "char", "RegStrings[]"),
            (true, "char", "RegClassStrings[]"),
            (true, "MCPhysReg", "RegUnitRoots[][2]"),
            (true, "uint16_t", "SubRegIdxLists[]"),
            (
                !release.has(Behaviour::RangesByMode),
                "MCRegisterInfo::SubRegCoveredBits",
                "SubRegIdxRanges[]",
            ),
            (true, "uint16_t", "RegEncodingTable[]"),
            (self.description.units_are_intervals, "unsigned", "RegUnitIntervals[][2]"),
        ];
        for (_, element, name) in mc_tables.iter().filter(|(present, ..)| *present) {
            put!(self.out, "extern const ", element, " ", self.target, name, ";\n");
        }
        self.dwarf_tables(Site::TargetDesc);
        self.constructor_head();
        self.dwarf_switches(Site::TargetDesc);
        put!(self.out, "}\n\n");
    }

    fn constructor_head(&mut self) {
        let base = self.base_arguments();
        let mc = self.mc_arguments(format!("&get{}MCRegisterClass(0)", self.target));
        let (lead, indent, base, mc) = if self.release.has(Behaviour::ClassStorage) {
            let tables = call(&[&base[..3], &base[3..6], &base[6..8]], "      ");
            let base = format!("{tables},\n\n  {}", call(&[&base[8..]], ""));
            ("\n", "    ", base, call(&[&mc[..4], &mc[4..9], &mc[9..14], &mc[14..]], "    "))
        } else {
            let lines = [&mc[..4], &mc[4..6]].into_iter().chain(mc[6..].chunks(1));
            let base = call(&[&base[..3], &base[3..8], &base[8..]], &" ".repeat(13));
            ("", "      ", base, call(&Vec::from_iter(lines), &" ".repeat(21)))
        };
        let info = &self.info;
        write!(
            self.out,
            "{lead}{info}::
{info}(unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour,
{indent}unsigned PC, unsigned HwMode)
  : TargetRegisterInfo({base}) {{
  InitMCRegisterInfo({mc});\n\n"
        );
    }
}
