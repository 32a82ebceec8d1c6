package hashbench.usercode;

import hashbench.support.InputFile;
import hashbench.turns.code.BenchmarkCode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;
import org.apache.commons.lang3.Strings;

/** A user's Java file. Its name need not be that of its class, so a copy such as {@code Old.java} compiles as it is. */
final class SourceFile extends SimpleJavaFileObject {
    private static final String ADDED_PACKAGE = "package " + BenchmarkCode.UNNAMED + "; ";

    private static final int MAX_BYTES = 4 << 20;
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\r\\n]*");
    private static final Pattern LITERAL = Pattern.compile("\"([^\"\\r\\n]*+)\"");
    private static final Pattern PACKAGE = Pattern.compile("\\s*package\\s");
    private static final Pattern BENCHMARK = Pattern.compile("@(org\\.openjdk\\.jmh\\.annotations\\.)?Benchmark\\b");

    private final Path path;
    private final String text;

    private SourceFile(Path path, String text) {
        super(path.toUri(), Kind.SOURCE);
        this.path = path;
        this.text = text;
    }

    static SourceFile read(Path path) throws IOException {
        return new SourceFile(path, InputFile.read(path, MAX_BYTES).text());
    }

    boolean hasBenchmarks() {
        return BENCHMARK.matcher(code()).find();
    }

    /** The texts between its double quotes, as far as they have no escapes. */
    Stream<String> literals() {
        return LITERAL.matcher(code()).results().map(found -> found.group(1));
    }

    boolean usesVectorApi() {
        return usesVectorApi(text);
    }

    static boolean usesVectorApi(String text) {
        return text.contains("jdk.incubator.vector.");
    }

    /** On the first line, so that an error's line number stays true. */
    SourceFile inSomePackage() {
        return PACKAGE.matcher(code()).lookingAt() || path.endsWith("package-info.java")
                ? this
                : new SourceFile(path, ADDED_PACKAGE + text);
    }

    String asWritten() {
        return Strings.CS.removeStart(text, ADDED_PACKAGE);
    }

    private String code() {
        return COMMENT.matcher(text).replaceAll(" ");
    }

    @Override
    public String getName() {
        return path.toString();
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && (path.endsWith(simpleName + ".java") || !simpleName.endsWith("-info"));
    }
}
