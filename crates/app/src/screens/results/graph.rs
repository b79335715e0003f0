//! One measure over the length of the match, with a line for each player.

use super::{PlayerHistory, Statistic};
use egui::{Align2, Painter, Rect, pos2, vec2};
use gravefire_client::{minutes_and_seconds, theme};

pub fn paint(painter: &Painter, area: Rect, (name, statistic): Statistic, histories: &[PlayerHistory]) {
    painter.rect_filled(area, 3, theme::WELL);
    theme::outline(painter, area, 1.0, theme::EDGE);
    theme::bold(painter, area.center_top() + vec2(0.0, 6.0), Align2::CENTER_TOP, name, 16.0, theme::GOLD);
    let plot = Rect::from_min_max(area.min + vec2(50.0, 36.0), area.max - vec2(24.0, 26.0));
    let samples = || histories.iter().flat_map(|record| &record.samples);
    let length = samples().map(|&(seconds, _)| seconds).fold(1.0, f64::max);
    let most = f64::from(samples().map(|(_, figures)| statistic(figures)).max().unwrap_or(0).max(1));
    let rise = round_step(most / f64::from((plot.height() / 40.0).max(1.0)));
    let top = (most / rise).ceil() * rise;
    let at = |seconds: f64, value: f64| plot.lerp_inside([(seconds / length) as f32, 1.0 - (value / top) as f32]);
    for value in (0..=(top / rise).round() as u32).map(|step| f64::from(step) * rise) {
        painter.hline(plot.x_range(), at(0.0, value).y, (1.0, theme::TILE));
        theme::text(
            painter,
            at(0.0, value) - vec2(7.0, 0.0),
            Align2::RIGHT_CENTER,
            &value.to_string(),
            12.0,
            theme::MUTED,
        );
    }
    let stride = 60.0 * round_step(length / 60.0 / f64::from((plot.width() / 70.0).max(1.0)));
    for seconds in (0..=(length / stride) as u32).map(|step| f64::from(step) * stride) {
        let foot = pos2(at(seconds, 0.0).x, plot.bottom() + 6.0);
        theme::text(painter, foot, Align2::CENTER_TOP, &minutes_and_seconds(seconds), 12.0, theme::MUTED);
    }
    for record in histories {
        let points = record.samples.iter().map(|(seconds, figures)| at(*seconds, statistic(figures).into()));
        painter.line(points.collect(), (2.0, record.color));
    }
}

/// The smallest of 1, 2, 5, 10, 20, 50 and so on that is at least this.
fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.max(1.0).log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|lead| lead * power).find(|&step| step >= least).unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    #[test]
    fn steps_are_round_and_whole() {
        let steps = [0.0, 0.3, 1.0, 1.1, 4.0, 7.0, 130.0, 5000.0].map(super::round_step);
        assert_eq!(steps, [1.0, 1.0, 1.0, 2.0, 5.0, 10.0, 200.0, 5000.0]);
    }
}
