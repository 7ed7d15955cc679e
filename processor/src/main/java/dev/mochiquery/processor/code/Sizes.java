package dev.mochiquery.processor.code;

import java.util.List;

/**
 * How large code may get, as {@link Code#size} counts. HotSpot never compiles a method of more than 8,000 bytes, and
 * javac refuses one of 64 KB. The count is rough, so these keep well clear of both.
 */
final class Sizes {
    /** A method that is larger is split. */
    static final int METHOD = 4_800;

    /** What a part of a split method is filled up to. */
    static final int PART = 3_200;

    /** A block or an expression that is larger is split, so that a statement with a few of them fits in a part. */
    static final int BLOCK = 1_200;

    /** Code that is larger and cannot be split is refused. */
    static final int UNSPLIT = 40_000;

    /** All of one query's code. */
    static final int QUERY = 2_000_000;

    /** javac recurses for each block inside another, and a reader loses track of them. */
    static final int DEPTH = 32;

    private Sizes() {}

    static int of(List<Statement> statements) {
        int size = 0;
        for (Statement statement : statements) {
            size += of(statement);
        }
        return size;
    }

    static int of(Statement statement) {
        if (statement instanceof Statement.Line line) {
            return line.code().size();
        }
        if (statement instanceof Statement.Declaration declaration) {
            return declaration.value().size() + declaration.declared().code().size();
        }
        int size = 0;
        for (Statement.Part part : statement.parts()) {
            // A loop over a collection takes more bytes than its header shows, and so do a lambda's captures.
            size += part.header().size()
                    + 12
                    + (part.body().isCompiledApart() ? 20 : of(part.body().statements()));
        }
        return size;
    }

    static int depthOf(List<Statement> statements) {
        int depth = 0;
        for (Statement statement : statements) {
            for (Statement.Part part : statement.parts()) {
                depth = Math.max(
                        depth,
                        part.body().isCompiledApart()
                                ? 1
                                : 1 + depthOf(part.body().statements()));
            }
        }
        return depth;
    }

    static void requireCompilable(List<Statement> statements) {
        if (of(statements) > UNSPLIT) {
            throw new Unit.TooLarge();
        }
    }
}
