//! Interned types and the relations between them.

use std::ops::Index;

use rustc_hash::FxHashMap;

use super::{ClassId, Store, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Type(pub(super) u32);

impl Type {
    /// The type of `?`.
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const BIT: Self = Self(1);
    pub(crate) const INT: Self = Self(2);
    pub(crate) const STRING: Self = Self(3);
    pub(crate) const DAG: Self = Self(4);
    pub(crate) const ANY_RECORD: Self = Self(5);
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum TypeKind {
    None,
    Bit,
    Int,
    String,
    Dag,
    /// A record that derives from all of these classes, which are sorted by name.
    Record(Box<[ClassId]>),
    Bits(usize),
    List(Type),
}

#[derive(Clone, Default)]
pub(crate) struct Types {
    /// Each type, and the type of its lists once that is needed.
    kinds: Vec<(TypeKind, Option<Type>)>,
    ids: FxHashMap<TypeKind, Type>,
}

impl Index<Type> for Types {
    type Output = TypeKind;

    fn index(&self, ty: Type) -> &TypeKind {
        &self.kinds[ty.0 as usize].0
    }
}

impl Types {
    pub(super) fn new() -> Self {
        use TypeKind::{Bit, Dag, Int, None, Record, String};
        let mut types = Self::default();
        for kind in [None, Bit, Int, String, Dag, Record(Box::new([]))] {
            types.intern(kind);
        }
        types
    }

    fn intern(&mut self, kind: TypeKind) -> Type {
        *self.ids.entry(kind).or_insert_with_key(|kind| {
            self.kinds.push((kind.clone(), None));
            Type(self.kinds.len() as u32 - 1)
        })
    }

    pub(crate) fn bits(&mut self, width: usize) -> Type {
        self.intern(TypeKind::Bits(width))
    }

    pub(crate) fn list(&mut self, element: Type) -> Type {
        self.kinds[element.0 as usize].1.unwrap_or_else(|| {
            let list = self.intern(TypeKind::List(element));
            self.kinds[element.0 as usize].1 = Some(list);
            list
        })
    }

    pub(crate) fn class(&mut self, class: ClassId) -> Type {
        self.intern(TypeKind::Record(Box::new([class])))
    }

    pub(crate) fn element(&self, ty: Type) -> Option<Type> {
        match self[ty] {
            TypeKind::List(element) => Some(element),
            _ => None,
        }
    }

    pub(crate) fn width(&self, ty: Type) -> Option<usize> {
        match self[ty] {
            TypeKind::Bits(width) => Some(width),
            _ => None,
        }
    }

    pub(crate) fn classes(&self, ty: Type) -> Option<&[ClassId]> {
        match &self[ty] {
            TypeKind::Record(classes) => Some(classes),
            _ => None,
        }
    }

    /// How many lists deep the type is.
    pub(super) fn depth(&self, ty: Type) -> usize {
        std::iter::successors(self.element(ty), |&inner| self.element(inner)).count()
    }
}

impl Store {
    pub(crate) fn record_type(&mut self, classes: &[ClassId]) -> Type {
        let mut classes: Box<[ClassId]> = classes.into();
        classes.sort_by_key(|&class| self.symbols.bytes(self[class].signature.name));
        self.types.intern(TypeKind::Record(classes))
    }

    fn any_derives(&self, classes: &[ClassId], base: ClassId) -> bool {
        classes.iter().any(|&class| {
            class == base || self.class_shape(class).is_some_and(|it| it.ancestors.contains(&base))
        })
    }

    /// Whether a value of type `from` is, as it stands, a value of type `to`.
    #[inline]
    pub(crate) fn is_subtype(&self, from: Type, to: Type) -> bool {
        from == to || self.is_proper_subtype(from, to)
    }

    fn is_proper_subtype(&self, from: Type, to: Type) -> bool {
        match (&self.types[from], &self.types[to]) {
            (TypeKind::List(from), TypeKind::List(to)) => self.is_subtype(*from, *to),
            (TypeKind::Record(from), TypeKind::Record(to)) => {
                to.iter().all(|&base| self.any_derives(from, base))
            }
            _ => false,
        }
    }

    /// Whether some values of type `from` can be cast to type `to`.
    pub(crate) fn is_convertible(&self, from: Type, to: Type) -> bool {
        use TypeKind::{Bit, Bits, Int, List};
        match (&self.types[from], &self.types[to]) {
            (Bit | Bits(_), Int) | (Int, Bit | Bits(_)) | (Bit, Bits(1)) | (Bits(1), Bit) => true,
            (List(from), List(to)) => self.is_convertible(*from, *to),
            _ => self.is_subtype(from, to),
        }
    }

    /// A type for values of either type. Where each converts to the other, `second` wins.
    pub(crate) fn join(&mut self, first: Type, second: Type) -> Option<Type> {
        if first == second {
            return Some(first);
        }
        if let (Some(ours), Some(theirs)) = (self.types.classes(first), self.types.classes(second))
        {
            let (mut pending, mut common) = (ours.to_vec(), Vec::new());
            while let Some(class) = pending.pop() {
                if self.any_derives(theirs, class) {
                    common.push(class);
                } else if let Some(shape) = self.class_shape(class) {
                    pending.extend(&shape.parents);
                }
            }
            return Some(self.record_type(&common));
        }
        if self.is_convertible(first, second) {
            Some(second)
        } else if self.is_convertible(second, first) {
            Some(first)
        } else {
            let element = self.join(self.types.element(first)?, self.types.element(second)?)?;
            Some(self.types.list(element))
        }
    }

    /// The type of a field that every record of type `ty` has.
    pub(crate) fn field_type(&self, ty: Type, name: Symbol) -> Option<Type> {
        let mut shapes = self.types.classes(ty)?.iter().filter_map(|&it| self.class_shape(it));
        shapes.find_map(|shape| Some(shape.fields[shape.slot(name)?].ty))
    }
}
