//! `plot` and `report`. The page's behaviour is tested in `tests/browser`.

use crate::support::{pipe, read, run, run_in, write};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};

const NESTS: &str = "testdata/pictures/nests.ll";

type Arrow = (String, String, String);

/// An instance with the cells that it reads, and the one that it writes.
type Step = (String, Vec<String>, String);

fn plot(arguments: &str) -> String {
    run(&format!("plot {NESTS} -o - --stmt {arguments}")).exits(0)
}

pub fn found<const N: usize>(text: &str, pattern: &str) -> Vec<[String; N]> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|groups| groups.extract().1.map(String::from)).collect()
}

fn points(svg: &str) -> Vec<String> {
    found::<1>(svg, r#"<circle data-instance="([^"]*)""#).concat()
}

fn arrows(svg: &str) -> Vec<Arrow> {
    let mut all = Vec::from_iter(
        found(svg, r#"class="(\w+)" data-from="([^"]*)" data-to="([^"]*)""#).into_iter().map(Arrow::from),
    );
    all.sort();
    all
}

/// The dependences of a run, found by following each cell.
fn dependences(steps: &[Step]) -> Vec<Arrow> {
    let (mut writer, mut readers) = (BTreeMap::<&String, &String>::new(), BTreeMap::<&String, Vec<&String>>::new());
    let mut all = BTreeSet::new();
    for (instance, reads, written) in steps {
        let mut add = |kind: &str, source: &String| all.insert((kind.into(), source.clone(), instance.clone()));
        for source in reads.iter().filter_map(|cell| writer.get(cell)) {
            add("flow", source);
        }
        for source in readers.remove(written).unwrap_or_default() {
            add("anti", source);
        }
        if let Some(source) = writer.insert(written, instance) {
            add("output", source);
        }
        reads.iter().for_each(|cell| readers.entry(cell).or_default().push(instance));
    }
    all.into_iter().collect()
}

/// The picture holds these instances with these cells, and their dependences. Each point lies at
/// its ticks, and each arrow joins its two points.
#[track_caller]
fn shows_exactly(svg: &str, steps: &[Step]) {
    assert_eq!(points(svg), Vec::from_iter(steps.iter().map(|step| step.0.clone())));
    assert_eq!(arrows(svg), dependences(steps));
    assert!(!arrows(svg).is_empty());
    for (instance, reads, written) in steps {
        assert!(
            svg.contains(&format!("<title>{instance}\nreads {}\nwrites {written}", reads.join(", "))),
            "{instance}"
        );
    }
    let number = |text: &str| text.parse::<f64>().unwrap();
    let mut places = BTreeMap::new();
    for [name, row, column, x, y] in found(svg, r#"data-instance="(\w+\[(\d+), (\d+)\])" cx="(\d+)" cy="(\d+)""#) {
        assert_eq!(found::<1>(svg, &format!(r#""column" x="{x}" y="\d+">(\d+)<"#)), [[column]]);
        assert_eq!(found::<1>(svg, &format!(r#""row" x="\d+" y="{}">(\d+)<"#, number(&y) + 4.0)), [[row]]);
        places.insert(name, (number(&x), number(&y)));
    }
    let paths = found(svg, r#"data-from="([^"]*)" data-to="([^"]*)" d="M(\S+) ([\d.]+)Q\S+ \S+ (\S+) ([\d.]+)""#);
    assert_eq!((places.len(), paths.len()), (steps.len(), arrows(svg).len()));
    for [source, sink, x0, y0, x1, y1] in paths {
        for (name, x, y) in [(source, x0, y0), (sink, x1, y1)] {
            assert!((places[&name].0 - number(&x)).hypot(places[&name].1 - number(&y)) < 9.0, "{name}");
        }
    }
}

fn a(i: i32, j: i32) -> String {
    format!("a[{i}][{j}]")
}

/// The three ways to a picture: Polly's model, the extended one, and the page.
fn pictures(function: &str, statement: &str, n: i32) -> [String; 3] {
    let arguments = format!("{function}:{statement} --param n={n}");
    let page = run(&format!("report {NESTS} -o - --only-func {function} --param n={n}")).exits(0);
    [plot(&arguments), plot(&format!("{arguments} --extended")), page]
}

#[test]
fn a_triangle_is_drawn_exactly() {
    for n in [3, 8] {
        let step = |i, j| (format!("Stmt_for_body3[{}, {j}]", i - 1), vec![a(i - 1, j), a(i, j)], a(i, j));
        let steps: Vec<Step> = (1..n).flat_map(|i| (0..=i).map(move |j| step(i, j))).collect();
        pictures("triangle", "Stmt_for_body3", n).iter().for_each(|svg| shows_exactly(svg, &steps));
    }
}

#[test]
fn a_stencil_is_drawn_exactly() {
    for n in [4, 9] {
        let reads = |i, j| vec![a(i - 1, j), a(i, j - 1), a(i, j + 1), a(i + 1, j)];
        let step = |i, j| (format!("Stmt_for_body4[{}, {}]", i - 1, j - 1), reads(i, j), a(i, j));
        let steps: Vec<Step> = (1..n - 1).flat_map(|i| (1..n - 1).map(move |j| step(i, j))).collect();
        pictures("stencil", "Stmt_for_body4", n).iter().for_each(|svg| shows_exactly(svg, &steps));
    }
}

#[test]
fn arrows_come_from_other_statements_too() {
    let mut steps = Vec::new();
    for t in 0..3 {
        for (name, from, to) in [("Stmt_for_body3", "A", "B"), ("Stmt_for_body17", "B", "A")] {
            let reads = |i: i32| (i..i + 3).map(|at| format!("{from}[{at}]")).collect();
            steps.extend((0..4).map(|i| (format!("{name}[{t}, {i}]"), reads(i), format!("{to}[{}]", i + 1))));
        }
    }
    let mut expected = dependences(&steps);
    expected.retain(|arrow| arrow.2.starts_with("Stmt_for_body17"));
    let svg = run("plot testdata/kernels/jacobi.ll --stmt Stmt_for_body17 --param steps=3,n=6 -o -").exits(0);
    assert_eq!(arrows(&svg), expected);
}

#[test]
fn a_deep_nest_has_labelled_slices() {
    let svg = plot("Stmt_for_body6 --param n=3");
    assert_eq!(found::<1>(&svg, r#""slice"[^>]*>([^<]*)"#).concat(), ["i = 0", "i = 1", "i = 2"]);
    assert_eq!(points(&svg).len(), 27);
    assert_eq!(arrows(&svg).iter().filter(|arrow| arrow.0 == "flow").count(), 18);
}

#[test]
fn what_is_left_out_is_said() {
    for (arguments, count) in [("Stmt_for_body", 8), ("Stmt_for_body6 --param n=1000000", 216)] {
        let svg = plot(arguments);
        assert!(points(&svg).len() == count && svg.contains("The domain is larger"), "{svg}");
    }
    let empty = plot("Stmt_for_body4 --param n=2");
    assert!(points(&empty).is_empty() && empty.contains("does not run"));
    let spent = plot("Stmt_for_body4 --dependences-computeout 10");
    assert!(points(&spent).len() == 16 && arrows(&spent).is_empty() && spent.contains("No arrows"));
    assert!(!plot("Stmt_for_body4").contains("larger"));
}

#[test]
fn default_values_meet_the_context() {
    let svg = plot("triangle:Stmt_for_body3 --only-func triangle --context [n]->{:n>=11}");
    assert!(svg.contains(">n = 11<"), "{svg}");
}

#[test]
fn bad_requests_are_refused_and_write_nothing() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("in.ll"), read(NESTS));
    write(folder.path().join("bad.ll"), "define oops");
    for (line, message) in [
        ("plot in.ll --stmt S", "no statement S; choose from triangle:Stmt_for_body3, stencil:Stmt_for_body4"),
        ("plot in.ll --stmt Stmt_for_body3", "choose from triangle:Stmt_for_body3, rows:Stmt_for_body3\n"),
        ("plot in.ll --stmt Stmt_for_body4 --param m=1", "--param m: there is no such parameter; choose from n"),
        ("plot in.ll --stmt Stmt_for_body4 --param n", "NAME=VALUE"),
        ("plot in.ll --extended --stmt rows:Stmt_for_body3 --param m=17", "m=17 is outside the model"),
        ("report in.ll --param size=1", "--param size: there is no such parameter"),
        ("report bad.ll", "bad.ll"),
    ] {
        run_in(folder.path(), &format!("{line} -o out")).refuses(message);
        assert!(!folder.path().join("out").exists(), "{line}");
    }
    run_in(folder.path(), "report in.ll -o ./in.ll").refuses("is an input");
}

#[test]
fn the_page_keeps_what_is_good_and_names_what_is_not() {
    let run = run(&format!("report {NESTS} missing.ll --param m=17 -o -"));
    assert!(run.stderr.contains("in function rows: --param m=17 is outside the model"));
    let page = run.exits(2);
    assert!(page.contains("Error: missing.ll") && page.contains("No picture: --param m=17"));
    assert_eq!(page.matches(r#"aria-label="The iteration domain"#).count(), 4);
}

#[test]
fn without_source_the_page_lists_the_ir() {
    let page = pipe(read("testdata/kernels/gemm.ll"), "report -o -").exits(0);
    assert!(page.contains("<h3>IR <small>&lt;stdin&gt;") && page.contains("store "));
}

#[test]
fn the_page_spells_relations_with_source_names() {
    let page = pipe(read(NESTS), "report -o - --only-func offset|product --use-llvm-names=false").exits(0);
    assert!(page.contains("<dd>[i0] -&gt; a[3 + i0]</dd>") && page.contains("0 &lt;= i2 &lt; n</dd>"));
}

#[test]
fn names_stay_text_in_a_picture() {
    let text = read(NESTS).replace(r#"name: "a""#, r#"name: "<b>&\01""#);
    let svg = pipe(text, "plot - --stmt Stmt_for_body4 -o -").exits(0);
    assert!(svg.contains(r"writes &lt;b&gt;&amp;\01[1][1]") && !svg.contains(['\u{1}']));
}

#[test]
fn a_source_that_has_changed_is_not_shown() {
    let (folder, source) = (tempfile::tempdir().unwrap(), read("testdata/page/reading.c"));
    let ir = read("testdata/page/reading.ll");
    let own = &found::<1>(&ir, r#"(CSK_MD5, checksum: "\w+")"#)[0][0];
    // The other two are those of `abc`.
    for (checksum, text) in [
        (&**own, &*source),
        (r#"CSK_SHA1, checksum: "a9993e364706816aba3e25717850c26c9cd0d89d""#, "abc"),
        (r#"CSK_SHA256, checksum: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad""#, "abc"),
    ] {
        write(folder.path().join("reading.ll"), ir.replace(own, checksum));
        let loops = |text: &str| {
            write(folder.path().join("reading.c"), text);
            run_in(&folder, "loops --only-func near reading.ll").exits(0)
        };
        let (same, edited) = (loops(text), loops(&format!("\n{text}")));
        assert!(!same.contains("has changed") && same.contains("a[i + 10] = a[i]") == (text == source), "{same}");
        assert!(edited.contains("note: reading.c has changed since it was compiled"), "{edited}");
        assert!(edited.contains("store float") && !edited.contains("reading.c:35"), "{edited}");
    }
}

#[test]
fn cells_have_the_names_of_the_source_or_a_unit() {
    let plot = |text: &str, function: &str| {
        let statement = if function == "grid" { "Stmt_for_body3" } else { "Stmt_for_body" };
        pipe(text, &format!("plot - --extended --stmt {function}:{statement} -o -")).exits(0)
    };
    let ir = read("testdata/page/reading.ll");
    for (function, cells) in [
        ("points", "[3]\nreads p[4].z\nwrites p[3].x"),
        ("bodies", "[2]\nreads s-&gt;bodies[2].tag\nwrites s-&gt;bodies[2].place[1]"),
        ("grid", "[1, 2]\nwrites p[1][2].y"),
    ] {
        let svg = plot(&ir, function);
        assert!(svg.contains(cells) && !svg.contains("units of"), "{svg}");
    }
    let bare = plot(&Regex::new(r"(?m)^ *#dbg_declare.*\n").unwrap().replace_all(&ir, ""), "points");
    assert!(bare.contains("count in units of 4 bytes"), "{bare}");
}

#[test]
fn the_page_does_not_depend_on_threads() {
    let [one, four] =
        [1, 4].map(|jobs| run(&format!("report testdata/pictures testdata/kernels -j {jobs} -o -")).exits(0));
    assert!(one == four);
}

#[test]
fn the_manual_shows_a_current_picture() {
    assert_eq!(plot("stencil:Stmt_for_body4 --param n=7").trim_end(), read("docs/stencil.svg").trim_end());
}
