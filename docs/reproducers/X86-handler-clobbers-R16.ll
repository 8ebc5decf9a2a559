; RUN: llc -mtriple=x86_64-unknown-unknown -mcpu=novalake -mattr=+egpr -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; handler-clobbers: an interrupt handler (x86_intrcc) can write R16-R31 without saving
; CHECK: callee-saved-register: '$r16'

define x86_intrcc void @case0() uwtable {
  call void asm sideeffect "", "~{r16}"()
  ret void
}
