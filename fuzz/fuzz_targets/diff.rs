//! `diff` finds a planted change and nothing else.
#![no_main]

mod allocator;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    reginc_smith::properties::diff_finds_only_changes(data);
});
