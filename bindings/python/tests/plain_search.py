"""A breadth-first search that shares nothing with the library: the source of expected values."""

import functools
import itertools
import random
from collections import deque

LETTERS = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}


def standard(shape):
    return (*range(1, shape[0] * shape[1]), 0)


def shuffled(shape, count, seed):
    """Boards of either parity."""
    generator, cells = random.Random(seed), standard(shape)
    return [tuple(generator.sample(cells, len(cells))) for _ in range(count)]


def moves(board, shape, metric):
    """Each move's name and the board after it, in order of letter and then count."""
    rows, columns = shape
    for letter, (down, right) in LETTERS.items():
        cells, blank = list(board), board.index(0)
        for count in range(1, max(shape) if metric == "multi" else 2):
            row, column = blank // columns + down, blank % columns + right
            if not (0 <= row < rows and 0 <= column < columns):
                break
            target = row * columns + column
            cells[blank], cells[target], blank = cells[target], 0, target
            yield letter + (str(count) if count > 1 else ""), tuple(cells)


@functools.cache
def distances_to(goal, shape, metric):
    found, queue = {goal: 0}, deque([goal])
    while queue:
        board = queue.popleft()
        for _, neighbour in moves(board, shape, metric):
            if neighbour not in found:
                found[neighbour] = found[board] + 1
                queue.append(neighbour)
    return found


def shortest_paths(start, goal, shape, metric):
    """Every shortest path, in order, each a list of moves."""
    distances = distances_to(goal, shape, metric)
    if start not in distances:
        return []
    if start == goal:
        return [[]]
    return [
        [move, *rest]
        for move, board in moves(start, shape, metric)
        if distances[board] < distances[start]
        for rest in shortest_paths(board, goal, shape, metric)
    ]


def wandered(goal, shape, steps, seed):
    """A board at most `steps` single moves from `goal`."""
    generator, trail = random.Random(seed), [goal]
    for _ in range(steps):
        ahead = [board for _, board in moves(trail[-1], shape, "single") if board not in trail[-2:]]
        trail.append(generator.choice(ahead))
    return trail[-1]


def near_paths(start, goal, shape):
    """Every shortest path of single moves, in order, by deepening on the Manhattan distance."""
    homes = {tile: divmod(cell, shape[1]) for cell, tile in enumerate(goal)}

    def estimate(board):
        places = ((divmod(cell, shape[1]), homes[tile]) for cell, tile in enumerate(board) if tile)
        return sum(abs(a - c) + abs(b - d) for (a, b), (c, d) in places)

    def paths(board, before, budget):
        if board == goal:
            yield ""
        elif estimate(board) <= budget:
            for move, after in moves(board, shape, "single"):
                if after != before:
                    yield from (move + rest for rest in paths(after, board, budget - 1))

    return next(filter(None, (list(paths(start, None, budget)) for budget in itertools.count())))
