/* Counts through all 4^10 choices of pieces, two bits a throw. A cell is its number, plus 100
   for each shortcut that it is on, and 400 from the centre on. */
#include <stdio.h>

static int step(int at, int first) {
    if (first && at == 10) return 113;
    if (first && at == 20) return 222;
    if (first && at == 30) return 328;
    if (at == 119 || at == 224 || at == 326) return 425;
    if (at == 435) return 40;
    if (at == 40 || at == -1) return -1;
    return at + (int[]){2, 3, 2, -1, 5}[at / 100];
}

int main(void) {
    int dice[10], best = 0;
    for (int i = 0; i < 10; i++)
        if (scanf("%d", &dice[i]) != 1) return 1;
    for (int code = 0; code < 1 << 18; code++) {
        int at[4] = {0}, sum = 0, turn;
        for (turn = 0; turn < 10; turn++) {
            int who = code >> (18 - 2 * turn) & 3, to = at[who];
            if (to == -1) break;
            for (int i = 0; i < dice[turn]; i++) to = step(to, i == 0);
            if (to != -1 && (at[0] == to || at[1] == to || at[2] == to || at[3] == to)) break;
            at[who] = to;
            sum += to == -1 ? 0 : to % 100;
        }
        if (turn == 10 && sum > best) best = sum;
    }
    printf("%d\n", best);
}
