package hashbench.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/**
 * Runs inside Maven, and writes down what it built, as {@link SourceSet#allIn} reads it. A plug-in would have to be downloaded.
 *
 * <p>Maven may run on Java 8, so nothing newer is used here, and none of our other classes.
 */
public final class MavenExtension extends AbstractMavenLifecycleParticipant {
    static final String FOLDER_PROPERTY = "hashbench.sets";

    @Override
    public void afterSessionEnd(MavenSession session) throws MavenExecutionException {
        List<String> lines = new ArrayList<>();
        for (MavenProject module : session.getProjects()) {
            describe(module, false, lines);
            describe(module, true, lines);
        }
        try {
            Files.write(Paths.get(session.getUserProperties().getProperty(FOLDER_PROPERTY), "maven.txt"), lines);
        } catch (IOException e) {
            throw new MavenExecutionException("cannot tell hashbench what was built", e);
        }
    }

    private static void describe(MavenProject module, boolean test, List<String> lines) {
        lines.add(test ? "set test" : "set main");
        lines.add("module " + module.getBasedir());
        for (String root : test ? module.getTestCompileSourceRoots() : module.getCompileSourceRoots()) {
            lines.add("sources " + root);
        }
        if (test) {
            lines.add("output " + module.getBuild().getTestOutputDirectory());
        }
        lines.add((test ? "needs " : "output ") + module.getBuild().getOutputDirectory());
        for (Artifact library : module.getArtifacts()) {
            if (library.getArtifactHandler().isAddedToClasspath() && (test || !"test".equals(library.getScope()))) {
                lines.add("needs " + library.getFile());
            }
        }
    }
}
