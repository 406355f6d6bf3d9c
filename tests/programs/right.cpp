// A table of cells, with a flag for each that is set and cleared while backtracking.
#include <bits/stdc++.h>
using namespace std;

const int GOAL = 32;
int nextCell[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                    18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int worth[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                 34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
map<int, int> shortcut = {{5, 21}, {10, 24}, {15, 26}};
int roll[10], horse[4], answer;
bool taken[33];

void play(int turn, int sum) {
    if (turn == 10) {
        answer = max(answer, sum);
        return;
    }
    for (int& at : horse) {
        if (at == GOAL) continue;
        int from = at, to = shortcut.count(from) ? shortcut[from] : nextCell[from];
        for (int left = roll[turn] - 1; left > 0; left--) to = nextCell[to];
        if (to != GOAL && taken[to]) continue;
        taken[from] = false, taken[to] = true, at = to;
        play(turn + 1, sum + worth[to]);
        taken[to] = false, taken[from] = true, at = from;
    }
}

int main() {
    for (int& die : roll) cin >> die;
    play(0, 0);
    cout << answer << endl;
}
