package dev.mochiquery.processor.code;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A statement of a {@link Block}. */
sealed interface Statement {
    /**
     * Adds the locals that this needs to {@code used}, which holds those that later statements need. Returns what is
     * left of the statement, or null if nothing is.
     */
    @Nullable
    Statement pruned(Set<Local> used);

    void writeTo(Layout out);

    /** Visits every piece of code in it, at any depth. */
    void forEachCode(Consumer<Code> action);

    /** The statement with a change to its own code, but not to that of the blocks in it. */
    Statement map(UnaryOperator<Code> change);

    /** The local that it declares for the statements after it. */
    default @Nullable Local declared() {
        return null;
    }

    default List<Part> parts() {
        return List.of();
    }

    /** A block under its header. */
    record Part(Code header, Block body) {}

    /** A statement that is one piece of code. */
    sealed interface Line extends Statement {
        Code code();

        @Override
        default @Nullable Statement pruned(Set<Local> used) {
            code().forEachLocal(used::add);
            return this;
        }

        @Override
        default void writeTo(Layout out) {
            out.write(code(), ";\n");
        }

        @Override
        default void forEachCode(Consumer<Code> action) {
            action.accept(code());
        }
    }

    record Simple(Code code) implements Line {
        @Override
        public Statement map(UnaryOperator<Code> change) {
            return new Simple(change.apply(code));
        }
    }

    /** A {@code break} out of the loop with this body, or else a {@code return}. */
    record Jump(Code code, @Nullable Block loop) implements Line {
        @Override
        public Statement map(UnaryOperator<Code> change) {
            return new Jump(change.apply(code), loop);
        }
    }

    /** With {@code hasEffect}, the value is computed even if nothing reads the local. */
    record Declaration(Local declared, Code value, boolean hasEffect) implements Statement {
        @Override
        public @Nullable Statement pruned(Set<Local> used) {
            boolean isRead = used.contains(declared);
            if (!isRead && !hasEffect) {
                return null;
            }
            value.forEachLocal(used::add);
            return isRead || !value.isStatement() ? this : new Simple(value);
        }

        @Override
        public void writeTo(Layout out) {
            out.write(Code.of("$T $L = $L", declared.type(), declared, value), ";\n");
        }

        @Override
        public void forEachCode(Consumer<Code> action) {
            action.accept(declared.code());
            action.accept(value);
        }

        @Override
        public Statement map(UnaryOperator<Code> change) {
            return new Declaration(declared, change.apply(value), hasEffect);
        }
    }

    /**
     * One or more blocks: a loop, {@code if … else}, {@code try … catch}, or an expression that ends in a lambda or a
     * class, whose value may go into a local.
     */
    record Compound(@Nullable Local declared, List<Part> parts, String after) implements Statement {
        static final Code ELSE = Code.of("else");

        Compound(Part... parts) {
            this(null, List.of(parts), "");
        }

        @Override
        public @Nullable Statement pruned(Set<Local> used) {
            boolean isEmpty = true;
            for (Part part : parts) {
                part.body().prune(used);
                isEmpty &= part.body().isEmpty();
            }
            if (isEmpty) {
                return null;
            }
            parts.forEach(part -> part.header().forEachLocal(used::add));
            return this;
        }

        @Override
        public void writeTo(Layout out) {
            String label = parts.get(0).body().label();
            if (label != null) {
                out.write(label + ":\n");
            }
            for (int i = 0; i < parts.size(); i++) {
                Part part = parts.get(i);
                if (!part.body().isEmpty() || !part.header().equals(ELSE)) {
                    out.write(i == 0 ? "" : " ");
                    out.write(
                            declared == null
                                    ? part.header()
                                    : Code.of("$T $L = $L", declared.type(), declared, part.header()),
                            " {\n");
                    out.indented(part.body());
                    out.write("}");
                }
            }
            out.write(after + "\n");
        }

        @Override
        public void forEachCode(Consumer<Code> action) {
            if (declared != null) {
                action.accept(declared.code());
            }
            for (Part part : parts) {
                action.accept(part.header());
                part.body().forEachCode(action);
            }
        }

        @Override
        public Statement map(UnaryOperator<Code> change) {
            return new Compound(
                    declared,
                    parts.stream()
                            .map(part -> new Part(change.apply(part.header()), part.body()))
                            .toList(),
                    after);
        }
    }
}
