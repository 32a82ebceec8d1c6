package hashbench.report.document;

import hashbench.result.Sample;
import hashbench.stats.Estimate;
import hashbench.support.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a report says, in plain text. A {@link Page} composes it, and each renderer escapes it for its own format. */
public record Document(
        String title, String subtitle, List<String> findings, List<Section> sections, List<String> advice) {
    /** A piece of a section. */
    public sealed interface Block permits Text, Table, Chart, Attachment, Ratio {}

    /** A ratio that the section shows, as data. No page draws it. */
    public record Ratio(Sample cell, Sample baseline, String metric, Estimate estimate) implements Block {
        public boolean paired() {
            return !cell.forks().isEmpty() && !baseline.forks().isEmpty() && cell.tookTurnsWith(baseline);
        }
    }

    /** A file beside the report, which links to it. Another file may want the same name, so that is only a stem. */
    public record Attachment(String label, String stem, String ending, String content) implements Block {}

    /** Only bullets and code have more than one item. */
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
        /** A command to copy. The terminal leaves it out. */
        COMMAND,
        /** Lines that must stay as they are, each an item. */
        CODE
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
        return all(Chart.class).toList();
    }

    public List<Ratio> ratios() {
        return all(Ratio.class).distinct().toList();
    }

    /** Each with a name of its own. */
    public Map<Attachment, String> attachments() {
        Map<Attachment, String> names = new LinkedHashMap<>();
        // Some file systems take capitals for small letters.
        Set<String> taken = new HashSet<>();
        all(Attachment.class)
                .distinct()
                .forEach(file -> names.put(
                        file,
                        Stream.iterate(1, twin -> twin + 1)
                                .map(twin -> Names.numbered(file.stem(), twin) + file.ending())
                                .filter(name -> taken.add(name.toLowerCase(Locale.ROOT)))
                                .findFirst()
                                .orElseThrow()));
        return names;
    }

    private <T extends Block> Stream<T> all(Class<T> kind) {
        return sections.stream()
                .flatMap(section -> section.blocks().stream())
                .filter(kind::isInstance)
                .map(kind::cast);
    }
}
