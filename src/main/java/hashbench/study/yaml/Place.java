package hashbench.study.yaml;

import hashbench.support.BadInputException;

/** A line of a study file. */
public record Place(String file, int line) {
    public BadInputException refusal(String why) {
        return new BadInputException(file + ", line " + line + ": " + why);
    }
}
