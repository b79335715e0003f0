//! The file stack, object tables with their origins, typed rules and terrain.
