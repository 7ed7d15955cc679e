package dev.mochiquery.processor.check;

import dev.mochiquery.processor.builtin.Arithmetic;
import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.ir.Origin;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.Shape;
import dev.mochiquery.processor.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** Types literals, and adapts them to what they meet. */
final class Literals {
    /** A class that a string literal can stand for. */
    private record Parsed(Class<?> type, Function<String, Object> parser, String example) {}

    private static final List<Parsed> PARSED = List.of(
            new Parsed(LocalDate.class, LocalDate::parse, "2024-02-01"),
            new Parsed(LocalTime.class, LocalTime::parse, "09:30"),
            new Parsed(LocalDateTime.class, LocalDateTime::parse, "2024-02-01T09:30"),
            new Parsed(Instant.class, Instant::parse, "2024-02-01T09:30:00Z"),
            new Parsed(OffsetTime.class, OffsetTime::parse, "09:30+01:00"),
            new Parsed(OffsetDateTime.class, OffsetDateTime::parse, "2024-02-01T09:30+01:00"),
            new Parsed(ZonedDateTime.class, ZonedDateTime::parse, "2024-02-01T09:30+01:00[Europe/Oslo]"),
            new Parsed(YearMonth.class, YearMonth::parse, "2024-02"),
            new Parsed(Year.class, Year::parse, "2024"),
            new Parsed(MonthDay.class, MonthDay::parse, "--02-01"),
            new Parsed(Duration.class, Duration::parse, "PT1H30M"),
            new Parsed(Period.class, Period::parse, "P1M"),
            new Parsed(ZoneId.class, ZoneId::of, "Europe/Oslo"),
            new Parsed(ZoneOffset.class, ZoneOffset::of, "+01:00"),
            new Parsed(UUID.class, Literals::uuid, "123e4567-e89b-12d3-a456-426614174000"));

    private static final int MAX_LITERAL_LIST = 64;

    private final Checker checker;

    Literals(Checker checker) {
        this.checker = checker;
    }

    /** {@code UUID.fromString} alone accepts one with digits missing. */
    private static UUID uuid(String text) {
        UUID uuid = UUID.fromString(text);
        if (!uuid.toString().equalsIgnoreCase(text)) {
            throw new IllegalArgumentException(text);
        }
        return uuid;
    }

    /** A short list of literals counts too. A long one is not worth writing out wherever it is used. */
    static boolean isLiteral(Term term) {
        return term instanceof Term.Constant
                || (term instanceof Term.ListOf list
                        && list.elements().size() <= MAX_LITERAL_LIST
                        && list.elements().stream().allMatch(Term.Constant.class::isInstance));
    }

    Term constant(Object value, Span span) {
        Origin origin = new Origin(span);
        if (value instanceof BigInteger integer) {
            // Beyond 64 bits only a decimal holds it, and using it as an int is then an ordinary type error.
            return integer.bitLength() < Long.SIZE
                    ? new Term.Constant(
                            integer.longValue(),
                            Term.Constant.of(integer.longValue()).type(),
                            origin)
                    : new Term.Constant(new BigDecimal(integer), Type.DECIMAL, origin);
        }
        if (value instanceof BigDecimal number) {
            return Double.isInfinite(number.doubleValue())
                    ? checker.fail(TypeProblems.outOfRange(span, "a float"))
                    : new Term.Constant(number, Type.FLOAT, origin);
        }
        if (value instanceof Number number) {
            // A Java constant.
            boolean isFloat = value instanceof Double || value instanceof Float;
            return constant(isFloat ? new BigDecimal(number.toString()) : BigInteger.valueOf(number.longValue()), span);
        }
        Type type = value instanceof Duration
                ? Type.of(checker.world.library(Duration.class).shape())
                : value instanceof Boolean ? Type.BOOL : Type.STRING;
        return new Term.Constant(value, type, origin);
    }

