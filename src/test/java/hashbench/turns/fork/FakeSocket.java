package hashbench.turns.fork;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.util.Queue;
import org.apache.commons.io.function.IORunnable;

/** One end of a line in memory. It needs no thread: whoever reads or writes lets the other end have its say. */
final class FakeSocket extends Socket {
    private final Queue<Byte> in;
    private final Queue<Byte> out;
    private final IORunnable beforeReading;
    private final IORunnable afterWriting;

    FakeSocket(Queue<Byte> in, Queue<Byte> out, IORunnable beforeReading, IORunnable afterWriting) {
        this.in = in;
        this.out = out;
        this.beforeReading = beforeReading;
        this.afterWriting = afterWriting;
    }

    @Override
    public InputStream getInputStream() {
        return new InputStream() {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                beforeReading.run();
                return super.read(bytes, offset, length);
            }

            @Override
            public int read() {
                return in.isEmpty() ? -1 : Byte.toUnsignedInt(in.remove());
            }
        };
    }

    @Override
    public OutputStream getOutputStream() {
        return new OutputStream() {
            @Override
            public void write(int one) {
                out.add((byte) one);
            }

            @Override
            public void flush() throws IOException {
                afterWriting.run();
            }
        };
    }

    @Override
    public void setTcpNoDelay(boolean on) {}

    @Override
    public void setSoTimeout(int millis) {}
}
