package hashbench.why.jit;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.input.BoundedInputStream;

/** The log of {@code -XX:+LogCompilation}. It is read line by line, and only what concerns the benchmark is kept. */
public final class JitLog {
    /** Reading takes about a second for each 50 MB. */
    public static final long MAX_BYTES = 200_000_000;

    /** Makes C2 put its machine code into the log. That of C1 would be three times as much. */
    private static final String DIRECTIVES = "[{match: \"*.*\", c2: {PrintAssembly: true}}]";

    private static final String VERSION = "160 1";

    private final Set<String> hottest;
    private final Decisions decisions;
    private final Map<String, MachineCode> code = new LinkedHashMap<>();
    private final List<String> limits = new ArrayList<>();
    private boolean known;
    private boolean whole;
    private boolean x86;

    private JitLog(Set<String> sampled, Set<String> hottest) {
        this.hottest = hottest;
        this.decisions = new Decisions(sampled);
    }

    /** The flags with which a JVM writes this file. One more file is put beside it. */
    public static List<String> flagsFor(Path file) throws IOException {
        Path directives = Files.writeString(file.resolveSibling("directives.json"), DIRECTIVES);
        return List.of(
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+LogCompilation",
                "-XX:LogFile=" + file,
                "-XX:-DisplayVMOutput",
                "-XX:CompilerDirectivesFile=" + directives);
    }

    /**
     * Keeps the decisions about the {@code sampled} methods, and the machine code of the {@code hottest}. A log that cannot be trusted
     * gives nothing but a limit.
     */
    public static JitLog read(Path file, Set<String> sampled, Set<String> hottest, long maxBytes) {
        JitLog log = new JitLog(sampled, hottest);
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(
                BoundedInputStream.builder().setPath(file).setMaxCount(maxBytes).get(), StandardCharsets.UTF_8))) {
            log.readAll(lines);
            if (!log.known) {
                return without("this JVM's log is of a kind that hashbench does not know");
            }
            if (Files.size(file) > maxBytes) {
                log.limits.add("The JIT's log was cut off at the limit of " + maxBytes / 1_000_000
                        + " MB, so some of its decisions are missing.");
            } else if (!log.whole) {
                return without("the JVM's log is cut short");
            }
        } catch (IOException | RuntimeException e) {
            return without("the JVM's log is missing or damaged");
        }
        if (!log.x86) {
            log.code.clear();
            log.limits.add(
                    "hashbench decodes only the machine code of x86-64. So there is no listing, and nothing is known of vectors.");
        }
        return log;
    }

    private static JitLog without(String cause) {
        JitLog none = new JitLog(Set.of(), Set.of());
        none.limits.add("Nothing is known of the JIT's decisions or its machine code, because " + cause + ".");
        return none;
    }

    private void readAll(BufferedReader lines) throws IOException {
        Optional<TaskReader> task = Optional.empty();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            Element element = new Element(line);
            switch (element.tag()) {
                case "hotspot_log" -> known = element.get("version").equals(VERSION);
                case "/hotspot_log" -> whole = true;
                case "info" -> x86 = String.valueOf(lines.readLine()).contains("-amd64");
                case "print_nmethod" ->
                    MachineCode.read(lines, hottest).ifPresent(one -> code.put(one.identity(), one));
                case "make_not_compilable" -> decisions.refused(element.method(), element.get("reason"));
                case "task" -> task = Optional.of(new TaskReader(element, decisions));
                case "/task" -> task = Optional.empty();
                default -> task.ifPresent(open -> open.read(element));
            }
        }
    }

    public Decisions decisions() {
        return decisions;
    }

    /** The last that C2 made of each method of this name. */
    public List<MachineCode> codeOf(String method) {
        return code.values().stream().filter(one -> one.method().equals(method)).toList();
    }

    /** Sentences on what is missing. */
    public List<String> limits() {
        return limits;
    }
}
