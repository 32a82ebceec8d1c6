package hashbench.study;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A mapping in a study file whose keys are all known. */
record Form(Field whole, Map<String, Field> fields) {
    Optional<Field> find(String key) {
        return Optional.ofNullable(fields.get(key));
    }

    Field get(String key) {
        return find(key).orElseThrow(() -> whole.refusal("the entry that begins here lacks `" + key + ":`. Add it."));
    }

    Optional<String> text(String key) {
        return find(key).map(Field::text);
    }

    List<String> texts(String key) {
        return find(key).map(Field::texts).orElse(List.of());
    }

    List<Field> items(String key) {
        return find(key).map(Field::items).orElse(List.of());
    }
}
