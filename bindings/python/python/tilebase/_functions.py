"""Queries that find their own table."""

from typing import Any

from . import _native
from ._approximate import Approximation, approximate_query
from ._approximate_grading import ApproximateGrade, grade_by_bounds
from ._batches import read_batch
from ._boards import (
    BoardLike,
    BoardsLike,
    ShapeLike,
    read_goal,
    read_played,
    read_query,
    shaped_like,
)
from ._explaining import Drawing, Review, review_moves
from ._grading import Grade, grade_answer
from ._jobs import outcome
from ._moves import MovesLike, spell_moves
from ._options import Metric, Notation
from ._puzzles import DistanceLike, ExcludeLike, Puzzles, draw_puzzles, export_puzzles
from ._queries import Distances
from ._solvers import Method, shared_solver, solver_for, with_effort


def distance(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
) -> int:
    """Return the fewest moves from `start` to `goal`, or -1 if no moves lead there.

    Args:
        start: A string in any usual spelling, or integers, flat or in rows, with 0 for the blank.
        goal: Likewise, or "standard", "blank-first" or "snail". The default is "standard": the
            tiles in order, then the blank.
        shape: Such as "2x3" or (2, 3). It is needed unless a board has rows, or is a square of
            9, 16, 25... cells.
        tiles: The tiles' names in order, for boards that do not number them from 1, such as "A-O",
            "1-9,A-Z" or "0-23". They hold for every board that is given, and a name is never a
            blank. Boards that are returned, and tiles in moves, are numbered from 1.
        metric: With "multi", sliding several tiles of one row or column is one move.
        method: "table" uses the best tables at hand. "search", or a Search, uses none: it is a
            second opinion, for up to 16 cells.
        time_limit: The seconds that a search may take, not counting the making of a table.
            Where no table serves, it replaces a fixed budget that is worth a second or two.

    Raises:
        BoardError: A board is invalid.
        TimeLimitError: The time is up.
        TooFarError: No table serves the board, and it is too far from its goal to search. That
            is above 16 cells, or 2x7, 2x8 and 3x5 in the multi metric. `approximate` answers
            for it.
    """
    query = read_query(start, goal, shape, tiles)
    return outcome(solver_for(metric, method, time_limit).distance(query))


def distances(
    starts: BoardsLike,
    goals: BoardLike | BoardsLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    keep_going: bool = False,
    threads: int | None = None,
) -> Distances:
    """Return the distance of each query, with -1 where no moves lead to the goal.

    The array is int8 up to 12 cells, and int16 above. Arithmetic on int8 wraps at 127, so convert
    it before squaring.

    The GIL is released meanwhile, so other threads must not write to the arrays.

    Args:
        starts: An integer array of (N, cells) or (N, rows, columns), or a sequence of boards of
            one shape. C-contiguous uint8 or int8 is read without a copy.
        goals: As many goals, or one board for all. The default is the standard goal.
        shape: As for `distance`.
        tiles: As for `distance`.
        metric: As for `distance`.
        method: As for `distance`.
        time_limit: As for `distance`, for each query.
        keep_going: Return a masked array. A query whose search reaches a limit is masked, with -2
            under the mask, and raises no error.
        threads: The default is one per core.

    Raises:
        BoardError: A board is invalid. The error's `index` says which.
        TypeError: The cells are not integers.
    """
    queries = read_batch(starts, goals, shape, tiles)
    return queries.distances(solver_for(metric, method, time_limit), threads, keep_going)


def solve(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    notation: Notation = "blank",
    runs: bool = False,
) -> str | None:
    """Return the shortest path that is least in the blank's letters, or None if there is none.

    `notation` names the motion of the "blank" or of the "tile" by the letters d, l, r and u, or
    lists each tile moved by its "number". With `runs`, a run of one letter has a count: "l3dru2".
    The other arguments are as for `distance`.
    """
    query = read_query(start, goal, shape, tiles)
    return outcome(solver_for(metric, method, time_limit).solve(query, notation, runs))


