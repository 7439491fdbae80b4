#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal case of atelier, spelled exactly, and else with 43."""

import re
import sys

EFFICACIES = r"(?:0|-?[1-9])(?: (?:0|-?[1-9])){3}\n"
ELEMENTS = r"[RBGYW](?: [RBGYW]){3}\n"
INGREDIENT = EFFICACIES * 4 + ELEMENTS * 4

header, _, rest = sys.stdin.buffer.read().decode("latin-1").partition("\n")
if not re.fullmatch("[3-9]|10", header):
    print("the first line must hold n alone, from 3 to 10")
    sys.exit(43)
if not re.fullmatch(INGREDIENT * int(header), rest):
    print("n ingredients must follow, with single spaces and a line end after each row")
    sys.exit(43)
sys.exit(42)
