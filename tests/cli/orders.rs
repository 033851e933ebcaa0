//! `plot --after schedule`: the tiles and the order of new code. `tests/browser` holds those of the automatic schedule
//! to its loop nest.

use crate::pictures::found;
use crate::support::{read, run};
use std::collections::{BTreeMap, BTreeSet};

const ORDERS: &str = "testdata/page/orders.ll";

fn plot(arguments: &str) -> String {
    run(&format!("plot {ORDERS} -o - --after schedule {arguments}")).exits(0)
}

fn numbers(list: &str) -> Vec<i64> {
    list.split(", ").map(|number| number.parse().unwrap()).collect()
}

/// The picture has `count` instances. They are numbered by `time`, and a line runs exactly between those whose first
/// `tiled` coordinates of it differ. Gives the number of tiles.
#[track_caller]
fn follows(svg: &str, count: usize, tiled: usize, time: impl Fn(&[i64]) -> Vec<i64>) -> usize {
    let (mut times, mut tiles) = (BTreeMap::new(), BTreeSet::new());
    let size = numbers(&found::<1>(svg, r#"</title><rect \S+ \S+ width="(\d+)""#)[0][0])[0];
    for panel in svg.split("\n<g transform").filter(|part| part.contains("data-rank")) {
        let pattern = r#"\[([\d, ]+)\]" data-rank="(\d+)" transform="translate\((\d+) (\d+)\)">[^/]*in tile \(([\d, ]+)\)[^\n]*>(\d+)</text>"#;
        let mut squares = BTreeMap::new();
        for [instance, rank, x, y, tile, label] in found(panel, pattern) {
            let own = time(&numbers(&instance));
            assert_eq!((&numbers(&tile)[..], &label), (&own[..tiled], &rank), "{instance}");
            squares.insert((numbers(&x)[0] - size / 2, numbers(&y)[0] - size / 2), numbers(&tile));
            times.insert(own, numbers(&rank)[0]);
        }
        let corners = squares.keys().flat_map(|&(x, y)| [(x, y), (x + size, y), (x, y + size)]);
        let sides = corners.flat_map(|(x, y)| [((x, y), (x, y - size), 'h'), ((x, y), (x - size, y), 'v')]);
        let borders = sides.filter(|(own, other, _)| squares.get(own) != squares.get(other));
        let expected: BTreeSet<String> = borders.map(|((x, y), _, way)| format!("{x} {y}{way}{size}")).collect();
        let outline = &found::<1>(panel, r#""outline" d="M([^"]*)""#)[0][0];
        assert_eq!(outline.split('M').map(String::from).collect::<BTreeSet<_>>(), expected);
        tiles.extend(squares.into_values());
    }
    assert_eq!(Vec::from_iter(times.into_values()), Vec::from_iter(1..=count as i64));
    tiles.len()
}

#[test]
fn a_product_has_the_tiles_and_the_order_of_its_schedule() {
    let time = |[a, b, c]: [i64; 3]| move |at: &[i64]| [&[at[0] / a, at[1] / b, at[2] / c], at].concat();
    let product = |flags: &str| plot(&format!("--schedule polly --stmt product:Stmt_for_body6 {flags}"));
    let small = product("--tile-sizes 2,4,3");
    assert_eq!(follows(&small, 4 * 8 * 6, 3, time([2, 4, 3])), 8);
    let sampled = product("");
    assert_eq!(follows(&sampled, 4 * 8 * 8, 3, time([32; 3])), 8);
    assert!(sampled.contains("A tile spans 32 along i, 32 along j, 32 along k.") && sampled.contains("a sample"));
}

#[test]
fn a_time_tiled_stencil_has_skewed_tiles() {
    let time = |size: i64| move |at: &[i64]| vec![at[0] / size, (at[0] + at[1]) / size, at[0], at[1]];
    let smooth = |flags: &str| plot(&format!("--schedule polly --stmt smooth:Stmt_for_body3 {flags}"));
    assert_eq!(follows(&smooth("--tile-sizes 4,4"), 12 * 12, 2, time(4)), 12);
    assert_eq!(follows(&smooth("--tile-sizes 4,4 --param steps=5,n=7"), 5 * 5, 2, time(4)), 4);
    assert_eq!(follows(&smooth(""), 12 * 12, 2, time(32)), 12);
}

#[test]
fn an_order_without_tiles_has_no_outline() {
    let by_rank = |svg: &str| {
        let mut all = found::<2>(svg, r#"\[([\d, ]+)\]" data-rank="(\d+)""#);
        all.sort_by_key(|[_, rank]| numbers(rank));
        assert!(!svg.contains(r#"class="outline""#));
        Vec::from_iter(all.into_iter().map(|[instance, _]| instance))
    };
    let interchanged = plot("--stmt columns:Stmt_for_body3 --param n=2");
    assert_eq!(by_rank(&interchanged), ["0, 0", "1, 0", "0, 1", "1, 1"]);
    let kept = plot("--stmt rows:Stmt_for_body3 --param m=2,n=2");
    assert_eq!(by_rank(&kept), ["0, 0", "0, 1", "1, 0", "1, 1"]);
    assert!(kept.contains("own order"), "{kept}");
}

#[test]
fn an_unknown_statement_is_refused_with_the_choices() {
    run(&format!("plot {ORDERS} -o - --after schedule --stmt Pack0"))
        .refuses("choose from product:Stmt_for_body6, smooth:");
}

#[test]
fn the_manual_shows_a_current_picture() {
    let svg = plot("--schedule polly --tile-sizes 4,4 --stmt smooth:Stmt_for_body3");
    assert_eq!(svg.trim_end(), read("docs/tiles.svg").trim_end());
}
