//! The figures as a dot plot: a row for each function, and a panel for each measure.

use crate::{Row, measure::Figures};
use anyhow::{Context, Result};
use plotters::prelude::*;
use std::path::Path;

type Measure = fn(&Figures) -> Option<f64>;

const PANELS: [(&str, Measure); 3] = [
    ("CPU thread, 10⁶ intervals/s", Figures::cpu_millions),
    ("GPU, 10⁹ intervals/s", Figures::gpu_billions),
    ("GPU, nJ per interval", Figures::nanojoules),
];
const TYPES: [(&str, RGBColor); 2] =
    [("f64", RGBColor(0, 94, 162)), ("f32", RGBColor(230, 126, 0))];
const FONT: (&str, u32) = ("sans-serif", 14);

pub fn draw(rows: &[Row], path: &Path) -> Result<()> {
    let values = |measure: Measure| rows.iter().flat_map(|row| &row.1).filter_map(measure);
    let panels = Vec::from_iter(PANELS.iter().filter(|panel| values(panel.1).next().is_some()));
    let size = (320 * panels.len() as u32, 70 + 16 * rows.len() as u32);
    let canvas = SVGBackend::new(path, size).into_drawing_area();
    canvas.fill(&WHITE)?;
    let last = rows.len() as i32 - 1;
    let label = |&y: &i32| rows.get((last - y) as usize).map_or(String::new(), |row| row.0.label());
    for (area, &&(title, measure)) in canvas.split_evenly((1, panels.len())).iter().zip(&panels) {
        let mut chart = ChartBuilder::on(area)
            .caption(title, ("sans-serif", 17))
            .margin(6)
            .x_label_area_size(24)
            .y_label_area_size(72)
            .build_cartesian_2d(0.0..1.05 * values(measure).fold(0.0, f64::max), -1..last + 2)?;
        chart
            .configure_mesh()
            .x_labels(6)
            .x_label_formatter(&|x| x.to_string())
            .y_labels(rows.len() + 3)
            .y_label_formatter(&label)
            .label_style(FONT)
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.1))
            .draw()?;
        for (position, (name, colour)) in TYPES.into_iter().enumerate() {
            let dot = move |point| Circle::new(point, 4, colour.filled());
            let points = rows.iter().rev().zip(0..).filter_map(|((_, figures), y)| {
                Some(Circle::new((measure(&figures[position])?, y), 4, colour.filled()))
            });
            chart.draw_series(points)?.label(name).legend(dot);
        }
        if title == panels[0].0 {
            let mut legend = chart.configure_series_labels();
            legend.position(SeriesLabelPosition::LowerRight).label_font(FONT);
            legend.legend_area_size(12).background_style(WHITE).border_style(BLACK).draw()?;
        }
    }
    canvas.present().with_context(|| format!("cannot write {}", path.display()))
}
