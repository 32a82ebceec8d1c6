package hashbench.measure;

import hashbench.measure.Wire.Reading;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The parent's handle on one forked JVM. Every wait has a deadline, so that a hung fork cannot stall a run. */
final class ForkProcess implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofSeconds(60);
    private static final int POLL_MILLIS = 50;

    /** The gate's iterations without a turn: one to set up, and two to finish. */
    private static final int SILENT_ITERATIONS = 3;

    private final JmhCall jmh;
    private final Socket socket;
    private final Wire wire;
    private final long pid;
    private int turns;

    private ForkProcess(JmhCall jmh, Socket socket) throws IOException {
        this.jmh = jmh;
        this.socket = socket;
        this.wire = new Wire(socket);
        socket.setSoTimeout((int) START_LIMIT.toMillis());
        this.pid = wire.receiveNumber();
    }

    /** Returns once the JVM has reached its gate. Forks start one at a time, so any new child is this one. */
    static ForkProcess start(Cell cell, Path payload, Path scratch) throws CellException {
        List<ProcessHandle> earlier = ProcessHandle.current().children().toList();
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            server.setSoTimeout(POLL_MILLIS);
            JmhCall jmh = new JmhCall(cell, payload, scratch, server.getLocalPort());
            for (long waited = 0; waited < START_LIMIT.toMillis(); waited += POLL_MILLIS) {
                try {
                    return new ForkProcess(jmh, server.accept());
                } catch (SocketTimeoutException notYet) {
                    if (jmh.hasEnded()) {
                        throw jmh.explainEnd();
                    }
                }
            }
        } catch (IOException e) {
            throw CellException.failed("cannot reach the fork (" + e.getMessage() + "). Forks need loopback TCP");
        }
        ProcessHandle.current()
                .children()
                .filter(child -> !earlier.contains(child))
                .forEach(ProcessHandle::destroyForcibly);
        throw CellException.failed("the fork hung: it had not started after " + START_LIMIT.toSeconds() + " s");
    }

    long pid() {
        return pid;
    }

    /** Waits until the benchmark is set up and the fork is waiting for its first turn. */
    void awaitReady() throws CellException {
        awaitReading(START_LIMIT);
    }

    /** Lets each of the fork's threads do that many operations. Does not wait. */
    void beginTurn(int operations) throws CellException {
        turns++;
        send(operations);
    }

    Reading awaitReading(Duration limit) throws CellException {
        return receive(limit, wire::receiveReading);
    }

    /** Does not wait, so that the forks of a group can end together. */
    void beginFinish() throws CellException {
        send(Wire.FINISH);
    }

    Testimony awaitFinish() throws CellException {
        Testimony testimony = receive(START_LIMIT, wire::receiveTestimony);
        jmh.awaitSuccess(turns + SILENT_ITERATIONS);
        return testimony;
    }

    private void send(long order) throws CellException {
        try {
            wire.send(order);
        } catch (IOException e) {
            throw jmh.explainEnd();
        }
    }

    private interface Receiver<T> {
        T receive() throws IOException;
    }

    private <T> T receive(Duration limit, Receiver<T> receiver) throws CellException {
        try {
            socket.setSoTimeout((int) Math.min(limit.toMillis(), Integer.MAX_VALUE));
            return receiver.receive();
        } catch (SocketTimeoutException e) {
            throw CellException.failed("the fork hung: no answer for " + limit.toSeconds() + " s");
        } catch (IOException e) {
            throw jmh.explainEnd();
        }
    }

    /** Kills the JVM if it is still there. Interrupting JMH would not. */
    @Override
    public void close() {
        ProcessHandle.current()
                .descendants()
                .filter(child -> child.pid() == pid)
                .forEach(ProcessHandle::destroyForcibly);
        try {
            socket.close();
        } catch (IOException e) {
            // The other end is dead either way.
        }
    }
}
