package hashbench.blake3;

import static hashbench.blake3.Compressor.VALUE_LENGTH;
import static hashbench.blake3.Tree.SUBTREE_LENGTH;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a long input's subtrees on several threads. The caller's thread works too, and waits only for a subtree that a helper has
 * begun. So an executor that is busy, or that the caller runs in, costs speed and cannot block it.
 */
final class Team {
    /** Below this, waking a helper takes about as long as it saves. */
    static final int SHORTEST_INPUT = 3 * SUBTREE_LENGTH;

    /** The threads meet after so many, so that their values take little memory however long the input is. */
    private static final int MOST_SUBTREES = 1024;

    /** An input that several threads can read at once. */
    interface Input {
        /** Returns an array that has these bytes, from {@link #offsetOf} on. {@code room} is the thread's own. */
        byte[] read(long position, int length, Room room);

        default int offsetOf(long position) {
            return 0;
        }
    }

    /** What one thread needs. */
    final class Room {
        private final Tree own = tree.another(tree.mode());
        private byte[] bytes = {};

        /** For a copy of one subtree's bytes. */
        byte[] bytes() {
            if (bytes.length == 0) {
                bytes = new byte[SUBTREE_LENGTH];
            }
            return bytes;
        }
    }

    final int threads;
    final Executor executor;
    private final Tree tree;
    private final Queue<Room> rooms = new ConcurrentLinkedQueue<>();
    private byte[] values = {};

    Team(Tree tree, int threads, Executor executor) {
        this.tree = tree;
        this.threads = threads;
        this.executor = executor;
    }

    /** Adds the input to the tree. If that fails, the tree must be reset. */
    void add(Input input, long length) {
        if (threads >= WarmUp.CORES && tree.awaitsWarmUp()) {
            WarmUp.beforeAllCoresHash(length);
        }
        Room room = takeRoom();
        long done = 0;
        while (done < length) {
            int gap = tree.bytesToNextSubtree();
            // The last subtree stays with the tree, since it may turn out to be the root.
            int subtrees = gap > 0 ? 0 : (int) Math.min(MOST_SUBTREES, (length - done - 1) / SUBTREE_LENGTH);
            long after = done + (long) subtrees * SUBTREE_LENGTH;
            int rest = (int) Math.min(gap > 0 ? gap : SUBTREE_LENGTH, length - after);
            if (subtrees == 0) {
                tree.update(input.read(after, rest, room), input.offsetOf(after), rest);
            } else {
                share(new Job(input, done, tree.leaveGap(subtrees), subtrees), after, rest, room);
            }
            done = after + rest;
        }
        rooms.add(room);
    }

    private void share(Job job, long restPosition, int rest, Room room) {
        if (values.length < job.subtrees * VALUE_LENGTH) {
            values = new byte[job.subtrees * VALUE_LENGTH];
        }
        try {
            callHelpers(job);
            tree.update(job.input.read(restPosition, rest, room), job.input.offsetOf(restPosition), rest);
        } catch (RuntimeException | Error e) {
            job.failure = e;
        }
        job.work(room);
        job.ended.acquireUninterruptibly(job.subtrees);
        if (job.failure instanceof RuntimeException e) {
            throw e;
        }
        if (job.failure instanceof Error e) {
            throw e;
        }
        tree.fillGap(values, job.first, job.subtrees);
    }

    private void callHelpers(Job job) {
        try {
            for (int helper = 0; helper < Math.min(threads - 1, job.subtrees); helper++) {
                executor.execute(job);
            }
        } catch (RejectedExecutionException full) {
            // Those that were let in will do, or the caller alone.
        }
    }

    private Room takeRoom() {
        Room room = rooms.poll();
        return room == null ? new Room() : room;
    }

    /** Subtrees in a row. Each goes to the thread that asks next, so a slow core holds up nobody. */
    private final class Job implements Runnable {
        private final Input input;
        private final long position;
        private final long first;
        private final int subtrees;
        private final AtomicInteger next = new AtomicInteger();
        private final Semaphore ended = new Semaphore(0);
        private volatile @Nullable Throwable failure;

        Job(Input input, long position, long first, int subtrees) {
            this.input = input;
            this.position = position;
            this.first = first;
            this.subtrees = subtrees;
        }

        @Override
        public void run() {
            if (next.get() < subtrees) {
                Room room = takeRoom();
                work(room);
                rooms.add(room);
            }
        }

        private void work(Room room) {
            for (int taken = next.getAndIncrement(); taken < subtrees; taken = next.getAndIncrement()) {
                try {
                    if (failure == null) {
                        long from = position + (long) taken * SUBTREE_LENGTH;
                        room.own.hashSubtree(
                                input.read(from, SUBTREE_LENGTH, room),
                                input.offsetOf(from),
                                first + taken,
                                values,
                                taken * VALUE_LENGTH);
                    }
                } catch (RuntimeException | Error e) {
                    failure = e;
                } finally {
                    ended.release();
                }
            }
        }
    }
}
