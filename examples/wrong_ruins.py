# A deliberately wrong solution to ruins. Can you spot the mistake before rotagrid does?
K, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(5)]
wall = list(map(int, input().split()))


def rotate(board, r, c, quarters):
    for _ in range(quarters):
        turned = [row[:] for row in board]
        for i in (-1, 0, 1):
            for j in (-1, 0, 1):
                turned[r + j][c - i] = board[r + i][c + j]
        board = turned
    return board


def relics(board):
    seen, found = set(), []
    for start in [(r, c) for r in range(5) for c in range(5)]:
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for r, c in group:
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < 5 and 0 <= x < 5 and (y, x) not in seen and board[y][x] == board[r][c]:
                    seen.add((y, x))
                    group.append((y, x))
        if len(group) >= 3:
            found += group
    return found


totals = []
for _ in range(K):
    best, holes = board, []
    for quarters in (1, 2, 3):
        for r in (1, 2, 3):
            for c in (1, 2, 3):
                trial = rotate(board, r, c, quarters)
                if len(relics(trial)) > len(holes):
                    best, holes = trial, relics(trial)
    if not holes:
        break
    board, total = best, 0
    while holes:
        total += len(holes)
        for r, c in sorted(holes, key=lambda hole: (hole[1], -hole[0])):
            board[r][c] = wall.pop(0)
        holes = relics(board)
    totals.append(total)
print(*totals)
