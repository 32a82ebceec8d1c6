package hashbench.study;

import hashbench.measure.Names;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The studies and labs in the jar. They come from {@code data/}, so a new one is one more file there. */
public final class Catalogue {
    private static final String FOLDER = "hashbench/data";

    private Catalogue() {}

    public static List<Study> papers() {
        return in(FOLDER + "/");
    }

    public static List<Study> labs() {
        return in(FOLDER + "/labs/");
    }

    /** A bundled one by its name, or else the user's file. {@code what} is the word for it in a message. */
    public static Study find(String what, String typed, List<Study> bundled) {
        boolean named = bundled.stream().anyMatch(study -> Names.same(study.id(), typed));
        boolean file = typed.matches("(?s).*[./\\\\].*") || Files.isRegularFile(Path.of(typed));
        return file && !named ? StudyFile.read(Path.of(typed)) : Names.choose(what, typed, bundled, Study::id);
    }

    private static List<Study> in(String folder) {
        try {
            Path code = Path.of(Catalogue.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(code)) {
                return in(code.resolve(folder));
            }
            try (FileSystem jar = FileSystems.newFileSystem(code)) {
                return in(jar.getPath(folder));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot read the bundled studies", e);
        }
    }

    private static List<Study> in(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .map(StudyFile::read)
                    .toList();
        }
    }
}
