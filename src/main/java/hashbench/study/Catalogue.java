package hashbench.study;

import hashbench.support.InputFile;
import hashbench.support.Names;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The studies and labs in the jar. They come from {@code data/}, so a new one is one more file there. */
public final class Catalogue {
    private static final String FOLDER = "hashbench/data";

    private Catalogue() {}

    public static List<Study> papers() {
        return in("");
    }

    public static List<Study> labs() {
        return in("labs");
    }

    /** A bundled one by its name, or else the user's file. {@code what} is the word for it in a message. */
    public static Study find(String what, String typed, List<Study> bundled) {
        boolean named = bundled.stream().anyMatch(study -> Names.same(study.id(), typed));
        boolean file = typed.matches("(?s).*[./\\\\].*") || InputFile.isFile(Path.of(typed));
        return file && !named ? StudyFile.read(Path.of(typed)) : Names.choose(what, typed, bundled, Study::id);
    }

    private static List<Study> in(String folder) {
        try {
            URL url = Objects.requireNonNull(Catalogue.class.getResource("/" + FOLDER), "the build left out data/");
            if (!(url.openConnection() instanceof JarURLConnection connection)) {
                return in(Path.of(url.toURI()).resolve(folder));
            }
            try (FileSystem jar =
                    FileSystems.newFileSystem(Path.of(connection.getJarFileURL().toURI()))) {
                return in(jar.getPath(FOLDER, folder));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot read the bundled studies", e);
        }
    }

    private static List<Study> in(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .map(file -> StudyFile.read(file).withFile(Optional.empty()))
                    .toList();
        }
    }
}
