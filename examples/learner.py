# A solution as a learner might write it. It passes all four official samples, and it is wrong.
# Find out why, and where, with `yut check examples/learner.py --fix`.
FINISH = 21
next_cell = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
             18, 19, 20, 21, 21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20]
score = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
         34, 36, 38, 40, 0, 13, 16, 19, 22, 24, 26, 27, 28, 25, 30, 35]
shortcut = {5: 22, 10: 25, 15: 27}
dice = list(map(int, input().split()))
pieces = [0, 0, 0, 0]
best = 0


def play(turn, total):
    global best
    if turn == 10:
        best = max(best, total)
        return
    for i in range(4):
        start = pieces[i]
        if start == FINISH or start in pieces[:i]:
            continue
        end = shortcut.get(start, next_cell[start])
        for _ in range(dice[turn] - 1):
            end = next_cell[end]
        if end != FINISH and end in pieces:
            continue
        pieces[i] = end
        play(turn + 1, total + score[end])
        pieces[i] = start


play(0, 0)
print(best)
