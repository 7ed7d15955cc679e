package dev.mochiquery.tests.harness;

import java.util.Map;

/** Loads the classes that a build left in memory. */
final class BuildClassLoader extends ClassLoader {
    private final Map<String, byte[]> files;

    BuildClassLoader(Map<String, byte[]> files, ClassLoader libraries) {
        super(libraries);
        this.files = files;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = files.get(name.replace('.', '/') + ".class");
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
