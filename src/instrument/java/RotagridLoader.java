package rotagrid;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Gives each run of a program fresh static fields.
 *
 * <p>Most of a short run goes on interpreting and compiling new classes. So the last run's are kept,
 * their static fields are zeroed, and the main class is initialised again. Any other class is
 * initialised at its first use, which only loading it anew can repeat.
 */
final class RotagridLoader extends ClassLoader {
    private static final String[] SHARED_PACKAGES = {
        "java.", "javax.", "jdk.", "sun.", "kotlin.", "rotagrid.RotagridHost"
    };
    private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();

    private static RotagridLoader last;
    private static volatile boolean mustLoadAnew;

    private final String mainClass;
    private final List<Class<?>> classes = new ArrayList<>();

    private RotagridLoader(String mainClass) {
        this.mainClass = mainClass;
    }

    /** The class, initialised as if nothing had run yet. */
    static Class<?> freshMainClass(String name) throws ReflectiveOperationException {
        if (last == null || !last.zeroStaticFields()) {
            last = new RotagridLoader(name);
        }
        Class<?> type = last.loadClass(name);
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(RotagridClassFile.INITIALISER)) {
                method.setAccessible(true);
                method.invoke(null);
            }
        }
        return type;
    }

    /** Returns whether the classes can be used again. Listing the fields may load more of them. */
    private boolean zeroStaticFields() throws IllegalAccessException {
        for (int index = 0; index < classes.size() && !mustLoadAnew; index++) {
            for (Field field : classes.get(index).getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                    field.setAccessible(true);
                    field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
                }
            }
        }
        return !mustLoadAnew;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (String start : SHARED_PACKAGES) {
            if (name.startsWith(start)) {
                return getParent().loadClass(name);
            }
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded == null) {
            if (!CLASS_FILES.containsKey(name)) {
                CLASS_FILES.put(name, read(name));
            }
            byte[] bytes = CLASS_FILES.get(name);
            classes.add(loaded = defineClass(name, bytes, 0, bytes.length));
        }
        return loaded;
    }

    private byte[] read(String name) throws ClassNotFoundException {
        try (InputStream stream = getResourceAsStream(name.replace('.', '/').concat(".class"))) {
            if (stream == null) {
                throw new ClassNotFoundException(name);
            }
            RotagridClassFile file = new RotagridClassFile(stream);
            if (name.equals(mainClass)) {
                file.makeInitialiserRepeatable();
            }
            mustLoadAnew |= file.hasInitialiser();
            return file.redirected();
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }
}
