"""Short ways to write the parts of an example."""


def example_bid(quantity: int, face: int) -> dict[str, int]:
    return {"quantity": quantity, "face": face}


def example_raises(maximum: int, minimum_by_face: dict[int, int]) -> list[dict[str, int]]:
    return [
        {"face": face, "minimum_quantity": minimum, "maximum_quantity": maximum}
        for face, minimum in minimum_by_face.items()
    ]
