//! Scenario files, benchmarks and checks.
