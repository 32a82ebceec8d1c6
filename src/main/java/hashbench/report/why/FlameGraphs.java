package hashbench.report.why;

import hashbench.report.document.Document.Attachment;
import hashbench.result.why.Insight;
import java.io.ByteArrayOutputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.TreeMap;
import java.util.stream.Collectors;
import one.convert.Arguments;
import one.convert.FlameGraph;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.text.StringEscapeUtils;

/** Flame graphs, as pages that need no network. The library counts samples, so a share of the time becomes so many in a thousand. */
final class FlameGraphs {
    private static final String FOLDER = "flame/";
    private static final int WHOLE = 1000;

    private FlameGraphs() {}

    static Attachment of(String stem, String name, Insight insight) {
        return new Attachment(
                "Flame graph of " + name, FOLDER + stem, ".html", page(graph(name, "Where the time goes", insight, 1)));
    }

    /** It has the shape of the slower side, since a method that is gone has no box. {@code fasterTime} is the faster side's over the slower's. */
    static Attachment ofDifference(String stem, String title, Insight slower, Insight faster, double fasterTime) {
        FlameGraph graph = graph(title, "Red: more time here. Blue: less. Yellow: only here.", slower, 1);
        graph.diff(graph("", "", faster, fasterTime));
        return new Attachment("Flame graph of the difference", FOLDER + stem + "-difference", ".html", page(graph));
    }

    private static FlameGraph graph(String title, String legend, Insight insight, double time) {
        Arguments arguments = new Arguments();
        // The library writes titles and names into its page as they are.
        arguments.title = StringEscapeUtils.escapeHtml4(title) + "<br><small>" + legend + "</small>";
        String stacks = new TreeMap<>(insight.stacks())
                .entrySet().stream()
                        .map(stack -> stack.getKey()
                                        .replaceAll("<(\\w+)>", "($1)")
                                        .replaceAll("[^\\p{L}\\p{N}.$_;()\\[\\] ]", "_")
                                + " " + Math.max(1, Math.round(WHOLE * time * stack.getValue())))
                        .collect(Collectors.joining("\n"));
        FlameGraph graph = new FlameGraph(arguments);
        Uncheck.run(() -> graph.parseCollapsed(new StringReader(stacks)));
        return graph;
    }

    private static String page(FlameGraph graph) {
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        Uncheck.run(() -> graph.dump(page));
        return page.toString(StandardCharsets.UTF_8);
    }
}
