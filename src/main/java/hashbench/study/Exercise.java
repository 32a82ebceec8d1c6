package hashbench.study;

import hashbench.study.yaml.Field;
import hashbench.study.yaml.Form;
import hashbench.study.yaml.Place;
import hashbench.support.Sizes;
import hashbench.usercode.ExerciseCode;
import hashbench.usercode.NaiveProvider;
import java.util.List;

/**
 * A function to make fast.
 *
 * @param start the Java file that the student begins with
 * @param reference the Java file whose speed gets the full score, or the name of a reference in the jar
 * @param file what the student's copy is called
 * @param size of the messages on which solutions are timed
 */
public record Exercise(String start, String reference, String file, long size, List<String> hints, Place place) {
    public static final String START = "start";
    public static final String REFERENCE = ExerciseCode.REFERENCE;

    private static final long USUAL_SIZE = 16 << 10;
    private static final long MAX_SIZE = 1 << 20;

    static Exercise read(Field field) {
        Form form = field.form(List.of(START, REFERENCE, "file", "size", "hints"));
        Field reference = form.get(REFERENCE);
        long size = form.find("size").map(own -> own.read(Sizes::parse)).orElse(USUAL_SIZE);
        if (size < 1 || size > MAX_SIZE) {
            throw form.get("size").refusal("an exercise's size is from 1 byte to 1 MiB. Change it.");
        }
        return new Exercise(
                LabJava.name(form.get(START)),
                reference.text().contains(".") ? LabJava.name(reference) : reference.text(),
                form.find("file").map(LabJava::name).orElse("Solution.java"),
                size,
                form.texts("hints"),
                field.place());
    }

    /** What a part's {@code exercise: true} stands for, in a file that says no more. */
    static Exercise naive(Place place) {
        return new Exercise(NaiveProvider.FILE, "sha256", "MySha256.java", USUAL_SIZE, List.of(), place);
    }

    boolean hasOwnReference() {
        return reference.endsWith(".java");
    }
}
