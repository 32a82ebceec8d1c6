package hashbench.measure.code;

import hashbench.result.BadInputException;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles with the JDK's own compiler. Only the processor that it is given runs, and none from the class path. */
final class Javac {
    private static final Set<String> MISSING = Set.of("compiler.err.doesnt.exist", "compiler.err.cant.access");

    private Javac() {}

    /** Returns a jar of the classes. */
    static Path compile(List<SourceFile> sources, List<Path> classPath, int release, Processor processor)
            throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new BadInputException("cannot compile " + sources.get(0).getName()
                    + ": this Java has no compiler. Start hashbench with the java of a full JDK.");
        }
        Path jar = Workshop.newJar();
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        try (FileSystem classes = FileSystems.newFileSystem(jar, Map.of("create", "true"));
                StandardJavaFileManager files =
                        compiler.getStandardFileManager(said, Locale.ROOT, StandardCharsets.UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes.getPath("/")));
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            JavaCompiler.CompilationTask task =
                    compiler.getTask(Writer.nullWriter(), files, said, options(sources, release), null, sources);
            task.setProcessors(List.of(processor));
            if (!task.call()) {
                throw refusal(said.getDiagnostics());
            }
        }
        return jar;
    }

    private static List<String> options(List<SourceFile> sources, int release) {
        List<String> options = new ArrayList<>(List.of("-g"));
        if (release < Runtime.version().feature()) {
            options.addAll(List.of("--release", Integer.toString(release)));
        }
        if (sources.stream().anyMatch(SourceFile::usesVectorApi)) {
            options.add("--add-modules=jdk.incubator.vector");
        }
        return options;
    }

    /** Only the first error, since the others often follow from it. */
    private static BadInputException refusal(List<Diagnostic<? extends JavaFileObject>> said) {
        List<Diagnostic<? extends JavaFileObject>> errors = said.stream()
                .filter(one -> one.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        Diagnostic<? extends JavaFileObject> first = errors.get(0);
        String message = first.getMessage(Locale.ROOT)
                .strip()
                .replaceAll("\\s*\\R\\s*", ", ")
                .replaceAll(" +", " ");
        boolean missing = MISSING.contains(first.getCode()) || message.contains("symbol: class");
        return new BadInputException(
                (first.getSource() == null ? "" : first.getSource().getName() + ":" + first.getLineNumber() + ": ")
                        + message.replaceFirst("\\.$", "") + "."
                        + (errors.size() > 1 ? " That is the first of " + errors.size() + " errors." : "")
                        + (missing
                                ? " If that is in a library, give its jar with --classpath."
                                : " Correct it, and try again."));
    }
}
