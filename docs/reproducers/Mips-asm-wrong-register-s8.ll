; RUN: llc -mtriple=mips64el-unknown-unknown -stop-after=finalize-isel -simplify-mir %s -o - | FileCheck %s
; asm-wrong-register: inline assembly takes s8, a0-a3, s0-s7, a4-a7, t0, t4 and 10 more for another register, as a clobber, an operand
; CHECK: INLINEASM {{.*}}$fp_64

define void @case0() {
  call void asm sideeffect "", "~{s8}"()
  ret void
}
