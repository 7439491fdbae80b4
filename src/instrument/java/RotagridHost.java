package rotagrid;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Runs a program once for each request, without starting the virtual machine again.
 *
 * <p>The arguments are the main class and the files of its three streams. `resident/host.rs` has
 * the protocol. An instance is one run: the group of its threads.
 */
public final class RotagridHost extends ThreadGroup implements Runnable {
    /** How long a thread has to end once its program has. */
    private static final int GRACE_MILLISECONDS = 50;

    /** What the program finds in place of the fields of `FileDescriptor`. */
    public static FileDescriptor in, out, err;

    private static RotagridHost current;

    private final String mainClass;
    private final FileInputStream input;
    private final FileOutputStream output, errors;
    private BufferedReader lines;
    private volatile int status;
    private volatile boolean hasEnded;

    private RotagridHost(String[] arguments) throws IOException {
        super("main");
        mainClass = arguments[0];
        input = new FileInputStream(arguments[1]);
        output = new FileOutputStream(arguments[2], true);
        errors = new FileOutputStream(arguments[3], true);
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        replies.println("ready");
        while (requests.read() >= 0) {
            current = new RotagridHost(arguments);
            if (!current.execute()) {
                break;
            }
            replies.println(current.status);
        }
        Runtime.getRuntime().halt(1);
    }

    /** What the program calls in place of `System.exit`. Its `finally` blocks can print no more. */
    public static void exit(int status) throws IOException {
        current.end(status);
        throw new Error("exit");
    }

    /** What the program calls in place of `IO.readln`, which would keep the first run's input. */
    public static synchronized String readln() throws IOException {
        if (current.lines == null) {
            current.lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        }
        return current.lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        System.out.flush();
        return readln();
    }

    /** Returns whether the program left nothing running. */
    private boolean execute() throws IOException, InterruptedException {
        in = input.getFD();
        out = output.getFD();
        err = errors.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
        System.setErr(new PrintStream(new BufferedOutputStream(errors), true, "UTF-8"));
        new Thread(this, this, "main").start();

        for (Thread thread; !hasEnded && (thread = anyThread(false)) != null; ) {
            thread.join(1);
        }
        end(status);
        for (Thread thread; (thread = anyThread(true)) != null; ) {
            thread.join(GRACE_MILLISECONDS);
            if (thread.isAlive()) {
                return false;
            }
        }
        return true;
    }

    private Thread anyThread(boolean mayBeDaemon) {
        Thread[] threads = new Thread[2 * activeCount() + 8];
        for (int index = enumerate(threads) - 1; index >= 0; index--) {
            if (mayBeDaemon || !threads[index].isDaemon()) {
                return threads[index];
            }
        }
        return null;
    }

    private synchronized void end(int code) throws IOException {
        if (!hasEnded) {
            status = code;
            input.close();
            output.close();
            errors.close();
            hasEnded = true;
        }
    }

    @Override
    public void run() {
        try {
            launch(RotagridLoader.freshMainClass(mainClass));
        } catch (InvocationTargetException thrown) {
            fail(thrown.getCause());
        } catch (ReflectiveOperationException | NullPointerException unusualMain) {
            Runtime.getRuntime().halt(1);
        } catch (Error inAStaticInitialiser) {
            fail(inAStaticInitialiser);
        }
    }

    /** From Java 25 on, `main` need not be public or static, nor take arguments. */
    private static void launch(Class<?> type) throws ReflectiveOperationException {
        boolean isLenient = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
        Method main = isLenient ? anyMain(type) : type.getMethod("main", String[].class);
        Object instance = null;
        if (isLenient && !Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            requireUsable(constructor.getModifiers());
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        requireUsable(main.getModifiers());
        main.setAccessible(true);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    private static Method anyMain(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException withoutArguments) {
            return type.getDeclaredMethod("main");
        }
    }

    private static void requireUsable(int modifiers) throws IllegalAccessException {
        if (Modifier.isPrivate(modifiers)) {
            throw new IllegalAccessException();
        }
    }

    private synchronized void fail(Throwable thrown) {
        if (!hasEnded) {
            status = 1;
            uncaughtException(Thread.currentThread(), thrown);
        }
    }
}
