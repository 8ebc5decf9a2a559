; RUN: llc -mtriple=msp430-unknown-unknown -stop-after=finalize-isel -simplify-mir %s -o - | FileCheck %s
; clobber-dropped: inline assembly drops a clobber of fp in silence
; CHECK: INLINEASM {{.*}}$r4

define void @case0() {
  call void asm sideeffect "", "~{fp}"()
  ret void
}
