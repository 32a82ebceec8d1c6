package hashbench.report.run;

import hashbench.report.document.Numbers;
import hashbench.report.document.Page;
import hashbench.report.document.Section;
import hashbench.report.document.Section.Prominence;
import hashbench.report.document.Table;
import hashbench.report.grid.Labels;
import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.ForkJvm;
import hashbench.result.Goal;
import hashbench.result.Host;
import hashbench.result.Run;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.result.Setup;
import hashbench.result.Setup.JvmInfo;
import hashbench.support.ShellCommand;
import hashbench.support.Sizes;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a reader needs to judge a run or to repeat it: the machine, the versions, the method and the command. */
public final class EnvironmentSections {
    private static final int MAX_OPEN_PRINTOUTS = 20;

    private static final String WITNESSES =
            "Forks took turns, or were shortened, only where a first fork that ran alone had shown that this does not change the answer."
                    + " Turns steady ratios, since the machine's drift hits all alike. Where one fork ran at a time, drift widens the intervals. Absolute times drift either way, by 10% or more on a shared machine.";

    private record Fact(String name, String value) {}

    private EnvironmentSections() {}

    /** The machine, the JVM and the date, in a line. */
    public static String line(Run run) {
        String jvms =
                run.setup().jvms().stream().map(JvmInfo::version).distinct().collect(Collectors.joining(", "));
        return run.host().cpu() + ", " + run.host().cores() + " cores. " + jvms + ". "
                + run.started().replace('T', ' ').replace("Z", " UTC") + ".";
    }

    /** As in {@code Apple M1, JDK 17}. Updates of one JDK count as the same. */
    public static String kindOfMachine(Run run) {
        List<String> jdks = run.forks().stream()
                .map(fork -> fork.jvm().jdkVersion().replaceFirst("^(\\d+)\\D.*", "$1"))
                .distinct()
                .sorted()
                .toList();
        return run.host().cpu() + (jdks.isEmpty() ? "" : ", JDK " + Words.and(jdks));
    }

    public static void addTo(Page page, Run run, List<String> command) {
        addMachine(page, List.of(run));
        page.section("Method", Prominence.PAGE)
                .bullets(method(run))
                .command("To repeat this run (with its own paths, if it names files):", ShellCommand.of(command));
        addDetails(page.section(run.ofBenchmarks() ? "JVM flags" : "Payloads and JVM flags", Prominence.FOLDED), run);
    }

    /** Names the files that hold what forks printed because of the user's flags. */
    public static void addPrintouts(Page page, Run run, Labels labels) {
        page.section(
                        "What the JVMs printed",
                        run.printouts().size() > MAX_OPEN_PRINTOUTS ? Prominence.PAGE : Prominence.ANSWER)
                .bullets(run.printouts().stream()
                        .map(printout -> labels.brief(printout.cell()) + ": its first fork's output is in "
                                + printout.file() + ".")
                        .toList());
    }

    /** The runs must be from one machine. */
    public static void addMachine(Page page, List<Run> runs) {
        List<Fact> facts = Stream.concat(
                        runs.stream().flatMap(run -> facts(run).stream()),
                        Stream.concat(scheduling(runs).stream(), runs.stream().map(EnvironmentSections::harness)))
                .distinct()
                .toList();
        page.section("Machine and versions", Prominence.PAGE)
                .add(Table.over(facts)
                        .text("What", Fact::name)
                        .text("Value", Fact::value)
                        .build())
                .bullets(runs.stream()
                        .flatMap(run -> run.notes().stream())
                        .distinct()
                        .map(note -> "Note: " + note)
                        .toList());
    }

    private static List<Fact> facts(Run run) {
        Host host = run.host();
        Double megahertz = host.nominalMegahertz();
        List<Fact> facts = new ArrayList<>(List.of(
                new Fact(
                        "CPU",
                        host.cpu() + ", " + host.cores() + " cores"
                                + (megahertz == null ? "" : ", nominal " + Numbers.round(megahertz / 1e3) + " GHz")),
                new Fact("Memory", Numbers.round((double) host.memoryBytes() / (1 << 30)) + " GiB"),
                new Fact("System", host.os())));
        for (Fork fork : run.forks()) {
            String jvm = "JVM " + fork.cell().get(Axis.JVM);
            facts.add(new Fact(jvm, fork.jvm().version()));
            if (!fork.cell().isBenchmark()) {
                facts.add(new Fact(
                        "Hash intrinsics (" + jvm + ", setting " + fork.cell().get(Axis.JVM_ARGS) + ")",
                        intrinsics(fork.jvm())));
            }
        }
        run.samples().stream()
                .filter(sample -> !sample.cell().isBenchmark())
                .forEach(sample -> facts.add(new Fact(
                        "Provider " + sample.cell().get(Axis.PROVIDER),
                        sample.forks().get(0).jvm().providerVersion())));
        run.setup()
                .libraries()
                .forEach(jar -> facts.add(new Fact(
                        (jar.file().endsWith(".jar") && !run.ofBenchmarks() ? "Library " : "Code: ") + jar.name(),
                        jar.file() + ", SHA-256 " + jar.sha256())));
        return facts;
    }

