n = int(input())
efficacy = []
element = []
for _ in range(n):
    efficacy.append([list(map(int, input().split())) for _ in range(4)])
    element.append([input().split() for _ in range(4)])

# Write your solution here.
