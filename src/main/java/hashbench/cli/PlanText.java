package hashbench.cli;

import hashbench.measure.Agenda;
import hashbench.measure.Engine;
import hashbench.measure.Forecast;
import hashbench.plan.BenchmarkCell;
import hashbench.plan.Plan;
import hashbench.plan.Warnings;
import hashbench.report.document.Numbers;
import hashbench.report.grid.ApproachText;
import hashbench.result.Axis;
import hashbench.result.Goal;
import hashbench.result.JmhRow;
import hashbench.result.Key;
import hashbench.result.Run;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.support.Groups;
import hashbench.support.Sizes;
import hashbench.support.Words;
import hashbench.turns.Load;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells what is about to be measured, and for how long. */
final class PlanText {

    private PlanText() {}

    static void print(Plan plan, Forecast forecast, List<String> notes, Output output) {
        PrintWriter out = output.out();
        List<Key> cells = plan.offeredKeys();
        if (cells.isEmpty()) {
            notes.forEach(note -> output.err().println("Warning: " + note));
            return;
        }
        Settings settings = plan.settings();
        Goal goal = settings.goal();
        boolean benchmarks = cells.get(0).isBenchmark();
        int mostAlive = plan.groups(List.of()).stream()
                .mapToInt(group ->
                        group.cells().stream().mapToInt(Load::processes).sum())
                .max()
                .orElse(0);
        out.println("A cell is one thing to measure. A fork is a new JVM that measures it once.");
        out.println("Plan: " + Words.count(cells.size(), "cell")
                + (goal == null ? " x " + Words.count(settings.forks(), "fork") : "") + ", "
                + (settings.schedule() == Schedule.TURNS && !(benchmarks && mostAlive == 1)
                        ? (benchmarks ? "taking turns where that is safe, " : "taking turns, ")
                                + Words.count(mostAlive, "JVM") + " alive at most"
                        : "one after the other"));

        for (String axis : benchmarks ? Axis.allOf(cells) : Axis.ALL) {
            List<String> values = cells.stream()
                    .filter(cell -> cell.values().containsKey(axis))
                    .map(cell -> axis.equals(Axis.SIZE) && !benchmarks
                            ? Sizes.format(cell.number(axis))
                            : Output.plain(cell.get(axis)))
                    .distinct()
                    .toList();
            if (!values.stream().allMatch(value -> Axis.isUsual(axis, value))) {
                line(out, axis, benchmarks ? Words.some(values) : String.join(", ", values));
            }
        }
        Long time = settings.timeNanos();
        if (time != null && !benchmarks) {
            line(
                    out,
                    "time",
                    time / 1_000_000 + " ms per fork"
                            + (settings.stretched()
                                    ? ", or " + Settings.STRETCH_OPERATIONS + " slow hashes, up to 1 s"
                                    : ""));
        }
        Long warmup = settings.warmupNanos();
        if (benchmarks) {
            List<String> lengths = plan.loads().stream()
                    .flatMap(load -> load.approach().stream())
                    .map(approach -> ApproachText.lengths(approach.whole()))
                    .distinct()
                    .toList();
            line(out, "lengths", lengths.size() == 1 ? lengths.get(0) : "each benchmark's own");
        } else {
            line(
                    out,
                    "warm-up",
                    warmup == null ? "automatic" : warmup == 0 ? "none: a cold JVM" : warmup / 1_000_000 + " ms");
        }
        if (goal != null) {
            line(
                    out,
                    "rounds",
                    "until " + aim(goal) + "the budget of " + duration(Duration.ofNanos(goal.budgetNanos())) + " ends");
        }
        out.println("Duration: " + (goal != null && goal.watchesFigures() ? "up to about " : "about ")
                + duration(forecast.duration())
                + (forecast.longest().compareTo(forecast.duration()) > 0
                        ? ", or " + duration(forecast.longest()) + " if short forks would change the answers"
                        : ""));
        Stream.concat(notes.stream(), forecast.warnings().stream())
                .forEach(note -> output.err().println("Warning: " + note));
    }

    private static String aim(Goal goal) {
        Double precision = goal.precision();
        if (precision != null) {
            return "every ratio is known within " + Numbers.tick(100 * precision) + "%, or ";
        }
        return goal.watchesFigures() ? "each cell has its verdict, or " : "";
    }

    static void print(Agenda agenda, List<Run> earlier, Output output) {
        if (!agenda.isOfStudies() && agenda.items().get(0).step() instanceof Engine engine) {
            print(
                    engine.plan(),
                    new Forecast(engine.plan(), earlier.stream().findFirst()),
                    Warnings.about(engine.plan()),
                    output);
            list(engine.plan().cellsOf(BenchmarkCell.class), output);
            return;
        }
        PrintWriter out = output.out();
        out.println("Plan, where a cell is one thing to measure:");
        for (Agenda.Item item : agenda.items()) {
            out.println(String.format(
                    Locale.ROOT,
                    "  %-36s %9s  %s",
                    name(item),
                    Words.count(item.step().keys().size(), "cell"),
                    duration(item.step().duration(item.runIn(earlier)))));
            item.part()
                    .orElseThrow()
                    .thinned()
                    .forEach(change -> out.println("    --quick changed " + Output.plain(change)));
        }
        out.println("Duration: about " + duration(durationOf(agenda, earlier)));
    }

    /** Benchmarks are not every combination of some values, so each cell is named. The two sides of a pair share a line. */
    private static void list(List<BenchmarkCell> cells, Output output) {
        List<String> varying = Axis.varyingIn(
                cells.stream().map(cell -> cell.key().withoutSide()).toList());
        if (!cells.isEmpty()) {
            output.out().println("Cells:");
        }
        for (List<BenchmarkCell> sides : Groups.of(cells, cell -> cell.key().withoutSide())) {
            Key key = sides.get(0).key();
            Stream<String> values = key.withoutSide().without(List.of(JmhRow.BENCHMARK)).values().entrySet().stream()
                    .filter(one -> varying.contains(one.getKey())
                            || sides.get(0).parameters().containsKey(one.getKey()))
                    .map(one -> " " + one.getKey() + "=" + one.getValue());
            Stream<String> remarks = Stream.concat(
                            Stream.of(key.get(Axis.OLD_OR_NEW))
                                    .filter(side -> sides.size() == 1 && !side.isEmpty())
                                    .map(side -> "only in " + side),
                            sides.stream().flatMap(cell -> cell.whyNotOffered().stream()))
                    .distinct()
                    .map(remark -> " (" + remark + ")");
            output.out()
                    .println(Output.plain("  " + key.get(JmhRow.BENCHMARK)
                            + Stream.concat(values, remarks).collect(Collectors.joining())));
        }
    }

    static Duration durationOf(Agenda agenda, List<Run> earlier) {
        return agenda.items().stream()
                .map(item -> item.step().duration(item.runIn(earlier)))
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** Empty unless it is a part of a study. */
    static String name(Agenda.Item item) {
        return item.part().map(part -> part.study() + "/" + part.part()).orElse("");
    }

    private static void line(PrintWriter out, String name, String value) {
        out.println(String.format(Locale.ROOT, "  %-10s %s", name, value));
    }

    static String duration(Duration duration) {
        if (duration.toHours() > 0) {
            return duration.toHours() + " h " + duration.toMinutesPart() + " min";
        }
        return (duration.toMinutes() > 0 ? duration.toMinutes() + " min " : "") + duration.toSecondsPart() + " s";
    }
}
