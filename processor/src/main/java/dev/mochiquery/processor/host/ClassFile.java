package dev.mochiquery.processor.host;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypePath;
import org.objectweb.asm.TypeReference;

/**
 * What a compiled class says and compilers do not pass on: its type annotations, which javac 17 drops (JDK-8225377), the
 * order of its members and the names of their parameters, which ECJ drops, and whether a record's {@code equals} was written by hand.
 */
final class ClassFile {
    private static final int VERSION_OFFSET = 6;

    /** The simple names of the annotations on one declared type, for each path into it. */
    @FunctionalInterface
    interface TypeAnnotations {
        Set<String> at(String path);
    }

    /** One place in a declared type. {@code reference} and {@code path} are as the class file format has them. */
    private record Use(String member, int reference, String path) {}

    private final Round round;
    private final Map<String, Integer> positions = new HashMap<>();
    private final Map<Use, Set<String>> annotations = new HashMap<>();

    /** For each method, the names of its parameters and then of its locals, as far as they are known. */
    private final Map<String, SortedMap<Integer, String>> variables = new HashMap<>();

    private final Set<String> copiers = new HashSet<>();
    private boolean hasGeneratedEquals;

    private ClassFile(Round round) {
        this.round = round;
    }

    /** Empty where the compiler gives no access to the file, as inside Eclipse. */
    static Optional<ClassFile> find(Round round, TypeElement type) {
        String packageName = Round.packageOf(type).getQualifiedName().toString();
        String binaryName = round.elements.getBinaryName(type).toString();
        String fileName = binaryName.substring(binaryName.lastIndexOf('.') + 1) + ".class";
        ModuleElement module = round.elements.getModuleOf(type);
        boolean isInModule = module != null && !module.isUnnamed();
        for (StandardLocation location : List.of(
                isInModule ? StandardLocation.MODULE_PATH : StandardLocation.CLASS_PATH,
                StandardLocation.CLASS_OUTPUT)) {
            String place = module != null && location == StandardLocation.MODULE_PATH
                    ? module.getQualifiedName() + "/" + packageName
                    : packageName;
            try (InputStream in =
                    round.filer().getResource(location, place, fileName).openInputStream()) {
                return Optional.of(read(round, in.readAllBytes()));
            } catch (IOException | IllegalArgumentException notThere) {
                // The next location may have it.
            }
        }
        return Optional.empty();
    }

    private static ClassFile read(Round round, byte[] bytes) {
        // ASM refuses a version that is newer than itself, although what is read here has not changed since Java 16.
        ByteBuffer.wrap(bytes).putShort(VERSION_OFFSET, (short) Opcodes.V17);
        ClassFile file = new ClassFile(round);
        new ClassReader(bytes).accept(file.new Reader(), ClassReader.SKIP_FRAMES);
        return file;
    }

    boolean hasGeneratedEquals() {
        return hasGeneratedEquals;
    }

    Optional<List<String>> parameterNames(ExecutableElement method) {
        int count = method.getParameters().size();
        return Optional.ofNullable(variables.get(keyOf(method)))
                .filter(names -> names.size() >= count)
                .map(names -> names.values().stream().limit(count).toList());
    }

    /** Whether a record's accessor or canonical constructor does what the one that Java supplies would. */
    boolean onlyCopiesFields(ExecutableElement member) {
        return copiers.contains(keyOf(member));
    }

    int positionOf(Element member) {
        return positions.getOrDefault(keyOf(member), -1);
    }

    /** On the type of a field, or of a method's result. */
    TypeAnnotations annotationsOn(Element member) {
        int sort = member instanceof ExecutableElement ? TypeReference.METHOD_RETURN : TypeReference.FIELD;
        return annotationsAt(keyOf(member), TypeReference.newTypeReference(sort));
    }

    TypeAnnotations annotationsOnParameter(ExecutableElement method, int index) {
        return annotationsAt(keyOf(method), TypeReference.newFormalParameterReference(index));
    }

    /** On an interface that the class names, or with -1 on its superclass. */
    TypeAnnotations annotationsOnSupertype(int index) {
        return annotationsAt("", TypeReference.newSuperTypeReference(index));
    }

    private TypeAnnotations annotationsAt(String member, TypeReference reference) {
        return path -> annotations.getOrDefault(new Use(member, reference.getValue(), path), Set.of());
    }

    /** A class file has a dollar sign before a nested class's name, and the compiler a dot. */
    private String keyOf(Element member) {
        return member instanceof ExecutableElement method
                ? round.erasedSignatureOf(method).replace('$', '.')
                : member.getSimpleName().toString();
    }

    private static String keyOf(String method, String descriptor) {
        return Stream.of(Type.getArgumentTypes(descriptor))
                .map(Type::getClassName)
                .collect(Collectors.joining(",", method + "(", ")"))
                .replace('$', '.');
    }

    private final class Reader extends ClassVisitor {
        Reader() {
            super(Opcodes.ASM9);
        }

        @Override
        public @Nullable AnnotationVisitor visitTypeAnnotation(
                int reference, @Nullable TypePath path, String descriptor, boolean visible) {
            return note("", reference, path, descriptor);
        }

        @Override
        public FieldVisitor visitField(int access, String name, String type, String signature, Object value) {
            positions.putIfAbsent(name, positions.size());
            return new FieldVisitor(api) {
                @Override
                public @Nullable AnnotationVisitor visitTypeAnnotation(
                        int reference, @Nullable TypePath path, String descriptor, boolean visible) {
                    return note(name, reference, path, descriptor);
                }
            };
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access, String name, String type, String signature, String[] exceptions) {
            if ((access & Opcodes.ACC_SYNTHETIC) != 0) {
                return null;
            }
            String key = keyOf(name, type);
            positions.putIfAbsent(key, positions.size());
            SortedMap<Integer, String> names = new TreeMap<>();
            variables.put(key, names);
            return new MethodVisitor(api, new FieldCopier(name, type, () -> copiers.add(key))) {
                private boolean hasParameterTable;

                @Override
                public void visitParameter(@Nullable String parameter, int flags) {
                    if (parameter != null) {
                        hasParameterTable = true;
                        names.put(names.size(), parameter);
                    }
                }

                @Override
                public void visitLocalVariable(
                        String local, String descriptor, String generic, Label start, Label end, int slot) {
                    if (!hasParameterTable && !local.equals("this")) {
                        names.putIfAbsent(slot, local);
                    }
                }

                @Override
                public @Nullable AnnotationVisitor visitTypeAnnotation(
                        int reference, @Nullable TypePath path, String descriptor, boolean visible) {
                    return note(key, reference, path, descriptor);
                }

                @Override
                public void visitInvokeDynamicInsn(
                        String called, String descriptor, Handle bootstrap, Object... arguments) {
                    super.visitInvokeDynamicInsn(called, descriptor, bootstrap, arguments);
                    hasGeneratedEquals |=
                            name.equals("equals") && bootstrap.getOwner().equals("java/lang/runtime/ObjectMethods");
                }
            };
        }

        private @Nullable AnnotationVisitor note(
                String member, int reference, @Nullable TypePath path, String descriptor) {
            // A dot steps from an outer class to an inner one, and the two are one type here.
            Use use = new Use(
                    member, reference, path == null ? "" : path.toString().replace(".", ""));
            annotations
                    .computeIfAbsent(use, unused -> new HashSet<>())
                    .add(Type.getType(descriptor).getClassName().replaceFirst(".*[.$]", ""));
            return null;
        }
    }
}
