//! Each operation as a loop over registers, for each instruction set and precision.
//!
//! A register is an array of packs of intervals: the lower bounds of a pack, then its upper bounds.

use super::transfer::Transfers;
use crate::program::graph::{Function, Precision};
use crate::{Float, Interval, Op};
use interval_core::engine::{
    Bounds, DomainOf, InstructionSet, Lanes, Load, Operation, OperationVisitor, Visitor,
};
use std::sync::OnceLock;

/// The registers of one instruction, as byte offsets.
#[derive(Clone, Copy, Debug)]
pub struct Operands {
    pub result: usize,
    pub sources: [usize; 3],
    /// The bytes from one pack of a source to the next: zero for a constant.
    pub strides: [usize; 3],
    pub n: i32,
}

/// Computes `packs` packs. The operands must be aligned registers of `memory` with that many packs,
/// the sources initialised; the result may be a source. Meanwhile it brings as many bytes as it
/// writes from `upcoming` into the cache, which may be any address.
pub type Kernel =
    unsafe fn(memory: *mut u8, operands: &Operands, packs: usize, upcoming: *const u8);

/// Only in a wide pack does the hint cost little beside the arithmetic.
#[inline(always)]
fn prefetch<L: Lanes>(_pack: *const Bounds<L>) {
    #[cfg(target_arch = "x86_64")]
    for line in 0..size_of::<Bounds<L>>() / 64 {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: SSE is part of x86-64, and a hint never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(_pack.wrapping_byte_add(64 * line).cast()) };
    }
}

unsafe fn kernel<L: Lanes, O: Operation>(
    memory: *mut u8,
    operands: &Operands,
    packs: usize,
    upcoming: *const u8,
) {
    L::vectorize(
        #[inline(always)]
        move || {
            let Operands { result, sources: [x, y, z], strides, n } = *operands;
            // SAFETY: the caller vouches for the registers.
            unsafe {
                let (mut x, mut y, mut z) = (memory.add(x), memory.add(y), memory.add(z));
                let result = memory.add(result).cast::<Bounds<L>>();
                for pack in 0..packs {
                    prefetch(upcoming.cast::<Bounds<L>>().wrapping_add(pack));
                    result.add(pack).write(O::bounds::<L>([*x.cast(), *y.cast(), *z.cast()], n));
                    (x, y, z) = (x.add(strides[0]), y.add(strides[1]), z.add(strides[2]));
                }
            }
        },
    );
}

/// The kernels of one instruction set and precision.
#[derive(Debug)]
pub struct Kernels {
    /// Which of the instruction sets this is.
    pub index: usize,
    /// The rows in a pack.
    pub width: usize,
    pub pack_bytes: usize,
    pub transfers: Transfers,
    /// For each operation, its bounds and, if it has a rule, its decoration.
    operations: Vec<(Kernel, Option<Kernel>)>,
}

pub const INSTRUCTION_SETS: usize = 3;

struct Build(usize);

impl<T: Float> Visitor<T> for Build {
    type Output = Kernels;

    fn visit<L: Lanes<Float = T>>(self) -> Kernels {
        Kernels {
            index: self.0,
            width: L::WIDTH,
            pack_bytes: size_of::<Bounds<L>>(),
            transfers: Transfers::new::<L>(),
            operations: Op::ALL
                .iter()
                .map(|op| op.visit(Instantiate::<L>(std::marker::PhantomData)))
                .collect(),
        }
    }
}

struct Instantiate<L>(std::marker::PhantomData<L>);

impl<L: Lanes> OperationVisitor for Instantiate<L> {
    type Output = (Kernel, Option<Kernel>);

    fn visit<O: Operation>(self) -> Self::Output {
        let has_rule = const { O::OP.name().is_some() && !O::OP.is_total() };
        (kernel::<L, O>, if has_rule { Some(kernel::<L, DomainOf<O>>) } else { None })
    }
}

impl Kernels {
    pub fn get(set: InstructionSet, precision: Precision) -> &'static Self {
        static ALL: [[OnceLock<Kernels>; 2]; INSTRUCTION_SETS] =
            [const { [const { OnceLock::new() }; 2] }; INSTRUCTION_SETS];
        let index = set.index();
        ALL[index][precision as usize].get_or_init(|| match precision {
            Precision::F32 => set.visit::<f32, _>(Build(index)),
            Precision::F64 => set.visit::<f64, _>(Build(index)),
        })
    }

    pub fn of(&self, function: Function) -> Kernel {
        let (bounds, domain) = self.operations[function.op as usize];
        if function.domain {
            domain.expect("only operations with a rule are asked for it")
        } else {
            bounds
        }
    }
}

/// `function` of single intervals that are exact in `precision`.
pub fn apply_once(precision: Precision, function: Function, operands: [Interval; 3]) -> Interval {
    fn apply<T: Float>(function: Function, operands: [Interval; 3]) -> Interval {
        let kernel = Kernels::get(InstructionSet::PORTABLE, Precision::of::<T>()).of(function);
        let mut registers = operands.map(Load::load::<T>);
        let sources = [0, 1, 2].map(|index| index * size_of::<Interval<T>>());
        let operands = Operands { result: 0, sources, strides: [0; 3], n: function.n };
        // SAFETY: a portable pack has one lane, and so the layout of an interval.
        unsafe { kernel(registers.as_mut_ptr().cast(), &operands, 1, std::ptr::null()) };
        registers[0].load()
    }
    match precision {
        Precision::F32 => apply::<f32>(function, operands),
        Precision::F64 => apply::<f64>(function, operands),
    }
}
