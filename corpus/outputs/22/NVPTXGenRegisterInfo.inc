#ifdef GET_REGINFO_ENUM
#undef GET_REGINFO_ENUM
#include "NVPTXGenRegisterInfoEnums.inc"
#endif

#ifdef GET_REGINFO_MC_DESC
#undef GET_REGINFO_MC_DESC
#include "NVPTXGenRegisterInfoMCDesc.inc"
#endif

#ifdef GET_REGINFO_HEADER
#undef GET_REGINFO_HEADER
#include "NVPTXGenRegisterInfoHeader.inc"
#endif

#ifdef GET_REGINFO_TARGET_DESC
#undef GET_REGINFO_TARGET_DESC
#include "NVPTXGenRegisterInfoTargetDesc.inc"
#endif

