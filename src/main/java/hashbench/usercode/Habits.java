package hashbench.usercode;

import hashbench.turns.code.Declared;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * What a benchmark's class files tell of it: its own, those of its states, and their superclasses'. None of them is loaded.
 *
 * @param seesIterations whether it could tell that an iteration was cut short: by a fixture, by JMH's injected objects, or by counters that JMH resets
 * @param reachesOutside whether it may write a file, open a port or start a process
 */
public record Habits(boolean seesIterations, boolean reachesOutside) {
    /** JMH uses each state, and the benchmark's class, through a subclass whose name ends so. */
    private static final String STATE = "_jmhType";

    private static final Pattern INJECTED = Pattern.compile("/jmh/infra/(BenchmarkParams|IterationParams|Control);");
    private static final Pattern OUTSIDE = Pattern.compile("java/io/(FileOutputStream|FileWriter|RandomAccessFile)\\..*"
            + "|java/io/File\\.(createNewFile|delete|mkdirs?|renameTo)"
            + "|java/io/Print(Writer|Stream)\\.<init> \\(Ljava/(io/File|lang/String);.*"
            + "|java/nio/file/Files\\.(write|newOutput|newBufferedWriter|newByteChannel|create|copy|move|delete).*"
            + "|java/nio/channels/\\w*(File|Socket|Datagram)Channel\\.open.*"
            + "|java/net/\\w*Socket\\..*|java/lang/(ProcessBuilder\\.start|Runtime\\.exec).*");

    public static Habits of(Declared benchmark, URLClassLoader files) throws IOException {
        Reader reader = new Reader();
        reader.due.add(benchmark.generatedClass());
        for (int next = 0; next < reader.due.size(); next++) {
            try (InputStream in = files.getResourceAsStream(reader.due.get(next))) {
                if (in == null) {
                    // Its fork will name the missing class.
                    return new Habits(true, false);
                }
                reader(in.readAllBytes(), reader.due.get(next))
                        .accept(reader, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new IOException(reader.due.get(next) + " is damaged", e);
            }
        }
        return new Habits(reader.seesIterations, reader.reachesOutside);
    }

    static ClassReader reader(byte[] classFile, String name) throws IOException {
        try {
            // ASM refuses versions that are newer than itself, and what we read has long been the same in all.
            classFile[7] = (byte) Opcodes.V17;
            return new ClassReader(classFile);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new IOException(name + " is damaged", e);
        }
    }

    private static final class Reader extends ClassVisitor {
        private final List<String> due = new ArrayList<>();
        private boolean seesIterations;
        private boolean reachesOutside;

        Reader() {
            super(Opcodes.ASM9);
        }

        private void follow(String type) {
            if (!type.startsWith("java/") && !due.contains(type + ".class")) {
                due.add(type + ".class");
            }
        }

        @Override
        public void visit(
                int version,
                int access,
                String name,
                @Nullable String signature,
                @Nullable String parent,
                String @Nullable [] interfaces) {
            Stream.ofNullable(parent).forEach(this::follow);
        }

        @Override
        public @Nullable AnnotationVisitor visitAnnotation(String type, boolean visible) {
            seesIterations |= type.endsWith("/jmh/annotations/AuxCounters;");
            return null;
        }

        @Override
        public MethodVisitor visitMethod(
                int access,
                String name,
                String descriptor,
                @Nullable String signature,
                String @Nullable [] exceptions) {
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
                    return new AnnotationVisitor(Opcodes.ASM9) {
                        @Override
                        public void visitEnum(String element, String type, String value) {
                            seesIterations |= type.endsWith("/jmh/annotations/Level;") && value.equals("Iteration");
                        }
                    };
                }

                @Override
                public void visitMethodInsn(int opcode, String owner, String method, String type, boolean ofInterface) {
                    if (owner.endsWith(STATE)) {
                        follow(owner);
                        seesIterations |= INJECTED.matcher(type).find();
                    }
                    reachesOutside |=
                            OUTSIDE.matcher(owner + "." + method + " " + type).lookingAt();
                }
            };
        }
    }
}
