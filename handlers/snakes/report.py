"""A board's answer as `snakeline snakes --json` gives it."""

import secrets
from dataclasses import replace

from chat.conversation import Picture
from chat.kinds import Given, Report
from chat.translation import say
from handlers.snakes import answer
from handlers.snakes.answer import answer_cases
from handlers.snakes.saved import board_of
from readers.board import TypedBoard, read_typed_board
from readers.errors import Phrase
from readers.text import decode_text
from solvers.snakes.board import Board
from solvers.snakes.routes import Route, fewest_rolls

KEYS = (
    *("size", "start", "jumps", "min_rolls"),
    *("rolls", "squares", "mean_rolls", "median_rolls", "cases"),
)


def report(given: Given) -> tuple[Report, Picture | None]:
    seed = secrets.randbelow(answer.SEEDS)
    typed = _read(given, seed)
    board, still = typed.board, given.extension and "png"
    if typed.simulate:
        answered = answer.answer_simulation(board, still, seed)
    elif given.extension == "gif":
        answered = answer.answer_animation(board, still)
    else:
        answered = answer.answer_route(board, still)
    lines = [
        *([answer_cases(typed.cases)] if typed.cases else []),
        answered.text,
        *answer.remarks_on(replace(typed, cases=()), "snakeline snakes {}".format),
        *answer.game_rules_remark(board.rules),
    ]
    cases = [_case(case) for case in typed.cases] or None
    return _figures(board) | {"message": "\n".join(lines), "cases": cases}, answered.picture


def _case(case: Board | Phrase) -> Report:
    blank: Report = dict.fromkeys(("status", "message", *KEYS, "picture"))
    if isinstance(case, Phrase):
        return blank | {"status": "error", "message": say(case)}
    message = answer.answer_route(case, None).text
    return blank | {"message": message} | _figures(case)


def _figures(board: Board) -> Report:
    from solvers.snakes.odds import odds

    found: Report = {
        "status": "unreachable",
        "size": board.size,
        "start": board.rules.start,
        "jumps": board.jump_from,
    }
    if isinstance(route := fewest_rolls(board), Route):
        figures = odds(board)
        found |= {
            "status": "solved",
            "min_rolls": len(route.moves),
            "rolls": [move.roll for move in route.moves],
            "squares": [move.target for move in route.moves],
            "mean_rolls": figures.mean,
            "median_rolls": figures.median,
        }
    return found


def _read(given: Given, seed: int) -> TypedBoard:
    if given.saved:
        return board_of(given.saved)
    if given.file is None:
        return read_typed_board(given.text, fresh_seed=seed)
    text = answer.board_in_file(decode_text(given.file), given.text)
    return read_typed_board(text, fresh_seed=seed)
