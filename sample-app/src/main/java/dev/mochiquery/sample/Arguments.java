package dev.mochiquery.sample;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The command line.
 *
 * @param orders a file to read, in place of a made-up shop
 * @param report where to save the report
 */
record Arguments(Optional<Path> orders, Optional<Path> report) {
    static final String USAGE =
            "Arguments: [ORDERS.csv] [--report FILE], where FILE may be .csv, .json, .yaml and so on";

    /** Empty if they are not as {@link #USAGE} says. */
    static Optional<Arguments> parse(String... args) {
        List<String> rest = new ArrayList<>(List.of(args));
        int at = rest.indexOf("--report");
        Optional<Path> report = Optional.empty();
        if (at >= 0 && at + 1 < rest.size()) {
            report = Optional.of(Path.of(rest.get(at + 1)));
            rest.subList(at, at + 2).clear();
        }
        return rest.size() > 1 || rest.stream().anyMatch(argument -> argument.startsWith("-"))
                ? Optional.empty()
                : Optional.of(new Arguments(rest.stream().findFirst().map(Path::of), report));
    }
}
