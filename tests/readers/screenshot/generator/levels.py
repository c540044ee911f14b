"""Random levels, each made from the line that solves it."""

from solvers.fill.grid import Grid


def random_size(rng):
    kind = rng.choices(["tiny", "row", "usual", "large"], [8, 3, 74, 15])[0]
    if kind == "tiny":
        return rng.choice([(2, 2), (2, 3), (3, 2), (3, 3), (2, 4)])
    if kind == "row":
        return rng.choice([(1, rng.randint(3, 8)), (rng.randint(3, 8), 1)])
    width = rng.randint(4, 9) if kind == "usual" else rng.randint(10, 20)
    return min(20, width + rng.randint(-1, 3)), width


def random_line(rng, height, width):
    """A line through most cells of a rectangle, moved up against its top and left sides."""
    share = rng.uniform(0.45, 0.7) if rng.random() < 0.15 else rng.uniform(0.75, 0.97)
    length = max(3, round(share * height * width))
    line = [(rng.randrange(height), rng.randrange(width))]
    for _ in range(200 * length):
        if len(line) == length:
            break
        if rng.random() < 0.5:
            line.reverse()
        row, column = line[-1]
        down, right = rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        cell = row + down, column + right
        if cell in line:
            # The end bites into the line, and the part beyond the bite turns round.
            bite = line.index(cell) + 1
            line[bite:] = line[bite:][::-1]
        elif 0 <= cell[0] < height and 0 <= cell[1] < width:
            line.append(cell)
    top, left = map(min, zip(*line, strict=True))
    return [(row - top, column - left) for row, column in line]


def grid_of(line, *, with_end=False):
    bottom, right = map(max, zip(*line, strict=True))
    symbols = dict.fromkeys(line, ".") | {line[0]: "S"} | ({line[-1]: "E"} if with_end else {})
    return Grid(
        tuple(
            "".join(symbols.get((row, column), "#") for column in range(right + 1))
            for row in range(bottom + 1)
        )
    )
