package hashbench.project;

import hashbench.host.Programs;
import hashbench.support.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.objectweb.asm.Opcodes;

/** Builds up to {@code test-compile}, which installs nothing, and takes each sibling from its folder of classes. */
final class Maven implements BuildTool {
    private static final String POM = "pom.xml";
    /** By name, since it can be loaded only inside Maven. */
    private static final String EXTENSION = "hashbench.project.MavenExtension";

    private static final String COMPONENTS = """
            <component-set><components><component>
              <role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
              <role-hint>hashbench</role-hint>
              <implementation>%s</implementation>
            </component></components></component-set>
            """.formatted(EXTENSION);

    @Override
    public String name() {
        return "Maven";
    }

    @Override
    public List<String> buildFiles() {
        return List.of(POM);
    }

    @Override
    public String program() {
        return Programs.scriptName("mvn", ".cmd");
    }

    @Override
    public String wrapper() {
        return Programs.scriptName("mvnw", ".cmd");
    }

    /** The {@code pom.xml} that lists a module is above it, or is its parent. */
    @Override
    public Path rootOf(Path folder) throws IOException {
        for (Path other : Stream.concat(BuildTool.upFrom(folder), foldersIn(folder, "relativePath").stream())
                .filter(other -> !other.startsWith(folder))
                .toList()) {
            if (foldersIn(other, "module").contains(folder)) {
                return rootOf(other);
            }
        }
        return folder;
    }

    private static List<Path> foldersIn(Path folder, String element) throws IOException {
        return values(pomIn(folder), element).stream()
                .map(name ->
                        folder.resolve(name.replaceFirst("[^/]*\\.xml$", "")).normalize())
                .toList();
    }

    private static List<String> values(String pom, String element) {
        return Pattern.compile("<" + element + ">([^<]*)<")
                .matcher(pom)
                .results()
                .map(found -> found.group(1).strip())
                .toList();
    }

    /** Without its comments. Empty if there is none. */
    private static String pomIn(Path folder) throws IOException {
        Path pom = folder.resolve(POM);
        return Files.isRegularFile(pom)
                ? new String(Files.readAllBytes(pom), StandardCharsets.UTF_8).replaceAll("(?s)<!--.*?-->", "")
                : "";
    }

    @Override
    public List<String> arguments(Path root, Path folder, Path scratch) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "--batch-mode",
                "-Dmaven.ext.class.path=" + packExtension(scratch.resolve("extension.jar")),
                "-D" + MavenExtension.FOLDER_PROPERTY + "=" + scratch,
                "test-compile"));
        // Choosing a module would leave out its own modules.
        if (!folder.equals(root) && foldersIn(folder, "module").isEmpty()) {
            arguments.addAll(List.of("--also-make", "--projects", "." + File.separator + root.relativize(folder)));
        }
        return arguments;
    }

    private static Path packExtension(Path jar) throws IOException {
        String name = EXTENSION.replace('.', '/') + ".class";
        byte[] code = IOUtils.resourceToByteArray("/" + name);
        // Its version, for a Maven that runs on an older Java than we do.
        code[7] = (byte) Opcodes.V1_8;
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry(name));
            out.write(code);
            out.putNextEntry(new JarEntry("META-INF/plexus/components.xml"));
            out.write(COMPONENTS.getBytes(StandardCharsets.UTF_8));
        }
        return jar;
    }

    /** Refuses a jar that {@code mvn install} made of a module in this tree. Both sides would share it, and hide a regression. */
    static void checkNoInstalledCopy(List<Path> classPath, Path root) throws IOException {
        List<Path> installed = classPath.stream()
                .filter(jar -> Files.exists(jar.resolveSibling("..").normalize().resolve("maven-metadata-local.xml")))
                .toList();
        if (installed.isEmpty()) {
            return;
        }
        Path tree = BuildTool.upFrom(root)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst()
                .orElse(Files.exists(root.resolveSibling(POM)) ? root.resolveSibling("") : root);
        for (Path pom : SourceTree.files(tree, POM)) {
            String text = pomIn(pom.resolveSibling(""));
            Optional<String> artifact = values(text.replaceFirst("(?s)<parent>.*?</parent>", ""), "artifactId").stream()
                    .findFirst();
            for (Path jar : installed) {
                String version = jar.getName(jar.getNameCount() - 2).toString();
                if (artifact.equals(
                                Optional.of(jar.getName(jar.getNameCount() - 3).toString()))
                        && (version.endsWith("SNAPSHOT")
                                || values(text, "version").stream().limit(2).anyMatch(version::equals))) {
                    throw new BadInputException(
                            "the build uses an installed " + jar.getFileName() + ", and not the code of "
                                    + tree.relativize(pom)
                                    + ". Make both modules of one pom.xml, with the same version, or name another build with --build.");
                }
            }
        }
    }
}
