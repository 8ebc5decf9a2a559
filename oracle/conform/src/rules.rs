//! The kinds of fault that `conform` finds.

/// A kind of fault.
#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    /// Its name in reports and baselines, which never changes.
    pub id: &'static str,
    /// What is wrong, what follows from it and where to look.
    pub explanation: &'static str,
    /// A finding's message, in which `{subjects}`, `{contexts}` and `{cause}` are filled in.
    pub(crate) message: &'static str,
}

macro_rules! rules {
    ($($name:ident $id:literal $message:literal $explanation:literal;)*) => {
        $(pub(crate) const $name: &Rule =
            &Rule { id: $id, message: $message, explanation: $explanation };)*

        /// Every rule, gravest first.
        pub const RULES: &[&Rule] = &[$($name),*];
    };
}

rules! {
    HANDLER_CLOBBERS "handler-clobbers"
    "an interrupt handler ({contexts}) can write {subjects} without saving"
    "The interrupted code loses what it kept in these registers. Add them to the handler's save \
     list, or reserve them in handlers.";

    CALLEE_CLOBBERS "callee-clobbers"
    "a caller relies on {contexts} to preserve {subjects}, and the callee does not"
    "The call's register mask holds a register that the callee can allocate and does not restore. \
     getCallPreservedMask and getCalleeSavedRegs must agree.";

    RESULT_RESTORED "result-restored"
    "a function with {contexts} restores {subjects} over its result"
    "The register holds the result and is callee-saved too, so the epilogue replaces the result \
     with the caller's old value. Take result registers out of the function's save list.";

    CLOBBER_DROPPED "clobber-dropped"
    "inline assembly drops a clobber of {subjects} in silence"
    "The assembler knows the name and getRegForInlineAsmConstraint does not, so llc keeps values \
     in the register across the assembly and does not save it. A front end that passes the name \
     on as it was written gets wrong code.";

    WRONG_REGISTER "asm-wrong-register"
    "inline assembly takes {subjects} for another register, as {contexts}"
    "getRegForInlineAsmConstraint and the assembler take the name for different registers, so \
     the assembly writes one while llc expects the other.";

    RESERVED_ALIAS "reserved-alias"
    "{subjects} can be allocated{contexts}, though {cause}"
    "A value in the register overwrites a reserved one. Reserve every alias, as markSuperRegs \
     does.";

    RESERVED_GAP "reserved-gap"
    "{subjects} can be allocated{contexts}, though {cause}"
    "One register of a reserved family was left out, as by a loop that stops one short.";

    CLASS_COPY "class-copy"
    "a copy within {subjects} fails: {cause}"
    "The allocator may copy any value within its class. copyPhysReg must handle the class, or \
     the class must have a negative CopyCost.";

    CLASS_SPILL "class-spill"
    "a spill and reload of {subjects} fails: {cause}"
    "The allocator may spill any value. storeRegToStackSlot and loadRegFromStackSlot must handle \
     the class.";

    NAME_NOT_READ "name-not-read-back"
    "the assembler does not read llc's copy of {subjects} back: {cause}"
    "The assembly that llc prints does not give the code that llc encodes, so a build through an \
     assembly file fails or differs.";

    LLVM_FAILS "llvm-fails"
    "LLVM fails on {contexts} with {subjects}: {cause}"
    "LLVM crashed or did not finish on a case, though it compiles the same function without the \
     registers in question.";

    NO_CODE_VIEW "no-codeview-location"
    "a variable in {subjects} has no CodeView location: {cause}"
    "The register has no CodeView number, so code that keeps a variable there cannot be compiled \
     or debugged with debug information. Add it to the target's CodeView map.";

    NO_DWARF "variable-not-located"
    "a variable in {subjects} has {cause}"
    "A debugger cannot show the variable, or shows only part of it. Give the register a DWARF \
     number, or its sub-register indices their ranges.";

    NO_CFI "save-without-cfi"
    "a function with {contexts} saves {subjects}, and its CFI does not say so"
    "An unwinder or a debugger takes the register for unchanged, and finds the callee's value in \
     the caller's frame.";
}
