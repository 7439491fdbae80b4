#include <iostream>
using namespace std;

int K, M;
int board[5][5];
int wall[300];

int main() {
    cin >> K >> M;
    for (int r = 0; r < 5; r++)
        for (int c = 0; c < 5; c++) cin >> board[r][c];
    for (int i = 0; i < M; i++) cin >> wall[i];

    // Write your solution here.
    return 0;
}
