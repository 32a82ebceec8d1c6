package hashbench.result;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@code result.json}. */
public final class ResultFile {
    public static final String NAME = "result.json";

    private static final int SCHEMA = 1;
    private static final long MAX_BYTES = 256 << 20;

    /** Left alone, Jackson reads a missing number as 0. Unknown fields pass: a later release may add to a schema. */
    private static final ObjectMapper JSON = JsonMapper.builder()
            .annotationIntrospector(new DeclaredNullness())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    record Content(int schema, List<Run> runs) {}

    private ResultFile() {}

    public static void write(Path file, List<Run> runs) throws IOException {
        AtomicFile.write(file, JSON.writeValueAsBytes(new Content(SCHEMA, runs)));
    }

    /**
     * Returns the file's runs, of which there is at least one.
     *
     * @throws BadInputException if the file is missing, too large, damaged or from a later schema
     */
    public static List<Run> read(Path file) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new BadInputException(file + " is larger than the limit of " + Sizes.format(MAX_BYTES)
                        + ". Measure in several smaller runs.");
            }
            JsonNode tree = JSON.readTree(file.toFile());
            JsonNode schema = tree.path("schema");
            if (schema.asInt() > SCHEMA) {
                throw new BadInputException(file + " has schema " + schema.asInt() + ", and this hashbench reads up to "
                        + SCHEMA + ". Use a newer hashbench.");
            }
            if (schema.asInt() < 1 || tree.path("runs").isEmpty()) {
                throw damaged(file, "it has no schema or no runs");
            }
            List<Run> runs = JSON.treeToValue(tree, Content.class).runs();
            runs.forEach(run -> Consistency.flaw(run).ifPresent(flaw -> {
                throw damaged(file, flaw);
            }));
            return runs;
        } catch (JsonProcessingException e) {
            throw damaged(file, e.getOriginalMessage().lines().findFirst().orElse(""));
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot read " + file + ": " + BadInputException.reason(e) + ". Give the folder that a run wrote.");
        }
    }

    private static BadInputException damaged(Path file, String detail) {
        return new BadInputException(
                file + " is damaged or not a hashbench result (" + detail + "). Use an intact copy, or measure again.");
    }

    /** Makes Jackson refuse null or absence for every record component that is not {@link Nullable}. */
    private static final class DeclaredNullness extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public JsonSetter.Value findSetterInfo(Annotated annotated) {
            if (annotated instanceof AnnotatedParameter parameter && isRequired(parameter)) {
                return JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL);
            }
            return super.findSetterInfo(annotated);
        }

        private static boolean isRequired(AnnotatedParameter parameter) {
            Class<?> type = parameter.getDeclaringClass();
            return type.isRecord()
                    && !type.getRecordComponents()[parameter.getIndex()]
                            .getAnnotatedType()
                            .isAnnotationPresent(Nullable.class);
        }
    }
}
