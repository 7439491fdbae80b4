#include <stdio.h>

int K, M;
int board[5][5];
int wall[300];

int main(void) {
    scanf("%d %d", &K, &M);
    for (int r = 0; r < 5; r++)
        for (int c = 0; c < 5; c++) scanf("%d", &board[r][c]);
    for (int i = 0; i < M; i++) scanf("%d", &wall[i]);

    // Write your solution here.
    return 0;
}
