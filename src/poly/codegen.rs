//! isl's generation of loop nests from schedules, and their printing as C.

use super::binding::{Pass, Pointer, Returned, c_string, take_string};
use super::{Id, PwAff, PwMultiAff, Schedule, Set, UnionMap, UnionSet, Val, context};
use std::ffi::{c_char, c_int};
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe};

object!(
    /// A place in a nest under construction: what is known there, and the loops around it.
    AstBuild = "ast_build"
);
object!(AstExpr = "ast_expr");
object!(AstNode = "ast_node");
object!(ScheduleNode = "schedule_node");

const FORMAT_C: c_int = 4;
const NODE_BAND: c_int = 0;

unsafe extern "C" {
    fn isl_options_set_ast_build_atomic_upper_bound(context: usize, on: c_int) -> c_int;
    fn isl_options_set_ast_build_detect_min_max(context: usize, on: c_int) -> c_int;
    fn isl_ast_build_set_before_each_for(
        build: Pointer,
        call: unsafe extern "C" fn(Pointer, Pointer) -> Pointer,
        user: Pointer,
    ) -> Pointer;
    fn isl_ast_build_set_after_each_for(
        build: Pointer,
        call: unsafe extern "C" fn(Pointer, Pointer, Pointer) -> Pointer,
        user: Pointer,
    ) -> Pointer;
    fn isl_ast_expr_to_C_str(expr: Pointer) -> *mut c_char;
    fn isl_ast_node_print(node: Pointer, printer: Pointer, options: Pointer) -> Pointer;
    fn isl_ast_node_for_print(node: Pointer, printer: Pointer, options: Pointer) -> Pointer;
    fn isl_ast_print_options_alloc(context: usize) -> Pointer;
    fn isl_ast_print_options_set_print_for(
        options: Pointer,
        call: unsafe extern "C" fn(Pointer, Pointer, Pointer, Pointer) -> Pointer,
        user: Pointer,
    ) -> Pointer;
    fn isl_printer_to_str(context: usize) -> Pointer;
    fn isl_printer_set_output_format(printer: Pointer, format: c_int) -> Pointer;
    fn isl_printer_indent(printer: Pointer, spaces: c_int) -> Pointer;
    fn isl_printer_start_line(printer: Pointer) -> Pointer;
    fn isl_printer_print_str(printer: Pointer, text: *const c_char) -> Pointer;
    fn isl_printer_print_pw_aff(printer: Pointer, function: Pointer) -> Pointer;
    fn isl_printer_end_line(printer: Pointer) -> Pointer;
    fn isl_printer_get_str(printer: Pointer) -> *mut c_char;
    fn isl_printer_free(printer: Pointer) -> Pointer;
    fn isl_schedule_node_get_type(node: Pointer) -> c_int;
    fn isl_schedule_map_schedule_node_bottom_up(
        schedule: Pointer,
        call: unsafe extern "C" fn(Pointer, Pointer) -> Pointer,
        user: Pointer,
    ) -> Pointer;
}

methods!(AstBuild = "ast_build" {
    fn from_context(parameters: Set) -> AstBuild;
    /// From the instances below this place to the values of the loop counters around it.
    fn schedule(&self) -> UnionMap = "get_schedule";
    fn condition(&self, parameters: Set) -> AstExpr = "expr_from_set";
    fn access(&self, cell: PwMultiAff) -> AstExpr = "access_from_pw_multi_aff";
    fn node_from_schedule(&self, schedule: Schedule) -> AstNode;
});

methods!(AstExpr = "ast_expr" {
    fn from_val(value: Val) -> AstExpr;
    fn and(self, other: AstExpr) -> AstExpr;
    fn or(self, other: AstExpr) -> AstExpr;
    fn eq(self, other: AstExpr) -> AstExpr;
    fn le(self, other: AstExpr) -> AstExpr;
    fn address_of(self) -> AstExpr;
});

methods!(AstNode = "ast_node" {
    fn annotation(&self) -> Id = "get_annotation";
    fn iterator(&self) -> AstExpr = "for_get_iterator";
});

methods!(ScheduleNode = "schedule_node" {
    /// The instances that reach this node.
    fn domain(&self) -> UnionSet = "get_domain";
    /// The number of loops around it.
    fn depth(&self) -> usize = "get_schedule_depth";
    fn insert_mark(self, mark: Id) -> ScheduleNode;
});

/// Is told of each loop as it is generated.
pub trait LoopVisitor {
    /// Gives a number for the loop, which [`AstNode::to_c`] hands back.
    fn enter(&mut self, place: &AstBuild) -> usize;
    fn leave(&mut self);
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

