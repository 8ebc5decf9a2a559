//! The `MCRegisterClass` rows. Their fields have moved in most releases, and copies drop some, so
//! a row is read by the kinds of its fields; every row must then look like the first.

use super::class_instances::layouts_in_bytes;
use super::decoder::{At, Decoder, entries};
use super::{Result, Role, Value};
use crate::{ClassId, Id, List};

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    NameOffset,
    Members,
    MembersEnd,
    Count,
    Bits,
    BitsSize,
    Id,
    SpillBytes,
    AlignmentBytes,
    /// Bytes from LLVM 5 to 7, and bits from 13. No later table of an old file depends on it.
    Size,
    CopyCost,
    Allocatable,
    BaseClass,
}

fn columns(row: &[Value]) -> Option<Vec<Column>> {
    use Column::*;
    let sizes = [SpillBytes, AlignmentBytes, CopyCost, Allocatable];
    let size_at = row.iter().position(|field| field.to_string().starts_with("sizeof("));
    let (head, tail): (&[Column], _) = match (row, size_at) {
        ([_, Value::Text(_), ..], _) => {
            return Some(
                [&[Id, Name], &sizes[..], &[Members, MembersEnd, Bits, BitsSize]].concat(),
            );
        }
        ([_, _, _], Some(_)) => return Some(vec![Members, Bits, BitsSize]),
        ([_, _, _], None) => return Some(vec![Members, Bits, Id]),
        ([Value::Text(_), ..], _) => (&[Name, Members, Bits, Count, BitsSize, Id], row.get(6..)?),
        (_, Some(3)) => (&[Members, Bits, Count, BitsSize, Id], row.get(5..)?),
        _ => (&[Members, Bits, NameOffset, Count, BitsSize, Id], row.get(6..)?),
    };
    let tail: &[Column] = match tail {
        [] => &[],
        [_, _] => &[CopyCost, Allocatable],
        [_, _, _] => &[Size, CopyCost, Allocatable],
        [_, _, Value::Flag(_), _] => &[Size, CopyCost, Allocatable, BaseClass],
        [_, _, _, _] => &sizes,
        _ => return None,
    };
    Some([head, tail].concat())
}

pub(super) fn decode(decoder: &mut Decoder) -> Result<()> {
    decoder.take("RegClassStrings", Role::ClassNames);
    let Some(table) = decoder.take("MCRegisterClasses", Role::ClassRows) else { return Ok(()) };
    let rows = decoder.per_id(table, decoder.info.classes.len());
    // The row of an empty class has null pointers, which hide the shape.
    let telling = table.values().find(|row| row.to_string().contains("sizeof("));
    let Some(first) = telling.or(table.values().next()) else { return Ok(()) };
    let unknown = || table.unreadable(0, format!("no known class row looks like `{first}`"));
    let columns = columns(first.fields()).ok_or_else(unknown)?;
    let name_column = columns.iter().position(|&column| column == Column::NameOffset);
    decoder.columns.extend(name_column.map(|column| (List::ClassName, column)));
    for (id, at, row) in rows {
        if row.fields().len() == columns.len() {
            decode_row(decoder, id, at, columns.iter().copied().zip(row.fields()).collect())?;
        } else {
            decoder.report(at, format!("`{row}` is not a row of {} fields", columns.len()));
        }
    }
    Ok(())
}

fn decode_row(
    decoder: &mut Decoder,
    id: ClassId,
    at: At,
    row: Vec<(Column, &Value)>,
) -> Result<()> {
    let field = |wanted| row.iter().find(|(column, _)| *column == wanted).map(|&(_, value)| value);
    let mut follow = |column, role| decoder.follow(at, field(column)?, role, id.position());
    let (members, bits) =
        (follow(Column::Members, Role::Members), follow(Column::Bits, Role::Bits));
    let count = members.map_or(0, |table| table.cells.len());
    decoder.spend(at.0, count + bits.map_or(0, |table| table.cells.len()))?;

    let name = decoder.info.classes[id].name.clone();
    let members_name = members.map(|table| table.name.clone()).unwrap_or_default();
    let bits_size = bits.map(|table| Value::Name(format!("sizeof({})", table.name)));
    let repeated = [
        (Column::Name, "name", Value::Text(name.clone())),
        (Column::Id, "ID", Value::Number(id.0.into())),
        (Column::Count, "member count", Value::Number(count as i64)),
        (Column::MembersEnd, "end of the members", Value::Offset(members_name, count as i64)),
        (Column::BitsSize, "size of the bit set", bits_size.unwrap_or(Value::Number(0))),
    ];
    for (column, what, expected) in repeated {
        if let Some(found) = field(column) {
            decoder.expect(at, format_args!("the {what} of class {name}"), found, &expected);
        }
    }

    let mut class = std::mem::take(&mut decoder.info.classes[id]);
    class.members = decoder.list(members, Decoder::register);
    let bytes = bits.into_iter().flat_map(entries);
    class.member_set = Some(decoder.mask(bytes, 8, decoder.info.registers.len()));
    class.copy_cost = field(Column::CopyCost).and_then(|cost| decoder.number(at, cost));
    let mut flag = |column| Some(decoder.number::<u8>(at, field(column)?)? != 0);
    (class.allocatable, class.is_base_class) = (flag(Column::Allocatable), flag(Column::BaseClass));
    if let Some(sizes) = field(Column::SpillBytes).zip(field(Column::AlignmentBytes)) {
        class.layouts = layouts_in_bytes(decoder, at, sizes.into(), Vec::new());
    }
    decoder.info.classes[id] = class;
    Ok(())
}