def solve_all(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    notation: Notation = "blank",
) -> list[str]:
    """Return every shortest path, in lexicographic order. See `solve` for the arguments."""
    query = read_query(start, goal, shape, tiles)
    return outcome(solver_for(metric, method, time_limit).solve_all(query, notation))


def best_moves(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    notation: Notation = "blank",
) -> list[str]:
    """Return the moves that begin a shortest path: none at the goal, or if it is out of reach.

    The arguments are as for `solve`.
    """
    query = read_query(start, goal, shape, tiles)
    return outcome(solver_for(metric, method, time_limit).best_moves(query, notation))


def count_paths(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
) -> int:
    """Return the number of shortest paths, without listing them."""
    query = read_query(start, goal, shape, tiles)
    return outcome(solver_for(metric, method, time_limit).count_paths(query))


def grade(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    moves: MovesLike | None,
    extract: bool = False,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    notation: Notation = "blank",
) -> Grade:
    """Play `moves` from `start`, and say how good they are.

    Moves are letters in either case or words, with counts ("L2") and any usual punctuation;
    arrows, where there are no others; or tile numbers in that notation. A number before directions
    is their count, and is ignored. A list of integers is always of tiles. None or "unsolvable"
    claims that there is no path. Moves that cannot be read are graded as illegal, and raise no
    error.

    With `extract`, `moves` is free text, such as a language model writes. Its answer is the last
    <answer> tag, else the last \\boxed{}, else what follows the last label such as "Final answer:",
    else the whole text. A text with no answer in it, and None, are "unreadable".
    """
    query = read_query(start, goal, shape, tiles)
    return grade_answer(solver_for(metric, method, time_limit), query, moves, notation, extract)


def approximate(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    effort: float | None = None,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    time_limit: float | None = None,
    notation: Notation = "blank",
) -> Approximation:
    """Return a short path and a proven lower bound, for any board, goal and metric.

    The path is a shortest one if `lower == upper`, and otherwise may or may not be.

    Args:
        start: As for `distance`.
        goal: As for `distance`.
        effort: The work, as a multiple of the default. 0 does no search. With the same release and
            tables, an effort gives the same answer on every machine.
        shape: As for `distance`.
        tiles: As for `distance`.
        metric: As for `distance`.
        time_limit: The seconds after which the best answer so far is returned. Without an
            `effort`, the answer improves until then.
        notation: As for `solve`.
    """
    solver = with_effort(solver_for(metric, "table", time_limit), effort)
    return approximate_query(solver, read_query(start, goal, shape, tiles), notation)


def grade_approximately(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    moves: MovesLike | None,
    effort: float | None = None,
    extract: bool = False,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    time_limit: float | None = None,
    notation: Notation = "blank",
) -> ApproximateGrade:
    """Like `grade`, by the bounds that `approximate` gives, so it serves any board."""
    solver = with_effort(solver_for(metric, "table", time_limit), effort)
    return grade_by_bounds(solver, read_query(start, goal, shape, tiles), moves, notation, extract)


def lower_bound(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
) -> int:
    """Return a number of moves that no path can beat, or -1 if there is no path.

    It takes no search. A complete table gives the distance itself, pattern tables give their bound,
    and other boards get the Manhattan distance with linear conflicts. It is 0 only at the goal.
    """
    return shared_solver(metric).lower_bound(read_query(start, goal, shape, tiles))


def review(
    start: BoardLike,
    goal: BoardLike | None = None,
    *,
    moves: MovesLike,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    notation: Notation = "blank",
) -> Review:
    """Play `moves` as `play` does, and say what each one cost and which were best.

    It is exact, or raises what `distance` does. `time_limit` is for each search, and a move takes
    a few.
    """
    query = read_played(start, goal, shape, tiles)
    return review_moves(solver_for(metric, method, time_limit), query, moves, notation)


