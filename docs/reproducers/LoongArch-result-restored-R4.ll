; RUN: llc -mtriple=loongarch64-unknown-unknown -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; result-restored: a function with preserve_mostcc restores R4, R5 over its result
; CHECK-NOT: callee-saved-register: '$r4'

define preserve_mostcc i64 @case0() uwtable {
  ret i64 zeroinitializer
}
