package hashbench.report;

import hashbench.report.chart.Pictures;
import hashbench.support.AtomicFile;
import hashbench.support.InputFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32;
import org.apache.commons.io.FileUtils;

/**
 * Writes a report's files, and keeps any that someone has edited, as a lecturer does who types grades. A hidden list has the checksum of
 * each file as we wrote it. A file that is not in the list may be anyone's work.
 */
final class ReportFolder {
    private static final String LIST = ".hashbench-files";

    private final Path folder;
    private final Set<String> written = new TreeSet<>();
    private final List<String> kept = new ArrayList<>();

    ReportFolder(Path folder) throws IOException {
        this.folder = folder;
        if (Files.exists(folder.resolve(LIST))) {
            written.addAll(Files.readAllLines(folder.resolve(LIST), StandardCharsets.ISO_8859_1));
        }
    }

    void write(String name, String text) throws IOException {
        write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    void write(String name, byte[] content) throws IOException {
        Path file = folder.resolve(name);
        CRC32 checksum = new CRC32();
        checksum.update(content);
        String entry = entry(name, checksum.getValue());
        if (InputFile.isFile(file)) {
            String there = entry(name, FileUtils.checksumCRC32(file.toFile()));
            if (!written.remove(there) && !there.equals(entry)) {
                keep(name);
            }
        }
        Files.createDirectories(file.getParent());
        AtomicFile.write(file, content);
        written.add(entry);
    }

    private static String entry(String name, long checksum) {
        return name + " " + Long.toHexString(checksum);
    }

    private void keep(String name) throws IOException {
        // Charts of one kind are numbered already.
        String mark = name.startsWith(Pictures.FOLDER) ? "-kept-" : "-";
        Path copy = AtomicFile.unused(number -> folder.resolve(name.replace(".", mark + number + ".")));
        Files.copy(folder.resolve(name), copy);
        kept.add(name + " is kept as " + copy);
    }

    /** Returns what to tell the user if files were kept. */
    Optional<String> finish() throws IOException {
        AtomicFile.write(
                folder.resolve(LIST), (String.join("\n", written) + "\n").getBytes(StandardCharsets.ISO_8859_1));
        return Optional.of("Note: the earlier " + String.join("; ", kept) + ".").filter(note -> !kept.isEmpty());
    }
}
