//! Draws an implicit surface, given as text, by interval bisection along rays.
//!
//! `cargo run --release -p interval-solve --example raycast [--features cuda] -- [EXPR] [OPTIONS]`

mod caster;
mod programs;

use anyhow::{Context, Result};
use caster::Caster;
use clap::Parser;
use interval_solve::{Backend, Engine, Float, Program};
use programs::View;
use std::path::PathBuf;
use std::time::Instant;

const BARTH_SEXTIC: &str = "let p = (3 + sqrt(5))/2; \
    4*(p*x^2 - y^2)*(p*y^2 - z^2)*(p*z^2 - x^2) - (2 + sqrt(5))*(x^2 + y^2 + z^2 - 1)^2";

/// Draws the points of a ball at which an expression in x, y and z is zero.
#[derive(Parser)]
struct Arguments {
    /// The expression [default: the Barth sextic]
    #[arg(default_value = BARTH_SEXTIC, hide_default_value = true, allow_hyphen_values = true)]
    expression: String,
    /// The radius of the ball, about the origin
    #[arg(long, default_value_t = 2.0)]
    radius: f64,
    /// Pixels across
    #[arg(long, default_value_t = 1920, value_parser = clap::value_parser!(u32).range(1..=4096))]
    width: u32,
    /// Pixels down
    #[arg(long, default_value_t = 1080, value_parser = clap::value_parser!(u32).range(1..=4096))]
    height: u32,
    /// auto, portable, avx2, avx512 or cuda
    #[arg(long, default_value = "auto")]
    backend: Backend,
    /// Compute in f64 rather than f32
    #[arg(long)]
    f64: bool,
    /// Draw this many more frames, and report their median time
    #[arg(long, default_value_t = 0)]
    frames: usize,
    /// The PNG file to write
    #[arg(long, default_value = "surface.png")]
    output: PathBuf,
}

fn render<T: Float>(arguments: &Arguments) -> Result<Vec<u8>> {
    let Arguments { width, height, radius, .. } = *arguments;
    anyhow::ensure!(radius > 0.0 && radius.is_finite(), "the radius must be positive and finite");
    let surface = Program::<T>::parse_with_inputs(&arguments.expression, &["x", "y", "z"])?;
    let engine = Engine::new(arguments.backend)?;
    let mut caster = Caster::new(&engine, &surface, View { width, height, radius })?;
    let mut times = Vec::new();
    for _ in 0..=arguments.frames {
        let start = Instant::now();
        caster.draw()?;
        times.push(start.elapsed());
    }
    println!("first frame, with compiling: {:.2?} on {}", times.remove(0), engine.backend());
    times.sort();
    if let Some(median) = times.get(times.len() / 2) {
        println!("later frames: {median:.2?}");
    }
    Ok(caster.pixels.into_flattened())
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let pixels = if arguments.f64 { render::<f64>(&arguments) } else { render::<f32>(&arguments) }?;
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, arguments.width, arguments.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    encoder.write_header()?.write_image_data(&pixels)?;
    let path = &arguments.output;
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: u32 = 64;

    fn draw(backend: Backend, expression: &str) -> Vec<[u8; 3]> {
        let surface = Program::<f32>::parse_with_inputs(expression, &["x", "y", "z"]).unwrap();
        let engine = Engine::new(backend).unwrap();
        let view = View { width: SIZE, height: SIZE, radius: 2.0 };
        let mut caster = Caster::new(&engine, &surface, view).unwrap();
        caster.draw().unwrap();
        caster.pixels
    }

    fn covered(expression: &str) -> Vec<bool> {
        draw(Backend::best_cpu(), expression).iter().map(|&x| x != caster::BACKGROUND).collect()
    }

    fn count(expression: &str) -> usize {
        covered(expression).into_iter().filter(|&covered| covered).count()
    }

    #[test]
    fn a_sphere_covers_its_disc() {
        // Its radius is 16 pixels, and every pixel that it touches is drawn.
        let area = |radius: f64| (std::f64::consts::PI * radius * radius) as usize;
        assert!((area(16.0)..area(17.5)).contains(&count("x^2 + y^2 + z^2 - 1")));
        assert_eq!(count("x^2 + y^2 + z^2 + 1"), 0);
    }

    #[test]
    fn negative_bases_drop_nothing() {
        let pixels = covered("x^6 + y^4 + z^2 - 1");
        assert!(pixels.iter().filter(|&&covered| covered).count() > 800);
        let asymmetric = pixels.iter().zip(pixels.iter().rev()).filter(|(a, b)| a != b).count();
        assert!(asymmetric < 16, "{asymmetric} pixels lack their mirror image");
        assert!(count("(x - 5)^3 + 125") > 500);
    }

    #[test]
    fn thin_features_stay() {
        assert!((1..=9).contains(&count("(x - 0.3)^2 + (y - 0.2)^2 + z^2")));
        assert!((50..250).contains(&count("x^2 + y^2 - 1e-12")));
    }

    #[test]
    #[ignore = "needs a GPU and the `cuda` feature"]
    fn cuda_draws_the_same() {
        assert!(draw(Backend::Cuda, BARTH_SEXTIC) == draw(Backend::best_cpu(), BARTH_SEXTIC));
    }
}
