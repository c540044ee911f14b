"""The buttons under a level's answer. Their verbs have been sent or stored, so none may change.

`code` is the answer's, and the comments give `detail`. A cell is 100 × row + column, from 0.
"""

from chat.handling import aside, puzzle, quick
from handlers.fill import correct, editor, hints_first, solve, to_operator

BUTTONS = {
    "steps": puzzle(solve.as_text),
    "more": puzzle(solve.more, in_place=True),  # Moves to show, beyond those that can stay.
    "hintsfirst": quick(hints_first.press),  # 1 on, 0 off.
    "goon": puzzle(solve.go_on),  # 0 hint, 1 solution.
    "misread": puzzle(editor.misread),
    "operator": puzzle(to_operator.press, in_place=True),
    "rows": puzzle(editor.choose_row, in_place=True),  # A cell + 10,000 × the page.
    "columns": puzzle(editor.choose_column, in_place=True),  # Likewise.
    "numbers": puzzle(editor.choose_number, in_place=True),  # Likewise.
    "cell": puzzle(editor.choose_edit, in_place=True),  # A cell.
    "edit": puzzle(editor.apply_edit, in_place=True),  # A cell + 10,000 × the `Tap`.
    "number": puzzle(editor.apply_number, in_place=True),  # A cell + 10,000 × the number.
    "done": puzzle(editor.done, in_place=True),
    "pick": puzzle(correct.pick),  # Which of the stored choices, from 0.
    "doubt": puzzle(correct.yes_or_no),  # 1 yes, 0 no.
    "from": puzzle(correct.start_from),  # A cell.
    "confirm": puzzle(correct.confirm),
    "anywhere": puzzle(correct.start_anywhere),
}

ALARMS = {"operator": aside(to_operator.ring)}
