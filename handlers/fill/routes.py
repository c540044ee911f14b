"""The buttons under a level's answer. Their verbs have been sent or stored, so none may change."""

from chat.handling import aside, puzzle, quick
from handlers.fill import correct, editor, hints_first, solve, to_operator

BUTTONS = {
    "steps": puzzle(solve.as_text),
    "more": puzzle(solve.more, in_place=True),
    "hintsfirst": quick(hints_first.press),
    "goon": puzzle(solve.go_on),
    "misread": puzzle(editor.misread),
    "operator": puzzle(to_operator.press, in_place=True),
    "rows": puzzle(editor.choose_row, in_place=True),
    "columns": puzzle(editor.choose_column, in_place=True),
    "cell": puzzle(editor.choose_edit, in_place=True),
    "numbers": puzzle(editor.choose_number, in_place=True),
    "edit": puzzle(editor.apply_edit, in_place=True),
    "number": puzzle(editor.apply_number, in_place=True),
    "done": puzzle(editor.done, in_place=True),
    "pick": puzzle(correct.pick),
    "doubt": puzzle(correct.yes_or_no),
    "from": puzzle(correct.start_from),
    "confirm": puzzle(correct.confirm),
    "anywhere": puzzle(correct.start_anywhere),
}

ALARMS = {"operator": aside(to_operator.ring)}
