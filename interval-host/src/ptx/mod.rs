//! Fused GPU kernels as text. This needs no GPU, so that they can be assembled anywhere.

mod code;
mod kernel;
mod rows;
mod signature;

pub(crate) use {kernel::*, signature::*};

use crate::batch::{Column, Feed, Fold};
use crate::engine::feeds;
use crate::program::Variant;
use crate::{Float, Input, Output, Program};
use interval_kernels::Library;
use std::sync::LazyLock;

/// The device functions, which are indexed on first use.
pub(crate) fn library() -> &'static Library {
    static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::new(interval_kernels::PTX));
    &LIBRARY
}

/// Which of a program's kernels to print.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Purpose {
    Eval,
    Decorated,
    Sum,
    Hull,
    Find,
}

/// The kernel that an engine would compile for inputs and outputs of these kinds. It is for tests
/// and for reading the assembly.
pub fn kernel_text<T: Float>(
    program: &Program<T>,
    inputs: &[Input<'_, T>],
    outputs: &[Output<'_, T>],
    purpose: Purpose,
) -> crate::Result<String> {
    let mut columns: Vec<_> = outputs.iter().map(|output| output.bounds).collect();
    let mut feeds = feeds(inputs, &columns);
    let flags = Column { format: interval_core::engine::Format::Decoration, ..columns[0] };
    let (variant, fold) = match purpose {
        Purpose::Eval => (Variant::Bare, None),
        Purpose::Sum => (Variant::Bare, Some(Fold::Sum)),
        Purpose::Hull => (Variant::Bare, Some(Fold::Hull)),
        Purpose::Decorated => {
            feeds.extend(vec![Feed::Column(flags); inputs.len()]);
            columns.extend(vec![flags; outputs.len()]);
            (Variant::DecoratedInputs, None)
        }
        Purpose::Find => {
            feeds.push(Feed::Parameter(crate::Interval::ZERO));
            columns = vec![flags];
            (Variant::Meets, None)
        }
    };
    let signature = Signature::of(&feeds, &columns, fold);
    Ok(generate(&program.source.plan(variant).graph, &signature, usize::MAX)?.text)
}
