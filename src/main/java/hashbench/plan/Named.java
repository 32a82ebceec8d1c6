package hashbench.plan;

import hashbench.support.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One use of an option of the form {@code NAME=VALUE}. The name becomes a value of an axis, and a refusal quotes what was {@code typed}. */
record Named(String typed, String name, String value) {
    /** Reads every use of the option. {@code example} is a right one, for the message. */
    static List<Named> all(String option, List<String> uses, String example) {
        List<Named> all = new ArrayList<>();
        for (String text : uses) {
            String[] parts = text.split("=", 2);
            if (parts.length < 2 || !parts[0].matches("[\\p{L}\\p{N}][\\p{L}\\p{N}._+-]{0,39}")) {
                throw new BadInputException(option + " '" + text + "' needs a name first, as in " + option + " "
                        + example + ". A name has up to 40 letters, digits and . _ + -");
            }
            if (all.stream().anyMatch(earlier -> earlier.name().equalsIgnoreCase(parts[0]))) {
                throw new BadInputException(option + " names '" + parts[0] + "' twice. Give each its own name.");
            }
            all.add(new Named(option + " " + text, parts[0], parts[1]));
        }
        return all;
    }

    /** Shells do not expand {@code ~} after an equals sign, so we do. */
    Path path() {
        return Path.of(value.startsWith("~/") ? System.getProperty("user.home") + value.substring(1) : value)
                .toAbsolutePath();
    }

    BadInputException refusal(String why) {
        return new BadInputException(typed + ": " + why);
    }
}
