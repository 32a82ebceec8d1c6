package hashbench.report;

import java.util.ArrayList;
import java.util.List;

/** What a report says, in plain text. Each renderer escapes it for its own format. */
record Document(String title, String subtitle, List<String> findings, List<Section> sections) {
    /** How much a reader needs a section. */
    enum Prominence {
        /** Also in the terminal. */
        ANSWER,
        PAGE,
        /** On the page, but closed until asked for. */
        FOLDED
    }

    record Section(String title, Prominence prominence, List<Block> blocks) {
        /** Without its charts, which would make the page heavy for the few who unfold it. */
        Section folded() {
            return new Section(
                    title,
                    Prominence.FOLDED,
                    blocks.stream().filter(block -> !(block instanceof Chart)).toList());
        }
    }

    sealed interface Block permits Heading, Text, Bullets, Command, Table, Chart {}

    /** Divides a section. */
    record Heading(String text) implements Block {}

    record Text(String text) implements Block {}

    record Bullets(List<String> items) implements Block {}

    record Command(String line) implements Block {}

    /** As one of several documents on a page: each title and finding says whose it is. */
    Document under(String name) {
        String prefix = "[" + name + "] ";
        List<Section> renamed = new ArrayList<>(List.of(
                new Section(prefix + title, Prominence.PAGE, List.of(new Text(subtitle), new Bullets(findings)))));
        sections.forEach(
                section -> renamed.add(new Section(prefix + section.title(), section.prominence(), section.blocks())));
        return new Document(
                title,
                subtitle,
                findings.stream().limit(1).map(finding -> prefix + finding).toList(),
                renamed);
    }

    List<Chart> charts() {
        return sections.stream()
                .flatMap(section -> section.blocks().stream())
                .filter(Chart.class::isInstance)
                .map(Chart.class::cast)
                .toList();
    }
}
