; RUN: llc -mtriple=hexagon-unknown-unknown -stop-after=finalize-isel -simplify-mir %s -o - | FileCheck %s
; clobber-dropped: inline assembly drops a clobber of r1:0, r3:2, r5:4, r7:6, r9:8, r11:10 and 32 more in silence
; CHECK: INLINEASM {{.*}}$d0

define void @case0() {
  call void asm sideeffect "", "~{r1:0}"()
  ret void
}
