//! `verify`: true models pass, falsified ones do not, and what cannot run is never called verified.

use crate::support::{pipe, run, run_in, write};
use serde_json::{Value, json};
use std::fmt::Write;

/// `for (i = 0; i < n; i++) { B[i] = A[i + 1]; sum += B[i]; C[i] = sum; }`, in three blocks.
const KERNEL: &str = "
define double @f(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %head
head:
  %i = phi i64 [ 0, %entry ], [ %next, %second ]
  %sum = phi double [ 0.0, %entry ], [ %more, %second ]
  %go = icmp slt i64 %i, %n
  br i1 %go, label %first, label %done
first:
  %next = add nsw i64 %i, 1
  %a = getelementptr inbounds double, ptr %A, i64 %next
  %b = getelementptr inbounds double, ptr %B, i64 %i
  %x = load double, ptr %a
  store double %x, ptr %b
  br label %second
second:
  %y = load double, ptr %b
  %more = fadd double %sum, %y
  %c = getelementptr inbounds double, ptr %C, i64 %i
  store double %more, ptr %c
  br label %head
done:
  br label %end
end:
  ret double %sum
}";

/// Verifies `report` against `KERNEL`, and gives the exit code and the outcome.
fn check_report(report: &str, format: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path().join("f.ll"), KERNEL);
    write(folder.path().join("report"), report);
    let done = run_in(&folder, &format!("verify --model report --format {format} f.ll"));
    (done.code, done.stdout + &done.stderr)
}

fn statement<'a>(scop: &'a mut Value, name: &str) -> &'a mut Value {
    scop["statements"].as_array_mut().unwrap().iter_mut().find(|next| next["name"] == name).unwrap()
}

/// The kind of mismatch that the model of `KERNEL` has after `falsify`.
fn fault(falsify: impl Fn(&mut Value)) -> String {
    let mut report = pipe(KERNEL, "analyze --format json").json();
    falsify(&mut report["files"][0]["scops"][0]);
    let (code, output) = check_report(&report.to_string(), "json");
    assert_eq!(code, 1, "{output}");
    let document: Value = serde_json::from_str(&output).unwrap();
    assert_eq!([&document["verified"], &document["skipped"], &document["mismatches"]], [0, 0, 1]);
    document["scops"][0]["kind"].as_str().unwrap().into()
}

fn drop_access(scop: &mut Value, name: &str, kind: &str, array: &str) {
    let accesses = statement(scop, name)["accesses"].as_array_mut().unwrap();
    accesses.remove(accesses.iter().position(|access| access["kind"] == kind && access["array"] == array).unwrap());
}

#[test]
fn the_samples_are_verified() {
    for options in ["", "--extended", "--stmt-granularity store --invariant-load-hoisting --allow-nonaffine"] {
        let document = run(&format!("verify --executions 3 --format json {options} testdata/kernels")).json();
        assert_eq!([&document["skipped"], &document["mismatches"]], [0, 0], "{options}");
        assert!(document["verified"].as_u64().unwrap() >= 7, "{options}");
    }
}

#[test]
fn a_true_report_is_verified_in_each_format_and_naming() {
    for command in ["analyze", "analyze --format json", "analyze --use-llvm-names=false"] {
        let (code, output) = check_report(&pipe(KERNEL, command).exits(0), "text");
        assert!(
            code == 0 && output.ends_with("1 SCoP: 1 verified, 0 skipped, 0 with a mismatch\n"),
            "{command}: {output}"
        );
    }
}

#[test]
fn a_false_bound_is_caught() {
    for bounds in ["0 <= i <= n", "0 <= i < n - 1", "0 < i < n", "0 <= i < n and i != 2", "i >= 0"] {
        let domain = format!("[n] -> {{ Stmt_first[i] : {bounds} }}");
        assert_eq!(fault(|scop| statement(scop, "Stmt_first")["domain"] = json!(domain)), "domain", "{bounds}");
    }
}

#[test]
fn a_false_subscript_is_caught() {
    let with = |position: usize, relation: &str| {
        fault(|scop| statement(scop, "Stmt_first")["accesses"][position]["relation"] = json!(relation))
    };
    assert_eq!(with(0, "{ Stmt_first[i] -> MemRef_A[i] }"), "access");
    assert_eq!(with(1, "{ Stmt_first[i] -> MemRef_B[2i] }"), "access");
    assert_eq!(with(1, "{ Stmt_first[i] -> MemRef_B[o] : i <= o <= i + 1 }"), "must-write");
}

