//! A generated description is printed, read, lifted and printed again.
#![no_main]

mod allocator;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    reginc_smith::properties::survives_a_round_trip(data);
});
