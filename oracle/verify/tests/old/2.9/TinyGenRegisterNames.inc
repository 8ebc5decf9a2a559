//===- TableGen'erated file -------------------------------------*- C++ -*-===//
//
// Target Register Enum Values
//
// Automatically generated file, do not edit!
//
//===----------------------------------------------------------------------===//

namespace llvm {

namespace Tiny {
enum {
  NoRegister,
  D0, 	// 1
  FLAGS, 	// 2
  H0, 	// 3
  H1, 	// 4
  L0, 	// 5
  L1, 	// 6
  STATUS, 	// 7
  W0, 	// 8
  W1, 	// 9
  NUM_TARGET_REGS 	// 10
};
}

// Subregister indices
namespace Tiny {
enum {
  NoSubRegister,
  hi,	// 1
  lo,	// 2
  word,	// 3
  NUM_TARGET_SUBREGS = 4
};
}
} // End llvm namespace 
