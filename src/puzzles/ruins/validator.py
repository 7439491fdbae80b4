#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal case of ruins, spelled exactly, and else with 43."""

from __future__ import annotations

import re
import sys

SPELLING = r"([1-9]|10) ([1-9][0-9]{1,2})\n((?:[1-7](?: [1-7]){4}\n){5})([1-7](?: [1-7])*)\n"
CELLS = [(row, col) for row in range(5) for col in range(5)]


def require(condition: object, rule: str) -> None:
    if not condition:
        print(rule)
        sys.exit(43)


def relic_cells(board: dict[tuple[int, int], str]) -> set[tuple[int, int]]:
    """A group has three pieces or more just if one of them has two equal neighbours."""
    cells = set()
    for row, col in CELLS:
        around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
        equal = [cell for cell in around if board.get(cell) == board[row, col]]
        if len(equal) >= 2:
            cells.update([(row, col), *equal])
    return cells


def rotations(board: dict[tuple[int, int], str]) -> list[dict[tuple[int, int], str]]:
    """All 27, in the order that breaks ties."""
    block = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
    targets, boards = block, []
    for _ in range(3):
        targets = [(j, -i) for i, j in targets]
        for col in (1, 2, 3):
            for row in (1, 2, 3):
                pieces = [board[row + i, col + j] for i, j in block]
                cells = [(row + i, col + j) for i, j in targets]
                boards.append({**board, **dict(zip(cells, pieces))})
    return boards


def main() -> None:
    case = re.fullmatch(SPELLING, sys.stdin.buffer.read().decode("latin-1"))
    require(case, "K and M, five rows and the wall must each be a line, with single spaces")
    assert case
    turns, length = int(case[1]), int(case[2])
    board, wall = dict(zip(CELLS, case[3].split())), case[4].split()
    require(len(wall) == length <= 300, "the wall must have M pieces, from 10 to 300")
    require(not relic_cells(board), "the first board must hold no relic")

    for turn in range(turns):
        board = max(rotations(board), key=lambda rotated: len(relic_cells(rotated)))
        holes = relic_cells(board)
        if not holes:
            require(turn > 0, "the first turn must gain points")
            break
        while holes:
            require(len(holes) <= len(wall), "the wall must not run out")
            for cell in sorted(holes, key=lambda cell: (cell[1], -cell[0])):
                board[cell] = wall.pop(0)
            holes = relic_cells(board)
    sys.exit(42)


main()
