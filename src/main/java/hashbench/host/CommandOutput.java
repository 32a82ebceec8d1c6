package hashbench.host;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** What a short command said, on both of its outputs. */
public record CommandOutput(int status, String output) {
    private static final int TIMEOUT_SECONDS = 20;
    private static final int MAX_BYTES = 1 << 20;

    /** Empty if the command does not start or does not end. */
    public static Optional<CommandOutput> run(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            CompletableFuture<Process> timely = process.onExit().orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS);
            CompletableFuture<Boolean> ended = timely.handle((exited, timeout) -> {
                process.toHandle().destroyForcibly();
                return timeout == null;
            });
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readNBytes(MAX_BYTES), StandardCharsets.UTF_8);
            return ended.join() ? Optional.of(new CommandOutput(process.exitValue(), output)) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
