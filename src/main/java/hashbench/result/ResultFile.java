package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import hashbench.support.AtomicFile;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@code result.json}. */
public final class ResultFile {
    public static final String NAME = "result.json";

    private static final int SCHEMA = 1;

    /** It is read first, since a later schema may have anything else. */
    record Version(@Nullable Integer schema) {}

    record Content(
            int schema,
            List<Run> runs,

            @Json.Added List<JmhFile> imports,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Double threshold) {}

    private ResultFile() {}

    public static void write(Path file, Results results) throws IOException {
        Content content = new Content(SCHEMA, results.runs(), results.imports(), results.threshold());
        AtomicFile.fill(file, out -> Json.MAPPER.writeValue(out, content));
    }

    /**
     * Returns at least one run or import. The file may have any size.
     *
     * @throws BadInputException if it is missing, damaged or from a later schema
     */
    public static Results read(Path file) {
        try {
            return read(() -> InputFile.decode(Files.newInputStream(file)), new InputFile(file.toString(), ""));
        } catch (IOException e) {
            throw InputFile.unreadable(file, e);
        }
    }

    /** The same for a text that is at hand. */
    public static Results parse(InputFile file) {
        return Uncheck.get(() -> read(() -> new StringReader(file.text()), file));
    }

    private static Results read(IOSupplier<Reader> text, InputFile file) throws IOException {
        int schema = Objects.requireNonNullElse(
                Json.read(text.get(), Version.class, file).schema(), 0);
        if (schema > SCHEMA) {
            throw new BadInputException(file.name() + " has schema " + schema + ", and this hashbench reads up to "
                    + SCHEMA + ". Use a newer hashbench.");
        }
        if (schema < 1) {
            throw file.damaged("it has no schema");
        }
        Content content = Json.read(text.get(), Content.class, file);
        Results results = new Results(content.runs(), content.imports(), content.threshold());
        Consistency.flaw(results).ifPresent(flaw -> {
            throw file.damaged(flaw);
        });
        return results;
    }
}
