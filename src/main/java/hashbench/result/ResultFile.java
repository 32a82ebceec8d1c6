package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.LongNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@code result.json}. */
public final class ResultFile {
    public static final String NAME = "result.json";

    private static final int SCHEMA = 1;

    /** Left alone, Jackson reads a missing number as 0. Unknown fields pass: a later release may add to a schema. */
    private static final ObjectMapper JSON = JsonMapper.builder()
            .annotationIntrospector(new DeclaredNullness())
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    record Content(
            int schema,
            List<Run> runs,

            @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(contentNulls = Nulls.FAIL) @Nullable
            List<JmhFile> imports,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Double threshold) {}

    private ResultFile() {}

    public static void write(Path file, List<Run> runs) throws IOException {
        write(file, new Results(runs, List.of()));
    }

    public static void write(Path file, Results results) throws IOException {
        Content content = new Content(SCHEMA, results.runs(), results.imports(), results.threshold());
        AtomicFile.fill(
                file,
                out -> JSON.writer()
                        .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
                        .writeValue(out, content));
    }

    /**
     * Returns the file's runs.
     *
     * @throws BadInputException if the file is missing, too large, damaged or from a later schema
     */
    public static List<Run> read(Path file) {
        return load(file).runs();
    }

    /** Returns all that the file holds. One that we wrote may have any size. */
    public static Results load(Path file) {
        if (!isLarge(file)) {
            return parse(InputFile.read(file));
        }
        InputFile unread = new InputFile(file, "");
        try (InputStream in = Files.newInputStream(file)) {
            return checked(
                    JSON.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readValue(in, Content.class), unread);
        } catch (JsonProcessingException e) {
            throw unread.damaged(flawIn(e));
        } catch (IOException e) {
            throw unread.damaged(BadInputException.reason(e));
        }
    }

    /** Whether it is beyond the limit for other files, and begins as ours do. It is then read piece by piece. */
    public static boolean isLarge(Path file) {
        byte[] start = ("{\"schema\":" + SCHEMA + ",").getBytes(StandardCharsets.UTF_8);
        try {
            if (Files.size(file) <= InputFile.MAX_BYTES) {
                return false;
            }
            try (InputStream in = Files.newInputStream(file)) {
                return Arrays.equals(in.readNBytes(start.length), start);
            }
        } catch (IOException e) {
            return false;
        }
    }

    /** By its look. JMH's files begin otherwise. */
    public static boolean isOne(InputFile file) {
        return file.text().stripLeading().startsWith("{");
    }

    /** Returns at least one run or import. */
    public static Results parse(InputFile file) {
        JsonNode tree = file.json();
        int schema = tree.path("schema").asInt();
        if (schema > SCHEMA) {
            throw new BadInputException(file.name() + " has schema " + schema + ", and this hashbench reads up to "
                    + SCHEMA + ". Use a newer hashbench.");
        }
        if (schema < 1 || (tree.path("runs").isEmpty() && tree.path("imports").isEmpty())) {
            throw file.damaged("it has no schema or no runs");
        }
        try {
            return checked(JSON.treeToValue(withWholeNumbers(tree), Content.class), file);
        } catch (JsonProcessingException e) {
            throw file.damaged(flawIn(e));
        }
    }

    /** A script that saves a file again may write 1 as 1.0. Jackson could only take 1.5 for 1 as well. */
    private static JsonNode withWholeNumbers(JsonNode node) {
        node.properties().forEach(field -> field.setValue(withWholeNumbers(field.getValue())));
        if (node instanceof ArrayNode list) {
            for (int i = 0; i < list.size(); i++) {
                list.set(i, withWholeNumbers(list.get(i)));
            }
        }
        return node.isDouble() && node.canConvertToExactIntegral() && node.canConvertToLong()
                ? LongNode.valueOf(node.longValue())
                : node;
    }

    private static Results checked(Content content, InputFile file) {
        Results results = new Results(
                content.runs(), Objects.requireNonNullElse(content.imports(), List.of()), content.threshold());
        if (results.runs().isEmpty() && results.imports().isEmpty()) {
            throw file.damaged("it has no runs");
        }
        Consistency.flaw(results).ifPresent(flaw -> {
            throw file.damaged(flaw);
        });
        return results;
    }

    /** Jackson's own message speaks of our classes, which tells a user nothing. */
    private static String flawIn(JsonProcessingException e) {
        if (e.getCause() instanceof IllegalArgumentException refusal && !(refusal instanceof NumberFormatException)) {
            return String.valueOf(refusal.getMessage());
        }
        String field = e instanceof JsonMappingException mapping
                ? mapping.getPath().stream()
                        .map(step ->
                                step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                        .collect(Collectors.joining())
                : "";
        return "the field " + field + " is missing or wrong";
    }

    /** Makes Jackson refuse null or absence for every record component that is not {@link Nullable}, unless it has a rule of its own. */
    private static final class DeclaredNullness extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public JsonSetter.Value findSetterInfo(Annotated annotated) {
            if (annotated instanceof AnnotatedParameter parameter
                    && !parameter.hasAnnotation(JsonSetter.class)
                    && isRequired(parameter)) {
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
