//! Lossless conversions with inari, whose bounds are `f64`.

use crate::{Decorated, Decoration, Float, Interval};

impl<T: Float> From<Interval<T>> for inari::Interval {
    fn from(x: Interval<T>) -> Self {
        Self::try_from((x.lo.widen(), x.hi.widen())).unwrap_or(Self::EMPTY)
    }
}

impl From<inari::Interval> for Interval {
    fn from(x: inari::Interval) -> Self {
        Self::new(x.inf(), x.sup()).unwrap_or(Self::EMPTY)
    }
}

impl From<Decoration> for inari::Decoration {
    fn from(decoration: Decoration) -> Self {
        [Self::Ill, Self::Trv, Self::Def, Self::Dac, Self::Com][decoration as usize / 4]
    }
}

impl From<inari::Decoration> for Decoration {
    fn from(decoration: inari::Decoration) -> Self {
        Self::from_level(decoration as u8)
    }
}

impl<T: Float> From<Decorated<T>> for inari::DecInterval {
    fn from(x: Decorated<T>) -> Self {
        Self::set_dec(x.interval.into(), x.decoration.into())
    }
}

impl From<inari::DecInterval> for Decorated {
    fn from(x: inari::DecInterval) -> Self {
        x.interval()
            .map_or(Self::NAI, |bare| Self::with_decoration(bare.into(), x.decoration().into()))
    }
}
