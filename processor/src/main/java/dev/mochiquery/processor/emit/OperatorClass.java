package dev.mochiquery.processor.emit;

/** Writes a query as a subclass of the runtime's {@code Operator}, in a method of its own, where all it captures is final. */
final class OperatorClass {
    private final Emitter emitter;
    private final Term query;
    private final boolean givesRows;
    private final JavaType output;

    OperatorClass(Emitter emitter, Term query, boolean givesRows, JavaType output) {
        this.emitter = emitter;
        this.query = query;
        this.givesRows = givesRows;
        this.output = output;
    }

    /**
     * Makes a method return a call whose last argument is a lambda that makes the operator.
     *
     * @param call up to and including the lambda's arrow
     * @param variables what the query can read, given the block of its code
     * @param rest what follows the lambda in the call
     */
    void write(Block method, Code call, TypeName input, Function<Block, Row> variables, String rest) {
        Block members = method.classBody();
        EventMethods methods = new EventMethods(members);
        Block body = methods.body();
        Row row = variables.apply(body);
        if (givesRows) {
            emitRows(query, row, body);
        } else {
            body.add("emit($L)", emitter.written(query, output, row, body));
        }
        methods.finish(input);
        TypeName type = ParameterizedTypeName.get(RuntimeClass.OPERATOR, input, output.name().box());
        method.nest(Code.of("return $L new $T()", call, type), members, rest + ");");
    }

    private void emitRows(Term list, Row outer, Block block) {
        if (list instanceof Term.Let let) {
            emitRows(let.body(), emitter.bind(let, outer, block), block);
            return;
        }
        Query.Collect rows = list instanceof Query.Collect collect ? collect : Query.Collect.over(list, "row");
        emitter.pipelines
                .open(rows.steps(), outer, block)
                .run(
                        new LoopDriver(block),
                        (body, row) -> body.add("emit($L)", emitter.written(rows.select(), output, row, body)));
    }
}
