#include <stdio.h>
#include <string.h>

int map[5][5], wall[300], used;

void rotate(int a[5][5], int r, int c) {
    int t = a[r - 1][c - 1];
    a[r - 1][c - 1] = a[r + 1][c - 1];
    a[r + 1][c - 1] = a[r + 1][c + 1];
    a[r + 1][c + 1] = a[r - 1][c + 1];
    a[r - 1][c + 1] = t;
    t = a[r - 1][c];
    a[r - 1][c] = a[r][c - 1];
    a[r][c - 1] = a[r + 1][c];
    a[r + 1][c] = a[r][c + 1];
    a[r][c + 1] = t;
}

int dfs(int a[5][5], int label[5][5], int r, int c, int piece, int id) {
    if (r < 0 || r > 4 || c < 0 || c > 4 || label[r][c] || a[r][c] != piece) return 0;
    label[r][c] = id;
    return 1 + dfs(a, label, r - 1, c, piece, id) + dfs(a, label, r + 1, c, piece, id) +
           dfs(a, label, r, c - 1, piece, id) + dfs(a, label, r, c + 1, piece, id);
}

/* Counts the pieces in relics, and replaces them if take is set. */
int relics(int a[5][5], int take) {
    int label[5][5] = {{0}}, size[26], id = 0, count = 0;
    for (int r = 0; r < 5; r++)
        for (int c = 0; c < 5; c++)
            if (!label[r][c]) {
                id++;
                size[id] = dfs(a, label, r, c, a[r][c], id);
            }
    for (int c = 0; c < 5; c++)
        for (int r = 4; r >= 0; r--)
            if (size[label[r][c]] >= 3) {
                count++;
                if (take) a[r][c] = wall[used++];
            }
    return count;
}

int main(void) {
    int k, m;
    if (scanf("%d %d", &k, &m) != 2) return 1;
    for (int i = 0; i < 25; i++)
        if (scanf("%d", &map[i / 5][i % 5]) != 1) return 1;
    for (int i = 0; i < m; i++)
        if (scanf("%d", &wall[i]) != 1) return 1;

    while (k--) {
        int best = 0, chosen[5][5], tmp[5][5];
        for (int times = 1; times <= 3; times++)
            for (int c = 1; c <= 3; c++)
                for (int r = 1; r <= 3; r++) {
                    memcpy(tmp, map, sizeof map);
                    for (int i = 0; i < times; i++) rotate(tmp, r, c);
                    int value = relics(tmp, 0);
                    if (value > best) {
                        best = value;
                        memcpy(chosen, tmp, sizeof map);
                    }
                }
        if (best == 0) break;
        memcpy(map, chosen, sizeof map);
        int total = 0, got;
        while ((got = relics(map, 1)) > 0) total += got;
        printf("%d ", total);
    }
    printf("\n");
    return 0;
}
