package hashbench.report.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a report says, in plain text. A {@link Page} composes it, and each renderer escapes it for its own format. */
public record Document(
        String title, String subtitle, List<String> findings, List<Section> sections, List<String> advice) {
    /** A piece of a section. */
    public sealed interface Block permits Text, Table, Chart {}

    /** Only a list of bullets has more than one item. */
    public record Text(Role role, List<String> items) implements Block {
        public String whole() {
            return String.join(" ", items);
        }
    }

    /** What a text is to its section. */
    public enum Role {
        HEADING,
        PARAGRAPH,
        /** A footnote or a legend. However many tables it serves, a reader gets it once. */
        NOTE,
        BULLETS,
        /** A command, or a few lines of code. */
        COMMAND
    }

    /** What stands above the sections. */
    public List<String> opening() {
        return Stream.concat(findings.stream(), advice.stream()).toList();
    }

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
