; RUN: llc -mtriple=arm-unknown-unknown -mcpu=arm1136jf-s -mattr=+fpregs -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; handler-clobbers: an interrupt handler ("interrupt", "interrupt"="IRQ", "interrupt"="SWI") can write S0-S31 without saving
; CHECK: callee-saved-register: '${{(s0|d0_d2_d4_d6)}}'

define ccc void @case0() uwtable "interrupt" {
  call void asm sideeffect "", "~{s0}"()
  ret void
}
