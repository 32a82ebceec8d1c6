package hashbench.study.yaml;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A mapping in a study file whose keys are all known. */
public record Form(Field whole, Map<String, Field> fields) {
    public Optional<Field> find(String key) {
        return Optional.ofNullable(fields.get(key));
    }

    public Field get(String key) {
        return find(key).orElseThrow(() -> whole.refusal("the entry that begins here lacks `" + key + ":`. Add it."));
    }

    public Optional<String> text(String key) {
        return find(key).map(Field::text);
    }

    public List<String> texts(String key) {
        return find(key).map(Field::texts).orElse(List.of());
    }

    public List<Field> items(String key) {
        return find(key).map(Field::items).orElse(List.of());
    }
}
