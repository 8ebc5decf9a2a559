; RUN: llc -mtriple=powerpc64le-unknown-unknown -mcpu=pwr10 -mattr=+paired-vector-memops -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; callee-clobbers: a caller relies on coldcc to preserve V20-V31, and the callee does not
; CHECK: callee-saved-register: '$v20'

define coldcc void @case0() uwtable {
  call void asm sideeffect "", "~{v20}"()
  ret void
}
declare coldcc void @callee1()
define void @case1() {
  call coldcc void @callee1()
  ret void
}
