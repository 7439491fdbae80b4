package rotagrid;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Reads which variant a run is for, and how many steps it may take. */
public final class RotagridVariants {
    public static final int NUMBER;
    private static long stepsLeft;

    static {
        try {
            String[] words = Files.readAllLines(Paths.get(".variant")).get(0).split(" ");
            NUMBER = Integer.parseInt(words[0]);
            stepsLeft = Long.parseLong(words[1]);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private RotagridVariants() {}

    /** Ends a run that has taken too many steps. */
    public static void spendAStep() {
        if (--stepsLeft < 0) {
            throw new Error("too many steps");
        }
    }
}
