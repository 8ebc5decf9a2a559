; RUN: llc -mtriple=ve-unknown-unknown -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; result-restored: a function with preserve_allcc restores SX0-SX3 over its result
; CHECK-NOT: callee-saved-register: '$sx0'

define preserve_allcc i64 @case0() uwtable {
  ret i64 zeroinitializer
}
