//! The `loops` command and the extended model.

use crate::support::{pipe, read, run, snapshot};
use regex_lite::Regex;
use serde_json::{Value, json};

fn loops(path: &str) -> Vec<Value> {
    run(&format!("loops --format json {path}")).json()["loops"].as_array().unwrap().clone()
}

/// The loops of `ir` whose verdict is not the one that `source` states.
fn departures(source: &str, ir: &str) -> Vec<String> {
    let (found, text) = (loops(&format!("testdata/loops/{ir}")), read(&format!("testdata/loops/{source}")));
    let mut departures = Vec::new();
    let labels: Vec<_> = Regex::new(r"expect (\w+): (.+)").unwrap().captures_iter(&text).collect();
    assert!(labels.len() > 10);
    for label in labels {
        for (truth, depth) in label[2].split(' ').zip(1..) {
            let own = found.iter().filter(|next| next["function"] == label[1] && next["depth"] == depth);
            let claims: Vec<_> = own.map(|next| next["verdict"].as_str().unwrap()).collect();
            let fits = |claim: &&str| match truth {
                "ordered" => ["sequential", "unknown"].contains(claim),
                "unordered" => ["parallel", "unknown"].contains(claim),
                _ => *claim == truth,
            };
            if claims.is_empty() || !claims.iter().all(fits) {
                departures.push(format!("{} {depth} {}", &label[1], claims.join(" ")));
            }
        }
    }
    departures
}

#[test]
fn verdicts_of_c() {
    assert_eq!(departures("kernels.c", "kernels-O0.ll"), [""; 0]);
    assert_eq!(departures("kernels.c", "kernels-O2.ll"), [""; 0]);
}

#[test]
fn verdicts_of_flags_running_counters_and_loops_under_data() {
    assert_eq!(departures("idioms.c", "idioms-O0.ll"), [""; 0]);
    assert_eq!(departures("idioms.c", "idioms-O1.ll"), [""; 0]);
}

#[test]
fn verdicts_of_loops_that_invite_a_false_one() {
    for name in ["partial", "origins", "examples", "premises", "relations"] {
        assert_eq!(departures(&format!("{name}.c"), &format!("{name}-O0.ll")), [""; 0]);
        assert_eq!(departures(&format!("{name}.c"), &format!("{name}-O1.ll")), [""; 0]);
    }
    assert_eq!(departures("calls.ll", "calls.ll"), [""; 0]);
}

fn first_loop(file: &str, function: &str) -> Value {
    loops(&format!("testdata/loops/{file} --only-func ^{function}$")).remove(0)
}

#[test]
fn offsets_within_rows_keep_their_shape() {
    assert_eq!(first_loop("shapes.ll", "last_row")["verdict"], "parallel");
    let shifted = first_loop("shapes.ll", "shifted_rows");
    assert_eq!(shifted["parallel_if"].as_array().unwrap().len(), 1, "{shifted:#}");
    assert!(!shifted["clauses"].to_string().contains("reduction"), "{shifted:#}");
    assert!(first_loop("shapes.ll", "same_rows")["parallel_if"].as_array().is_none_or(Vec::is_empty));
}

#[test]
fn a_counter_that_ends_its_loop_by_wrapping_needs_a_condition() {
    let conditions = |function| first_loop("wrapping.ll", function)["conditions"].to_string();
    assert!(conditions("narrow").contains("n > 0 (as a signed number)"), "{}", conditions("narrow"));
    assert!(conditions("wide").contains("the loop ends") && !conditions("wide").contains("n >"));
}

#[test]
fn dummy_arguments_of_an_inlined_procedure_need_a_condition() {
    let conditions = &first_loop("dummies.ll", "pointers_")["conditions"];
    let is_on_both = |text: &str| text == "p does not overlap the descriptor of p, the descriptor of q or q";
    assert!(
        conditions.as_array().unwrap().iter().any(|next| is_on_both(next["text"].as_str().unwrap())),
        "{conditions:#}"
    );
}

