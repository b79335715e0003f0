//! Parsers for the values of flags that several commands have.

use std::ops::RangeInclusive;

pub fn within(range: RangeInclusive<f32>) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |text| {
        let number = text.trim().trim_end_matches('%').parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("must be a number from {} to {}", range.start(), range.end()))
    }
}

pub fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let sides =
        text.split_once(['x', 'X']).and_then(|(width, height)| Some([width.parse().ok()?, height.parse().ok()?]));
    sides.ok_or("must be a width and a height, such as 800x600")
}
