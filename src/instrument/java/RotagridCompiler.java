package rotagrid;

import java.util.Arrays;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Runs `javac` twice in one virtual machine, since most of its time goes on starting.
 *
 * <p>The arguments are those of the two runs, with `--` between them.
 */
public final class RotagridCompiler {
    private RotagridCompiler() {}

    public static void main(String[] arguments) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        int split = Arrays.asList(arguments).indexOf("--");
        String[] first = Arrays.copyOfRange(arguments, 0, split);
        String[] second = Arrays.copyOfRange(arguments, split + 1, arguments.length);
        boolean areBuilt = Stream.of(first, second).parallel().allMatch(run -> javac.run(null, null, null, run) == 0);
        System.exit(areBuilt ? 0 : 1);
    }
}
