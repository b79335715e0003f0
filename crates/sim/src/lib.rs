//! The simulation: state, orders, abilities, pathing and sight.
