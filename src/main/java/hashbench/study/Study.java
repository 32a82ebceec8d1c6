package hashbench.study;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A paper or a lab, as its file tells it.
 *
 * @param text the file itself
 * @param differences how our run differs from the published one
 * @param java hashbench's own benchmarks, of which edited copies may lie beside the file
 * @param file empty if it came from the jar or from a result
 */
@RecordBuilder
public record Study(
        String id,
        String title,
        Optional<String> citation,
        List<String> summary,
        List<String> protocol,
        List<String> differences,
        List<Part> parts,
        List<Published> published,
        List<Exhibit> exhibits,
        List<Claim> claims,
        Optional<Exercise> exercise,
        List<String> java,
        String text,
        Optional<Path> file)
        implements StudyBuilder.With {

    /** The claims that ask for a prediction. A study that has some is a lab. */
    public List<Claim> questions() {
        return claims.stream().filter(claim -> claim.ask().isPresent()).toList();
    }

    public boolean isLab() {
        return !questions().isEmpty();
    }
}
