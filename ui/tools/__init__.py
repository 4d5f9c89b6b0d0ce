"""The tabs that every game has beside its own. Each is imported when it is first opened, to keep start-up quick."""

from importlib import import_module

from PySide6.QtWidgets import QWidget

from pointsmith.ui.session import Session

TOOLS = ("Details", "Combat", "Advisor", "Preview")


def make_tool(title: str, session: Session) -> QWidget:
    made: QWidget = getattr(import_module(f"{__name__}.{title.lower()}"), title)(session)
    return made
