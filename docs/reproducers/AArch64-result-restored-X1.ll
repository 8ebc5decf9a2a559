; RUN: llc -mtriple=aarch64-apple-darwin -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; result-restored: a function with cxx_fast_tlscc restores X1-X3, D0-D3 over its result
; CHECK-NOT: callee-saved-register: '$x1'

define cxx_fast_tlscc { i64, i64 } @case0() uwtable {
  ret { i64, i64 } zeroinitializer
}
