; RUN: llc -mtriple=aarch64-unknown-unknown -stop-after=finalize-isel -simplify-mir %s -o - | FileCheck %s
; clobber-dropped: inline assembly drops a clobber of x29, x30 in silence
; CHECK: INLINEASM {{.*}}$fp

define void @case0() {
  call void asm sideeffect "", "~{x29}"()
  ret void
}
