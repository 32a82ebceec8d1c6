package hashbench.input;

import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import hashbench.support.Sizes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;

/** Reads the results in one ZIP, and in the ZIPs inside it. Nothing is unpacked to disk, and the limits hold for all together. */
final class ZipSearch {

    private static final int MAX_DEPTH = 4;
    private static final long MAX_BYTES = 2L << 30;

    private final FileKind.Search wanted;
    private long bytes;
    private int entries;

    private ZipSearch(FileKind.Search wanted) {
        this.wanted = wanted;
    }

    /** {@code place} is that of the ZIP itself. */
    static List<Found> in(Path archive, String place, FileKind.Search wanted) {
        return new ZipSearch(wanted).search(() -> Files.newByteChannel(archive), place, 1);
    }

    /** A ZIP that cannot be read is one failed file, so that one student's costs the others nothing. */
    private List<Found> search(IOSupplier<SeekableByteChannel> content, String place, int depth) {
        try {
            if (depth > MAX_DEPTH) {
                throw overLimit(place, MAX_DEPTH + " ZIPs inside one another");
            }
            // That is the format's own code page, for names that are not marked as UTF-8.
            try (SeekableByteChannel channel = content.get();
                    ZipFile zip = ZipFile.builder()
                            .setSeekableByteChannel(channel)
                            .setCharset("IBM437")
                            .get()) {
                return read(zip, place, depth);
            }
        } catch (BadInputException e) {
            return List.of(Found.failed(place, String.valueOf(e.getMessage())));
        } catch (IOException | RuntimeException e) {
            String reason = e instanceof FileSystemException failed
                    ? BadInputException.reason(failed)
                    : "it is cut off, damaged, or no ZIP";
            return List.of(Found.failed(place, "cannot read " + place + ": " + reason + ". Use an intact copy."));
        }
    }

    private List<Found> read(ZipFile zip, String place, int depth) {
        List<ZipArchiveEntry> all = Collections.list(zip.getEntries());
        if (entries + all.size() > InputFinder.MAX_ENTRIES) {
            throw overLimit(place, InputFinder.MAX_ENTRIES + " files and folders");
        }
        entries += all.size();
        Map<String, ZipArchiveEntry> files = new TreeMap<>();
        for (ZipArchiveEntry entry : all) {
            String name = nameOf(entry);
            if (Stream.of(name.split("/", -1)).noneMatch(FileKind::isHidden)
                    && files.put(place + "/" + name, entry) != null
                    && !entry.isDirectory()) {
                throw new BadInputException(
                        place + " has two files named " + name + ". Unpack it, and give the folder.");
            }
        }
        double needed = files.entrySet().stream()
                .filter(file -> wanted.kindOf(file.getKey(), files::containsKey) != FileKind.OTHER)
                .mapToDouble(file -> (double) file.getValue().getSize())
                .sum();
        if ((double) bytes + needed > (double) MAX_BYTES) {
            throw overLimit(place, Sizes.format(MAX_BYTES) + " of results and ZIPs");
        }
        bytes += (long) needed;
        List<Found> found = new ArrayList<>();
        files.forEach((file, entry) -> found.addAll(
                switch (wanted.kindOf(file, files::containsKey)) {
                    case ZIP ->
                        search(() -> new SeekableInMemoryByteChannel(bytesOf(zip, entry, file)), file, depth + 1);
                    case RESULT ->
                        List.of(Found.reading(
                                file,
                                () -> InputReader.parse(
                                        Uncheck.get(() -> InputFile.of(file, bytesOf(zip, entry, file))))));
                    case JAVA ->
                        List.of(Found.ofJava(
                                file, entry.getSize(), () -> InputFile.of(file, bytesOf(zip, entry, file))));
                    case OTHER -> List.of(Found.unread(file));
                }));
        return found.isEmpty() ? List.of(Found.unread(place)) : found;
    }

    /** Linux and macOS write UTF-8 without marking it, and macOS writes an accent apart from its letter. */
    private static String nameOf(ZipArchiveEntry entry) {
        String name = entry.getPlatform() == ZipArchiveEntry.PLATFORM_UNIX
                ? new String(entry.getRawName(), StandardCharsets.UTF_8)
                : entry.getName();
        return Normalizer.normalize(name, Normalizer.Form.NFC)
                .replace('\\', '/')
                .replaceFirst("^(\\.{0,2}/)+", "");
    }

    /** Never more than the ZIP says that it has. The library leaves the checksum to us, and a damaged digit would be a wrong figure. */
    private static byte[] bytesOf(ZipFile zip, ZipArchiveEntry entry, String place) {
        if (entry.getSize() > InputFile.MAX_BYTES) {
            throw overLimit(place, Sizes.format(InputFile.MAX_BYTES) + " for one file");
        }
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] content = in.readNBytes((int) entry.getSize());
            CRC32 checksum = new CRC32();
            checksum.update(content);
            if (checksum.getValue() == entry.getCrc()) {
                return content;
            }
            throw new IOException("wrong checksum");
        } catch (IOException | RuntimeException | NoClassDefFoundError e) {
            throw new BadInputException("cannot read " + place
                    + ": it is damaged, has a password, or is packed in a rare way. Use a plain, intact ZIP.");
        }
    }

    private static BadInputException overLimit(String place, String limit) {
        return new BadInputException(
                place + " is past the limit of " + limit + ". Unpack what you need, and give that folder.");
    }
}
