"""Train a small policy for the 8-puzzle, let it play unseen boards, and grade what it did."""

import numpy as np
from numpy.typing import NDArray

import tilebase
from tilebase import batch

Boards = NDArray[np.uint8]
Floats = NDArray[np.floating]

test = tilebase.sample(300, distance=[8, 12, 16], seed=1)
train = tilebase.sample(10_000, distance=range(1, 17), exclude=test, seed=2)

random = np.random.default_rng(0)
inner, outer = random.normal(0, 0.3, (81, 128)), np.zeros((128, 4))


def forward(boards: Boards) -> tuple[Floats, Floats, Floats]:
    """Return the network's inputs, its hidden layer, and a score for each of d, l, r and u."""
    inputs = np.eye(9)[boards].reshape(len(boards), -1)
    hidden = np.maximum(inputs @ inner, 0)
    return inputs, hidden, np.where(batch.legal_moves(boards), hidden @ outer, -np.inf)


# Gradient descent on the cross-entropy, with every best move as good as the others.
targets = train.best_moves / train.best_moves.sum(axis=1, keepdims=True)
for rows in random.integers(len(train), size=(3000, 64)):
    inputs, hidden, scores = forward(train.starts[rows])
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    error = (odds / odds.sum(axis=1, keepdims=True) - targets[rows]) / len(rows)
    inner -= 0.5 * inputs.T @ ((error @ outer.T) * (hidden > 0))
    outer -= 0.5 * hidden.T @ error

# The environment: each step plays one move on every board that is not yet solved.
boards, moves = test.starts.copy(), np.full((len(test), 40), -1)
for step in range(moves.shape[1]):
    playing = (boards != test.goals).any(axis=(1, 2))
    if not playing.any():
        break
    moves[playing, step] = forward(boards[playing])[2].argmax(axis=1)
    boards[playing] = batch.play(boards[playing], moves[playing, step])

grades = batch.grade(test.starts, test.goals, moves=moves)
for distance in np.unique(test.distances):
    share = np.mean(grades.verdicts[test.distances == distance] == "optimal")
    print(f"distance {distance}: {share:.0%} optimal")

# Answers in free text, as a language model writes them.
replies = [
    "The blank is two cells from home.\nFinal answer: right, then right",
    "<answer>U D R R</answer>",
    "I think you are right.",
]
print(*batch.grade(["123456078"] * 3, moves=replies, extract=True).verdicts)
