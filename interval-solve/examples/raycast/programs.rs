//! What is done to each ray. Lengths are in pixels: `u` across, `v` down and `t` into the picture.
//!
//! A ray is as thick as its pixel, so nothing can slip between two of them. Its columns are `u`, `v`,
//! the stretch of `t` to look at next, and its state.

use interval_host::{Decoration, Expr};
use interval_solve::{Float, Interval, Program, Real, Result};

/// The states of a ray. One that has left the ball is in neither.
pub const MARCHING: f64 = 1.0;
pub const HIT: f64 = 2.0;

/// The steps in one run of [`marching`].
const STEPS: usize = 4;
/// A stretch this short that may hold a zero is a hit.
const SHORTEST: f64 = 1.0;

/// The directions of `u`, `v` and `t` in space: orthonormal, and along no axis of symmetry.
const AXES: [[f64; 3]; 3] = [[0.8, -0.6, 0.0], [0.168, 0.224, -0.96], [-0.576, -0.768, -0.28]];

/// A picture of the ball of `radius` about the origin, which just fits.
#[derive(Clone, Copy)]
pub struct View {
    pub width: u32,
    pub height: u32,
    pub radius: f64,
}

fn number<'t, T: Float>(value: f64) -> Expr<'t, T> {
    Interval::point(T::nearest(value)).into()
}

fn call<'t, T: Float>(program: &Program<T>, inputs: [Expr<'t, T>; 3]) -> Vec<Expr<'t, T>> {
    program.call(&inputs).expect("a surface has three inputs")
}

impl View {
    fn ball(self) -> f64 {
        f64::from(self.width.min(self.height)) / 2.0
    }

    fn centred<'t, T: Float>(self, u: Expr<'t, T>, v: Expr<'t, T>) -> [Expr<'t, T>; 2] {
        [u - number(f64::from(self.width) / 2.0), v - number(f64::from(self.height) / 2.0)]
    }

    /// The `t` at which a ray leaves the ball; empty if it misses.
    fn exit<'t, T: Float>(self, u: Expr<'t, T>, v: Expr<'t, T>) -> Expr<'t, T> {
        let [u, v] = self.centred(u, v);
        (number(self.ball().powi(2)) - u.sqr() - v.sqr()).sqrt().upper_end()
    }

    /// `surface` as a function of `u`, `v` and `t`.
    pub fn seen<T: Float>(self, surface: &Program<T>) -> Result<Program<T>> {
        Program::trace(["u", "v", "t"], |[u, v, t]| {
            let [u, v] = self.centred(u, v);
            let axis = |axis: usize, i: usize| number(AXES[axis][i] * self.radius / self.ball());
            call(surface, [0, 1, 2].map(|i| u * axis(0, i) + v * axis(1, i) + t * axis(2, i)))
        })
    }
}

/// From a pixel to its ray.
pub fn starting<T: Float>(view: View) -> Result<Program<T>> {
    Program::trace(["v", "u"], |[v, u]| {
        let entry = -view.exit(u, v);
        let stretch = entry.hull(entry + number(view.ball() / 16.0));
        vec![u, v, stretch, entry.if_empty(entry, number(MARCHING))]
    })
}

/// Moves a ray on: past a stretch with no zero, doubling the next; else into its nearer half.
pub fn marching<T: Float>(
    view: View,
    seen: &Program<T>,
    gradient: &Program<T>,
) -> Result<Program<T>> {
    Program::trace(["u", "v", "t"], |[u, v, mut t]| {
        let (exit, mut state) = (view.exit(u, v), number(MARCHING));
        for _ in 0..STEPS {
            let (end, length) = (t.upper_end(), (t.upper_end() - t.lower_end()).lower_end());
            let zeros = possible_zeros(seen, gradient, [u, v, t]);
            let beyond = end.hull(end + length + length);
            let nearer = zeros.lower_end().hull(zeros.lower_end() + length * number(0.5));
            let too_long = length - number(SHORTEST);
            state = zeros
                .if_empty(number(MARCHING), too_long.if_positive(number(MARCHING), number(HIT)));
            t = zeros.if_empty(beyond, too_long.if_positive(nearer, t));
            t = (t - exit).if_positive(Interval::EMPTY.into(), t);
        }
        vec![u, v, t, t.if_empty(t, state)]
    })
}

/// The part of `t` on which the natural and the mean-value form both allow a zero.
fn possible_zeros<'t, T: Float>(
    seen: &Program<T>,
    gradient: &Program<T>,
    sides: [Expr<'t, T>; 3],
) -> Expr<'t, T> {
    let (value, decoration) = seen.call_decorated(&sides).expect("a surface has three inputs")[0];
    let (centre, slopes) = (sides.map(Real::midpoint), call(gradient, sides));
    let [du, dv, dt] = [0, 1, 2].map(|i| sides[i] - centre[i]);
    let across = slopes[0].mul_add(du, slopes[1].mul_add(dv, call(seen, centre)[0]));
    let narrowed = sides[2].intersection(centre[2] + slopes[2].mul_rev(-across, dt));
    let continuous = decoration - number(f64::from(Decoration::Def as u8));
    let zero = value.intersection(number(0.0));
    zero.if_empty(zero, continuous.if_positive(narrowed, sides[2]))
}

/// From a ray that has hit to `[-colour, pixel]`: two integers below 2²⁴ in one interval.
pub fn shading<T: Float>(view: View, gradient: &Program<T>) -> Result<Program<T>> {
    /// The colours of the side where the expression is positive, and of the other.
    const COLOURS: [[f64; 3]; 2] = [[240.0, 165.0, 60.0], [60.0, 140.0, 220.0]];
    /// Unit vectors toward the light, and halfway between that and the eye.
    const LIGHT: [f64; 3] = [-0.36, -0.48, -0.8];
    const HALFWAY: [f64; 3] = [-0.1897, -0.253, -0.9487];
    Program::trace(["u", "v", "t"], |[u, v, t]| {
        let slopes = call(gradient, [u, v, t].map(Real::midpoint));
        let [x, y, z] = [0, 1, 2].map(|i| slopes[i].midpoint());
        let (length, outside) = (x.hypot(y).hypot(z), -z);
        let toward = |[a, b, c]: [f64; 3]| {
            let cosine = (x * number(a) + y * number(b) + z * number(c)) / length;
            let cosine = outside.if_positive(cosine, -cosine).max(number(0.0)).min(number(1.0));
            cosine.if_empty(number(0.5), cosine.midpoint())
        };
        let near = number(0.8) - t.midpoint() * number(0.25 / view.ball());
        let lit = (toward(LIGHT) * number(0.8) + number(0.2)) * near;
        let glint = toward(HALFWAY).powi(16).powi(4) * number(90.0);
        let colour = (0..3).fold(number(0.0), |colour, channel| {
            let base =
                outside.if_positive(number(COLOURS[0][channel]), number(COLOURS[1][channel]));
            colour * number(256.0)
                + (base * lit + glint).min(number(254.0)).max(number(0.0)).midpoint().floor()
        });
        let pixel = v.lower_end() * number(view.width.into()) + u.lower_end();
        vec![pixel.hull(-colour)]
    })
}
