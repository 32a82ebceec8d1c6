package hashbench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Path;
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
        AtomicFile.write(
                file,
                JSON.writeValueAsBytes(new Content(SCHEMA, results.runs(), results.imports(), results.threshold())));
    }

    /**
     * Returns the file's runs.
     *
     * @throws BadInputException if the file is missing, too large, damaged or from a later schema
     */
    public static List<Run> read(Path file) {
        return parse(InputFile.read(file)).runs();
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
            throw new BadInputException(file.path() + " has schema " + schema + ", and this hashbench reads up to "
                    + SCHEMA + ". Use a newer hashbench.");
        }
        if (schema < 1 || (tree.path("runs").isEmpty() && tree.path("imports").isEmpty())) {
            throw file.damaged("it has no schema or no runs");
        }
        try {
            Content content = JSON.treeToValue(tree, Content.class);
            Results results = new Results(
                    content.runs(), Objects.requireNonNullElse(content.imports(), List.of()), content.threshold());
            Consistency.flaw(results).ifPresent(flaw -> {
                throw file.damaged(flaw);
            });
            return results;
        } catch (JsonProcessingException e) {
            throw file.damaged(flawIn(e));
        }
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
