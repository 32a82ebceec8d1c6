package hashbench.input;

import hashbench.result.Results;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import hashbench.support.Sizes;
import java.io.IOException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;

/**
 * A file in a folder or a ZIP.
 *
 * @param place its path from the input's own name on, with slashes
 * @param results empty if it was not read, or could not be
 * @param problem why it could not be read; else empty
 * @param java the text of a Java file, where those are searched for
 */
record Found(String place, Optional<Results> results, String problem, Optional<String> java) {
    Found(String place, Optional<Results> results, String problem) {
        this(place, results, problem, Optional.empty());
    }

    static Found ofJava(String place, long size, IOSupplier<InputFile> reader) {
        if (size > Submission.MAX_BYTES) {
            return failed(place, place + " is larger than the limit of " + Sizes.format(Submission.MAX_BYTES) + ".");
        }
        try {
            return new Found(
                    place, Optional.empty(), "", Optional.of(reader.get().text()));
        } catch (BadInputException e) {
            return failed(place, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return failed(place, "cannot read " + place + ": " + BadInputException.reason(e) + ".");
        }
    }

    private static final double NEARLY_FULL = 0.8;
    private static final double HALF_FULL = 0.5;

    static Found unread(String place) {
        return new Found(place, Optional.empty(), "");
    }

    static Found reading(String place, Supplier<Results> reader) {
        // Close to its limit, the JVM would collect for minutes before it gave up.
        requireRoom(NEARLY_FULL);
        try {
            return new Found(place, Optional.of(reader.get()), "");
        } catch (BadInputException e) {
            return failed(place, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            // Unless this file alone is too large, every later one would fail too.
            requireRoom(HALF_FULL);
            return failed(place, place + " does not fit in memory. Allow more, as in java -Xmx4g -jar ...");
        }
    }

    private static void requireRoom(double share) {
        Runtime heap = Runtime.getRuntime();
        BooleanSupplier full =
                () -> (double) (heap.totalMemory() - heap.freeMemory()) > share * (double) heap.maxMemory();
        if (full.getAsBoolean()) {
            System.gc();
            if (full.getAsBoolean()) {
                throw new OutOfMemoryError();
            }
        }
    }

    static Found failed(String place, String problem) {
        return new Found(place, Optional.empty(), problem);
    }

    /** With a slash at the end. */
    static String folderOf(String place) {
        return place.substring(0, place.lastIndexOf('/') + 1);
    }

    /** Whether it is one, or was meant to be. */
    boolean isResult() {
        return results.isPresent() || java.isPresent() || !problem.isEmpty();
    }

    String folder() {
        return folderOf(place);
    }

    String fileName() {
        return place.substring(folder().length());
    }

    /** What a page calls it. {@code result.json} says nothing, so such a file goes by the name of its folder. */
    String name() {
        return place.replaceFirst("/result\\.json$", "").replaceFirst("^[^/]*/", "");
    }
}
