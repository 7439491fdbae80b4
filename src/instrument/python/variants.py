"""Runs one variant of a program, and ends it if it takes too many steps. A call follows this text."""

import re

# A `for` ends by itself, so a round of a `while` stands for the steps of those in it.
ROTAGRID_STEPS_PER_ROUND = 40


def rotagrid_run(text: str, variants: "list[list[tuple[int, int, str]]]") -> None:
    with open(".variant", encoding="ascii") as file:
        number, most_steps = map(int, file.read().split())
    edited = bytearray(text.encode())
    for start, end, new in reversed(variants[number]):
        edited[start:end] = new.encode()
    rounds = iter(range(1, most_steps // ROTAGRID_STEPS_PER_ROUND))
    globals()["rotagrid_round"] = rounds.__next__
    limited = re.sub(r"(?m)^(\s*while)\b(?!.*:=)", r"\1 rotagrid_round() and ", edited.decode())
    exec(compile(limited, "variant", "exec", dont_inherit=True), globals())  # noqa: S102


# A host imports the modules that it finds named here, once for all its runs.
if not __name__:
    import collections  # noqa: F401
    import copy  # noqa: F401
    import heapq  # noqa: F401
    import itertools  # noqa: F401