    /** Whether rivals shared a CPU, and how often a turn had to be done again. */
    private static List<Fact> scheduling(List<Run> runs) {
        List<Fork> forks = runs.stream().flatMap(run -> run.forks().stream()).toList();
        long pinned = forks.stream()
                .filter(fork -> fork.counters().containsKey(Fork.PINNED_CPU))
                .count();
        long voided = forks.stream().mapToLong(fork -> fork.voided().size()).sum();
        List<Fact> facts = new ArrayList<>();
        if (!forks.isEmpty()) {
            facts.add(new Fact(
                    "Choice of CPU",
                    pinned == 0
                            ? "Left to the system"
                            : pinned + " of " + forks.size() + " forks stayed on one CPU with their rivals"));
        }
        if (voided > 0) {
            facts.add(new Fact(
                    "Stops",
                    Words.count(voided, "turn")
                            + " had to be done again, because hashbench was stopped or the machine slept"));
        }
        return facts;
    }

    private static Fact harness(Run run) {
        String commit = run.versions().get(Run.COMMIT);
        return new Fact(
                "Measured with",
                "hashbench " + run.versions().get("hashbench") + (commit == null ? "" : " (commit " + commit + ")")
                        + ", JMH " + run.versions().get("jmh"));
    }

    private static String intrinsics(ForkJvm jvm) {
        String switches = jvm.intrinsics().entrySet().stream()
                .map(entry -> entry.getKey().replaceAll("^Use|Intrinsics$", "") + (entry.getValue() ? " on" : " off"))
                .collect(Collectors.joining(", "));
        return switches.isEmpty() ? "not known" : switches;
    }

    private static List<String> method(Run run) {
        Settings settings = run.setup().settings();
        Goal goal = settings.goal();

        return Stream.of(
                        goal == null ? "" : GoalText.method(goal),
                        "Each cell ran in "
                                + (goal == null
                                        ? Words.count(settings.forks(), "fork")
                                        : "up to " + Words.count(run.rounds(), "fork"))
                                + ". A mean is the mean of the forks' means. Its 95% interval comes from Student's t distribution.",
                        run.ofBenchmarks() && !run.overruledAuthors() ? WITNESSES : order(settings),
                        run.ofBenchmarks() && !run.overruledAuthors() ? "" : lengths(run),
                        run.ofBenchmarks()
                                ? (run.overruledAuthors() ? "Each turn was one JMH iteration. " : "")
                                        + "Nothing checked what the benchmarks return."
                                : "Each fork's count of hashes and its last digest were checked afterwards.")
                .filter(step -> !step.isEmpty())
                .toList();
    }

    private static String order(Settings settings) {
        return settings.schedule() == Schedule.TURNS
                ? "The forks of a round took short turns in shuffled order, so that the machine's drift hit all alike. That steadies ratios. Absolute times still drift, by 10% or more on a shared machine."
                : "The forks ran one after the other, so the machine's drift is in both the times and the ratios.";
    }

    private static String lengths(Run run) {
        Settings settings = run.setup().settings();
        Long warmup = settings.warmupNanos();
        Long time = settings.timeNanos();
        String before = warmup == null
                ? "Each fork warmed up until its speed and its compiler had settled"
                : warmup == 0
                        ? "There was no warm-up: each fork started cold"
                        : "Each fork warmed up for " + Numbers.time((double) warmup);
        if (time == null) {
            return before + ", then did exactly its loop count of hashes.";
        }
        return before + ", then worked for " + Numbers.time((double) time)
                + (settings.stretched()
                        ? ", or up to a second if that was fewer than " + Settings.STRETCH_OPERATIONS
                                + (run.ofBenchmarks() ? " operations." : " hashes.")
                        : ".");
    }

    private static void addDetails(Section section, Run run) {
        List<String> flags = run.forks().stream()
                .map(fork -> String.join(" ", fork.jvm().flags()) + " (JMH blackhole: "
                        + fork.jvm().blackhole() + ")")
                .distinct()
                .toList();
        section.add(Table.over(run.setup().payloads())
                .text("Payload", payload -> payload.file() == null ? payload.kind() : payload.file())
                .numbers("Size", payload -> Sizes.format(payload.size()))
                .text("SHA-256", Setup.PayloadInfo::sha256)
                .build());
        section.text("The seed was " + run.setup().settings().seed() + ". The forks saw these flags:")
                .bullets(flags);
    }
}
