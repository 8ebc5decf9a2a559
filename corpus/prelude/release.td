// Turns the one macro on the command line (-D LLVM_17) into all those before it, so that
// `#ifdef LLVM_13` reads "from LLVM 13 on".
#ifndef RELEASE_TD
#define RELEASE_TD

#ifdef LLVM_23
#define LLVM_22
#endif
#ifdef LLVM_22
#define LLVM_21
#endif
#ifdef LLVM_21
#define LLVM_20
#endif
#ifdef LLVM_20
#define LLVM_19
#endif
#ifdef LLVM_19
#define LLVM_18
#endif
#ifdef LLVM_18
#define LLVM_17
#endif
#ifdef LLVM_17
#define LLVM_16
#endif
#ifdef LLVM_16
#define LLVM_15
#endif
#ifdef LLVM_15
#define LLVM_14
#endif
#ifdef LLVM_14
#define LLVM_13
#endif
#ifdef LLVM_13
#define LLVM_12
#endif
#ifdef LLVM_12
#define LLVM_11
#endif
#ifdef LLVM_11
#define LLVM_10
#endif

// TableGen has no #error, but it quotes the line that it cannot parse.
#ifdef LLVM_10
#else
choose a release with one of -D LLVM_10 ... -D LLVM_23
#endif

#endif