#[test]
fn a_verdict_says_what_it_claims() {
    let reduction = |function| first_loop("partial-O0.ll", function)["reductions"][0].clone();
    assert_eq!(
        [&reduction("skips_nans")["depends_on_nans"], &reduction("takes_nans")["depends_on_nans"]],
        [false, true]
    );
    assert_eq!(reduction("error_code")["operator"], "=");

    let shared = first_loop("examples-O0.ll", "shared_buffer");
    assert_eq!(shared["private"], json!([{"name": "buffer", "in_memory": true, "first": false, "last": true}]));
    assert_eq!(shared["linear"][0]["step"], "1");
    let conditions = first_loop("examples-O0.ll", "planes_of_a_cube")["conditions"].to_string();
    assert!(conditions.contains("n <= 30"), "{conditions}");
}

#[test]
fn an_example_has_inputs_that_give_its_parameters() {
    let dependence = &first_loop("examples-O0.ll", "copy_long_row")["dependence"];
    let inputs = dependence["example_inputs"].as_array().unwrap();
    let input = |name: &str| inputs.iter().find(|next| next["name"] == name).unwrap()["value"].as_i64().unwrap();
    let [earlier, later] = [0, 1].map(|at| dependence["example"][at].as_i64().unwrap());
    assert_eq!(dependence["kind"], "flow");
    assert_eq!(input("to") * input("w") + earlier, input("from") * input("w") + later);
    assert!(earlier < later && later <= input("w"));
}

#[test]
fn a_verdict_on_optimised_ir_says_so() {
    for (level, is_optimised) in [("O0", false), ("O1", true)] {
        let file = format!("testdata/loops/examples-{level}.ll --only-func ^fold$");
        assert_eq!(loops(&file)[0]["optimised"], is_optimised);
        let checked = run(&format!("loops {file} --require-parallel fold"));
        assert_eq!(checked.code, 0);
        assert_eq!(run(&format!("loops {file}")).stdout.contains("parallel in the optimised IR"), is_optimised);
        assert_eq!(checked.stderr.contains("has checked optimised IR"), is_optimised);
        let folder = tempfile::tempdir().unwrap();
        let page = folder.path().join("page.html");
        run(&format!("report {file} -o {}", page.display())).exits(0);
        assert_eq!(std::fs::read_to_string(page).unwrap().contains("about the optimised IR"), is_optimised);
    }
}

#[test]
fn a_throw_is_a_check_and_a_reloaded_size_a_bound() {
    let verdicts: Vec<_> = loops("testdata/loops/buffers.ll").iter().map(|next| next["verdict"].clone()).collect();
    assert_eq!(verdicts, ["parallel", "parallel"]);
}

#[test]
fn many_stores_to_one_array_stay_within_the_budget() {
    let verdict = |last: usize| {
        let store = |(at, offset)| {
            format!("%p{at} = getelementptr inbounds i32, ptr %row, i64 {offset}\nstore i32 0, ptr %p{at}\n")
        };
        let stores: String = (0..200).chain([last]).enumerate().map(store).collect();
        let ir = format!(
            "define void @f(ptr %a, i64 %n) {{\nentry:\nbr label %body\nbody:\n\
             %i = phi i64 [ 0, %entry ], [ %next, %body ]\n%first = mul nsw i64 %i, 201\n\
             %row = getelementptr inbounds i32, ptr %a, i64 %first\n{stores}%next = add nsw i64 %i, 1\n\
             %more = icmp slt i64 %next, %n\nbr i1 %more, label %body, label %done\ndone:\nret void\n}}\n"
        );
        pipe(ir, "loops --format json").json()["loops"][0]["verdict"].clone()
    };
    assert_eq!([verdict(200), verdict(201)], ["parallel", "sequential"]);
}

#[test]
fn verdicts_of_rust_and_fortran() {
    assert_eq!(departures("slices.rs", "slices.ll"), [""; 0]);
    assert_eq!(departures("arrays.f90", "arrays.ll"), [""; 0]);
}

#[test]
fn the_report_speaks_of_the_source() {
    snapshot("loops-tour", &run("loops testdata/loops/tour.ll").exits(0));
    snapshot("loops-tour-json", &run("loops --format json --only-func recur testdata/loops/tour.ll").exits(0));
}

#[test]
fn without_the_source_it_shows_the_ir() {
    let report = pipe(read("testdata/loops/tour.ll").replace("tour.c", "gone.c"), "loops --only-func scatter").exits(0);
    assert!(report.contains("loop at gone.c:25: unknown") && report.contains("call void @trace("), "{report}");
}

