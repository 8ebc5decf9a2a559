; RUN: llc -mtriple=x86_64-unknown-unknown -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; result-restored: a function with preserve_mostcc, preserve_allcc restores RAX over its result
; CHECK-NOT: callee-saved-register: '$rax'

define preserve_mostcc { i64, i64, i64, i64 } @case0() uwtable {
  ret { i64, i64, i64, i64 } zeroinitializer
}
