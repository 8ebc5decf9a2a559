//! The evaluated records, and borrowed views of them.
#![allow(missing_docs, clippy::all)]

use std::convert::Infallible;
use std::fmt;
use std::path::PathBuf;

use crate::{Diagnostic, Severity};

#[derive(Debug)]
pub struct Records(Infallible);
impl Records {
    pub fn def(&self, _name: &str) -> Option<Record<'_>> {
        match self.0 {}
    }
    pub fn class(&self, _name: &str) -> Option<Class<'_>> {
        match self.0 {}
    }
    /// All defs, in the order in which they were completed.
    pub fn defs(&self) -> impl Iterator<Item = Record<'_>> {
        std::iter::empty()
    }
    /// In the order in which they were completed; empty if there is no such class.
    pub fn derived_from(&self, _class: &str) -> Vec<Record<'_>> {
        match self.0 {}
    }
    pub fn get(&self, _id: RecordId) -> Record<'_> {
        match self.0 {}
    }
    /// One more than the largest `RecordId::index`.
    pub fn id_limit(&self) -> usize {
        match self.0 {}
    }
    /// Included files (not the main one), sorted and unique, as in LLVM's depfile.
    pub fn included_files(&self) -> &[PathBuf] {
        match self.0 {}
    }
    /// Warnings and `dump` notes.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        match self.0 {}
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RecordId(u32);
impl RecordId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Record<'a>(&'a Infallible);
impl<'a> Record<'a> {
    pub fn id(self) -> RecordId {
        match *self.0 {}
    }
    /// Orders records as LLVM's `Record::getID` does.
    pub fn creation_order(self) -> u64 {
        match *self.0 {}
    }
    pub fn name(self) -> &'a str {
        match *self.0 {}
    }
    pub fn is_anonymous(self) -> bool {
        match *self.0 {}
    }
    pub fn is_a(self, _class: &str) -> bool {
        match *self.0 {}
    }
    /// All of them, each after its own super-classes.
    pub fn super_classes(self) -> impl Iterator<Item = Class<'a>> {
        std::iter::empty()
    }
    pub fn field(self, _name: &str) -> Option<Value<'a>> {
        match *self.0 {}
    }
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        std::iter::empty()
    }
    pub fn diagnostic(self, _severity: Severity, _message: impl Into<String>) -> Diagnostic {
        match *self.0 {}
    }
    pub fn error(self, message: impl Into<String>) -> Diagnostic {
        self.diagnostic(Severity::Error, message)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class<'a>(&'a Infallible);
impl<'a> Class<'a> {
    pub fn name(self) -> &'a str {
        match *self.0 {}
    }
    pub fn has_field(self, _name: &str) -> bool {
        match *self.0 {}
    }
}

/// `Display` gives LLVM's spelling of the value.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    Unset,
    Bit(bool),
    Bits(Bits<'a>),
    Int(i64),
    /// A string or a code fragment.
    String(&'a str),
    List(List<'a>),
    Dag(Dag<'a>),
    Def(Record<'a>),
    Unresolved(Unresolved<'a>),
}
impl<'a> Value<'a> {
    /// An int, a bit, or bits that are all set.
    pub fn as_int(self) -> Option<i64> {
        None
    }
    /// A bit, or the int 0 or 1.
    pub fn as_bool(self) -> Option<bool> {
        None
    }
    pub fn as_str(self) -> Option<&'a str> {
        None
    }
    pub fn as_bits(self) -> Option<Bits<'a>> {
        None
    }
    pub fn as_list(self) -> Option<List<'a>> {
        None
    }
    pub fn as_dag(self) -> Option<Dag<'a>> {
        None
    }
    pub fn as_def(self) -> Option<Record<'a>> {
        None
    }
}
impl fmt::Display for Value<'_> {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bits<'a>(&'a Infallible);
impl<'a> Bits<'a> {
    pub fn len(self) -> usize {
        match *self.0 {}
    }
    pub fn is_empty(self) -> bool {
        match *self.0 {}
    }
    /// Lowest bit first: each a `Bit`, `Unset` or `Unresolved`.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Value<'a>> + DoubleEndedIterator {
        std::iter::empty()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct List<'a>(&'a Infallible);
impl<'a> List<'a> {
    pub fn len(self) -> usize {
        match *self.0 {}
    }
    pub fn is_empty(self) -> bool {
        match *self.0 {}
    }
    pub fn get(self, _index: usize) -> Option<Value<'a>> {
        match *self.0 {}
    }
    pub fn iter(self) -> impl ExactSizeIterator<Item = Value<'a>> + DoubleEndedIterator {
        std::iter::empty()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Dag<'a>(&'a Infallible);
impl<'a> Dag<'a> {
    pub fn operator(self) -> Value<'a> {
        match *self.0 {}
    }
    pub fn name(self) -> Option<&'a str> {
        match *self.0 {}
    }
    pub fn args(self) -> List<'a> {
        match *self.0 {}
    }
    pub fn arg_name(self, _index: usize) -> Option<&'a str> {
        match *self.0 {}
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Unresolved<'a>(#[allow(dead_code)] &'a Infallible);
