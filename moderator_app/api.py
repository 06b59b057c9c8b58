"""What a program may rely on, beside the role kit in `rules.kit`. It needs no Qt. See docs/api.md."""

from moderator_app.journal.entries import Header
from moderator_app.journal.game import Game
from moderator_app.rules.board_check import board_problems
from moderator_app.rules.defaults import passing
from moderator_app.rules.engine import apply, play, prompt, start
from moderator_app.rules.message import Msg, Refusal
from moderator_app.rules.model.board import Board, BoardName, Seconds, Setup
from moderator_app.rules.model.decisions import (
    Act,
    Adjust,
    Attempt,
    Award,
    Candidates,
    Card,
    Deal,
    Decision,
    Declare,
    Disqualify,
    FakeClaim,
    Foul,
    Interject,
    Move,
    Order,
    Overrule,
    Proceed,
    Redeal,
    Seats,
    Vote,
    VoteLock,
    Withdraw,
    act,
)
from moderator_app.rules.model.facts import Fact
from moderator_app.rules.model.house_rules import HouseRules
from moderator_app.rules.model.prompts import Choice, Prompt, Question
from moderator_app.rules.model.state import Outcome, State
from moderator_app.scoring.lines import lines_of
from moderator_app.scoring.result import Result, SeatResult, result_of
from moderator_app.scoring.sheet import Line
from moderator_app.scoring.table import ScoringTable, TableLine
from moderator_app.storage.boards import read_board, shipped_boards, write_board
from moderator_app.storage.files import FileError
from moderator_app.storage.records.reader import Record, read_record, record_from
from moderator_app.storage.records.writer import record_data, write_record
from moderator_app.storage.scoring_file import checked_table as table_of
from moderator_app.storage.scoring_file import read_scoring, shipped_scoring, write_scoring
from moderator_app.text import render

__all__ = [
    "Act",
    "Adjust",
    "Attempt",
    "Award",
    "Board",
    "BoardName",
    "Candidates",
    "Card",
    "Choice",
    "Deal",
    "Decision",
    "Declare",
    "Disqualify",
    "Fact",
    "FakeClaim",
    "FileError",
    "Foul",
    "Game",
    "Header",
    "HouseRules",
    "Interject",
    "Line",
    "Move",
    "Msg",
    "Order",
    "Outcome",
    "Overrule",
    "Proceed",
    "Prompt",
    "Question",
    "Record",
    "Redeal",
    "Refusal",
    "Result",
    "ScoringTable",
    "SeatResult",
    "Seats",
    "Seconds",
    "Setup",
    "State",
    "TableLine",
    "Vote",
    "VoteLock",
    "Withdraw",
    "act",
    "apply",
    "board_problems",
    "lines_of",
    "passing",
    "play",
    "prompt",
    "read_board",
    "read_record",
    "read_scoring",
    "record_data",
    "record_from",
    "render",
    "result_of",
    "shipped_boards",
    "shipped_scoring",
    "start",
    "table_of",
    "write_board",
    "write_record",
    "write_scoring",
]
