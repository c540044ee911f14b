"""How well and how fast Snakes and Ladders boards are read from pictures.

python -m benchmarks.board_pictures [PART ...]
"""

import argparse
import contextlib
import json
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import cv2

from readers.board_picture.layout import Jump, Layout
from readers.board_picture.reading import read_board_picture
from readers.errors import NotAPuzzleError
from readers.screenshot import read_screenshot
from training.boards.marking import as_file, marked, unseen_board
from training.looks.glyphs import installed_fonts
from training.screens import OTHER_KINDS, other_picture, photo_of, screenshot

SHARED = Path(__file__).resolve().parents[2] / "shared"
PUZZLE_FOLDERS = "screenshots", "looks", "zip", "more-looks"
PHOTOS_OF_EACH = 2


class Case(NamedTuple):
    name: str
    data: bytes
    layout: Layout
    jumps: list[Jump]
    ambiguous: tuple[Jump, ...] = ()


def real(_: int) -> None:
    _report("real boards (tuned on)", _real_cases(), lists_misses=True)


def photos(_: int) -> None:
    cases = enumerate(list(_real_cases()) * PHOTOS_OF_EACH)
    tilted = (case._replace(data=photo_of(case.data, seed)) for seed, case in cases)
    _report("simulated tilted photos of the real boards", tilted)


def generated(count: int) -> None:
    scenes = (unseen_board(seed, installed_fonts()) for seed in range(count))
    cases = (Case("", as_file(s.pixels), s.layout, list(s.jumps.items())) for s in scenes)
    _report("generated boards, not trained on", cases)


def others(count: int) -> None:
    """A picture with no command goes to the one-line reader first, and here if that declines."""
    puzzles = [path.read_bytes() for f in PUZZLE_FOLDERS for path in _pictures_in(SHARED / f)]
    seeds = [seed for seed in range(count) if OTHER_KINDS[seed % len(OTHER_KINDS)] != "snakes"]
    things = [other_picture(seed, installed_fonts()) for seed in seeds]
    for name, pictures, reader in (
        ("real puzzles taken for a board", puzzles, read_board_picture),
        ("generated other things taken for a board", things, read_board_picture),
        (
            "real boards taken for a one-line puzzle",
            [c.data for c in _real_cases()],
            read_screenshot,
        ),
    ):
        print(f"{name}: {sum(_is_read(reader, data) for data in pictures)} of {len(pictures)}")


def speed(_: int) -> None:
    fill = statistics.median(_seconds(read_screenshot, screenshot(seed).data) for seed in range(20))
    boards = [_seconds(read_board_picture, case.data) for case in _real_cases()]
    middle, worst = statistics.median(boards), max(boards)
    print(
        f"processor time: median {middle * 1000:.0f} ms, which is {middle / fill:.1f} times a Fill "
        f"screenshot's {fill * 1000:.0f} ms; at worst {worst / fill:.1f} times"
    )


def _report(name: str, cases: Iterable[Case], *, lists_misses: bool = False) -> None:
    """A board that is refused, or whose squares are misread, counts as all its jumps missed."""
    tally: Counter[str] = Counter()
    for case in cases:
        tally.update(boards=1, jumps=len(case.jumps))
        try:
            reading = read_board_picture(case.data)
        except NotAPuzzleError:
            tally.update(refused=1)
            continue
        if reading.layout != case.layout:
            tally.update(misnumbered=1)
            continue
        marks = marked(reading.board.jumps, case.jumps, case.layout, case.ambiguous)
        moved = {jump for jump in marks.missed if jump[0] in reading.board.jump_from}
        tally.update(
            right=len(case.jumps) - len(marks.missed),
            unforgiven=len(set(case.jumps) & set(reading.board.jumps)),
            exact=marks.corrections == 0,
            close=marks.corrections <= 2,
            wrong=len(marks.invented),
            marked=len(reading.doubtful),
            caught=len(marks.invented.intersection(reading.doubtful)),
            moved=len(moved),
            offered=sum(j in [r for r in reading.rivals if r[0] == j[0]][:4] for j in moved),
        )
        if lists_misses and marks.corrections:
            print(f"  {case.name}: lacks {sorted(marks.missed)}, has {sorted(marks.invented)}")
    print(
        "{name}: {right} of {jumps} jumps ({share:.1%}; {unforgiven} with none forgiven); of "
        "{boards} boards, {exact} exact, {close} within two corrections, {refused} refused, "
        "{misnumbered} misnumbered; {marked} jumps marked as doubtful, among them {caught} of the "
        "{wrong} wrong ones; the right end among the first four rivals for {offered} of "
        "{moved}".format_map(Counter(name=name, share=tally["right"] / tally["jumps"], **tally)),
        flush=True,
    )


def _real_cases() -> Iterator[Case]:
    folder = SHARED / "snakes" / "pictures"
    for line in (folder / "index.jsonl").read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        corner = record["first"]
        size = record["rows"], record["columns"]
        yield Case(
            record["name"],
            (folder / record["file"]).read_bytes(),
            Layout(*size, record["winding"], "right" in corner, "top" in corner),
            [(int(start), end) for start, end in (record["ladders"] | record["snakes"]).items()],
            tuple((int(a), int(b)) for a, b in (jump.split("-") for jump in record["ambiguous"])),
        )


def _pictures_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.suffix != ".jsonl")


def _is_read(reader: Callable[[bytes], object], data: bytes) -> bool:
    with contextlib.suppress(NotAPuzzleError):
        reader(data)
        return True
    return False


def _seconds(reader: Callable[[bytes], object], data: bytes) -> float:
    times = []
    for _ in range(2):
        began = time.process_time()
        _is_read(reader, data)
        times.append(time.process_time() - began)
    return min(times)


PARTS = {part.__name__: part for part in (real, photos, generated, others, speed)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--count", type=int, default=100, help="of each kind of generated picture")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    for name in arguments.parts or PARTS:
        PARTS[name](arguments.count)


if __name__ == "__main__":
    main()
