//! isl's generation of loop nests from schedules.

use super::binding::{Pass, Pointer, Returned, take_string};
use super::{Id, Node, PwAff, PwMultiAff, Schedule, Set, Term, UnionMap, context};
use std::ffi::{c_char, c_int};
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe};

object!(
    /// A place in a nest under construction: what is known there, and the loops around it.
    AstBuild = "ast_build"
);
object!(AstExpr = "ast_expr");
object!(AstNode = "ast_node");
object!(IdList = "id_list");

const FORMAT_C: c_int = 4;

type AtNode = unsafe extern "C" fn(Pointer, Pointer, Pointer) -> Pointer;

unsafe extern "C" {
    fn isl_options_set_ast_build_atomic_upper_bound(context: usize, on: c_int) -> c_int;
    fn isl_options_set_ast_build_detect_min_max(context: usize, on: c_int) -> c_int;
    fn isl_ast_build_set_before_each_for(
        build: Pointer,
        call: unsafe extern "C" fn(Pointer, Pointer) -> Pointer,
        user: Pointer,
    ) -> Pointer;
    fn isl_ast_build_set_after_each_for(build: Pointer, call: AtNode, user: Pointer) -> Pointer;
    fn isl_ast_build_set_at_each_domain(build: Pointer, call: AtNode, user: Pointer) -> Pointer;
    fn isl_printer_to_str(context: usize) -> Pointer;
    fn isl_printer_set_output_format(printer: Pointer, format: c_int) -> Pointer;
    fn isl_printer_print_pw_aff(printer: Pointer, function: Pointer) -> Pointer;
    fn isl_printer_get_str(printer: Pointer) -> *mut c_char;
    fn isl_printer_free(printer: Pointer) -> Pointer;
}

methods!(AstBuild = "ast_build" {
    fn from_context(parameters: Set) -> AstBuild;
    /// From the instances below this place to the values of the loop counters around it.
    fn schedule(&self) -> UnionMap = "get_schedule";
    /// The same place, where the counters are known to be in `known` too.
    fn restrict(self, known: Set) -> AstBuild;
    fn set_iterators(self, names: IdList) -> AstBuild;
    fn expr_from_set(&self, holds: Set) -> AstExpr;
    fn expr_from_pw_aff(&self, function: PwAff) -> AstExpr;
    fn access_from_pw_multi_aff(&self, cell: PwMultiAff) -> AstExpr;
    fn node_from_schedule(&self, schedule: Schedule) -> AstNode;
});

methods!(AstNode = "ast_node" {
    fn set_annotation(self, note: Id) -> AstNode;
});

methods!(IdList = "id_list" {
    fn alloc(context, room: usize) -> IdList;
    fn add(self, name: Id) -> IdList;
});

/// Is told of each loop and each statement as it is generated.
pub trait Visitor {
    /// Gives a number for the loop, which the tree hands back.
    fn enter(&mut self, place: &AstBuild) -> usize;
    fn leave(&mut self);
    /// The same for a statement.
    fn instance(&mut self, _place: &AstBuild) -> usize {
        0
    }
}

/// Rust state on its way through isl. A panic must not unwind through C, so it waits here.
struct Callback<T> {
    state: T,
    panic: Option<Box<dyn std::any::Any + Send>>,
}

impl<T> Callback<T> {
    /// Runs `work` with a pointer to `state`, for [`Callback::call`].
    fn lend<R>(state: T, work: impl FnOnce(Pointer) -> R) -> R {
        let mut callback = Self { state, panic: None };
        let result = work((&raw mut callback).cast());
        callback.panic.map_or(result, |payload| panic::resume_unwind(payload))
    }

    /// # Safety
    /// `user` must come from a [`Callback::lend`] of the same `T` that is still running.
    unsafe fn call<R>(user: Pointer, work: impl FnOnce(&mut T) -> R) -> Option<R> {
        // SAFETY: the caller's promise; isl makes one call at a time.
        let callback = unsafe { &mut *user.cast::<Self>() };
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(&mut callback.state)));
        result.map_err(|payload| callback.panic = Some(payload)).ok()
    }
}

