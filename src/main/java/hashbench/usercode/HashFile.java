package hashbench.usercode;

import hashbench.digest.Algorithm;
import hashbench.support.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a Java file with a method {@code hash} into a provider. */
public final class HashFile {
    private HashFile() {}

    public static SourceHash compile(String name, Path file, Target target) throws IOException {
        List<SourceFile> source = List.of(SourceFile.read(file));
        List<UserFile> files = Stream.concat(Stream.of(UserFile.of(name, file)), target.classPath().stream())
                .toList();
        HashFinder finder = new HashFinder();
        Path jar = Javac.compile(source, target.paths(), target, finder);
        String caller = finder.caller()
                .orElseThrow(() -> new BadInputException(file
                        + " has no method public static byte[] hash(byte[] message). Add it to the file's class."));
        Optional<Algorithm> algorithm = finder.algorithm().map(typed -> algorithm(typed, file));
        return new SourceHash(
                name,
                jar,
                caller,
                target.paths(),
                algorithm,
                algorithm.map(Algorithm::id).orElse(name),
                0,
                files);
    }

    private static Algorithm algorithm(String typed, Path file) {
        try {
            return Algorithm.named(typed);
        } catch (BadInputException e) {
            throw new BadInputException(
                    file + ", ALGORITHM: " + e.getMessage() + " For a hash of your own, leave the constant out.");
        }
    }
}
