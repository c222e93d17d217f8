//! [`Chart`] → PNG. It holds only figures, so that one font serves every language.

use anyhow::{Result, anyhow};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::views::{Chart, Line, say, spans};

/// Twice a phone's embed width, so that it stays sharp.
const WIDTH: i32 = 640;
const BARS_TOP: i32 = 20;
const BARS_LEFT: i32 = 90;
/// Leaves room for a label.
const LONGEST_BAR: f64 = 450.0;
const BAR: i32 = 24;
/// Two bars, and the gap that sets them off from the next two.
const ROW: i32 = 2 * BAR + 10;

// It brings its own background, so that it reads the same on dark and light themes.
const PAPER: RGBColor = RGBColor(0x23, 0x25, 0x2b);
const INK: RGBColor = RGBColor(0xf2, 0xf3, 0xf5);
const PLAYER: RGBColor = RGBColor(0xfd, 0xcb, 0x58);
const BEST: RGBColor = RGBColor(0x55, 0xac, 0xee);

/// The lines that go above it.
pub(super) fn legend(chart: &Chart) -> [Line; 3] {
    [
        Line::new(),
        say!("chart-axis").into(),
        spans![
            "🟨 ",
            say!("chart-player"),
            "\u{2002}🟦 ",
            chart.best_name.clone()
        ],
    ]
}

pub(super) fn png(chart: &Chart) -> Result<Vec<u8>> {
    let size = (
        WIDTH as u32,
        (BARS_TOP + ROW * chart.labels.len() as i32 + 10) as u32,
    );
    let mut pixels = vec![0; (size.0 * size.1 * 3) as usize];
    draw(chart, size, &mut pixels)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.0, size.1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
}

/// The bars lie on their sides, so that each has room for its own label at its end.
fn draw(chart: &Chart, size: (u32, u32), pixels: &mut [u8]) -> Result<()> {
    plotters::style::register_font("sans-serif", FontStyle::Normal, dejavu::sans::regular())
        .map_err(|_| anyhow!("the chart's font is unreadable"))?;
    let canvas = BitMapBackend::with_buffer(pixels, size).into_drawing_area();
    canvas.fill(&PAPER)?;
    let write = |text: &str, size: u32, colour: RGBColor, side, at| {
        canvas.draw_text(
            text,
            &("sans-serif", size)
                .into_font()
                .color(&colour)
                .pos(Pos::new(side, VPos::Center)),
            at,
        )
    };
    let block = |corner, opposite, colour: RGBColor| {
        canvas.draw(&Rectangle::new([corner, opposite], colour.filled()))
    };

    let longest = chart
        .player
        .iter()
        .chain(&chart.best)
        .copied()
        .fold(f64::EPSILON, f64::max);
    for (((row, label), &player), &best) in
        (0..).zip(&chart.labels).zip(&chart.player).zip(&chart.best)
    {
        let middle = BARS_TOP + row * ROW + BAR;
        write(label, 28, INK, HPos::Right, (BARS_LEFT - 14, middle))?;
        block(
            (BARS_LEFT - 2, middle - BAR),
            (BARS_LEFT, middle + BAR),
            INK,
        )?;
        for (share, top, colour) in [(player, middle - BAR, PLAYER), (best, middle, BEST)] {
            if share > 0.0 {
                let end = BARS_LEFT + (share / longest * LONGEST_BAR).ceil() as i32;
                let percent = if share < 0.005 {
                    "<1%".into()
                } else {
                    format!("{:.0}%", share * 100.0)
                };
                block((BARS_LEFT, top), (end, top + BAR), colour)?;
                write(
                    &percent,
                    24,
                    colour,
                    HPos::Left,
                    (end + 8, top + BAR / 2 + 2),
                )?;
            }
        }
    }
    Ok(canvas.present()?)
}
