import java.util.Scanner;

class Spot {
    int score;
    boolean busy;
    Spot red, blue;

    Spot(int score, Spot red) {
        this.score = score;
        this.red = red;
    }
}

// The board as linked nodes, built backwards from the goal.
public class Main {
    static Spot goal = new Spot(0, null);
    static Spot[] horses = new Spot[4];
    static int[] dice = new int[10];

    static Spot chain(Spot end, int... scores) {
        for (int i = scores.length - 1; i >= 0; i--) end = new Spot(scores[i], end);
        return end;
    }

    static int search(int turn) {
        if (turn == 10) return 0;
        int best = -1000;
        for (int i = 0; i < 4; i++) {
            Spot from = horses[i];
            if (from == goal) continue;
            Spot to = from.blue != null ? from.blue : from.red;
            for (int n = 1; n < dice[turn] && to != goal; n++) to = to.red;
            if (to != goal && to.busy) continue;
            from.busy = false;
            to.busy = true;
            horses[i] = to;
            best = Math.max(best, to.score + search(turn + 1));
            horses[i] = from;
            to.busy = false;
            from.busy = true;
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 10; i++) dice[i] = in.nextInt();
        Spot forty = chain(goal, 40), centre = chain(forty, 25, 30, 35);
        Spot thirty = chain(forty, 30, 32, 34, 36, 38);
        Spot twenty = chain(thirty, 20, 22, 24, 26, 28);
        Spot ten = chain(twenty, 10, 12, 14, 16, 18);
        ten.blue = chain(centre, 13, 16, 19);
        twenty.blue = chain(centre, 22, 24);
        thirty.blue = chain(centre, 28, 27, 26);
        java.util.Arrays.fill(horses, chain(ten, 0, 2, 4, 6, 8));
        System.out.println(search(0));
    }
}