    /** The term, with any literal in it read as the other type needs. What cannot adapt stays as it is. */
    Term adapt(Term term, Type other, Span span) {
        if (term instanceof Term.Constant constant) {
            return adapt(constant, other.shape(), constant.origin().orElse(span));
        }
        if (term instanceof Term.RecordOf record && other.shape() instanceof Shape.Fields fields) {
            return new Term.RecordOf(
                    Terms.each(
                            record.entries(),
                            entry -> fields.field(entry.name())
                                    .map(field -> entry.with(adapt(entry.value(), field.type(), span)))
                                    .orElse(entry)),
                    record.role());
        }
        if (term instanceof Term.ListOf list && other.isList()) {
            List<Term> elements = Terms.each(list.elements(), element -> adapt(element, other.element(), span));
            return elements.equals(list.elements()) ? list : checker.lists.literal(elements, span);
        }
        if ((term instanceof Term.If || term instanceof Term.Let) && isMadeOfLiterals(term)) {
            return checker.conditionals.withOutcomes(term, outcome -> adapt(outcome, other, span), span);
        }
        if (term instanceof Term.Apply apply
                && isMadeOfLiterals(apply)
                && apply.type().isFloat()
                && other.is(Shape.Basic.DECIMAL)) {
            List<Term> exact = Terms.each(apply.arguments(), argument -> adapt(argument, other, span));
            return Term.Apply.of(apply.operation(), exact, Shape.Basic.DECIMAL, apply.origin());
        }
        return term;
    }

    /** Whether literals alone give the term its type, as in {@code 1 - 0.1} or {@code if c then 'OPEN' else 'PAID'}. */
    static boolean isMadeOfLiterals(Term term) {
        if (term instanceof Term.Let let) {
            return isMadeOfLiterals(let.body());
        }
        if (term instanceof Term.If choice) {
            return isMadeOfLiterals(choice.then()) && isMadeOfLiterals(choice.otherwise());
        }
        if (term instanceof Term.ListOf || term instanceof Term.RecordOf) {
            return term.children().stream().allMatch(Literals::isMadeOfLiterals);
        }
        return isLiteral(term)
                || (term instanceof Term.Apply apply
                        && apply.operation() instanceof Arithmetic
                        && apply.arguments().stream().allMatch(Literals::isMadeOfLiterals));
    }

    private Term adapt(Term.Constant constant, Shape shape, Span span) {
        Object value = constant.value();
        if (value == null && !constant.type().isError()) {
            // It got its type from literals beside it, which may now adapt to something else.
            return new Term.Constant(
                    null, new Type(Shape.Basic.NONE, constant.type().presence()));
        }
        if (value instanceof Long integer && (shape == Shape.Basic.DECIMAL || shape instanceof Shape.Real)) {
            Type type = shape == Shape.Basic.DECIMAL ? Type.DECIMAL : Type.FLOAT;
            return new Term.Constant(BigDecimal.valueOf(integer), type, constant.origin());
        }
        if (value instanceof BigDecimal number && constant.type().shape() == Shape.Real.DOUBLE) {
            boolean adapts =
                    shape == Shape.Basic.DECIMAL || (shape == Shape.Real.SINGLE && Float.isFinite(number.floatValue()));
            return adapts ? new Term.Constant(number, Type.of(shape), constant.origin()) : constant;
        }
        if (value instanceof String text
                && constant.type().is(Shape.Basic.STRING)
                && shape instanceof Shape.Instance instance) {
            return parse(text, instance, span).orElse(constant);
        }
        return constant;
    }

    private Optional<Term> parse(String text, Shape.Instance shape, Span span) {
        JavaClass target = shape.javaClass();
        if (target.isEnum()) {
            return Optional.of(
                    target.constants().contains(text)
                            ? new Term.Constant(text, Type.of(shape))
                            : checker.fail(
                                    TypeProblems.unknownConstant(span, target.toString(), text, target.constants())));
        }
        return PARSED.stream()
                .filter(parsed -> target.is(parsed.type()))
                .findFirst()
                .map(parsed -> {
                    try {
                        return new Term.Constant(parsed.parser().apply(text), Type.of(shape));
                    } catch (DateTimeException | IllegalArgumentException malformed) {
                        return checker.fail(TypeProblems.unparsable(span, target.toString(), parsed.example()));
                    }
                });
    }
}
