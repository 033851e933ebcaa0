//! Reads the sets of two models into one space of parameters, and finds points that tell them apart.

use super::Labels;
use crate::arena::HashMap;
use crate::poly::{self, Dim, Failure, Id, Map, Point, Set, Space};
use crate::report::Parameter;
use std::ops::Range;

/// For each single comparison.
const OPERATIONS: u64 = 20_000_000;

/// A witness of a difference in words, or none if there is no difference.
pub type Outcome = Result<Option<String>, Failure>;

pub fn decide(compare: impl FnOnce() -> Option<String>) -> Outcome {
    poly::budget(OPERATIONS, compare)
}

/// The parameters of two models, with those that correspond made one.
pub struct Vocabulary<'a> {
    /// For each side, by the name in its sets.
    ids: [HashMap<String, Id>; 2],
    /// Whether equal texts are equal sets.
    names_agree: bool,
    pub labels: Labels<'a>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(parameters: &[[Option<&Parameter>; 2]], labels: Labels<'a>) -> Self {
        let mut ids = [HashMap::default(), HashMap::default()];
        for (index, pair) in parameters.iter().enumerate() {
            let id = Id::new(pair[1].or(pair[0]).map_or("", |parameter| &parameter.name), index + 1);
            for (side, parameter) in ids.iter_mut().zip(pair) {
                side.extend(parameter.map(|own| (own.isl_name.as_ref().unwrap_or(&own.name).clone(), id.clone())));
            }
        }
        let names_agree = ids[0].iter().all(|(name, id)| ids[1].get(name).is_none_or(|other| other == id));
        Self { ids, names_agree, labels }
    }

    /// Whether the texts show, without isl, that two sets are equal.
    pub fn plainly_equal(&self, [a, b]: [&str; 2]) -> bool {
        self.names_agree && a == b
    }

    /// A set of one side, without its tuple's name.
    pub fn set(&self, side: usize, text: &str) -> Set {
        let set = Set::read(text);
        let set = self.renamed(side, &set.space()).fold(set, |set, (at, id)| set.set_dim_id(Dim::Param, at, id));
        if set.space().is_params() { set } else { set.reset_tuple_id() }
    }

    /// A map of one side, without its tuples' names.
    pub fn map(&self, side: usize, text: &str) -> Map {
        let map = Map::read(text).reset_tuple_id(Dim::In).reset_tuple_id(Dim::Out);
        self.renamed(side, &map.space()).fold(map, |map, (at, id)| map.set_dim_id(Dim::Param, at, id))
    }

    pub fn sets(&self, texts: [&str; 2]) -> [Set; 2] {
        [0, 1].map(|side| self.set(side, texts[side]))
    }

    pub fn maps(&self, texts: [&str; 2]) -> [Map; 2] {
        [0, 1].map(|side| self.map(side, texts[side]))
    }

    fn renamed(&self, side: usize, space: &Space) -> std::vec::IntoIter<(usize, &Id)> {
        let id = |at: usize| Some((at, self.ids[side].get(&space.dim_id(Dim::Param, at).name()?)?));
        (0..space.dim(Dim::Param)).filter_map(id).collect::<Vec<_>>().into_iter()
    }

    /// Compares two sets as they are. `say` words the witness, given the label of the side that has it.
    pub fn compare(&self, sets: [Set; 2], say: impl Fn(&Witness, &str) -> String) -> Option<String> {
        let [a, b] = sets.each_ref().map(|set| set.dim(Dim::SET));
        if a != b {
            return Some(format!(
                "the number of dimensions is {a} in {} and {b} in {}",
                self.labels[0], self.labels[1]
            ));
        }
        [1, 0].into_iter().find_map(|side| {
            let witness = Witness::of(sets[side].clone().subtract(&sets[1 - side]))?;
            Some(say(&witness, self.labels[side]))
        })
    }
}

/// One point of a set.
pub struct Witness {
    coordinates: Vec<String>,
    /// Such as `n = 3`.
    parameters: Vec<String>,
}

impl Witness {
    /// A point with small numbers if there is one, as those are easier to follow.
    pub fn of(set: Set) -> Option<Self> {
        if set.is_empty() {
            return None;
        }
        let set = set.drop_unused_params();
        let set = if set.space().is_params() { set.into_set() } else { set };
        let variables =
            || [Dim::Param, Dim::SET].into_iter().flat_map(|tuple| (0..set.dim(tuple)).map(move |at| (tuple, at)));
        let within = |(low, high): (i32, i32)| {
            variables()
                .fold(set.clone(), |set, (tuple, at)| set.lower_bound(tuple, at, low).upper_bound(tuple, at, high))
        };
        let boxes = [(0, 2), (0, 8), (-8, 64), (-4096, 4096)].into_iter().map(within);
        let point: Point = boxes.chain([set.clone()]).map(Set::sample_point).find(|point| !point.is_void())?;
        let parameter = |at: usize| {
            format!("{} = {}", set.dim_id(Dim::Param, at).name().unwrap_or_default(), point.coordinate(Dim::Param, at))
        };
        Some(Self {
            coordinates: (0..set.dim(Dim::SET)).map(|at| point.coordinate(Dim::SET, at).to_string()).collect(),
            parameters: (0..set.dim(Dim::Param)).map(parameter).collect(),
        })
    }

    pub fn dimensions(&self) -> usize {
        self.coordinates.len()
    }

    /// Such as `Stmt_body[3, 0]`, from some of the coordinates.
    pub fn tuple(&self, name: &str, range: Range<usize>) -> String {
        format!("{name}[{}]", self.coordinates.get(range).unwrap_or_default().join(", "))
    }

    /// Such as ` when n = 3, m = 0`, or nothing.
    pub fn when(&self) -> String {
        if self.parameters.is_empty() { String::new() } else { format!(" when {}", self.parameters.join(", ")) }
    }
}
