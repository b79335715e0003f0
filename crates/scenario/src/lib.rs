//! Scenario files, benchmarks and checks.
pub mod check;
