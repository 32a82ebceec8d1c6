package hashbench.report.document;

import hashbench.report.document.Document.Block;
import hashbench.report.document.Document.Bullets;
import hashbench.report.document.Document.Command;
import hashbench.report.document.Document.Heading;
import hashbench.report.document.Document.Text;
import java.util.List;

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

    public Section bullets(List<String> items) {
        return items.isEmpty() ? this : add(new Bullets(items));
    }

    public Section command(String lead, String line) {
        return text(lead).add(new Command(line));
    }
}
