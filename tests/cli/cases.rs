//! One small file for each rejection and dismissal code, and for each model option.
//!
//! `testdata/codes/CODE.ll` must get that code under the command of its `; run:` line.
//! `testdata/options/FLAG.ll` must print something else once the flag has its `; value:`.

use crate::support::{ROOT, pipe, read, run, snapshot};
use regex_lite::Regex;
use std::collections::BTreeSet;

/// No input should give this one: it reports a fault in polly-rs or in isl.
const INTERNAL: &str = "internal-error";

/// The name and the text of each file in `testdata/FOLDER`.
fn files(folder: &str) -> Vec<(String, String)> {
    let entries = std::fs::read_dir(format!("{ROOT}/testdata/{folder}")).unwrap().map(|entry| entry.unwrap().path());
    let case = |path: std::path::PathBuf| {
        (path.file_stem().unwrap().to_str().unwrap().into(), std::fs::read_to_string(&path).unwrap())
    };
    entries.map(case).collect()
}

fn setting<'a>(text: &'a str, key: &str) -> &'a str {
    text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_else(|| panic!("no `{key}` in\n{text}")).trim()
}

fn captured(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Sorts `cases`, and checks that there is one for each of `wanted` and no other.
fn assert_covers(cases: &mut [(String, String)], wanted: &BTreeSet<String>) {
    cases.sort();
    let present: BTreeSet<String> = cases.iter().map(|(name, _)| name.clone()).collect();
    let unmatched: Vec<_> = wanted.symmetric_difference(&present).collect();
    assert!(unmatched.is_empty(), "these have no case, or are a case of nothing: {unmatched:?}");
}

/// `depth` loops inside each other, whose innermost block holds `body`.
fn nest(depth: usize, body: &str) -> String {
    let mut text = "; run: analyze\ndefine void @f(ptr %A, i1 %c) {\nentry:\nbr label %head0\n".to_owned();
    text.extend((0..depth).map(|level| format!("head{level}:\nbr label %head{}\n", level + 1)));
    text += &format!("head{depth}:\n{body}br label %latch{depth}\n");
    text.extend(
        (0..depth)
            .rev()
            .map(|level| format!("latch{}:\nbr i1 %c, label %head{level}, label %latch{level}\n", level + 1)),
    );
    text + "latch0:\nret void\n}\n"
}

#[test]
fn each_code_has_a_file_that_gets_it() {
    let mut codes = captured(r#"(?m)^    \w+, "([a-z-]+)";$"#, &read("src/detect/rejection.rs"));
    codes.extend(captured(r#"Cause::.* => "([a-z-]+)","#, &read("src/scop/dismissal.rs")));
    assert!(codes.remove(INTERNAL));
    // The limits on size need large files, which are made here.
    let store = "store i8 0, ptr %A\n";
    let mut cases = files("codes");
    cases.extend([("too-deep".into(), nest(33, store)), ("search-limit".into(), nest(200, &store.repeat(15_000)))]);
    assert_covers(&mut cases, &codes);

    let mut all = String::new();
    for (code, text) in &cases {
        let document = pipe(text, &format!("{} --format json -", setting(text, "; run:"))).json();
        let lists = ["rejected", "dismissed"].map(|list| document["files"][0][list].as_array().unwrap());
        let found = lists.into_iter().flatten().find(|refusal| refusal["reason"] == **code);
        let found = found.unwrap_or_else(|| panic!("nothing is refused as `{code}`: {lists:#?}"));
        let line = text.lines().nth(found["location"]["line"].as_u64().unwrap() as usize - 1).unwrap();
        let [region, message] = ["region", "message"].map(|field| found[field].as_str().unwrap());
        all += &format!("{code}: {message}\n  in {region}\n  at {}\n", line.trim());
    }
    snapshot("codes", &all);
}

#[test]
fn each_option_has_a_file_whose_result_it_changes() {
    let help = run("analyze --help").exits(0);
    let section = help.split("\nModel options:").nth(1).unwrap().split("\nGeneral options:").next().unwrap();
    let mut cases = files("options");
    assert_covers(&mut cases, &captured(r"(?m)^ {2,6}(?:-\w, )?--([a-z-]+)", section));

    let mut all = String::new();
    for (flag, text) in &cases {
        let (command, option) = (setting(text, "; run:"), format!("--{flag}={}", setting(text, "; value:")));
        let [before, after] = ["", &option].map(|option| {
            let run = pipe(text, &format!("{command} {option} -"));
            assert_eq!(run.code, 0, "{flag}: {run:#?}");
            run.stdout + &run.stderr
        });
        assert_ne!(before, after, "{option} changes nothing");
        all += &format!("=== {command} {option}\n");
        for (sign, own, other) in [('-', &before, &after), ('+', &after, &before)] {
            let only = own.lines().filter(|line| !other.lines().any(|same| same == *line));
            all.extend(only.map(|line| format!("{sign} {}\n", line.trim())));
        }
    }
    snapshot("options", &all);
}
