//! [`Chart`] → PNG. It holds only figures, so that one font serves every language.

use anyhow::{Result, anyhow};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::views::{Chart, Line, Spread, TrendLine, say, spans};

/// Twice a phone's embed width, so that it stays sharp.
const WIDTH: i32 = 640;
const MARGIN: i32 = 20;
/// Leaves room for the labels of either part.
const LEFT: i32 = 90;
/// Leaves room for a label.
const LONGEST_BAR: f64 = 450.0;
const BAR: i32 = 24;
/// Two bars, and the gap that sets them off from the next two.
const ROW: i32 = 2 * BAR + 10;
const TREND_HEIGHT: i32 = 280;

// It brings its own background, so that it reads the same on dark and light themes.
const PAPER: RGBColor = RGBColor(0x23, 0x25, 0x2b);
const RULE: RGBColor = RGBColor(0x40, 0x43, 0x4b);
const INK: RGBColor = RGBColor(0xf2, 0xf3, 0xf5);
const PLAYER: RGBColor = RGBColor(0xfd, 0xcb, 0x58);
const BEST: RGBColor = RGBColor(0x55, 0xac, 0xee);

type Canvas<'a> = DrawingArea<BitMapBackend<'a>, Shift>;

/// The lines that go above it.
pub(super) fn legend(chart: &Chart) -> Vec<Line> {
    let mut lines = vec![Line::new()];
    if let Some(spread) = &chart.spread {
        lines.push(say!("chart-axis").into());
        lines.push(spans![
            "🟨 ",
            say!("chart-player"),
            "\u{2002}🟦 ",
            spread.best_name.clone()
        ]);
    }
    if let Some(trend) = &chart.trend {
        lines.push(say!("chart-trend", games = trend.costs.len()).into());
    }
    lines
}

pub(super) fn png(chart: &Chart) -> Result<Vec<u8>> {
    let spread_height = |spread: &Spread| MARGIN + ROW * spread.labels.len() as i32 + 10;
    let above = chart.spread.as_ref().map_or(0, spread_height);
    let height = above + chart.trend.as_ref().map_or(0, |_| TREND_HEIGHT);
    let size = (WIDTH as u32, height as u32);
    let mut pixels = vec![0; (size.0 * size.1 * 3) as usize];
    draw(
        chart,
        above,
        &BitMapBackend::with_buffer(&mut pixels, size).into_drawing_area(),
    )?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.0, size.1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(file)
}

/// The spread takes the height that is `above` the trend.
fn draw(chart: &Chart, above: i32, canvas: &Canvas) -> Result<()> {
    plotters::style::register_font("sans-serif", FontStyle::Normal, dejavu::sans::regular())
        .map_err(|_| anyhow!("the chart's font is unreadable"))?;
    canvas.fill(&PAPER)?;
    let (upper, lower) = canvas.split_vertically(above);
    if let Some(spread) = &chart.spread {
        draw_spread(spread, &upper)?;
    }
    if let Some(trend) = &chart.trend {
        draw_trend(trend, &lower)?;
    }
    Ok(canvas.present()?)
}

/// The bars lie on their sides, so that each has room for its own label at its end.
fn draw_spread(spread: &Spread, canvas: &Canvas) -> Result<()> {
    let shares = spread.player.iter().chain(&spread.best);
    let longest = shares.copied().fold(f64::EPSILON, f64::max);
    for (row, label) in spread.labels.iter().enumerate() {
        let middle = MARGIN + row as i32 * ROW + BAR;
        write(canvas, label, 28, INK, HPos::Right, (LEFT - 14, middle))?;
        block(
            canvas,
            [(LEFT - 2, middle - BAR), (LEFT, middle + BAR)],
            INK,
        )?;
        let bars = [
            (spread.player[row], middle - BAR, PLAYER),
            (spread.best[row], middle, BEST),
        ];
        for (share, top, colour) in bars.into_iter().filter(|&(share, ..)| share > 0.0) {
            let end = LEFT + (share / longest * LONGEST_BAR).ceil() as i32;
            let percent = if share < 0.005 {
                "<1%".into()
            } else {
                format!("{:.0}%", share * 100.0)
            };
            block(canvas, [(LEFT, top), (end, top + BAR)], colour)?;
            write(
                canvas,
                &percent,
                24,
                colour,
                HPos::Left,
                (end + 8, top + BAR / 2 + 2),
            )?;
        }
    }
    Ok(())
}

/// A dot for each game, and a line across each half at its average. Fewer guesses are higher up, as
/// in the bars.
fn draw_trend(trend: &TrendLine, canvas: &Canvas) -> Result<()> {
    let costs = || trend.costs.iter().copied();
    let least = costs().min().unwrap_or(1);
    let most = costs().max().unwrap_or(1).max(least + 1);
    let (top, bottom) = (2 * MARGIN, TREND_HEIGHT - 2 * MARGIN);
    let height_of = |cost: f64| {
        let share = (cost - f64::from(least)) / f64::from(most - least);
        top + (share * f64::from(bottom - top)) as i32
    };
    let right = WIDTH - MARGIN;
    let step = (right - LEFT) / trend.costs.len().max(1) as i32;

    let labelled_every = (most - least).div_ceil(5) as usize;
    for cost in (least..=most).step_by(labelled_every) {
        let y = height_of(cost.into());
        write(
            canvas,
            &cost.to_string(),
            28,
            INK,
            HPos::Right,
            (LEFT - 14, y),
        )?;
        block(canvas, [(LEFT, y - 1), (right, y + 1)], RULE)?;
    }
    let half = step * trend.costs.len() as i32 / 2;
    for (average, start) in trend.averages.into_iter().zip([LEFT, LEFT + half]) {
        let y = height_of(average);
        block(canvas, [(start, y - 2), (start + half, y + 2)], INK)?;
    }
    for (cost, game) in costs().zip(0..) {
        let centre = (LEFT + game * step + step / 2, height_of(cost.into()));
        canvas.draw(&Circle::new(centre, 6, PLAYER.filled()))?;
    }
    Ok(())
}

fn write(
    canvas: &Canvas,
    text: &str,
    size: u32,
    colour: RGBColor,
    side: HPos,
    at: (i32, i32),
) -> Result<()> {
    let font = ("sans-serif", size).into_font().color(&colour);
    Ok(canvas.draw_text(text, &font.pos(Pos::new(side, VPos::Center)), at)?)
}

fn block(canvas: &Canvas, corners: [(i32, i32); 2], colour: RGBColor) -> Result<()> {
    Ok(canvas.draw(&Rectangle::new(corners, colour.filled()))?)
}
