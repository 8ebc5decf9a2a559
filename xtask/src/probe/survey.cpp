// Asks a built LLVM what a subtarget's C++ makes of its registers, so that `conform` knows what to
// try. Each line of the answer is a JSON object, as reginc_conform's `survey` module reads them.
//
//   survey limits TRIPLE CPU FEATURES                 what can be allocated
//   survey features TRIPLE CPU FEATURES               that, also with each feature, and who has it
//   survey subtarget TRIPLE CPU FEATURES [KEY=VALUE]  that, the names, and the conventions; also of
//                                                     functions with each of these attributes
//
// A backend may crash on a question that does not suit it, so most are asked in child processes.

#include "probe.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCParser/AsmLexer.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/xxhash.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

/// Calls `ask(0)` to `ask(count - 1)` in a child process, and goes on after one that kills it.
template <class Ask> void isolated(unsigned count, Ask ask) {
  constexpr unsigned patienceInSeconds = 60;
  void *shared =
      mmap(nullptr, sizeof(unsigned), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    fail("cannot share memory with a child process");
  volatile unsigned &at = *static_cast<unsigned *>(shared);
  for (at = 0; at < count; at = at + 1) {
    outs().flush();
    const pid_t child = fork();
    if (child < 0)
      fail("cannot start a child process");
    if (child == 0) {
      install_fatal_error_handler([](void *, auto, bool) { _exit(1); });
      for (; at < count; at = at + 1) {
        alarm(patienceInSeconds);
        ask(at);
        outs().flush();
      }
      _exit(0);
    }
    waitpid(child, nullptr, 0);
  }
  munmap(shared, sizeof(unsigned));
}

/// Prints `{"kind": {...}}` on a line. What `fill` adds must be known already: it may not crash.
template <class Fill> void line(const char *kind, Fill fill) {
  {
    Object outer;
    outer.key(kind);
    Object inner;
    fill(inner);
  }
  outs() << '\n';
}

template <class Printable> std::string textOf(const Printable &value) {
  std::string text;
  raw_string_ostream(text) << value;
  return text;
}

/// A code generator, and a module to hold the functions that are asked about.
struct Machine {
  const Target &backend;
  std::unique_ptr<TargetMachine> target;
  LLVMContext context;
  Module module{"survey", context};
  std::unique_ptr<MachineModuleInfo> functions;

  Machine(const Triple &triple, const std::string &cpu, const std::string &features)
      : backend(requireBackend(triple)),
        target(withTriple(
            triple, WAY(backend.createTargetMachine(it, cpu, features, TargetOptions(), {})))) {
    if (!target)
      fail("this LLVM has no code generator for " + triple.str());
    module.setDataLayout(target->createDataLayout());
    withTriple(triple, WAY(module.setTargetTriple(it)));
    functions.reset(new MachineModuleInfo(AnyMachine{target.get()}));
  }

  Function &declare(unsigned convention) {
    Function *empty = Function::Create(FunctionType::get(Type::getVoidTy(context), false),
                                       Function::ExternalLinkage, "f", module);
    empty->setCallingConv(convention);
    return *empty;
  }

  /// An empty function. Each of the `attributes` is `KEY=VALUE`, and spaces part them.
  const MachineFunction &function(unsigned convention = CallingConv::C, StringRef attributes = "") {
    Function &empty = declare(convention);
    for (const StringRef attribute : split(attributes, ' '))
      if (!attribute.empty())
        empty.addFnAttr(attribute.split('=').first, attribute.split('=').second);
    return functions->getOrCreateMachineFunction(empty);
  }
};

const TargetRegisterInfo &registersOf(const MachineFunction &function) {
  return *function.getSubtarget().getRegisterInfo();
}

/// `value`, in a form that the compiler does not look into until it knows `On`.
template <class Value, class On> const Value &dependent(const Value &value, const On & /*on*/) {
  return value;
}

// What can be allocated

struct Allocation {
  Numbers reserved;
  /// Each legal type, as the tables and as IR spell it, with a class that selection gives it.
  std::vector<std::pair<std::pair<std::string, std::string>, unsigned>> types;
  /// For each class whose allocation order leaves members out, those members.
  std::vector<std::pair<unsigned, Numbers>> omitted;

  explicit Allocation(const MachineFunction &function) : reserved(reservedIn(function)) {
    const TargetRegisterInfo &registers = registersOf(function);
    const TargetLowering &lowering = *function.getSubtarget().getTargetLowering();
    for (const MVT type : MVT::all_valuetypes()) {
      if (!lowering.isTypeLegal(type))
        continue;
      const bool inIr = type.isInteger() || type.isFloatingPoint();
      LLVMContext &context = function.getFunction().getContext();
      const std::string name = inIr ? textOf(*EVT(type).getTypeForEVT(context)) : "";
      for (const bool divergent : {false, true})
        if (const TargetRegisterClass *cls = lowering.getRegClassFor(type, divergent))
          types.emplace_back(std::pair(EVT(type).getEVTString(), name), cls->getID());
    }
    for (unsigned id = 0; id < registers.getNumRegClasses(); ++id) {
      const TargetRegisterClass &cls = *registers.getRegClass(id);
      // Another class may select an order that it does not have.
      if (!cls.isAllocatable())
        continue;
      const ArrayRef<MCPhysReg> order =
          firstOf(cls, WAY(it.getRawAllocationOrder(function)),
                  WAY(dependent(registers, it).getRawAllocationOrder(it, function)));
      if (order.size() == cls.getNumRegs())
        continue;
      Numbers rest;
      copy_if(cls, std::back_inserter(rest), [&](unsigned at) { return !is_contained(order, at); });
      omitted.emplace_back(id, rest);
    }
  }

  bool operator==(const Allocation &other) const {
    return reserved == other.reserved && types == other.types && omitted == other.omitted;
  }

  void addTo(Object &object) const {
    object.add("reserved", reserved).add("types", types).add("omitted", omitted);
  }
};

void putFeatures(Machine &machine, const std::string &features) {
  const MachineFunction &plain = machine.function();
  const Allocation usual(plain);
  const auto all = plain.getSubtarget().getAllProcessorFeatures();
  const auto keyOf = [](const auto &feature) {
    return std::string(firstOf(feature, WAY(it.key()), WAY(it.Key)));
  };
  const FeatureBitset given = plain.getSubtarget().getFeatureBits();
  isolated(all.size(), [&](unsigned at) {
    const std::string name = keyOf(all[at]);
    if (given[all[at].Value])
      return line("feature_on", [&](Object &object) { object.add("name", name); });
    // Not every target reads a function's own features, so each needs a code generator.
    Machine other(machine.target->getTargetTriple(), machine.target->getTargetCPU().str(),
                  features + (features.empty() ? "+" : ",+") + name);
    const MachineFunction &function = other.function();
    const Allocation allocation(function);
    if (allocation == usual)
      return;
    line("feature", [&](Object &object) {
      object.add("name", name).add("bits", function.getSubtarget().getFeatureBits().count());
      allocation.addTo(object);
    });
  });

  const auto processors = plain.getSubtarget().getAllProcessorDescriptions();
  isolated(processors.size(), [&](unsigned at) {
    const std::string name = keyOf(processors[at]);
    const std::unique_ptr<MCSubtargetInfo> processor(
        withTriple(machine.target->getTargetTriple(),
                   WAY(machine.backend.createMCSubtargetInfo(it, name, ""))));
    std::vector<std::string> names;
    for (const auto &feature : all)
      if (processor->getFeatureBits()[feature.Value])
        names.push_back(keyOf(feature));
    line("processor", [&](Object &object) { object.add("name", name).add("features", names); });
  });
}

// Conventions

/// The convention as IR spells it, such as `fastcc` or `cc11`.
std::string keywordOf(Machine &machine, unsigned convention) {
  if (convention == CallingConv::C)
    return "ccc";
  Function &empty = machine.declare(convention);
  const std::string text = textOf(empty);
  empty.eraseFromParent();
  return StringRef(text).split("declare ").second.split(" void").first.trim().str();
}

void putConvention(Machine &machine, unsigned convention, const std::string &keyword,
                   const std::string &attribute, const Numbers &usual) {
  const MachineFunction &function = machine.function(convention, attribute);
  const TargetRegisterInfo &registers = registersOf(function);
  const Numbers saved = until<MCPhysReg>(0, registers.getCalleeSavedRegs(&function));
  const Numbers reserved = reservedIn(function);
  const uint32_t *mask = registers.getCallPreservedMask(machine.function(), convention);
  const size_t bytes = mask ? MachineOperand::getRegMaskSize(registers.getNumRegs()) * 4 : 0;
  const uint64_t digest = xxh3_64bits(ArrayRef(reinterpret_cast<const uint8_t *>(mask), bytes));
  line("convention", [&](Object &object) {
    object.add("keyword", keyword).add("attribute", attribute).add("saved", saved);
    object.add("mask_digest", digest);
    object.add("reserved", reserved == usual ? std::nullopt : std::optional(reserved));
  });
}

void putConventions(Machine &machine, const Numbers &usual, ArrayRef<char *> attributes) {
  std::vector<std::string> keywords;
  for (unsigned id = 0; id <= CallingConv::MaxID; ++id)
    keywords.push_back(keywordOf(machine, id));
  const MachineFunction &plain = machine.function();
  const auto maskOf = [&](unsigned id) {
    return registersOf(plain).getCallPreservedMask(plain, id);
  };
  // A convention with no keyword exists only if the target treats it in a way of its own. A fork's
  // own numbers usually follow LLVM's.
  constexpr unsigned unnamedEnd = 160;
  isolated(keywords.size(), [&](unsigned id) {
    const bool isNamed = keywords[id] != "cc" + utostr(id);
    if (isNamed || (id < unnamedEnd && maskOf(id) && maskOf(id) != maskOf(CallingConv::C)))
      putConvention(machine, id, keywords[id], "", usual);
  });
  isolated(attributes.size(), [&](unsigned at) {
    putConvention(machine, CallingConv::C, "ccc", attributes[at], usual);
  });
}

// Names

/// The target's assembler, asked for nothing but registers.
class Reader {
  SourceMgr sources;
  MCTargetOptions options;
  std::unique_ptr<MCContext> context;
  std::unique_ptr<MCObjectFileInfo> sections;
  std::unique_ptr<MCStreamer> streamer;
  std::unique_ptr<MCAsmParser> parser;
  std::unique_ptr<MCTargetAsmParser> target;

  StringRef keep(const std::string &text) {
    const unsigned id = sources.AddNewSourceBuffer(MemoryBuffer::getMemBufferCopy(text), SMLoc());
    return sources.getMemoryBuffer(id)->getBuffer();
  }

public:
  Reader(const Target &backend, const Triple &triple, const MCAsmInfo &syntax,
         const MCRegisterInfo &mc, const MCInstrInfo &instructions, const MCSubtargetInfo &cpu) {
    keep("\n");
    context.reset(firstOf(syntax, WAY(new MCContext(triple, &it, &mc, &cpu, &sources)),
                          WAY(new MCContext(triple, it, mc, cpu, &sources))));
    context->setDiagnosticHandler([](auto &&...) {});
    sources.setDiagHandler([](const SMDiagnostic &, void *) {});
    sections.reset(backend.createMCObjectFileInfo(*context, false));
    context->setObjectFileInfo(sections.get());
    streamer.reset(backend.createNullStreamer(*context));
    parser.reset(createMCAsmParser(sources, *context, *streamer, syntax));
    target.reset(firstOf(backend, WAY(it.createMCAsmParser(cpu, *parser, instructions, options)),
                         WAY(it.createMCAsmParser(cpu, *parser, instructions))));
    if (target)
      parser->setTargetParser(*target);
  }

  /// The register that the whole of `name` stands for, or 0.
  unsigned read(const std::string &name) {
    if (!target)
      return 0;
    auto &lexer = static_cast<AsmLexer &>(parser->getLexer());
    // The comma marks the end of the tokens that the last name left behind.
    lexer.setBuffer(keep(", " + name + "\n\n\n"));
    while (lexer.Lex().isNot(AsmToken::Comma))
      if (lexer.is(AsmToken::Eof))
        return 0;
    lexer.Lex();
    MCRegister reg;
    SMLoc start, end;
    const bool failed = target->parseRegister(reg, start, end) || parser->hasPendingError();
    parser->clearPendingErrors();
    // Some assemblers leave a name's last token for their caller to take.
    const bool isWhole = lexer.is(AsmToken::EndOfStatement) || lexer.getTok().getString() == name;
    return !failed && isWhole ? reg.id() : 0;
  }
};

/// An assembler cannot list its names, so it is asked about the records' names, all words of two
/// letters, and each short prefix that it knows with every number and range.
void putReadNames(Reader &reader, const MCRegisterInfo &mc, const std::set<std::string> &printed) {
  std::set<std::string> sigils{""}, known;
  for (const std::string &name : printed)
    if (!isAlnum(name[0]))
      sigils.insert(name.substr(0, 1));
  const auto ask = [&](const std::string &bare) {
    return any_of(sigils, [&](const std::string &sigil) {
      const unsigned reg = reader.read(sigil + bare);
      if (reg != 0 && reg < mc.getNumRegs() && known.insert(sigil + bare).second)
        line("read",
             [&](Object &object) { object.add("name", sigil + bare).add("register", reg); });
      return reg != 0;
    });
  };
  std::vector<std::string> words(printed.begin(), printed.end());
  for (unsigned reg = 1; reg < mc.getNumRegs(); ++reg)
    if (const StringRef name = mc.getName(reg); name.count('_') < 2)
      words.push_back(name.lower());
  isolated(words.size(), [&](unsigned at) { ask(words[at]); });

  constexpr unsigned letters = 26, gap = 4, widest = 32;
  isolated(letters * (letters + 1), [&](unsigned at) {
    std::string prefix(1, static_cast<char>('a' + at % letters));
    if (at >= letters)
      ask(prefix += static_cast<char>('a' + at / letters - 1));
    for (unsigned number = 0, last = 0; number <= last + gap && number < mc.getNumRegs(); ++number)
      if (ask(prefix + utostr(number)))
        last = number;
    if (!ask(prefix + "[0:1]"))
      return;
    for (unsigned first = 0; reader.read(prefix + utostr(first)) != 0; ++first)
      for (unsigned last = first + 1; last < first + widest; ++last)
        ask(prefix + "[" + utostr(first) + ":" + utostr(last) + "]");
  });
}

template <class Value> const Value &pointee(const Value *value) { return *value; }
template <class Value, class = std::enable_if_t<!std::is_pointer_v<Value>>>
const Value &pointee(const Value &value) {
  return value;
}

void putNames(const Machine &machine, const MachineFunction &function) {
  const Triple &triple = machine.target->getTargetTriple();
  const MCAsmInfo &syntax = pointee(machine.target->getMCAsmInfo());
  const MCRegisterInfo &mc = pointee(machine.target->getMCRegisterInfo());
  const MCInstrInfo &instructions = pointee(machine.target->getMCInstrInfo());
  const std::unique_ptr<MCInstPrinter> printer(machine.backend.createMCInstPrinter(
      triple, syntax.getAssemblerDialect(), syntax, instructions, mc));

  // The names are needed here too, and only a child can find out whether printing one is safe.
  FILE *names = tmpfile();
  if (!names)
    fail("cannot make a temporary file");
  isolated(printer ? mc.getNumRegs() - 1 : 0, [&](unsigned at) {
    std::string name;
    raw_string_ostream stream(name);
    printer->printRegName(stream, at + 1);
    if (name.empty() || !all_of(name, [](char c) { return isPrint(c) && c != ' '; }))
      return;
    line("printed", [&](Object &object) { object.add("name", name).add("register", at + 1); });
    dprintf(fileno(names), "%s\n", name.c_str());
  });
  std::set<std::string> printed;
  rewind(names);
  for (char name[256]; fscanf(names, "%255s", name) == 1;)
    printed.insert(name);
  fclose(names);

  isolated(machine.backend.hasMCAsmParser() ? 1 : 0, [&](unsigned /*at*/) {
    Reader reader(machine.backend, triple, syntax, mc, instructions, function.getSubtarget());
    putReadNames(reader, mc, printed);
  });
}

/// Asking for a number that a register lacks is a fatal error.
void putCodeView(const TargetRegisterInfo &registers) {
  isolated(registers.getNumRegs() - 1, [&](unsigned at) {
    registers.getCodeViewRegNum(at + 1);
    line("code_view", [&](Object &object) { object.add("register", at + 1); });
  });
}

} // namespace

