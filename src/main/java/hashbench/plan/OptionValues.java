package hashbench.plan;

import hashbench.result.Goal;
import hashbench.support.Amount;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import hashbench.support.Keyword;
import hashbench.support.Names;
import hashbench.support.Sizes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Reads the counts, sizes, times, names, files, lists and ranges in options. */
public final class OptionValues {
    private static final long MAX_SIZE = 1L << 30;

    private static final long MAX_NANOS = 3_600_000_000_000L;

    private static final Pattern THOUSANDS = Pattern.compile("\\d,0\\d\\d(?!\\d)");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("(?i)^\\d,(5|25|75) ?[kmg]i?b$");

    /** Of a parameter. A comma after a backslash belongs to the value. */
    static final String BETWEEN_VALUES = "(?<!\\\\),";

    private OptionValues() {}

    /** Splits at commas, unless a comma may be part of a number. */
    static List<String> split(String option, String text) {
        if (THOUSANDS.matcher(text).find()
                || DECIMAL_COMMA.matcher(text.strip()).find()) {
            throw new BadInputException(
                    option + " " + text
                            + " is ambiguous: is it one number or a list? Write one number like 1000 or 1.5MB, and a list like 1, 5.");
        }
        List<String> items = Arrays.stream(text.split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
        if (items.isEmpty()) {
            throw new BadInputException(option + " is empty. Give it a value, or leave it out.");
        }
        return items;
    }

    public static BiFunction<String, String, Long> count(long max) {
        return (option, text) -> count(option, text, max);
    }

    private static long count(String option, String text, long max) {
        return Amount.read(text, "")
                .filter(amount -> amount.digits().matches("\\d+"))
                .map(amount -> amount.number().longValue())
                .filter(count -> count >= 1 && count <= max)
                .orElseThrow(() -> new BadInputException(
                        option + " takes whole numbers from 1 to " + max + ", not '" + text + "'."));
    }

    static BiFunction<String, List<String>, List<Long>> counts(long max) {
        return (option, items) -> expand(option, items, item -> count(option, item, max));
    }

    public static List<Long> sizes(String option, List<String> items) {
        return expand(option, items, item -> {
            long size = Sizes.parse(item);
            if (size > MAX_SIZE) {
                throw new BadInputException(option + " " + item + " is above the limit of " + Sizes.format(MAX_SIZE)
                        + ". Choose a smaller size.");
            }
            return size;
        });
    }

    /** An item {@code a..b} doubles from a, and ends with b. */
    private static List<Long> expand(String option, List<String> items, ToLongFunction<String> number) {
        List<Long> values = new ArrayList<>();
        for (String item : items) {
            String[] ends = item.split("\\.\\.", 2);
            long first = number.applyAsLong(ends[0]);
            long last = number.applyAsLong(ends[ends.length - 1]);
            if (first > last) {
                throw new BadInputException(option + " " + item + " runs backwards. Put the smaller end first.");
            }
            for (long value = first; value < last; value = Math.max(1, 2 * value)) {
                values.add(value);
            }
            values.add(last);
        }
        return values.stream().distinct().sorted().toList();
    }

    static long nanos(String option, String text) {
        double nanos = time(option, text);
        if (nanos > MAX_NANOS) {
            throw new BadInputException(
                    option + " " + text + " is above the limit of 60min per fork. Use more --forks instead.");
        }
        return Math.round(nanos);
    }

    static long budget(String option, String text) {
        double nanos = time(option, text);
        if (nanos < 1e9 || nanos > Goal.MAX_BUDGET_NANOS) {
            throw new BadInputException(option + " takes a time from 1s to 24h, not " + text + ". Try 3min.");
        }
        return Math.round(nanos);
    }

    /** As a share: {@code 5%} is 0.05. */
    public static double percentage(String option, String text) {
        Amount percent = Amount.read(text, "%?")
                .filter(amount -> amount.number().doubleValue() < 1000)
                .orElseThrow(() ->
                        new BadInputException(option + " takes a percentage such as 5% or 2.5%, not '" + text + "'."));
        if (percent.unit().isEmpty() && percent.number().signum() != 0) {
            throw new BadInputException(
                    option + " " + text + " is ambiguous: a percentage, or a fraction? Write it like 5%.");
        }
        return percent.unambiguous(option + " " + text).doubleValue() / 100;
    }

    static double precision(String option, String text) {
        double share = percentage(option, text);
        if (share < 0.001) {
            throw new BadInputException(
                    option + " " + text + " could never be reached. Give 0.1% or more, or use --budget alone.");
        }
        return share;
    }

    private static double time(String option, String text) {
        Amount amount = Amount.read(text.toLowerCase(Locale.ROOT), "ms|s|secs?|seconds?|m|mins?|minutes?|h|hours?|")
                .orElseThrow(() ->
                        new BadInputException(option + " takes a time such as 500ms, 2s or 1min, not '" + text + "'."));
        String unit = amount.unit();
        if (unit.isEmpty() && amount.number().signum() != 0) {
            throw new BadInputException(
                    option + " " + text + " is ambiguous without a unit. Write " + text + "s or " + text + "ms.");
        }
        return amount.unambiguous(option + " " + text).doubleValue()
                * (unit.equals("ms") ? 1e6 : unit.startsWith("m") ? 60e9 : unit.startsWith("h") ? 3600e9 : 1e9);
    }

    /** Empty for automatic. */
    static Optional<Long> nanosOrAutomatic(String option, String text) {
        return text.matches("(?i)auto(matic)?") ? Optional.empty() : Optional.of(nanos(option, text));
    }

    static long wholeNumber(String option, String text) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException e) {
            throw new BadInputException(option + " takes a whole number such as 42, not '" + text + "'.");
        }
    }

    /** {@code what} is the word for one choice, for the message. */
    public static <T extends Keyword> BiFunction<String, List<String>, List<T>> choices(String what, T[] all) {
        return (option, names) -> names.stream()
                .map(name -> Names.choose(what, name, all))
                .distinct()
                .toList();
    }

    static List<Pattern> patterns(String option, List<String> texts) {
        try {
            return texts.stream().map(Pattern::compile).toList();
        } catch (PatternSyntaxException e) {
            throw new BadInputException(option + " " + e.getPattern() + " is no regular expression: "
                    + e.getDescription() + ". A part of the name is enough, with no * around it.");
        }
    }

    /** Commas part the values, as in JMH. A name that comes again adds to its values. */
    static Map<String, List<String>> parameters(String option, List<String> texts) {
        Map<String, List<String>> parameters = new LinkedHashMap<>();
        for (String text : texts) {
            String[] parts = text.split("=", 2);
            if (parts.length < 2) {
                throw new BadInputException(
                        option + " '" + text + "' needs a name and values, as in " + option + " size=10,1000.");
            }
            parameters
                    .computeIfAbsent(parts[0].strip(), name -> new ArrayList<>())
                    .addAll(Stream.of(parts[1].split(BETWEEN_VALUES, -1))
                            .map(value -> value.replace("\\,", ","))
                            .toList());
        }
        return parameters;
    }

    static Source input(String option, String text) {
        Path file = Path.of(text);
        try {
            long size = Files.size(file);
            if (!InputFile.isFile(file) || !Files.isReadable(file)) {
                throw new IOException("not a readable, ordinary file");
            }
            if (size > MAX_SIZE) {
                throw new IOException("it is larger than the limit of " + Sizes.format(MAX_SIZE));
            }
            return Source.input(file, size);
        } catch (IOException e) {
            throw new BadInputException("use " + option + " " + file, e, "Give another file.");
        }
    }
}
