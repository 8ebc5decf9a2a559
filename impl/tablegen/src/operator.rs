//! The operators and their spellings.

macro_rules! operators {
    ($($op:ident $name:literal)*) => {
        /// A bang operator, or one of the three forms of list subscript.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[expect(clippy::enum_variant_names, reason = "named as the language spells them")]
        pub(crate) enum Op {
            $($op,)*
            /// `list[index]`
            Element,
            /// `list[indices]`
            Slice,
            /// `first...last` in a subscript
            Span,
        }

        impl Op {
            /// The operator written `!name`.
            pub(crate) fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$op),)*
                    _ => None,
                }
            }

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$op => $name,)*
                    Self::Element | Self::Slice | Self::Span => "subscript",
                }
            }
        }
    };
}

operators! {
    Add "add" And "and" Cast "cast" Con "con" Cond "cond" Dag "dag" Div "div" Empty "empty"
    Eq "eq" Exists "exists" Filter "filter" Find "find" Foldl "foldl" Foreach "foreach" Ge "ge"
    GetDagArg "getdagarg" GetDagName "getdagname" GetDagOp "getdagop" GetDagOpName "getdagopname"
    Gt "gt" Head "head" If "if" Initialized "initialized" Instances "instances"
    Interleave "interleave" IsA "isa" Le "le" ListConcat "listconcat" ListFlatten "listflatten"
    ListRemove "listremove" ListSplat "listsplat" LogTwo "logtwo" Lt "lt" Match "match" Mul "mul"
    Ne "ne" Not "not" Or "or" Range "range" Repr "repr" SetDagArg "setdagarg"
    SetDagName "setdagname" SetDagOp "setdagop" SetDagOpName "setdagopname" Shl "shl" Size "size"
    Sort "sort" Sra "sra" Srl "srl" StrConcat "strconcat" Sub "sub" Subst "subst" Substr "substr"
    Switch "switch" Tail "tail" ToLower "tolower" ToUpper "toupper" Xor "xor"
}

impl Op {
    /// How many variables the operator binds in its last operand. Its operands are the others
    /// first, then the names of the variables, then that body.
    pub(crate) fn bound_variables(self) -> usize {
        match self {
            Self::Foreach | Self::Filter | Self::Sort => 1,
            Self::Foldl => 2,
            _ => 0,
        }
    }
}
