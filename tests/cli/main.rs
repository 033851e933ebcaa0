//! Tests of the program as a user runs it.

mod cases;
mod cc;
mod check;
mod codegen;
mod deps;
mod diff;
mod files;
mod formats;
mod inputs;
mod layers;
mod loops;
mod names;
mod openmp;
mod orders;
mod passes;
mod pictures;
mod polly;
mod reports;
mod schedule;
mod support;
mod verify;
