//! polly-rs reads textual LLVM IR and prints the polyhedral model of its loops.
//!
//! The modules are layered: each imports only those declared before it.

#![deny(missing_docs, unsafe_code)]

mod arena;

mod options;

mod ir;

mod cfg;

mod parse;

mod write;

mod scev;

mod alias;

mod prepare;

mod affine;

mod detect;

#[allow(unsafe_code)]
mod poly;

mod scop;

mod build;

mod deps;

mod transform;

mod schedule;

mod pipeline;

mod ast;

mod codegen;

mod analyze;

mod loops;

mod optimize;

mod report;

mod openmp;

mod picture;

mod compare;

mod verify;

mod toolchain;

mod cli;

#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzz;

pub use cli::main;
