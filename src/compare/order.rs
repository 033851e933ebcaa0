//! Compares the order in which two models run the instances that both have.

use super::sets::{Vocabulary, Witness, decide};
use super::statements::Common;
use super::{Change, Findings};
use crate::poly::{self, Dim, Map};

/// Notes the first change of order of each statement, against itself or an earlier one.
pub fn compare(statements: &[Common], words: &Vocabulary, findings: &mut Findings) {
    fn texts<'a>(statement: &Common<'a>) -> [&'a str; 2] {
        statement.versions.map(|own| &*own.schedule)
    }
    if statements.iter().all(|statement| words.plainly_equal(texts(statement))) {
        return;
    }
    let outcome = decide(|| {
        let times: Vec<[Map; 2]> = (statements.iter())
            .map(|statement| {
                let instances = statement.instances();
                words.maps(texts(statement)).map(|schedule| schedule.intersect_domain(&instances))
            })
            .collect();
        let width = times.iter().flatten().map(|schedule| schedule.dim(Dim::Out)).max().unwrap_or(0);
        let times: Vec<[Map; 2]> = times.into_iter().map(|both| both.map(|own| padded(own, width))).collect();
        let moved: Vec<bool> = times.iter().map(|[a, b]| !a.is_equal(b)).collect();
        for later in (0..statements.len()).take_while(|_| !poly::has_failed()) {
            let others = (0..=later).filter(|&other| moved[later] || moved[other]);
            let mut pairs =
                others.flat_map(|other| [Some([other, later]), (other != later).then_some([later, other])]).flatten();
            let witness = pairs.find_map(|[first, second]| {
                let precedes = [0, 1].map(|side| times[first][side].clone().lex_lt_map(&times[second][side]));
                let depth = precedes[0].dim(Dim::In);
                words.compare(precedes.map(|pairs| pairs.wrap().flatten()), |witness: &Witness, side| {
                    let before = witness.tuple(statements[first].name(), 0..depth);
                    let after = witness.tuple(statements[second].name(), depth..witness.dimensions());
                    format!("{before} runs before {after} only in {side}{}", witness.when())
                })
            });
            if !poly::has_failed() {
                findings.sets(format!("order of {}", statements[later].name()), texts(&statements[later]), Ok(witness));
            }
        }
        None
    });
    if let Err(failure) = outcome {
        findings.push(Change::Undecided, "order of the statements", vec![failure.to_string()]);
    }
}

/// With zeros after its times, up to `width` dimensions.
fn padded(schedule: Map, width: usize) -> Map {
    let own = schedule.dim(Dim::Out);
    (own..width).fold(schedule.add_dims(Dim::Out, width.saturating_sub(own)), |map, at| map.fix(Dim::Out, at, 0))
}
