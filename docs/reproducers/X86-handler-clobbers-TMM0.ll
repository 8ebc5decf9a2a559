; RUN: llc -mtriple=x86_64-unknown-unknown -mcpu=emeraldrapids -mattr=+amx-tile -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; handler-clobbers: an interrupt handler (x86_intrcc) can write TMM0-TMM7 without saving
; CHECK: callee-saved-register: '$tmm0'

define x86_intrcc void @case0() uwtable {
  call void asm sideeffect "", "~{tmm0}"()
  ret void
}
