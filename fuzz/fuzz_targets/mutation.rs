//! A flipped bit is caught, and changed spacing is not.
#![no_main]

mod allocator;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    reginc_smith::properties::only_corruption_is_caught(data);
});
