package hashbench.turns;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;

/** Where forks and the time come from. Tests put one in its place whose forks are no JVMs, and whose clocks they move. */
public interface Platform {
    Platform REAL = new Platform() {};

    /** For the next fork to call. */
    default ServerSocket listen() throws IOException {
        return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    }

    default Process start(List<String> command) throws IOException {
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    default long nanos() {
        return System.nanoTime();
    }

    /** On some systems only this clock runs on while the machine sleeps. */
    default long millis() {
        return System.currentTimeMillis();
    }
}
