//! Tests of the program as a user runs it.

mod cases;
mod check;
mod deps;
mod diff;
mod formats;
mod inputs;
mod layers;
mod loops;
mod pictures;
mod polly;
mod reports;
mod support;
mod verify;
