//! A generated description is printed, read, lifted and printed again.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    reginc_smith::properties::oracle_reads_the_bank(data);
    reginc_smith::properties::lifts_and_rebuilds(data);
});
