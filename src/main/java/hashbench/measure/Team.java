package hashbench.measure;

import hashbench.measure.cluster.FolderBarrier;
import java.io.IOException;
import java.nio.file.Path;

/** The ranks that hash together, as one of them sees it. */
public final class Team implements AutoCloseable {
    private final Rank rank;
    private final FolderBarrier barrier;

    private Team(Rank rank, FolderBarrier barrier) {
        this.rank = rank;
        this.barrier = barrier;
    }

    /** Returns when all ranks are there. */
    public static Team join(Path out, Rank rank) throws IOException {
        return new Team(rank, FolderBarrier.join(out, rank));
    }

    Rank rank() {
        return rank;
    }

    FolderBarrier barrier() {
        return barrier;
    }

    @Override
    public void close() {
        barrier.close();
    }
}
