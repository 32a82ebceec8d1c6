package hashbench.usercode;

import hashbench.digest.Algorithm;
import hashbench.support.BadInputException;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Looks at a hash while it is compiled, since reading its constant later would run its code. It also writes the class that calls it. */
@SupportedAnnotationTypes("*")
public final class HashFile extends AbstractProcessor {
    private static final String CALLER = "HashbenchCaller";
    private static final String CALLER_SOURCE = """
            public final class %s implements java.util.function.UnaryOperator<byte[]> {
                public byte[] apply(byte[] message) {
                    try {
                        return %s.hash(message);
                    } catch (RuntimeException | Error e) {
                        throw e;
                    } catch (Throwable e) {
                        throw new RuntimeException(e);
                    }
                }
            }
            """;

    private Optional<String> caller = Optional.empty();

    /** As the constant spells it. */
    private Optional<String> algorithm = Optional.empty();

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
            if (ElementFilter.methodsIn(type.getEnclosedElements()).stream().noneMatch(HashFile::isHash)) {
                continue;
            }
            if (caller.isPresent()) {
                complain(type, "a second class has a method hash(byte[]), and a file may have only one");
            } else {
                writeCaller(type);
                readConstant(type);
            }
        }
        return false;
    }

    private static boolean isHash(ExecutableElement method) {
        return method.getSimpleName().contentEquals("hash")
                && method.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC))
                && isBytes(method.getReturnType())
                && method.getParameters().size() == 1
                && isBytes(method.getParameters().get(0).asType());
    }

    private static boolean isBytes(TypeMirror type) {
        return type instanceof ArrayType array && array.getComponentType().getKind() == TypeKind.BYTE;
    }

    /** In the same package, so that the user's class need not be public. */
    private void writeCaller(TypeElement type) {
        String home = processingEnv
                .getElementUtils()
                .getPackageOf(type)
                .getQualifiedName()
                .toString();
        caller = Optional.of(home.isEmpty() ? CALLER : home + "." + CALLER);
        try (Writer out =
                processingEnv.getFiler().createSourceFile(caller.get()).openWriter()) {
            out.write((home.isEmpty() ? "" : "package " + home + ";")
                    + CALLER_SOURCE.formatted(CALLER, type.getSimpleName()));
        } catch (IOException e) {
            complain(type, BadInputException.reason(e));
        }
    }

    private void readConstant(TypeElement type) {
        for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
            if (!field.getSimpleName().contentEquals("ALGORITHM")) {
                continue;
            }
            if (field.getConstantValue() instanceof String name) {
                algorithm = Optional.of(name);
            } else {
                complain(
                        field,
                        "ALGORITHM must be a constant, as in public static final String ALGORITHM = \"SHA-256\"");
            }
        }
    }

    private void complain(Element place, String message) {
        processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, place);
    }

    /** Turns a Java file with a method {@code hash} into a provider. */
    public static SourceHash compile(String name, Path file, Target target) throws IOException {
        List<SourceFile> source = List.of(SourceFile.read(file));
        List<UserFile> files = Stream.concat(Stream.of(UserFile.of(name, file)), target.classPath().stream())
                .toList();
        HashFile finder = new HashFile();
        Path jar = Javac.compile(source, target.paths(), target, finder);
        String caller = finder.caller.orElseThrow(() -> new BadInputException(
                file + " has no method public static byte[] hash(byte[] message). Add it to the file's class."));
        Optional<Algorithm> algorithm = finder.algorithm.map(typed -> algorithm(typed, file));
        return new SourceHash(
                name,
                jar,
                caller,
                target.paths(),
                algorithm,
                algorithm.map(Algorithm::id).orElse(name),
                0,
                files,
                Optional.empty(),
                List.of());
    }

    private static Algorithm algorithm(String typed, Path file) {
        try {
            return Algorithm.named(typed);
        } catch (BadInputException e) {
            throw new BadInputException(
                    file + ", ALGORITHM: " + e.getMessage() + " For a hash of your own, leave the constant out.");
        }
    }
}
