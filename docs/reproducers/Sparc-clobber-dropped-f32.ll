; RUN: llc -mtriple=sparcv9-unknown-unknown -stop-after=finalize-isel -simplify-mir %s -o - | FileCheck %s
; clobber-dropped: inline assembly drops a clobber of f32, f34, f36, f38, f40, f42 and 10 more in silence
; CHECK: INLINEASM {{.*}}${{(d16|q8)}}

define void @case0() {
  call void asm sideeffect "", "~{f32}"()
  ret void
}
