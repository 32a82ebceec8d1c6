package hashbench.usercode;

import hashbench.project.SourceTree;
import hashbench.support.Privacy;
import hashbench.support.Words;
import hashbench.turns.code.BenchmarkCode;
import hashbench.turns.code.Declared;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Tells a benchmark's own source from the code that it measures, by reading the text. Its own are its file, its states and
 * superclasses, and the helpers that it names among the tests and benchmarks.
 */
final class JavaFiles {
    private static final Pattern NO_CODE = Pattern.compile(
            "(?s)\"\"\".*?\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.){1,6}'|/\\*.*?\\*/|//[^\\n]*");
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([\\w.]+)");
    private static final Pattern TOP_LEVEL = Pattern.compile("(?m)^(?:[a-z]+ )*(?:class|interface|enum|record) (\\w+)");
    private static final Pattern PARENT = Pattern.compile("\\bextends\\s+(?:[a-z]\\w*\\.)*(\\w+)");
    private static final Pattern TYPE = Pattern.compile("\\b([A-Z]\\w*)");
    private static final Pattern IMPORT = Pattern.compile("\\b([a-z]\\w*(?:\\.[a-z]\\w*)*)\\.[A-Z*]");
    private static final Pattern MARK =
            Pattern.compile("@(?:org\\.openjdk\\.jmh\\.annotations\\.)?(Benchmark|State)\\b");
    private static final Pattern BESIDE_THE_PRODUCT = Pattern.compile(".*[/\\\\]src[/\\\\](test|jmh)[/\\\\].*");

    /**
     * One of them.
     *
     * @param declared its top-level classes
     * @param packages its own, and those that it imports from
     * @param named every word in it that could be a class
     * @param marks which of JMH's {@code @Benchmark} and {@code @State} it has
     * @param print of its text, whatever its line ends
     */
    record JavaFile(
            Path path,
            String packageName,
            Set<String> declared,
            Set<String> parents,
            Set<String> packages,
            Set<String> named,
            Set<String> marks,
            String print) {
        private boolean sees(JavaFile other, Set<String> words) {
            return packages.contains(other.packageName) && !Collections.disjoint(words, other.declared);
        }

        String className() {
            return Words.joined(".", packageName, FilenameUtils.getBaseName(path.toString()));
        }

        boolean declares(Declared benchmark) {
            String prefix = packageName.isEmpty() ? BenchmarkCode.UNNAMED : packageName;
            return declared.stream().anyMatch(type -> benchmark.name().startsWith(prefix + "." + type + "."));
        }
    }

    private final List<JavaFile> all;
    private final Set<JavaFile> benchmarks = new LinkedHashSet<>();
    private final List<JavaFile> own;

    /** {@code product} is false for a set of tests or of benchmarks. */
    JavaFiles(List<Path> roots, boolean product) throws IOException {
        all = new ArrayList<>();
        Set<JavaFile> beside = new HashSet<>();
        for (Path root : roots) {
            Path real = root.toRealPath();
            for (Path file : SourceTree.files(real, ".java")) {
                // The last of these is what an older JMH generated.
                if (!file.getFileName().toString().matches("(module|package)-info.*|.*_jmh(Test|Type).*")) {
                    JavaFile read = read(file);
                    all.add(read);
                    Path within = real.subpath(Math.max(0, real.getNameCount() - 3), real.getNameCount())
                            .resolve(real.relativize(file));
                    if (!product || BESIDE_THE_PRODUCT.matcher("/" + within).matches()) {
                        beside.add(read);
                    }
                }
            }
        }
        List<JavaFile> marked =
                all.stream().filter(file -> file.marks().contains("Benchmark")).toList();
        benchmarks.addAll(closure(marked, all, (parent, child) -> child.sees(parent, child.parents())));
        own = all.stream()
                .filter(file -> beside.contains(file)
                        || benchmarks.contains(file)
                        || !file.marks().isEmpty())
                .toList();
    }

    private static JavaFile read(Path path) throws IOException {
        // Any bytes pass. The names that matter are spelt the same in every encoding.
        String text = Files.readString(path, StandardCharsets.ISO_8859_1).replaceAll("\r\n?", "\n");
        String code = NO_CODE.matcher(text).replaceAll(" ");
        String packageName = found(PACKAGE, code).findFirst().orElse("");
        return new JavaFile(
                path,
                packageName,
                setOf(found(TOP_LEVEL, code), FilenameUtils.getBaseName(path.toString())),
                setOf(found(PARENT, code)),
                setOf(found(IMPORT, code), packageName),
                setOf(found(TYPE, code)),
                setOf(found(MARK, code.contains("org.openjdk.jmh") ? code : "")),
                Privacy.fingerprint(text));
    }

    private static Stream<String> found(Pattern pattern, String code) {
        return pattern.matcher(code).results().map(match -> match.group(1));
    }

    private static Set<String> setOf(Stream<String> words, String... more) {
        return Stream.concat(words, Stream.of(more)).collect(Collectors.toSet());
    }

    List<JavaFile> all() {
        return all;
    }

    /** Those that have benchmarks, or inherit some. */
    List<JavaFile> benchmarks() {
        return List.copyOf(benchmarks);
    }

    Optional<JavaFile> fileOf(Declared benchmark) {
        return benchmarks.stream().filter(file -> file.declares(benchmark)).findFirst();
    }

    /** These files, and the rest of their benchmarks' own source. */
    List<JavaFile> withOwnSource(Collection<JavaFile> files) {
        return closure(files, own, (user, used) -> user.sees(used, user.named()));
    }

    private static List<JavaFile> closure(
            Collection<JavaFile> start, List<JavaFile> others, BiPredicate<JavaFile, JavaFile> leadsTo) {
        List<JavaFile> reached = new ArrayList<>(start);
        for (int next = 0; next < reached.size(); next++) {
            for (JavaFile other : others) {
                if (leadsTo.test(reached.get(next), other) && !reached.contains(other)) {
                    reached.add(other);
                }
            }
        }
        return reached;
    }
}
