; RUN: llc -mtriple=arm-apple-darwin -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; result-restored: a function with cxx_fast_tlscc restores R1-R3, D0-D7 over its result
; CHECK-NOT: callee-saved-register: '$r1'

define cxx_fast_tlscc { i32, i32 } @case0() uwtable {
  ret { i32, i32 } zeroinitializer
}
