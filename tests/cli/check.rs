//! Golden files.

use crate::support::*;
use std::fs;
use tempfile::TempDir;

const CHECK: &str = "check --snapshots golden src";
const UPDATE: &str = "check --snapshots golden src --update";

/// A project with `src/a.ll` and `src/sub/b.ll`, and their golden files.
fn project() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("src/a.ll"), read("testdata/ir/split.ll"));
    write(folder.path().join("src/sub/b.ll"), read("testdata/ir/odd_names.ll"));
    assert!(
        run_in(&folder, CHECK).exits(1).contains("missing: src/sub/b.ll has no golden file golden/src/sub/b.scops")
    );
    assert!(!folder.path().join("golden").exists());
    run_in(&folder, UPDATE).exits(0);
    folder
}

fn edit(folder: &TempDir, file: &str, old: &str, new: &str) -> String {
    let text = fs::read_to_string(folder.path().join(file)).unwrap();
    assert!(text.contains(old));
    write(folder.path().join(file), text.replace(old, new));
    text.replace(old, new)
}

#[test]
fn the_project_s_own_golden_files_hold() {
    let expected = format!("{} unchanged\n", samples().len());
    assert_eq!(run("check --snapshots golden testdata/kernels testdata/ir").exits(0), expected);
}

#[test]
fn a_change_fails_until_the_printed_command_accepts_it() {
    let folder = project();
    edit(&folder, "src/a.ll", "1024", "1025");
    let found = run_in(&folder, CHECK).exits(1);
    assert!(
        found.contains("Stmt_body[1024] runs only in current") && found.contains("1 unchanged, 1 changed"),
        "{found}"
    );
    run_in(&folder, found.split_once("run: polly-rs").unwrap().1).exits(0);
    assert_eq!(run_in(&folder, CHECK).exits(0), "2 unchanged\n");
}

#[test]
fn a_respelt_golden_file_passes_and_is_left_alone_unless_bytes_count() {
    let folder = project();
    edit(&folder, "golden/src/a.scops", "i0 <= 1023", "i0 < 1024");
    let respelt = edit(&folder, "golden/src/a.scops", "\n", "\r\n");
    run_in(&folder, CHECK).exits(0);
    run_in(&folder, UPDATE).exits(0);
    assert_eq!(fs::read_to_string(folder.path().join("golden/src/a.scops")).unwrap(), respelt);
    assert!(run_in(&folder, &format!("{CHECK} --exact")).exits(1).contains("with the same meaning"));
    run_in(&folder, &format!("{UPDATE} --exact")).exits(0);
    run_in(&folder, &format!("{CHECK} --exact")).exits(0);
}

#[test]
fn an_input_has_one_golden_file_however_it_is_named() {
    let folder = project();
    assert_eq!(run_in(folder.path().join("src/sub"), "check --snapshots ../../golden b.ll").exits(0), "1 unchanged\n");
    assert_eq!(run_in(&folder, "check --snapshots golden . src/../src/a.ll").exits(0), "2 unchanged\n");
}

#[test]
fn orphans_count_only_under_the_named_folders() {
    let folder = project();
    fs::remove_file(folder.path().join("src/sub/b.ll")).unwrap();
    run_in(&folder, "check --snapshots golden src/a.ll").exits(0);
    assert!(run_in(&folder, CHECK).exits(1).contains("orphaned: golden/src/sub/b.scops"));
    write(folder.path().join("golden/src/notes.scops"), "mine");
    run_in(&folder, UPDATE).refuses("so it is kept");
    assert!(
        !folder.path().join("golden/src/sub/b.scops").exists() && folder.path().join("golden/src/notes.scops").exists()
    );
}

#[test]
fn an_input_that_fails_keeps_its_golden_file_and_stops_no_other() {
    let folder = project();
    let golden = |file: &str| fs::read_to_string(folder.path().join("golden/src").join(file)).unwrap();
    let before = golden("a.scops");
    edit(&folder, "src/a.ll", "fmul", "fmull");
    edit(&folder, "src/sub/b.ll", ", 3", ", 77");
    run_in(&folder, UPDATE).refuses("src/a.ll:10:");
    assert_eq!(golden("a.scops"), before);
    assert!(golden("sub/b.scops").contains("77"));
}

#[test]
fn the_header_holds_the_version_and_the_options() {
    let folder = project();
    let found = run_in(&folder, &format!("{CHECK} --rtc-max-parameters 9 --delinearize=true")).exits(1);
    assert!(found.contains("golden: (defaults)") && found.contains("current: --rtc-max-parameters=9\n"), "{found}");
    edit(&folder, "golden/src/a.scops", "format 1", "format 9");
    run_in(&folder, CHECK).refuses("golden/src/a.scops:1: the file has format 9");
}

#[test]
fn annotations_are_one_escaped_line_each() {
    let folder = project();
    edit(&folder, "src/a.ll", "1024", "1025");
    write(folder.path().join("src/c,d.ll"), "define");
    let found = run_in(&folder, &format!("{CHECK} --format github")).exits(2);
    let lines: Vec<_> = found.lines().collect();
    assert!(lines[0].starts_with("::error file=src/a.ll,title=Golden file changed::"), "{found}");
    assert!(lines[0].contains("%0Afunction scale_and_copy, region %25body"), "{found}");
    assert!(lines[1].starts_with("::error file=src/c%2Cd.ll,"), "{found}");
}

#[test]
fn what_a_budget_left_out_is_undecided() {
    let folder = project();
    let starved = "--model-computeout 10";
    let found = run_in(&folder, &format!("{CHECK} {starved} --format github")).exits(2);
    assert!(found.contains("::error file=src/a.ll,title=Golden file undecided::"), "{found}");
    assert!(found.ends_with("0 unchanged, 2 undecided\n"), "{found}");
    run_in(&folder, &format!("{UPDATE} {starved}")).exits(2);
    run_in(&folder, CHECK).exits(0);

    write(folder.path().join("whole.txt"), run_in(&folder, "analyze src/a.ll").exits(0));
    write(
        folder.path().join("cut.json"),
        run_in(&folder, &format!("analyze --format json {starved} src/a.ll")).exits(0),
    );
    for sides in
        [&format!("{starved} src/a.ll src/a.ll"), &format!("{starved} whole.txt src/a.ll"), "cut.json src/a.ll"]
    {
        let found = run_in(&folder, &format!("diff {sides}")).exits(2);
        assert!(found.contains("undecided SCoP") && found.contains("--model-computeout raises it"), "{found}");
    }
    let late = run_in(&folder, "diff --time-limit 0.000000001 src/a.ll src/a.ll");
    assert!(late.stderr.contains("--time-limit has struck") && late.exits(2).contains("the time is up"));
}

#[test]
fn updates_at_once_do_not_fail_on_each_other_s_deletions() {
    let folder = project();
    let golden = fs::read(folder.path().join("golden/src/a.scops")).unwrap();
    (0..300).for_each(|index| write(folder.path().join(format!("golden/src/gone{index}.scops")), &golden));
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(|| run_in(&folder, UPDATE).exits(0)))));
    assert_eq!(run_in(&folder, CHECK).exits(0), "2 unchanged\n");
}
