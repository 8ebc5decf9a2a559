/* The Tiny target as a disassembler in C keeps it: no strings, roots or index names. */

#ifdef GET_REGINFO_ENUM
enum {
  Tiny_NoRegister,
  Tiny_FLAGS = 1, Tiny_STATUS = 2, Tiny_D0 = 3, Tiny_H0 = 4, Tiny_H1 = 5,
  Tiny_L0 = 6, Tiny_L1 = 7, Tiny_W0 = 8, Tiny_W1 = 9,
  NUM_TARGET_REGS
};
enum { Tiny_ByteRegClassID = 0, Tiny_WordRegClassID = 1 };
#endif

#ifdef GET_REGINFO_MC_DESC
static const MCPhysReg TinyRegDiffLists[] = {
  0, 0,
  1, 1, 1, 1, 0,
  65521, 1, 0,
  65525, 0,
  2, 65530, 0,
  4, 65530, 0,
  2, 65531, 0,
  4, 65531, 0,
  5, 65534, 65534, 5, 65534, 65534, 0,
};
static const uint16_t TinySubRegIdxLists[] = {
  2, 1, 0,
  4, 2, 1, 3, 6, 5, 0,
};
static const MCRegisterDesc TinyRegDesc[] = {
  { 2, 0, 0, 0, 0, 0 },
  { 21, 1, 1, 2, 0, 0 },
  { 27, 1, 1, 2, 0, 0 },
  { 0, 24, 1, 3, 32, 5 },
  { 3, 1, 21, 2, 210, 0 },
  { 12, 1, 15, 2, 210, 0 },
  { 6, 1, 18, 2, 162, 0 },
  { 15, 1, 12, 2, 162, 0 },
  { 9, 28, 19, 0, 114, 2 },
  { 18, 28, 13, 0, 114, 2 },
};
static const MCPhysReg Byte[] = { Tiny_L0, Tiny_L1, Tiny_H0, Tiny_H1 };
static const uint8_t ByteBits[] = { 0xf0 };
static const MCPhysReg Word[] = { Tiny_W1, Tiny_W0 };
static const uint8_t WordBits[] = { 0x00, 0x03 };
static const MCRegisterClass TinyMCRegisterClasses[] = {
  { Byte, ByteBits, sizeof(ByteBits) },
  { Word, WordBits, sizeof(WordBits) },
};
#endif
