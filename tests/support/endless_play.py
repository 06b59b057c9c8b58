"""Plays in the real window until it is killed, printing each entry once the screen has it: FOLDER SEED."""

import random
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from moderator_app.storage.database.summaries import unfinished
from moderator_app.ui.desk import Desk
from moderator_app.ui.game.finish import back_up_quietly
from moderator_app.ui.recovery.checking import open_checked
from moderator_app.ui.routes import GameRoute
from tests.support.judge import Judge
from tests.support.random_play import new_game, random_answer, shuffled_cards


def main(folder, rng):
    QApplication([])
    desk = Desk(open_checked(folder), "zh")
    desk.navigator.home()
    desk.window.show()
    while True:
        if not unfinished(desk.database):
            desk.store.save(new_game())
        desk.navigator.swap(GameRoute(unfinished(desk.database)[0].id))
        judge = Judge(desk)
        while judge.game.status == "playing":
            state = judge.game.state
            judge.screen.session.decide(random_answer(state, rng, shuffled_cards(state, rng)))
            print(judge.game.id, judge.game.entries[-1].id, flush=True)
        # The event loop never runs, so that most of the time goes on saving. It is what would start this.
        back_up_quietly(desk.window, desk.folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), random.Random(sys.argv[2]))
