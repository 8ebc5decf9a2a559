; RUN: llc -mtriple=x86_64-unknown-unknown -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; result-restored: a function with coldcc restores RDX, XMM0-XMM3 over its result
; CHECK-NOT: callee-saved-register: '$rdx'

define coldcc { i64, i64 } @case0() uwtable {
  ret { i64, i64 } zeroinitializer
}
