//! Prints one generated file of the bindings. `cargo xtask bindings` puts each in its place.

mod catalogue;
mod header;
mod inline;
mod numba;

use clap::{Parser, ValueEnum};

#[derive(Clone, ValueEnum)]
enum File {
    /// The CUDA C++ header
    Header,
    /// The Python functions
    Functions,
    /// The PTX that the Python functions stand for
    Device,
}

#[derive(Parser)]
struct Arguments {
    file: File,
}

const NOTICE: &str = "Generated from Rust by `cargo xtask bindings`. Do not edit.";

fn main() {
    let functions = catalogue::functions();
    let text = match Arguments::parse().file {
        File::Header => header::generate(&functions),
        File::Functions => numba::functions(&functions),
        File::Device => numba::device(&functions),
    };
    print!("{text}");
}
