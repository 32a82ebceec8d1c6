package hashbench.turns.fork;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The line between the parent and one fork, over loopback TCP. The fork sends its process id and a first {@link
 * Reading}. Each order from the parent is a number of operations, and is answered by a reading. The order {@link
 * #FINISH} is answered by the fork's {@link ForkSummary}.
 */
public final class Wire {
    public static final int FINISH = -1;

    private static final int MAX_TEXT_BYTES = 1 << 20;

    /** What a fork observed in one turn. */
    public record Reading(long nanos, long allocatedBytes, long cpuNanos, long jitMillis) {}

    private final DataInputStream in;
    private final DataOutputStream out;

    public Wire(Socket socket) throws IOException {
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    }

    public void send(long... numbers) throws IOException {
        for (long number : numbers) {
            out.writeLong(number);
        }
        out.flush();
    }

    public long receiveNumber() throws IOException {
        return in.readLong();
    }

    void sendReading(Reading reading) throws IOException {
        send(reading.nanos(), reading.allocatedBytes(), reading.cpuNanos(), reading.jitMillis());
    }

    public Reading receiveReading() throws IOException {
        return new Reading(in.readLong(), in.readLong(), in.readLong(), in.readLong());
    }

    void sendSummary(ForkSummary summary) throws IOException {
        out.writeInt(summary.facts().size());
        for (Map.Entry<String, String> fact : summary.facts().entrySet()) {
            out.writeUTF(fact.getKey());
            byte[] text = fact.getValue().getBytes(StandardCharsets.UTF_8);
            out.writeInt(text.length);
            out.write(text);
        }
        out.flush();
    }

    public ForkSummary receiveSummary() throws IOException {
        Map<String, String> facts = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            facts.put(
                    in.readUTF(),
                    new String(in.readNBytes(Math.min(in.readInt(), MAX_TEXT_BYTES)), StandardCharsets.UTF_8));
        }
        return new ForkSummary(facts);
    }
}
