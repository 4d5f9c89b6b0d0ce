"""What all open characters share: the settings, and each campaign with its catalogs."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from pointsmith.builder.core.game import Game
from pointsmith.builder.workspace.workspace import Workspace
from pointsmith.ui.common.background import Task, wait_for
from pointsmith.ui.common.settings import Settings

WATCH_MS = 1500
Stamp = tuple[int, int] | None


def stamp_of(path: Path | None) -> Stamp:
    try:
        return ((status := path.stat()).st_mtime_ns, status.st_size) if path else None
    except (OSError, ValueError):
        return None


class Shelf(QObject):
    changed = Signal()
    """A campaign, its records or the catalogs changed."""
    ticked = Signal()
    """Time to look whether files changed on disk. Watchers lose a file that an editor swaps for a new one."""

    def __init__(self, host: QWidget, campaign: Path | None = None, catalogs: Sequence[Path] = ()) -> None:
        super().__init__(host)
        self.host, self.settings = host, Settings.load()
        self.campaign = campaign
        """From the command line: it overrides each character's own."""
        self._catalogs = list(catalogs)
        self._workspaces: dict[Path | None, Workspace] = {}
        self._stamps: dict[Path | None, Stamp] = {}
        timer = QTimer(self)
        timer.timeout.connect(self.look_at_disk)
        timer.start(WATCH_MS)

    def workspace(self, campaign: Path | None, game: Game | None = None) -> Workspace:
        """With the game's catalogs loaded."""
        known = self._workspaces.get(campaign)
        if known and (game is None or known.has_loaded(game)):
            return known
        catalogs = [*self._catalogs, *(path for path in map(Path, self.settings.libraries) if path.exists())]
        self._stamps[campaign] = stamp_of(campaign)

        def load(task: Task) -> Workspace:
            def progress(done: int, total: int) -> None:
                task.carry_on(done, total)

            workspace = known or Workspace(campaign, catalogs, progress)
            workspace.progress = progress
            if game:
                workspace.catalog(game)
            return workspace

        self._workspaces[campaign] = loaded = wait_for(self.host, "Reading the catalogs…", load)
        return loaded

    def forget(self) -> None:
        self._workspaces.clear()
        self._stamps.clear()

    def reload(self) -> None:
        self.forget()
        self.changed.emit()

    def look_at_disk(self) -> None:
        if QApplication.activeModalWidget():  # an open question is about the state as it is
            return
        if any(stamp_of(path) != stamp for path, stamp in self._stamps.items()):
            self.reload()
        self.ticked.emit()
