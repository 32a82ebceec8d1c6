package hashbench.plan;

import hashbench.support.Privacy;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A request as a result keeps it: as arguments, with secrets hidden, and every path cut down to its last name. */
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

    public static String scrub(String option, String value) {
        if (option.equals(OptionTable.INPUT.name())) {
            return Privacy.lastName(value);
        }
        if (option.equals(OptionTable.BUILD.name()) || option.equals(OptionTable.BUILD_ARGS.name())) {
            return flags(value);
        }
        if (Stream.of(OptionTable.CLASSPATH, OptionTable.OLD_CLASSPATH, OptionTable.NEW_CLASSPATH)
                .anyMatch(paths -> option.equals(paths.name()))) {
            return Stream.of(value.strip().split(File.pathSeparator, -1))
                    .map(Privacy::lastName)
                    .collect(Collectors.joining(File.pathSeparator));
        }
        int cut = value.indexOf('=') + 1;
        String name = value.substring(0, cut);
        String rest = value.substring(cut);
        if (option.equals(OptionTable.JVM.name()) || option.equals(OptionTable.LIBRARY.name())) {
            return name + Privacy.lastName(rest);
        }
        if (option.equals(OptionTable.JVM_ARGS.name())) {
            return name + flags(rest);
        }
        if (option.equals(OptionTable.PARAM.name())) {
            return name + eachOf(rest, one -> Privacy.value(name, one));
        }
        if (option.equals(OptionTable.BASELINE.name())) {
            return eachOf(value, item -> {
                int end = item.indexOf('=') + 1;
                return item.substring(0, end) + Privacy.value(item.substring(0, end), item.substring(end));
            });
        }
        return Privacy.text(value);
    }

    private static String eachOf(String list, UnaryOperator<String> show) {
        return Stream.of(list.split(OptionValues.BETWEEN_VALUES, -1)).map(show).collect(Collectors.joining(","));
    }

    /** As they were typed, unless something must be left out. */
    private static String flags(String typed) {
        List<String> flags = JvmArgs.split(typed);
        List<String> shown = flags.stream().map(Privacy::flag).toList();
        return shown.equals(flags) ? typed : String.join(" ", shown);
    }
}
