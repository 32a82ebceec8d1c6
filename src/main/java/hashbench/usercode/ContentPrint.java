package hashbench.usercode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;

/** Tells whether two builds made the same code. Their jars would differ even then, by the times that they hold. */
public final class ContentPrint {
    /** Where builds write the time or the machine. */
    private static final String STAMPED =
            "META-INF/(?!versions/|services/).*|.*(git|build|version)[^/]*\\.properties|.*/";

    private ContentPrint() {}

    /** The SHA-256 of a list with the name and the checksum of each file in these jars and folders. */
    public static String of(List<Path> places) throws IOException {
        StringBuilder list = new StringBuilder();
        for (Path place : places) {
            checksums(place)
                    .forEach(
                            (name, checksum) -> list.append(name.matches(STAMPED) ? "" : checksum + " " + name + "\n"));
        }
        return UserFile.sha256Of(list.toString());
    }

    private static Map<String, Long> checksums(Path place) throws IOException {
        Map<String, Long> checksums = new TreeMap<>();
        if (ArgumentKind.isJar(place)) {
            try (ZipFile jar = new ZipFile(place.toFile())) {
                jar.stream().forEach(entry -> checksums.put(entry.getName(), entry.getCrc()));
            }
        } else {
            for (Path file : UserFile.filesIn(place)) {
                checksums.put(UserFile.within(place, file), FileUtils.checksumCRC32(file.toFile()));
            }
        }
        return checksums;
    }
}
