package dev.mochiquery.processor.code;

import com.palantir.javapoet.TypeName;
import dev.mochiquery.processor.type.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Passes a method more locals than Java allows it parameters, by putting them in records. */
final class Bundles {
    private Bundles() {}

    /** Makes the body read the locals from new parameters. Returns those, each with its argument. */
    static Map<Local, Code> of(List<Local> locals, Block body) {
        Map<Local, Code> arguments = new LinkedHashMap<>();
        Map<Local, Code> reads = new HashMap<>();
        for (List<Local> part : Representation.inRecords(locals)) {
            List<String> names =
                    Representation.componentNames(part.stream().map(Local::name).toList());
            List<Local> components = new ArrayList<>();
            part.forEach(local -> components.add(new Local(local.type(), names.get(components.size()))));
            TypeName type = body.unit().addRecord("locals", components);
            Local bundle = body.name(type, "localsFrom" + Names.capitalised(names.get(0)));
            arguments.put(
                    bundle,
                    Places.construct(type, part.stream().map(Local::code).toList()));
            for (int i = 0; i < part.size(); i++) {
                reads.put(part.get(i), bundle.code().invoke(names.get(i)));
            }
        }
        body.rewrite(statement -> statement.map(code -> code.replacing(reads)));
        return arguments;
    }
}
