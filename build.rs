//! Links the meter of isl's arithmetic.

use std::env;

const METER: &str = "src/poly/meter.c";

fn main() {
    println!("cargo::rerun-if-changed={METER}");
    cc::Build::new().file(METER).opt_level(2).compile("meter");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        let counted = include_str!("src/poly/meter.c").lines().filter_map(|line| line.strip_prefix("COUNTED("));
        for name in counted.filter_map(|arguments| arguments.split(", ").nth(1)) {
            println!("cargo::rustc-link-arg=-Wl,--wrap={name}");
        }
    }
}
