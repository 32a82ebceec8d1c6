package hashbench.report;

import hashbench.report.Document.Block;
import hashbench.report.Document.Bullets;
import hashbench.report.Document.Command;
import hashbench.report.Document.Prominence;
import hashbench.report.Document.Section;
import hashbench.report.Document.Text;
import hashbench.report.Table.Column;
import hashbench.result.Axis;
import hashbench.result.Fork;
import hashbench.result.ForkJvm;
import hashbench.result.Host;
import hashbench.result.Run;
import hashbench.result.Schedule;
import hashbench.result.Settings;
import hashbench.result.Setup;
import hashbench.result.Sizes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a reader needs to judge a run or to repeat it: the machine, the versions, the method and the command. */
final class CircumstancesSections {
    private record Fact(String name, String value) {}

    private CircumstancesSections() {}

    static List<Section> of(Run run, List<String> command) {
        return List.of(
                machine(List.of(run)),
                new Section("Method", Prominence.PAGE, method(run, command)),
                new Section("Payloads and JVM flags", Prominence.FOLDED, details(run)));
    }

    /** The runs must be from one machine. */
    static Section machine(List<Run> runs) {
        List<Fact> facts = Stream.concat(
                        runs.stream().flatMap(run -> facts(run).stream()),
                        runs.stream().map(CircumstancesSections::harness))
                .distinct()
                .toList();
        List<Block> blocks = new ArrayList<>(List.of(
                new Table(List.of(Column.text("What", facts, Fact::name), Column.text("Value", facts, Fact::value)))));
        List<String> notes = runs.stream()
                .flatMap(run -> run.notes().stream())
                .distinct()
                .map(note -> "Note: " + note)
                .toList();
        if (!notes.isEmpty()) {
            blocks.add(new Bullets(notes));
        }
        return new Section("Machine and versions", Prominence.PAGE, blocks);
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
            facts.add(new Fact(
                    "Hash intrinsics (" + jvm + ", flags " + fork.cell().get(Axis.JVM_ARGS) + ")",
                    intrinsics(fork.jvm())));
        }
        run.samples()
                .forEach(sample -> facts.add(new Fact(
                        "Provider " + sample.cell().get(Axis.PROVIDER),
                        sample.forks().get(0).jvm().providerVersion())));
        run.setup()
                .libraries()
                .forEach(jar -> facts.add(new Fact("Library " + jar.name(), jar.file() + ", SHA-256 " + jar.sha256())));
        return facts;
    }

    private static Fact harness(Run run) {
        return new Fact(
                "Harness",
                "hashbench " + run.versions().get("hashbench") + ", JMH "
                        + run.versions().get("jmh"));
    }

    private static String intrinsics(ForkJvm jvm) {
        String switches = jvm.intrinsics().entrySet().stream()
                .map(entry -> entry.getKey().replaceAll("^Use|Intrinsics$", "") + (entry.getValue() ? " on" : " off"))
                .collect(Collectors.joining(", "));
        return switches.isEmpty() ? "not known" : switches;
    }

    private static List<Block> method(Run run, List<String> command) {
        Settings settings = run.setup().settings();
        Long warmup = settings.warmupNanos();
        Long time = settings.timeNanos();
        List<String> steps = List.of(
                "Each cell ran in " + settings.forks()
                        + " new JVM(s), called forks. A mean is the mean of the forks' means, with a 95% t interval.",
                settings.schedule() == Schedule.TURNS
                        ? "The forks of a round took short turns in shuffled order, so that the machine's drift hit all alike. That steadies ratios. Absolute times still drift, by 10% or more on a shared machine."
                        : "The forks ran one after the other, so the machine's drift is in both the times and the ratios.",
                (warmup == null
                                ? "Each fork warmed up until its speed and its compiler had settled"
                                : warmup == 0
                                        ? "There was no warm-up: each fork started cold"
                                        : "Each fork warmed up for " + Numbers.time((double) warmup))
                        + (time == null
                                ? ", then did exactly its loop count of hashes."
                                : ", then hashed for " + Numbers.time((double) time) + "."),
                "Each fork's count of hashes and its last digest were checked afterwards.");
        return List.of(
                new Bullets(steps),
                new Text("To repeat this run (with its own paths, if it names files):"),
                new Command(ShellCommand.of(command)));
    }

    private static List<Block> details(Run run) {
        List<Setup.PayloadInfo> payloads = run.setup().payloads();
        List<String> flags = run.forks().stream()
                .map(fork -> String.join(" ", fork.jvm().flags()) + " (JMH blackhole: "
                        + fork.jvm().blackhole() + ")")
                .distinct()
                .toList();
        return List.of(
                new Table(List.of(
                        Column.text(
                                "Payload",
                                payloads,
                                payload -> payload.file() == null ? payload.kind() : payload.file()),
                        Column.numbers("Size", payloads, payload -> Sizes.format(payload.size())),
                        Column.text("SHA-256", payloads, Setup.PayloadInfo::sha256))),
                new Text("The seed was " + run.setup().settings().seed() + ". The forks saw these flags:"),
                new Bullets(flags));
    }
}
