# List the recipes
default:
    @just --list

# Run all tests
test *args:
    scripts/test {{args}}

# Use the page of `report` in headless Chromium; needs Node.js 20, and `chromium` on the PATH or in CHROMIUM
browser:
    scripts/browser-test

# Check the formatting and the lints
lint:
    cargo fmt --check
    cargo clippy --locked --all-targets -- -D warnings

# Rewrite the snapshots, schemas and golden files; read the diff before committing it
snapshots:
    cargo run --locked -- check --update --snapshots golden testdata/kernels testdata/ir
    for name in report loops deps ast diff verify optimize; do cargo run -q -- schema $name > schema/$name.json; done
    cargo run -q -- plot testdata/pictures/nests.ll --stmt stencil:Stmt_for_body4 --param n=7 -o docs/stencil.svg
    INSTA_UPDATE=always scripts/test

# Compare with Polly's recorded results, which lie beside the checkout
conformance *args:
    cargo build --release --locked
    ../shared/conformance/run {{args}}

# Time polly-rs against opt-22
bench *args:
    cargo build --release --locked
    scripts/bench.py {{args}}

# Time the kernels of bench/kernels as built by `polly-rs cc`, by Polly and by clang alone; takes --parallel
kernels *args:
    cargo build --release --locked
    scripts/kernels.py {{args}}

# Show how time and memory grow with the input
growth *args:
    cargo build --release --locked
    scripts/growth.py {{args}}

# Generates C loop nests and compares their models with opt-22's.
nests seed="1" count="300":
    cargo build --release
    scripts/generate-nests.py --seed {{seed}} --count {{count}} --out target/nests/{{seed}}
    ../shared/conformance/run --suite scops --list --live target/nests/{{seed}}/*.ll

# Fuzz `pipeline` or `optimize` (IR), `reader` (reports) or `jscop`, starting from the test inputs; needs cargo-fuzz
fuzz target seconds="1800":
    mkdir -p .fuzz/corpus/{{target}}
    cargo fuzz run --fuzz-dir .fuzz --sanitizer none {{target}} .fuzz/corpus/{{target}} {{ if target == "reader" { "golden" } else if target == "jscop" { "testdata/jscop" } else { "testdata/ir testdata/kernels" } }} -- -dict=.fuzz/words.dict -max_total_time={{seconds}} -max_len=16384 -timeout=60

# Look for leaks and invalid accesses, with isl's budgets spent at many points too; needs valgrind
valgrind:
    scripts/valgrind
