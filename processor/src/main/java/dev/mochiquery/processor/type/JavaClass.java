package dev.mochiquery.processor.type;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;

/** A Java reference type, with its type arguments. Members are found on demand, since types may refer to themselves. */
public interface JavaClass {
    TypeName name();

    /** Whether this is exactly that class, whatever its type arguments. */
    boolean is(Class<?> javaClass);

    boolean isSubclassOf(Class<?> javaClass);

    boolean isAssignableTo(JavaClass other);

    /** The argument that it gives to a generic supertype, which need not be on the class path, if it has that one. */
    Optional<JavaType> argumentOf(ClassName supertype);

    /** Whether one object could be of both types. */
    boolean overlaps(JavaClass other);

    /** Whether its own declaration says so, whatever it is nested in. */
    boolean isPublic();

    boolean isInJdk();

    boolean isRecord();

    /** Whether it is a record with no canonical constructor and no accessor of its own. */
    boolean isPlainRecord();

    /** The components that its {@code @MochiTable} indexes, if it has that annotation. */
    Optional<List<String>> tableIndexes();

    /** Whether Protocol Buffers generated it. */
    boolean isMessage();

    boolean isEnum();

    /** Whether it has a natural order, in which any two of its values compare. */
    boolean isComparable();

    /** Whether a record replaces the {@code equals} that Java gives it. */
    boolean overridesEquals();

    /** The qualified name of a class in this type that generated code may not name, if there is one. */
    Optional<String> hiddenPart();

    /** A record's components, in declared order. */
    List<Member> components();

    /** An enum's constants. */
    List<String> constants();

    /** What {@code a.name} reads. */
    Optional<Member> member(String name);

    /** The method that {@code a.name} stands for, if that has checked exceptions and so is a call, not a field. */
    Optional<String> throwingAccessor(String name);

    /** The names to show a user who asked for one that is not there. */
    List<String> memberNames();

    /** The ways to make one from named values: a record's canonical constructor first. */
    List<Factory> factories();

    /** Whether it or a superclass declares a field of this name, even a private one. */
    boolean hasField(String name);

    /** Whether it declares one itself. */
    boolean hasPrivateMethod(String name);

    /** What its own setters take, however it is made. */
    List<Factory.Input> setters();

    /** Its elements, if it is an {@code Iterable}. */
    Optional<Container> elements();
}