#[test]
fn only_an_array_that_is_never_written_may_leave_its_rows() {
    let in_rows = |array: &str, cell: &str| {
        let mut report = pipe(KERNEL, "analyze --format json").json();
        let scop = &mut report["files"][0]["scops"][0];
        let shape = scop["arrays"].as_array_mut().unwrap().iter_mut().find(|next| next["name"] == array).unwrap();
        shape["sizes"] = json!([null, { "expression": "2", "function": "{ [] -> [(2)] }" }]);
        let (name, relation) = cell.split_once(' ').unwrap();
        statement(scop, name)["accesses"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .find(|next| next["array"] == array)
            .unwrap()["relation"] = json!(format!("{{ {name}[i] -> {array}[{relation}] }}"));
        check_report(&report.to_string(), "text").0
    };
    assert_eq!(in_rows("MemRef_A", "Stmt_first 0, i + 1"), 0);
    assert_eq!(in_rows("MemRef_A", "Stmt_first 1, i + 1"), 1);
    assert_eq!(in_rows("MemRef_C", "Stmt_second 0, i"), 1);
}

#[test]
fn a_false_order_is_caught() {
    for time in ["i, 9", "-i, 1", "0, 1"] {
        let schedule = format!("{{ Stmt_first[i] -> [{time}] }}");
        assert_eq!(fault(|scop| statement(scop, "Stmt_first")["schedule"] = json!(schedule)), "order", "{time}");
    }
}

#[test]
fn a_dropped_access_or_statement_is_caught() {
    assert_eq!(fault(|scop| drop_access(scop, "Stmt_first", "read", "MemRef_A")), "access");
    assert_eq!(fault(|scop| drop_access(scop, "Stmt_second", "must-write", "MemRef_C")), "access");
    assert_eq!(fault(|scop| drop_access(scop, "Stmt_second", "read", "MemRef_sum")), "flow");
    assert_eq!(fault(|scop| drop_access(scop, "Stmt_second", "must-write", "MemRef_sum__phi")), "flow");
    assert_eq!(
        fault(|scop| scop["statements"].as_array_mut().unwrap().retain(|next| next["name"] != "Stmt_first")),
        "access"
    );
}

#[test]
fn a_mismatch_shows_parameters_instance_and_both_results() {
    let report = pipe(KERNEL, "analyze").exits(0).replace("MemRef_A[1 + i0]", "MemRef_A[2 + i0]");
    let (code, output) = check_report(&report, "text");
    assert_eq!(code, 1);
    for part in [
        "mismatch: access\n  parameters: n = ",
        "instance:   Stmt_first[0]\n",
        "expected:   it reads { MemRef_A[2] }\n",
        "observed:   `%x = load double, ptr %a` reads MemRef_A[1]\n",
    ] {
        assert!(output.contains(part), "{output}");
    }
}

#[test]
fn what_does_not_run_is_skipped_with_the_reason() {
    let before = |code: &str| KERNEL.replace("entry:\n", &format!("entry:\n{code}\n"));
    for (text, reason) in [
        (before("atomicrmw add ptr %A, i8 1 monotonic"), "the interpreter does not support `atomicrmw`"),
        (before("call void @llvm.trap()"), "no run reached the region"),
        (before("%wide = icmp sgt i64 %n, %n\n%zero = zext i1 %wide to i8\nudiv i8 1, %zero"), "undefined behaviour"),
    ] {
        let document = pipe(text, "verify --format json").json();
        assert_eq!([&document["verified"], &document["skipped"]], [0, 1]);
        assert!(document["scops"][0]["reason"].as_str().unwrap().contains(reason), "{document}");
    }
    let report = pipe(KERNEL, "analyze").exits(0);
    let mut never = pipe(KERNEL, "analyze --format json").json();
    never["files"][0]["scops"][0]["invalid_context"] = json!("[n] -> { : n > -100 }");
    assert!(check_report(&never.to_string(), "text").1.contains("skipped: no run met the model's assumptions"));
    assert!(check_report(&report.replace("Function: f", "Function: g"), "text").1.contains("skipped: the input"));
    assert_eq!(check_report("{ \"schema\": 9 }", "text").0, 2);
}

#[test]
fn a_long_loop_is_checked_up_to_the_step_limit() {
    let document = pipe(KERNEL.replace("%i, %n", "%i, 1000000000"), "verify --steps 500 --format json").json();
    let scop = &document["scops"][0];
    assert_eq!((&scop["outcome"], &scop["partial"]), (&json!("verified"), &scop["executions"]));
}

#[test]
fn verdicts_are_checked_against_the_accesses() {
    let document = run("verify --extended --executions 3 --format json testdata/kernels/gemm.ll").json();
    let verdicts: Vec<_> =
        document["loops"].as_array().unwrap().iter().map(|next| [&next["verdict"], &next["outcome"]]).collect();
    assert!(verdicts.contains(&[&json!("parallel"), &json!("verified")]), "{verdicts:?}");
    assert!(verdicts.contains(&[&json!("reduction"), &json!("verified")]), "{verdicts:?}");
}

#[test]
fn a_value_kept_for_later_flows_and_a_cell_shared_once_is_no_mismatch() {
    let document = run("verify --extended --format json testdata/loops/replays.ll").json();
    let outcomes: Vec<_> = document["loops"].as_array().unwrap().iter().map(|next| &next["outcome"]).collect();
    assert_eq!(outcomes, ["verified", "verified", "skipped"]);
}

#[test]
fn true_verdicts_of_unusual_loops_are_verified() {
    for (function, file) in [
        ("one_before_last", "examples-O0"),
        ("one_before_last", "examples-O1"),
        ("checked_predecessor", "premises-O1"),
        ("rotate", "idioms-O1"),
    ] {
        let line = format!("verify --extended --format json --only-func ^{function}$ testdata/loops/{file}.ll");
        assert_eq!(run(&line).json()["verdicts"]["verified"], 1, "{function}");
    }
    let line = "verify --extended --format json --only-func after_an_inner_search testdata/loops/relations-O1.ll";
    assert_eq!(run(line).json()["verified"], 1);
}

/// Writes random loop nests as a front end would, with every variable in a stack slot.
struct Generator {
    random: fastrand::Rng,
    code: String,
    names: usize,
}

impl Generator {
    fn fresh(&mut self) -> String {
        self.names += 1;
        format!("v{}", self.names)
    }

    fn emit(&mut self, inst: String) -> String {
        let name = self.fresh();
        writeln!(self.code, "  %{name} = {inst}").unwrap();
        format!("%{name}")
    }

    /// An affine expression of the counters of `depth` loops.
    fn affine(&mut self, depth: usize) -> String {
        let which = self.random.usize(..depth.max(1));
        let counter = if depth == 0 { "%m".into() } else { self.emit(format!("load i64, ptr %i{which}")) };
        let small = self.random.i8(1..4);
        match self.random.u8(..8) {
            0 => self.emit(format!("add nsw i64 {counter}, {small}")),
            1 => self.emit(format!("mul nsw i64 {counter}, {small}")),
            2 => self.emit(format!("sub nsw i64 %n, {counter}")),
            3 => self.emit(format!("sdiv i64 {counter}, 2")),
            _ => counter,
        }
    }

    fn place(&mut self, depth: usize) -> String {
        let index = self.affine(depth);
        match self.random.u8(..5) {
            0 => "%sum".into(),
            1 => {
                let row = self.affine(depth);
                self.emit(format!("getelementptr inbounds [64 x double], ptr %M, i64 {row}, i64 {index}"))
            }
            array => self.emit(format!("getelementptr inbounds double, ptr %A{array}, i64 {index}")),
        }
    }

    fn load(&mut self, depth: usize) -> String {
        let place = self.place(depth);
        self.emit(format!("load double, ptr {place}"))
    }

    fn assignment(&mut self, depth: usize) {
        let (target, right) = (self.place(depth), self.load(depth));
        let left = if self.random.bool() { self.emit(format!("load double, ptr {target}")) } else { self.load(depth) };
        let sum = self.emit(format!("fadd double {left}, {right}"));
        writeln!(self.code, "  store double {sum}, ptr {target}").unwrap();
    }

    fn condition(&mut self, depth: usize) {
        let test = if self.random.bool() {
            let (left, right, predicate) =
                (self.affine(depth), self.affine(depth), ["slt", "eq", "sge"][self.random.usize(..3)]);
            self.emit(format!("icmp {predicate} i64 {left}, {right}"))
        } else {
            let value = self.load(depth);
            self.emit(format!("fcmp olt double {value}, 1.0"))
        };
        let [then, join] = [(); 2].map(|()| self.fresh());
        writeln!(self.code, "  br i1 {test}, label %{then}, label %{join}\n{then}:").unwrap();
        self.assignment(depth);
        writeln!(self.code, "  br label %{join}\n{join}:").unwrap();
    }

    fn nest(&mut self, depth: usize) {
        let high = if self.random.bool() { "%n".into() } else { self.affine(depth) };
        let (start, test, end, step) = match self.random.u8(..4) {
            0 => (high, "sgt", "0".into(), -1),
            stride => ("0".into(), "slt", high, 1 + i8::from(stride == 1)),
        };
        let [head, body, exit] = [(); 3].map(|()| self.fresh());
        writeln!(self.code, "  store i64 {start}, ptr %i{depth}\n  br label %{head}\n{head}:").unwrap();
        let counter = self.emit(format!("load i64, ptr %i{depth}"));
        let test = self.emit(format!("icmp {test} i64 {counter}, {end}"));
        writeln!(self.code, "  br i1 {test}, label %{body}, label %{exit}\n{body}:").unwrap();
        for _ in 0..self.random.u8(1..3) {
            match self.random.u8(..5) {
                0 | 1 if depth < 2 => self.nest(depth + 1),
                2 => self.condition(depth + 1),
                _ => self.assignment(depth + 1),
            }
        }
        let next = self.emit(format!("add nsw i64 {counter}, {step}"));
        writeln!(self.code, "  store i64 {next}, ptr %i{depth}\n  br label %{head}\n{exit}:").unwrap();
    }

    fn function(seed: u64) -> String {
        let mut generator = Self { random: fastrand::Rng::with_seed(seed), code: String::new(), names: 0 };
        generator.nest(0);
        format!(
            "define double @f{seed}(i64 %n, i64 %m, ptr %M, ptr %A2, ptr %A3, ptr %A4) {{
              %i0 = alloca i64
              %i1 = alloca i64
              %i2 = alloca i64
              %sum = alloca double
              store double 0.0, ptr %sum
            {}
              %result = load double, ptr %sum
              ret double %result
            }}\n",
            generator.code
        )
    }
}

