"""One table of a layout, as an item model that changes as little as it can, so selection and scrolling survive."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from pointsmith.builder.core.editing import Stepper
from pointsmith.builder.core.edits import Path
from pointsmith.builder.core.layout import Column, Table
from pointsmith.builder.core.sheet import Row
from pointsmith.ui.common.widgets import tip

Index = QModelIndex | QPersistentModelIndex
RowKey = tuple[str, str, str, int]
_TOP = QModelIndex()


class Look(NamedTuple):
    """All that is painted for a row. Rows with equal looks need no repainting."""

    texts: tuple[str, ...]
    changed: tuple[bool, ...]
    note: str
    mark: str
    """The severity of its gravest finding."""
    steps: tuple[str, bool, bool] | None
    """The stepper's column, and whether it can go down and up."""
    depth: int
    is_group: bool
    inactive: bool


@dataclass(frozen=True)
class Context:
    """What a table shows beside its own rows."""

    before: Table | None = None
    stepper: Callable[[Row], Stepper | None] = lambda row: None
    marks: Mapping[Path, str] = field(default_factory=dict)


def keys_of(rows: list[Row]) -> list[RowKey]:
    seen: Counter[tuple[str, str, str]] = Counter()
    keys = []
    for row in rows:
        key = (row.name, row.text("usage"), row.text("skill"))
        seen[key] += 1
        keys.append((*key, seen[key]))
    return keys


def _text(row: Row, column: Column) -> str:
    return " ".join(column.cell(row)[:400].split())


class TableModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.columns: tuple[Column, ...] = ()
        self.title = ""
        self.rows: list[Row] = []
        self.keys: list[RowKey] = []
        self.looks: list[Look] = []
        self.steppers: list[Stepper | None] = []

    def show(self, table: Table, context: Context) -> None:
        if (table.columns, table.title) != (self.columns, self.title):
            self.beginResetModel()
            self.columns, self.title = table.columns, table.title
            self.rows, self.keys, self.looks, self.steppers = [], [], [], []
            self.endResetModel()
        keys, steppers = keys_of(table.rows), [context.stepper(row) if row.kind else None for row in table.rows]
        earlier = dict(zip(keys_of(context.before.rows), context.before.rows, strict=True)) if context.before else None
        looks = [
            self._look(row, stepper, context, row if earlier is None else earlier.get(key))
            for row, key, stepper in zip(table.rows, keys, steppers, strict=True)
        ]
        self._resize(table.rows, keys, looks, steppers)
        stale = [at for at, (old, new) in enumerate(zip(self.looks, looks, strict=True)) if old != new]
        self.rows, self.keys, self.looks, self.steppers = list(table.rows), keys, looks, steppers
        for at in stale:
            self.dataChanged.emit(self.index(at, 0), self.index(at, len(self.columns) - 1))

    def _look(self, row: Row, stepper: Stepper | None, context: Context, earlier: Row | None) -> Look:
        texts = tuple(_text(row, column) for column in self.columns)
        changed = tuple(
            earlier is not row and bool(text) and (earlier is None or text != _text(earlier, column))
            for text, column in zip(texts, self.columns, strict=True)
        )
        steps = (stepper.column, stepper.down is not None, stepper.up is not None) if stepper else None
        mark = context.marks.get(row.path, "") if row.kind else ""
        note = " ".join(row.note[:300].split())
        return Look(texts, changed, note, mark, steps, row.depth, row.is_group, row.inactive)

    def _resize(self, rows: list[Row], keys: list[RowKey], looks: list[Look], steppers: list[Stepper | None]) -> None:
        """Rows come or go where the two lists first differ."""
        extra = len(keys) - len(self.keys)
        pairs = enumerate(zip(self.keys, keys, strict=False))
        at = next((at for at, (old, new) in pairs if old != new), min(len(keys), len(self.keys)))
        lists: list[tuple[list[Any], list[Any]]] = [
            (self.rows, rows), (self.keys, keys), (self.looks, looks), (self.steppers, steppers),
        ]  # fmt: skip
        if extra > 0:
            self.beginInsertRows(_TOP, at, at + extra - 1)
            for mine, new in lists:
                mine[at:at] = new[at : at + extra]
            self.endInsertRows()
        elif extra < 0:
            self.beginRemoveRows(_TOP, at, at - extra - 1)
            for mine, _ in lists:
                del mine[at : at - extra]
            self.endRemoveRows()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in _TEXT_ROLES and index.isValid():
            return self.looks[index.row()].texts[index.column()]
        if role == _TIP_ROLE and index.isValid():
            text = self.looks[index.row()].texts[index.column()]
            return tip(f"{text}\n{self.rows[index.row()].note[:1500]}".strip() if index.column() == 0 else text)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and role in _TEXT_ROLES and section < len(self.columns):
            return self.columns[section].title or (self.title if section == 0 else "")
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        stepper = self.steppers[index.row()]
        return _EDITABLE if stepper and self.columns[index.column()].key in stepper.typed else _SELECTABLE


# Qt's enums are slow to look up, and these are asked for with every cell.
_TEXT_ROLES = frozenset({int(Qt.ItemDataRole.DisplayRole), int(Qt.ItemDataRole.EditRole)})
_TIP_ROLE = int(Qt.ItemDataRole.ToolTipRole)
_SELECTABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _SELECTABLE | Qt.ItemFlag.ItemIsEditable
