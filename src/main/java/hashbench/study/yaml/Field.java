package hashbench.study.yaml;

import hashbench.support.Amount;
import hashbench.support.BadInputException;
import hashbench.support.Names;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** A value in a study file, which knows its line. Everything is read as text first, so YAML guesses no types. */
public record Field(String file, String name, Node node) {
    private static final int MAX_ITEMS = 1000;

    public Place place() {
        return new Place(file, node.getStartMark().getLine() + 1);
    }

    public BadInputException refusal(String why) {
        return place().refusal(why);
    }

    /** Puts this line before any refusal that the step makes. */
    public <T> T read(Function<String, T> step) {
        String text = text();
        try {
            return step.apply(text);
        } catch (BadInputException e) {
            throw refusal(String.valueOf(e.getMessage()));
        }
    }

    public <T> T choice(String what, List<T> choices, Function<T, String> id) {
        return read(typed -> Names.choose(what, typed, choices, id));
    }

    /** On one line. It may be empty. */
    public String textOrNothing() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue().strip().replaceAll("\\s+", " ");
        }
        throw refusal(name + " takes one value. If it is text with a colon or a brace, put it in quotes.");
    }

    public String text() {
        String text = textOrNothing();
        if (text.isEmpty()) {
            throw refusal(name + " is empty. Give it a value, or leave it out.");
        }
        return text;
    }

    public String id() {
        if (!text().matches("[A-Za-z0-9][\\w.-]{0,59}")) {
            throw refusal(name + " '" + text() + "' takes up to 60 letters, digits and . _ -, as in loop-count.");
        }
        return text();
    }

    public double number() {
        return number(text());
    }

    /** As a share: {@code 20%} is 0.2. */
    public double percentage() {
        if (!text().endsWith("%")) {
            throw refusal(name + " " + text() + " is ambiguous: a percentage, or a fraction? Write it like 20%.");
        }
        return number(text().replaceFirst(" ?%$", "")) / 100;
    }

    /** A paper's {@code 1.500} is a fraction. */
    private double number(String typed) {
        Amount amount = Amount.read(typed, "")
                .orElseThrow(() -> refusal(name + " takes a number such as 1.5, not '" + typed + "'."));
        if (amount.digits().matches("[1-9]\\d{0,2},\\d{3}")) {
            throw refusal(
                    typed + " is ambiguous: a fraction, or thousands? Write it with a point, or without a separator.");
        }
        return amount.number().doubleValue();
    }

    public boolean flag() {
        if (!text().matches("(?i)true|yes|on|false|no|off")) {
            throw refusal(name + " takes true or false, not '" + text() + "'.");
        }
        return text().matches("(?i)true|yes|on");
    }

    /** A single value counts as a list of one. */
    public List<Field> items() {
        if (!(node instanceof SequenceNode sequence)) {
            return List.of(this);
        }
        List<Node> items = sequence.getValue();
        checkCount(items.size());
        for (int i = 1; i < items.size(); i++) {
            checkNotOneNumber(items.get(i - 1), items.get(i));
        }
        return items.stream().map(item -> new Field(file, name, item)).toList();
    }

    /** In brackets, YAML reads {@code 7,41} as two items. */
    private void checkNotOneNumber(Node first, Node second) {
        if (first instanceof ScalarNode before
                && second instanceof ScalarNode after
                && before.getValue().matches("\\d+")
                && after.getValue().matches("\\d.*")
                && after.getStartMark().getIndex() == before.getEndMark().getIndex() + 1) {
            throw new Field(file, name, first)
                    .refusal(before.getValue() + "," + after.getValue()
                            + " is ambiguous: one number, or two? Write a decimal point, or a space after the comma.");
        }
    }

    private void checkCount(int count) {
        if (count == 0 || count > MAX_ITEMS) {
            throw refusal(name + " takes 1 to " + MAX_ITEMS + " entries, and has " + count + ".");
        }
    }

    public List<String> texts() {
        return items().stream().map(Field::text).toList();
    }

    /** Its keys and their values, in order. */
    public Map<Field, Field> entries() {
        if (!(node instanceof MappingNode mapping)) {
            throw refusal(name + " takes keys with values, as in `name: value`.");
        }
        checkCount(mapping.getValue().size());
        Map<Field, Field> entries = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        Optional<Node> last = Optional.empty();
        for (NodeTuple entry : mapping.getValue()) {
            Field key = new Field(file, "a key", entry.getKeyNode());
            last.ifPresent(value -> checkNotOneNumber(value, entry.getKeyNode()));
            if (!seen.add(key.text().toLowerCase(Locale.ROOT))) {
                throw key.refusal(key.text() + " is given twice. Keep one.");
            }
            entries.put(key, new Field(file, key.text(), entry.getValueNode()));
            last = Optional.of(entry.getValueNode());
        }
        return entries;
    }

    /** Refuses any key but these. */
    public Form form(List<String> keys) {
        Map<String, Field> fields = new LinkedHashMap<>();
        entries().forEach((key, value) -> {
            String known = key.choice("key", keys, id -> id);
            if (fields.put(known, value) != null) {
                throw key.refusal(known + " is given twice. Keep one.");
            }
        });
        return new Form(this, fields);
    }
}
