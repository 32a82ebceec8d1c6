package hashbench.report.document;

import java.util.List;

/** What a report says, in plain text. A {@link Page} composes it, and each renderer escapes it for its own format. */
public record Document(String title, String subtitle, List<String> findings, List<Section> sections) {
    /** A piece of a section. */
    public sealed interface Block permits Heading, Text, Bullets, Command, Table, Chart {}

    /** Divides a section. */
    public record Heading(String text) implements Block {}

    public record Text(String text) implements Block {}

    public record Bullets(List<String> items) implements Block {}

    public record Command(String line) implements Block {}

    public List<Chart> charts() {
        return sections.stream()
                .flatMap(section -> section.blocks().stream())
                .filter(Chart.class::isInstance)
                .map(Chart.class::cast)
                .toList();
    }
}
