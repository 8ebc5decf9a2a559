; RUN: llc -mtriple=loongarch64-unknown-unknown -stop-after=finalize-isel -simplify-mir %s -o - | FileCheck %s
; clobber-dropped: inline assembly drops a clobber of ra, a0-a7, t0-t8, fp, s9, s0-s8 in silence
; CHECK: INLINEASM {{.*}}$r1

define void @case0() {
  call void asm sideeffect "", "~{ra}"()
  ret void
}