    pub fn generate<V: LoopVisitor>(self, schedule: Schedule, visitor: &mut V) -> AstNode {
        unsafe extern "C" fn before<V: LoopVisitor>(place: Pointer, user: Pointer) -> Pointer {
            let place = ManuallyDrop::new(AstBuild(place));
            // SAFETY: `user` is lent below.
            let number = unsafe { Callback::<&mut V>::call(user, |visitor| visitor.enter(&place)) };
            number.map_or(std::ptr::null_mut(), |number| Pass::<Id>::pass(Id::new("loop", number)))
        }
        unsafe extern "C" fn after<V: LoopVisitor>(node: Pointer, _: Pointer, user: Pointer) -> Pointer {
            // SAFETY: `user` is lent below.
            unsafe { Callback::<&mut V>::call(user, |visitor| visitor.leave()) };
            node
        }
        Callback::lend(visitor, |user| {
            // SAFETY: isl accepts null, and the build that holds `user` is dropped before `lend` returns.
            let build = unsafe {
                let build = isl_ast_build_set_before_each_for(Pass::<AstBuild>::pass(self), before::<V>, user);
                AstBuild::returned(isl_ast_build_set_after_each_for(build, after::<V>, user))
            };
            build.node_from_schedule(schedule)
        })
    }
}

/// The text that `print` writes to a printer in C format.
///
/// # Safety
/// `print` must take the printer and give it back, or free it and give null.
unsafe fn print_c(print: impl FnOnce(Pointer) -> Pointer) -> String {
    // SAFETY: the caller's promise; each of these accepts null.
    context::unlimited(|| unsafe {
        let printer = print(isl_printer_set_output_format(isl_printer_to_str(context::raw()), FORMAT_C));
        let text = take_string(isl_printer_get_str(printer));
        isl_printer_free(printer);
        text
    })
}

impl AstNode {
    /// The code of a generated nest. `notes` gets each loop's number and counter, and gives lines to put before it.
    pub fn to_c<F: FnMut(usize, String) -> Vec<String>>(&self, indent: u8, notes: F) -> String {
        unsafe extern "C" fn print_for<F: FnMut(usize, String) -> Vec<String>>(
            mut printer: Pointer,
            options: Pointer,
            node: Pointer,
            user: Pointer,
        ) -> Pointer {
            let this = ManuallyDrop::new(AstNode(node));
            // SAFETY: `user` is lent below, each line outlives its call, and isl accepts a null printer.
            unsafe {
                let lines = Callback::<F>::call(user, |notes| notes(this.annotation().tag(), this.iterator().to_c()));
                for line in lines.iter().flatten().map(|line| c_string(line)) {
                    printer =
                        isl_printer_end_line(isl_printer_print_str(isl_printer_start_line(printer), line.as_ptr()));
                }
                isl_ast_node_for_print(node, printer, options)
            }
        }
        if self.0.is_null() {
            return Option::<String>::failed().unwrap_or_default();
        }
        // SAFETY: the node is live, and printing frees the options that hold `user`.
        Callback::lend(notes, |user| unsafe {
            print_c(|printer| {
                let options = isl_ast_print_options_alloc(context::raw());
                let options = isl_ast_print_options_set_print_for(options, print_for::<F>, user);
                isl_ast_node_print(self.0, isl_printer_indent(printer, indent.into()), options)
            })
        })
    }
}

impl AstExpr {
    pub fn to_c(&self) -> String {
        // SAFETY: isl accepts null here, and gives the string to us.
        context::unlimited(|| unsafe { take_string(isl_ast_expr_to_C_str(self.0)) })
    }
}

impl PwAff {
    /// A function of the parameters as a C expression.
    pub fn to_c(&self) -> String {
        // SAFETY: isl only reads the function, and accepts null.
        unsafe { print_c(|printer| isl_printer_print_pw_aff(printer, self.0)) }
    }
}

impl Schedule {
    /// Puts a mark above each band for which `mark` gives one.
    pub fn mark_bands<F: FnMut(&ScheduleNode) -> Option<Id>>(self, mark: F) -> Schedule {
        unsafe extern "C" fn visit<F: FnMut(&ScheduleNode) -> Option<Id>>(node: Pointer, user: Pointer) -> Pointer {
            let node = ScheduleNode(node);
            // SAFETY: isl gives us the node, and `user` is lent below.
            let mark = unsafe {
                let is_band = isl_schedule_node_get_type(node.0) == NODE_BAND;
                Callback::<F>::call(user, |mark| is_band.then(|| mark(&node))).flatten().flatten()
            };
            Pass::<ScheduleNode>::pass(match mark {
                Some(mark) => node.insert_mark(mark),
                None => node,
            })
        }
        // SAFETY: isl takes the schedule, accepts null, and keeps no hold on `user`.
        Callback::lend(mark, |user| unsafe {
            Schedule::returned(isl_schedule_map_schedule_node_bottom_up(Pass::<Schedule>::pass(self), visit::<F>, user))
        })
    }
}
