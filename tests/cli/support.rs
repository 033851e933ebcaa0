//! Runs the program.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Standard output, given that the exit code is `code`.
    #[track_caller]
    pub fn exits(self, code: i32) -> String {
        assert_eq!(self.code, code, "\n{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.exits(0)).unwrap()
    }

    /// Checks that the input was refused with a message that holds `part`.
    #[track_caller]
    pub fn refuses(self, part: &str) {
        assert!(self.code == 2 && self.stderr.contains(part), "no refusal with `{part}`: {self:#?}");
    }
}

pub fn command(folder: impl AsRef<Path>, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_polly-rs"));
    command.current_dir(folder).args(arguments).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(mut command: Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    // The program may refuse its command line without reading anything.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().expect("no signal ends it"), stdout, stderr }
}

/// Runs in the project's root, with the words of `line` as arguments.
pub fn run(line: &str) -> Run {
    run_in(ROOT, line)
}

pub fn run_in(folder: impl AsRef<Path>, line: &str) -> Run {
    finish(command(folder, &line.split_whitespace().collect::<Vec<_>>()), b"")
}

pub fn pipe(input: impl AsRef<[u8]>, line: &str) -> Run {
    finish(command(ROOT, &line.split_whitespace().collect::<Vec<_>>()), input.as_ref())
}

pub fn read(path: &str) -> String {
    std::fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

pub fn write(path: PathBuf, content: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, content).unwrap();
}

/// The `.ll` files in `testdata/kernels` and `testdata/ir`, from the project's root.
pub fn samples() -> Vec<String> {
    let in_folder = |folder: &'static str| {
        let entries = std::fs::read_dir(Path::new(ROOT).join(folder)).unwrap();
        entries.map(move |entry| format!("{folder}/{}", entry.unwrap().file_name().to_str().unwrap()))
    };
    let mut all: Vec<_> = ["testdata/kernels", "testdata/ir"].into_iter().flat_map(in_folder).collect();
    all.retain(|path| path.ends_with(".ll"));
    all.sort();
    assert!(all.len() > 10);
    all
}

/// A module with names that Polly cannot put in a file name or read back from JSCoP.
pub fn oddest_names() -> String {
    let text = read("testdata/ir/odd_names.ll");
    text.replace("odd names", "../odd names").replace("%input", "%in-put").replace("%output", "%\"größe\"")
}

/// Compares `text` with `snapshots/NAME.snap`.
pub fn snapshot(name: &str, text: &str) {
    insta::with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}
