"""Light and dark. Widgets ask for a tone by name when they paint, so a change of theme needs no rebuilding."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication, QProxyStyle, QStyle

THEMES = ("system", "light", "dark")

_TONES = {
    "window": ("#f1f3f5", "#24272c"),
    "base": ("#ffffff", "#1a1c20"),
    "stripe": ("#f6f8fa", "#202328"),
    "button": ("#f9fafb", "#363a42"),
    "line": ("#ccd2d9", "#454b55"),
    "text": ("#1c2128", "#e6e9ed"),
    "faint": ("#5f6975", "#9ba4b0"),
    "disabled": ("#a3abb4", "#626a75"),
    "accent": ("#24639c", "#6cb0ee"),
    "selected": ("#d5e6f7", "#2a4560"),
    "changed": ("#ffe9a3", "#66541a"),
    "legal": ("#1c7440", "#62cc8c"),
    "error": ("#b8261e", "#ff8b84"),
    "warning": ("#8f5a00", "#edb75a"),
    "advice": ("#24639c", "#6cb0ee"),
}
_ROLES = {
    "Window": "window", "WindowText": "text", "Base": "base", "AlternateBase": "stripe", "Text": "text",
    "Button": "button", "ButtonText": "text", "PlaceholderText": "faint", "ToolTipBase": "base", "ToolTipText": "text",
    "Highlight": "accent", "HighlightedText": "base", "Link": "accent", "Mid": "line", "Dark": "line",
    "Midlight": "stripe", "Light": "button", "Accent": "accent", "BrightText": "error",
}  # fmt: skip

_CHECK_BOXES = (QStyle.PrimitiveElement.PE_IndicatorCheckBox, QStyle.PrimitiveElement.PE_IndicatorItemViewItemCheck)
_colors = {name: QColor(pair[0]) for name, pair in _TONES.items()}


def tone(name: str) -> QColor:
    return _colors[name]


class _Fusion(QProxyStyle):
    """The one style that follows a palette on every system. Its check boxes need an edge to be seen in the dark."""

    def drawPrimitive(
        self, element: QStyle.PrimitiveElement, option: Any, painter: QPainter, widget: Any = None
    ) -> None:
        super().drawPrimitive(element, option, painter, widget)
        if element in _CHECK_BOXES:
            painter.save()
            painter.setPen(tone("faint"))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(option.rect.adjusted(0, 0, -1, -1))
            painter.restore()


def apply_theme(name: str) -> None:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    is_dark = name == "dark" or (name != "light" and system_is_dark)
    _colors.update({key: QColor(pair[is_dark]) for key, pair in _TONES.items()})
    palette = QPalette(tone("button"), tone("window"))
    for role, key in _ROLES.items():
        palette.setColor(QPalette.ColorRole[role], tone(key))
    for role in ("WindowText", "Text", "ButtonText"):
        palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], tone("disabled"))
    if not isinstance(QApplication.style(), _Fusion):
        QApplication.setStyle(_Fusion("fusion"))
    QApplication.setPalette(palette)


def icon() -> QIcon:
    return QIcon(str(Path(__file__).parent.with_name("icon.svg")))
