"""The error for arguments that cannot all be true."""


class ContradictionError(ValueError):
    """Arguments that are each well formed, but cannot all be true.

    `code` names the kind, and `path` leads to the argument at fault, as in `("cups", 2)`.
    """

    def __init__(self, code: str, detail: str, path: tuple[str | int, ...]) -> None:
        super().__init__(code, detail, path)
        self.code = code
        self.detail = detail
        self.path = path

    def __str__(self) -> str:
        return self.detail

    def within(self, *outer: str | int) -> "ContradictionError":
        """The same error, for arguments that were found at `outer` in something larger."""
        return ContradictionError(self.code, self.detail, (*outer, *self.path))


def invalid(detail: str, *path: str | int) -> ContradictionError:
    """For an argument that is wrong in a way that its type cannot say. The API gives a 422."""
    return ContradictionError("invalid_request", detail, path)


def impossible(detail: str, *path: str | int) -> ContradictionError:
    return ContradictionError("impossible_state", detail, path)
