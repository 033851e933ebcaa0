//! What `optimize` does to the nests of a function: the old and the new loops, and pictures of the new order.

use super::nest::{self, Request};
use super::stage::{OPERATIONS, Setting, Trouble};
use super::{counters, mosaic, order, render};
use crate::optimize::{NewCode, Optimized};
use crate::poly::{self, AstBuild, Dim, Visitor};
use crate::report::code;
use crate::report::loops::{Loop, Names};
use crate::report::remarks::{self, Remark};
use crate::scop::{Scop, Statement};
use serde::Serialize;
use std::cmp::Reverse;

/// The most statements of one region whose order is drawn.
const PICTURES: usize = 4;

#[derive(Default)]
pub struct Changes {
    changed: Vec<Change>,
    kept: Vec<Remark>,
    pub troubles: Vec<Trouble>,
}

/// One region with new code.
#[derive(Serialize)]
pub struct Change {
    /// Those of its loops' headers, in the IR.
    #[serde(skip)]
    lines: Vec<usize>,
    message: String,
    /// Lines of C, each with its indentation.
    old: Vec<(usize, String)>,
    new: Vec<(usize, String)>,
    /// The statements and parameters in those, each with what it is in the source.
    glossary: Vec<(String, String)>,
    figures: Vec<Figure>,
    left_out: usize,
}

#[derive(Serialize)]
struct Figure {
    name: String,
    place: String,
    /// How many instances it shows.
    steps: usize,
    picture: Option<String>,
    trouble: Option<String>,
}

impl Changes {
    pub fn new(optimized: &Optimized, request: &Request) -> Self {
        let facts = optimized.analysis.facts();
        let (remarks, kept): (Vec<Remark>, _) =
            remarks::of(optimized, request.file, request.lines).into_iter().partition(|remark| remark.optimized);
        let (names, mut all) = (Names::new(facts), Self { kept, ..Self::default() });
        for new in &optimized.regions {
            let loops = facts.loops().ids().filter(|&id| facts.area(new.scop.extent).has_loop(id));
            let headers = loops.map(|id| facts.function.blocks[facts.loops().header(id)].span);
            let lines: Vec<usize> = headers.map(|span| request.lines.position(span.start as usize).0).collect();
            if let Some(remark) = remarks.iter().find(|remark| lines.contains(&remark.location.line)) {
                let change = all.change(new, &names, remark, lines, request);
                all.changed.push(change);
            }
        }
        all
    }

    fn change(
        &mut self,
        new: &NewCode,
        names: &Names,
        remark: &Remark,
        lines: Vec<usize>,
        request: &Request,
    ) -> Change {
        let mut noted = |trouble: Trouble| {
            let text = trouble.to_string();
            // The model for generating code may hold for fewer values than the one that `--param` is meant for.
            self.troubles.extend(Some(trouble).filter(|trouble| !matches!(trouble, Trouble::Outside { .. })));
            text
        };
        let place = |statement: &Statement| nest::statement_place(names.facts(), statement, request);
        let mut statements: Vec<&Statement> = drawable(&new.scop).collect();
        let parameters = super::parameter_names(&new.scop, names).into_iter().filter(|[source, own]| source != own);
        let glossary = new.scop.statements.iter().map(|statement| {
            let is_copy = statement.loops.len() < statement.domain.dim(Dim::SET);
            if is_copy {
                return (statement.name.clone(), format!("fills a buffer for {}", place(statement)));
            }
            let counters = counters::labels(names, statement).join(", ");
            (format!("{}({counters})", statement.name), format!("is at {}", place(statement)))
        });
        let glossary = glossary.chain(parameters.map(|[source, own]| (own, format!("is {source}")))).collect();
        statements.sort_by_key(|statement| Reverse(statement.loops.len()));
        let figure = |statement: &&Statement| {
            let order = order_of(new, names, statement, request.settings).map_err(&mut noted);
            Figure {
                name: statement.name.clone(),
                place: place(statement),
                steps: order.as_ref().map_or(0, |order| order.visits.len()),
                picture: order.as_ref().ok().map(|order| render::picture(&mosaic::of(order), false)),
                trouble: order.err(),
            }
        };
        let figures = statements.iter().take(PICTURES).map(figure).collect();
        Change {
            lines,
            message: remark.message.clone(),
            old: indented(&poly::budget(OPERATIONS, || old_nest(&new.scop)).unwrap_or_else(|why| noted(why.into()))),
            new: indented(remark.schedule.as_deref().unwrap_or_default()),
            glossary,
            figures,
            left_out: statements.len().saturating_sub(PICTURES),
        }
    }

    /// The regions that hold some of these loops.
    pub fn of(&self, loops: &[Loop]) -> Vec<&Change> {
        self.changed.iter().filter(|change| loops.iter().any(|own| change.lines.contains(&own.location.line))).collect()
    }

    /// Why an outermost loop keeps its code.
    pub fn why_kept(&self, outermost: &Loop) -> Option<&str> {
        self.kept.iter().find(|remark| remark.location.line == outermost.location.line).map(|remark| &*remark.message)
    }
}

/// The program's own statements that lie in loops. Those that fill a buffer count none of its loops.
pub fn drawable(scop: &Scop) -> impl Iterator<Item = &Statement> {
    scop.statements.iter().filter(|statement| !statement.loops.is_empty())
}

/// The picture of a statement's new order as a file of its own, and its notes, the last of which is `note` unless that is empty.
pub fn plot_order(
    new: &NewCode,
    names: &Names,
    statement: &Statement,
    settings: &[Setting],
    note: &str,
) -> Result<(String, Vec<String>), Trouble> {
    let mut order = order_of(new, names, statement, settings)?;
    order.notes.extend((!note.is_empty()).then(|| note.into()));
    Ok((render::picture(&mosaic::of(&order), true), order.notes))
}

fn order_of(
    new: &NewCode,
    names: &Names,
    statement: &Statement,
    settings: &[Setting],
) -> Result<order::Order, Trouble> {
    let mut order = order::of(&new.scop, names, statement, settings)?;
    if new.loops.iter().any(|style| style.jam.is_some() || style.has_threads) {
        order
            .notes
            .push("Iterations that run in step, as vectors or in threads are numbered one after another.".into());
    }
    Ok(order)
}

fn indented(code: &str) -> Vec<(usize, String)> {
    code.lines().map(|line| (line.len() - line.trim_start().len(), line.into())).collect()
}

/// The same statements in the program's order, as C.
fn old_nest(scop: &Scop) -> String {
    struct Unconcerned;
    impl Visitor for Unconcerned {
        fn enter(&mut self, _: &AstBuild) -> usize {
            0
        }

        fn leave(&mut self) {}
    }
    let mut old = scop.clone();
    old.order.replacement = None;
    code::as_c(&AstBuild::new(&old.context).generate(old.schedule_tree(), &mut Unconcerned), 0, &mut |_| Vec::new())
}
