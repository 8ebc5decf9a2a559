; RUN: llc -mtriple=avr-unknown-unknown -stop-after=finalize-isel -simplify-mir %s -o - | FileCheck %s
; clobber-dropped: inline assembly drops a clobber of xl, xh, yl, yh, zl, zh in silence
; CHECK: INLINEASM {{.*}}$r26

define void @case0() {
  call void asm sideeffect "", "~{xl}"()
  ret void
}
