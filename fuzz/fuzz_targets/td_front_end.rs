//! Any bytes as a TableGen file.
#![no_main]

mod allocator;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    reginc_smith::properties::front_end_survives(data);
});
