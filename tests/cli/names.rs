//! Any name survives every format, and comes back from those that we read.

use crate::support::*;

const PIECES: [&str; 48] = [
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    ",",
    ";",
    ":",
    "->",
    "-",
    ">",
    "<",
    "=",
    "*",
    "[*]",
    "/",
    "//",
    "\\",
    "\\5B",
    "\"",
    "'",
    "%",
    "@",
    "#",
    "$",
    "&",
    " ",
    ".",
    "\n",
    "\r",
    "\t",
    "\u{1b}",
    "\u{85}",
    "\u{a0}",
    "\u{2028}",
    "é",
    "0",
    "12",
    "a",
    "n",
    "i0",
    "and",
    "floor",
    "p_0",
    "MemRef",
    "\n::error::",
    "</svg>",
];

/// Two arrays that may overlap, one of them in rows, a loaded bound, and a scalar that two statements share.
const KERNEL: &str = "\
define void @NAME0(i64 %NAME1, i64 %NAME2, ptr %NAME3, ptr %NAME4) {
entry:
  br label %NAME5
NAME5:
  %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
  %b = getelementptr inbounds double, ptr %NAME4, i64 %i
  %NAME6 = load double, ptr %b
  %row = mul nsw i64 %i, %NAME2
  br label %NAME7
NAME7:
  %j = phi i64 [ 0, %NAME5 ], [ %j.next, %NAME7 ]
  %at = add nsw i64 %row, %j
  %a = getelementptr inbounds double, ptr %NAME3, i64 %at
  store double %NAME6, ptr %a
  %j.next = add nsw i64 %j, 1
  %more = icmp slt i64 %j.next, %NAME2
  br i1 %more, label %NAME7, label %latch
latch:
  %i.next = add nsw i64 %i, 1
  %twice = mul nsw i64 %NAME1, 2
  %again = icmp slt i64 %i.next, %twice
  br i1 %again, label %NAME5, label %exit
exit:
  ret void
}
";

fn names(random: &mut fastrand::Rng) -> Vec<String> {
    let mut names = Vec::new();
    while names.len() < 8 {
        let name: String = (0..random.usize(1..4)).map(|_| PIECES[random.usize(..PIECES.len())]).collect();
        if !names.contains(&name) && name != "a" {
            names.push(name);
        }
    }
    names
}

fn module(names: &[String]) -> String {
    names.iter().enumerate().fold(KERNEL.into(), |text, (index, name)| {
        let spelt: String = name.bytes().map(|byte| format!("\\{byte:02X}")).collect();
        text.replace(&format!("NAME{index}"), &format!("\"{spelt}\""))
    })
}

#[test]
fn any_name_survives_and_comes_back() {
    let plain: Vec<String> = (0..8).map(|index| format!("v{index}")).collect();
    let lines = |ir: &str, command: &str| {
        let text = pipe(ir, &format!("{command} -")).exits(0);
        assert!(!text.contains(|letter: char| letter.is_control() && !"\n\t".contains(letter)), "{text:?}");
        text.lines().count()
    };
    let commands = ["analyze", "split", "deps", "ast", "loops"];
    let expected = commands.map(|command| lines(&module(&plain), command));
    let folder = tempfile::tempdir().unwrap();
    for seed in 0..40 {
        let names = names(&mut fastrand::Rng::with_seed(seed));
        let ir = module(&names);
        println!("{seed}: {names:?}");
        assert_eq!(commands.map(|command| lines(&ir, command)), expected);
        write(folder.path().join("a.ll"), &ir);
        write(folder.path().join("b.ll"), ir.replace("slt i64 %i.next", "sle i64 %i.next"));
        for command in ["analyze", "analyze --format json", "split"] {
            let report = run_in(&folder, &format!("{command} a.ll")).exits(0);
            write(folder.path().join("report"), &report);
            assert_eq!(run_in(&folder, "diff report a.ll").exits(0), "");
            if command == "analyze" {
                run_in(&folder, "diff report b.ll").exits(1);
            }
        }
        let document = run_in(&folder, "analyze --format json a.ll").json();
        assert_eq!(document["files"][0]["scops"][0]["function"], *names[0]);
        assert!(!run_in(&folder, "report a.ll -o -").exits(0).contains("\u{1b}"));
        assert_eq!(pipe(run_in(&folder, "optimize a.ll").exits(0), "loops -").code, 0);
    }
}
