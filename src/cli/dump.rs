//! The hidden `dump` command: single analyses, for comparison with `opt -passes='print<…>'`, and
//! the module with every function printed afresh, as it is or after the exact passes.

use crate::cfg::{Dominators, LoopId, Regions, Structure};
use crate::ir::{Function, Module, Op, Patch, Printer, Style, Uses};
use crate::prepare;
use crate::scev::Scev;
use crate::write::{Unwritable, Writer};
use std::io::Write;
use std::process::ExitCode;

pub fn run(arguments: &[String]) -> ExitCode {
    match dump(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}

fn dump(arguments: &[String]) -> Result<(), String> {
    let usage = "usage: polly-rs dump loops|regions|scev|module|exact FILE";
    let [analysis, path] = arguments else { return Err(usage.into()) };
    let list = match analysis.as_str() {
        "loops" => loops,
        "regions" => regions,
        "scev" => evolution,
        "exact" => return rewrite(path, true, |module, function| Patch::new(module, prepare::exact(module, function))),
        "module" => return rewrite(path, false, |module, function| Patch::new(module, function.clone())),
        _ => return Err(usage.into()),
    };
    let (_, module) = read(path)?;
    let mut out = std::io::stdout().lock();
    for function in module.functions.iter().filter(|function| !module.signature(function).function.has("optnone")) {
        let name = module.function_name(function).text().unwrap_or_default().escape_debug();
        let lines = list(&module, function, &Structure::new(function), &Printer::new(&module, function, Style::Opt));
        writeln!(out, "Function '{name}':\n{}", lines.join("\n")).map_err(|error| error.to_string())?;
    }
    Ok(())
}

fn read(path: &str) -> Result<(String, Module), String> {
    let bytes = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
    let text = crate::parse::decode(bytes).map_err(|error| format!("{path}: {error}"))?;
    let module = crate::parse::parse(&text).map_err(|error| format!("{path}: {error}"))?.module;
    Ok((text, module))
}

/// Prints the module with each function as `change` leaves it.
fn rewrite(
    path: &str,
    may_lose_blocks: bool,
    change: for<'m> fn(&'m Module, &Function) -> Patch<'m>,
) -> Result<(), String> {
    let (text, module) = read(path)?;
    let (writer, mut patches) = (Writer::new(&module, &text), Vec::new());
    for function in &module.functions {
        let (patch, name) = (change(&module, function), module.function_name(function));
        match writer.check(&patch) {
            Ok(()) => patches.push(patch),
            // As in `optimize`, a function stays as it is if a pass has merged a block whose address is taken.
            Err(Unwritable::LostBlock(_)) if may_lose_blocks => {}
            Err(fault) => return Err(format!("{path}: @{name}: {fault:?}")),
        }
    }
    std::io::stdout().write_all(writer.write(&patches).as_bytes()).map_err(|error| error.to_string())
}

/// The nodes of a forest, each before its children, with their depths.
fn preorder<'a, T: Copy + 'a>(roots: &[T], children: impl Fn(T) -> &'a [T]) -> Vec<(T, usize)> {
    let mut pending: Vec<_> = roots.iter().rev().map(|&root| (root, 0)).collect();
    let mut order = Vec::new();
    while let Some((node, depth)) = pending.pop() {
        pending.extend(children(node).iter().rev().map(|&child| (child, depth + 1)));
        order.push((node, depth));
    }
    order
}

fn loops(_: &Module, _: &Function, Structure { loops, .. }: &Structure, printer: &Printer) -> Vec<String> {
    let line = |(id, depth): (LoopId, usize)| {
        let roles = [
            ("<header>", &[loops.header(id)][..]),
            ("<latch>", loops.latches(id)),
            ("<exiting>", loops.exiting_blocks(id)),
        ];
        let blocks = loops.blocks(id).iter().map(|block| {
            roles.iter().filter(|role| role.1.contains(block)).fold(printer.block(*block), |text, role| text + role.0)
        });
        format!(
            "{}Loop at depth {} containing: {}",
            "    ".repeat(depth),
            depth + 1,
            blocks.collect::<Vec<_>>().join(",")
        )
    };
    preorder(loops.top_level(), |id| loops.children(id)).into_iter().map(line).collect()
}

fn regions(_: &Module, function: &Function, structure: &Structure, printer: &Printer) -> Vec<String> {
    let regions =
        Regions::new(function, &structure.cfg, &structure.dominators, &Dominators::post(function, &structure.cfg));
    let name = |block| {
        function.blocks[block].name.text().map_or_else(|| printer.block(block), |name| name.escape_debug().to_string())
    };
    let line = |(id, depth): (_, usize)| {
        let exit = regions.exit(id).map_or("<Function Return>".into(), name);
        format!("{}[{depth}] {} => {exit}", "  ".repeat(depth), name(regions.entry(id)))
    };
    preorder(&[regions.root()], |id| regions.children(id)).into_iter().map(line).collect()
}

fn evolution(module: &Module, function: &Function, structure: &Structure, printer: &Printer) -> Vec<String> {
    let (uses, loops) = (Uses::new(function), &structure.loops);
    let scev = Scev::new(module, function, structure, &uses);
    let describe =
        |e| format!("  -->  {} U: {} S: {}", scev.display(e, printer), scev.unsigned_range(e), scev.signed_range(e));
    let mut lines = Vec::new();
    for block in function.blocks.ids() {
        let around = loops.innermost(block);
        for (id, inst) in function.insts(block) {
            if !Scev::is_analyzable(function.ty(id)) || matches!(inst.op, Op::ICmp(_) | Op::FCmp(_)) {
                continue;
            }
            let e = scev.of(id);
            let mut line = describe(e);
            line.extend(Some(scev.at_scope(e, around)).filter(|&seen| seen != e).map(describe));
            if let Some(around) = around {
                let last = Some(scev.at_scope(e, loops.parent(around))).filter(|&last| scev.is_invariant(last, around));
                line +=
                    &format!("\t\tExits: {}", last.map_or("<<Unknown>>".into(), |last| scev.display(last, printer)));
            }
            lines.extend([format!("  {}", printer.instruction(id).trim_start()), line]);
        }
    }
    for id in loops.ids() {
        let header = printer.block(loops.header(id));
        lines.extend(
            scev.backedge_count(id)
                .map(|e| format!("Loop {header}: backedge-taken count is {}", scev.display(e, printer))),
        );
        lines.extend(
            scev.max_backedge_count(id).map(|max| format!("Loop {header}: constant max backedge-taken count is {max}")),
        );
    }
    lines
}
