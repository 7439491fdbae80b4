import java.util.*;

public class Main {
    static int n;
    static int[][][] efficacy;
    static char[][][] element;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        efficacy = new int[n][4][4];
        element = new char[n][4][4];
        for (int i = 0; i < n; i++) {
            for (int r = 0; r < 4; r++)
                for (int c = 0; c < 4; c++) efficacy[i][r][c] = in.nextInt();
            for (int r = 0; r < 4; r++)
                for (int c = 0; c < 4; c++) element[i][r][c] = in.next().charAt(0);
        }

        // Write your solution here.
    }
}
