//! Keeps a nest from counting through its outer loops when an inner one is empty.
//!
//! isl leaves out a test that the bounds of an inner loop imply. So `for (j < m) for (i < n)` takes `m` steps for `n = 0`,
//! even if the program, with a test before its loops or with `i` outside, takes none.

use crate::arena::HashMap;
use crate::poly::{self, AstBuild, For, Node, Set, Term};
use crate::scop::Scop;

const OPERATIONS: u64 = 100_000;
/// A test with more alternatives is replaced by their hull.
const MOST_ALTERNATIVES: usize = 4;

/// By [`For::number`]: the test of the parameters without which a loop around other loops has no instance.
pub fn tests(scop: &Scop, context: &Set, root: &Node) -> HashMap<usize, Term> {
    let find = || {
        let needs =
            scop.statements.iter().map(|own| (own.id.tag(), own.domain.clone().params().remove_divs().coalesce()));
        let mut finder = Finder { needs: needs.collect(), tests: HashMap::default() };
        finder.node(root, context);
        finder.tests
    };
    poly::budget(OPERATIONS, find).unwrap_or_default()
}

struct Finder {
    /// The parameters for which each statement may have instances.
    needs: HashMap<usize, Set>,
    tests: HashMap<usize, Term>,
}

fn has_loop(node: &Node) -> bool {
    matches!(node, Node::For(_)) || node.children().into_iter().any(has_loop)
}

impl Finder {
    fn node(&mut self, node: &Node, known: &Set) {
        let narrower = match node {
            Node::For(header) if has_loop(&header.body) => self.for_loop(header, known),
            _ => None,
        };
        node.children().into_iter().for_each(|child| self.node(child, narrower.as_ref().unwrap_or(known)));
    }

    /// What is known within the loop, if it gets a test.
    fn for_loop(&mut self, header: &For, known: &Set) -> Option<Set> {
        let needs =
            header.body.instances().into_iter().filter_map(|instance| self.needs.get(&instance.statement.tag()));
        let any = needs.cloned().reduce(Set::union)?.coalesce();
        let any = if any.disjuncts() > MOST_ALTERNATIVES { Set::from_basic_set(any.simple_hull()) } else { any };
        if known.is_subset(&any) {
            return None;
        }
        self.tests.insert(header.number, AstBuild::new(known).condition(&any.clone().gist_params(known)));
        Some(any.intersect(known).coalesce())
    }
}
