package hashbench.host;

import hashbench.result.Fork;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Linux's {@code perf stat}, attached to the working threads of running forks. */
final class PerfStat {
    /** From perf's name for an event to ours. */
    static final Map<String, String> EVENTS = Map.of("cycles", Fork.CYCLES, "cache-misses", Fork.CACHE_MISSES);

    private static final String READY = "ready";

    private final Process process;
    private final BufferedReader output;
    private final Map<String, String> events;

    private PerfStat(Process process, Map<String, String> events) {
        this.process = process;
        this.output = process.inputReader(StandardCharsets.UTF_8);
        this.events = events;
    }

    static boolean works() {
        return CommandOutput.run(command(EVENTS, "true"))
                .filter(probe -> !parse(probe.output(), EVENTS).isEmpty())
                .isPresent();
    }

    static Optional<PerfStat> attach(List<Long> threadIds, Map<String, String> events) {
        String threads = threadIds.stream().map(String::valueOf).collect(Collectors.joining(","));
        try {
            // perf counts for as long as its command runs, and cat runs until we close its input or die.
            List<String> command = command(events, "-t", threads, "--", "sh", "-c", "echo " + READY + "; cat");
            PerfStat stat = new PerfStat(
                    new ProcessBuilder(command).redirectErrorStream(true).start(), events);
            return stat.output.lines().anyMatch(READY::equals) ? Optional.of(stat) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static List<String> command(Map<String, String> events, String... rest) {
        List<String> command = new ArrayList<>(
                List.of("env", "LC_ALL=C", "perf", "stat", "-x", ",", "-e", String.join(",", events.keySet())));
        command.addAll(List.of(rest));
        return command;
    }

    Map<String, Long> stop() {
        try (output) {
            process.getOutputStream().close();
            return parse(output.lines().collect(Collectors.joining("\n")), events);
        } catch (IOException e) {
            return Map.of();
        }
    }

    /** Lines are {@code count,unit,event,time counted,percent of time counted}. An event may be {@code cpu/cycles/u}. */
    static Map<String, Long> parse(String output, Map<String, String> events) {
        Map<String, Long> counts = new TreeMap<>();
        output.lines()
                .map(line -> line.split(",", -1))
                .filter(fields -> fields.length >= 5 && fields[0].matches("\\d+(\\.\\d+)?"))
                .forEach(fields -> {
                    String name =
                            events.get(fields[2].replaceFirst("^\\w+/", "").replaceFirst("[:/].*", ""));
                    long count = Math.round(Double.parseDouble(fields[0]));
                    // A CPU with two kinds of core has a line for each, scaled up as if it had counted all the time.
                    boolean perKindOfCore = fields[2].startsWith("cpu_") && fields[4].matches("\\d+(\\.\\d+)?");
                    if (name != null && count > 0) {
                        counts.merge(
                                name,
                                perKindOfCore
                                        ? Math.round((double) count * Double.parseDouble(fields[4]) / 100)
                                        : count,
                                Long::sum);
                    }
                });
        return counts;
    }
}
