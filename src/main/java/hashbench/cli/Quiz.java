package hashbench.cli;

import hashbench.cli.console.Terminal;
import hashbench.study.Claim;
import hashbench.study.Study;
import hashbench.support.Amount;
import hashbench.support.BadInputException;
import hashbench.support.Words;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.text.WordUtils;

/** Gets a student's predictions before anything is measured. */
record Quiz(Study lab, PrintWriter err) {

    private static final int WIDTH = 100;

    /** One answer for each question, as on the command line. */
    Map<String, Double> read(List<String> typed) {
        List<Claim> questions = lab.questions();
        if (typed.size() != questions.size()) {
            throw new BadInputException("this lab has " + Words.count(questions.size(), "question")
                    + ", and --predict has " + Words.count(typed.size(), "answer")
                    + ". Give one for each, with spaces between; --dry-run shows the questions.");
        }
        Map<String, Double> predictions = new LinkedHashMap<>();
        for (int i = 0; i < typed.size(); i++) {
            String id = questions.get(i).id();
            number(typed.get(i)).ifPresent(value -> predictions.put(id, value));
        }
        return predictions;
    }

    private static Optional<Double> number(String typed) {
        if (typed.strip().matches("-?")) {
            return Optional.empty();
        }
        Amount amount = Amount.read(typed, "x|%|times|")
                .orElseThrow(() -> new BadInputException(
                        "'" + typed + "' is no prediction. Give a number such as 2 or 0.5, or - for none."));
        return Optional.of(amount.unambiguous("'" + typed + "'").doubleValue());
    }

    void show() {
        introduce();
        lab.questions().forEach(this::pose);
    }

    /** Never waits where nobody can answer, as in a script. */
    Map<String, Double> ask() {
        Map<String, Double> predictions = new LinkedHashMap<>();
        try {
            if (!lab.questions().isEmpty() && !Terminal.hasKeyboard() && System.in.available() == 0) {
                show();
                say("There is no keyboard to ask you on. Note your predictions now, or give them with --predict.");
                return predictions;
            }
            introduce();
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            for (Claim question : lab.questions()) {
                pose(question);
                answer(in).ifPresent(value -> predictions.put(question.id(), value));
            }
        } catch (IOException e) {
            say("Your answers cannot be read, so the lab goes on without them.");
        }
        return predictions;
    }

    private Optional<Double> answer(BufferedReader in) throws IOException {
        while (true) {
            err.print("Your prediction (Enter skips): ");
            err.flush();
            try {
                Optional<Double> answer = number(Objects.requireNonNullElse(in.readLine(), ""));
                err.println();
                return answer;
            } catch (BadInputException e) {
                say(String.valueOf(e.getMessage()));
            }
        }
    }

    private void introduce() {
        say(lab.title());
        lab.summary().forEach(this::say);
    }

    private void pose(Claim question) {
        say((lab.questions().indexOf(question) + 1) + ". " + question.ask().orElseThrow());
    }

    private void say(String text) {
        err.println(WordUtils.wrap(Output.plain(text), WIDTH));
        err.println();
    }
}