#[test]
fn vectorised_and_unrolled_loops_name_the_flags() {
    let found = loops("testdata/loops/optimised.ll");
    for (function, code) in [("widened", "vectorised"), ("repeated", "unrolled"), ("from_the_third", "unrolled")] {
        let main =
            found.iter().find(|next| next["function"] == function && next["reasons"][0]["code"] == code).unwrap();
        assert_eq!(main["verdict"], "unknown");
        assert!(main["reasons"][0]["help"].as_str().unwrap().contains("-fno-unroll-loops"));
    }
    // Two iterations of the source write each cell, although those of the unrolled loop do not.
    assert!(found.iter().all(|next| next["function"] != "repeated" || next["verdict"] != "parallel"));
}

#[test]
fn require_parallel_checks_the_named_loops() {
    let require = |wanted: &str| run(&format!("loops testdata/loops/tour.ll --require-parallel {wanted}"));
    assert_eq!(require("smooth").exits(0), "");
    require("multiply --accept-reductions").exits(0);
    require("multiply:12").exits(0);
    for (wanted, why) in
        [("multiply", "tour.c:13 is reduction"), ("multiply:14", "no such loop"), ("absent", "no such loop")]
    {
        let failed = require(wanted);
        assert!(failed.code == 1 && failed.stderr.contains(why), "{failed:#?}");
    }
}

#[test]
fn a_spent_budget_is_a_reason() {
    let found = loops("testdata/loops/tour.ll --only-func multiply --dependences-computeout 10");
    assert_eq!((&found[0]["verdict"], &found[0]["reasons"][0]["code"]), (&"unknown".into(), &"budget".into()));
    assert!(found[0]["reasons"][0]["message"].as_str().unwrap().contains("--dependences-computeout"));
}

/// A loop over `%i` from 0 to `%n` around `body`, which ends in the block `%last`.
fn counted(before: &str, body: &str) -> String {
    format!(
        "declare void @llvm.assume(i1)\ndefine void @f(ptr %a, i64 %n, i64 %k) {{\nentry:\n{before}\nbr label %head\n\
         head:\n%i = phi i64 [0, %entry], [%next, %last]\n{body}\n\
         %next = add nsw i64 %i, 1\n%more = icmp slt i64 %next, %n\nbr i1 %more, label %head, label %done\ndone:\nret void\n}}"
    )
}

#[test]
fn an_unsigned_assumption_promises_nothing_for_negative_values() {
    let body = "br label %last\nlast:\n%j = add nsw i64 %i, %k\n%p = getelementptr inbounds i8, ptr %a, i64 %j\nstore i8 0, ptr %p";
    let ir = counted("%big = icmp ugt i64 %n, 9\ncall void @llvm.assume(i1 %big)", body);
    let scop = &pipe(ir, "analyze --format json").json()["files"][0]["scops"][0];
    assert!(scop["context"].as_str().unwrap().contains("n < 0"), "{scop:#}");
    assert!(scop["invalid_context"].as_str().unwrap().contains("n < 0"), "{scop:#}");
}

#[test]
fn an_unsigned_bound_is_not_taken_for_an_endless_loop() {
    let ir = "define void @f(ptr %a, i32 %n) {\nentry:\n%end = zext i32 %n to i64\nbr label %head\nhead:\n\
        %i = phi i64 [0, %entry], [%next, %head]\n%p = getelementptr inbounds i8, ptr %a, i64 %i\nstore i8 0, ptr %p\n\
        %next = add nuw nsw i64 %i, 1\n%stop = icmp eq i64 %next, %end\nbr i1 %stop, label %done, label %head\ndone:\nret void\n}";
    let scop = &pipe(ir, "analyze --extended --format json").json()["files"][0]["scops"][0];
    assert_eq!(scop["invalid_context"], "[n] -> {  : n < 0 }");
}

#[test]
fn a_volatile_memset_keeps_its_order() {
    for (volatile, verdict) in [(false, "parallel"), (true, "unknown")] {
        let call = format!("call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 {volatile})");
        let ir =
            counted("", &format!("br label %last\nlast:\n%p = getelementptr inbounds i32, ptr %a, i64 %i\n{call}"));
        let ir = ir + "\ndeclare void @llvm.memset.p0.i64(ptr, i8, i64, i1)";
        assert_eq!(pipe(ir, "loops --format json").json()["loops"][0]["verdict"], verdict);
    }
}

