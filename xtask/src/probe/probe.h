// What the programs that ask a built LLVM share. Each is a single source file.
//
// Nothing here looks at LLVM's version. Where the API varies, `firstOf` takes the first spelling
// that compiles, and a fact that has none is printed as null.

#include "llvm/ADT/BitVector.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/CodeGen/ValueTypes.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Target/TargetMachine.h"
#if __has_include("llvm/MC/TargetRegistry.h")
#include "llvm/MC/TargetRegistry.h"
#else
#include "llvm/Support/TargetRegistry.h"
#endif

#include <cstdlib>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

using namespace llvm;

namespace {

using Numbers = std::vector<unsigned>;

// Detection

/// A fact that this LLVM does not reveal.
struct Unknown {};

/// One way to ask `it` a question. The expression need not compile.
#define WAY(...) [&](auto &&it) -> decltype(__VA_ARGS__) { return __VA_ARGS__; }

template <class Subject> Unknown firstOf(Subject && /*subject*/) { return {}; }

template <class Subject, class Way, class... Others>
auto firstOf(Subject &&subject, [[maybe_unused]] Way way, [[maybe_unused]] Others... others) {
  if constexpr (std::is_invocable_v<Way, Subject>)
    return way(subject);
  else
    return firstOf(subject, others...);
}

/// What `ask` makes of the subject, if `test` compiles for it.
template <class Subject, class Test, class Ask>
auto provided(const Subject &subject, Test /*test*/, [[maybe_unused]] Ask ask) {
  if constexpr (std::is_invocable_v<Test, const Subject &>)
    return ask(subject);
  else
    return Unknown();
}

/// What `Target` takes as a triple: a `Triple`, or its text.
template <class Ask> auto withTriple(const Triple &triple, Ask ask) {
  return firstOf(triple, ask, WAY(ask(it.str())));
}

/// Converts to whichever kind of target machine a function wants.
struct AnyMachine {
  const TargetMachine *machine;
  template <class Kind> operator const Kind *() const { return static_cast<const Kind *>(machine); }
};

// Printing

/// Stands for the list of `item(first)` to `item(end - 1)`.
template <class Item> struct Each {
  unsigned first, end;
  Item item;
};

template <class Item> Each<Item> each(unsigned first, unsigned end, Item item) {
  return {first, end, item};
}

void put(Unknown /*value*/) { outs() << "null"; }
void put(bool value) { outs() << (value ? "true" : "false"); }
void put(const char *text) { outs() << json::Value(text); }
void put(const std::string &text) { put(text.c_str()); }
void put(LaneBitmask lanes) { outs() << lanes.getAsInteger(); }
void put(const TargetRegisterClass *cls) { outs() << (cls ? Twine(cls->getID()) : Twine("null")); }
template <class Number> std::enable_if_t<std::is_integral_v<Number>> put(Number value) {
  outs() << +value;
}
template <class Value> void put(const std::optional<Value> &value);
template <class Value> void put(const std::vector<Value> &values);
template <class First, class Second> void put(const std::pair<First, Second> &pair);
template <class Item> void put(const Each<Item> &list);

/// Prints the members that it is given, between braces.
class Object {
  const char *separator = "";

public:
  Object() { outs() << '{'; }
  Object(const Object &) = delete;
  Object &operator=(const Object &) = delete;
  ~Object() { outs() << '}'; }

  Object &key(const char *name) {
    outs() << std::exchange(separator, ",") << '"' << name << "\":";
    return *this;
  }

  template <class Value> Object &add(const char *name, const Value &value) {
    key(name);
    put(value);
    return *this;
  }
};

template <class Value> void put(const std::optional<Value> &value) {
  value ? put(*value) : put(Unknown());
}

template <class Value> void put(const std::vector<Value> &values) {
  put(each(0, values.size(), [&](unsigned at) { put(values[at]); }));
}

template <class First, class Second> void put(const std::pair<First, Second> &pair) {
  put(each(0, 2, [&](unsigned at) { at == 0 ? put(pair.first) : put(pair.second); }));
}

/// An item either returns its value or prints it.
template <class Item> void put(const Each<Item> &list) {
  outs() << '[';
  for (unsigned at = list.first; at < list.end; ++at) {
    if (at != list.first)
      outs() << ',';
    if constexpr (std::is_void_v<decltype(list.item(at))>)
      list.item(at);
    else
      put(list.item(at));
  }
  outs() << ']';
}

[[noreturn]] void fail(const Twine &cause) {
  errs() << cause << '\n';
  std::exit(1);
}

template <class Entry> Numbers until(Entry end, const Entry *list) {
  Numbers all;
  for (; list && *list != end; ++list)
    all.push_back(*list);
  return all;
}

Numbers reservedIn(const MachineFunction &function) {
  const BitVector reserved = function.getSubtarget().getRegisterInfo()->getReservedRegs(function);
  Numbers all;
  for (unsigned reg = 1; reg < reserved.size(); ++reg)
    if (reserved[reg])
      all.push_back(reg);
  return all;
}

// Setting LLVM up

const Target *backendOf(const Triple &triple, std::string &error) {
  return withTriple(triple, WAY(TargetRegistry::lookupTarget(it, error)));
}

const Target &requireBackend(const Triple &triple) {
  std::string error;
  const Target *backend = backendOf(triple, error);
  if (!backend)
    fail(error);
  return *backend;
}

std::unique_ptr<MCRegisterInfo> mcTables(const Target &backend, const Triple &triple) {
  return std::unique_ptr<MCRegisterInfo>(withTriple(triple, WAY(backend.createMCRegInfo(it))));
}

} // namespace
