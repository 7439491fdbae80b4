import java.util.*;

public class Main {
    static int K, M;
    static int[][] board = new int[5][5];
    static int[] wall;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        K = in.nextInt();
        M = in.nextInt();
        for (int r = 0; r < 5; r++)
            for (int c = 0; c < 5; c++) board[r][c] = in.nextInt();
        wall = new int[M];
        for (int i = 0; i < M; i++) wall[i] = in.nextInt();

        // Write your solution here.
    }
}
