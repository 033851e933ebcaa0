//! Files, folders, pipes and threads.

use crate::support::*;

#[test]
fn the_output_is_the_same_whatever_the_number_of_threads() {
    let one = run("analyze --jobs 1 testdata/kernels testdata/ir").exits(0);
    assert_eq!(run("analyze --jobs 7 testdata/kernels testdata/ir").exits(0), one);
    let files: Vec<_> = one.lines().filter_map(|line| line.strip_prefix("File: testdata/kernels/")).collect();
    assert!(files.len() > 5 && files.is_sorted(), "{files:?}");
}

#[test]
fn functions_of_a_large_file_keep_their_order() {
    let (function, metadata) =
        read("testdata/ir/split.ll").split_once("\n!0").map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
    let module: String = (0..60).map(|index| function.replace("scale_and_copy", &format!("f{index}"))).collect();
    let report = pipe(format!("{module}\n!0{metadata}"), "analyze --jobs 4").exits(0);
    let names = report
        .lines()
        .filter_map(|line| line.strip_prefix("    Function: f"))
        .map(|number| number.parse::<u32>().unwrap());
    assert!(names.eq(0..60));
}

#[test]
fn a_bad_file_does_not_stop_the_others() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("a.ll"), "define void @f() {\n  ret i32 %missing\n}\n");
    write(folder.path().join("b.ll"), read("testdata/ir/split.ll"));
    let done = run_in(&folder, "analyze a.ll absent.ll b.ll");
    assert!(done.stderr.contains("a.ll:2:") && done.stderr.contains("absent.ll: cannot read it"), "{done:?}");
    assert!(done.exits(2).contains("Function: scale_and_copy"));
}

#[test]
fn nothing_to_analyze_is_said() {
    let done = pipe("", "analyze");
    assert!(done.stderr.contains("<stdin>: the file holds no functions"), "{done:?}");
    assert_eq!(done.exits(0), "");
    let empty = tempfile::tempdir().unwrap();
    run_in(&empty, "analyze .").refuses("holds no .ll files");
    pipe(read("testdata/kernels/gemm.c"), "analyze").refuses("-emit-llvm");
}

#[test]
fn files_saved_on_windows_give_the_same_report() {
    let clean = oddest_names();
    let expected = pipe(&clean, "analyze -").exits(0);
    assert!(expected.contains("MemRef_größe"));
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    assert_eq!(pipe(&windows, "analyze").exits(0), expected);
    assert_eq!(
        pipe(windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), "analyze").exits(0),
        expected
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = command(ROOT, &["analyze"]).spawn().unwrap();
    drop(child.stdout.take());
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), read("testdata/ir/split.ll").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn colour_follows_the_flag_and_the_environment() {
    let coloured = |arguments: &[&str], variables: &[&str]| {
        let mut command = command(ROOT, arguments);
        command.envs(variables.iter().map(|name| (name, "1")));
        finish(command, b"nonsense").stderr.contains('\x1b')
    };
    assert!(!coloured(&["analyze"], &[]));
    assert!(coloured(&["analyze", "--color", "always"], &["NO_COLOR"]));
    assert!(coloured(&["analyze"], &["CLICOLOR_FORCE"]));
    assert!(!coloured(&["analyze"], &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(!coloured(&["--color", "never", "analyze"], &["CLICOLOR_FORCE"]));
}

#[test]
fn control_characters_in_names_never_reach_the_terminal() {
    let module =
        read("testdata/ir/split.ll").replace("@scale_and_copy", r#"@"f\1B[2J\0A\C2\9B""#).replace("%B", r#"%"B\07""#);
    for line in [
        "analyze --print-instructions",
        "analyze --format json",
        "deps --dependences-analysis-level reference-wise",
        "ast",
    ] {
        let text = pipe(&module, line).exits(0);
        assert!(text.contains("[2J") && !text.contains(['\x1b', '\x07', '\u{9b}']), "{line}: {text}");
    }
}

/// A loop that counts in `%A` at `(factor * i + other * p) % divisor`.
fn histogram(factor: i64, other: i64, divisor: i64) -> String {
    format!(
        "define void @f(i64 %n, i64 %p, ptr %A) {{\nentry:\n%q = mul nsw i64 %p, {other}\nbr label %head\nhead:
        %i = phi i64 [0, %entry], [%next, %head]\n%x = mul nsw i64 %i, {factor}\n%y = add nsw i64 %x, %q
        %h = srem i64 %y, {divisor}\n%a = getelementptr inbounds i8, ptr %A, i64 %h\nstore i8 1, ptr %a
        %next = add nsw i64 %i, 1\n%more = icmp slt i64 %next, %n\nbr i1 %more, label %head, label %exit\nexit:\nret void\n}}"
    )
}

#[test]
fn a_hashed_subscript_is_anywhere_in_its_array() {
    let is_exact = |ir: String, flags: &str| pipe(ir, &format!("analyze {flags} -")).exits(0).contains("MustWrite");
    assert!(!is_exact(histogram(7919, 104_729, 1009), "--extended"));
    assert!(is_exact(histogram(7919, 104_729, 1009), ""));
    assert!(is_exact(histogram(1 << 20, 1 << 30, 1 << 24), "--extended"));
    assert!(is_exact(histogram(1, 1, 1_000_003), "--extended"));
}
