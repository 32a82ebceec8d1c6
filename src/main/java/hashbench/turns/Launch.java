package hashbench.turns;

import hashbench.turns.fork.TurnGate;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;

/** A fork that has been started and has not yet called back. Several boot at once, since nothing is being timed. */
final class Launch implements AutoCloseable {
    private static final int POLL_MILLIS = 50;

    private final ServerSocket server;
    private final JmhCall jmh;

    Launch(ForkSpec spec, Path scratch) throws CellException, IOException {
        try {
            server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
            server.setSoTimeout(POLL_MILLIS);
        } catch (IOException e) {
            throw unreachable(e);
        }
        jmh = new JmhCall(spec, scratch, server.getLocalPort());
    }

    ForkProcess connect() throws CellException {
        try (server) {
            for (long waited = 0; waited < ForkProcess.START_LIMIT.toMillis(); waited += POLL_MILLIS) {
                try {
                    return new ForkProcess(jmh, server.accept());
                } catch (SocketTimeoutException notYet) {
                    if (jmh.hasEnded()) {
                        throw jmh.explainEnd();
                    }
                }
            }
        } catch (IOException e) {
            throw unreachable(e);
        }
        throw CellException.failed(
                "the fork hung: it had not started after " + ForkProcess.START_LIMIT.toSeconds() + " s");
    }

    private static CellException unreachable(IOException e) {
        return CellException.failed("cannot reach the fork (" + e.getMessage() + "). Forks need loopback TCP");
    }

    /** Kills the JVM if it is still there. Until it calls back, only its command line tells which process it is. */
    @Override
    public void close() {
        String mark = TurnGate.PORT_PROPERTY + "=" + server.getLocalPort() + " ";
        if (!jmh.hasEnded()) {
            ProcessHandle.current()
                    .children()
                    .filter(child -> child.info().commandLine().orElse("").contains(mark))
                    .forEach(ProcessHandle::destroyForcibly);
        }
        try {
            server.close();
        } catch (IOException e) {
            // Nobody will call any more.
        }
    }
}
