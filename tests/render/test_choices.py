import numpy as np
import pytest

from render.fill import draw_grid
from render.fill.choices import draw_choices, draw_doubt
from render.palette import AMBER, INK, RED
from solvers.fill import Grid

PHONE = 360


def on_a_phone(image):
    return np.asarray(image.resize((PHONE, image.height * PHONE // image.width)), int)


def places_of(colour, pixels):
    return np.argwhere(abs(pixels - colour).max(axis=2) < 25)


def width_of(colour, pixels):
    return np.ptp(places_of(colour, pixels)[:, 1])


@pytest.mark.parametrize("cell", [(0, 0), (3, 2), (4, 4)])
@pytest.mark.parametrize("side", [5, 10, 20])
def test_a_doubtful_cell_is_shown_large_inside_its_frame(side, cell):
    grid = Grid(("." * side,) * side)
    picture = draw_grid(grid, labelled=True, marked=[cell])
    close_up = on_a_phone(draw_doubt(grid, picture, [cell]))[:290]
    assert width_of(RED, close_up) > 40
    assert width_of(AMBER, close_up) > 130
    assert not places_of(AMBER, close_up[100:200, 130:230]).size


@pytest.mark.parametrize(("other", "along"), [((4, 5), 0), ((5, 4), 1)])
def test_arrows_point_at_a_doubtful_wall_and_leave_it_bare(other, along):
    grid = Grid(("." * 10,) * 10, walls={((4, 4), other)})
    close_up = on_a_phone(draw_doubt(grid, draw_grid(grid, labelled=True), [(4, 4), other]))[:290]
    wall = places_of(INK, close_up[105:195, 135:225])
    assert np.ptp(wall, axis=0)[along] > 85
    spread = np.ptp(places_of(AMBER, close_up), axis=0)
    assert spread[along] > 150 > 40 > spread[1 - along]


def test_many_differences_are_framed_on_whole_boards():
    grid, disputed = Grid(("." * 10,) * 10), [(0, 0), (0, 9), (5, 5), (9, 0), (9, 9)]
    pictures = [draw_grid(grid, labelled=True, **{mark: disputed}) for mark in ("noted", "marked")]
    pixels = on_a_phone(draw_choices(grid, pictures, disputed))
    assert pixels.shape[0] < PHONE
    assert width_of(AMBER, pixels[30:]) > 0.8 * PHONE
