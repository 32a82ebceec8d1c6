package hashbench.input;

import hashbench.result.JmhFile;
import hashbench.result.JmhRow;
import hashbench.result.ResultFile;
import hashbench.result.Results;
import hashbench.result.Run;
import hashbench.support.InputFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads any number of files, whatever their formats, and keeps each run once. */
final class InputReader {
    /** What a pull request has around a file. */
    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w*$");

    /** A build tool's log may begin with a bracket too. */
    private static final Pattern JSON_LIST = Pattern.compile("\\s*+\\[\\s*+([{\\[\\]]|$)");

    private final List<Input<Run>> runs = new ArrayList<>();
    private final Map<String, List<Input<Run>>> runsById = new HashMap<>();
    private final Map<List<List<JmhRow>>, Input<JmhFile>> imports = new LinkedHashMap<>();
    private final Map<String, Integer> names = new HashMap<>();

    private final Set<String> repeats = new LinkedHashSet<>();
    private final Set<String> merges = new HashSet<>();

    Inputs read(List<Path> paths) {
        List<Input<Results>> files = new ArrayList<>();
        List<Found> found =
                paths.stream().flatMap(path -> InputFinder.find(path).stream()).toList();
        found.forEach(file -> file.results().ifPresent(results -> files.add(new Input<>(file.name(), results))));
        List<String> skipped = found.stream()
                .map(Found::problem)
                .filter(problem -> !problem.isEmpty())
                .toList();
        // The smallest first: those have their owners' names, and an earlier merge of them has not.
        files.sort(Comparator.comparing(file -> size(file.content())));
        files.stream().filter(file -> isMerge(file.content())).forEach(file -> merges.add(file.name()));
        List<Input<Run>> allRuns =
                files.stream().flatMap(file -> parts(file, Results::runs, 0)).toList();
        // The most forks first, so that a finished run wins over a copy from when it was interrupted.
        allRuns.stream()
                .sorted(Comparator.comparing(
                                (Input<Run> run) -> -run.content().forks().size())
                        .thenComparing(run -> !run.content().complete()))
                .forEach(this::addRun);
        runs.sort(Comparator.comparing(Input::name));
        files.stream()
                .flatMap(file ->
                        parts(file, Results::imports, file.content().runs().size()))
                .forEach(this::addImport);
        return new Inputs(
                runs,
                List.copyOf(imports.values()),
                skipped,
                List.copyOf(repeats),
                Job.among(runs),
                HandIns.among(found));
    }

    /** By content, because JMH writes whichever format it was told to under whichever name. */
    static Results parse(InputFile file) {
        String text = file.text().stripLeading();
        if (text.isEmpty()) {
            throw file.damaged("it is empty");
        }
        if (text.startsWith("{")) {
            return ResultFile.parse(file);
        }
        return new Results(List.of(), List.of(imported(file)), null);
    }

    private static JmhFile imported(InputFile pasted) {
        InputFile file =
                new InputFile(pasted.name(), FENCE.matcher(pasted.text()).replaceAll(""));
        if (JSON_LIST.matcher(file.text()).lookingAt()) {
            return JmhJson.read(file);
        }
        if (JmhText.hasHeading(file) || (!JmhCsv.isOne(file) && JmhText.isOne(file))) {
            return JmhText.read(file);
        }
        return JmhCsv.read(file);
    }

    private static boolean isMerge(Results results) {
        boolean ranks = results.runs().stream().anyMatch(run -> run.setup().shard() != null);
        return size(results) > 1 && (results.isMerge() || ranks);
    }

    private static int size(Results results) {
        return results.runs().size() + results.imports().size();
    }

    private static <T> Stream<Input<T>> parts(Input<Results> file, Function<Results, List<T>> kind, int before) {
        List<T> parts = kind.apply(file.content());
        return IntStream.range(0, parts.size())
                .mapToObj(i -> new Input<>(
                        file.name() + (size(file.content()) > 1 ? " #" + (before + i + 1) : ""),
                        parts.get(i),
                        file.name()));
    }

    private void addRun(Input<Run> input) {
        Run run = input.content();
        List<Input<Run>> namesakes = runsById.computeIfAbsent(run.id(), id -> new ArrayList<>());
        namesakes.stream()
                .filter(kept -> run.isPartOf(kept.content()))
                .findFirst()
                .ifPresentOrElse(original -> repeat(input, original), () -> {
                    namesakes.add(input);
                    runs.add(uniquelyNamed(input));
                });
    }

    private void addImport(Input<JmhFile> input) {
        JmhFile file = input.content();
        List<Input<Run>> exporters = runsById.get(file.runId());
        List<List<JmhRow>> figures = List.of(file.rows(), file.bounds());
        Input<?> original = exporters != null ? exporters.get(0) : imports.get(figures);
        if (original != null) {
            repeat(input, original);
        } else {
            imports.put(figures, uniquelyNamed(input));
        }
    }

    private void repeat(Input<?> copy, Input<?> original) {
        String file = copy.file();
        // An earlier merge repeats everything, which is no news.
        if (!merges.contains(file)) {
            repeats.add(file + " and " + original.file() + " are the same run, which counts once.");
        }
    }

    private <T> Input<T> uniquelyNamed(Input<T> input) {
        int count = names.merge(input.name(), 1, Integer::sum);
        String name = input.name() + " (" + count + ")";
        return count == 1
                ? input
                : uniquelyNamed(
                        new Input<>(name, input.content(), input.name().equals(input.file()) ? name : input.file()));
    }
}
