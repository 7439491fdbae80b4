#include <stdio.h>

int n;
int efficacy[10][4][4];
char element[10][4][4];

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) scanf("%d", &efficacy[i][r][c]);
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) scanf(" %c", &element[i][r][c]);
    }

    // Write your solution here.
    return 0;
}
