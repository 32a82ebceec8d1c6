package hashbench.result;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import hashbench.support.InputFile;
import java.io.IOException;
import java.io.Reader;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads JSON strictly, and says in a user's words what is wrong with it. */
public final class Json {
    private static final int MAX_DEPTH = 32;

    /** Left alone, Jackson reads a missing number as 0. Unknown fields pass: a later release may add to a schema. */
    static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .annotationIntrospector(new DeclaredNullness())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    /** A field that earlier results lack. It is then empty or false, and such a value is not written. */
    @Retention(RetentionPolicy.RUNTIME)
    @JacksonAnnotationsInside
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    @JsonSetter(nulls = Nulls.AS_EMPTY, contentNulls = Nulls.FAIL)
    @interface Added {}

    private Json() {}

    /** Reads piece by piece, and closes the text. {@code file} is what a refusal names. */
    public static <T> T read(Reader text, Class<T> type, InputFile file) throws IOException {
        try (JsonParser parser = new WholeNumbers(MAPPER.createParser(text))) {
            return Optional.ofNullable(MAPPER.readValue(parser, type)).orElseThrow(() -> file.damaged("it is empty"));
        } catch (JsonProcessingException e) {
            throw file.damaged(flawIn(e));
        }
    }

    /** Jackson's own message speaks of our classes, which tells a user nothing. */
    private static String flawIn(JsonProcessingException e) {
        Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
        if (cause instanceof StreamConstraintsException) {
            return "it nests deeper than the limit of " + MAX_DEPTH + ", or has an overlong value";
        }
        if (cause instanceof IllegalArgumentException && !(cause instanceof NumberFormatException)) {
            return String.valueOf(cause.getMessage());
        }
        if (e instanceof JsonMappingException mapping
                && !mapping.getPath().isEmpty()
                && !(cause instanceof StreamReadException)) {
            return mapping.getPath().stream()
                    .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                    .collect(Collectors.joining("", "the field ", " is missing or wrong"));
        }
        JsonLocation place = e.getLocation();
        return e.getOriginalMessage().contains("end-of-input") || place == null
                ? "it is cut off"
                : "broken JSON in line " + place.getLineNr() + ", column " + place.getColumnNr();
    }

    /** A script that saves a file again may write 1 as 1.0. Jackson would take 1.5 for 1 as well. */
    private static final class WholeNumbers extends JsonParserDelegate {
        WholeNumbers(JsonParser parser) {
            super(parser);
        }

        @Override
        public int getValueAsInt() throws IOException {
            return getDecimalValue().intValueExact();
        }

        @Override
        public long getValueAsLong() throws IOException {
            return getDecimalValue().longValueExact();
        }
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
