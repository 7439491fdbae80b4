#include <iostream>
using namespace std;

int n;
int efficacy[10][4][4];
char element[10][4][4];

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) {
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) cin >> efficacy[i][r][c];
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) cin >> element[i][r][c];
    }

    // Write your solution here.
    return 0;
}
