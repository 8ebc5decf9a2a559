; RUN: llc -mtriple=powerpcle-unknown-unknown -mcpu=e500 -mattr=+spe -stop-after=livedebugvalues -simplify-mir %s -o -
; llvm-fails: LLVM fails on a function that uses registers with anyregcc: a crash in Prologue/Epilogue Insertion & Frame Finalization

define anyregcc void @case0() uwtable {
  call void asm sideeffect "", "~{r0}"()
  ret void
}
