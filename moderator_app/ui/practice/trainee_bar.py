"""Who is practising on this laptop: choose, add, rename or remove a trainee."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QWidget

from moderator_app.storage.database.practice import Trainee, TraineeStore
from moderator_app.ui.data_folder import DataFolder
from moderator_app.ui.kit import theme
from moderator_app.ui.kit.host import Host
from moderator_app.ui.kit.inputs import Combo
from moderator_app.ui.kit.sheet import ask_first, ask_text
from moderator_app.ui.kit.widgets import button, label, row
from moderator_app.ui.kit.words import tr
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.settings.menu import add_item, pop_up


def trainee_name(trainee: Trainee) -> str:
    return trainee.name or tr("trainees.unnamed")


class TraineeBar(QWidget):
    """The screen is built afresh after each change."""

    def __init__(self, host: Host, navigator: Navigator, folder: DataFolder) -> None:
        super().__init__()
        self.host, self.navigator, self.store = host, navigator, TraineeStore(folder.database)
        self.chosen, everyone = self.store.chosen(), self.store.everyone()
        self.names = Combo(tr("trainees.trainee"), [(trainee_name(each), each.id) for each in everyone], self.chosen.id)
        self.names.setFixedWidth(theme.px(140))
        self.names.currentIndexChanged.connect(self._picked)
        self.manage = button(tr("trainees.manage"), lambda: pop_up(self.menu(), self.manage), "quiet")
        self.setLayout(row(label(tr("trainees.trainee"), "muted"), self.names, self.manage, gap=6))

    def menu(self) -> QMenu:
        menu = QMenu(self.host.widget)
        add_item(menu, tr("trainees.add") + "…", self.ask_add)
        add_item(menu, tr("trainees.rename") + "…", self.ask_rename)
        add_item(menu, tr("trainees.remove") + "…", self.ask_remove)
        return menu

    def _change(self, act: Callable[[], object]) -> None:
        act()
        self.navigator.rebuild()

    def _picked(self) -> None:
        picked = self.names.value()
        if picked != self.chosen.id and not self.host.attempt(lambda: self._change(lambda: self.store.choose(picked))):
            self.names.select(self.chosen.id)

    def ask_add(self) -> None:
        def add(name: str) -> None:
            self._change(lambda: self.store.add(name))

        ask_text(self.host, tr("trainees.add"), tr("trainees.name"), add, note=tr("trainees.add_about"))

    def ask_rename(self) -> None:
        def rename(name: str) -> None:
            self._change(lambda: self.store.rename(self.chosen.id, name))

        ask_text(self.host, tr("trainees.rename"), tr("trainees.name"), rename, self.chosen.name)

    def ask_remove(self) -> None:
        def remove() -> None:
            self._change(lambda: self.store.remove(self.chosen.id))

        question = tr("trainees.remove_question", name=trainee_name(self.chosen))
        ask_first(self.host, tr("trainees.remove"), question, tr("trainees.remove"), remove)
