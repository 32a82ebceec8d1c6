package hashbench.report.document;

import hashbench.report.document.Document.Block;
import hashbench.report.document.Document.Role;
import hashbench.report.document.Document.Text;
import hashbench.support.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A titled part of a page. Whatever is empty is not added, so callers need not ask first. */
public record Section(String title, Prominence prominence, List<Block> blocks) {
    /** How much a reader needs a section. */
    public enum Prominence {
        /** Also in the terminal. */
        ANSWER,
        PAGE,
        /** On the page, but closed until asked for. */
        FOLDED
    }

    public Section add(Block block) {
        if (!(block instanceof Table table && table.columns().isEmpty())) {
            blocks.add(block);
        }
        return this;
    }

    private Section add(Role role, List<String> items) {
        return String.join("", items).isEmpty() ? this : add(new Text(role, items));
    }

    public Section addAll(List<? extends Block> more) {
        more.forEach(this::add);
        return this;
    }

    public Section heading(String text) {
        return add(Role.HEADING, List.of(text));
    }

    public Section text(String text) {
        return add(Role.PARAGRAPH, List.of(text));
    }

    public Section notes(List<String> sentences) {
        sentences.forEach(this::note);
        return this;
    }

    public Section note(String sentence) {
        return add(Role.NOTE, List.of(sentence));
    }

    /** Leaves out what no page draws, and the notes that still stand. {@code said} has the last note on each subject, which is what precedes its colon. */
    Section withNotesOnce(Map<String, String> said) {
        List<Block> kept = new ArrayList<>();
        for (Block block : blocks.stream()
                .filter(block -> !(block instanceof Document.Ratio))
                .toList()) {
            if (!(block instanceof Text note && note.role() == Role.NOTE)) {
                kept.add(block);
            } else if (!note.whole().equals(said.put(note.whole().split(": ", 2)[0], note.whole()))) {
                boolean joins = !kept.isEmpty()
                        && kept.get(kept.size() - 1) instanceof Text last
                        && last.role() == Role.PARAGRAPH;
                String before = joins ? ((Text) kept.remove(kept.size() - 1)).whole() : "";
                kept.add(new Text(Role.PARAGRAPH, List.of(Words.joined(" ", before, note.whole()))));
            }
        }
        return new Section(title, prominence, kept);
    }

    public Section bullets(List<String> items) {
        return add(Role.BULLETS, items);
    }

    public Section code(List<String> lines) {
        return add(Role.CODE, lines);
    }

    public Section command(String lead, String line) {
        return text(lead).add(Role.COMMAND, List.of(line));
    }
}
