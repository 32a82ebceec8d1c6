package hashbench.measure.plan;

import hashbench.host.Privacy;
import hashbench.measure.Request;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A request as a result keeps it: as arguments, with every path cut down to its last name. */
public final class StoredCommand {
    private StoredCommand() {}

    public static List<String> of(Request request) {
        List<String> arguments = new ArrayList<>();
        request.options().forEach((option, values) -> {
            if (values.isEmpty()) {
                arguments.add(option);
            }
            values.forEach(value -> arguments.addAll(List.of(option, scrub(option, value))));
        });
        return arguments;
    }

    private static String scrub(String option, String value) {
        if (option.equals(OptionTable.INPUT.name())) {
            return Privacy.lastName(value);
        }
        if (option.equals(OptionTable.CLASSPATH.name())) {
            return Stream.of(value.strip().split(File.pathSeparator, -1))
                    .map(Privacy::lastName)
                    .collect(Collectors.joining(File.pathSeparator));
        }
        int name = value.indexOf('=') + 1;
        return option.equals(OptionTable.JVM.name()) || option.equals(OptionTable.LIBRARY.name())
                ? value.substring(0, name) + Privacy.lastName(value.substring(name))
                : Privacy.scrub(value);
    }
}
