package rotagrid;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Edits a compiled class, so that it can run in a host. */
final class RotagridClassFile {
    /** The new name of the static initialiser. It is as long as the old one. */
    static final String INITIALISER = "$clinit$";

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
    private static final int ENUM = 0x4000;

    private final ByteBuffer file;
    /** Where each constant starts, and where the last one ends. */
    private final int[] starts;
    private int end = COUNT_AT + 2;

    RotagridClassFile(InputStream stream) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] chunk = new byte[1 << 14];
        for (int count; (count = stream.read(chunk)) > 0; ) {
            all.write(chunk, 0, count);
        }
        file = ByteBuffer.wrap(all.toByteArray());
        starts = new int[file.getChar(COUNT_AT)];
        for (int index = 1; index < starts.length; index++) {
            int tag = file.get(starts[index] = end);
            end += SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
    }

    boolean hasInitialiser() {
        return startOfText("<clinit>") > 0;
    }

    /** Turns the static initialiser into a method, and lets it set its fields more than once. */
    void makeInitialiserRepeatable() {
        if (!hasInitialiser() || (file.getChar(end) & (Modifier.INTERFACE | ENUM)) != 0) {
            return;
        }
        byte[] name = INITIALISER.getBytes(StandardCharsets.UTF_8);
        System.arraycopy(name, 0, file.array(), startOfText("<clinit>") + 3, name.length);

        // After the constants come the flags, the class, its parent, its interfaces and its fields.
        int place = end + 10 + 2 * file.getChar(end + 6);
        for (int fields = file.getChar(place - 2); fields > 0; fields--) {
            int field = place, flags = file.getChar(field);
            boolean isConstant = false;
            place += 8;
            for (int attributes = file.getChar(field + 6); attributes > 0; attributes--) {
                isConstant |= text(starts[file.getChar(place)]).equals("ConstantValue");
                place += 6 + file.getInt(place + 2);
            }
            if (Modifier.isStatic(flags) && !isConstant) {
                file.putChar(field, (char) (flags & ~Modifier.FINAL));
            }
        }
    }

    /** Adds the host to the constants, and makes it the owner of the redirected members. */
    byte[] redirected() throws IOException {
        int count = starts.length;
        for (int start : starts) {
            if (file.get(start) == FIELD || file.get(start) == METHOD) {
                String member = String.join(".", name(start + 1), name(start + 3));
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

    /** Or 0, if no constant is this text. */
    private int startOfText(String wanted) {
        for (int start : starts) {
            if (file.get(start) == UTF8 && text(start).equals(wanted)) {
                return start;
            }
        }
        return 0;
    }

    /** The name in the class, or in the name and type, whose index is at this place. */
    private String name(int place) {
        return text(starts[file.getChar(starts[file.getChar(place)] + 1)]);
    }

    private String text(int start) {
        return new String(file.array(), start + 3, file.getChar(start + 1), StandardCharsets.UTF_8);
    }
}
