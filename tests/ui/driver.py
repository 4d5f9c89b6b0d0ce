"""A user at the window: clicks, keys, and answers to the dialogs that they bring up."""

import os
import time

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QLineEdit, QPlainTextEdit, QWidget

from pointsmith.ui.common.background import Worker, running
from pointsmith.ui.common.table import SheetTable
from pointsmith.ui.common.table_cells import step_boxes

LEFT, CONTROL = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ControlModifier
PATIENCE_SECONDS = int(os.environ.get("PATIENCE_SECONDS", 180))


def find(parent, name, kind=QWidget):
    """By accessible name, or by the text of a button."""
    QApplication.processEvents()
    shown = [one for one in parent.findChildren(QWidget) if isinstance(one, kind) and one.isVisible()]
    found = [one for one in shown if one.accessibleName() == name] or [
        one for one in shown if isinstance(one, QAbstractButton) and one.text().replace("&", "") == name
    ]
    assert found, f"nothing called {name!r} is in view"
    return found[0]


def click(parent, name):
    target = find(parent, name, QAbstractButton)
    point = target.rect().center()
    point.setX(min(point.x(), 9))  # a check box answers only on its box and text
    QTest.mouseClick(target, LEFT, pos=point)


def fill(parent, name, text, enter=True):
    widget = find(parent, name, QLineEdit | QPlainTextEdit | QComboBox)
    QTest.mouseClick(widget, LEFT)
    widget.setFocus()
    QTest.keyClick(widget, Qt.Key.Key_A, CONTROL)
    QTest.keyClick(widget, Qt.Key.Key_Backspace)
    QTest.keyClicks(widget, text)
    if enter:
        QTest.keyClick(widget, Qt.Key.Key_Return)


def choose(parent, name, start):
    """Opens a drop-down list and walks to the first item that starts so."""
    combo = find(parent, name, QComboBox)
    texts = [combo.itemText(at) for at in range(combo.count())]
    place = (
        texts.index(start) if start in texts else next(at for at, text in enumerate(texts) if text.startswith(start))
    )
    combo.showPopup()
    QTest.keyClick(combo.view(), Qt.Key.Key_Home)
    for _ in range(place):
        QTest.keyClick(combo.view(), Qt.Key.Key_Down)
    QTest.keyClick(combo.view(), Qt.Key.Key_Return)


def press(name):
    return lambda dialog: click(dialog, name)


def pick_file(path):
    def answer(dialog):
        assert isinstance(dialog, QFileDialog)
        edit = dialog.findChild(QLineEdit, "fileNameEdit")
        edit.setText(str(path))
        dialog.accept()

    return answer


class User:
    def __init__(self, window):
        self.window, self.seen = window, []
        self._answers, self.faults = [], []
        self._timer = QTimer(window)
        self._timer.timeout.connect(lambda: QTimer.singleShot(0, window, self._look))
        self._timer.start(5)

    @property
    def page(self):
        return self.window.page

    @property
    def sheet(self):
        return self.page.session.state.sheet

    def expect(self, *answers):
        """What to do with the next dialogs, in order. Any other dialog fails the test."""
        self._answers += answers

    def _look(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog.property("answered") or dialog.inherits("QProgressDialog"):
            return
        dialog.setProperty("answered", True)
        self.seen.append(dialog.text() if dialog.inherits("QMessageBox") else dialog.windowTitle())
        try:
            assert self._answers, f"an unexpected dialog: {self.seen[-1]}"
            self._answers.pop(0)(dialog)
            assert not dialog.isVisible(), f"the answer left this open: {self.seen[-1]}"
        except Exception as error:
            self.faults.append(repr(error))
            dialog.reject()

    def check(self):
        assert not self.faults, self.faults
        assert not self._answers, "an expected dialog never came"

    def leave(self):
        """Throws the window away, unsaved work and all."""
        self._timer.stop()
        for task in running():
            task.cancelled = True
            task.join()
        for page in self.window.pages:
            self.window.autosave.forget(page.session)
        self.window.autosave.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def settle(self):
        """Until the background work is done."""
        self.until(lambda: not any(worker.busy for worker in self.window.findChildren(Worker)))

    def until(self, done):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if done():
                return
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.003)

    def activate(self):
        """No window manager gives the focus back after a dialog."""
        self.until(lambda: self.window.isActiveWindow() or self.window.activateWindow())

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.activate()
        QTest.keyClick(self.window.focusWidget() or self.window, key, modifier)
        QApplication.processEvents()

    def section(self, title):
        bar = self.page.bar
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(self.page.titles.index(title)).center())
        QApplication.processEvents()

    def search(self, text):
        self.until(lambda: self.page.search.index)
        self.key(Qt.Key.Key_F, CONTROL)
        fill(self.page, "Search the catalog", text, enter=False)

    def buy(self, text, *answers):
        self.search(text)
        self.expect(*answers)
        self.key(Qt.Key.Key_Return)
        self.check()

    def cell(self, name, column="name"):
        QApplication.processEvents()
        for view in self.window.findChildren(SheetTable):
            names, keys = [row.name for row in view.table.rows], [one.key for one in view.table.columns]
            if view.isVisible() and name in names and column in keys:
                return view, view.table.index(names.index(name), keys.index(column))
        raise AssertionError(f"no table in view has {name}")

    def select(self, name, column="name"):
        view, index = self.cell(name, column)
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
        view.setFocus()
        return view

    def step(self, name, column, times=1):
        for _ in range(abs(times)):
            view, index = self.cell(name, column)
            QTest.mouseClick(view.viewport(), LEFT, pos=step_boxes(view.visualRect(index))[times > 0].center())

    def type_in(self, name, column, number):
        view, text = self.select(name, column), str(number)
        QTest.keyClicks(view, text[0])
        editor = view.indexWidget(view.currentIndex())
        QTest.keyClicks(editor, text[1:])
        QTest.keyClick(editor, Qt.Key.Key_Return)
        for _ in range(3):  # Qt commits the editor, and only then is the change made
            QApplication.processEvents()
