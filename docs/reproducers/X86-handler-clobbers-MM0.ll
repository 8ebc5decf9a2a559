; RUN: llc -mtriple=x86_64-unknown-unknown -mcpu=nocona -mattr=+mmx -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; handler-clobbers: an interrupt handler (x86_intrcc) can write MM0-MM7 without saving
; CHECK: callee-saved-register: '$mm0'

define x86_intrcc void @case0() uwtable {
  call void asm sideeffect "", "~{mm0}"()
  ret void
}
