//! Recognises values that change without being edited, such as the order `(rotl GPR, 8)` when `GPR`
//! grows.

use reginc_inc::{ClassId, EntityKind, Id, RegId};
use reginc_tables::description::is_tuple;
use reginc_tables::ids::{self, Id as _};
use reginc_tables::{Description, Target};
use rustc_hash::FxHashSet;

use crate::diff::records::Records;
use crate::diff::{Cause, Change, Kind, order_scope};
use crate::matching::Pairing;

pub(super) struct Follower<'a> {
    pub pairing: &'a Pairing<'a>,
    pub old: &'a Description,
    pub new: &'a Target,
    pub records: Option<&'a Records<'a>>,
    /// Every change of the diff.
    pub changed: FxHashSet<Cause>,
}

impl Follower<'_> {
    /// The change that this one is computed from, if there is one.
    pub fn source_of(&self, change: &Change) -> Option<Cause> {
        let (old, new) = (self.pairing.old.info, self.pairing.new.info);
        let names = [change.old_name.as_deref().unwrap_or(&change.name), &change.name];
        match (change.entity, change.kind) {
            (EntityKind::Class, Kind::Order) => self.shifted(names, "MemberList", ""),
            (EntityKind::Class, Kind::AltOrders) => self.shifted(names, "AltOrders", &change.scope),
            (EntityKind::Register, Kind::Cost) => self.tuple_part(&change.name),
            (EntityKind::Register | EntityKind::Class | EntityKind::Index, Kind::Namespace) => {
                let namespaces = [old, new].map(|it| (&*it.namespace).into());
                ([&change.old, &change.new] == namespaces.each_ref()).then_some(())?;
                self.change_of(EntityKind::Target, &new.target, &[Kind::Namespace])
            }
            _ => None,
        }
    }

    fn change_of(&self, entity: EntityKind, name: &str, kinds: &[Kind]) -> Option<Cause> {
        let mut causes = kinds.iter().map(|&kind| Cause { kind, entity, name: name.into() });
        causes.find(|cause| self.changed.contains(cause))
    }

    /// A tuple has the cost of its parts.
    fn tuple_part(&self, name: &str) -> Option<Cause> {
        let (new, tuple) = (self.new.description(), self.new.register(name)?);
        let old = self.pairing.registers.to_old(RegId::from_position(tuple.position()))?;
        (is_tuple(self.old, ids::RegId::new(old.position())) && is_tuple(new, tuple))
            .then_some(())?;
        let registers = &new.registers;
        let mut parts = registers[tuple].sub_registers.iter().map(|part| &registers[part.1].name);
        parts.find_map(|part| self.change_of(EntityKind::Register, part, &[Kind::Cost]))
    }

    /// An order whose expression is the same can change only with the sets that it names.
    fn shifted(&self, names: [&str; 2], field: &str, scope: &str) -> Option<Cause> {
        use Kind::*;
        let Some(records) = self.records else { return self.rotated_class(names, scope) };
        let kinds = [Members, Order, Saved, SaveOrder, Added, Removed];
        let mut operands = records.operands(names, field)?.into_iter();
        operands.find_map(|(entity, name)| self.change_of(entity, name, &kinds))
    }

    /// A file has no expressions. There an order shifts only if, on both sides, it is the same
    /// class rotated left by the same amount. `(rotr C, n)` is not accepted as well: beside a new
    /// last member, it would give just what an edit from `(rotl C, 8)` to `(rotl C, 9)` does.
    fn rotated_class(&self, names: [&str; 2], scope: &str) -> Option<Cause> {
        let Pairing { old, new, registers, classes, .. } = self.pairing;
        let [before, after] = [(old, names[0]), (new, names[1])].map(|(side, name)| {
            let class = &side.info.classes[side.info.class_by_name(name)?];
            let mut orders = class.alt_orders.iter().flat_map(|it| &it.orders).enumerate();
            let alternative = orders.find(|(at, _)| order_scope(*at) == scope).map(|it| it.1);
            if scope.is_empty() { Some(&class.members) } else { alternative }
        });
        let (before, after) = before.zip(after)?;
        let rotation = |order: &[RegId], base: &[RegId]| {
            let by = base.iter().position(|id| Some(id) == order.first())?;
            order.iter().eq(base[by..].iter().chain(&base[..by])).then_some(by)
        };
        let is_base = |&(from, to): &(ClassId, ClassId)| {
            let bases = [&old.info.classes[from].members, &new.info.classes[to].members];
            self.new.bank().classes.as_slice()[to.position()].declared().is_some()
                && rotation(before, bases[0])
                    .is_some_and(|by| rotation(after, bases[1]) == Some(by))
                && !registers.reordered(bases[0], bases[1])
        };
        let mut bases = classes.pairs().filter(is_base).map(|(_, to)| &classes.new_names[to]);
        bases.find_map(|base| self.change_of(EntityKind::Class, base, &[Kind::Members]))
    }
}
