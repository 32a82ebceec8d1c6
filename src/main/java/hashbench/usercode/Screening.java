package hashbench.usercode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Holds compiled classes against what is {@link Allowed}, and runs none of them. Code can act on the world only through a field or
 * a method of the JDK, so it is enough to look at those that it names and at the classes that it inherits them from.
 */
final class Screening extends ClassVisitor {
    private final Set<String> own;
    private final Set<String> refused = new LinkedHashSet<>();

    private Screening(Set<String> own) {
        super(Opcodes.ASM9);
        this.own = own;
    }

    /** What the jar's classes use and may not, each with its place. */
    static List<String> refusedIn(Path jar) throws IOException {
        List<ClassReader> classes = new ArrayList<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().endsWith(".class")) {
                    classes.add(new ClassReader(zip.getInputStream(entry)));
                }
            }
        }
        Screening screening =
                new Screening(classes.stream().map(ClassReader::getClassName).collect(Collectors.toSet()));
        classes.forEach(one -> one.accept(screening, ClassReader.SKIP_FRAMES));
        return List.copyOf(screening.refused);
    }

    private static String dotted(String name) {
        return name.replace('/', '.');
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        // The JVM would load the JDK's class of that name, and not this harmless one.
        if (name.matches("(java|javax|jdk|sun|com/sun|org/(w3c|xml|ietf|jcp)|netscape)/.*")) {
            refused.add("a package of the JDK, for the class " + dotted(name));
        }
        Stream.concat(Stream.of(parent), Stream.of(interfaces))
                .filter(type -> !own.contains(type) && !Allowed.type(type))
                .forEach(type -> refused.add(dotted(type) + ", which " + dotted(name) + " inherits from"));
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, String signature, String[] exceptions) {
        if ((access & Opcodes.ACC_NATIVE) != 0) {
            refused.add("native code, in the method " + name);
        } else if (!Allowed.name(name)) {
            refused.add("the name " + name + " for a method");
        }
        return new Uses();
    }

    private final class Uses extends MethodVisitor {
        private int line;

        Uses() {
            super(Opcodes.ASM9);
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
        }

        private void use(String type, String member) {
            boolean harmless =
                    (own.contains(type) || type.startsWith("[")) ? Allowed.name(member) : Allowed.member(type, member);
            if (!harmless) {
                refused.add((member.equals("<init>") ? "new " + dotted(type) : dotted(type) + "." + member)
                        + " in line " + line);
            }
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            use(owner, name);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            use(owner, name);
        }

        /** A method reference hides among the arguments. */
        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            visitLdcInsn(bootstrap);
            Stream.of(arguments).forEach(this::visitLdcInsn);
        }

        @Override
        public void visitLdcInsn(Object constant) {
            if (constant instanceof Handle handle) {
                use(handle.getOwner(), handle.getName());
            } else if (constant instanceof ConstantDynamic dynamic) {
                visitLdcInsn(dynamic.getBootstrapMethod());
            }
        }
    }
}
