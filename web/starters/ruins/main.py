K, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(5)]
wall = list(map(int, input().split()))

# Write your solution here.
