package hashbench.space;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** A fixed set of threads that share out numbered jobs. */
final class WorkerPool implements AutoCloseable {
    private static final long WATCH_MILLIS = 50;

    interface Job {
        /** {@code member} counts from 0, and no two jobs with the same one run at once. */
        void run(int member, long number) throws IOException;
    }

    private final int size;
    private final ThreadPoolExecutor pool;

    WorkerPool(int size) {
        this.size = size;
        // Named after their creator and started now, so that a benchmark finds them among its own threads.
        String name = Thread.currentThread().getName() + "-pool";
        pool = new ThreadPoolExecutor(size, size, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
        pool.prestartAllCoreThreads();
    }

    /**
     * Runs the jobs from 0 to {@code count} - 1. A failure stops the rest; that of the lowest job is thrown.
     * Meanwhile the caller's thread tells the watcher what share has begun.
     */
    void run(long count, Job job, IOConsumer<Double> watcher) throws IOException {
        AtomicLong next = new AtomicLong();
        NavigableMap<Long, Throwable> failures = new ConcurrentSkipListMap<>();
        CountDownLatch ended = new CountDownLatch(size);
        IntStream.range(0, size)
                .forEach(member -> pool.execute(() -> {
                    long number = 0;
                    try {
                        while (failures.isEmpty() && (number = next.getAndIncrement()) < count) {
                            job.run(member, number);
                        }
                    } catch (IOException | RuntimeException | Error e) {
                        failures.put(number, e);
                    } finally {
                        ended.countDown();
                    }
                }));
        try {
            while (!ended.await(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
                watcher.accept(Math.min(1, (double) next.get() / (double) count));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            next.set(count);
        }
        if (!failures.isEmpty()) {
            throw ExceptionUtils.asRuntimeException(failures.firstEntry().getValue());
        }
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
