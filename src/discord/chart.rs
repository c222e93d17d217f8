//! [`Chart`] → PNG.

use anyhow::{Result, anyhow};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::views::{Chart, Language, say};

/// Twice a phone's embed width, so that it stays sharp.
const WIDTH: i32 = 640;
const MARGIN: i32 = 20;
const BARS_TOP: i32 = 104;
const BARS_LEFT: i32 = 90;
/// Leaves room for a label.
const LONGEST_BAR: f64 = 450.0;
const BAR: i32 = 24;
/// Two bars, and the gap that sets them off from the next two.
const ROW: i32 = 2 * BAR + 10;

// It brings its own background, so that it reads the same on dark and light themes.
const PAPER: RGBColor = RGBColor(0x23, 0x25, 0x2b);
const INK: RGBColor = RGBColor(0xf2, 0xf3, 0xf5);
const PLAYER: RGBColor = RGBColor(0xff, 0xb8, 0x3d);
const PERFECT: RGBColor = RGBColor(0x6c, 0x86, 0xd8);

pub(super) fn png(chart: &Chart, language: Language) -> Result<Vec<u8>> {
    let size = (WIDTH as u32, (BARS_TOP + ROW * chart.labels.len() as i32) as u32);
    let mut pixels = vec![0; (size.0 * size.1 * 3) as usize];
    draw(chart, language, size, &mut pixels)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.0, size.1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
}

/// The bars lie on their sides, so that each has room for its own label at its end.
fn draw(chart: &Chart, language: Language, size: (u32, u32), pixels: &mut [u8]) -> Result<()> {
    plotters::style::register_font("sans-serif", FontStyle::Normal, dejavu::sans::regular())
        .map_err(|_| anyhow!("the chart's font is unreadable"))?;
    let canvas = BitMapBackend::with_buffer(pixels, size).into_drawing_area();
    canvas.fill(&PAPER)?;
    let write = |text: &str, size: u32, colour: RGBColor, side, at| {
        canvas.draw_text(text, &("sans-serif", size).into_font().color(&colour).pos(Pos::new(side, VPos::Center)), at)
    };
    let block = |corner, opposite, colour: RGBColor| canvas.draw(&Rectangle::new([corner, opposite], colour.filled()));

    for (left, name, colour) in [(MARGIN, say!("chart-player"), PLAYER), (190, say!("chart-perfect"), PERFECT)] {
        block((left, 22), (left + 24, 46), colour)?;
        write(&language.plain(&name), 30, INK, HPos::Left, (left + 34, 34))?;
    }
    write(&language.plain(&say!("chart-axis")), 26, INK, HPos::Left, (MARGIN, BARS_TOP - 24))?;
    let longest = chart.player.iter().chain(&chart.perfect).copied().fold(f64::EPSILON, f64::max);
    for (((row, label), &player), &perfect) in (0..).zip(&chart.labels).zip(&chart.player).zip(&chart.perfect) {
        let middle = BARS_TOP + row * ROW + BAR;
        write(label, 28, INK, HPos::Right, (BARS_LEFT - 14, middle))?;
        block((BARS_LEFT - 2, middle - BAR), (BARS_LEFT, middle + BAR), INK)?;
        for (share, top, colour) in [(player, middle - BAR, PLAYER), (perfect, middle, PERFECT)] {
            if share > 0.0 {
                let end = BARS_LEFT + (share / longest * LONGEST_BAR).ceil() as i32;
                let percent = if share < 0.005 { "<1%".into() } else { format!("{:.0}%", share * 100.0) };
                block((BARS_LEFT, top), (end, top + BAR), colour)?;
                write(&percent, 24, colour, HPos::Left, (end + 8, top + BAR / 2 + 2))?;
            }
        }
    }
    Ok(canvas.present()?)
}