int main(int argc, char **argv) {
  const StringRef question = argc > 4 ? argv[1] : "";
  if (question != "limits" && question != "features" && question != "subtarget")
    fail("usage: survey (limits | features | subtarget) TRIPLE CPU FEATURES [KEY=VALUE...]");
  const rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmParsers();

  const Triple triple(Triple::normalize(argv[2]));
  Machine machine(triple, argv[3], argv[4]);
  const MachineFunction &function = machine.function();
  const TargetRegisterInfo &registers = registersOf(function);
  const Allocation allocation(function);
  line("allocation", [&](Object &object) { allocation.addTo(object); });
  if (question == "features")
    putFeatures(machine, argv[4]);
  if (question != "subtarget")
    return 0;
  const auto bits = [&](unsigned id) {
    return registers.getRegSizeInBits(*registers.getRegClass(id)).getKnownMinValue();
  };
  const StringRef cpu = function.getSubtarget().getCPU();
  line("subtarget", [&](Object &object) {
    object.add("bits", each(0, registers.getNumRegClasses(), bits))
        .add("cpu", function.getSubtarget().isCPUStringValid(cpu) ? cpu.str() : "");
  });
  putConventions(machine, allocation.reserved, ArrayRef(argv + 5, argv + argc));
  putNames(machine, function);
  if (triple.isOSBinFormatCOFF())
    putCodeView(registers);
  return 0;
}
