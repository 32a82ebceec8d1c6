import hashbench.why.jit.JitLog;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/**
 * Reads a JIT's log of 100 MB. Usage: java -Xmx256m -cp hashbench.jar LargeLog.java
 *
 * <p>The log is that of a real JVM that runs javac. Its middle is repeated, each time with other names for the classes.
 */
class LargeLog {
    public static void main(String[] arguments) throws Exception {
        Path folder = Files.createTempDirectory("log");
        Path real = folder.resolve("real.log");
        ProcessBuilder jvm = new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        jvm.command().addAll(JitLog.flagsFor(real));
        Path program = Files.writeString(folder.resolve("A.java"), "class A { public static void main(String[] a) {} }");
        jvm.command().add(program.toString());
        jvm.inheritIO().start().waitFor();

        Path large = folder.resolve("large.log");
        try (Writer out = Files.newBufferedWriter(large)) {
            String text = Files.readString(real).replace("</hotspot_log>", "");
            for (int copy = 0; copy * (long) text.length() < 100_000_000; copy++) {
                out.write(text.replace("com.sun.tools.", "com.sun.tools" + copy + "."));
            }
            out.write("</hotspot_log>\n");
        }
        long start = System.nanoTime();
        JitLog log = JitLog.read(large, Set.of("java.lang.String.hashCode"), Set.of(), JitLog.MAX_BYTES);
        double seconds = (System.nanoTime() - start) / 1e9;
        System.gc();
        long held = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        System.out.printf("%d MB in %.1f s, %d MB held, limits: %s%n", Files.size(large) / 1_000_000, seconds, held / 1_000_000, log.limits());
        for (String name : new String[] {"real.log", "large.log", "A.java", "directives.json", ""}) {
            Files.delete(folder.resolve(name));
        }
    }
}
