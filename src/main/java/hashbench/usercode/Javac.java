package hashbench.usercode;

import hashbench.support.BadInputException;
import hashbench.turns.code.BenchmarkCode;
import hashbench.turns.code.Harness;
import java.io.IOException;
import java.io.Writer;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles with the JDK's own compiler. The processors on the user's class path run before ours. */
final class Javac {
    private static final Set<String> MISSING = Set.of("compiler.err.doesnt.exist", "compiler.err.cant.access");

    private Javac() {}

    /** Returns a jar of the classes. */
    static Path compile(List<SourceFile> sources, List<Path> classPath, Target target, Processor processor)
            throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new BadInputException("cannot compile " + sources.get(0).getName()
                    + ": this Java has no compiler. Start hashbench with the java of a full JDK.");
        }
        Path jar = CompileDirectory.newJar();
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        try (FileSystem classes = FileSystems.newFileSystem(jar, Map.of("create", "true"));
                StandardJavaFileManager files =
                        compiler.getStandardFileManager(said, Locale.ROOT, StandardCharsets.UTF_8);
                URLClassLoader libraries = BenchmarkCode.loaderOf(classPath.stream()
                        .filter(place -> !Harness.ownClassPath().contains(place))
                        .toList())) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes.getPath("/")));
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            JavaCompiler.CompilationTask task = compiler.getTask(
                    Writer.nullWriter(), files, said, CompilerFlags.of(sources, target), null, sources);
            task.setProcessors(
                    Stream.concat(processorsIn(libraries), Stream.of(processor)).toList());
            new SourceKeeper(sources, classes.getPath("/")).listenTo(task);
            if (!task.call()) {
                throw refusal(said.getDiagnostics());
            }
        } catch (ServiceConfigurationError | RuntimeException e) {
            throw e instanceof BadInputException refusal
                    ? refusal
                    : new BadInputException("cannot compile " + sources.get(0).getName() + ": "
                            + String.valueOf(Objects.requireNonNullElse(e.getCause(), e))
                                    .lines()
                                    .findFirst()
                                    .orElse("")
                            + ". Check the annotation processors on --classpath, and any --add-exports.");
        }
        return jar;
    }

    /** JMH's own is left out, since it would write the same files as ours. */
    private static Stream<Processor> processorsIn(ClassLoader libraries) {
        return ServiceLoader.load(Processor.class, libraries).stream()
                .filter(found -> !found.type()
                        .getName()
                        .equals(Harness.annotationProcessor().getClass().getName()))
                .map(ServiceLoader.Provider::get);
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
