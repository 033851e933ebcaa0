//! Compiles the isl that isl-rs bundles once more, with the arithmetic, the shortcuts and the meter in `isl/`.
//!
//! No setting of a package reaches the build script of isl-rs, which always picks isl's slowest arithmetic. Ours is
//! linked as a whole archive, so the linker takes nothing from the other.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A package that needs nothing but isl-rs, so that Cargo can say where that is without the network.
const PROBE: &str = r#"
package = { name = "probe", edition = "2021" }
lib.path = "none.rs"
dependencies.isl-rs = "=0.1.3"
workspace = {}
"#;

/// The files that isl's makefile lists apart, for IMath-32.
const ARITHMETIC: [&str; 5] =
    ["isl_imath.c", "isl_val_sioimath.c", "imath_wrap/gmp_compat.c", "imath_wrap/imath.c", "imath_wrap/imrat.c"];

const OWN: [&str; 4] = ["isl/elimination.c", "isl/meter.c", "isl/numbers.c", "isl/sioimath.c"];

fn bundled_isl() -> Outcome<PathBuf> {
    let manifest = Path::new(&env::var("OUT_DIR")?).join("Cargo.toml");
    fs::write(&manifest, PROBE)?;
    let mut cargo = Command::new(env::var("CARGO")?);
    let done = cargo.args(["metadata", "--offline", "--format-version=1", "--manifest-path"]).arg(manifest).output()?;
    let metadata = String::from_utf8(done.stdout)?;
    let manifests = metadata.split(r#""manifest_path":""#).filter_map(|rest| rest.split('"').next());
    let mut folders = manifests.map(|manifest| Path::new(manifest).with_file_name("isl"));
    folders.find(|folder| folder.join("isl_map.c").is_file()).ok_or_else(|| {
        let cause = String::from_utf8_lossy(&done.stderr);
        format!("isl's sources were not found; set ISL_SOURCES to the folder `isl` of isl-rs 0.1.3. {cause}").into()
    })
}

/// The names of the library's files.
fn library_files(isl: &Path) -> Outcome<Vec<String>> {
    let makefile = fs::read_to_string(isl.join("Makefile.am"))?;
    let words = makefile.split_whitespace().skip_while(|&word| word != "libisl_la_SOURCES");
    let listed = words.take_while(|&word| word != "libisl_la_LIBADD").filter(|word| word.ends_with(".c"));
    Ok(listed.chain(ARITHMETIC).map(String::from).collect())
}

/// `source` with only a declaration of the function `name`, whose definition is now called `replaced_NAME`.
fn set_aside(source: &str, name: &str) -> Outcome<String> {
    let opening = format!("{name}(");
    let is_head = |line: &&str| {
        line.starts_with(char::is_alphabetic) && line.split([' ', '*']).any(|word| word.starts_with(&opening))
    };
    let head = source.lines().find(is_head).and_then(|line| source.find(line));
    let (before, rest) = source.split_at(head.ok_or(format!("isl has no function {name}"))?);
    let signature = rest.split("\n{").next().unwrap_or_default();
    Ok(format!("{before}{signature};\n{}", rest.replacen(name, &format!("replaced_{name}"), 1)))
}

/// The file to compile for `name`. If `isl/changes` has one of that name, it is appended to a copy of isl's, and each
/// `REPLACES(f)` in it sets isl's `f` aside.
fn changed(isl: &Path, name: &str) -> Outcome<PathBuf> {
    let own = Path::new("isl/changes").join(name);
    if !own.exists() {
        return Ok(isl.join(name));
    }
    let (changes, copy) = (fs::read_to_string(own)?, Path::new(&env::var("OUT_DIR")?).join(name));
    let mut replaced = changes.lines().filter_map(|line| line.strip_prefix("REPLACES(")?.strip_suffix(')'));
    let source = replaced.try_fold(fs::read_to_string(isl.join(name))?, |source, name| set_aside(&source, name))?;
    fs::write(&copy, format!("{source}\n#define REPLACES(name)\n#line 1 \"isl/changes/{name}\"\n{changes}"))?;
    Ok(copy)
}

/// The objects of `files`, made by as many threads as Cargo has jobs.
fn compile(build: &cc::Build, files: &[PathBuf]) -> Outcome<Vec<PathBuf>> {
    let shares = files.chunks(files.len().div_ceil(env::var("NUM_JOBS")?.parse()?));
    thread::scope(|scope| {
        let start = |share| scope.spawn(move || build.clone().files::<&[PathBuf]>(share).try_compile_intermediates());
        let mut objects = Vec::new();
        for thread in shares.map(start).collect::<Vec<_>>() {
            objects.extend(thread.join().map_err(|_| "the compiler's thread has panicked")??);
        }
        Ok(objects)
    })
}

/// Relocating the program would take a tenth of a small run, so it gets a fixed address.
fn link_for_a_quick_start() {
    if env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=isl");
    println!("cargo::rerun-if-env-changed=ISL_SOURCES");
    link_for_a_quick_start();
    // Clippy links nothing, and has a build folder of its own.
    if env::var_os("CLIPPY_ARGS").is_some() {
        return Ok(());
    }
    let isl = env::var_os("ISL_SOURCES").map_or_else(bundled_isl, |folder| Ok(folder.into()))?;
    let files = library_files(&isl)?.iter().map(|name| changed(&isl, name)).collect::<Outcome<Vec<_>>>()?;
    let mut build = cc::Build::new();
    build
        .includes(["isl/include".into(), isl.clone(), isl.join("include"), isl.join("imath_wrap")])
        .opt_level(if matches!(&*env::var("OPT_LEVEL")?, "0" | "1") { 1 } else { 2 })
        .flags(["-w", "-fvisibility=hidden"]);
    let objects = compile(&build, &[files, OWN.map(PathBuf::from).into()].concat())?;
    Ok(build.objects(objects).link_lib_modifier("+whole-archive").try_compile("own_isl")?)
}
