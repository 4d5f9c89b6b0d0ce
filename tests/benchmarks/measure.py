"""Timing, and the lines of the report."""

import gc
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from tests.support import ROOT

POINTSMITH = str(Path(sys.executable).with_name("pointsmith"))


@dataclass(frozen=True)
class Figure:
    job: str
    value: float
    unit: str
    most: float
    """The target, in `unit`; with a floor, in times the floor."""
    floor: float | None = None

    @property
    def is_met(self):
        return self.value <= self.most * (self.floor or 1)

    def __str__(self):
        floor = f"{self.floor:.1f} {self.unit}" if self.floor else ""
        target = f"{self.value / self.floor:.2f}× of {self.most}×" if self.floor else f"{self.most} {self.unit}"
        return (
            f"| {self.job} | {self.value:.1f} {self.unit} | {floor} | {target} | {'met' if self.is_met else 'MISSED'} |"
        )


def milliseconds(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def medians(*works, runs=9):
    """Taken in turns after one run to warm the caches, so that a figure and its floor meet the same load."""

    def alone(work):
        gc.collect()  # or one job pays for the garbage of the one before
        return milliseconds(work)

    rounds = [[alone(work) for work in works] for _ in range(runs + 1)][1:]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def process(*command):
    def run():
        done = subprocess.run(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, cwd=ROOT)
        assert done.returncode in (0, 1), command

    return run
