//! [`Chart`] → PNG.

use anyhow::{Result, anyhow};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::views::{Chart, Language, say};

/// Twice a phone's embed width, so that it stays sharp.
const SIZE: (u32, u32) = (640, 380);
const MARGIN: i32 = 20;
const BARS_TOP: i32 = 100;
const BARS_BOTTOM: i32 = 300;

// It brings its own background, so that it reads the same on dark and light themes.
const PAPER: RGBColor = RGBColor(0x23, 0x25, 0x2b);
const INK: RGBColor = RGBColor(0xf2, 0xf3, 0xf5);
const PLAYER: RGBColor = RGBColor(0xff, 0xb8, 0x3d);
const PERFECT: RGBColor = RGBColor(0x6c, 0x86, 0xd8);

pub(super) fn png(chart: &Chart, language: Language) -> Result<Vec<u8>> {
    let mut pixels = vec![0; (SIZE.0 * SIZE.1 * 3) as usize];
    draw(chart, language, &mut pixels)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIZE.0, SIZE.1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
}

fn draw(chart: &Chart, language: Language, pixels: &mut [u8]) -> Result<()> {
    plotters::style::register_font("sans-serif", FontStyle::Normal, dejavu::sans::regular())
        .map_err(|_| anyhow!("the chart's font is unreadable"))?;
    let canvas = BitMapBackend::with_buffer(pixels, SIZE).into_drawing_area();
    canvas.fill(&PAPER)?;
    let write = |text: &str, size: u32, colour: RGBColor, side, at| {
        canvas.draw_text(text, &("sans-serif", size).into_font().color(&colour).pos(Pos::new(side, VPos::Center)), at)
    };
    let block = |corner, opposite, colour: RGBColor| canvas.draw(&Rectangle::new([corner, opposite], colour.filled()));

    for (left, name, colour) in [(MARGIN, say!("chart-player"), PLAYER), (190, say!("chart-perfect"), PERFECT)] {
        block((left, 22), (left + 24, 46), colour)?;
        write(&language.plain(&name), 30, INK, HPos::Left, (left + 34, 34))?;
    }
    let (width, middle) = (SIZE.0 as i32, SIZE.0 as i32 / 2);
    let step = (width - 2 * MARGIN) / chart.labels.len().max(1) as i32;
    let tallest = chart.player.iter().chain(&chart.perfect).copied().fold(f64::EPSILON, f64::max);
    let top = |share: f64| BARS_BOTTOM - (share / tallest * f64::from(BARS_BOTTOM - BARS_TOP)).ceil() as i32;
    for (((column, label), &player), &perfect) in (0..).zip(&chart.labels).zip(&chart.player).zip(&chart.perfect) {
        let (centre, bar) = (MARGIN + column * step + step / 2, step * 2 / 5);
        block((centre - bar, top(player)), (centre - 1, BARS_BOTTOM), PLAYER)?;
        block((centre + 1, top(perfect)), (centre + bar, BARS_BOTTOM), PERFECT)?;
        if player > 0.0 {
            write(
                &format!("{:.0}%", player * 100.0),
                24,
                PLAYER,
                HPos::Center,
                (centre, top(player.max(perfect)) - 16),
            )?;
        }
        write(label, 28, INK, HPos::Center, (centre, BARS_BOTTOM + 22))?;
    }
    block((MARGIN, BARS_BOTTOM), (width - MARGIN, BARS_BOTTOM + 1), INK)?;
    write(&language.plain(&say!("chart-axis")), 26, INK, HPos::Center, (middle, BARS_BOTTOM + 56))?;
    Ok(canvas.present()?)
}
