"""The package's exceptions."""


class BoardError(ValueError):
    """Something is not a board, or does not go with the other boards or the table.

    In a batch, `index` is the number of the bad query, from 0. Otherwise it is None.
    """

    def __init__(self, cause: str, index: int | None = None) -> None:
        super().__init__(cause if index is None else f"query {index}: {cause}")
        self.index = index


class TableError(ValueError):
    """Some bytes are not a whole, right table that this release can read."""
