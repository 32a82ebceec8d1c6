package hashbench.usercode;

import hashbench.turns.code.Declared;
import java.lang.module.ModuleFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives the compiler what the forks will get: preview features, modules, and access to packages that the JDK keeps to itself. */
final class CompilerFlags {
    private static final String PREVIEW = "--enable-preview";

    /** A flag's value follows it after {@code =}, or as the next argument. A package that is opened is exported too. */
    private static final Pattern ACCESS = Pattern.compile("--add-(?:exports|opens)[= ]([\\w.]+/[\\w.]+)=ALL-UNNAMED");

    private static final Pattern MODULES = Pattern.compile("--add-modules[= ]([\\w.,-]+)");

    private CompilerFlags() {}

    static List<String> of(List<SourceFile> sources, Target target) {
        // What @Fork says is known only after compiling, so it is looked for among the texts in the source.
        String ofForks = Stream.of(
                        Declared.inheritedFlags().stream(),
                        target.flags().stream(),
                        sources.stream().flatMap(SourceFile::literals))
                .flatMap(flags -> flags)
                .collect(Collectors.joining(" "));
        List<String> flags = new ArrayList<>(List.of("-g"));
        List<String> exports = ACCESS.matcher(ofForks)
                .results()
                .map(found -> "--add-exports=" + found.group(1) + "=ALL-UNNAMED")
                .distinct()
                .toList();
        flags.addAll(exports);
        ModuleFinder jdk = ModuleFinder.ofSystem();
        Stream.concat(
                        MODULES.matcher(ofForks)
                                .results()
                                .flatMap(found -> Stream.of(found.group(1).split(",", -1))),
                        sources.stream()
                                .filter(source -> source.usesVectorApi())
                                .map(source -> "jdk.incubator.vector"))
                .distinct()
                .filter(module -> jdk.find(module).isPresent())
                .forEach(module -> flags.add("--add-modules=" + module));
        boolean older = target.release() < Runtime.version().feature();
        String release =
                Integer.toString(older ? target.release() : Runtime.version().feature());
        if (older) {
            // The compiler takes no exports together with --release.
            flags.addAll(
                    exports.isEmpty()
                            ? List.of("--release", release)
                            : List.of("-source", release, "-target", release));
        } else if (ofForks.contains(PREVIEW)) {
            flags.addAll(List.of(PREVIEW, "-source", release));
        }
        return flags;
    }
}