#[test]
fn generated_nests_have_true_models_and_verdicts() {
    const NESTS: u64 = 24;
    let module: String = (0..NESTS).map(Generator::function).collect();
    for options in ["", "--extended"] {
        let document = pipe(&module, &format!("verify --executions 4 --format json {options}")).json();
        assert_eq!([&document["mismatches"], &document["verdicts"]["mismatches"]], [0, 0]);
        assert!(document["verified"].as_u64().unwrap() >= NESTS * 9 / 10, "{document}");
        assert_eq!(document["verdicts"]["verified"].as_u64().unwrap() >= NESTS / 3, options == "--extended");
    }
}

#[test]
fn a_subscript_that_is_the_distance_to_another_array_is_no_mismatch() {
    let module = "
        define void @f(ptr %first, ptr %last, i64 %n) {
        entry:
          %from = ptrtoint ptr %first to i64
          %to = ptrtoint ptr %last to i64
          %distance = sub i64 %to, %from
          %length = freeze i64 %distance
          br label %body
        body:
          %i = phi i64 [ 0, %entry ], [ %next, %body ]
          %end = getelementptr i8, ptr %first, i64 %length
          %x = load i8, ptr %end
          %before = getelementptr i8, ptr %last, i64 -1
          store i8 %x, ptr %before
          %next = add nsw i64 %i, 1
          %again = icmp slt i64 %next, %n
          br i1 %again, label %body, label %done
        done:
          ret void
        }";
    let report = pipe(module, "verify").exits(0);
    assert!(report.contains("1 verified"), "{report}");
}

