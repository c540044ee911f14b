"""Rules and search. Pure: no input or output, no pictures, no wording."""

from solvers.fill import Answer, Grid, Status, is_solution, solve_grid
from solvers.snakes.board import Board
from solvers.snakes.routes import fewest_rolls

__all__ = ["Answer", "Board", "Grid", "Status", "fewest_rolls", "is_solution", "solve_grid"]
