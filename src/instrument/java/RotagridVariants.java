package rotagrid;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;

/**
 * Reads which variant a run is for, and how many steps it may take.
 *
 * <p>It has no static initialiser, since that would make a host load the program anew for each run.
 */
public final class RotagridVariants {
    private static boolean isRead;
    private static int number;
    private static long stepsLeft;

    private RotagridVariants() {}

    public static int number() {
        if (!isRead) {
            read();
        }
        return number;
    }

    /** Ends a run that has taken too many steps. */
    public static void spendAStep() {
        number();
        if (--stepsLeft < 0) {
            throw new Error("too many steps");
        }
    }

    private static void read() {
        try {
            String[] words = Files.readAllLines(Paths.get(".variant")).get(0).split(" ");
            number = Integer.parseInt(words[0]);
            stepsLeft = Long.parseLong(words[1]);
            isRead = true;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
