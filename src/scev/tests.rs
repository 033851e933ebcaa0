//! Expressions and counts of small functions.
