//! The choice of where batches run.

use crate::{Error, Result};
use interval_core::engine::InstructionSet;
use std::{fmt, str::FromStr};

/// Where a batch runs. All give the same bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Backend {
    /// Whichever should finish each batch first, transfers and start-up counted.
    #[default]
    Auto,
    /// One row at a time, on any processor.
    Portable,
    /// x86-64 with AVX2 and FMA.
    Avx2,
    /// x86-64 with AVX-512 F, DQ and VL.
    Avx512,
    /// An NVIDIA GPU, with the `cuda` feature.
    Cuda,
}

impl Backend {
    /// Every backend.
    pub const ALL: [Self; 5] = [Self::Auto, Self::Portable, Self::Avx2, Self::Avx512, Self::Cuda];

    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        ["auto", "portable", "avx2", "avx512", "cuda"][self as usize]
    }

    /// The fastest CPU backend of this machine.
    pub fn best_cpu() -> Self {
        [Self::Avx512, Self::Avx2]
            .into_iter()
            .find(|backend| backend.instruction_set().is_some())
            .unwrap_or(Self::Portable)
    }

    pub(crate) fn instruction_set(self) -> Option<InstructionSet> {
        match self {
            Self::Portable => Some(InstructionSet::PORTABLE),
            Self::Avx2 => InstructionSet::avx2(),
            Self::Avx512 => InstructionSet::avx512(),
            Self::Auto | Self::Cuda => Self::best_cpu().instruction_set(),
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Backend {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let unknown =
            || format!("unknown backend `{name}`: choose {}", Self::ALL.map(Self::name).join(", "));
        Self::ALL
            .into_iter()
            .find(|backend| backend.name() == name)
            .ok_or_else(|| Error::InvalidArgument(unknown()))
    }
}

/// How to set up an [`Engine`](crate::Engine).
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Where batches run.
    pub backend: Backend,
    /// The CPU threads that evaluate, or that feed the GPU; at most 1024. With 0, rayon's global
    /// pool, which has one for each core.
    pub threads: usize,
    /// The CUDA device's number.
    pub device: u32,
}

impl From<Backend> for Options {
    fn from(backend: Backend) -> Self {
        Self { backend, ..Self::default() }
    }
}