#[test]
fn an_access_through_a_moving_pointer_may_be_anywhere() {
    let module = "
        define void @f(ptr noalias %out, ptr noalias %steps, i64 %n) {
        entry:
          br label %body
        body:
          %i = phi i64 [ 0, %entry ], [ %next, %body ]
          %cursor = phi ptr [ %out, %entry ], [ %moved, %body ]
          store i64 %i, ptr %cursor
          %at = getelementptr i64, ptr %steps, i64 %i
          %step = load i64, ptr %at
          %small = and i64 %step, 3
          %moved = getelementptr i64, ptr %cursor, i64 %small
          %next = add nsw i64 %i, 1
          %again = icmp slt i64 %next, %n
          br i1 %again, label %body, label %done
        done:
          ret void
        }";
    let model = pipe(module, "analyze --extended").exits(0);
    assert!(model.contains("-> MemRef_cursor[o0] };"), "{model}");
    assert!(pipe(module, "verify --extended").exits(0).contains("1 SCoP: 1 verified"));
}

#[test]
fn a_parameter_that_is_loaded_from_where_a_loop_ends_is_not_guessed() {
    let module = "
        define void @f(ptr noalias %a, ptr noalias %index, i64 %n) {
        entry:
          br label %outer
        outer:
          %t = phi i64 [ 0, %entry ], [ %t.next, %after ]
          br label %body
        body:
          %i = phi i64 [ 0, %outer ], [ %next, %body ]
          %cell = getelementptr i64, ptr %a, i64 %i
          store i64 0, ptr %cell
          %next = add nsw i64 %i, 1
          %again = icmp slt i64 %next, 5
          br i1 %again, label %body, label %after
        after:
          %at = getelementptr i64, ptr %index, i64 %i
          %chosen = load i64, ptr %at
          %target = getelementptr i64, ptr %a, i64 %chosen
          store i64 1, ptr %target
          %t.next = add nsw i64 %t, 1
          %more = icmp slt i64 %t.next, %n
          br i1 %more, label %outer, label %done
        done:
          ret void
        }";
    let report = pipe(module, "verify --extended").exits(0);
    assert!(report.contains("where a loop of the region ends"), "{report}");
}

