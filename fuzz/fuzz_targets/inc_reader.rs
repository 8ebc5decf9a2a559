//! Any bytes as a register file.
#![no_main]

mod allocator;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    reginc_smith::properties::reader_survives(data);
});
