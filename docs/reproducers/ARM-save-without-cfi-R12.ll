; RUN: llc -mtriple=arm-unknown-unknown -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; save-without-cfi: a function with "interrupt", "interrupt"="IRQ", "interrupt"="SWI", "interrupt"="IRQ" "save-fp" and 1 more saves R12, and its CFI does not say so
; CHECK: CFI_INSTRUCTION {{[a-z_]+}} $r12,

define ccc void @case0() uwtable "interrupt" {
  call void asm sideeffect "", "~{r12}"()
  ret void
}
