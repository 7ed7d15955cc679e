package dev.mochiquery.processor.check;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.diagnostic.Abort;
import dev.mochiquery.processor.diagnostic.FileProblems;
import dev.mochiquery.processor.diagnostic.SetupProblems;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.Container;
import dev.mochiquery.processor.type.Factory;
import dev.mochiquery.processor.type.FileKind;
import dev.mochiquery.processor.type.FileType;
import dev.mochiquery.processor.type.FileType.Part;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaType;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Works out how rows of some type are laid out in a file, or reports the field that cannot be. */
final class FileTypes {
    private static final Map<Class<?>, FileKind> CLASSES = Map.of(
            UUID.class, FileKind.UUID,
            LocalDate.class, FileKind.LOCAL_DATE,
            LocalTime.class, FileKind.LOCAL_TIME,
            LocalDateTime.class, FileKind.LOCAL_DATE_TIME,
            Instant.class, FileKind.INSTANT,
            OffsetDateTime.class, FileKind.OFFSET_DATE_TIME,
            ZonedDateTime.class, FileKind.ZONED_DATE_TIME,
            YearMonth.class, FileKind.YEAR_MONTH,
            Duration.class, FileKind.DURATION);

    private static final int MAX_DEPTH = 50;

    private final Span span;

    /** Whether objects are to be made from the file, and not written to it. */
    private final boolean loads;

    private final Set<JavaClass> enclosing = new HashSet<>();

    /** {@code span} is where to point if the rows cannot be stored. */
    FileTypes(Span span, boolean loads) {
        this.span = span;
        this.loads = loads;
    }

    /** Throws {@link Abort} if they cannot be. */
    FileType ofRows(Type rows) {
        JavaClass javaClass = rows.javaClass();
        if (javaClass != null && javaClass.isMessage()) {
            return new FileType(FileKind.MESSAGE, rows, true, List.of(), false);
        }
        if (singleKindOf(rows, null) != null || rows.isList() || rows.shape() instanceof Shape.MapOf) {
            throw new Abort(FileProblems.rowsAreNotRecords(span, rows.toString()));
        }
        return of(rows, null, javaClass == null ? "the row" : javaClass.toString());
    }

    /** The way to make a row, whose inputs are the columns: the one that takes the most. */
    static Optional<Factory> factoryOf(JavaClass javaClass) {
        return javaClass.isRecord()
                ? javaClass.factories().stream().findFirst()
                : javaClass.factories().stream()
                        .filter(factory -> !factory.hasLostNames())
                        .map(factory -> factory.withInputs(factory.inputs().stream()
                                .filter(Factory.Input::isRequired)
                                .toList()))
                        .filter(factory -> !factory.inputs().isEmpty())
                        .reduce((best, other) ->
                                other.inputs().size() > best.inputs().size() ? other : best)
                        .map(FileTypes::withSetters);
    }

    /** A constructor may leave some properties to setters. */
    private static Factory withSetters(Factory factory) {
        return factory.setters() != null
                ? factory
                : factory.withInputs(Terms.concat(
                        factory.inputs(),
                        factory.product().setters().stream()
                                .filter(input ->
                                        input.isRequired() && !factory.names().contains(input.name()))
                                .toList()));
    }

    private FileType of(JavaType place, String path) {
        return of(place.type(), place, path);
    }

    /** {@code place} is the Java that holds it, if any does. */
    private FileType of(Type type, @Nullable JavaType place, String path) {
        boolean isRequired = loads ? place != null && place.rejectsNone() : !type.canBeNone();
        FileKind single = singleKindOf(type, place);
        if (single != null) {
            return new FileType(single, type, isRequired, List.of(), false);
        }
        if (type.hiddenPart().isPresent()) {
            throw new Abort(
                    SetupProblems.inaccessibleType(span, type.hiddenPart().get()));
        }
        if (type.shape() instanceof Shape.ListOf list && (!loads || canMake(list))) {
            FileType element = list.container() == null
                    ? of(list.element(), null, "an element of " + path)
                    : of(list.container().element(), "an element of " + path);
            return new FileType(FileKind.LIST, type, isRequired, List.of(new Part("element", element, null)), false);
        }
        if (type.shape() instanceof Shape.MapOf map
                && singleKindOf(map.key().type(), map.key()) != null
                && (!loads || ContainerFitter.canBuild(map))) {
            List<Part> entry = List.of(
                    new Part("key", of(map.key(), "a key of " + path), null),
                    new Part("value", of(map.value(), "a value of " + path), null));
            return new FileType(FileKind.MAP, type, isRequired, entry, false);
        }
        String shown = place == null ? type.toString() : place.toString();
        if (type.isList()) {
            throw new Abort(FileProblems.cannotMake(span, path, shown, "a List, a Set or an array"));
        } else if (loads && type.shape() instanceof Shape.MapOf map && !ContainerFitter.canBuild(map)) {
            throw new Abort(FileProblems.cannotMake(span, path, shown, "a Map"));
        }
        JavaClass javaClass = type.shape() instanceof Shape.Instance instance ? instance.javaClass() : null;
        if (javaClass != null && enclosing.contains(javaClass)) {
            return new FileType(FileKind.RECORD, type, isRequired, List.of(), true);
        }
        List<Part> fields = type.shape() instanceof Shape.Fields record
                ? fieldsOf(record)
                : javaClass != null && isRecordLike(javaClass) ? fieldsOf(javaClass) : List.of();
        if (fields.isEmpty()) {
            throw new Abort(FileProblems.notStorable(span, path, shown));
        }
        return new FileType(FileKind.RECORD, type, isRequired, fields, false);
    }

