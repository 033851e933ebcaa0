//! Puts an unknown loop's obstacles in words, each with what to change.

use super::{Names, formula};
use crate::affine::Facts;
use crate::detect::{CallKind, Reason, Rejection};
use crate::ir::{Inst, Span, Type, ValueId};
use crate::loops::Obstacle;
use crate::scop::{AssumptionKind, Cause, Dismissal};

const PLAIN_FLAGS: &str = "compile with -fno-vectorize -fno-slp-vectorize -fno-unroll-loops (clang, flang) or \
    -Cno-vectorize-loops -Cno-vectorize-slp -Cllvm-args=-unroll-runtime=false (rustc), or at -O1";

const PLAIN_SUBSCRIPTS: &str = "use signed counters as wide as a pointer, and keep each subscript within its dimension";

const MOVE_THE_CALL: &str = "move the call out of the loop";

pub struct Wording {
    pub code: &'static str,
    pub message: String,
    pub help: &'static str,
    /// `None` stands for the loop's header.
    pub span: Option<Span>,
}

pub fn in_words(facts: Facts, names: &Names, obstacle: &Obstacle) -> Wording {
    let transformed = |code: &'static str| Wording {
        code,
        message: format!("the compiler has {code} this loop"),
        help: PLAIN_FLAGS,
        span: None,
    };
    match obstacle {
        Obstacle::Rejected(rejection) => of_rejection(facts, names, *rejection),
        Obstacle::Dismissed(dismissal) => of_dismissal(dismissal),
        Obstacle::Coarsened(why) => Wording {
            code: "coarse-model",
            message: format!(
                "the budget for exact conditions ran out ({}), so guarded stores count as may-writes",
                why.cause
            ),
            ..of_dismissal(why)
        },
        Obstacle::Narrow { model, needed, span } => Wording {
            code: "narrow-conditions",
            message: format!(
                "the model holds only if {}, which leaves ordinary runs out",
                formula(names, &model.scop, needed)
            ),
            help: PLAIN_SUBSCRIPTS,
            span: Some(*span),
        },
        Obstacle::Undecided { source, sink } => Wording {
            code: "undecided-dependence",
            message: format!(
                "two iterations may depend on each other through {}, but neither an example nor a proof to the contrary was found",
                match facts
                    .function
                    .inst(*source)
                    .and_then(Inst::address)
                    .zip(facts.function.inst(*sink).and_then(Inst::address))
                {
                    Some(_) => names.array_of(*source),
                    None => names.carried(*source),
                }
            ),
            help: "state how the bounds and subscripts are related, with `__builtin_assume` or a test before the loop",
            span: None,
        },
        Obstacle::Scratch { store } => Wording {
            code: "shared-scratch",
            message: format!(
                "all iterations use {} as scratch, but a value may pass through it to a later one, or out of the loop",
                names.array_of(*store)
            ),
            help: "declare it inside the loop",
            span: None,
        },
        Obstacle::Unrolled => transformed("unrolled"),
        Obstacle::Vectorised => transformed("vectorised"),
    }
}

fn of_rejection(facts: Facts, names: &Names, Rejection { reason, instruction, span }: Rejection) -> Wording {
    let about = |name: fn(&Names, ValueId) -> String| instruction.map(|at| name(names, at)).unwrap_or_default();
    let (callee, array) = (|| about(|names, at| names.callee(at)), || about(|names, at| names.array_of(at)));
    let accessed = || {
        instruction
            .and_then(|at| Some(facts.accessed_type(at, facts.function.inst(at)?).to_string()))
            .unwrap_or_default()
    };
    let (message, help) = match reason {
        Reason::Call => (
            format!("the call of {} may have effects that cannot be modelled", callee()),
            instruction
                .and_then(|call| facts.function.inst(call).zip(Some(call)))
                .map_or(MOVE_THE_CALL, |(inst, call)| about_call(facts, inst, call)),
        ),
        Reason::NonAffineAccess => (
            format!(
                "the subscript of {} is indirect or not affine, so two iterations may touch the same element",
                array()
            ),
            "compute the subscript from the counters and from values that the loop does not change",
        ),
        Reason::VariantBase => (
            format!(
                "the pointer {} changes from one iteration to the next, so two of them may reach the same memory",
                array()
            ),
            "keep the data in one array, and index that",
        ),
        Reason::NotSimple => (
            format!("the access to {} is volatile or atomic", array()),
            "use plain accesses in the loop, and synchronise outside it",
        ),
        Reason::Unsized => (
            format!("the accessed type {} is a scalable vector, whose size is not known at compile time", accessed()),
            PLAIN_FLAGS,
        ),
        Reason::LoopBound => {
            (reason.to_string(), "end the loop by comparing its counter with a value that is known before it starts")
        }
        Reason::SeveralExits => {
            (reason.to_string(), "replace `break` and `return` by a flag, or find the end in a loop of its own first")
        }
        Reason::NoExit => (reason.to_string(), "give the loop a bound"),
        Reason::Alloca => (reason.to_string(), "declare the variable-length array before the loop"),
        Reason::Irreducible | Reason::Terminator | Reason::IndirectPredecessor | Reason::PartialLoop => (
            reason.to_string(),
            "use structured control flow: no jumps into a loop, computed `goto` or exception handlers",
        ),
        Reason::UnknownInstruction => {
            (reason.to_string(), "move atomic operations, fences and exception handling out of the loop")
        }
        Reason::UndefinedCondition => (reason.to_string(), "initialise the variable that the condition reads"),
        _ => (reason.to_string(), "move the loop into a function of its own, with simple control flow"),
    };
    Wording { code: reason.code(), message, help, span: Some(span) }
}

/// `const` is a promise that only the author can make, and only of a function from numbers to a number.
fn about_call(facts: Facts, inst: &Inst, call: ValueId) -> &'static str {
    let (module, function) = (facts.module, facts.function);
    let Some(callee) = module.callee(function, inst) else {
        return "call the function by its name, or move the call out of the loop";
    };
    let is_number = |value: ValueId| matches!(function.ty(value), Type::Int(_) | Type::Float(_));
    match module.body(callee) {
        _ if CallKind::of(&facts, inst) == Some(CallKind::Pure) => "do not read errno, or compile with -fno-math-errno",
        Some(_) => "move the call out of the loop, or take from the function its own unknown calls and its recursion",
        None if is_number(call)
            && !inst.arguments().is_empty()
            && inst.arguments().iter().all(|&next| is_number(next)) =>
        {
            "name the source that defines it too; or, if it only computes its result from its arguments, declare it `__attribute__((const))`"
        }
        None => "move the call out of the loop, or name the source that defines it too",
    }
}

fn of_dismissal(Dismissal { cause, span }: &Dismissal) -> Wording {
    let help = match cause {
        Cause::Budget { .. } => "raise the budget, or simplify the conditions and subscripts",
        Cause::TooComplex(_) => "simplify the conditions: `%`, `/` and `||` each multiply the cases",
        Cause::AliasCheck(_) => "index one array, instead of using several pointers into it",
        Cause::NotHoisted | Cause::Infeasible(Some(AssumptionKind::InvariantLoad)) => {
            "copy the bound or pointer into a local variable before the loop"
        }
        Cause::Internal(_) => "please report this, with the input",
        _ => PLAIN_SUBSCRIPTS,
    };
    Wording { code: cause.code(), message: format!("the loop has no model: {cause}"), help, span: Some(*span) }
}
