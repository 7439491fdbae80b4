package rotagrid;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Loads a program's classes anew for each run, which gives it fresh static fields. */
final class RotagridLoader extends ClassLoader {
    private static final String[] SHARED_PACKAGES = {
        "java.", "javax.", "jdk.", "sun.", "kotlin.", "rotagrid.RotagridHost"
    };
    /** The host has a member of the same name and type for each of these. */
    private static final List<String> REDIRECTED = Arrays.asList(
            "java/lang/System.exit",
            "java/lang/IO.readln",
            "java/io/FileDescriptor.in",
            "java/io/FileDescriptor.out",
            "java/io/FileDescriptor.err");
    /** Whatever could outlast a run. A program that uses any gets a process for each. */
    private static final Pattern UNSHAREABLE = Pattern.compile(
            "java/lang/(ClassLoader|ProcessBuilder|ThreadGroup|reflect/(Field|Method))\\..*"
                    + "|java/lang/Runtime\\.(addShutdownHook|exec|exit|halt)"
                    + "|java/lang/System\\.(clearProperty|getProperties|setPropert.*|setSecurity.*)"
                    + "|(java/(lang/management|net|security|util/(logging|prefs))|javax|jdk|sun)/.*"
                    + "|java/.*\\.setDefault.*");

    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10;
    /** By the tag of a constant: its size in a class file, without the letters of a text. */
    private static final int[] SIZES = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    private static final int COUNT_AT = 8;

    private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (String start : SHARED_PACKAGES) {
            if (name.startsWith(start)) {
                return getParent().loadClass(name);
            }
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        if (!CLASSES.containsKey(name)) {
            try (InputStream file = getResourceAsStream(name.replace('.', '/').concat(".class"))) {
                if (file == null) {
                    throw new ClassNotFoundException(name);
                }
                CLASSES.put(name, redirect(read(file)));
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
        byte[] bytes = CLASSES.get(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    private static ByteBuffer read(InputStream file) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] chunk = new byte[1 << 14];
        for (int count; (count = file.read(chunk)) > 0; ) {
            all.write(chunk, 0, count);
        }
        return ByteBuffer.wrap(all.toByteArray());
    }

    /** Adds the host to the class's constants, and makes it the owner of the redirected members. */
    private static byte[] redirect(ByteBuffer file) throws IOException {
        int count = file.getChar(COUNT_AT), end = COUNT_AT + 2;
        int[] starts = new int[count];
        for (int index = 1; index < count; index++) {
            int tag = file.get(starts[index] = end);
            end += SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
        for (int start : starts) {
            if (file.get(start) == FIELD || file.get(start) == METHOD) {
                String member = String.join(".", name(file, starts, start + 1), name(file, starts, start + 3));
                if (REDIRECTED.contains(member)) {
                    file.putChar(start + 1, (char) (count + 1));
                } else if (UNSHAREABLE.matcher(member).matches()) {
                    Runtime.getRuntime().halt(1);
                }
            }
        }
        file.putChar(COUNT_AT, (char) (count + 2));

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream patched = new DataOutputStream(bytes);
        patched.write(file.array(), 0, end);
        patched.writeByte(UTF8);
        patched.writeUTF("rotagrid/RotagridHost");
        patched.writeByte(CLASS);
        patched.writeShort(count);
        patched.write(file.array(), end, file.limit() - end);
        return bytes.toByteArray();
    }

    /** The name in the class, or in the name and type, whose index is at this place. */
    private static String name(ByteBuffer file, int[] starts, int place) {
        int text = starts[file.getChar(starts[file.getChar(place)] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }
}
