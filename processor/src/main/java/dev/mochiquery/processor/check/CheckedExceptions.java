package dev.mochiquery.processor.check;

import dev.mochiquery.processor.diagnostic.Span;
import dev.mochiquery.processor.diagnostic.StreamProblems;
import dev.mochiquery.processor.diagnostic.TypeProblems;
import dev.mochiquery.processor.host.QueryMethod;
import dev.mochiquery.processor.ir.Node;
import dev.mochiquery.processor.ir.Query;
import dev.mochiquery.processor.ir.Term;
import dev.mochiquery.processor.ir.Terms;
import dev.mochiquery.processor.type.JavaClass;
import dev.mochiquery.processor.type.JavaMethod;
import dev.mochiquery.processor.type.Reactive;
import java.util.Objects;

/** A query may call what throws a checked exception, if that can leave through the query's own method. */
final class CheckedExceptions {
    private final Checker checker;
    private final QueryMethod query;

    CheckedExceptions(Checker checker, QueryMethod query) {
        this.checker = checker;
        this.query = query;
    }

    /** Reports the first that is not. */
    boolean areDeclared(JavaMethod called, Span span) {
        for (JavaClass exception : called.checkedExceptions()) {
            if (Reactive.of(query.result().name()).isPresent()) {
                checker.fail(StreamProblems.checkedException(span, called.name(), exception.toString()));
                return false;
            }
            if (query.checkedExceptions().stream().noneMatch(exception::isAssignableTo)) {
                checker.fail(TypeProblems.undeclaredException(span, called.name(), exception.toString(), query.name()));
                return false;
            }
        }
        return true;
    }

    /** A lazy result's rows are computed after the method has returned. */
    void refuseInLazyResults(Term body) {
        if (query.checkedExceptions().isEmpty()) {
            return;
        }
        Terms.visit(body, node -> {
            boolean isLazy = node instanceof Query.Collect collect && collect.isLazy();
            if (isLazy || (node == body && checker.hasLazyResult())) {
                Terms.visit(node, this::refuse);
            }
        });
    }

    private void refuse(Node node) {
        if (node instanceof Term.Call call && !call.method().checkedExceptions().isEmpty()) {
            checker.fail(TypeProblems.exceptionInLazyResult(
                    Objects.requireNonNull(call.origin().span()),
                    call.method().name(),
                    call.method().checkedExceptions().get(0).toString()));
        }
    }
}
