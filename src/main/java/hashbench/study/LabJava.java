package hashbench.study;

import hashbench.input.Submission;
import hashbench.study.yaml.Field;
import hashbench.support.BadInputException;
import hashbench.support.InputFile;
import hashbench.support.Privacy;
import hashbench.turns.code.BenchmarkCode;
import hashbench.usercode.Benchmarks;
import hashbench.usercode.ExerciseCode;
import hashbench.usercode.SourceHash;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** The Java files that a lab names. Each is the one beside the lab's file, or else hashbench's own of that name. */
public record LabJava(Study lab) {
    /** No folders, so that a lab can run only what was handed out with it. */
    static String name(Field field) {
        if (!field.text().matches("[\\w-]+\\.java")) {
            throw field.refusal(
                    "'" + field.text()
                            + "' is not the name of a Java file. Put the file beside this one, and give its name alone, as in Start.java.");
        }
        return field.text();
    }

    List<String> names() {
        Stream<String> ofExercise = lab.exercise().stream()
                .flatMap(exercise -> Stream.concat(
                        Stream.of(exercise.start()),
                        Stream.of(exercise.reference()).filter(any -> exercise.hasOwnReference())));
        return Stream.of(lab.java().stream(), ofExercise, lab.parts().stream().flatMap(part -> part.java().stream()))
                .flatMap(names -> names)
                .distinct()
                .toList();
    }

    private Optional<Path> beside(String name) {
        return lab.file().map(file -> file.resolveSibling(name)).filter(InputFile::isFile);
    }

    Path path(String name) {
        return beside(name).orElseThrow(() -> missing(name));
    }

    private BadInputException missing(String name) {
        return new BadInputException(
                "the lab " + lab.id() + " names " + name + ", and there is no such file beside it. Put it there.");
    }

    public String text(String name) {
        try {
            Optional<Path> file = beside(name);
            return file.isPresent()
                    ? InputFile.read(file.get(), Submission.MAX_BYTES).text()
                    : Sources.bundled(name).orElseThrow(() -> missing(name));
        } catch (IOException e) {
            throw new BadInputException("read " + name, e, "Save it again, beside the lab's file.");
        }
    }

    /** The files that will run and are not hashbench's own. */
    public List<Path> own() {
        return names().stream()
                .filter(name ->
                        lab.parts().stream().anyMatch(part -> part.java().contains(name)) || isEdited(name))
                .map(this::path)
                .toList();
    }

    boolean isEdited(String name) {
        return !Sources.bundled(name)
                .map(ours -> ours.lines().toList())
                .equals(Optional.of(text(name).lines().toList()));
    }

    /** Each with a print of its text, so that a run is not resumed with other code. */
    public List<String> prints() {
        return own().stream()
                .map(file -> file.getFileName().toString())
                .map(name -> name + "#"
                        + Privacy.fingerprint(text(name).replace("\r", "")).substring(0, 8))
                .toList();
    }

    /** Empty unless one of hashbench's benchmarks was edited. Its traps are compiled with it, since JMH writes code for them together. */
    Optional<BenchmarkCode> editedBenchmarks() {
        return lab.java().stream().noneMatch(this::isEdited)
                ? Optional.empty()
                : Optional.of(Uncheck.get(() -> Benchmarks.inPlaceOfOurs(lab.java().stream()
                        .flatMap(name -> beside(name).stream())
                        .toList())));
    }

    /** The start and the reference of its exercise. */
    public List<SourceHash> exerciseCode() {
        Exercise exercise = lab.exercise().orElseThrow();
        SourceHash start = compile(Exercise.START, exercise.start());
        Uncheck.get(() -> ExerciseCode.refusal(start)).ifPresent(why -> {
            throw exercise.place().refusal("no student could hand in this start: " + why + ".");
        });
        if (!start.jvmFlags().isEmpty()) {
            throw exercise.place()
                    .refusal(
                            "the start uses the Vector API. Write it in plain Java, since it gives the right answers.");
        }
        SourceHash reference;
        try {
            reference = exercise.hasOwnReference()
                    ? compile(Exercise.REFERENCE, exercise.reference())
                    : ExerciseCode.reference(Exercise.REFERENCE, exercise.reference())
                            .withHashName(lab.id());
        } catch (BadInputException e) {
            throw exercise.place().refusal(String.valueOf(e.getMessage()));
        }
        return List.of(start, reference.withModel(Optional.of(start)));
    }

    SourceHash compile(String provider, String name) {
        return ExerciseCode.compile(provider, name, text(name)).withHashName(lab.id());
    }
}
