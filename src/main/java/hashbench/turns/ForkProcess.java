package hashbench.turns;

import hashbench.turns.fork.ForkSummary;
import hashbench.turns.fork.Wire;
import hashbench.turns.fork.Wire.Reading;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;

/** The parent's handle on one forked JVM. Every wait has a deadline, so that a hung fork cannot stall a run. */
final class ForkProcess implements AutoCloseable {
    static final Duration START_LIMIT = Duration.ofSeconds(60);

    /** The gate's iterations without a turn: one to set up, and two to finish. */
    private static final int SILENT_ITERATIONS = 3;

    private final JmhCall jmh;
    private final Socket socket;
    private final Wire wire;
    private final long pid;
    private int turns;

    ForkProcess(JmhCall jmh, Socket socket) throws IOException {
        this.jmh = jmh;
        this.socket = socket;
        this.wire = new Wire(socket);
        socket.setSoTimeout((int) START_LIMIT.toMillis());
        this.pid = wire.receiveNumber();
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

    ForkSummary awaitFinish() throws CellException {
        ForkSummary summary = receive(START_LIMIT, wire::receiveSummary);
        jmh.awaitSuccess(turns + SILENT_ITERATIONS);
        return summary;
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
