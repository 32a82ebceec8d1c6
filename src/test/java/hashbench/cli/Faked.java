package hashbench.cli;

import hashbench.result.ResultFile;
import hashbench.result.Run;
import hashbench.turns.fork.FakeFork;
import hashbench.turns.fork.FakePlatform;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Runs commands on fake forks, into the folder {@code out}. */
final class Faked {
    private final Stored stored;
    private FakePlatform platform;

    Faked(Path folder) {
        stored = new Stored(folder);
        scripted(fork -> 1e6);
    }

    /** From now on, on a new platform. */
    Faked scripted(ToDoubleFunction<FakeFork> script) {
        platform = new FakePlatform(script);
        return this;
    }

    /** The line is split at spaces. Arguments that may hold spaces follow it. */
    Outcome run(String line, Object... more) {
        return Outcome.on(
                platform,
                Stream.of(line.split(" ", -1), more, new Object[] {"--out", stored.out()})
                        .flatMap(Arrays::stream)
                        .toArray());
    }

    FakePlatform platform() {
        return platform;
    }

    Path out() {
        return stored.out();
    }

    List<Run> runs() {
        return ResultFile.read(stored.out().resolve(ResultFile.NAME)).runs();
    }

    Run result() {
        return runs().get(0);
    }

    /** From a script, it ends the command as a kill would: with whatever was saved. */
    @SuppressWarnings("DoNotCallSuggester")
    static double kill() {
        throw new IllegalStateException("killed");
    }
}
