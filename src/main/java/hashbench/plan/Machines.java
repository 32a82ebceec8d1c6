package hashbench.plan;

import hashbench.usercode.Target;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The JVMs that a request names, and its sets of flags. */
record Machines(List<Jvm> jvms, List<JvmArgs> flagSets) {
    static Machines of(Request request) {
        List<Jvm> jvms = each(OptionTable.JVM, request, Jvm::at).orElseGet(() -> List.of(Jvm.current()));
        return new Machines(
                jvms,
                each(OptionTable.JVM_ARGS, request, named -> JvmArgs.of(named, jvms))
                        .orElse(List.of(JvmArgs.NONE)));
    }

    private static <T> Optional<List<T>> each(Option<List<Named>> option, Request request, Function<Named, T> reader) {
        return option.find(request)
                .map(uses -> option.blaming(() -> uses.stream().map(reader).toList()));
    }

    /** For code that must run on all of them. */
    Target target(Request request) {
        return new Target(
                OptionTable.CLASSPATH.find(request).orElse(List.of()),
                jvms.stream().mapToInt(Jvm::feature).min().orElseThrow(),
                flagSets.stream().flatMap(set -> set.flags().stream()).toList());
    }
}
