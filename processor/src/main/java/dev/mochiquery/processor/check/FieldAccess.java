package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.NameProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.ir.Variable;
import dev.mochiquery.processor.syntax.Word;
import dev.mochiquery.processor.type.Member;
import dev.mochiquery.processor.type.Names;
import dev.mochiquery.processor.type.Presence;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks {@code a.x}. */
final class FieldAccess {
    private final Checker checker;

    /** The lists that {@code join … into} names. As with a group, a field of one is the list of that field. */
    private final Set<Variable> matchLists = new HashSet<>();

    FieldAccess(Checker checker) {
        this.checker = checker;
    }

    void addMatchList(Term matches) {
        matchLists.addAll(Terms.freeIn(List.of(matches)));
    }

    Term read(Term target, Word name) {
        Type type = target.type();
        if (type.isError()) {
            return Term.ERROR;
        }
        if (type.is(Shape.Basic.NONE)) {
            // Nothing says what fields the rows of an empty list have, and none passes through all of them.
            return target;
        }
        if (type.shape() instanceof Shape.Fields record && record.role() == Shape.Role.GROUP) {
            return ofGroup(target, record, name);
        }
        if (Terms.bare(target) instanceof Term.Ref ref && matchLists.contains(ref.variable())) {
            return ofEach(Rows.of(target, "row"), name);
        }
        Optional<Term> own = find(target, name.text());
        if (own.isPresent()) {
            return own.get();
        }
        Optional<String> accessor = throwingAccessor(target, name.text());
        if (accessor.isPresent()) {
            return checker.java.callAccessor(target, checker.world.classOf(type), accessor.get(), name.span());
        }
        Optional<Term> ofJavaClass = ofJavaClass(target, name.text());
        if (ofJavaClass.isPresent()) {
            return ofJavaClass.get();
        }
        List<Shape.Field> owners = variablesWith(target, name.text());
        if (owners.size() == 1) {
            return read(Term.Field.of(target, owners.get(0)), name);
        }
        if (owners.size() > 1) {
            return checker.fail(
                    NameProblems.ambiguousRowField(name.span(), name.text(), Terms.each(owners, Shape.Field::name)));
        }
        if (hasErrors(type)) {
            return Term.ERROR;
        }
        if (type.shape() instanceof Shape.Instance instance
                && !instance.javaClass().isInJdk()
                && instance.javaClass().hasField(name.text())) {
            return checker.fail(NameProblems.hiddenField(name.span(), ownerName(type), name.text(), namesOf(type)));
        }
        if (type.isList()
                && type.javaClass() != null
                && !has(Rows.of(target, "row").element(), name.text())
                && checker.world.methodNames(type.javaClass()).contains(name.text())) {
            return checker.fail(NameProblems.methodAsValue(name.span(), name.text()));
        }
        return checker.fail(
                type.isList()
                        ? NameProblems.fieldOfList(name.span(), type.shape().toString(), name.text())
                        : NameProblems.unknownField(name.span(), ownerName(type), name.text(), namesOf(type)));
    }

    /** A string, a decimal or a collection of the user's own class has that class's properties too. */
    private Optional<Term> ofJavaClass(Term target, String name) {
        Type type = target.type();
        boolean isObject = type.is(Shape.Basic.STRING)
                || type.is(Shape.Basic.DECIMAL)
                || (type.javaClass() != null && !type.isOneShot());
        return isObject ? checker.world.classOf(type).member(name).map(member -> of(target, member)) : Optional.empty();
    }

    private Term ofGroup(Term group, Shape.Fields record, Word name) {
        Rows rows = Rows.of(find(group, "items").orElseThrow(), "row");
        if (name.text().equals("items") && has(rows.element(), "items")) {
            return checker.fail(NameProblems.ambiguousItems(name.span()));
        }
        if (record.names().contains(name.text())) {
            return find(group, name.text()).orElseThrow();
        }
        if (!has(rows.element(), name.text()) && !hasErrors(rows.element().type())) {
            List<String> names =
                    Terms.concat(record.names(), namesOf(rows.element().type()));
            return checker.fail(NameProblems.unknownField(name.span(), "This group", name.text(), names));
        }
        return ofEach(rows, name);
    }

    private Term ofEach(Rows rows, Word name) {
        return new Rows(rows.steps(), read(rows.element(), name), new Origin(name.span())).toList();
    }

    private static boolean has(Term target, String name) {
        return find(target, name).isPresent()
                || throwingAccessor(target, name).isPresent()
                || !variablesWith(target, name).isEmpty();
    }

    private static Optional<String> throwingAccessor(Term target, String name) {
        return Optional.ofNullable(target.type().javaClass()).flatMap(owner -> owner.throwingAccessor(name));
    }

    /** A row that holds a variable with an error might have had any field. */
    private static boolean hasErrors(Type type) {
        return type.isError()
                || (type.shape() instanceof Shape.Fields row
                        && row.role() == Shape.Role.VARIABLES
                        && row.fields().stream().anyMatch(field -> field.type().isError()));
    }

    private static List<Shape.Field> variablesWith(Term row, String name) {
        return row.type().shape() instanceof Shape.Fields record && record.role() == Shape.Role.VARIABLES
                ? record.fields().stream()
                        .filter(variable -> has(Term.Field.of(row, variable), name))
                        .toList()
                : List.of();
    }

    /** The field of a record literal or a Java record, if the term is one and has it. */
    static Optional<Term> ofRecord(Term target, String name) {
        return target.type().shape() instanceof Shape.Instance instance
                        && !instance.javaClass().isRecord()
                ? Optional.empty()
                : find(target, name);
    }

    static Optional<Term> find(Term target, String name) {
        Shape shape = target.type().shape();
        if (shape instanceof Shape.Fields record) {
            return Names.match(name, record.names()).flatMap(record::field).map(field -> Term.Field.of(target, field));
        }
        return shape instanceof Shape.Instance instance
                ? instance.javaClass().member(name).map(member -> of(target, member))
                : Optional.empty();
    }

    static Term of(Term target, Member member) {
        Type type = member.type().type().orNoneIf(target.type().presence());
        return new Term.Field(
                target, member.name(), member, member.presenceTest() == null ? type : type.with(Presence.OPTIONAL));
    }

    private static String ownerName(Type type) {
        return type.shape() instanceof Shape.Fields
                ? "This record"
                : type.shape().toString();
    }

    static List<String> namesOf(Type type) {
        if (!(type.shape() instanceof Shape.Fields record)) {
            return type.shape() instanceof Shape.Instance instance
                    ? instance.javaClass().memberNames()
                    : List.of();
        }
        Set<String> names = new LinkedHashSet<>(record.names());
        if (record.role() == Shape.Role.VARIABLES) {
            record.fields().forEach(variable -> names.addAll(namesOf(variable.type())));
        }
        return List.copyOf(names);
    }
}
