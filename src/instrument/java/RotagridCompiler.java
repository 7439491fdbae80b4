package rotagrid;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Runs `javac` once for each request, since most of its time goes on starting.
 *
 * <p>The arguments are the files of its three streams. `resident/compiler.rs` has the protocol.
 */
public final class RotagridCompiler {
    private RotagridCompiler() {}

    public static void main(String[] streams) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        System.out.println("ready");
        while (System.in.read() >= 0) {
            List<String> request = Files.readAllLines(Paths.get(streams[0]));
            String folder = request.remove(0).concat(File.separator);
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            int status = javac.run(null, printed, printed, inside(folder, request));
            Files.write(Paths.get(streams[1]), printed.toString().getBytes(StandardCharsets.UTF_8));
            System.out.println(status);
        }
    }

    /** The same with whole paths, and without the options for a virtual machine of its own. */
    private static String[] inside(String folder, List<String> arguments) {
        List<String> result = new ArrayList<>();
        String before = "";
        for (String word : arguments) {
            boolean isAPath = word.endsWith(".java") || before.equals("-cp") || before.equals("-d");
            if (!word.startsWith("-J")) {
                result.add(isAPath ? folder.concat(word) : word);
            }
            before = word;
        }
        return result.toArray(new String[0]);
    }
}
