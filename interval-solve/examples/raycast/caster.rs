//! The loop over all rays. They stay in the engine's memory, and are packed as they thin out.

use crate::programs::{self, HIT, MARCHING, View};
use interval_host::{Buffer, Grid, Input, Output};
use interval_solve::{Backend, Engine, Float, Interval, Program, Result};

pub const BACKGROUND: [u8; 3] = [255; 3];

type Rays<T> = [Buffer<Interval<T>>; 4];

pub struct Caster<'a, T> {
    engine: &'a Engine,
    grid: Grid<T>,
    starting: Program<T>,
    marching: Program<T>,
    shading: Program<T>,
    state: Program<T>,
    rays: Rays<T>,
    spare: Rays<T>,
    chosen: Buffer<u64>,
    hits: Buffer<Interval<T>>,
    hits_on_host: Vec<Interval<T>>,
    /// The last frame, row by row.
    pub pixels: Vec<[u8; 3]>,
}

fn outputs<T: Float>(rays: &mut Rays<T>, count: usize) -> [Output<'_, T>; 4] {
    rays.each_mut().map(|column| column.slice_mut(..count).into())
}

impl<'a, T: Float> Caster<'a, T> {
    pub fn new(engine: &'a Engine, surface: &Program<T>, view: View) -> Result<Self> {
        let side = |pixels: u32| (Interval::ZERO.hull(Interval::enclosing(pixels.into())), pixels);
        let (grid, seen) =
            (Grid::new(&[side(view.height), side(view.width)])?, view.seen(surface)?);
        let (count, gradient) = (grid.rows(), seen.jacobian()?);
        let column = || engine.buffer(count);
        Ok(Self {
            engine,
            grid,
            starting: programs::starting(view)?,
            marching: programs::marching(view, &seen, &gradient)?,
            shading: programs::shading(view, &gradient)?,
            state: Program::parse("state")?,
            rays: [column()?, column()?, column()?, column()?],
            spare: [column()?, column()?, column()?, column()?],
            chosen: engine.buffer(count)?,
            hits: column()?,
            hits_on_host: vec![Interval::EMPTY; count],
            pixels: vec![BACKGROUND; count],
        })
    }

    /// Lists those of the first `count` rays that are in `state`, and returns their number.
    fn choose(&mut self, count: usize, state: f64) -> Result<usize> {
        let states = [self.rays[3].slice(..count).into()];
        self.engine.find_into(&self.state, &states, Interval::enclosing(state), &mut self.chosen)
    }

    pub fn draw(&mut self) -> Result<()> {
        let (engine, mut count, mut hit_count) = (self.engine, self.grid.rows(), 0);
        engine.eval_into(
            &self.starting,
            &self.grid.inputs(),
            &mut outputs(&mut self.rays, count),
        )?;
        self.pixels.fill(BACKGROUND);
        while count > 0 {
            let hits = self.choose(count, HIT)?;
            let shades = self.hits.slice_mut(hit_count..hit_count + hits);
            engine.eval_into(
                &self.shading,
                &gather(&self.rays, &self.chosen, hits),
                &mut [shades.into()],
            )?;
            hit_count += hits;

            count = self.choose(count, MARCHING)?;
            // Packing waits for a GPU, which takes as long as marching this many rays. A ray that has
            // hit or left stays as it is.
            let runs = if engine.backend() == Backend::Cuda {
                ((1 << 19) / count.max(1)).clamp(1, 8)
            } else {
                1
            };
            for run in 0..runs {
                let inputs = gather(&self.rays, &self.chosen, count);
                let inputs = if run == 0 { inputs } else { [0, 1, 2].map(Input::from_output) };
                engine.eval_into(&self.marching, &inputs, &mut outputs(&mut self.spare, count))?;
            }
            std::mem::swap(&mut self.rays, &mut self.spare);
        }

        let hits = &mut self.hits_on_host[..hit_count];
        interval_host::ViewMut::from(&mut *hits).copy_from(self.hits.slice(..hit_count))?;
        for hit in hits {
            let [_, colour @ ..] = (-hit.inf().widen() as u32).to_be_bytes();
            self.pixels[hit.sup().widen() as usize] = colour;
        }
        Ok(())
    }
}

/// The first `count` chosen rays, without their state.
fn gather<'a, T: Float>(
    rays: &'a Rays<T>,
    chosen: &'a Buffer<u64>,
    count: usize,
) -> [Input<'a, T>; 3] {
    [0, 1, 2].map(|column| Input::gather(&rays[column], chosen.slice(..count)))
}
