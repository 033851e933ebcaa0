//! Output files, and what a folder of inputs may hold.
#![cfg(unix)]

use crate::support::*;
use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

fn kernel() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["nests.ll", "nests.c"] {
        write(folder.path().join(name), read(&format!("testdata/pictures/{name}")));
    }
    folder
}

fn plot(folder: &TempDir, output: &str) -> Run {
    run_in(folder, &format!("plot nests.ll --stmt stencil:Stmt_for_body4 -o {output}"))
}

fn make_pipe(path: &Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

#[test]
fn a_link_stays_and_its_target_keeps_its_mode() {
    let folder = kernel();
    let [target, link, dangling, new] = ["target", "link", "dangling", "new"].map(|name| folder.path().join(name));
    write(target.clone(), "old");
    fs::set_permissions(&target, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("target", &link).unwrap();
    symlink("new", &dangling).unwrap();
    let expected = plot(&folder, "-").exits(0);
    for (name, path) in [("link", &target), ("dangling", &new)] {
        plot(&folder, name).exits(0);
        assert!(folder.path().join(name).is_symlink());
        assert_eq!(fs::read_to_string(path).unwrap(), expected);
    }
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 6);
}

#[test]
fn pipes_and_descriptors_are_written_to() {
    let folder = kernel();
    let (pipe, log) = (folder.path().join("pipe"), folder.path().join("log"));
    let expected = plot(&folder, "-").exits(0);
    make_pipe(&pipe);
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        || fs::read_to_string(pipe).unwrap()
    });
    plot(&folder, "pipe").exits(0);
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), expected);

    assert_eq!(plot(&folder, "/dev/fd/1").exits(0), expected);
    write(log.clone(), "before\n");
    let mut appending = command(&folder, &["plot", "nests.ll", "--stmt", "stencil:Stmt_for_body4", "-o", "/dev/fd/1"]);
    appending.stdout(fs::File::options().append(true).open(&log).unwrap());
    finish(appending, b"").exits(0);
    assert_eq!(fs::read_to_string(log).unwrap(), format!("before\n{expected}"));
}

#[test]
fn neither_an_input_nor_its_source_is_overwritten() {
    let folder = kernel();
    for name in ["nests.ll", "nests.c"] {
        run_in(&folder, &format!("report nests.ll -o ./{name}")).refuses("is an input");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), read(&format!("testdata/pictures/{name}")));
    }
    run_in(&folder, "optimize nests.ll --only-func rows --remarks nests.ll").refuses("is an input");
    plot(&folder, ".").refuses("cannot write .");
}

#[test]
fn linked_folders_are_read_and_pipes_are_refused() {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), kernel());
    symlink(elsewhere.path(), folder.path().join("linked")).unwrap();
    symlink(".", folder.path().join("round")).unwrap();
    symlink("nowhere", folder.path().join("broken")).unwrap();
    assert_eq!(run_in(&folder, "analyze .").exits(0).matches("File: ./linked/nests.ll").count(), 1);
    make_pipe(&folder.path().join("pipe.ll"));
    run_in(&folder, "analyze .").refuses("pipe.ll: this is no regular file");
    symlink("nowhere", folder.path().join("lost.ll")).unwrap();
    run_in(&folder, "analyze .").refuses("lost.ll: cannot read it: No such file");
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_of_the_help_is_an_error() {
    for arguments in [&["--help"][..], &["--version"], &["loops", "--help"], &["opt", "--help"]] {
        let mut command = command(ROOT, arguments);
        command.stdout(fs::File::options().write(true).open("/dev/full").unwrap());
        finish(command, b"").refuses("cannot write the output");
    }
}
