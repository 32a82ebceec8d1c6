package hashbench.plan;

import hashbench.host.CommandOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;

/** A named set of the user's JVM flags. */
public record JvmArgs(String name, List<String> flags) {
    static final JvmArgs NONE = new JvmArgs(Cell.DEFAULT, List.of());

    /** Refuses flags that none of the JVMs starts with. If only some refuse them, those cells fail as gaps. */
    static JvmArgs of(Named named, List<Jvm> jvms) {
        List<String> flags = split(named.value());
        List<String> complaints =
                jvms.stream().flatMap(jvm -> complaint(jvm, flags).stream()).toList();
        if (complaints.size() == jvms.size()) {
            throw named.refusal("the JVM does not start with these flags. Correct them. It says: " + complaints.get(0));
        }
        return new JvmArgs(named.name(), flags);
    }

    /** At spaces, except within quotes. */
    static List<String> split(String flags) {
        return new StringTokenizer(flags)
                .setQuoteMatcher(StringMatcherFactory.INSTANCE.quoteMatcher())
                .getTokenList();
    }

    private static Optional<String> complaint(Jvm jvm, List<String> flags) {
        List<String> command = new ArrayList<>(List.of(jvm.executable().toString(), ForkFlags.UNLOCK_DIAGNOSTICS));
        command.addAll(flags);
        command.add("-version");
        return CommandOutput.run(command)
                .filter(probe -> probe.status() != 0)
                .map(probe -> probe.output()
                        .lines()
                        .filter(line -> !line.startsWith("Picked up"))
                        .limit(2)
                        .collect(Collectors.joining(" ")));
    }
}
