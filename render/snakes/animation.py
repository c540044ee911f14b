"""A token travelling a route, as a short GIF."""

import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from render.palette import GROUND
from render.pen import Point, place_sprite
from render.snakes.geometry import Geometry, geometry_of
from render.snakes.marks import evenly_along, length_of, ride, walk
from render.snakes.route import draw_hops, route_scene, touches_zero
from render.snakes.scene import draw_square_zero, with_tray
from render.snakes.tokens import TOKEN_RADIUS, token_sprite
from render.snakes.tray import draw_move
from solvers.snakes.board import Board, Move, jumps_taken

WIDTH = 480
MAX_PIXELS = 22_000_000
"""In all frames together: about 70 frames of the usual board, and 20 of the largest."""
FRAMES_IN_A_RIDE = 7
STEP_MS, RIDE_MS, REST_MS, SKIP_MS, END_MS = 130, 70, 450, 200, 2500


class _Pose(NamedTuple):
    point: Point
    milliseconds: int
    rolled: int
    """How many rolls have been made."""
    finished: int
    """How many of their moves are complete."""


def animate_route(board: Board, moves: Sequence[Move]) -> bytes:
    """Square by square if the route is short; otherwise a move, or several, to a frame."""
    geometry = geometry_of(board, WIDTH)
    canvas = with_tray(route_scene(board, geometry, moves), geometry, geometry.tray)
    if touches_zero(moves):
        draw_square_zero(canvas, geometry)
    poses = _thinned(
        list(_poses(board, geometry, moves)), MAX_PIXELS // (canvas.width * canvas.height)
    )
    # The last frame has every colour. One palette for all lets a frame store only what changed.
    *_, ending = _frames(canvas, board, geometry, moves, poses[-1:])
    palette = ending.quantize(255, Image.Quantize.FASTOCTREE)
    first, *others = (
        frame.quantize(palette=palette, dither=Image.Dither.NONE)
        for frame in _frames(canvas, board, geometry, moves, poses)
    )
    file = io.BytesIO()
    durations = [*(pose.milliseconds for pose in poses[:-1]), END_MS]
    first.save(
        file, "GIF", save_all=True, append_images=others, duration=durations, loop=0, optimize=False
    )
    return file.getvalue()


def _poses(board: Board, geometry: Geometry, moves: Sequence[Move]) -> Iterator[_Pose]:
    yield _Pose(geometry.anchor(moves[0].source), REST_MS, 0, 0)
    for index, move in enumerate(moves):
        steps, ridden = walk(board, geometry, move)[1:], ride(board, geometry, move)
        for point in steps if ridden else steps[:-1]:
            yield _Pose(point, STEP_MS, index + 1, index)
        if ridden:
            frames = FRAMES_IN_A_RIDE * len(jumps_taken(board, move))
            for point in evenly_along(ridden, length_of(ridden) / frames)[1:frames]:
                yield _Pose(point, RIDE_MS, index + 1, index)
        yield _Pose(geometry.anchor(move.target), REST_MS, index + 1, index + 1)


def _thinned(poses: list[_Pose], most: int) -> list[_Pose]:
    if len(poses) <= most:
        return poses
    rests = [pose for pose in poses if pose.rolled == pose.finished]
    if len(rests) <= most:
        return rests
    picks = (round(frame * (len(rests) - 1) / (most - 1)) for frame in range(most))
    return [rests[pick]._replace(milliseconds=SKIP_MS) for pick in picks]


def _frames(
    blank: Image.Image,
    board: Board,
    geometry: Geometry,
    moves: Sequence[Move],
    poses: Sequence[_Pose],
) -> Iterator[Image.Image]:
    token = token_sprite(0, round(TOKEN_RADIUS * geometry.unit))
    canvas, rolled, finished = blank.copy(), 0, 0
    draw_hops(canvas, board, geometry, moves, range(0))
    for pose in poses:
        if pose.finished > finished:
            draw_hops(canvas, board, geometry, moves, range(finished, pose.finished))
        if pose.rolled > rolled:
            canvas.paste(GROUND, (2 * geometry.tray, geometry.height, *canvas.size))
            draw_move(canvas, board, geometry, moves[pose.rolled - 1])
        rolled, finished = pose.rolled, pose.finished
        frame = canvas.copy()
        place_sprite(frame, token, pose.point)
        yield frame
