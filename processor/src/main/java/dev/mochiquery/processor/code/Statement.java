package dev.mochiquery.processor.code;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A statement of a {@link Block}. */
sealed interface Statement {
    /**
     * Adds the locals that this needs to {@code used}, which holds those that later statements need. Returns false if
     * the statement can be left out.
     */
    boolean keep(Set<Local> used);

    void writeTo(CodeBlock.Builder out, int margin);

    /** Every piece of code in it. */
    List<Code> pieces();

    /** {@code declared} is the local that it declares, if it does nothing else that matters. */
    record Simple(Code code, @Nullable Local declared) implements Statement {
        @Override
        public boolean keep(Set<Local> used) {
            if (declared != null && !used.contains(declared)) {
                return false;
            }
            code.forEachLocal(used::add);
            return true;
        }

        @Override
        public void writeTo(CodeBlock.Builder out, int margin) {
            out.add("$L;\n", code.toCodeBlock(margin));
        }

        @Override
        public List<Code> pieces() {
            return List.of(code);
        }
    }

    /** A call whose result goes into a local only if that is read. */
    final class Effect implements Statement {
        private final Local local;
        private final Code call;
        private boolean isRead = true;

        Effect(Local local, Code call) {
            this.local = local;
            this.call = call;
        }

        @Override
        public boolean keep(Set<Local> used) {
            isRead = used.contains(local) || !call.isStatement();
            call.forEachLocal(used::add);
            return true;
        }

        @Override
        public void writeTo(CodeBlock.Builder out, int margin) {
            new Simple(isRead ? Code.of("$T $L = $L", local.type(), local, call) : call, null).writeTo(out, margin);
        }

        @Override
        public List<Code> pieces() {
            return List.of(call);
        }
    }

    /** One or more blocks, each under its header: a loop, {@code if … else} or {@code try … catch}. */
    record Compound(List<Part> parts, String after) implements Statement {
        static final Code ELSE = Code.of("else");

        Compound(List<Part> parts) {
            this(parts, "");
        }

        record Part(Code header, Block body) {}

        @Override
        public boolean keep(Set<Local> used) {
            for (Part part : parts) {
                part.body().prune(used);
            }
            if (parts.stream().allMatch(part -> part.body().isEmpty())) {
                return false;
            }
            parts.forEach(part -> part.header().forEachLocal(used::add));
            return true;
        }

        @Override
        public void writeTo(CodeBlock.Builder out, int margin) {
            String label = parts.get(0).body().label();
            if (label != null) {
                out.add("$L:\n", label);
            }
            for (int i = 0; i < parts.size(); i++) {
                Part part = parts.get(i);
                if (!part.body().isEmpty() || !part.header().equals(ELSE)) {
                    out.add(i == 0 ? "$L {\n" : " $L {\n", part.header().toCodeBlock(margin));
                    out.indent()
                            .add(part.body().toCodeBlock(margin + Unit.INDENT.length()))
                            .unindent()
                            .add("}");
                }
            }
            out.add("$L\n", after);
        }

        @Override
        public List<Code> pieces() {
            return parts.stream()
                    .flatMap(part -> Stream.concat(Stream.of(part.header()), part.body().pieces().stream()))
                    .toList();
        }
    }
}
