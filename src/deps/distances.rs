//! Distance vectors: how many iterations of each shared loop lie between the ends of a dependence.

use crate::poly::{Dim, Id, Map, Set, Space, UnionMap, Val};
use crate::scop::Scop;

/// The least and greatest value over all instances and parameters; `None` where there is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Option<i128>,
    pub max: Option<i128>,
}

/// The dependences from one statement to another that one loop carries, or that none does.
pub struct Distance {
    /// Positions among the SCoP's statements.
    pub source: usize,
    pub target: usize,
    /// The tags of both ends, at a level finer than statements.
    pub tags: Option<(Id, Id)>,
    /// One entry for each loop around both statements, outermost first.
    pub vector: Vec<Bounds>,
}

/// The distances in `relation`, in the order of the statements. Where it has tagged pairs, a
/// pair of statements is listed both with and without tags.
pub fn distances(scop: &Scop, relation: &UnionMap) -> Vec<Distance> {
    let mut all = Vec::new();
    for pairs in relation.maps() {
        let space = pairs.space();
        let (from, to) = (space.clone().domain(), space.range());
        let tag = |end: Space| end.unwrap().tuple_id(Dim::Out);
        let (pairs, tags) = if from.is_wrapping() {
            (pairs.zip().domain().unwrap(), Some((tag(from), tag(to))))
        } else {
            (pairs, None)
        };
        let position = |id: Id| scop.statements.iter().position(|statement| statement.id == id);
        let (Some(source), Some(target)) = (position(pairs.tuple_id(Dim::In)), position(pairs.tuple_id(Dim::Out)))
        else {
            continue;
        };
        let loops = |statement: usize| scop.statements[statement].loops.iter();
        let shared = loops(source).zip(loops(target)).take_while(|(a, b)| a == b).count();
        all.extend(vectors(pairs, shared).into_iter().map(|vector| Distance {
            source,
            target,
            tags: tags.clone(),
            vector,
        }));
    }
    let names = |distance: &Distance| distance.tags.as_ref().map(|(from, to)| (from.name(), to.name()));
    all.sort_by_cached_key(|distance| (distance.source, distance.target, names(distance)));
    all
}

/// One vector for each of the first `shared` loops that carries a pair, then one if some pairs are in one iteration.
fn vectors(pairs: Map, shared: usize) -> Vec<Vec<Bounds>> {
    let keep_shared = |pairs: Map, end: Dim| {
        let own = pairs.dim(end) - shared;
        pairs.project_out(end, shared, own).reset_tuple_id(end)
    };
    let mut rest = keep_shared(keep_shared(pairs, Dim::In), Dim::Out).deltas();
    let mut parts: Vec<Set> = Vec::new();
    for depth in 0..shared {
        parts.push(rest.clone().lower_bound(Dim::SET, depth, 1));
        parts.push(rest.clone().upper_bound(Dim::SET, depth, -1));
        rest = rest.fix(Dim::SET, depth, 0);
    }
    parts.push(rest);
    let vector = |part: &Set| {
        // isl's extremes of a union are wrong if one of its disjuncts is empty.
        let pieces: Vec<Set> =
            part.basic_sets().into_iter().map(Set::from_basic_set).filter(|piece| !piece.is_empty()).collect();
        let extremes = |extreme: &dyn Fn(Set) -> Val| -> Option<Vec<i128>> {
            pieces.iter().map(|piece| extreme(piece.clone()).to_i128()).collect()
        };
        let bounds = |depth: usize| Bounds {
            min: extremes(&|piece| piece.dim_min_val(depth)).and_then(|all| all.into_iter().min()),
            max: extremes(&|piece| piece.dim_max_val(depth)).and_then(|all| all.into_iter().max()),
        };
        (!pieces.is_empty()).then(|| (0..shared).map(bounds).collect())
    };
    parts.iter().filter_map(vector).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_carrying_loop_has_a_vector_of_its_own() {
        let text = "[n] -> { S[i, j] -> T[i, j + 1, k]; S[i, j] -> T[i + 2, l, k] : 0 <= l <= j < n }";
        let exactly = |value| Bounds { min: Some(value), max: Some(value) };
        let found = crate::poly::budget(0, || vectors(Map::read(text), 2)).unwrap();
        assert_eq!(found, [[exactly(2), Bounds { min: None, max: Some(0) }], [exactly(0), exactly(1)]]);
    }
}
