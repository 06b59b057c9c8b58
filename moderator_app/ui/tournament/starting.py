"""Opening a scheduled game. It asks first if starting that game looks like a mistake."""

from moderator_app.rules.message import Msg, msg
from moderator_app.tournament.event import Fixture
from moderator_app.tournament.ledger import Ledger
from moderator_app.tournament.notices import unsettled_cut
from moderator_app.tournament.stations import own_station, station_of, station_title
from moderator_app.ui.kit.sheet import ask_first
from moderator_app.ui.kit.words import tr, words
from moderator_app.ui.navigator import Navigator
from moderator_app.ui.routes import GameRoute
from moderator_app.ui.tournament.open_event import OpenEvent


def _reason_to_ask(ledger: Ledger, fixture: Fixture) -> Msg | None:
    event, stage, own = ledger.event, ledger.event.format.stage_of(fixture.group), own_station(ledger)
    if ledger.begun(fixture):
        return None
    if stage and not ledger.stage_begun(stage) and (notice := unsettled_cut(ledger)):
        return msg("tour.final_unsettled", notice=notice.text)
    if own and own != station_of(fixture) and not ledger.organiser:
        return msg("tour.other_station", station=station_title(event, own))
    earlier = (f for f in event.fixtures_of(fixture.group) if f.table == fixture.table and f.number < fixture.number)
    in_play = next((f for f in earlier if ledger.begun(f) and not ledger.confirmed(f)), None)
    return msg("tour.earlier_open", game=event.title(in_play)) if in_play else None


def start_game(current: OpenEvent, navigator: Navigator, fixture: Fixture) -> None:
    ledger = current.ledger

    def start() -> None:
        # The first table that a laptop judges becomes its own.
        if own_station(ledger) is None and not ledger.begun(fixture):
            current.store.set_station(current.id, station_of(fixture))
        navigator.go(GameRoute(current.store.open_game(current.id, fixture)))

    if reason := _reason_to_ask(ledger, fixture):
        ask_first(current.host, words(ledger.event.title(fixture)), words(reason), tr("tour.start"), start)
    else:
        current.host.attempt(start)
