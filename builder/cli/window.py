"""Opening the window, or saying why it cannot open."""

import os
import socket
import sys
from argparse import Namespace
from importlib.metadata import entry_points
from pathlib import Path

from pointsmith.builder.cli.output import BAD_CALL, complain, say
from pointsmith.builder.core.errors import PointsmithError
from pointsmith.builder.core.names import did_you_mean

DEBIAN_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0", "libGL.so.1": "libgl1", "libEGL.so.1": "libegl1",
    "libxkbcommon.so.0": "libxkbcommon0", "libfontconfig.so.1": "libfontconfig1", "libdbus-1.so.3": "libdbus-1-3",
}  # fmt: skip
X11_PACKAGES = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0", "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4", "libxcb-keysyms.so.1": "libxcb-keysyms1", "libxcb-shape.so.0": "libxcb-shape0",
}  # fmt: skip


def missing_packages(x11: bool = True) -> list[str]:
    import ctypes

    missing = []
    for library, package in (
        (DEBIAN_PACKAGES | (X11_PACKAGES if x11 else {})).items() if sys.platform == "linux" else ()
    ):
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(package)
    return missing


def _has_x_server(display: str) -> bool:
    """Only a local display can be checked."""
    host, _, number = display.rpartition(":")
    if host not in ("", "unix"):
        return True
    path = f"/tmp/.X11-unix/X{number.partition('.')[0]}"
    for address in (path, f"\0{path}"):
        with socket.socket(socket.AF_UNIX) as probe:
            if probe.connect_ex(address) == 0:
                return True
    return False


def why_no_window() -> str:
    """Qt aborts the process when it has no display, so look first."""
    if sys.platform != "linux":
        return ""
    chosen, display = os.environ.get("QT_QPA_PLATFORM", ""), os.environ.get("DISPLAY", "")
    uses_x11 = chosen.startswith("xcb") or not (chosen or os.environ.get("WAYLAND_DISPLAY"))
    if uses_x11 and not display:
        return "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)"
    if uses_x11 and not _has_x_server(display):
        return f"the display {display} does not answer"
    if missing := missing_packages(uses_x11):
        return f"Qt's system libraries are missing. On Debian or Ubuntu: sudo apt-get install {' '.join(missing)}"
    return ""


def run(options: Namespace) -> int:
    from pointsmith.builder.cli.main import COMMANDS, main

    files: list[Path] = options.files
    if files and not files[0].exists() and not files[0].suffix:
        raise PointsmithError(f'"{files[0]}" is neither a file nor a command.{did_you_mean(str(files[0]), COMMANDS)}')
    if options.example:
        from pointsmith.builder.workspace.games import FIRST_EXAMPLE

        files = [FIRST_EXAMPLE, *files]
    if reason := why_no_window():
        if not options.example:
            complain(
                PointsmithError(f"the window cannot open: {reason}. The commands still work; see pointsmith --help")
            )
            return BAD_CALL
        status = max(main(["check", str(files[0])]), main(["export", str(files[0]), "--to", "pdf"]))
        say(f"There is no window, because {reason}.")
        return status
    # The builder must not import the window, so the package's metadata names it.
    (window,) = entry_points(group="pointsmith.window", name="open")
    exit_status: int = window.load()(files, options.campaign, options.catalog)
    return exit_status
