"""Points for ballots, the badge and exile."""

from moderator_app.rules.model.day_events import Ballot, BallotVoided, Elected, Exiled, Tied, Withdrew
from moderator_app.rules.model.facts import Fact
from moderator_app.scoring.sheet import Sheet

ABSTAINED_DAYS = 2


def _leads(sheet: Sheet, seat: int) -> bool:
    """Whether he scores for the badge and the push."""
    everyone = sheet.state.rules.badge_and_push == "all_good"
    return sheet.good(seat) if everyone else sheet.plays(seat, sheet.scored_as.seer)


def _has_vote_points(sheet: Sheet, seat: int) -> bool:
    return sheet.good(seat) and not sheet.plays(seat, sheet.scored_as.seer)


def counted_sheriff_ballot(sheet: Sheet) -> tuple[Fact, Ballot] | None:
    """The last one held; but the first, where one of the tied withdrew and both were held on one day."""
    ballots = [(fact, ballot) for fact, ballot in sheet.events(Ballot) if ballot.kind == "sheriff"]
    if len(ballots) == 2 and ballots[0][0].round == ballots[1][0].round:
        tie = next(fact for fact, _ in sheet.events(Tied) if fact.at == ballots[0][0].at)
        if any(fact.at > tie.at for fact, _ in sheet.events(Withdrew)):
            return ballots[0]
    return ballots[-1] if ballots else None


def counted_votes(sheet: Sheet) -> dict[tuple[int, int], tuple[Fact, int | None]]:
    """Each (day, voter)'s vote on the PK ballot if he had one, else on the first."""
    voided = {fact.round: fact.at for fact, _ in sheet.events(BallotVoided)}
    return {
        (fact.round, voter): (fact, target)
        for fact, ballot in sheet.events(Ballot)
        if ballot.kind == "exile" and fact.at > voided.get(fact.round, 0)
        for voter, target in ballot.votes.items()
    }


def score_election(sheet: Sheet) -> None:
    for fact, elected in sheet.events(Elected):
        if _leads(sheet, elected.seat):
            sheet.add(elected.seat, "badge", "badge", fact)
        if sheet.state.fake_claim and sheet.wolf(elected.seat):
            sheet.add(elected.seat, "fake_claim", "fake_claim", fact)
    if counted := counted_sheriff_ballot(sheet):
        fact, ballot = counted
        for voter, target in ballot.votes.items():
            if target and _has_vote_points(sheet, voter):
                if sheet.plays(target, sheet.scored_as.seer):
                    sheet.add(voter, "sheriff_vote", "sheriff_vote_seer", fact, target=target)
                elif sheet.wolf(target):
                    sheet.add(voter, "sheriff_vote", "sheriff_vote_wolf", fact, target=target)


def score_exile_votes(sheet: Sheet) -> None:
    exiles = {fact.round: (fact, exiled.seat) for fact, exiled in sheet.events(Exiled)}
    idle_days = dict.fromkeys(sheet.state.seats, 0)
    voters = {seat for seat in sheet.state.seats if _has_vote_points(sheet, seat)}
    for (day, voter), (fact, target) in counted_votes(sheet).items():
        if target is None or target == voter:
            idle_days[voter] += 1
            if idle_days[voter] == ABSTAINED_DAYS and voter in voters:
                sheet.add(voter, "abstain", "abstain", fact)
            continue
        camp = "wolf" if sheet.wolf(target) else "good"
        if voter in voters:
            sheet.add(voter, "exile_vote", f"exile_vote_{camp}", fact, target=target)
        if day in exiles and exiles[day][1] == target and _leads(sheet, voter):
            sheet.add(voter, "push", f"push_{camp}", exiles[day][0], target=target)
    sheet.cap("exile_vote", "exile_vote_cap")


def score_exiles(sheet: Sheet) -> None:
    charged = set()
    for fact, exiled in sheet.events(Exiled):
        if not sheet.good(exiled.seat):
            continue
        if exiled.seat not in charged:
            charged.add(exiled.seat)
            sheet.add(exiled.seat, "exiled", "exiled", fact)
        for wolf in filter(sheet.wolf, sheet.state.seats):
            value = "good_exiled_alive" if wolf in exiled.living else "good_exiled_out"
            sheet.add(wolf, "good_exiled", value, fact, target=exiled.seat)
    sheet.cap("good_exiled", "good_exiled_cap")
