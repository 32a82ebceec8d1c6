package hashbench.turns.fork;

import hashbench.result.benchmark.Phase;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The line between the parent and one fork, over loopback TCP. The fork gets its {@link Assignment}, and sends a first {@link
 * Reading} when it is set up. Each order from the parent is for one turn, and is answered by a reading. The order
 * {@link #FINISH} is answered by the fork's {@link ForkSummary}. Any answer may be {@link Thrown} instead.
 */
public final class Wire {
    public static final int FINISH = -1;

    /** What a fork writes to send a reading. */
    public static final int READING_BYTES = 1 + 8 * Long.BYTES + 1;

    private static final int MAX_TEXT_BYTES = 16 << 20;
    private static final int MAX_MESSAGE_LENGTH = 500;
    private static final int ANSWER = 'a';
    private static final int THROWN = 't';

    /** The benchmark threw. Only the exception's class name, message and line come over, since its class may be the user's own. */
    public static final class Thrown extends IOException {
        private static final long serialVersionUID = 1;

        private final String type;

        private final String place;

        Thrown(String type, String message, String place) {
            super(message);
            this.type = type;
            this.place = place;
        }

        public boolean is(Class<? extends Throwable> known) {
            return type.equals(known.getName());
        }

        public String describe() {
            return (String.valueOf(getMessage()).isEmpty() ? type : type + ": " + getMessage()) + place;
        }
    }

    private final DataInputStream in;
    private final DataOutputStream out;

    public Wire(Socket socket) throws IOException {
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    }

    public void sendAssignment(Assignment assignment) throws IOException {
        writeText(assignment.entry());
        writeMap(assignment.parameters());
        out.writeInt(assignment.threads());
        writeText(assignment.java());
        out.writeInt(assignment.flags().size());
        for (String flag : assignment.flags()) {
            writeText(flag);
        }
        writeText(assignment.gate());
        out.writeBoolean(assignment.onGateThread());
        writeText(assignment.iterations().loop().name());
        writeText(assignment.iterations().mode());
        writePhase(assignment.iterations().warmup());
        writePhase(assignment.iterations().measurement());
        writeText(assignment.recording());
        out.flush();
    }

    Assignment receiveAssignment() throws IOException {
        return new Assignment(
                readText(),
                readMap(),
                in.readInt(),
                readText(),
                readList(),
                readText(),
                in.readBoolean(),
                new Iterations(Loop.valueOf(readText()), readText(), readPhase(), readPhase()),
                readText());
    }

    public void sendOrder(long order) throws IOException {
        out.writeLong(order);
        out.flush();
    }

    long receiveOrder() throws IOException {
        return in.readLong();
    }

    void sendReading(Reading reading) throws IOException {
        out.write(ANSWER);
        out.writeLong(reading.nanos());
        out.writeLong(reading.windowNanos());
        out.writeLong(reading.operations());
        out.writeLong(reading.allOperations());
        out.writeLong(reading.allocatedBytes());
        out.writeLong(reading.cpuNanos());
        out.writeLong(reading.otherThreadsNanos());
        out.writeLong(reading.jitMillis());
        out.writeBoolean(reading.startedThreads());

        out.flush();
    }

    void sendSummary(ForkSummary summary) throws IOException {
        out.write(ANSWER);
        writeMap(summary.facts());
        out.flush();
    }

    void sendThrown(Throwable thrown) throws IOException {
        out.write(THROWN);
        writeText(thrown.getClass().getName());
        writeText(Objects.requireNonNullElse(thrown.getMessage(), "")
                .lines()
                .findFirst()
                .orElse("")
                // At the start of a word, since half of a password would not be known for one.
                .replaceFirst(
                        "^(?=.{" + (MAX_MESSAGE_LENGTH + 1) + "})(.{0," + MAX_MESSAGE_LENGTH + "}\\s|.{"
                                + MAX_MESSAGE_LENGTH + "}).*",
                        "$1..."));
        // The JDK's own lines are in a module, and the user's are not.
        writeText(Stream.of(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null && frame.getFileName() != null)
                .findFirst()
                .map(frame -> ", at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse(""));
        out.flush();
    }

    /** Returns when an answer has begun to arrive, and takes nothing of it. So it can be tried again after a timeout. */
    public void awaitAnswer() throws IOException {
        in.mark(1);
        in.readByte();
        in.reset();
    }

    public Reading receiveReading() throws IOException {
        openAnswer();
        return new Reading(
                in.readLong(),
                in.readLong(),
                in.readLong(),
                in.readLong(),
                in.readLong(),
                in.readLong(),
                in.readLong(),
                in.readLong(),
                in.readBoolean());
    }

    public ForkSummary receiveSummary() throws IOException {
        openAnswer();
        return new ForkSummary(readMap());
    }

    private void openAnswer() throws IOException {
        if (in.readByte() == THROWN) {
            throw new Thrown(readText(), readText(), readText());
        }
    }

    private void writePhase(Phase phase) throws IOException {
        out.writeInt(phase.iterations());
        out.writeLong(phase.nanos());
        out.writeInt(phase.batch());
    }

    private Phase readPhase() throws IOException {
        return new Phase(in.readInt(), in.readLong(), in.readInt());
    }

    private List<String> readList() throws IOException {
        List<String> list = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            list.add(readText());
        }
        return list;
    }

    private void writeMap(Map<String, String> map) throws IOException {
        out.writeInt(map.size());
        for (Map.Entry<String, String> entry : map.entrySet()) {
            writeText(entry.getKey());
            writeText(entry.getValue());
        }
    }

    private Map<String, String> readMap() throws IOException {
        Map<String, String> map = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            map.put(readText(), readText());
        }
        return map;
    }

    private void writeText(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        int length = Math.min(bytes.length, MAX_TEXT_BYTES);
        out.writeInt(length);
        out.write(bytes, 0, length);
    }

    private String readText() throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }
}