def draw(
    board: BoardLike,
    moves: MovesLike = "",
    *,
    animate: bool = False,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    notation: Notation = "blank",
) -> Drawing:
    """Draw `board`, and the boards along `moves`, which are played as `play` plays them.

    With `animate`, the picture is of one board whose tiles slide.
    """
    query = read_played(board, None, shape, tiles)
    text, svg = shared_solver(metric).draw(query, *spell_moves(moves, notation), animate)
    return Drawing(text=text, svg=svg)


def legal_moves(
    board: BoardLike,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    notation: Notation = "blank",
) -> list[str]:
    """Return the moves that can be played on `board`. The options are as for `solve`."""
    return shared_solver(metric).legal_moves(read_query(board, None, shape, tiles), notation)


def play(
    start: BoardLike,
    moves: MovesLike,
    *,
    reverse: bool = False,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    notation: Notation = "blank",
) -> Any:
    """Return the board after `moves`, or with `reverse`, the one from which they lead to `start`.

    It is a string, list, tuple or array, as `start` is, which may also be the name of a goal. The
    moves are as for `grade`.

    Raises:
        MoveError: A move cannot be read or played.
    """
    query = read_played(start, None, shape, tiles)
    text, cells = shared_solver(metric).play(query, *spell_moves(moves, notation), reverse)
    return text if isinstance(start, str) else shaped_like(start, cells)


def counts(
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
) -> list[int]:
    """Return the number of boards at each distance from `goal`, from 0 to the greatest."""
    query = read_goal(goal, shape, tiles)
    return _native.Table.of(shared_solver(metric), query.shape).counts(query)


def sample(
    n: int,
    *,
    goal: BoardLike | None = None,
    distance: DistanceLike | None = None,
    unreachable: bool = False,
    per_distance: bool = False,
    exclude: ExcludeLike | None = None,
    seed: int | None = None,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
    method: Method = "table",
    time_limit: float | None = None,
    threads: int | None = None,
) -> Puzzles:
    """Draw `n` boards uniformly, without repeats.

    Args:
        n: How many. It is a ValueError if fewer exist, unless `per_distance`.
        goal: A board, or "random" to give each start its own. The default is the standard goal.
        distance: Such as 20, range(20, 26), [5, 10], "5,10,15-17" or "max". The default is any.
            Above 16 cells it goes up to 40, from 25 cells to 50, and less far in the multi metric.
        unreachable: Draw boards that do not reach the goal instead.
        per_distance: Draw up to `n` at each distance, nearest first.
        exclude: Puzzles, or a list of them, whose pairs of start and goal are not to be drawn.
            With one goal, it may also be boards.
        seed: Makes the sample the same on every machine and in every release.
        shape: The default is that of the goal, or 3x3.
        tiles: As for `distance`, for `goal` and for boards in `exclude`.
        metric: As for `distance`.
        method: Likewise. Above 12 cells, boards are found by search.
        time_limit: The seconds that each of those searches may take.
        threads: For those searches. The default is one per core, and a seed gives the same boards
            with any number.
    """
    return draw_puzzles(
        solver_for(metric, method, time_limit),
        None,
        n,
        goal=goal,
        distance=distance,
        unreachable=unreachable,
        per_distance=per_distance,
        exclude=exclude,
        seed=seed,
        shape=shape,
        tiles=tiles,
        threads=threads,
    )


def export(
    *,
    goal: BoardLike | None = None,
    distance: DistanceLike | None = None,
    unreachable: bool = False,
    shape: ShapeLike | None = None,
    tiles: str | None = None,
    metric: Metric = "single",
) -> Puzzles:
    """Return every board that reaches `goal`, in the table's order. Options are as for `sample`."""
    query = read_goal(goal, shape, tiles)
    return export_puzzles(shared_solver(metric), query, distance, unreachable)
