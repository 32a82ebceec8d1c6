package hashbench.cli;

import hashbench.cli.console.ExitStatus;
import hashbench.cli.console.ProgressBar;
import hashbench.digest.Algorithm;
import hashbench.measure.MachineLock;
import hashbench.space.Layout;
import hashbench.space.Plotter;
import hashbench.space.Recipe;
import hashbench.support.BadInputException;
import hashbench.support.Sizes;
import hashbench.support.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plot",
        description = "Writes a vault of 2^K records of 16 bytes. While it works, it needs twice that much disk.",
        footer = {"%nExample:", "  hashbench space plot my.vault -k 26 --threads 2"},
        sortOptions = false)
final class PlotCommand extends Subcommand {
    private static final int MAX_THREADS = 256;
    private static final int USUAL_MAX_THREADS = 8;

    /** About how much of a plot's time the first phase takes. */
    private static final double HASHING_SHARE = 0.5;

    @Parameters(paramLabel = "VAULT", description = "The file to write.")
    Path vault = Path.of("");

    @Option(names = "-k", required = true, paramLabel = "K", description = "1 to 40. 20 is 16 MiB, and 26 is 1 GiB.")
    int k;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            description = "The most that its buffers may take. Default: 128MiB.")
    String memory = Long.toString(Layout.DEFAULT_MEMORY);

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core, up to 8.")
    int threads = Math.min(USUAL_MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(
            names = {"-a", "--algorithm"},
            paramLabel = "NAME",
            description = "See `list`. Default: blake3.")
    String algorithmName = "blake3";

    @Option(names = "--plot-id", paramLabel = "HEX", description = "Hashed before each nonce. Default: none.")
    String plotId = "";

    @Option(names = "--force", description = "Replace VAULT if it exists.")
    boolean force;

    @Override
    public Integer call() {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new BadInputException(
                    "--threads takes a whole number from 1 to " + MAX_THREADS + ", not " + threads + ".");
        }
        Recipe recipe = new Recipe(k, Algorithm.named(algorithmName), SpaceCommand.hex("--plot-id", plotId));
        Layout layout = Layout.of(recipe, threads, Sizes.parse(memory));
        try {
            Plotter.prepare(layout, vault, force);
            plot(layout);
            return ExitStatus.DONE;
        } catch (IOException e) {
            throw new BadInputException(
                    "write " + vault, e, "Nothing was replaced. Check the folder and its free space.");
        }
    }

    private void plot(Layout layout) throws IOException {
        PrintWriter err = output().err();
        ProgressBar bar = new ProgressBar(err);
        // A plot would spoil another run's figures, and that run the plot's.
        MachineLock lock = MachineLock.acquire(err::println);
        bar.show(0, "preparing");
        long start = System.nanoTime();
        try (lock;
                Plotter plotter = new Plotter(layout, SpaceCommand.hashers(layout.recipe()))) {
            Duration preparing = Duration.ofNanos(System.nanoTime() - start);
            Plotter.Outcome outcome =
                    plotter.plot(vault, force, (phase, share) -> bar.show(overall(phase, share), phase));
            bar.clear();
            summarise(layout.recipe(), preparing, outcome);
        } finally {
            bar.clear();
        }
    }

    private static double overall(String phase, double share) {
        return phase.equals("hashing") ? HASHING_SHARE * share : HASHING_SHARE + (0.99 - HASHING_SHARE) * share;
    }

    private void summarise(Recipe recipe, Duration preparing, Plotter.Outcome outcome) {
        PrintWriter out = output().out();
        double seconds = seconds(preparing.plus(outcome.total()));
        out.println("Plotted " + SpaceCommand.describe(recipe) + " into " + vault + ".");
        out.printf(
                Locale.ROOT,
                "%,.0f records/s, %.1f MB/s, on %s%n",
                (double) recipe.records() / seconds,
                (double) recipe.fileLength() / 1e6 / seconds,
                Words.count(threads, "thread"));
        out.printf(
                Locale.ROOT,
                "%.2f s: preparing %.2f s, hashing %.2f s, sorting and writing %.2f s, syncing %.2f s%n",
                seconds,
                seconds(preparing),
                seconds(outcome.hashing()),
                seconds(outcome.sorting()),
                seconds(outcome.syncing()));
        out.println("That is one run of a cold JVM. For intervals, use `run --workloads plot`.");
        out.println("A vault is not a Chia plot, and its speed does not compare with Chia's plotters.");
    }

    private static double seconds(Duration duration) {
        return (double) duration.toNanos() / 1e9;
    }
}
