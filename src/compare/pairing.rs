//! Matches the items of two lists, by ever looser likeness.

use crate::arena::HashMap;
use std::collections::VecDeque;
use std::hash::Hash;

pub enum Paired<'a, T> {
    Both(&'a T, &'a T),
    Removed(&'a T),
    Added(&'a T),
}

pub struct Pairing<'a, T> {
    /// The first list, each item with its partner so far.
    first: Vec<(&'a T, Option<&'a T>)>,
    /// The items of the second list that have none.
    free: Vec<Option<&'a T>>,
}

impl<'a, T> Pairing<'a, T> {
    pub fn new(first: &'a [T], second: &'a [T]) -> Self {
        Self { first: first.iter().map(|item| (item, None)).collect(), free: second.iter().map(Some).collect() }
    }

    /// Pairs the remaining items that have equal keys, in order.
    pub fn by_key<K: Hash + Eq>(mut self, key: impl Fn(&'a T) -> K) -> Self {
        let mut waiting: HashMap<K, VecDeque<usize>> = HashMap::default();
        for (position, item) in self.free.iter().enumerate() {
            item.iter().for_each(|item| waiting.entry(key(item)).or_default().push_back(position));
        }
        for (item, partner) in self.first.iter_mut().filter(|(_, partner)| partner.is_none()) {
            *partner = waiting.get_mut(&key(item)).and_then(VecDeque::pop_front).and_then(|at| self.free[at].take());
        }
        self
    }

    /// Pairs each remaining item with the first that it `matches`.
    pub fn by(mut self, matches: impl Fn(&T, &T) -> bool) -> Self {
        for (item, partner) in self.first.iter_mut().filter(|(_, partner)| partner.is_none()) {
            *partner = self.free.iter_mut().find_map(|other| other.take_if(|other| matches(item, other)));
        }
        self
    }

    /// In the order of the first list, then what only the second has.
    pub fn finish(self) -> Vec<Paired<'a, T>> {
        let first = self.first.into_iter().map(|(a, b)| b.map_or(Paired::Removed(a), |b| Paired::Both(a, b)));
        first.chain(self.free.into_iter().flatten().map(Paired::Added)).collect()
    }
}