#[test]
fn conditions_that_are_too_complex_become_may_writes() {
    let mut body = "%t0 = icmp eq i64 %i, %k\n".to_owned();
    for next in 1..25 {
        body += &format!("%m{next} = mul nsw i64 %k, {}\n%e{next} = icmp eq i64 %i, %m{next}\n", next * next + 1);
        body += &format!("%t{next} = or i1 %t{}, %e{next}\n", next - 1);
    }
    body += "br i1 %t24, label %hit, label %last\nhit:\n%p = getelementptr inbounds i8, ptr %a, i64 %i\nstore i8 0, ptr %p\nbr label %last\nlast:";
    let found = &pipe(counted("", &body), "loops --format json").json()["loops"][0];
    assert_eq!((&found["verdict"], &found["reasons"][0]["code"]), (&"parallel".into(), &"coarse-model".into()));
    let model = pipe(counted("", &body), "analyze --extended");
    assert!(model.stdout.contains("MayWriteAccess") && model.stderr.contains("may-writes in place of"), "{model:#?}");
}

#[test]
fn every_code_is_explained() {
    let manual = read("docs/loops.md");
    let declared =
        [("src/detect/rejection.rs", r#"(?m)^    \w+, "([a-z-]+)""#), ("src/scop/dismissal.rs", r#"=> "([a-z-]+)""#)];
    for (file, pattern) in declared {
        let source = read(file);
        let codes: Vec<_> =
            Regex::new(pattern).unwrap().captures_iter(&source).map(|found| found[1].to_owned()).collect();
        assert!(codes.len() > 8);
        codes.iter().for_each(|code| assert!(manual.contains(&format!("`{code}`")), "{code} is not explained"));
    }
}

#[test]
fn verdicts_that_depend_on_the_variables_of_the_source() {
    assert_eq!(departures("variables.c", "variables.ll"), [""; 0]);
    assert_eq!(first_loop("variables.ll", "set_twice")["dependence"]["example"], json!([2, 5]));
    let clauses = &first_loop("variables.ll", "all_positive")["clauses"];
    assert_eq!(*clauses, json!([{"kind": "reduction", "variable": "ok", "operator": "&&"}]));
}

#[test]
fn overlap_conditions_are_grouped() {
    let conditions = &first_loop("variables.ll", "four_arrays")["conditions"];
    assert_eq!(*conditions, json!([{"code": "no-overlap", "text": "p and q do not overlap each other or x or y"}]));
}

#[test]
fn a_context_speaks_the_names_of_the_source() {
    let judge =
        |context: &str| run(&format!("loops testdata/loops/variables.ll --only-func shifted --context {context}"));
    assert!(judge("[by,n]->{:by>=n}").exits(0).contains(": parallel"));
    assert!(judge("[by]->{:by>=1}").exits(0).contains(": sequential"));
    let refused = judge("[bye]->{:bye=0}");
    assert_eq!(refused.stdout, "");
    refused.refuses("called bye");
}

#[test]
fn the_summary_ranks_the_outermost_useful_loops() {
    snapshot("loops-summary", &run("loops --summary testdata/loops/tour.ll").exits(0));
    let chosen = loops("testdata/loops/tour.ll --verdict reduction,sequential");
    assert!(
        chosen.len() > 1 && chosen.iter().all(|next| next["verdict"] == "reduction" || next["verdict"] == "sequential")
    );
}

#[test]
fn golden_verdicts_survive_moved_lines() {
    let (folder, ir) = (tempfile::tempdir().unwrap(), read("testdata/loops/variables.ll"));
    let check = |text: &str, more: &str| {
        crate::support::write(folder.path().join("a.ll"), text);
        crate::support::run_in(&folder, &format!("check --loops --snapshots golden a.ll {more}"))
    };
    check(&ir, "--update").exits(0);
    assert_eq!(check(&format!("\n\n{}", ir.replace("line: ", "line: 10")), "").exits(0), "1 unchanged\n");
    let changed = check(&ir.replace("name: \"ok\"", "name: \"fine\""), "").exits(1);
    assert!(changed.contains("all_positive, loop 1") && changed.contains("current: reduction(&&: fine)"), "{changed}");
}