    private static boolean canMake(Shape.ListOf list) {
        return list.container() != null
                && ContainerFitter.canBuild(list.container())
                && list.kind() != Container.Kind.STREAM
                && list.kind() != Container.Kind.ITERATOR;
    }

    private boolean isRecordLike(JavaClass javaClass) {
        // Each level of a generic record that holds a larger one of itself would be a class of its own.
        return !javaClass.isMessage() && !javaClass.isInJdk() && enclosing.size() < MAX_DEPTH;
    }

    private List<Part> fieldsOf(Shape.Fields record) {
        return Terms.each(
                record.fields(),
                field -> new Part(field.name(), of(field.type(), null, "'" + field.name() + "'"), null));
    }

    private List<Part> fieldsOf(JavaClass javaClass) {
        enclosing.add(javaClass);
        List<Factory.Input> inputs = factoryOf(javaClass).map(Factory::inputs).orElse(List.of());
        List<Part> parts = new ArrayList<>();
        if (loads) {
            inputs.forEach(input ->
                    parts.add(new Part(input.name(), of(input.type(), javaClass + "." + input.name()), null)));
        } else {
            for (String name : savedNames(javaClass, Terms.each(inputs, Factory.Input::name))) {
                javaClass
                        .member(name)
                        .ifPresent(
                                member -> parts.add(new Part(name, of(member.type(), javaClass + "." + name), member)));
            }
        }
        enclosing.remove(javaClass);
        return parts;
    }

    /** What could be loaded again comes first. */
    private static List<String> savedNames(JavaClass javaClass, List<String> inputs) {
        if (inputs.isEmpty()
                || !inputs.stream().allMatch(name -> javaClass.member(name).isPresent())) {
            return javaClass.memberNames();
        } else if (javaClass.isRecord()) {
            return inputs;
        }
        Set<String> taken = new HashSet<>();
        inputs.forEach(name -> taken.add(javaClass.member(name).orElseThrow().access()));
        return Terms.concat(
                inputs,
                javaClass.memberNames().stream()
                        .filter(name -> javaClass
                                .member(name)
                                .filter(member -> isProperty(javaClass, member) && taken.add(member.access()))
                                .isPresent())
                        .toList());
    }

    /** A method such as {@code toBuilder()} or {@code next()} is none, and calling it could have an effect. */
    private static boolean isProperty(JavaClass owner, Member member) {
        boolean isPlainMethod = member.access().equals(member.name() + "()");
        return !isPlainMethod || owner.hasField(member.name());
    }

    /** Null for a value that holds others, or that no file can hold. */
    private static @Nullable FileKind singleKindOf(Type type, @Nullable JavaType place) {
        TypeName java = place == null ? TypeName.VOID : (place.wrapped() == null ? place : place.wrapped()).unboxed();
        Shape shape = type.shape();
        if (shape instanceof Shape.Int range) {
            return java.equals(TypeName.BYTE)
                    ? FileKind.BYTE
                    : java.equals(TypeName.SHORT)
                            ? FileKind.SHORT
                            : range.equals(Shape.Int.INT) ? FileKind.INT : FileKind.LONG;
        } else if (shape instanceof Shape.Real) {
            return shape == Shape.Real.SINGLE ? FileKind.FLOAT : FileKind.DOUBLE;
        } else if (shape instanceof Shape.Basic basic) {
            return switch (basic) {
                case BOOL -> FileKind.BOOLEAN;
                case DECIMAL -> java.equals(ClassName.get(BigInteger.class)) ? FileKind.BIG_INTEGER : FileKind.DECIMAL;
                case STRING, NONE, ERROR -> java.equals(TypeName.CHAR) ? FileKind.CHAR : FileKind.STRING;
            };
        } else if (shape instanceof Shape.Instance instance) {
            return instance.javaClass().isEnum()
                    ? FileKind.ENUM
                    : CLASSES.entrySet().stream()
                            .filter(entry -> type.is(entry.getKey()))
                            .map(Map.Entry::getValue)
                            .findFirst()
                            .orElse(null);
        }
        JavaClass javaClass = type.javaClass();
        return javaClass != null && javaClass.name().equals(ArrayTypeName.of(TypeName.BYTE)) ? FileKind.BYTES : null;
    }
}
