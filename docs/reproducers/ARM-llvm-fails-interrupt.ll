; RUN: llc -mtriple=thumb-pc-windows-msvc -mcpu=arm1156t2-s -mattr=+thumb2 -stop-after=livedebugvalues -simplify-mir %s -o -
; llvm-fails: LLVM fails on a function that uses registers with "interrupt", "interrupt"="IRQ", "interrupt"="FIQ", "interrupt"="SWI": No SEH Opcode for instruction t2SUBS_PC_LR

define ccc void @case0() uwtable "interrupt" {
  call void asm sideeffect "", "~{lr}"()
  ret void
}
