//! Dominators, loops and regions against their definitions, on random graphs.

use super::*;
use crate::arena::HashSet;
use crate::ir::Module;

fn random_graph(rng: &mut fastrand::Rng) -> Module {
    let count = rng.usize(2..12);
    let mut text = String::from("define void @f(i1 %c) {\n");
    for block in 0..count {
        let (a, b) = (rng.usize(1..count), rng.usize(1..count));
        text += &match rng.usize(0..6) {
            0 => format!("b{block}:\n ret void\n"),
            1 | 2 => format!("b{block}:\n br label %b{a}\n"),
            _ => format!("b{block}:\n br i1 %c, label %b{a}, label %b{b}\n"),
        };
    }
    crate::parse::parse(&(text + "}\n")).unwrap().module
}

fn reached(function: &Function, start: BlockId, avoiding: Option<BlockId>) -> HashSet<BlockId> {
    let (mut seen, mut pending) = (HashSet::default(), vec![start]);
    while let Some(block) = pending.pop() {
        if Some(block) != avoiding && seen.insert(block) {
            pending.extend(function.successors(block));
        }
    }
    seen
}

fn for_random_graphs(check: impl Fn(&Function, &Structure)) {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let module = random_graph(&mut rng);
        check(&module.functions[0], &Structure::new(&module.functions[0]));
    }
}

#[test]
fn a_dominator_cuts_off_what_it_dominates() {
    for_random_graphs(|function, structure| {
        for a in function.blocks.ids() {
            let rest = reached(function, function.entry(), Some(a));
            for b in function.blocks.ids() {
                assert_eq!(structure.dominators.dominates(a, b), !rest.contains(&b));
            }
        }
    });
}

#[test]
fn a_post_dominator_cuts_off_every_return() {
    for_random_graphs(|function, structure| {
        let returns =
            |from, avoiding| reached(function, from, avoiding).iter().any(|&b| function.successors(b).is_empty());
        if function.blocks.ids().all(|block| returns(block, None)) {
            let post = Dominators::post(function, &structure.cfg);
            for (a, b) in function.blocks.ids().flat_map(|a| function.blocks.ids().map(move |b| (a, b))) {
                assert_eq!(post.dominates(a, b), !returns(b, Some(a)));
            }
        }
    });
}

#[test]
fn a_loop_holds_the_blocks_that_reach_a_back_edge() {
    for_random_graphs(|function, Structure { cfg, dominators, loops }| {
        for &header in cfg.reverse_postorder() {
            let is_latch = |b: &BlockId| dominators.dominates(header, *b) && function.successors(*b).contains(&header);
            let latches: Vec<BlockId> = cfg.reverse_postorder().iter().copied().filter(is_latch).collect();
            let found = loops.ids().find(|&id| loops.header(id) == header);
            assert_eq!(found.is_some(), !latches.is_empty());
            for (id, &block) in found.iter().flat_map(|&id| cfg.reverse_postorder().iter().map(move |b| (id, b))) {
                let inside =
                    block == header || latches.iter().any(|l| reached(function, block, Some(header)).contains(l));
                assert_eq!(loops.contains_block(id, block), inside);
            }
        }
    });
}

#[test]
fn edges_cross_a_region_only_at_its_ends() {
    for_random_graphs(|function, Structure { cfg, dominators, .. }| {
        let regions = Regions::new(function, cfg, dominators, &Dominators::post(function, cfg));
        for &block in cfg.reverse_postorder() {
            let extent = regions.extent(regions.innermost(block).unwrap());
            let inside = |b| extent.contains(b, dominators);
            assert!(inside(block));
            assert!(function.successors(block).iter().all(|&to| inside(to) || Some(to) == extent.exit));
            assert!(
                block == extent.entry || cfg.predecessors(block).iter().all(|&b| inside(b) || !cfg.is_reachable(b))
            );
        }
    });
}
