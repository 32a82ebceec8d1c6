package hashbench.turns.fork;

import hashbench.turns.Platform;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Starts {@link FakeFork}s in place of JVMs. Its clock moves only while hashbench waits for one of them, so hours pass in no time. */
public final class FakePlatform implements Platform {
    private final ToDoubleFunction<FakeFork> script;
    private final List<FakeFork> forks = new ArrayList<>();
    private final List<FakeFork> turns = new ArrayList<>();
    private long nanos;
    private int mostAlive;

    /** The script is asked in each turn how many nanoseconds an operation takes. It may also make the fork misbehave. */
    public FakePlatform(ToDoubleFunction<FakeFork> script) {
        this.script = script;
    }

    @Override
    public ServerSocket listen() throws IOException {
        int next = forks.size();
        return new ServerSocket() {
            @Override
            public Socket accept() {
                return forks.get(next).parentsEnd();
            }

            @Override
            public void setSoTimeout(int millis) {}
        };
    }

    @Override
    public Process start(List<String> command) throws IOException {
        forks.add(new FakeFork(this, command));
        mostAlive = Math.max(mostAlive, alive());
        return forks.get(forks.size() - 1);
    }

    @Override
    public long nanos() {
        return nanos;
    }

    @Override
    public long millis() {
        return nanos / 1_000_000;
    }

    /** Called from a script, it is a stop in the middle of a turn, as when a laptop's lid is closed. */
    public void pass(Duration time) {
        nanos += time.toNanos();
    }

    double nanosPerOperation(FakeFork fork) {
        turns.add(fork);
        return script.applyAsDouble(fork);
    }

    /** In the order in which they were started. */
    public List<FakeFork> forks() {
        return forks;
    }

    /** Whose each turn was. */
    public List<FakeFork> turns() {
        return turns;
    }

    public int alive() {
        return (int) forks.stream().filter(FakeFork::isAlive).count();
    }

    public int mostAlive() {
        return mostAlive;
    }
}
