; RUN: llc -mtriple=ve-unknown-unknown -stop-after=finalize-isel -simplify-mir %s -o - | FileCheck %s
; clobber-dropped: inline assembly drops a clobber of s0, s2, s4, s6, s18, s20 and 48 more in silence
; CHECK: INLINEASM {{.*}}${{(q0|sf0|sw0|sx0)}}

define void @case0() {
  call void asm sideeffect "", "~{s0}"()
  ret void
}
