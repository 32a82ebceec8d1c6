package hashbench.result.benchmark;

import hashbench.support.Keyword;

/** How a fork of a user's benchmark runs. Of the first three, each is slower than the one before, and nearer to plain JMH. */
public enum Manner implements Keyword {
    SHORT("Short forks are shorter than the benchmark's lengths say, and take turns."),
    WHOLE("Whole forks run for the benchmark's full lengths, and take turns."),
    ALONE("A fork that runs alone does so as in JMH, with no other alive."),
    /** It shows which of the others will do, and counts in no figure. */
    WITNESS("A witness is a first fork, whole and alone, that is watched.");

    private final String meaning;

    Manner(String meaning) {
        this.meaning = meaning;
    }

    public String meaning() {
        return meaning;
    }

    public boolean isInCompany() {
        return this == SHORT || this == WHOLE;
    }
}
