//! Prints the functions that compose indices and lane masks.

use super::out::put;
use super::{Printer, qualified, unsigned_type};
use crate::behaviour::Behaviour;
use crate::ids::{IdVec, IndexId};
use crate::pack::composition::{Row, reversed};

impl Printer<'_> {
    pub(super) fn composition(&mut self) {
        let (packed, indices) = (&self.tables.composition, &self.bank.structure.indices);
        let (info, count, rows) = (self.info.clone(), indices.len(), packed.rows.len());
        let declared = &self.description.indices;
        let names = indices.map(|index| qualified(&declared[index.origin].namespace, &index.name));
        let cell_type = unsigned_type(count + 1);

        writeln!(
            self.out,
            "unsigned {info}::composeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {{"
        );
        if rows > 1 {
            write!(self.out, "  static const {} RowMap[{count}] = {{\n    ", unsigned_type(rows));
            packed.row_of.iter().for_each(|row| put!(self.out, row, ", "));
            put!(self.out, "\n  };\n");
        }
        writeln!(self.out, "  static const {cell_type} Rows[{rows}][{count}] = {{");
        packed.rows.iter().for_each(|row| self.index_row(row, &names));
        let unused =
            if self.release.has(Behaviour::UnusedArgumentCast) { " (void) IdxA;" } else { "" };
        let row = if rows > 1 { "RowMap[IdxA]" } else { "0" };
        write!(
            self.out,
            "  }};

  --IdxA; assert(IdxA < {count});{unused}
  --IdxB; assert(IdxB < {count});
  return Rows[{row}][IdxB];
}}\n\n"
        );

        if self.release.has(Behaviour::ReverseComposition) {
            write!(
                self.out,
                "unsigned {info}::reverseComposeSubRegIndicesImpl(unsigned IdxA, unsigned IdxB) const {{
  static const {cell_type} Table[{count}][{count}] = {{\n"
            );
            for &row in &packed.row_of {
                self.index_row(&reversed(&packed.rows[row]), &names);
            }
            write!(
                self.out,
                "  }};

  --IdxA; assert(IdxA < {count});
  --IdxB; assert(IdxB < {count});
  return Table[IdxA][IdxB];
  }}\n\n"
            );
        }
        self.lane_sequences();
        self.lane_functions();
    }

    fn index_row(&mut self, row: &Row, names: &IdVec<IndexId, String>) {
        put!(self.out, "    { ");
        row.iter().for_each(|cell| put!(self.out, cell.map_or("0", |id| &names[id]), ", "));
        put!(self.out, "},\n");
    }

    fn lane_sequences(&mut self) {
        let (packed, indices) = (&self.tables.composition, &self.bank.structure.indices);
        put!(self.out, "  struct MaskRolOp {\n    LaneBitmask Mask;\n    uint8_t  RotateLeft;\n");
        put!(self.out, "  };\n  static const MaskRolOp LaneMaskComposeSequences[] = {\n");
        let last_offset = packed.sequences.last().map_or(0, |&(offset, _)| offset);
        for (offset, moves) in &packed.sequences {
            put!(self.out, "    ");
            for step in moves {
                let lanes = self.mask(step.lanes);
                write!(self.out, "{{ {lanes}, {:2} }}, ", step.rotation);
            }
            let comma = if *offset == last_offset { "" } else { ", " };
            put!(self.out, "{ LaneBitmask::getNone(), 0 }", comma, "  // Sequence ", offset, "\n");
        }

        let [element, before, after] = if self.release.has(Behaviour::LaneSequenceOffsets) {
            [unsigned_type(last_offset), "", ""]
        } else {
            ["MaskRolOp *const", "&LaneMaskComposeSequences[", "]"]
        };
        put!(self.out, "  };\n  static const ", element, " CompositeSequences[] = {\n");
        for (id, index) in indices.entries() {
            let comma = if id.number() as usize == indices.len() { "" } else { "," };
            let (offset, name) = (packed.sequence_of[id], &index.name);
            writeln!(self.out, "    {before}{offset}{after}{comma} // to {name}");
        }
        put!(self.out, "  };\n\n");
    }

    fn lane_functions(&mut self) {
        let (info, count) = (&self.info, self.bank.structure.indices.len());
        let first_move = if self.release.has(Behaviour::LaneSequenceOffsets) {
            "\n       &LaneMaskComposeSequences[CompositeSequences[IdxA]];\n      "
        } else {
            " CompositeSequences[IdxA];"
        };
        let rotate = |lanes: &str, forth: &str, back: &str| {
            format!(
                "  --IdxA; assert(IdxA < {count} && \"Subregister index out of bounds\");
  LaneBitmask Result;
  for (const MaskRolOp *Ops ={first_move} Ops->Mask.any(); ++Ops) {{
    LaneBitmask::Type M = LaneMask.getAsInteger(){lanes};
    if (unsigned S = Ops->RotateLeft)
      Result |= LaneBitmask((M {forth} S) | (M {back} (LaneBitmask::BitWidth - S)));
    else
      Result |= LaneBitmask(M);
  }}
  return Result;
}}\n"
            )
        };
        let (left, right) =
            (rotate(" & Ops->Mask.getAsInteger()", "<<", ">>"), rotate("", ">>", "<<"));
        write!(
            self.out,
            "LaneBitmask {info}::composeSubRegIndexLaneMaskImpl(unsigned IdxA, LaneBitmask LaneMask) const {{
{left}
LaneBitmask {info}::reverseComposeSubRegIndexLaneMaskImpl(unsigned IdxA,  LaneBitmask LaneMask) const {{
  LaneMask &= getSubRegIndexLaneMask(IdxA);
{right}\n"
        );
    }
}
