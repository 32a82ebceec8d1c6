package hashbench.report.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a report says, in plain text. A {@link Page} composes it, and each renderer escapes it for its own format. */
public record Document(
        String title, String subtitle, List<String> findings, List<Section> sections, List<String> advice) {
    /** A piece of a section. */
    public sealed interface Block permits Heading, Text, Note, Bullets, Command, Table, Chart {}

    /** Divides a section. */
    public record Heading(String text) implements Block {}

    public record Text(String text) implements Block {}

    /** A footnote or a legend. However many tables it serves, a reader gets it once. */
    public record Note(String text) implements Block {}

    public record Bullets(List<String> items) implements Block {}

    /** A command, or a few lines of code. */
    public record Command(String line) implements Block {}

    /** With only the sections that the terminal shows. */
    public Document answer() {
        return new Document(
                title,
                subtitle,
                findings,
                sections.stream()
                        .filter(section -> section.prominence() == Section.Prominence.ANSWER)
                        .toList(),
                advice);
    }

    /** With each note only where it first stands. Neighbours make one paragraph, so that no renderer meets a note. */
    public Document withNotesOnce() {
        Map<String, String> said = new HashMap<>();
        return new Document(
                title,
                subtitle,
                findings,
                sections.stream().map(section -> section.withNotesOnce(said)).toList(),
                advice);
    }

    public List<Chart> charts() {
        return sections.stream()
                .flatMap(section -> section.blocks().stream())
                .filter(Chart.class::isInstance)
                .map(Chart.class::cast)
                .toList();
    }
}
