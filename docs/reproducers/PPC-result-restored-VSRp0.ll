; RUN: llc -mtriple=powerpc64le-unknown-unknown -mcpu=pwr10 -mattr=+paired-vector-memops -stop-after=livedebugvalues -simplify-mir %s -o - | FileCheck %s
; result-restored: a function with coldcc restores VSRp0 over its result
; CHECK-NOT: callee-saved-register: '$vsrp0'

define coldcc double @case0() uwtable {
  ret double zeroinitializer
}
