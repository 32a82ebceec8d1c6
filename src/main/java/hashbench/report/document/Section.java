package hashbench.report.document;

import hashbench.report.document.Document.Block;
import hashbench.report.document.Document.Bullets;
import hashbench.report.document.Document.Command;
import hashbench.report.document.Document.Heading;
import hashbench.report.document.Document.Text;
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

    public Section addAll(List<? extends Block> more) {
        more.forEach(this::add);
        return this;
    }

    public Section heading(String text) {
        return add(new Heading(text));
    }

    public Section text(String text) {
        return text.isEmpty() ? this : add(new Text(text));
    }

    public Section notes(List<String> sentences) {
        return addAll(sentences.stream()
                .filter(text -> !text.isEmpty())
                .map(Document.Note::new)
                .toList());
    }

    public Section note(String sentence) {
        return notes(List.of(sentence));
    }

    /** Leaves out the notes that still stand. {@code said} has the last note on each subject, which is what precedes its colon. */
    Section withNotesOnce(Map<String, String> said) {
        List<Block> kept = new ArrayList<>();
        for (Block block : blocks) {
            if (!(block instanceof Document.Note note)) {
                kept.add(block);
            } else if (!note.text().equals(said.put(note.text().split(": ", 2)[0], note.text()))) {
                String before = !kept.isEmpty() && kept.get(kept.size() - 1) instanceof Text
                        ? ((Text) kept.remove(kept.size() - 1)).text()
                        : "";
                kept.add(new Text(Words.joined(" ", before, note.text())));
            }
        }
        return new Section(title, prominence, kept);
    }

    public Section bullets(List<String> items) {
        return items.isEmpty() ? this : add(new Bullets(items));
    }

    public Section command(String lead, String line) {
        return text(lead).add(new Command(line));
    }
}