impl AstBuild {
    /// The outermost place. Its loops have one upper bound each, and use `min` and `max`.
    pub fn new(parameters: &Set) -> AstBuild {
        // SAFETY: the context lives as long as the thread.
        unsafe {
            isl_options_set_ast_build_atomic_upper_bound(context::raw(), 1);
            isl_options_set_ast_build_detect_min_max(context::raw(), 1);
        }
        AstBuild::from_context(parameters)
    }

    /// Has the loop of each level of the schedule count in the variable of that position.
    pub fn with_counters(self, names: impl IntoIterator<Item = Id>) -> AstBuild {
        self.set_iterators(names.into_iter().fold(IdList::alloc(0usize), IdList::add))
    }

    /// The test for being in `set`, which is over the counters around this place.
    pub fn condition(&self, set: &Set) -> Term {
        self.expr_from_set(set).to_term()
    }

    pub fn term(&self, function: PwAff) -> Term {
        self.expr_from_pw_aff(function).to_term()
    }

    /// An array with its subscripts.
    pub fn cell(&self, cell: &PwMultiAff) -> Term {
        self.access_from_pw_multi_aff(cell).to_term()
    }

    pub fn generate<V: Visitor>(self, schedule: Schedule, visitor: &mut V) -> Node {
        unsafe extern "C" fn before<V: Visitor>(place: Pointer, user: Pointer) -> Pointer {
            let place = ManuallyDrop::new(AstBuild(place));
            // SAFETY: `user` is lent below.
            let number = unsafe { Callback::<&mut V>::call(user, |visitor| visitor.enter(&place)) };
            number.map_or(std::ptr::null_mut(), |number| Pass::<Id>::pass(Id::new("loop", number)))
        }
        unsafe extern "C" fn after<V: Visitor>(node: Pointer, _: Pointer, user: Pointer) -> Pointer {
            // SAFETY: `user` is lent below.
            unsafe { Callback::<&mut V>::call(user, |visitor| visitor.leave()) };
            node
        }
        unsafe extern "C" fn at_leaf<V: Visitor>(node: Pointer, place: Pointer, user: Pointer) -> Pointer {
            let (node, place) = (AstNode(node), ManuallyDrop::new(AstBuild(place)));
            // SAFETY: `user` is lent below.
            let number = unsafe { Callback::<&mut V>::call(user, |visitor| visitor.instance(&place)) };
            let noted = number.map(|number| node.set_annotation(Id::new("instance", number)));
            noted.map_or(std::ptr::null_mut(), Pass::<AstNode>::pass)
        }
        let root = Callback::lend(visitor, |user| {
            // SAFETY: isl accepts null, and the build that holds `user` is dropped before `lend` returns.
            let build = unsafe {
                let build = isl_ast_build_set_before_each_for(Pass::<AstBuild>::pass(self), before::<V>, user);
                let build = isl_ast_build_set_after_each_for(build, after::<V>, user);
                AstBuild::returned(isl_ast_build_set_at_each_domain(build, at_leaf::<V>, user))
            };
            build.node_from_schedule(schedule)
        });
        context::unlimited(|| root.to_node())
    }
}

impl PwAff {
    /// A function of the parameters as a C expression.
    pub fn to_c(&self) -> String {
        // SAFETY: isl only reads the function, gives the string to us, and accepts null throughout.
        context::unlimited(|| unsafe {
            let printer = isl_printer_set_output_format(isl_printer_to_str(context::raw()), FORMAT_C);
            let printer = isl_printer_print_pw_aff(printer, self.0);
            let text = take_string(isl_printer_get_str(printer));
            isl_printer_free(printer);
            text
        })
    }
}
