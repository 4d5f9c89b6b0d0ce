"""Whether a window can open here. Run as a module, it prints the Debian packages that Qt lacks."""

import os
import socket
import sys
from pathlib import Path

DEBIAN_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0", "libGL.so.1": "libgl1", "libEGL.so.1": "libegl1",
    "libxkbcommon.so.0": "libxkbcommon0", "libfontconfig.so.1": "libfontconfig1", "libdbus-1.so.3": "libdbus-1-3",
}  # fmt: skip
X11_PACKAGES = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0", "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4", "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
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


if __name__ == "__main__":
    has_fonts = sys.platform != "linux" or any(Path("/usr/share/fonts").glob("**/*.[ot]tf"))
    print(*missing_packages(), *[] if has_fonts else ["fonts-dejavu-core"])
