; RUN: llc -mtriple=arm-unknown-unknown -stop-after=finalize-isel -simplify-mir %s -o - | FileCheck %s
; clobber-dropped: inline assembly drops a clobber of r14, a1-a4, v1-v5, sb, v6, sl and 4 more in silence
; CHECK: INLINEASM {{.*}}$lr

define void @case0() {
  call void asm sideeffect "", "~{r14}"()
  ret void
}
