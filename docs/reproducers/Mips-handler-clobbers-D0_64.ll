; RUN: llc -mtriple=mipsel-unknown-unknown -mcpu=mips32r6 -mattr=+mips32r6 -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; handler-clobbers: an interrupt handler ("interrupt", "interrupt"="IRQ", "interrupt"="FIQ", "interrupt"="SWI" and 7 more) can write D0_64-D31_64 without saving
; CHECK: callee-saved-register: '${{(d0_64|w0)}}'

define ccc void @case0() uwtable "interrupt" {
  call void asm sideeffect "", "~{$f0}"()
  ret void
}
