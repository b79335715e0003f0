//! A match: seats, the clock, and each seat's stream of views.
