//! Cost against army size, as an SVG with two logarithmic axes.

use crate::measure::Runs;
use anyhow::Result;
use std::fmt::Write;

const SIZES: [u32; 6] = [1000, 1600, 4000, 8000, 16_000, 50_000];
/// Each workload's colour, and the peer's CPU ms a game second at 1,000, 4,000 and 8,000 units.
const WORKLOADS: [(&str, &str, [f64; 3]); 3] = [
    ("fight", "#c2410c", [219.0, 1710.0, 5230.0]),
    ("brawl", "#7e22ce", [42.0, 331.0, 1160.0]),
    ("move", "#0369a1", [64.0, 440.0, 753.0]),
];
const PEER_SIZES: [u32; 3] = [1000, 4000, 8000];

fn x(units: u32) -> f64 {
    80.0 + 500.0 * (f64::from(units) / 1000.0).log(50.0)
}

fn y(cost: f64) -> f64 {
    286.0 - 64.0 * cost.log10()
}

pub fn draw(runs: &mut Runs) -> Result<String> {
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 410" font-family="sans-serif" font-size="13">
<rect width="680" height="410" fill="white"/>
<text x="80" y="18">CPU ms for one game second. Above 1,000 a match cannot keep real time.</text>
<text x="330" y="398" text-anchor="middle">Units</text>
"##,
    );
    for cost in [0.1, 1.0, 10.0, 100.0, 1000.0, 10_000.0] {
        let (at, colour) = (y(cost), if cost == 1000.0 { "#666" } else { "#ddd" });
        writeln!(svg, r#"<path d="M80 {at:.0}H580" stroke="{colour}"/>"#)?;
        writeln!(svg, r#"<text x="70" y="{:.0}" text-anchor="end">{cost}</text>"#, at + 4.0)?;
    }
    for units in SIZES {
        writeln!(svg, r#"<text x="{:.0}" y="374" text-anchor="middle">{units}</text>"#, x(units))?;
    }
    for (place, (workload, colour, peer)) in WORKLOADS.into_iter().enumerate() {
        let mut ours = Vec::new();
        for units in SIZES {
            ours.push((units, runs.timed(&format!("{workload} --units {units}"))?.number("cpu_ms_per_game_second")?));
        }
        let lines = [("Gravefire", "none", ours), ("peer", "6 4", PEER_SIZES.into_iter().zip(peer).collect())];
        for (column, (engine, dashes, points)) in lines.into_iter().enumerate() {
            let points: Vec<_> =
                points.iter().map(|&(units, cost)| format!("{:.0},{:.0}", x(units), y(cost))).collect();
            let stroke = format!(r#"fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}""#);
            let (left, top) = (330 + 150 * column, 295 + 20 * place);
            writeln!(svg, r#"<polyline points="{}" {stroke}/>"#, points.join(" "))?;
            writeln!(svg, r#"<path d="M{left} {top}h26" {stroke}/>"#)?;
            writeln!(svg, r#"<text x="{}" y="{}">{workload}, {engine}</text>"#, left + 32, top + 4)?;
        }
    }
    Ok(svg + "</svg>\n")
}
