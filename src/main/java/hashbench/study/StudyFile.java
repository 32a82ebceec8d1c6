package hashbench.study;

import hashbench.plan.OptionTable;
import hashbench.study.yaml.Field;
import hashbench.study.yaml.Form;
import hashbench.study.yaml.Place;
import hashbench.study.yaml.YamlText;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import hashbench.support.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads the YAML file of a study or a lab. Every refusal names its line. */
public final class StudyFile {
    private static final int FORMAT = 1;
    private static final int MAX_BYTES = 256 << 10;
    private static final int MAX_PARTS = 50;

    private static final List<String> KEYS = List.of(
            "format",
            "id",
            "title",
            "citation",
            "summary",
            "protocol",
            "differences",
            "parts",
            "published",
            "views",
            "claims",
            "exercise",
            "java");

    private StudyFile() {}

    public static Study read(Path path) {
        try {
            String text = InputFile.read(path, MAX_BYTES).text();
            if (text.contains("\uFFFD")) {
                throw new BadInputException(path + " is not UTF-8 text. Save it as UTF-8.");
            }
            return parse(path.toString(), text).withFile(Optional.of(path));
        } catch (IOException e) {
            throw new BadInputException("read " + path, e, "Give a study's YAML file.");
        }
    }

    /** {@code file} is the name for messages. */
    public static Study parse(String file, String content) {
        // So that a class has one lab, whatever editors its copies went through.
        String text = content.replaceAll("\r\n?", "\n");
        try {
            return read(YamlText.root(file, text), text);
        } catch (BadInputException e) {
            throw YamlText.oddSpace(file, text).orElse(e);
        }
    }

    private static Study read(Field root, String text) {
        checkFormat(root);
        Form form = root.form(KEYS);
        List<Part> parts =
                form.get("parts").items().stream().map(PartReader::read).toList();
        List<Claim> claims =
                form.get("claims").items().stream().map(ClaimReader::read).toList();
        if (parts.size() > MAX_PARTS) {
            throw form.get("parts")
                    .refusal("there are more than the limit of " + MAX_PARTS + " parts. Split the study.");
        }
        checkUnique(parts, Part::name, Part::place);
        checkUnique(claims, Claim::id, Claim::place);
        claims.forEach(claim -> checkExplained(claim, claims));
        return new Study(
                form.get("id").id(),
                form.get("title").text(),
                form.text("citation"),
                form.texts("summary"),
                form.texts("protocol"),
                form.texts("differences"),
                parts,
                form.items("published").stream()
                        .flatMap(field -> FigureReader.published(field).stream())
                        .toList(),
                form.items("views").stream().map(FigureReader::exhibit).toList(),
                claims,
                form.find("exercise")
                        .map(Exercise::read)
                        .or(() -> parts.stream()
                                .filter(part -> part.options().containsKey(OptionTable.EXERCISE.name()))
                                .findFirst()
                                .map(part -> Exercise.naive(part.place()))),
                form.items("java").stream().map(LabJava::name).toList(),
                text,
                Optional.empty());
    }

    /** Before the other keys, since a later format may have keys that we would call mistakes. */
    private static void checkFormat(Field root) {
        root.entries().forEach((key, value) -> {
            if (key.text().equalsIgnoreCase("format") && value.number() != FORMAT) {
                throw value.refusal("this is format " + value.text() + ", and this hashbench reads format " + FORMAT
                        + ". Use a newer hashbench.");
            }
        });
    }

    private static <T> void checkUnique(List<T> all, Function<T, String> name, Function<T, Place> place) {
        for (int i = 0; i < all.size(); i++) {
            String own = name.apply(all.get(i));
            if (all.subList(0, i).stream().anyMatch(earlier -> Names.same(name.apply(earlier), own))) {
                throw place.apply(all.get(i)).refusal("the name " + own + " is taken. Give each its own.");
            }
        }
    }

    private static void checkExplained(Claim claim, List<Claim> claims) {
        claim.explains().ifPresent(id -> {
            if (claims.stream().noneMatch(other -> other.id().equals(id))) {
                throw claim.place().refusal("this explains '" + id + "', and no claim has that id. Correct it.");
            }
        });
    }
}
