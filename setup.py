"""Compile each module that has a .pxd beside it: all of them, or none."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCES = sorted(path.with_suffix(".py") for path in Path("amazing").rglob("*.pxd"))
# Memory views are compiled once, into this module, and not again for each of the others.
SHARED = "amazing.support._cython"
MODULES = {SHARED: []} | {".".join(at.with_suffix("").parts): [at.as_posix()] for at in SOURCES}
# Debug information doubles the time to compile, and an undeclared function fails only on import.
FLAGS = ["-g0", "-Werror=implicit-function-declaration"]
# Most of the C is glue, on which -O3 spends twice the time of -O1. Only these repay it: the loops
# of the others run within about a tenth as fast.
HOTTEST = ("breadth_first", "prim", "rng", "site")
FULL, LIGHT = ["-O3"], ["-O1", "-finline-small-functions"]
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "cdivision": True,
    "wraparound": False,
    "initializedcheck": False,
    "auto_pickle": False,
    # Each of these two writes glue that our loops do not need.
    "binding": False,
    "optimize.unpack_method_calls": False,
}


def flags_for(module: str) -> list[str]:
    level = FULL if module.rpartition(".")[2] in HOTTEST else LIGHT
    return [] if os.name == "nt" else FLAGS + level


def remove_built(folder: Path) -> None:
    """Remove compiled modules, which would shadow their sources."""
    for pattern in ("*.so", "*.pyd"):
        for path in folder.rglob(pattern):
            path.unlink()


class AllOrNone(build_ext):
    """Fall back to plain Python as a whole, since a partial build crashes on import."""

    def run(self) -> None:
        if self.inplace or self.editable_mode:
            remove_built(Path("amazing"))
        remove_built(Path(self.build_lib))
        # Translated only now, since pip runs this file twice more just to ask it questions.
        translated = cythonize(
            self.extensions,
            build_dir=self.build_temp,
            compiler_directives=DIRECTIVES,
            force=True,
            nthreads=CORES,
            shared_utility_qualified_name=SHARED,
        )
        sources = {each.name: each.sources for each in translated}
        for each in self.extensions:
            each.sources = sources[each.name]
        self.parallel = CORES
        super().run()

    def build_extensions(self) -> None:
        super().build_extensions()
        if not all(Path(self.get_ext_fullpath(each.name)).exists() for each in self.extensions):
            remove_built(Path(self.build_lib))


setup(
    ext_modules=[
        Extension(name, sources, extra_compile_args=flags_for(name), optional=True)
        for name, sources in MODULES.items()
    ],
    cmdclass={"build_ext": AllOrNone},
)
