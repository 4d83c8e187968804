"""Compiles expressions into kernels, with the header and with Numba. None of this needs a GPU."""

import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import interval_numba as iv
from cuda.bindings import nvrtc
from numba import cuda

HEADER = Path(__file__).parents[1] / "cuda" / "interval.cuh"
FLOATS = {32: "float", 64: "double"}


def documented(language: str) -> str:
    """The manual's example in a language."""
    page = (Path(__file__).parents[2] / "docs" / "own-kernels.md").read_text(encoding="utf-8")
    return page.split(f"```{language}\n")[1].split("```")[0]


def nvcc(source: str, *options: str, output: str = "cubin") -> bytes:
    """The cubin or the PTX that nvcc makes of a source."""
    with tempfile.TemporaryDirectory() as folder:
        path, made = Path(folder, "kernel.cu"), Path(folder, "output")
        path.write_text(f"#include <{HEADER.name}>\n{source}")
        command = ["nvcc", f"-{output}", "-Werror=all-warnings", f"-I{HEADER.parent}", *options]
        run = subprocess.run([*command, "-o", made, path], capture_output=True, text=True)
        if run.returncode:
            raise SyntaxError(run.stderr + run.stdout)
        return made.read_bytes()


def runtime_compiler(source: str, *options: str) -> bytes:
    """The cubin that NVRTC makes of a source, with no header but ours."""
    text, name = f"#include <{HEADER.name}>\n{source}".encode(), HEADER.name.encode()
    _, program = nvrtc.nvrtcCreateProgram(text, b"kernel.cu", 1, [HEADER.read_bytes()], [name])
    (failure,) = nvrtc.nvrtcCompileProgram(program, len(options), [o.encode() for o in options])
    if failure:
        log = bytes(nvrtc.nvrtcGetProgramLogSize(program)[1])
        nvrtc.nvrtcGetProgramLog(program, log)
        raise SyntaxError(log.decode())
    cubin = bytes(nvrtc.nvrtcGetCUBINSize(program)[1])
    nvrtc.nvrtcGetCUBIN(program, cubin)
    nvrtc.nvrtcDestroyProgram(program)
    return cubin


def cuda_kernel(name: str, bits: int, parameters: Sequence[str], statements: str) -> str:
    """A C++ kernel that runs `statements` for each row `i` below its last parameter.

    `Bound` stands for the float type.
    """
    return f"""
    extern "C" __global__ void {name}({", ".join(parameters)}, int rows) {{
        int i = blockIdx.x * blockDim.x + threadIdx.x;
        if (i >= rows) return;
        {statements.replace("iv.", "iv::")}
    }}""".replace("Bound", FLOATS[bits])


def python_kernel(parameters: Sequence[str], statements: str, **names: Any) -> Callable[..., None]:
    """A function for Numba that runs `statements` for each row `i` of its parameter `out`."""
    scope: dict[str, Any] = {"cuda": cuda, "iv": iv, **names}
    lines = [f"def kernel({', '.join(parameters)}):", "i = cuda.grid(1)", "if i < len(out):"]
    exec("\n ".join(lines) + "\n  " + statements, scope)
    kernel: Callable[..., None] = scope["kernel"]
    return kernel
