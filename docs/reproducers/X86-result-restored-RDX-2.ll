; RUN: llc -mtriple=x86_64-unknown-unknown -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; result-restored: a function with cxx_fast_tlscc restores RDX over its result
; CHECK-NOT: callee-saved-register: '$rdx'

define cxx_fast_tlscc { i64, i64 } @case0() uwtable {
  ret { i64, i64 } zeroinitializer
}
