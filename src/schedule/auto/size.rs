//! The test that sends small sizes to the original code.

use super::cost::Model;
use super::tree::Tree;
use crate::poly::{Dim, Set};

/// The trips from which the new code runs: of the loop that decides within a nest, and of a single loop.
const FEWEST_TRIPS: (i32, i32) = (16, 256);
/// The sizes at which the two orders are weighed again, and the gain that the new one must then show.
const SIZES: [i32; 10] = [32, 64, 128, 256, 512, 1024, 2048, 4096, 16384, 65536];
const GAIN: f64 = 1.1;

/// The parameters for which `new` is worth running in place of `original`, judged by its heaviest statement.
///
/// The loop of its vectors, or else its innermost long one, must have enough trips. Where the gain comes from caches or
/// threads, some loop through its data must also be as long as the model needs to see it.
pub fn large_enough(model: Model, original: &[Tree], new: &[Tree]) -> Option<Set> {
    let workload = model.workload;
    let all =
        new.iter().flat_map(|tree| tree.statements().into_iter().map(move |(way, member)| (tree.path(&way), member)));
    let (path, member) = all.max_by_key(|(_, member)| workload.items[*member].instances() as u64)?;
    let item = &workload.items[member];
    let reaching = |dim: usize, trips: i32| {
        let trips = trips.min(item.trips[dim] as i32);
        item.statement.domain.clone().lower_bound(Dim::SET, dim, trips - 1).params().remove_divs()
    };
    let long = path
        .iter()
        .filter_map(|head| Some((head.has_vectors(), head.point(member).filter(|&dim| !item.is_short(dim))?)));
    let (_, dim) = long.max_by_key(|&(has_vectors, _)| has_vectors)?;
    let enough = reaching(dim, if item.dims() > 1 { FEWEST_TRIPS.0 } else { FEWEST_TRIPS.1 });

    let is_too_small = |&size: &i32| {
        workload.longest.set(size.into());
        model.cycles(&[], original) < GAIN * model.cycles(&[], new)
    };
    let too_small = SIZES.into_iter().take_while(is_too_small).last();
    workload.longest.set(f64::INFINITY);
    let goes_through_data =
        |&dim: &usize| !item.is_short(dim) && item.references.iter().any(|own| own.varies_with(dim));
    let long = too_small.and_then(|size| {
        (0..item.dims()).filter(goes_through_data).map(|dim| reaching(dim, size + 1)).reduce(Set::union)
    });
    Some(long.into_iter().fold(enough, Set::intersect).coalesce())
}
