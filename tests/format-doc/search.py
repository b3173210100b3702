"""A plain breadth-first search, which shares no code and no trick with tilebase."""

from collections import deque
from collections.abc import Iterator

from answers import sides

STEPS = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}


class Search:
    """Every board that reaches one goal. Boards are strings with one character a cell."""

    def __init__(self, shape: str, metric: str, goal: str) -> None:
        self.rows, self.columns = sides(shape)
        self.metric = metric
        self.distances = {goal: 0}
        queue = deque([goal])
        while queue:
            board = queue.popleft()
            for _, neighbour in self.moves(board):
                if neighbour not in self.distances:
                    self.distances[neighbour] = self.distances[board] + 1
                    queue.append(neighbour)

    def moves(self, board: str) -> Iterator[tuple[str, str]]:
        """Each move of the blank, and the board that it leads to."""
        for letter, (down, right) in STEPS.items():
            row, column = divmod(board.index("0"), self.columns)
            moved, count = board, 0
            while 0 <= row + down < self.rows and 0 <= column + right < self.columns:
                row, column, count = row + down, column + right, count + 1
                moved = swap(moved, "0", moved[row * self.columns + column])
                yield letter + (str(count) if count > 1 else ""), moved
                if self.metric == "single":
                    break

    def answer(self, start: str) -> tuple[str, str]:
        """The `distance` and `next` columns for a start."""
        if start not in self.distances:
            return "-1", "unsolvable"
        distance = self.distances[start]
        best = [move for move, board in self.moves(start) if self.distances[board] < distance]
        return str(distance), ",".join(best) or "-"


def swap(board: str, tile: str, other: str) -> str:
    return board.replace(tile, "?").replace(other, tile).replace("?", other)
