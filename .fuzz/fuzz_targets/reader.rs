#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    polly_rs::fuzz::reader(bytes);
});
