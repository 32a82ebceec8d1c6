package hashbench.report.document;

import hashbench.report.document.Document.Role;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words that a second-year student may not know. A page explains those that it uses, once. */
public enum Term {
    INTERVAL("intervals?", "An interval is the range in which the true figure most likely lies."),
    TOO_WIDE(
            "too wide",
            "An interval that is too wide says almost nothing. More forks would narrow it, as in a run without --quick or with a larger --forks."),
    THROUGHPUT("throughput", "Throughput is work per second, so more is faster."),
    FORK("forks?", "A fork is a new JVM that makes one measurement."),
    CELL("cells?", "A cell is one thing to measure, such as one hash from one library at one size."),
    ROUND("rounds?", "A round measures every cell once more, each in a new JVM."),
    TURN("turns", "JVMs take turns of a few milliseconds, so that a slow moment of the machine hits all alike."),
    PROVIDER("providers?", "A provider is the library that does the hashing. Its short name stands in brackets."),
    BASELINE("baseline", "The baseline is what the others are compared with."),
    ALLOCATION("allocation|garbage", "Allocation, or garbage, is the new memory that one hash or operation asks for."),
    JIT("JIT", "The JIT is the part of the JVM that turns busy Java code into machine code."),
    INTRINSIC("intrinsics?", "An intrinsic is ready-made machine code that the JVM runs in place of a Java method."),
    INLINED(
            "inlined",
            "A call is inlined when the JIT, the JVM's compiler, copies the method into its caller. The call then costs nothing."),
    DEOPTIMISED(
            "deoptimi[sz](ed|ation)",
            "Code is deoptimised when it meets a case that it was not compiled for. The JVM then interprets it, and compiles it again."),
    FLAME_GRAPH(
            "flame graph",
            "In a flame graph each method is a box, as wide as its share of the time. It stands on the method that calls it."),
    RSS("RSS", "Peak RSS is the most memory that the whole process held."),
    DRIFT("drifts?", "Drift is the slow change in a machine's speed, as it warms up or other work comes and goes."),
    WARM_UP("warm-up", "Warm-up is work that is not measured. It gives the JVM time to compile the code."),
    SIMD("SIMD", "SIMD instructions work on several numbers at once. They are also called vector instructions."),
    GEOMETRIC("geometric means?", "A geometric mean is the average that suits ratios: that of 0.5 and 2 is 1."),
    RANK("rank \\d+|\\d+ ranks?", "A rank is one of the hashbench processes of a cluster job."),
    GAP("gaps", "A gap is something that could not be measured.");

    /** A terminal has room only for those that its answer cannot do without. */
    public static final Set<Term> ESSENTIAL = Set.of(INTERVAL, TOO_WIDE, THROUGHPUT, FORK, CELL, INLINED, DEOPTIMISED);

    private final Pattern word;
    private final String meaning;

    Term(String word, String meaning) {
        this.word = Pattern.compile("(?i)(?<![\\w-])(" + word + ")(?!\\w)");
        this.meaning = meaning;
    }

    public String meaning() {
        return meaning;
    }

    public static List<Term> usedIn(Document document) {
        List<String> texts = Stream.concat(
                        document.findings().stream(),
                        document.sections().stream()
                                .flatMap(section -> Stream.concat(
                                        Stream.of(section.title()),
                                        section.blocks().stream().flatMap(Term::textsOf))))
                .distinct()
                .toList();
        return Stream.of(values())
                .filter(term ->
                        texts.stream().anyMatch(text -> term.word.matcher(text).find()))
                .toList();
    }

    private static Stream<String> textsOf(Document.Block block) {
        if (block instanceof Table table) {
            return Stream.concat(
                    table.headings().stream(), table.columns().stream().flatMap(column -> column.entries().stream()));
        }
        return block instanceof Document.Text text
                        && !List.of(Role.HEADING, Role.COMMAND, Role.CODE).contains(text.role())
                ? text.items().stream()
                : Stream.empty();
    }
}
