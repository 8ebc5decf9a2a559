; RUN: llc -mtriple=powerpcle-unknown-unknown -mattr=+64bitregs -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; save-without-cfi: a function with anyregcc saves X0, X3-X10, X14-X31, and its CFI does not say so
; CHECK: CFI_INSTRUCTION {{[a-z_]+}} ${{(x0|r0)}},

define anyregcc void @case0() uwtable {
  call void asm sideeffect "", "~{X0}"()
  ret void
}
