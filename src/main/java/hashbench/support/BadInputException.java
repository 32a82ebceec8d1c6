package hashbench.support;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** Something the user can put right. The message names the cause and the remedy, and is all that they see. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final List<String> options;

    public BadInputException(String message) {
        this(message, List.of());
    }

    public BadInputException(String message, List<String> options) {
        super(message);
        this.options = List.copyOf(options);
    }

    /** For a file operation that failed. {@code deed} is what was tried, such as {@code read notes.txt}. */
    public BadInputException(String deed, IOException e, String remedy) {
        this("cannot " + deed + ": " + reason(e) + ". " + remedy);
    }

    /** The names of the options at fault, where that is known. */
    public List<String> options() {
        return options;
    }

    /** Why a file operation failed, in words. The messages of many such exceptions hold only the path. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is a file";
        }
        return e instanceof FileSystemException failure && failure.getReason() != null
                ? failure.getReason()
                : String.valueOf(e.getMessage());
    }
}
