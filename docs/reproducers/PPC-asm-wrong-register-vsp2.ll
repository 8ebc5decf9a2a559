; RUN: llc -mtriple=powerpc64le-unknown-unknown -mcpu=pwr10 -mattr=+paired-vector-memops -stop-after=finalize-isel -simplify-mir %s -o - | FileCheck %s
; asm-wrong-register: inline assembly takes vsp2, vsp4, vsp6, vsp8, vsp10, vsp12 and 25 more for another register, as a clobber, an operand
; CHECK: INLINEASM {{.*}}$vsrp1

define void @case0() {
  call void asm sideeffect "", "~{vsp2}"()
  ret void
}
