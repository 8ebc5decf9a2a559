; RUN: llc -mtriple=riscv64-unknown-unknown -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; result-restored: a function with preserve_mostcc restores X10, X11 over its result
; CHECK-NOT: callee-saved-register: '$x10'

define preserve_mostcc i64 @case0() uwtable {
  ret i64 zeroinitializer
}
