package hashbench.input;

/**
 * A run or a JMH file, with a name that tells it from the others on a page. The names are stored nowhere.
 *
 * @param file the name of the file that it came from, which may hold several
 */
public record Input<T>(String name, T content, String file) {
    public Input(String name, T content) {
        this(name, content, name);
    }

    /** Where its file lies, with a slash at the end; empty at the top. The ranks of one job share it. */
    public String folder() {
        return file.substring(0, file.lastIndexOf('/') + 1);
    }
}