#[test]
fn rows_without_elements_are_no_mismatch_for_an_access_that_may_be_anywhere() {
    let module = "
        define void @f(ptr noalias %a, ptr noalias %out, i64 %m, i64 %k) {
        entry:
          br label %body
        body:
          %i = phi i64 [ 0, %entry ], [ %next, %latch ]
          %square = mul nsw i64 %k, %k
          %far = getelementptr double, ptr %a, i64 %square
          %x = load double, ptr %far
          %kept = getelementptr double, ptr %out, i64 %i
          store double %x, ptr %kept
          %has_rows = icmp sgt i64 %m, 3
          br i1 %has_rows, label %write, label %latch
        write:
          %row = mul nsw i64 %i, %m
          %cell = getelementptr double, ptr %a, i64 %row
          store double %x, ptr %cell
          br label %latch
        latch:
          %next = add nsw i64 %i, 1
          %again = icmp slt i64 %next, 3
          br i1 %again, label %body, label %done
        done:
          ret void
        }";
    let report = pipe(module, "verify --extended").exits(0);
    assert!(report.contains("1 SCoP: 1 verified"), "{report}");
}

#[test]
fn a_rewritten_module_is_compared_with_its_original() {
    let folder = tempfile::tempdir().unwrap();
    let renamed = KERNEL.replace("first", "polly.start7");
    write(folder.path().join("f.ll"), KERNEL);
    write(folder.path().join("right.ll"), &renamed);
    write(folder.path().join("wrong.ll"), renamed.replace("fadd", "fsub"));
    write(folder.path().join("broken.ll"), "define");
    let against = |new: &str| run_in(&folder, &format!("verify --optimized --against {new} f.ll"));
    let right: Value = serde_json::from_str(&against("right.ll --format json").exits(0)).unwrap();
    assert_eq!([&right["verified"], &right["functions"][0]["coverage"]["regions_reached"]], [1, 1]);
    assert!(against("wrong.ll").exits(1).starts_with("f.ll:2: f: mismatch: rewrite\n"));
    assert!(against("f.ll").exits(0).starts_with("0 functions"));
    against("broken.ll").refuses("broken.ll");
    against("right.ll wrong.ll").refuses("one original file");
}

#[test]
fn the_extended_model_keeps_the_order_of_accesses_and_the_reads_of_calls() {
    let module = "
        declare void @update(ptr byval(i64)) nounwind willreturn memory(argmem: readwrite)
        define void @f(ptr %a, ptr noalias %b, i64 %n) {
        entry:
          br label %body
        body:
          %i = phi i64 [ 0, %entry ], [ %next, %body ]
          %kept = phi i64 [ 0, %entry ], [ %late, %body ]
          %next = add nsw i64 %i, 1
          %here = getelementptr inbounds i64, ptr %a, i64 %i
          %there = getelementptr inbounds i64, ptr %a, i64 %next
          store i64 %kept, ptr %here
          store i64 %i, ptr %there
          call void @update(ptr byval(i64) %b)
          %at = getelementptr inbounds i64, ptr %a, i64 %n
          %late = load i64, ptr %at
          %more = icmp slt i64 %next, %n
          br i1 %more, label %body, label %done
        done:
          ret void
        }";
    let report = pipe(module, "verify --extended").exits(0);
    assert!(report.contains("1 SCoP: 1 verified"), "{report}");
}
