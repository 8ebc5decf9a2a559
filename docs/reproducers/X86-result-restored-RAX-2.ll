; RUN: llc -mtriple=x86_64-unknown-unknown -O0 -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; result-restored: a function with "no_caller_saved_registers" restores RAX, XMM0, YMM0, ZMM0, EAX over its result
; CHECK-NOT: callee-saved-register: '$rax'

define ccc i64 @case0() uwtable "no_caller_saved_registers" {
  ret i64 zeroinitializer
}
