//! The largest descriptions that are accepted. Each limit is the format's own, or more than ten
//! times what the largest upstream target needs.

/// Registers, tuples included. Their numbers are 16 bits wide.
pub const REGISTERS: usize = 65_535;
/// Declared and inferred sub-register indices.
pub const INDICES: usize = 8_192;
/// Declared and inferred classes.
pub const CLASSES: usize = 16_384;
/// Members of all declared and inferred classes together.
pub const MEMBERS: usize = 50_000_000;
/// Hardware modes besides the default.
pub const MODES: usize = 1_024;
/// Depth to which sub-registers and set expressions nest.
pub const NESTING: usize = 256;
/// Pairs of a register and one of its direct or indirect sub-registers.
pub const SUB_REGISTER_PAIRS: usize = 32_000_000;
/// Cells of a table with a row per class and a column per index.
pub const CLASS_INDEX_CELLS: usize = 40_000_000;
/// Pressure sets before those that are nearly equal are merged.
pub const PRESSURE_SETS: usize = 50_000;
/// Bytes in a name, declared or inferred.
pub const NAME_LENGTH: usize = 65_536;
