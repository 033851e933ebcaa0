//! Seeded properties: another spelling is no difference, and another meaning always is.

use super::*;
use crate::report::read::read;
use fastrand::Rng;

const PARAMETERS: [&str; 8] = ["n", "and", "mod", "a-b", "größe", "floor", "2nd", "Min"];
const STATEMENTS: [&str; 4] = ["Stmt_body", "Stmt_%6__TO__%13", "Stmt_a-b", "Stmt0"];

/// `lower <= i0 < n + upper` and `0 <= i1 <= i0`, with one access to `A[factor * i0 + i1 + offset]`.
#[derive(Clone)]
struct Triangle {
    lower: i32,
    upper: i32,
    factor: i32,
    offset: i32,
    kind: usize,
    place: usize,
    backwards: bool,
}

fn nests(rng: &mut Rng) -> Vec<Triangle> {
    let nest = |place| Triangle {
        lower: rng.i32(0..4),
        upper: rng.i32(-3..4),
        factor: rng.i32(1..9),
        offset: rng.i32(0..50),
        kind: rng.usize(0..3),
        place,
        backwards: false,
    };
    (0..3).map(nest).collect()
}

/// A report on `nests`, in a spelling that `rng` picks.
fn report(nests: &[Triangle], n: &str, rng: &mut Rng) -> Stored {
    let mut text = format!(
        "Function: f\nRegion: %a---%b\nMax Loop Depth: 2\nInvariant Accesses: {{\n}}\nContext:\n[{n}] -> {{ : {} }}\n\
         Assumed Context:\n{{ : }}\nInvalid Context:\n[{n}] -> {{  : false }}\np0: %x\nArrays {{\n}}\n\
         Arrays (Bounds as pw_affs) {{\n}}\nAlias Groups (0):\nn/a\nStatements {{\n",
        [format!("{n} < 1000"), format!("999 >= {n}")][rng.usize(0..2)]
    );
    let (gap, shift) = (rng.usize(1..4), rng.i32(0..3));
    for (nest, name) in nests.iter().zip(STATEMENTS) {
        let Triangle { lower, upper, factor, offset, kind, place, backwards } = *nest;
        let (i, j) = [("i0", "i1"), ("x", "y"), ("i1", "i0")][rng.usize(0..3)];
        let mut constraints = [
            [format!("{i} >= {lower}"), format!("2{i} > {}", 2 * lower - 1)],
            [format!("{i} < {n} + {upper}"), format!("{n} - {i} >= {}", 1 - upper)],
            [format!("0 <= {j} <= {i}"), format!("({j} = 0 or 0 < {j} < {i} + 1)")],
            [format!("{i} >= -5"), format!("({i} mod 2 = 0 or 2*floor(({i})/2) < {i})")],
        ]
        .map(|spellings| rng.choice(spellings).unwrap());
        rng.shuffle(&mut constraints);
        let cell = [format!("{offset} + {factor}{i} + {j}]"), format!("o] : o - {j} = {offset} + {factor}*{i}")];
        let head = format!("[{n}] -> {{ {name}[{i}, {j}]");
        text += &format!(
            "{name}\nDomain :=\n{head} : {} }};\nSchedule :=\n{head} -> [{i} + {shift}, {}, {}{j}] }};\n\
             {} :=\t[Reduction Type: NONE] [Scalar: 0]\n{head} -> MemRef_A%1[{} }};\n",
            constraints.join(" and "),
            place * gap,
            if backwards { "-" } else { "" },
            crate::report::AccessKind::ALL[kind].keyword(),
            rng.choice(cell).unwrap(),
        );
    }
    text += "}\n";
    read(&text).unwrap_or_else(|problem| panic!("{problem}\n{text}"))
}

#[test]
fn a_respelt_report_is_the_same() {
    for seed in 0..64 {
        let rng = &mut Rng::with_seed(seed);
        let (nests, n) = (nests(rng), PARAMETERS[seed as usize % PARAMETERS.len()]);
        assert_eq!(compare([&report(&nests, n, rng), &report(&nests, n, rng)], ["A", "B"]), [], "seed {seed}");
    }
}

#[test]
fn each_kind_of_change_is_found_and_nothing_else() {
    type Edit = fn(&mut [Triangle], usize);
    let edits: [(&str, Edit); 7] = [
        ("domain of", |nests, at| nests[at].lower += 1),
        ("domain of", |nests, at| nests[at].upper += 1),
        (" of MemRef_A%1 in", |nests, at| nests[at].offset += 1),
        (" of MemRef_A%1 in", |nests, at| nests[at].factor += 1),
        ("kind of an access", |nests, at| nests[at].kind = (nests[at].kind + 1) % 3),
        ("order of", |nests, at| nests[at].backwards = true),
        ("order of", |nests, at| (nests[at].place, nests[(at + 1) % 3].place) = ((at + 1) % 3, at)),
    ];
    for seed in 0..112 {
        let rng = &mut Rng::with_seed(seed);
        let (subject, edit) = edits[seed as usize % edits.len()];
        let (before, n) = (nests(rng), PARAMETERS[seed as usize % PARAMETERS.len()]);
        let mut after = before.clone();
        edit(&mut after, rng.usize(0..3));
        let found = compare([&report(&before, n, rng), &report(&after, n, rng)], ["A", "B"]);
        let expected =
            |difference: &Difference| difference.change == Change::Changed && difference.subject.contains(subject);
        assert!(!found.is_empty() && found.iter().all(expected), "seed {seed}: {found:#?}");
    }
}

#[test]
fn a_witness_names_an_instance_that_only_one_side_runs() {
    let statement = |last: u32| {
        let text = format!(
            "Statements {{\nStmt_body\nDomain :=\n{{ Stmt_body[i] : 0 <= i <= {last} }};\nSchedule :=\n{{ Stmt_body[i] -> [i] }};\n}}"
        );
        read(&text).unwrap()
    };
    let found = compare([&statement(1023), &statement(1024)], ["A", "B"]);
    assert_eq!(found.len(), 1);
    assert_eq!(found[0].details[2], "Stmt_body[1024] runs only in B");
}
