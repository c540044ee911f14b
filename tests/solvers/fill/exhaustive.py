"""Every board up to 4×4 with every start, against brute force. Takes a minute or two.

python -m tests.solvers.fill.exhaustive
"""

from itertools import product

from tests.solvers.fill.oracle import all_boards, check_every_start

if __name__ == "__main__":
    for height, width in product(range(1, 5), repeat=2):
        boards = all_boards(height, width)
        for board in boards:
            check_every_start(board)
        print(f"{height}×{width}: all {len(boards):,} boards agree")
