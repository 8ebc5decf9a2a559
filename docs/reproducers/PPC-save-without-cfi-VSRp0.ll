; RUN: llc -mtriple=powerpc64le-unknown-unknown -mcpu=pwr10 -mattr=+paired-vector-memops -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; save-without-cfi: a function with coldcc, anyregcc saves VSRp0-VSRp15, and its CFI does not say so
; CHECK: CFI_INSTRUCTION {{[a-z_]+}} ${{(vsrp0|vsl0|f0|fh0|vsl1|f1|fh1)}},

define coldcc void @case0() uwtable {
  call void asm sideeffect "", "~{acc0}"()
  ret void
}
